package semantics

import (
	"errors"
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/dialects/tensor"
	"github.com/odsgen/odsgen/internal/strided"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

func indexValue(n int64) interp.Value { return interp.Bits(uint64(n)) }

// onTensor compiles an op with one result, that is poison if all of a tensor is. That happens when the op that makes
// the tensor goes wrong.
func onTensor(
	c *interp.Compiler, op *ir.Op, t *ir.Value, run func(*interp.Frame, *interp.Shaped) interp.Value,
) interp.Step {
	source, result := c.Slot(t), c.Slot(op.Result(0))
	return func(f *interp.Frame) {
		if v := f.Get(source); v.IsPoison() {
			f.Set(result, f.Fill(op.Result(0).Type(), v))
		} else {
			f.Set(result, run(f, f.Shaped(source)))
		}
	}
}

func dim(c *interp.Compiler, op tensor.DimOp) interp.Step {
	source, which, result := c.Slot(op.Source()), c.Slot(op.Index()), c.Slot(op.Op.Result(0))
	ranked, isRanked := op.Source().Type().(*ir.TensorType)
	return func(f *interp.Frame) {
		d := f.Index(which)
		// Poison has no sizes, but its type may still show that the dimension exists.
		if v := f.Get(source); v.IsPoison() && isRanked && d >= 0 && d < int64(len(ranked.Shape())) {
			f.Set(result, v)
			return
		}
		sizes := f.Shaped(source).Sizes()
		if d < 0 || d >= int64(len(sizes)) {
			f.Fail(interp.Undefined, "asks for dimension %d of a tensor of rank %d", d, len(sizes))
		}
		f.Set(result, indexValue(sizes[d]))
	}
}

func rank(c *interp.Compiler, op tensor.RankOp) interp.Step {
	return onTensor(c, op.Op, op.Tensor(), func(_ *interp.Frame, s *interp.Shaped) interp.Value {
		return indexValue(int64(len(s.Sizes())))
	})
}

// cast serves for a bitcast too, because a number is held as its bits.
func cast(c *interp.Compiler, op *ir.Op) interp.Step {
	source := c.Slot(op.Operand(0))
	return pure(c, op, op.Operands(), func(f *interp.Frame) (*interp.Shaped, error) { return f.Shaped(source), nil })
}

// reshaped compiles an op that gives the elements of its first operand other sizes.
func reshaped(c *interp.Compiler, op *ir.Op, resize func(f *interp.Frame, old []int64) ([]int64, error)) interp.Step {
	source := c.Slot(op.Operand(0))
	return pure(c, op, op.Operands(), func(f *interp.Frame) (*interp.Shaped, error) {
		s := f.Shaped(source)
		sizes, err := resize(f, s.Sizes())
		switch {
		case err != nil:
			return nil, err
		case slices.ContainsFunc(sizes, isNegative) || strided.Count(sizes) != strided.Count(s.Sizes()):
			return nil, fmt.Errorf("makes the sizes %s of %s", strided.List(sizes), strided.List(s.Sizes()))
		}
		return s.Reshape(sizes), nil
	})
}

func reshape(c *interp.Compiler, op tensor.ReshapeOp) interp.Step {
	shape, elem := c.Slot(op.Shape()), op.ShapeType().Elem()
	return reshaped(c, op.Op, func(f *interp.Frame, _ []int64) ([]int64, error) {
		listed := f.Shaped(shape).Elements()
		f.Reserve(int64(len(listed)), 8)
		f.Spend(int64(len(listed)))
		sizes := make([]int64, len(listed))
		for d, size := range listed {
			if size.IsPoison() {
				return nil, errors.New("has a size that is poison")
			}
			sizes[d] = size.Int(elem)
		}
		return sizes, nil
	})
}

// merged returns the product of each group of sizes.
func merged(groups [][]int, sizes []int64) []int64 {
	products := make([]int64, len(groups))
	for d, group := range groups {
		products[d] = strided.Count(sizes[group[0]:][:len(group)])
	}
	return products
}

func expandShape(c *interp.Compiler, op tensor.ExpandShapeOp) interp.Step {
	static, dynamic, groups := op.StaticOutputShape(), c.Slots(op.OutputShape()), op.Groups()
	return reshaped(c, op.Op, func(f *interp.Frame, old []int64) ([]int64, error) {
		sizes := f.Mixed(static, dynamic)
		if !slices.Equal(merged(groups, sizes), old) {
			return nil, fmt.Errorf("splits the sizes %s into %s", strided.List(old), strided.List(sizes))
		}
		return sizes, nil
	})
}

func collapseShape(c *interp.Compiler, op tensor.CollapseShapeOp) interp.Step {
	groups := op.Groups()
	return reshaped(c, op.Op, func(_ *interp.Frame, old []int64) ([]int64, error) { return merged(groups, old), nil })
}
