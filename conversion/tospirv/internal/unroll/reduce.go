package unroll

// The ops of this file combine lanes one at a time, in row-major order, so floats are never regrouped. Vectors are
// used across the lanes of a result, which are independent: a step combines one term with each of them.

import (
	"fmt"
	stdmath "math"
	"slices"
	"sync"

	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/dialects/math"
	"github.com/odsgen/odsgen/dialects/vector"
	"github.com/odsgen/odsgen/internal/strided"
	"github.com/odsgen/odsgen/ir"
)

var (
	integerCombiners = map[vector.CombiningKind]ir.View{
		vector.CombiningKindADD: arith.AddIOp{}, vector.CombiningKindMUL: arith.MulIOp{},
		vector.CombiningKindMINUI: arith.MinUIOp{}, vector.CombiningKindMINSI: arith.MinSIOp{},
		vector.CombiningKindMAXUI: arith.MaxUIOp{}, vector.CombiningKindMAXSI: arith.MaxSIOp{},
		vector.CombiningKindAND: arith.AndIOp{}, vector.CombiningKindOR: arith.OrIOp{},
		vector.CombiningKindXOR: arith.XOrIOp{},
	}
	floatCombiners = map[vector.CombiningKind]ir.View{
		vector.CombiningKindADD: arith.AddFOp{}, vector.CombiningKindMUL: arith.MulFOp{},
		vector.CombiningKindMINNUMF: arith.MinNumFOp{}, vector.CombiningKindMAXNUMF: arith.MaxNumFOp{},
		vector.CombiningKindMINIMUMF: arith.MinimumFOp{}, vector.CombiningKindMAXIMUMF: arith.MaximumFOp{},
	}
)

var arithOps = sync.OnceValue(func() map[string]*ir.OpInfo {
	infos := map[string]*ir.OpInfo{}
	for _, info := range arith.Dialect().Ops {
		infos[info.Name] = info
	}
	return infos
})

func isFloat(t ir.Type) bool {
	_, ok := elemOf(t).(*ir.FloatType)
	return ok
}

func isInteger(t ir.Type) bool {
	_, ok := elemOf(t).(*ir.IntegerType)
	return ok
}

// combinerOf returns nil if kind does not apply to t.
func combinerOf(kind vector.CombiningKind, t ir.Type) ir.View {
	if isFloat(t) {
		return floatCombiners[kind]
	}
	return integerCombiners[kind]
}

func (u *unroller) combine(kind vector.CombiningKind, flags arith.FastMathFlags) formula {
	return func(x ...*ir.Value) *ir.Value {
		t := x[0].Type()
		d := u.Draft(arithOps()[combinerOf(kind, t).OpName()])
		d.Operand(x[0])
		d.Operand(x[1])
		d.Result(t)
		if isFloat(t) {
			d.Attr("fastmath", arith.NewFastMathFlagsAttr(flags))
		}
		return u.Create(d).Result(0)
	}
}

func (u *unroller) fma(x ...*ir.Value) *ir.Value {
	return math.NewFmaOp(u.Builder, x[0], x[1], x[2]).Result()
}

// neutral returns what a reduction of no lanes gives.
func (u *unroller) neutral(kind vector.CombiningKind, elem ir.Type) lane {
	if float, ok := elem.(*ir.FloatType); ok {
		x := 0.0
		switch kind {
		case vector.CombiningKindMUL:
			x = 1
		case vector.CombiningKindMINNUMF, vector.CombiningKindMAXNUMF:
			x = stdmath.NaN()
		case vector.CombiningKindMINIMUMF:
			x = stdmath.Inf(1)
		case vector.CombiningKindMAXIMUMF:
			x = stdmath.Inf(-1)
		}
		return lane{constant: ir.NewFloat(float, x)}
	}
	width := min(ir.BitWidth(elem), 64)
	if elem == ir.Type(ir.Index) {
		width = u.IndexBits
	}
	var n int64
	switch kind {
	case vector.CombiningKindMUL:
		n = 1
	case vector.CombiningKindAND, vector.CombiningKindMINUI:
		n = -1
	case vector.CombiningKindMINSI:
		n = stdmath.MaxInt64 >> (64 - width)
	case vector.CombiningKindMAXSI:
		n = stdmath.MinInt64 >> (64 - width)
	}
	return lane{constant: ir.NewInt(elem, n)}
}

