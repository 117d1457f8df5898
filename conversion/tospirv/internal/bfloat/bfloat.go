// Package bfloat rewrites the ops that compute with bf16, which no device does. Each computes in f32 and rounds its
// result, which gives the same, since an f32 has the same range and over twice the digits.
//
// Few devices even convert a bf16. For the others, the conversions become ops on its bits, which are the upper half of
// an f32's. All that is left of the type then is moved, selected and cast to integers.
package bfloat

import (
	"math"
	"slices"

	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/dialects/vector"
	"github.com/odsgen/odsgen/ir"
)

type expander struct {
	*ir.Builder
	// converts is set if the target converts between bf16 and other numbers.
	converts bool
}

// Expand rewrites the ops inside root, whose vectors must have been unrolled.
func Expand(root *ir.Op, targetConverts bool) error {
	e := expander{new(ir.Builder), targetConverts}
	var ops []*ir.Op
	for op := range root.Walk() {
		if computes(op) && (slices.ContainsFunc(op.Operands(), isBF16) || slices.ContainsFunc(op.Results(), isBF16)) {
			ops = append(ops, op)
		}
	}
	for _, op := range ops {
		e.SetBefore(op)
		e.Loc = op.Loc()
		if results, isExpanded := e.expand(op); isExpanded {
			e.Replace(op, results...)
		}
	}
	return e.Err()
}

func isBF16(v *ir.Value) bool {
	_, isVector := v.Type().(*ir.VectorType)
	return v.Type() == ir.Type(ir.BF16) || isVector && ir.ElemOrSelf(v.Type()) == ir.Type(ir.BF16)
}

func computes(op *ir.Op) bool {
	switch view := op.View().(type) {
	case arith.ConstantOp, arith.SelectOp, arith.BitcastOp:
		return false
	case vector.ReductionOp, vector.FMAOp, gpu.SubgroupReduceOp, gpu.PrintfOp:
		return true
	case gpu.AllReduceOp:
		return view.Body().Entry() == nil
	}
	return op.Info().DialectName() == "arith" || op.Info().DialectName() == "math"
}

func (e expander) expand(op *ir.Op) (results []*ir.Value, isExpanded bool) {
	if e.converts && (ir.Is[ir.Cast](op) || ir.Is[vector.ReductionOp](op)) {
		return nil, false
	}
	switch view := op.View().(type) {
	case arith.ExtFOp:
		if !isBF16(view.In()) {
			return nil, false
		}
		wide := e.widen(view.In())
		if wide.Type() != view.Out().Type() {
			wide = arith.NewExtFOp(e.Builder, view.Out().Type(), wide).Out()
		}
		return []*ir.Value{wide}, true
	case arith.TruncFOp:
		if !isBF16(view.Out()) {
			return nil, false
		}
		mode, isGiven := view.Roundingmode()
		if !isGiven {
			mode = arith.RoundingModeToNearestEven
		}
		return []*ir.Value{e.narrow(e.roundToOdd(view.In()), mode)}, true
	case arith.SIToFPOp, arith.UIToFPOp:
		return e.inF32(op, e.shorten(op.Operand(0), ir.Is[arith.SIToFPOp](op))), true
	case vector.ReductionOp:
		return []*ir.Value{e.reduce(view)}, true
	}
	return e.inF32(op, op.Operands()...), true
}

// inF32 builds a copy of op on these operands, with an f32 for each bf16, and rounds its results.
func (e expander) inF32(op *ir.Op, operands ...*ir.Value) []*ir.Value {
	wide := op.Clone(nil)
	for i, v := range operands {
		if isBF16(v) {
			v = e.widen(v)
		}
		wide.SetOperand(i, v)
	}
	results := slices.Clone(e.Insert(wide).Results())
	for i, v := range results {
		if isBF16(v) {
			v.SetType(ir.WithElem(v.Type(), ir.F32))
			results[i] = e.narrow(v, arith.RoundingModeToNearestEven)
		}
	}
	return results
}

// reduce takes one lane at a time, since each step is rounded.
func (e expander) reduce(op vector.ReductionOp) *ir.Value {
	types := slices.Repeat([]ir.Type{ir.BF16}, int(ir.NumElements(op.Vector().Type())))
	lanes := vector.NewToElementsOp(e.Builder, types, op.Vector()).Op.Results()
	total := op.Acc()
	if total == nil {
		total, lanes = lanes[0], lanes[1:]
	}
	for _, lane := range lanes {
		pair := vector.NewFromElementsOp(e.Builder, ir.VectorOf([]int64{2}, ir.F32), e.widen(total), e.widen(lane))
		step := vector.ReductionOpArgs{Dest: ir.F32, Kind: op.Kind(), Vector: pair.Op.Result(0)}.Build(e.Builder)
		total = e.narrow(step.Dest(), arith.RoundingModeToNearestEven)
	}
	return total
}

func (e expander) bitcast(x *ir.Value, elem ir.Type) *ir.Value {
	return arith.NewBitcastOp(e.Builder, ir.WithElem(x.Type(), elem), x).Out()
}

