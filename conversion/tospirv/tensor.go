package tospirv

import (
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/dialects/tensor"
	"github.com/odsgen/odsgen/ir"
)

// A tensor of static shape is an array of its elements, in row-major order.
func tensorRules() []rule {
	rules := []rule{
		on(func(l *lowering, op tensor.ExtractOp) error {
			at := l.placeIn(op.Tensor(), l.indices(op.Indices()))
			return l.Replace(op, l.memberAt(op.Operation(), l.Converted(op.Tensor()), at))
		}),
		on(func(l *lowering, op tensor.InsertOp) error {
			at := l.placeIn(op.Dest(), l.indices(op.Indices()))
			return l.Replace(op, l.withMemberAt(op.Operation(), l.Converted(op.Dest()), at, l.Converted(op.Scalar())))
		}),
		named(tensor.FromElementsOp{}, func(l *lowering, op *ir.Op) error { return l.fill(op, op.Operands(), 1) }),
		named(tensor.SplatOp{}, func(l *lowering, op *ir.Op) error {
			return l.fill(op, op.Operands(), ir.NumElements(op.Result(0).Type()))
		}),
		named(tensor.EmptyOp{}, func(l *lowering, op *ir.Op) error {
			return l.Replace(op, spirv.NewUndefOp(l.Builder, l.typeOf(op.Result(0))).Result())
		}),
	}
	for _, kind := range []ir.View{tensor.CastOp{}, tensor.ReshapeOp{}, tensor.ExpandShapeOp{}, tensor.CollapseShapeOp{}} {
		rules = append(rules, named(kind, func(l *lowering, op *ir.Op) error {
			return l.Replace(op, l.Converted(op.Operand(0)))
		}))
	}
	return onlyOf(tensor.Dialect(), rules)
}

// fill replaces op by an array that has some elements, so many times over.
func (l *lowering) fill(op *ir.Op, elements []*ir.Value, times int64) error {
	if count := int64(len(elements)) * times; count > maxConstituents {
		return fmt.Errorf("it needs an array of %d values, and SPIR-V holds at most %d", count, maxConstituents)
	}
	return l.Replace(op, l.compose(l.typeOf(op.Result(0)), slices.Repeat(l.AllConverted(elements), int(times))...))
}