// step combines the terms that are on with the totals.
func (u *unroller) step(row int, combine formula, totals, terms, mask []lane) []lane {
	return u.choose(row, mask, u.each(row, combine, totals, terms), totals)
}

func (u *unroller) reduction(op vector.ReductionOp, mask []lane) ([]lane, error) {
	if mask == nil && u.isNative(op.VectorType()) {
		return nil, errStays
	}
	combine, terms, total := u.combine(op.Kind(), op.Fastmath()), u.lanes(op.Vector()), u.lanes(op.Acc())
	// Without an accumulator, the first lane that is on starts the total. The neutral number would not do: 0 changes
	// a -0, and fastmath flags may rule out a NaN or an infinity.
	hasStarted := on
	if total == nil {
		total, hasStarted = []lane{u.neutral(op.Kind(), op.Dest().Type())}, off
	}
	for i := range terms {
		next, isOn := terms[i:i+1], []lane{laneOfMask(mask, i)}
		if hasStarted != off {
			next = u.choose(1, []lane{hasStarted}, u.each(1, combine, total, next), next)
		}
		total, hasStarted = u.choose(1, isOn, next, total), u.either(hasStarted, isOn[0])
	}
	return total, nil
}

// nest is a nest of loops, of which some run over the lanes of a result and the others are reduced.
type nest struct {
	sizes []int64
	// kept has the loop for each dimension of the result.
	kept, reduced []int64
}

func newNest(sizes, kept []int64) nest {
	n := nest{sizes: sizes, kept: kept}
	for loop := range int64(len(sizes)) {
		if !slices.Contains(kept, loop) {
			n.reduced = append(n.reduced, loop)
		}
	}
	return n
}

// nestWithout returns the nest over a shape in which some dimensions are reduced.
func nestWithout(shape []int64, reduced ...int64) nest {
	return newNest(shape, newNest(shape, reduced).reduced)
}

// steps returns the indices of the reduced loops.
func (n nest) steps() []int64 { return pick(n.sizes, n.reduced) }

// places returns, for each lane of the result, which lane of an operand it meets at one step.
// The operand's dimensions follow the given loops, or all in order if there are none.
func (n nest) places(loops, step []int64) []int {
	strides := ir.RowMajorStrides(n.sizes)
	if loops != nil {
		clear(strides)
		for d, stride := range ir.RowMajorStrides(pick(n.sizes, loops)) {
			strides[loops[d]] = stride
		}
	}
	first, across := dot(step, pick(strides, n.reduced)), pick(strides, n.kept)
	var places []int
	for _, index := range strided.Indices(pick(n.sizes, n.kept)) {
		places = append(places, first+dot(index, across))
	}
	return places
}

// lanesAt returns nil for an absent mask.
func lanesAt(lanes []lane, places []int) (picked []lane) {
	if lanes == nil {
		return nil
	}
	for _, place := range places {
		picked = append(picked, lanes[place])
	}
	return picked
}

func (u *unroller) multiReduction(op vector.MultiDimReductionOp, mask []lane) ([]lane, error) {
	t := op.Dest().Type()
	if combinerOf(op.Kind(), t) == nil {
		return nil, fmt.Errorf("%s does not apply to %s", op.Kind(), elemOf(t))
	}
	n := nestWithout(op.SourceType().Shape(), op.ReductionDims()...)
	source, totals := u.lanes(op.Source()), u.lanes(op.Acc())
	for _, step := range strided.Indices(n.steps()) {
		places := n.places(nil, step)
		totals = u.step(rowOf(t), u.combine(op.Kind(), 0), totals, lanesAt(source, places), lanesAt(mask, places))
	}
	return totals, nil
}

