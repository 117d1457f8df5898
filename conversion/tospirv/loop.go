package tospirv

import (
	"errors"
	"strings"

	"github.com/odsgen/odsgen/dialects/scf"
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/internal/counting"
	"github.com/odsgen/odsgen/ir"
)

// scf.for -> spirv.mlir.loop
//
// The results are stored before each test, so a loop that never runs yields its initial values.
func (l *lowering) forLoop(op scf.ForOp) error {
	carried := l.AllConverted(op.InitArgs())
	results, err := l.outletsFor(op.Operation())
	if err != nil {
		return err
	}
	if isBool(op.Step().Type()) {
		return errors.New("a loop cannot count in i1")
	}
	inRange := comparisons["slt"]
	if op.UnsignedCmp() {
		inRange = comparisons["ult"]
	}
	how := inRange.reads
	lower, upper, step := l.number(op.LowerBound(), how), l.number(op.UpperBound(), how), l.number(op.Step(), how)
	// An emulated counter has spare bits, into which it can step past its bound.
	wraps := !l.isEmulated(op.Step()) &&
		counting.MayWrap(ir.Mixed{Value: upper}, ir.Mixed{Value: step}, elemWidth(step.Type()))
	if wraps && l.types.finishing && !op.UnsignedCmp() && isNeverNegative(lower) {
		// A counter that starts at 0 or above can step into the sign bit, if it is compared without a sign.
		inRange, wraps = comparisons["ult"], false
		upper = maxSigned.compute(l, upper, l.integer(upper.Type(), 0))
	}
	l.repeat(append([]*ir.Value{lower}, carried...), func(state []*ir.Value) *ir.Value {
		results.fill(l, state[1:])
		return l.test(inRange.kind, state[0], upper)
	}, func(state []*ir.Value) []*ir.Value {
		yielded := l.splice(op.Operation().Region(0).Entry(), state...)
		return append([]*ir.Value{l.advance(state[0], step, upper, wraps)}, yielded...)
	})
	return results.replace(l, op.Operation())
}

// isNeverNegative knows this of a constant, and of a built-in variable, which counts threads or workgroups.
func isNeverNegative(x *ir.Value) bool {
	if n, isConstant := x.Int(); isConstant {
		return n >= 0
	}
	switch op := x.Def().View().(type) {
	case spirv.UConvertOp:
		return elemWidth(op.Op.Operand(0).Type()) < elemWidth(x.Type())
	case spirv.CompositeExtractOp:
		return isNeverNegative(op.Composite())
	case spirv.LoadOp:
		address, ok := ir.As[spirv.AddressOfOp](op.Ptr().Def())
		return ok && strings.HasPrefix(address.Variable(), builtInPrefix)
	}
	return false
}

// advance steps a counter that is below its bound. If that could wrap, the last step goes only as far as the bound.
func (l *lowering) advance(counter, step, bound *ir.Value, wraps bool) *ir.Value {
	if wraps {
		left := l.apply(spirv.ISubOp{}, bound, counter)
		step = l.choose(l.test(spirv.ULessThanOp{}, step, left), step, left)
	}
	return l.apply(spirv.IAddOp{}, counter, step)
}

// scf.while -> spirv.mlir.loop
func (l *lowering) whileLoop(op scf.WhileOp) error {
	initial := l.AllConverted(op.Inits())
	results, err := l.outletsFor(op.Operation())
	if err != nil {
		return err
	}
	var passed []*ir.Value
	l.repeat(initial, func(state []*ir.Value) *ir.Value {
		passed = l.splice(op.Before().Entry(), state...)
		results.fill(l, passed[1:])
		return passed[0]
	}, func([]*ir.Value) []*ir.Value { return l.splice(op.After().Entry(), passed[1:]...) })
	return results.replace(l, op.Operation())
}

var errMapped = errors.New("it is mapped to threads; write that with gpu.thread_id and gpu.block_id")

// nest builds body inside a loop for each range, the first outermost.
func (l *lowering) nest(from, to, step []ir.Mixed, body func(indices []ir.Mixed)) {
	indices := make([]ir.Mixed, len(from))
	var build func(d int)
	build = func(d int) {
		switch {
		case d == len(from):
			body(indices)
		case from[d].Is(0) && to[d].Is(1):
			indices[d] = from[d]
			build(d + 1)
		default:
			l.repeat([]*ir.Value{l.indexValue(from[d])}, func(i []*ir.Value) *ir.Value {
				return l.test(spirv.SLessThanOp{}, i[0], l.indexValue(to[d]))
			}, func(i []*ir.Value) []*ir.Value {
				indices[d] = ir.Mixed{Value: i[0]}
				build(d + 1)
				wraps := counting.MayWrap(to[d], step[d], l.types.index.Width())
				return []*ir.Value{l.advance(i[0], l.indexValue(step[d]), l.indexValue(to[d]), wraps)}
			})
		}
	}
	build(0)
}

// scf.parallel -> loops that one thread runs
func (l *lowering) parallel(op scf.ParallelOp) error {
	if op.Operation().Attr("mapping") != nil {
		return errMapped
	}
	results, err := l.outletsFor(op.Operation())
	if err != nil {
		return err
	}
	results.fill(l, op.InitVals())
	l.nest(l.indices(op.LowerBound()), l.indices(op.UpperBound()), l.indices(op.Step()), func(indices []ir.Mixed) {
		reduce := op.Body().Last()
		l.Inline(op.Body(), l.indexValues(indices)...)
		for i, region := range reduce.Regions() {
			combined := l.splice(region.Entry(), l.read(results[i]), reduce.Operand(i))
			results[i:i+1].fill(l, combined)
		}
		l.Erase(reduce)
	})
	return results.replace(l, op.Operation())
}

// scf.forall -> loops that one thread runs
func (l *lowering) forall(op scf.ForallOp) error {
	if op.Operation().Attr("mapping") != nil {
		return errMapped
	}
	if op.Operation().NumResults() > 0 {
		return errors.New("its threads share tensors, where SPIR-V needs memrefs")
	}
	from, to, step := op.Bounds()
	l.nest(l.allMixed(from), l.allMixed(to), l.allMixed(step), func(indices []ir.Mixed) {
		l.splice(op.Body(), l.indexValues(indices)...)
	})
	return l.Replace(op)
}
