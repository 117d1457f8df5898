package semantics_test

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/dialects/affine"
	"github.com/odsgen/odsgen/dialects/affine/semantics"
	"github.com/odsgen/odsgen/internal/testkit/draw"
	oracle "github.com/odsgen/odsgen/internal/testkit/interp"
	"github.com/odsgen/odsgen/internal/testkit/running"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

// fits reports whether e is an index, and so is each operand of each division in it.
func fits(e *ir.AffineExpr, input func(*ir.AffineExpr) *big.Int, isOnTheWay bool) bool {
	n := oracle.Evaluate(e, input)
	left, right := e.Operands()
	isRing := e.Kind() == ir.AffineAdd || e.Kind() == ir.AffineMul
	return n != nil && (n.IsInt64() || isOnTheWay && isRing) &&
		(left == nil || fits(left, input, isRing) && fits(right, input, isRing))
}

func TestRandomExpressionsAreExactAtTheEdges(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	edges := []int64{0, 1, -1, 2, -3, 7, 1 << 32, -1 << 31, 1 << 62, math.MaxInt64, math.MinInt64, -math.MaxInt64}
	var defined, poison int
	for range 400 {
		text := fmt.Sprintf(`func.func @f(%%a: index, %%b: index, %%c: index) -> index {
		  %%0 = affine.apply affine_map<(d0)[s0, s1] -> (%s)>(%%a)[%%b, %%c]
		  return %%0 : index
		}`, draw.AffineExpr(random, []string{"d0"}, []string{"s0", "s1"}, 3))
		module := running.Parse(t, text)
		function := module.Region(0).Entry().First()
		apply, _ := ir.As[affine.ApplyOp](function.Region(0).Entry().First())
		e := apply.Map().Results()[0]
		require.NoError(t, interp.New(module, semantics.All()).Do(t.Context(), func(f *interp.Frame) {
			for range 40 {
				args := make([]interp.Value, 3)
				for i := range args {
					args[i] = interp.Int(ir.Index, edges[random.IntN(len(edges))])
				}
				input := func(leaf *ir.AffineExpr) *big.Int {
					if leaf.Kind() == ir.AffineDim {
						return args[0].BigInt(ir.Index)
					}
					return args[1+leaf.Value()].BigInt(ir.Index)
				}
				want := "poison"
				if fits(e, input, false) {
					want = oracle.Evaluate(e, input).String()
					defined++
				} else {
					poison++
				}
				assert.Equal(t, want, f.Call(function, args...)[0].Text(ir.Index), "%s\n%v", text, args)
			}
		}))
	}
	assert.Greater(t, min(defined, poison), 1000)
}
