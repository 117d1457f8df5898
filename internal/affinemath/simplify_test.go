package affinemath_test

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/internal/affinemath"
	"github.com/odsgen/odsgen/internal/testkit/draw"
	"github.com/odsgen/odsgen/internal/testkit/interp"
	"github.com/odsgen/odsgen/ir"
)

var context = ir.NewContext()

func parse(t testing.TB, text string) affinemath.Expr {
	m, err := context.ParseAttr("affine_map<(d0, d1)[s0, s1] -> (" + text + ")>")
	require.NoError(t, err, text)
	return m.(*ir.AffineMapAttr).Results()[0]
}

func position(leaf affinemath.Expr) int64 {
	if leaf.Kind() == ir.AffineSymbol {
		return 2 + leaf.Value()
	}
	return leaf.Value()
}

// tiled says that d0 counts the tiles of a loop, and d1 the elements of a tile.
func tiled(leaf affinemath.Expr) affinemath.Range {
	return [...]affinemath.Range{{0, math.MaxInt64, 32}, {0, 31, 1}, affinemath.Anything(), {-1, 31, 1}}[position(leaf)]
}

func TestRangesGainNoFalseBound(t *testing.T) {
	const least, greatest = math.MinInt64, math.MaxInt64
	for text, want := range map[string][2]int64{
		"d0 - 5":                                {-5, greatest},
		"s0 + 5":                                {least, greatest},
		"s0 + s1":                               {least, greatest},
		"s1 + s0 floordiv 4":                    {least, greatest},
		"d0 floordiv 4":                         {0, greatest},
		"s1 floordiv 4":                         {-1, 7},
		"d1 * 4611686018427387904":              {0, greatest},
		"(d1 + 4611686018427387904) * 4":        {least, greatest},
		"d1" + strings.Repeat(" + s1 + d1", 99): {least, greatest},
	} {
		r := affinemath.RangeOf(parse(t, text), tiled)
		assert.Equal(t, want, [2]int64{r.Least, r.Greatest}, text)
	}
}

func TestAMapMayNotMultiplyOrDivideByADimension(t *testing.T) {
	d0, d1, s0 := parse(t, "d0"), parse(t, "d1"), parse(t, "s0")
	square := affinemath.Mul(d0, d1)
	for i, e := range []affinemath.Expr{
		affinemath.FloorDiv(s0, d0),
		affinemath.Mul(parse(t, "d0 mod 4"), d1),
		affinemath.Mul(affinemath.Add(parse(t, "s0 * d0"), s0), d1),
		affinemath.Add(square, d0),
		affinemath.Add(d0, square),
	} {
		assert.False(t, affinemath.IsWellFormed(e), "#%d", i)
	}
}

func TestSimplify(t *testing.T) {
	for _, tc := range []struct {
		from, to string
		facts    affinemath.Facts
	}{
		{"(d0 + d1) * 2 - d1 * 2", "d0 * 2", nil},
		{"(d0 * 8 + d1 * 4 + 9) floordiv 4 - d1", "d0 * 2 + 2", nil},
		{"(d0 * 8 + d1 * 4 + 9) ceildiv 4 - d1", "d0 * 2 + 3", nil},
		{"(d0 floordiv 4) * 4 + d0 mod 4", "d0", nil},
		{"(d0 floordiv -4) * -4 + d0 mod -4", "d0", nil},
		{"(d0 floordiv 32) * 32 + ((d0 floordiv 4) mod 8) * 4 + d0 mod 4", "d0", nil},
		{"(d0 floordiv s0) * s0 + d0 mod s0", "d0", nil},
		{"(d0 + 3) floordiv 4 - d0 ceildiv 4", "0", nil},
		{"(d0 floordiv 2) floordiv 3", "d0 floordiv 6", nil},
		{"(d0 mod 8 + d1) mod 4", "(d0 + d1) mod 4", nil},
		{"(d0 mod 4) floordiv 4", "0", nil},
		{"(d0 * s0 + s0) floordiv s0", "d0 + 1", nil},
		{"(d0 * s0 + d1) mod s0", "d1 mod s0", nil},
		{"(d0 mod s0) mod s0", "d0 mod s0", nil},
		{"(s0 + s1) ceildiv (s1 + s0)", "1", nil},
		{"(d0 + d1) floordiv 64", "d0 floordiv 64", tiled},
		{"(d0 + d1) mod 32", "d1", tiled},
		{"(d1 + 1) ceildiv 32", "1", tiled},
		// These stay.
		{"(d0 + s1) floordiv 64", "", tiled},
		{"(d0 + d1) ceildiv 64", "", tiled},
		{"(d0 floordiv 2) ceildiv 3", "", nil},
		{"(d0 floordiv s0) floordiv s1", "", nil},
		{"(d0 floordiv 65536) floordiv 65536", "", nil},
		{"(d0 mod 6) mod 4", "", nil},
		{"((d0 floordiv 2) * (s0 floordiv 2)) floordiv 3", "", nil},
		{"d0 ceildiv (s0 + 1) - d0 floordiv (s0 + 1)", "", nil},
		{"(d0 * 6917529027641081856 + d1) + (d0 * 6917529027641081856 + s0)", "", nil},
		{"((d0 mod 8) * (s0 mod 8)) mod 4", "", nil},
		{"(d0 * s0 * 3) floordiv (s0 * 2) - d0", "", nil},
		{"((d0 * s0) floordiv 4) floordiv s0", "", nil},
		{"(d0 + d1 * 4611686018427387904) * 4 - d0 * 4", "", nil},
		{"(d0 + d1) floordiv -9223372036854775808 + d1 - (d1 + d0)", "", nil},
		{"(d0 + 1) * 2 - d0 floordiv 0", "", nil},
	} {
		t.Run(tc.from, func(t *testing.T) {
			e := parse(t, tc.from)
			want := e
			if tc.to != "" {
				want = parse(t, tc.to)
			}
			assert.Equal(t, want.String(), affinemath.Simplify(e, tc.facts).String())
		})
	}
}

