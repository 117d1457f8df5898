package semantics

import (
	"errors"
	"fmt"
	"math/big"
	"slices"

	"github.com/odsgen/odsgen/dialects/memref"
	"github.com/odsgen/odsgen/internal/meaning"
	"github.com/odsgen/odsgen/internal/strided"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

// derivation makes one view of another, or says why it may not.
type derivation func(f *interp.Frame, m *interp.MemRef) (*interp.MemRef, error)

// view compiles an op that makes another view of its first operand. Such an op may be run where its result is not
// used, so a view that it may not make is poison, and only a use of that is undefined.
func view(c *interp.Compiler, op *ir.Op, derive derivation) interp.Step {
	operands, result := c.Slots(op.Operands()), c.Slot(op.Result(0))
	described := describedBy(op.Result(0).Type())
	return func(f *interp.Frame) {
		if poison, ok := meaning.FirstPoison(f, operands); ok {
			f.Set(result, poison)
			return
		}
		m, err := derive(f, f.MemRef(operands[0]))
		if err == nil {
			m, err = described(m)
		}
		if err != nil {
			f.Set(result, interp.Poison(op, err.Error()))
			return
		}
		f.Set(result, interp.Object(m))
	}
}

// describedBy returns a function that checks all that t states about a view. A stride that is never stepped along, or
// the offset of an empty view, may be anything, and becomes what t states.
func describedBy(t ir.Type) func(*interp.MemRef) (*interp.MemRef, error) {
	ranked, ok := t.(*ir.MemRefType)
	if !ok {
		return func(m *interp.MemRef) (*interp.MemRef, error) { return m, nil }
	}
	strides, offset, isStrided := ranked.Strides()
	return func(m *interp.MemRef) (*interp.MemRef, error) {
		mismatch := func() error { return fmt.Errorf("gives %s, which is not a '%s'", m, t) }
		if strided.HasNegative(m.Sizes) || !strided.AllowsAll(ranked.Shape(), m.Sizes) {
			return nil, mismatch()
		}
		if !isStrided {
			return m, nil
		}
		strides := strides
		if ranked.Layout() == nil {
			strides = ir.RowMajorStrides(m.Sizes)
		}
		if strided.Allows(offset, m.Offset) && strided.AllowsAll(strides, m.Strides) {
			return m, nil
		}
		isEmpty := slices.Contains(m.Sizes, 0)
		adjusted := m.View(m.Offset, m.Sizes, slices.Clone(m.Strides))
		if !strided.Allows(offset, m.Offset) {
			if !isEmpty {
				return nil, mismatch()
			}
			adjusted.Offset = offset
		}
		for d, stride := range strides {
			if !strided.Allows(stride, m.Strides[d]) {
				if !isEmpty && m.Sizes[d] > 1 {
					return nil, mismatch()
				}
				adjusted.Strides[d] = stride
			}
		}
		return adjusted, nil
	}
}

func sameView[T ir.View](c *interp.Compiler, op T) interp.Step {
	return view(c, op.Operation(), func(_ *interp.Frame, m *interp.MemRef) (*interp.MemRef, error) { return m, nil })
}

func distinctObjects(c *interp.Compiler, op memref.DistinctObjectsOp) interp.Step {
	operands, results := c.Slots(op.Operands()), c.Slots(op.Results())
	return func(f *interp.Frame) { f.Move(results, operands) }
}

func reinterpretCast(c *interp.Compiler, op memref.ReinterpretCastOp) interp.Step {
	numbers := meaning.Window(c, op)
	return view(c, op.Op, func(f *interp.Frame, m *interp.MemRef) (*interp.MemRef, error) {
		offsets, sizes, strides := numbers(f)
		return m.View(offsets[0], sizes, strides), nil
	})
}

func subview(c *interp.Compiler, op memref.SubViewOp) interp.Step {
	numbers, kept := meaning.Window(c, op), op.KeptDims()
	return view(c, op.Op, func(f *interp.Frame, m *interp.MemRef) (*interp.MemRef, error) {
		offsets, sizes, strides := numbers(f)
		sub := m.View(m.Offset, nil, nil)
		for d := range sizes {
			first, end := (&interp.MemRef{Offset: offsets[d], Sizes: sizes[d : d+1], Strides: strides[d : d+1]}).Span()
			if !slices.Contains(sizes, 0) && sizes[d] > 0 && (first < 0 || end > m.Sizes[d]) {
				return nil, fmt.Errorf("takes the indices %d to %d of a dimension of size %d", first, end-1, m.Sizes[d])
			}
			sub.Offset += offsets[d] * m.Strides[d]
		}
		for _, d := range kept {
			addDim(sub, sizes[d], strides[d]*m.Strides[d])
		}
		return sub, nil
	})
}

func addDim(m *interp.MemRef, size, stride int64) {
	m.Sizes = append(m.Sizes, size)
	m.Strides = append(m.Strides, stride)
}

func transpose(c *interp.Compiler, op memref.TransposeOp) interp.Step {
	return view(c, op.Op, func(_ *interp.Frame, m *interp.MemRef) (*interp.MemRef, error) {
		transposed := m.View(m.Offset, nil, nil)
		for _, d := range op.Permutation().Results() {
			addDim(transposed, m.Sizes[d.Value()], m.Strides[d.Value()])
		}
		return transposed, nil
	})
}

// count returns the exact product of sizes.
func count(sizes ...int64) *big.Int {
	n := big.NewInt(1)
	for _, size := range sizes {
		n.Mul(n, big.NewInt(size))
	}
	return n
}

func expandShape(c *interp.Compiler, op memref.ExpandShapeOp) interp.Step {
	static, dynamic, groups := op.StaticOutputShape(), c.Slots(op.OutputShape()), op.Groups()
	return view(c, op.Op, func(f *interp.Frame, m *interp.MemRef) (*interp.MemRef, error) {
		sizes := f.Mixed(static, dynamic)
		strides := strided.RowMajor(sizes)
		for d, group := range groups {
			parts := sizes[group[0]:][:len(group)]
			if count(parts...).Cmp(count(m.Sizes[d])) != 0 {
				return nil, fmt.Errorf("splits a dimension of size %d into %v", m.Sizes[d], parts)
			}
			for i, stride := range strided.RowMajor(parts) {
				strides[group[i]] = stride * m.Strides[d]
			}
		}
		return m.View(m.Offset, sizes, strides), nil
	})
}

func collapseShape(c *interp.Compiler, op memref.CollapseShapeOp) interp.Step {
	groups := op.Groups()
	return view(c, op.Op, func(_ *interp.Frame, m *interp.MemRef) (*interp.MemRef, error) {
		collapsed := m.View(m.Offset, nil, nil)
		for _, group := range groups {
			size, stride := int64(1), m.Strides[group[len(group)-1]]
			for _, d := range slices.Backward(group) {
				if size == 1 && m.Sizes[d] > 1 {
					stride = m.Strides[d]
				}
				if m.Sizes[d] > 1 && m.Strides[d] != size*stride && !slices.Contains(m.Sizes, 0) {
					return nil, errors.New("joins dimensions that are not contiguous")
				}
				size *= m.Sizes[d]
			}
			addDim(collapsed, size, stride)
		}
		return collapsed, nil
	})
}

func reshape(c *interp.Compiler, op memref.ReshapeOp) interp.Step {
	shapeSlot := c.Slot(op.Shape())
	return view(c, op.Op, func(f *interp.Frame, m *interp.MemRef) (*interp.MemRef, error) {
		shape := f.MemRef(shapeSlot)
		meaning.LimitRank(f, shape.Sizes[0])
		var sizes []int64
		for position := range f.Positions(shape) {
			size := f.Load(shape, position)
			if size.IsPoison() {
				return nil, errors.New("reads a size that is poison")
			}
			sizes = append(sizes, size.Int(shape.Elem()))
		}
		if count(sizes...).Cmp(count(m.Sizes...)) != 0 {
			return nil, fmt.Errorf("makes the sizes %v of %v", sizes, m.Sizes)
		}
		return m.View(m.Offset, sizes, strided.RowMajor(sizes)), nil
	})
}

func viewBytes(c *interp.Compiler, op memref.ViewOp) interp.Step {
	shiftSlot, sizes, t := c.Slot(op.ByteShift()), c.Slots(op.Sizes()), op.ResultType()
	return view(c, op.Op, func(f *interp.Frame, m *interp.MemRef) (*interp.MemRef, error) {
		shift := f.Index(shiftSlot)
		typed := f.Reinterpret(m, shift, t.Elem(), f.Mixed(t.Shape(), sizes))
		bytes := count(append([]int64{typed.ElemSize()}, typed.Sizes...)...)
		if shift < 0 || bytes.Cmp(big.NewInt(m.Sizes[0]-shift)) > 0 {
			return nil, fmt.Errorf("takes %s bytes after the first %d of %d", bytes, shift, m.Sizes[0])
		}
		return typed, nil
	})
}