// like returns the constant n in the type of x.
func (e expander) like(x *ir.Value, n int64) *ir.Value {
	value := ir.TypedAttr(ir.NewInt(ir.ElemOrSelf(x.Type()), n))
	if t, isVector := x.Type().(*ir.VectorType); isVector {
		value = ir.NewDense(t, value)
	}
	return arith.NewConstantOp(e.Builder, value).Op.Result(0)
}

func (e expander) mask(x *ir.Value, bits int64) *ir.Value {
	return arith.NewAndIOp(e.Builder, x, e.like(x, bits)).Result()
}

func (e expander) right(x *ir.Value, n int64) *ir.Value {
	return arith.NewShRUIOp(e.Builder, x, e.like(x, n)).Result()
}

func (e expander) add(x, y *ir.Value) *ir.Value { return arith.NewAddIOp(e.Builder, x, y).Result() }
func (e expander) or(x, y *ir.Value) *ir.Value  { return arith.NewOrIOp(e.Builder, x, y).Result() }

func (e expander) test(x *ir.Value, predicate arith.CmpIPredicate, n int64) *ir.Value {
	return arith.NewCmpIOp(e.Builder, predicate, x, e.like(x, n)).Result()
}

func (e expander) choose(condition, yes, no *ir.Value) *ir.Value {
	return arith.NewSelectOp(e.Builder, condition, yes, no).Result()
}

// widen returns a bf16 as an f32.
func (e expander) widen(x *ir.Value) *ir.Value {
	if e.converts {
		return arith.NewExtFOp(e.Builder, ir.WithElem(x.Type(), ir.F32), x).Out()
	}
	bits := arith.NewExtUIOp(e.Builder, ir.WithElem(x.Type(), ir.I32), e.bitcast(x, ir.I16)).Out()
	return e.bitcast(arith.NewShLIOp(e.Builder, bits, e.like(bits, 16)).Result(), ir.F32)
}

// narrow rounds an f32 to a bf16, by adding to the half that it drops. A carry into the exponent is right too.
func (e expander) narrow(x *ir.Value, mode arith.RoundingMode) *ir.Value {
	if e.converts {
		return arith.NewTruncFOp(e.Builder, ir.WithElem(x.Type(), ir.BF16), x).Out()
	}
	const half, infinity, quiet = 0x8000, 0x7f800000, 0x400000
	bits := e.bitcast(x, ir.I32)
	rounded := bits
	switch mode {
	case arith.RoundingModeToNearestEven:
		rounded = e.add(e.add(bits, e.like(bits, half-1)), e.mask(e.right(bits, 16), 1))
	case arith.RoundingModeToNearestAway:
		rounded = e.add(bits, e.like(bits, half))
	case arith.RoundingModeUpward:
		rounded = e.choose(e.test(bits, arith.CmpIPredicateSlt, 0), bits, e.add(bits, e.like(bits, 2*half-1)))
	case arith.RoundingModeDownward:
		rounded = e.choose(e.test(bits, arith.CmpIPredicateSlt, 0), e.add(bits, e.like(bits, 2*half-1)), bits)
	case arith.RoundingModeTowardZero:
	}
	isNaN := e.test(e.mask(bits, math.MaxInt32), arith.CmpIPredicateUgt, infinity)
	upper := e.right(e.choose(isNaN, e.or(bits, e.like(bits, quiet)), rounded), 16)
	return e.bitcast(arith.NewTruncIOp(e.Builder, ir.WithElem(x.Type(), ir.I16), upper).Op.Result(0), ir.BF16)
}

// roundToOdd returns an f32 that rounds to the same bf16 as x does. If it drops any bits, it sets its last.
func (e expander) roundToOdd(x *ir.Value) *ir.Value {
	if ir.ElemOrSelf(x.Type()) == ir.Type(ir.F32) {
		return x
	}
	cut := arith.NewTruncFOp(e.Builder, ir.WithElem(x.Type(), ir.F32), x)
	cut.SetRoundingmode(arith.RoundingModeTowardZero)
	back := arith.NewExtFOp(e.Builder, x.Type(), cut.Out()).Out()
	isInexact := arith.NewCmpFOp(e.Builder, arith.CmpFPredicateONE, back, x).Result()
	bits := e.bitcast(cut.Out(), ir.I32)
	return e.bitcast(e.choose(isInexact, e.or(bits, e.like(bits, 1)), bits), ir.F32)
}

// shorten is roundToOdd for an integer. It keeps at most 24 digits and at least 16, by dropping a byte at a time.
func (e expander) shorten(x *ir.Value, isSigned bool) *ir.Value {
	size := x
	if isSigned {
		size = e.choose(e.test(x, arith.CmpIPredicateSlt, 0), arith.NewXOrIOp(e.Builder, x, e.like(x, -1)).Result(), x)
	}
	for dropped := int64(8); dropped+16 < int64(min(ir.BitWidth(ir.ElemOrSelf(x.Type())), 64)); dropped += 8 {
		low := int64(1)<<dropped - 1
		odd := e.mask(e.or(x, e.add(e.mask(x, low), e.like(x, low))), ^low)
		x = e.choose(e.test(size, arith.CmpIPredicateUge, 1<<(dropped+16)), odd, x)
	}
	return x
}
