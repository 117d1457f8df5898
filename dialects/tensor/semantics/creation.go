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

// filled compiles an op whose result has one element throughout.
func filled(c *interp.Compiler, op *ir.Op, dynamic []*ir.Value, element func(*interp.Frame) interp.Value) interp.Step {
	t, slots := op.Result(0).Type().(*ir.TensorType), c.Slots(dynamic)
	return pure(c, op, dynamic, func(f *interp.Frame) (*interp.Shaped, error) {
		sizes := f.Mixed(t.Shape(), slots)
		if err := checkSizes(t, sizes); err != nil {
			return nil, err
		}
		return meaning.Filled(f, sizes, element(f)), nil
	})
}

func empty(c *interp.Compiler, op tensor.EmptyOp) interp.Step {
	poison, elem := interp.Poison(op.Op, "leaves its elements undefined"), op.ResultType().Elem()
	return filled(c, op.Op, op.DynamicSizes(), func(f *interp.Frame) interp.Value { return f.Fill(elem, poison) })
}

func splat(c *interp.Compiler, op tensor.SplatOp) interp.Step {
	input := c.Slot(op.Input())
	return filled(c, op.Op, op.DynamicSizes(), func(f *interp.Frame) interp.Value { return f.Get(input) })
}

func fromElements(c *interp.Compiler, op tensor.FromElementsOp) interp.Step {
	operands, result, sizes := c.Slots(op.Elements()), c.Slot(op.Result()), op.ResultType().Shape()
	return func(f *interp.Frame) {
		s := f.NewShaped(sizes)
		for i, operand := range operands {
			s.Elements()[i] = f.Get(operand)
		}
		f.Set(result, interp.Object(s))
	}
}

// compute sets the elements of s that are wanted to what a region yields for their indices, in row-major order.
// It first puts s in a slot, where its memory is counted while the region runs.
func compute(f *interp.Frame, s *interp.Shaped, slot interp.Slot, body *interp.Region, isWanted func([]int64) bool) {
	f.Set(slot, interp.Object(s))
	elements := s.Elements()
	for n, index := range strided.Indices(s.Sizes()) {
		if isWanted(index) {
			for d, arg := range body.Args() {
				f.Set(arg, meaning.Index(index[d]))
			}
			elements[n] = f.Get(body.Run(f)[0])
		}
	}
}

func generate(c *interp.Compiler, op tensor.GenerateOp) interp.Step {
	static, dynamic := op.ResultType().Shape(), c.Slots(op.DynamicExtents())
	body, result := c.Region(op.Body()), c.Slot(op.Result())
	return func(f *interp.Frame) {
		compute(f, f.NewShaped(f.Mixed(static, dynamic)), result, body, func([]int64) bool { return true })
	}
}

var errTooLong = errors.New("gives a size that does not fit in an index")

func pad(c *interp.Compiler, op tensor.PadOp) interp.Step {
	source, result, body := c.Slot(op.Source()), c.Slot(op.Result()), c.Region(op.Region())
	lows, highs := c.Slots(op.Low()), c.Slots(op.High())
	return pure(c, op.Op, op.Op.Operands(), func(f *interp.Frame) (*interp.Shaped, error) {
		inner, low, high := f.Shaped(source), f.Mixed(op.StaticLow(), lows), f.Mixed(op.StaticHigh(), highs)
		sizes := make([]int64, len(low))
		for d, size := range inner.Sizes() {
			sizes[d] = low[d] + size + high[d]
			if amount := min(low[d], high[d]); amount < 0 {
				return nil, fmt.Errorf("pads by the negative amount %d", amount)
			}
			if low[d]+size < 0 || sizes[d] < 0 {
				return nil, errTooLong
			}
		}
		if err := checkSizes(op.ResultType(), sizes); err != nil {
			return nil, err
		}
		padded := f.NewShaped(sizes)
		strided.Write(strided.Whole(sizes).Part(low, inner.Sizes()), padded.Elements(), inner.Elements())
		compute(f, padded, result, body, func(index []int64) bool {
			for d, i := range index {
				if i < low[d] || i >= sizes[d]-high[d] {
					return true
				}
			}
			return false
		})
		return padded, nil
	})
}

func concat(c *interp.Compiler, op tensor.ConcatOp) interp.Step {
	inputs, dim := c.Slots(op.Inputs()), op.Dim()
	return pure(c, op.Op, op.Inputs(), func(f *interp.Frame) (*interp.Shaped, error) {
		first := f.Shaped(inputs[0]).Sizes()
		sizes := slices.Clone(first)
		for _, input := range inputs[1:] {
			next := f.Shaped(input).Sizes()
			if !slices.Equal(next[:dim], first[:dim]) || !slices.Equal(next[dim+1:], first[dim+1:]) {
				return nil, fmt.Errorf("joins tensors of sizes %s and %s", english.List(first), english.List(next))
			}
			sizes[dim] += next[dim]
			if sizes[dim] < 0 {
				return nil, errTooLong
			}
		}
		joined, whole, offsets := f.NewShaped(sizes), strided.Whole(sizes), make([]int64, len(sizes))
		for _, input := range inputs {
			part := f.Shaped(input)
			strided.Write(whole.Part(offsets, part.Sizes()), joined.Elements(), part.Elements())
			offsets[dim] += part.Sizes()[dim]
		}
		return joined, nil
	})
}
