package interp

import (
	"slices"

	"github.com/odsgen/odsgen/dialects/memref"
	"github.com/odsgen/odsgen/ir"
)

// fits reports whether all that t states statically is true of v. A stride that is never stepped along may be anything.
func (v *View) fits(t ir.Type) bool {
	ranked, ok := t.(*ir.MemRefType)
	if !ok {
		return true
	}
	states := func(stated, actual int64) bool { return stated == ir.Dynamic || stated == actual }
	strides, offset, _ := ranked.Strides()
	if hasNegative(v.Sizes) || !slices.EqualFunc(ranked.Shape(), v.Sizes, states) || !states(offset, v.Offset) {
		return false
	}
	if ranked.Layout() == nil {
		strides = ir.RowMajorStrides(v.Sizes)
	}
	for d, stride := range strides {
		if v.Sizes[d] > 1 && !states(stride, v.Strides[d]) {
			return false
		}
	}
	return true
}

func (m *machine) newView() *View {
	switch op := m.op.View().(type) {
	case memref.AllocOp:
		return m.allocate(op.DynamicSizes())
	case memref.AllocaOp:
		v := m.allocate(op.DynamicSizes())
		v.allocation.onStack = true
		m.stack = append(m.stack, v.allocation)
		return v
	case memref.ReallocOp:
		v := m.allocate(ir.Maybe(op.DynamicResultSize()))
		copy(v.Cells, m.view(op.Source()).Cells)
		m.free(m.view(op.Source()))
		return v
	case memref.CastOp, memref.MemorySpaceCastOp, memref.AssumeAlignmentOp:
		return m.view(m.op.Operand(0))
	case memref.ReinterpretCastOp:
		offsets, sizes, strides := m.window(op)
		v := m.view(op.Source()).at(offsets[0])
		v.Sizes, v.Strides = sizes, strides
		return v
	case memref.SubViewOp:
		return m.subview(op)
	case memref.TransposeOp:
		return m.transpose(op)
	case memref.ExpandShapeOp:
		return m.expand(op)
	case memref.CollapseShapeOp:
		return m.collapse(op)
	case memref.ReshapeOp:
		return m.reshape(op)
	case memref.ViewOp:
		return m.bytes(op)
	}
	m.unsupported()
	return nil
}

// at returns a view of rank 0 into the same allocation.
func (v *View) at(offset int64) *View {
	return &View{Cells: v.Cells, Offset: offset, allocation: v.allocation}
}

func (v *View) add(size, stride int64) {
	v.Sizes = append(v.Sizes, size)
	v.Strides = append(v.Strides, stride)
}

func (m *machine) window(op ir.Sliced) (offsets, sizes, strides []int64) {
	offsets = m.numbers(op.StaticOffsets(), op.Offsets())
	sizes = m.numbers(op.StaticSizes(), op.Sizes())
	strides = m.numbers(op.StaticStrides(), op.Strides())
	return offsets, sizes, strides
}

func (m *machine) transpose(op memref.TransposeOp) *View {
	source := m.view(op.In())
	v := source.at(source.Offset)
	for _, d := range op.Permutation().Results() {
		v.add(source.Sizes[d.Value()], source.Strides[d.Value()])
	}
	return v
}

func (m *machine) reshape(op memref.ReshapeOp) *View {
	source, shape := m.view(op.Source()), m.view(op.Shape())
	v := source.at(source.Offset)
	for d := range shape.Sizes[0] {
		size := m.cell(shape, []int64{d})
		m.undefinedIf(size.Poison, "depends on poison")
		v.Sizes = append(v.Sizes, int64(size.Bits))
	}
	m.undefinedIf(product(v.Sizes) != product(source.Sizes), "changes the number of elements")
	v.Strides = ir.RowMajorStrides(v.Sizes)
	return v
}

// bytes runs a memref.view whose elements are bytes, like those of its source.
func (m *machine) bytes(op memref.ViewOp) *View {
	if op.ResultType().Elem() != ir.I8 {
		m.unsupported()
	}
	source, shift := m.view(op.Source()), m.known(op.ByteShift())
	v := source.at(0)
	v.Sizes = m.numbers(op.ResultType().Shape(), op.Sizes())
	v.Strides = ir.RowMajorStrides(v.Sizes)
	m.undefinedIf(shift < 0 || shift+product(v.Sizes) > source.Sizes[0], "reaches outside its source")
	v.Cells = v.Cells[shift:]
	return v
}

func (m *machine) subview(op memref.SubViewOp) *View {
	source, shape := m.view(op.Source()), op.Result().Type().(ir.ShapedType).Shape()
	offsets, sizes, strides := m.window(op)
	v := source.at(source.Offset)
	for d, size := range sizes {
		first, last := offsets[d], offsets[d]+(size-1)*strides[d]
		outside := min(first, last) < 0 || max(first, last) >= source.Sizes[d]
		m.undefinedIf(size > 0 && outside, "reaches outside its source")
		v.Offset += offsets[d] * source.Strides[d]
		// Which of several dimensions of size 1 is dropped changes no address.
		if kept := len(v.Sizes); op.StaticSizes()[d] != 1 || kept < len(shape) && shape[kept] == 1 {
			v.add(size, strides[d]*source.Strides[d])
		}
	}
	return v
}

// groupSizes returns how many dimensions each group of a reassociation holds.
func groupSizes(op *ir.Op) (sizes []int) {
	for _, group := range op.Attr("reassociation").(*ir.ArrayAttr).Items() {
		sizes = append(sizes, len(group.(*ir.ArrayAttr).Items()))
	}
	return sizes
}

func (m *machine) expand(op memref.ExpandShapeOp) *View {
	source, sizes := m.view(op.Src()), m.numbers(op.StaticOutputShape(), op.OutputShape())
	v := source.at(source.Offset)
	for d, n := range groupSizes(op.Op) {
		m.undefinedIf(product(sizes[:n]) != source.Sizes[d], "changes the number of elements")
		for i := range n {
			v.add(sizes[i], source.Strides[d]*product(sizes[i+1:n]))
		}
		sizes = sizes[n:]
	}
	for _, size := range sizes { // The source has rank 0.
		v.add(size, 1)
	}
	return v
}

func (m *machine) collapse(op memref.CollapseShapeOp) *View {
	source, first := m.view(op.Src()), 0
	v := source.at(source.Offset)
	for _, n := range groupSizes(op.Op) {
		size, stride := int64(1), source.Strides[first+n-1]
		for d := first + n - 1; d >= first; d-- {
			if size == 1 && source.Sizes[d] > 1 {
				stride = source.Strides[d]
			}
			hasGap := source.Sizes[d] > 1 && source.Strides[d] != size*stride
			m.undefinedIf(hasGap, "joins dimensions that are not contiguous")
			size *= source.Sizes[d]
		}
		v.add(size, stride)
		first += n
	}
	return v
}
