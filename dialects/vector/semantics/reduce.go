package semantics

import (
	"slices"

	"github.com/odsgen/odsgen/dialects/vector"
	"github.com/odsgen/odsgen/internal/numeric"
	"github.com/odsgen/odsgen/internal/strided"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

var kinds = [...]numeric.Kind{
	vector.CombiningKindADD:      numeric.Add,
	vector.CombiningKindMUL:      numeric.Mul,
	vector.CombiningKindMINUI:    numeric.MinUnsigned,
	vector.CombiningKindMINSI:    numeric.MinSigned,
	vector.CombiningKindMINNUMF:  numeric.MinNum,
	vector.CombiningKindMAXUI:    numeric.MaxUnsigned,
	vector.CombiningKindMAXSI:    numeric.MaxSigned,
	vector.CombiningKindMAXNUMF:  numeric.MaxNum,
	vector.CombiningKindAND:      numeric.And,
	vector.CombiningKindOR:       numeric.Or,
	vector.CombiningKindXOR:      numeric.Xor,
	vector.CombiningKindMINIMUMF: numeric.Minimum,
	vector.CombiningKindMAXIMUMF: numeric.Maximum,
}

func refuseKind(kind vector.CombiningKind, t ir.Type) interp.Step {
	return interp.Refuse("cannot apply %s to '%s'", kind, t)
}

// totals combines terms into the lanes of a result, in the order in which they come.
type totals struct {
	combine numeric.Binary
	lanes   []interp.Value
	// mask has a lane for each term, or is nil.
	mask []interp.Value
	// isStarted says which lanes have had a term. It is nil if all have a value to start from.
	isStarted []bool
}

// add combines term number n into a lane, unless it is off. Where the mask is poison, so is the lane.
func (t *totals) add(lane, n int64, term interp.Value) {
	if t.mask != nil {
		if on := t.mask[n]; on.IsPoison() {
			term = on
		} else if on.Bits() == 0 {
			return
		}
	}
	if t.isStarted != nil && !t.isStarted[lane] {
		t.lanes[lane], t.isStarted[lane] = term, true
		return
	}
	t.lanes[lane] = t.combine(t.lanes[lane], term)
}

func lanesOrNil(f *interp.Frame, o *operand) []interp.Value {
	if o == nil {
		return nil
	}
	return o.lanes(f)
}

// reduction combines the lanes from first to last. With no accumulator it starts from the first, so one lane gives
// itself.
func reduction(c *interp.Compiler, op vector.ReductionOp) interp.Step {
	source, acc, result := operandOf(c, op.Vector()), operandOf(c, op.Acc()), operandOf(c, op.Dest())
	mask, _ := maskAround(c, op.Op)
	kind, cost := kinds[op.Kind()], numeric.CostOf(result.typ)
	combine := numeric.Screened(op.Op, result.typ, numeric.Combine(kind, result.typ))
	return result.step(func(f *interp.Frame, lanes []interp.Value) {
		t := totals{combine: combine, lanes: lanes, mask: lanesOrNil(f, mask), isStarted: []bool{acc != nil}}
		copy(lanes, lanesOrNil(f, acc))
		cost.Pay(f, source.count(), 1)
		for n, term := range source.lanes(f) {
			t.add(0, int64(n), term)
		}
		if !t.isStarted[0] {
			lanes[0] = kind.Neutral(result.typ)
		}
	})
}

func multiReduction(c *interp.Compiler, op vector.MultiDimReductionOp) interp.Step {
	source, acc, result := operandOf(c, op.Source()), operandOf(c, op.Acc()), operandOf(c, op.Dest())
	mask, _ := maskAround(c, op.Op)
	combine, cost := numeric.Combine(kinds[op.Kind()], result.typ), numeric.CostOf(result.typ)
	if combine == nil {
		return refuseKind(op.Kind(), result.elem())
	}
	// targets has, for each lane of the source, the lane of the result that it falls on.
	targets := strided.Box{Sizes: source.sizes, Strides: make([]int64, len(source.sizes))}
	kept := strided.RowMajor(result.sizes)
	for d := range source.sizes {
		if !slices.Contains(op.ReductionDims(), int64(d)) {
			targets.Strides[d], kept = kept[0], kept[1:]
		}
	}
	return result.step(func(f *interp.Frame, lanes []interp.Value) {
		t, terms := totals{combine: combine, lanes: lanes, mask: lanesOrNil(f, mask)}, source.lanes(f)
		copy(lanes, acc.lanes(f))
		cost.Pay(f, source.count(), result.count())
		for n, lane := range targets.Positions() {
			t.add(lane, n, terms[n])
		}
	})
}

func scan(c *interp.Compiler, op vector.ScanOp) interp.Step {
	source, initial := operandOf(c, op.Source()), operandOf(c, op.InitialValue())
	result, last := operandOf(c, op.Dest()), operandOf(c, op.AccumulatedValue())
	combine, cost := numeric.Combine(kinds[op.Kind()], source.typ), numeric.CostOf(source.typ)
	dim, isInclusive := int(op.ReductionDim()), op.Inclusive()

	// firsts is the first lane of each line along the dimension.
	firsts := strided.Whole(slices.Clone(source.sizes))
	length, stride := firsts.Sizes[dim], firsts.Strides[dim]
	firsts.Sizes, firsts.Strides = slices.Delete(firsts.Sizes, dim, dim+1), slices.Delete(firsts.Strides, dim, dim+1)
	if disagree(firsts.Sizes, initial) {
		return refuseScalability()
	}
	lasts := firsts
	lasts.Start = (length - 1) * stride
	pickLasts := pick(last, result, lasts)

	return func(f *interp.Frame) {
		result.set(f, func(lanes []interp.Value) {
			cost.Pay(f, result.count(), result.count())
			terms, starts := source.lanes(f), initial.lanes(f)
			for line, at := range firsts.Positions() {
				lanes[at] = starts[line]
				lag := stride
				if isInclusive {
					lanes[at], lag = terms[at], 0
				}
				for range length - 1 {
					at += stride
					lanes[at] = combine(lanes[at-stride], terms[at-lag])
				}
			}
		})
		pickLasts(f)
	}
}
