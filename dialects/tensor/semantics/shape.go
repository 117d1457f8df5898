package semantics

import (
	"errors"
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/dialects/tensor"
	"github.com/odsgen/odsgen/internal/english"
	"github.com/odsgen/odsgen/internal/meaning"
	"github.com/odsgen/odsgen/internal/strided"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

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
	return meaning.Dim(c, op.Op, func(f *interp.Frame, source interp.Slot) []int64 { return f.Shaped(source).Sizes() })
}

func rank(c *interp.Compiler, op tensor.RankOp) interp.Step {
	return onTensor(c, op.Op, op.Tensor(), func(_ *interp.Frame, s *interp.Shaped) interp.Value {
		return meaning.Index(int64(len(s.Sizes())))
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
		case strided.HasNegative(sizes) || strided.Count(sizes) != strided.Count(s.Sizes()):
			return nil, fmt.Errorf("makes the sizes %s of %s", english.List(sizes), english.List(s.Sizes()))
		}
		return s.Reshape(sizes), nil
	})
}

func reshape(c *interp.Compiler, op tensor.ReshapeOp) interp.Step {
	shape, elem := c.Slot(op.Shape()), op.ShapeType().Elem()
	return reshaped(c, op.Op, func(f *interp.Frame, _ []int64) ([]int64, error) {
		listed := f.Shaped(shape).Elements()
		meaning.LimitRank(f, int64(len(listed)))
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
			return nil, fmt.Errorf("splits the sizes %s into %s", english.List(old), english.List(sizes))
		}
		return sizes, nil
	})
}

func collapseShape(c *interp.Compiler, op tensor.CollapseShapeOp) interp.Step {
	groups := op.Groups()
	return reshaped(c, op.Op, func(_ *interp.Frame, old []int64) ([]int64, error) { return merged(groups, old), nil })
}