func TestAProductOfManySumsIsLeftAlone(t *testing.T) {
	var factors []string
	for i := range 20 {
		factors = append(factors, fmt.Sprintf("(s0 floordiv %d + s1 mod %[1]d + 1)", i+2))
	}
	e := parse(t, strings.Join(factors, " * "))
	require.True(t, affinemath.IsSmall(e))
	assert.Same(t, e, affinemath.Simplify(e, nil))
}

// drawRange returns some facts, and a way to draw a number of which they are true.
func drawRange(r *rand.Rand) (affinemath.Range, func() int64) {
	step, first, count := []int64{1, 1, 2, 4, 6, 8}[r.IntN(6)], r.Int64N(6)-2, 1+r.Int64N(8)
	known := affinemath.Range{Least: first * step, Greatest: (first + count - 1) * step, Divisor: step}
	switch r.IntN(4) {
	case 0:
		return affinemath.Anything(), func() int64 { return r.Int64N(61) - 30 }
	case 1:
		known.Greatest, count = math.MaxInt64, 20
	}
	return known, func() int64 { return (first + r.Int64N(count)) * step }
}

// checkOnPoints compares an expression with what Simplify and RangeOf make of it. It reports whether it got shorter.
func checkOnPoints(t *testing.T, r *rand.Rand, e affinemath.Expr) bool {
	var ranges [4]affinemath.Range
	var numbers [4]func() int64
	for i := range ranges {
		ranges[i], numbers[i] = drawRange(r)
	}
	facts := func(leaf affinemath.Expr) affinemath.Range { return ranges[position(leaf)] }
	simpler, bounds := affinemath.Simplify(e, facts), affinemath.RangeOf(e, facts)
	require.True(t, affinemath.IsWellFormed(simpler), "%s became %s", e, simpler)
	for range 12 {
		point := [...]int64{numbers[0](), numbers[1](), numbers[2](), numbers[3]()}
		input := func(leaf affinemath.Expr) *big.Int { return big.NewInt(point[position(leaf)]) }
		want := interp.Evaluate(e, input)
		if want == nil {
			continue
		}
		if got := interp.Evaluate(simpler, input); got == nil || got.Cmp(want) != 0 {
			t.Fatalf("%s became %s given %v, but at %v they are %v and %v", e, simpler, ranges, point, want, got)
		}
		n := want.Int64()
		isInside := bounds.Least <= n && n <= bounds.Greatest && affinemath.GCD(bounds.Divisor, n) == bounds.Divisor
		if want.IsInt64() && !isInside {
			t.Fatalf("%s is in %v given %v, but at %v it is %d", e, bounds, ranges, point, n)
		}
	}
	return simpler != e
}

func TestSimplerExpressionsAgreeOnRandomPoints(t *testing.T) {
	const trials = 10_000
	r, shorter := rand.New(rand.NewPCG(1, 2)), 0
	for range trials {
		if checkOnPoints(t, r, parse(t, draw.AffineExpr(r, []string{"d0", "d1"}, []string{"s0", "s1"}, 1+r.IntN(4)))) {
			shorter++
		}
	}
	assert.Greater(t, shorter, trials/4)
}

func FuzzSimplify(f *testing.F) {
	f.Add("(d0 * 9223372036854775807 + s0 * 6) floordiv -3 + (d1 mod 4) * s1", uint64(0))
	f.Fuzz(func(t *testing.T, text string, seed uint64) {
		a, _ := context.ParseAttr("affine_map<(d0, d1)[s0, s1] -> (" + text + ")>")
		if m, ok := a.(*ir.AffineMapAttr); ok && len(m.Results()) > 0 {
			checkOnPoints(t, rand.New(rand.NewPCG(seed, 0)), m.Results()[0])
		}
	})
}
