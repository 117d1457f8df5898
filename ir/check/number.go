package check

import (
	"math"
	"math/big"
	"math/rand/v2"
	"slices"

	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

// coreEdges is how many of a type's edges are tried in every pair.
const coreEdges = 5

// edgesOf returns the numbers of a type on which rewrites most often go wrong: the core ones, some more, and then the
// function's constants and the solutions of its comparisons, with their neighbours.
func (t *trial) edgesOf(of ir.Type) []interp.Value {
	edges, ok := t.edges[of]
	if ok {
		return edges
	}
	if float, isFloat := of.(*ir.FloatType); isFloat {
		edges = floatEdges(float, t.survey)
	} else {
		edges = integerEdges(of, t.survey)
	}
	t.edges[of] = edges
	return edges
}

func integerEdges(t ir.Type, s *survey) []interp.Value {
	width := ir.BitWidth(t)
	limit := new(big.Int).Lsh(big.NewInt(1), uint(max(s.usableWidth(t)-1, 0)))
	least, greatest := new(big.Int).Neg(limit), new(big.Int).Sub(limit, big.NewInt(1))
	edges := []interp.Value{
		interp.Int(t, 0), interp.Int(t, 1), interp.Int(t, -1), interp.BigInt(t, least), interp.BigInt(t, greatest),
		interp.BigInt(t, new(big.Int).Neg(greatest)),
	}
	numbers := []int64{2, -2, int64(width) - 1, int64(width)}
	for _, narrower := range []int{8, 16, 32} {
		if narrower < width {
			numbers = append(numbers, 1<<(narrower-1), 1<<narrower)
		}
	}
	for _, n := range slices.Concat(s.integers, s.solutions) {
		numbers = append(numbers, n, n-1, n+1)
	}
	for i, n := range numbers {
		if !slices.Contains(numbers[:i], n) && (n < -1 || n > 1) {
			edges = append(edges, interp.Int(t, n))
		}
	}
	// Rounded to f64 and then to f32, this goes down, and at once it goes up.
	if s.usableWidth(t) >= 64 {
		edges = append(edges, interp.Int(t, 1<<62+1<<38+1))
	}
	return edges
}

// usableWidth returns how many bits the integers of a type are drawn with.
func (s *survey) usableWidth(t ir.Type) int {
	if s.divides {
		return min(ir.BitWidth(t), 32)
	}
	return ir.BitWidth(t)
}

func floatEdges(t *ir.FloatType, s *survey) []interp.Value {
	var edges []interp.Value
	for _, x := range []float64{0, math.Copysign(0, -1), 1, math.NaN(), math.Inf(1), math.Inf(-1), -1, 0.5, -1.5, 2.5} {
		edges = append(edges, interp.Float(t, x))
	}
	// Each is just above the midpoint of two numbers of bf16, f16 or f32, so that it shows a double rounding.
	for _, digits := range []int{8, 11, 24} {
		if precision := min(t.Precision(), ir.F64.Precision()); digits+1 < precision {
			edges = append(edges, interp.Float(t, 1+math.Ldexp(1, -digits)+math.Ldexp(1, 1-precision)))
		}
	}
	// The least number comes next, and then the greatest. Formats differ in what they keep for NaN and infinity.
	encodings := []*big.Int{big.NewInt(1)}
	ones := new(big.Int).Sub(new(big.Int).Lsh(big.NewInt(1), uint(t.Width()-1)), big.NewInt(1))
	for _, bit := range []int{0, t.Precision() - 1, t.Precision()} {
		encodings = append(encodings, new(big.Int).SetBit(ones, bit, 0))
	}
	for _, x := range s.floats {
		bits := ir.NewFloat(t, x).Bits()
		encodings = append(encodings, bits, new(big.Int).Add(bits, big.NewInt(1)), new(big.Int).Sub(bits, big.NewInt(1)))
	}
	for _, bits := range encodings {
		if x := ir.NewFloatFromBits(t, bits).Big(); x != nil {
			edges = append(edges, interp.BigInt(t, ir.NewBigFloat(t, x).Bits()))
		}
	}
	return edges
}

// numbering is how the numbers of an input are drawn.
type numbering uint8

const (
	smallNumbers numbering = iota
	edgeNumbers
	anyNumbers
	// ownNumbers are the function's integer constants, so that several arguments meet theirs at once.
	ownNumbers
	// coreNumbers are the core edges, so that three arguments or more get each mix of them.
	coreNumbers
	// mixedNumbers draws one of the others for each number.
	mixedNumbers
)

// number draws an integer or a float.
func (d *drawer) number(t ir.Type) interp.Value {
	how := d.numbers
	if how == mixedNumbers {
		how = numbering(d.data.IntN(int(mixedNumbers)))
	}
	_, isFloat := t.(*ir.FloatType)
	switch {
	case isFloat && d.survey.precision != 0:
		return interp.Float(t, (0.25+3.75*d.data.Float64())*float64(1-2*d.data.IntN(2)))
	case t == ir.I1:
		return interp.Bool(d.data.IntN(2) == 1)
	case how == ownNumbers && !isFloat && len(d.survey.integers) > 0:
		return interp.Int(t, pick(d.data, d.survey.integers))
	case how == ownNumbers, how == coreNumbers:
		return pick(d.data, d.edgesOf(t)[:coreEdges])
	case how == edgeNumbers:
		return pick(d.data, d.edgesOf(t))
	case how == smallNumbers && isFloat:
		return interp.Float(t, float64(d.data.IntN(65)-32)/4)
	case how == smallNumbers:
		return interp.Int(t, d.data.Int64N(12)-2)
	case isFloat:
		reach := pick(d.data, []int{2, 2, 12, 40, 2 * ir.BitWidth(t)})
		return interp.Float(t, math.Ldexp(d.data.NormFloat64(), d.data.IntN(2*reach)-reach))
	case d.data.IntN(4) == 0: // A power of two, or the mask below one.
		n := new(big.Int).Lsh(big.NewInt(1), uint(d.data.IntN(max(d.survey.usableWidth(t)-1, 1))))
		return interp.BigInt(t, n.Sub(n, big.NewInt(d.data.Int64N(2))))
	case d.survey.usableWidth(t) <= 64:
		width := max(d.survey.usableWidth(t), 1)
		return interp.Int(t, int64(d.data.Uint64())>>(64-width+d.data.IntN(2)*d.data.IntN(width)))
	}
	n := new(big.Int).SetUint64(d.data.Uint64())
	n.Lsh(n, uint(d.data.IntN(ir.BitWidth(t)-63)))
	return interp.BigInt(t, n.Add(n, big.NewInt(int64(d.data.Uint64()))))
}

func pick[T any](random *rand.Rand, items []T) T { return items[random.IntN(len(items))] }

// pressEdges puts edge values in the numbers of the nth input, and reports whether there are inputs of that kind still
// to come. The first have each pair of core edges in two of the arguments. The next go through all the edges.
func (d *drawer) pressEdges(args []argument, n int) (hasMore bool) {
	hasArrays := slices.ContainsFunc(args, func(arg argument) bool { return arg.array != nil })
	var numbers []*argument
	for i, arg := range args {
		_, isFloat := arg.typ.(*ir.FloatType)
		isNumber := isInteger(arg.typ) || isFloat && d.survey.precision == 0
		if isNumber && arg.typ != ir.I1 && (arg.typ != ir.Index || !hasArrays) {
			numbers = append(numbers, &args[i])
		}
	}
	pairs := 0
	if len(numbers) > 1 {
		pairs = coreEdges * coreEdges
	}
	for i, arg := range numbers {
		edges := d.edgesOf(arg.typ)
		hasMore = hasMore || n+1 < pairs+len(edges)
		switch {
		case n < pairs && i == 0:
			arg.value = edges[n/coreEdges]
		case n < pairs && i == 1:
			arg.value = edges[n%coreEdges]
		case n >= pairs && (i == 0 || d.data.IntN(2) == 0):
			arg.value = edges[(n-pairs)%len(edges)]
		default:
			arg.value = pick(d.data, edges)
		}
	}
	return hasMore
}