func (u *unroller) scan(op vector.ScanOp) [][]lane {
	n := nestWithout(op.SourceType().Shape(), op.ReductionDim())
	source := u.lanes(op.Source())
	result := make([]lane, len(source))
	var totals, previous []lane
	for i, step := range strided.Indices(n.steps()) {
		places := n.places(nil, step)
		terms := lanesAt(source, places)
		if !op.Inclusive() {
			terms, previous = previous, terms
		}
		switch {
		case i > 0:
			totals = u.each(rowOf(op.InitialValueType()), u.combine(op.Kind(), 0), totals, terms)
		case op.Inclusive():
			totals = terms
		default:
			totals = u.lanes(op.InitialValue())
		}
		for k, place := range places {
			result[place] = totals[k]
		}
	}
	return [][]lane{result, totals}
}

func (u *unroller) outerProduct(op vector.OuterProductOp, mask []lane) []lane {
	var left, right []lane
	for _, x := range u.lanes(op.Lhs()) {
		for _, y := range u.lanes(op.Rhs()) {
			left, right = append(left, x), append(right, y)
		}
	}
	row, acc := rowOf(op.ResultType()), u.lanes(op.Acc())
	if acc != nil && op.Kind() == vector.CombiningKindADD && isFloat(op.ResultType()) {
		return u.choose(row, mask, u.each(row, u.fma, left, right, acc), acc)
	}
	products := u.each(row, u.combine(vector.CombiningKindMUL, 0), left, right)
	if acc == nil {
		return products
	}
	return u.step(row, u.combine(op.Kind(), 0), acc, products, mask)
}

func (u *unroller) contract(op vector.ContractionOp, mask []lane) ([]lane, error) {
	var loops [3][]int64
	for i, m := range op.IndexingMaps().Items() {
		for _, e := range m.(*ir.AffineMapAttr).Results() {
			loops[i] = append(loops[i], e.Value())
		}
	}
	t := op.Result().Type()
	n := newNest(shapeOf(op.ExpectedMaskType()), loops[2])
	if volume(n.sizes) > pieceLanes*maxOps {
		return nil, errTooLong
	}
	widen, err := u.widening(op.LhsType().Elem(), elemOf(t))
	if err != nil {
		return nil, err
	}
	lhs := u.each(rowOf(op.LhsType()), widen, u.lanes(op.Lhs()))
	rhs := u.each(rowOf(op.RhsType()), widen, u.lanes(op.Rhs()))

	row, combine, acc := rowOf(t), u.combine(op.Kind(), 0), u.lanes(op.Acc())
	totals := acc
	// Only what rounds depends on whether acc comes first or last.
	rounds := isFloat(t) && (op.Kind() == vector.CombiningKindADD || op.Kind() == vector.CombiningKindMUL)
	accIsLast := rounds && !u.FastMath
	if accIsLast {
		totals = slices.Repeat([]lane{u.neutral(op.Kind(), elemOf(t))}, len(acc))
	}
	for _, step := range strided.Indices(n.steps()) {
		if u.built > maxOps {
			break // The caller reports it.
		}
		left, right := lanesAt(lhs, n.places(loops[0], step)), lanesAt(rhs, n.places(loops[1], step))
		products := u.each(row, u.combine(vector.CombiningKindMUL, 0), left, right)
		totals = u.step(row, combine, totals, products, lanesAt(mask, n.places(nil, step)))
	}
	if accIsLast {
		totals = u.each(row, combine, acc, totals)
	}
	return totals, nil
}

// widening returns what gives a factor the type of the sum.
func (u *unroller) widening(from, to ir.Type) (formula, error) {
	switch isWider := ir.BitWidth(to) > ir.BitWidth(from); {
	case from == to:
		return func(x ...*ir.Value) *ir.Value { return x[0] }, nil
	case isWider && isFloat(from) && isFloat(to):
		return func(x ...*ir.Value) *ir.Value {
			return arith.NewExtFOp(u.Builder, ir.WithElem(x[0].Type(), to), x[0]).Out()
		}, nil
	case isWider && isInteger(from) && isInteger(to):
		return func(x ...*ir.Value) *ir.Value {
			return arith.NewExtSIOp(u.Builder, ir.WithElem(x[0].Type(), to), x[0]).Out()
		}, nil
	}
	return nil, fmt.Errorf("its factors of %s cannot be widened to %s", from, to)
}
