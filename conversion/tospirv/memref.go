package tospirv

import (
	"errors"
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/dialects/memref"
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/ir"
)

func memrefRules() []rule {
	return []rule{
		global(on((*lowering).alloc)),
		global(on((*lowering).global)),
		global(on((*lowering).getGlobal)),
		on((*lowering).alloca),
		on((*lowering).dealloc),
		on((*lowering).allocaScope),
		on((*lowering).load),
		on((*lowering).store),
		on((*lowering).copy),
		on((*lowering).atomic),
		on((*lowering).genericAtomic),
		onView(func(l *lowering, op memref.CastOp, v view) error { return l.define(op, v) }),
		onView(func(l *lowering, op memref.AssumeAlignmentOp, v view) error { return l.define(op, v) }),
		onView((*lowering).reinterpret),
		onView((*lowering).subview),
		onView((*lowering).transpose),
		onView((*lowering).expand),
		onView((*lowering).collapse),
		onView((*lowering).changeSpace),
		onView((*lowering).metadata),
		onView((*lowering).dim),
		onView((*lowering).address),
		onView((*lowering).reshape),
		onView((*lowering).viewBytes),
		on((*lowering).rank),
		onlyFinishing(named(memref.PrefetchOp{}, func(l *lowering, op *ir.Op) error { return l.Replace(op) })),
		onlyFinishing(on((*lowering).transfer)),
		onlyFinishing(named(memref.DmaWaitOp{}, func(l *lowering, op *ir.Op) error { return l.Replace(op) })),
		named(memref.DistinctObjectsOp{}, func(l *lowering, op *ir.Op) error { return l.Replace(op, op.Operands()...) }),
		refuse(memref.ReallocOp{}, errHeap.Error()),
	}
}

// onView is the rule for an op whose first operand is a memref.
func onView[T ir.View](lower func(l *lowering, op T, source view) error) rule {
	return on(func(l *lowering, op T) error {
		source, err := l.viewOf(op.Operation().Operand(0))
		if err != nil {
			return err
		}
		if isImage(source) {
			return errImage
		}
		return lower(l, op, source)
	})
}

// reinterpret_cast x to offset o -> the start of x's allocation, moved by o
func (l *lowering) reinterpret(op memref.ReinterpretCastOp, v view) error {
	at := l.minus(l.mixedList(op.StaticOffsets(), op.Offsets())[0], v.skew)
	if at.IsNone() {
		return fmt.Errorf("the start of the allocation is unknown: %w", errLostOffset)
	}
	if v.first != nil && !at.Is(0) && !l.types.target.hasScalar(l.types.index, spirv.StorageClassFunction) {
		return fmt.Errorf("its offset is an index, which cannot be converted: the target lacks %s", l.types.index)
	}
	v.sizes = l.mixedList(op.StaticSizes(), op.Sizes())
	v.strides = l.mixedList(op.StaticStrides(), op.Strides())
	return l.define(op, l.move(v, at))
}

// subview x[o][n][s] -> x moved to its element o, with its strides times s
func (l *lowering) subview(op memref.SubViewOp, v view) error {
	shift, err := l.position(v, l.mixedList(op.StaticOffsets(), op.Offsets()))
	if err != nil {
		return err
	}
	sizes := l.mixedList(op.StaticSizes(), op.Sizes())
	steps := l.mixedList(op.StaticStrides(), op.Strides())
	dropped := op.DroppedDims()
	result := l.move(v, l.plus(v.at, shift)).withoutDimensions()
	for d, size := range sizes {
		if !dropped[d] {
			result.addDimension(size, l.times(steps[d], v.strides[d]))
		}
	}
	return l.define(op, result)
}

// transpose x -> x with its sizes and strides permuted
func (l *lowering) transpose(op memref.TransposeOp, v view) error {
	result := v.withoutDimensions()
	for _, d := range op.Order() {
		result.addDimension(v.sizes[d], v.strides[d])
	}
	return l.define(op, result)
}

// expand_shape x -> x with each stride split, row-major, over its group
func (l *lowering) expand(op memref.ExpandShapeOp, v view) error {
	result := v
	result.sizes = l.mixedList(op.StaticOutputShape(), op.OutputShape())
	result.strides = make([]ir.Mixed, len(result.sizes))
	for from, group := range op.Groups() {
		stride := v.strides[from]
		for _, d := range slices.Backward(group) {
			result.strides[d] = stride
			stride = l.times(stride, result.sizes[d])
		}
	}
	return l.define(op, result)
}

// collapse_shape x -> x with, for each group, the stride of its last dimension that is longer than 1
func (l *lowering) collapse(op memref.CollapseShapeOp, v view) error {
	result := v.withoutDimensions()
	for _, group := range op.Groups() {
		size, stride := v.sizes[group[0]], v.strides[group[0]]
		for _, d := range group[1:] {
			switch n, inner := v.sizes[d], v.strides[d]; {
			case n.Is(1):
			case n.Value == nil || size.Is(1) || stride.IsNone() || inner.IsNone():
				stride = inner
			default:
				unit := l.tentative(l.test(spirv.IEqualOp{}, n.Value, l.indexValue(ir.Static(1))))
				stride = ir.Mixed{Value: l.tentative(l.choose(unit, l.indexValue(stride), l.indexValue(inner)))}
			}
			size = l.times(size, v.sizes[d])
		}
		result.addDimension(size, stride)
	}
	return l.define(op, result)
}

// reshape x(shape) -> x with the sizes that shape holds, row-major
func (l *lowering) reshape(op memref.ReshapeOp, v view) error {
	t, ok := op.Result().Type().(*ir.MemRefType)
	if !ok {
		return errors.New("its result has no static rank")
	}
	v.sizes = stated(nil, t.Shape())
	for d, size := range v.sizes {
		if !size.IsNone() {
			continue
		}
		p, err := l.locate(op.Shape(), []ir.Mixed{ir.Static(int64(d))})
		if err != nil {
			return err
		}
		v.sizes[d].Value = l.resize(l.unpack(p, l.readCell(p, hints{})), l.types.index, signBits)
	}
	v.strides = l.rowMajor(v.sizes)
	return l.define(op, v)
}

func (l *lowering) rowMajor(sizes []ir.Mixed) []ir.Mixed {
	strides := make([]ir.Mixed, len(sizes))
	stride := ir.Static(1)
	for d, size := range slices.Backward(sizes) {
		strides[d] = stride
		stride = l.times(stride, size)
	}
	return strides
}

// view bytes[shift][sizes] -> the pointer to bytes, moved and cast, as a new allocation
func (l *lowering) viewBytes(op memref.ViewOp, v view) error {
	if v.first == nil || l.packing(v, op.Source()) > 1 {
		return errors.New("only a Kernel target with 8-bit integers can take bytes as another type")
	}
	t, class := op.Result().Type().(*ir.MemRefType), pointerOf(v.first).StorageClass()
	cell, err := l.types.cell(t.Elem(), class)
	if err != nil {
		return err
	}
	shifted := l.move(v, l.plus(v.at, l.mixed(ir.Mixed{Value: op.ByteShift()})))
	start := l.bitcast(shifted.first, spirv.PointerTo(cell, class))
	sizes := l.mixedList(t.Shape(), op.Sizes())
	return l.define(op, view{origin: start, first: start, at: ir.Static(0), sizes: sizes, strides: l.rowMajor(sizes)})
}

// rank x -> the number of sizes tracked
func (l *lowering) rank(op memref.RankOp) error {
	if t, ok := op.Memref().Type().(*ir.MemRefType); ok {
		return l.Replace(op, l.integer(l.types.index, int64(t.Rank())))
	}
	v, err := l.viewOf(op.Memref())
	if err != nil {
		return err
	}
	return l.Replace(op, l.integer(l.types.index, int64(len(v.sizes))))
}

// memory_space_cast x -> x cast to a generic pointer, and from there to the new storage class
func (l *lowering) changeSpace(op memref.MemorySpaceCastOp, v view) error {
	to, ok := op.Operation().Result(0).Type().(ir.BaseMemRefType).Space().(*spirv.StorageClassAttr)
	switch {
	case !ok:
		return errors.New("its result has no SPIR-V storage class")
	case to.Value() == pointerOf(v.origin).StorageClass():
		return l.define(op, v)
	case !l.types.target.isKernel():
		return errors.New("only a Kernel target can change a pointer's storage class")
	}
	for _, class := range []spirv.StorageClass{pointerOf(v.origin).StorageClass(), to.Value()} {
		switch class {
		case spirv.StorageClassGeneric, spirv.StorageClassCrossWorkgroup,
			spirv.StorageClassWorkgroup, spirv.StorageClassFunction:
		default:
			return fmt.Errorf("a generic pointer cannot point into %s storage", class)
		}
	}
	pointee := pointerOf(v.origin).Pointee()
	if pointerOf(v.origin).StorageClass() != spirv.StorageClassGeneric {
		v.origin = l.emit(spirv.PtrCastToGenericOp{}, spirv.PointerTo(pointee, spirv.StorageClassGeneric), v.origin)
	}
	if to.Value() != spirv.StorageClassGeneric {
		v.origin = l.emit(spirv.GenericCastToPtrOp{}, spirv.PointerTo(pointee, to.Value()), v.origin)
	}
	return l.define(op, l.move(v, v.at))
}

// allocation returns the view of no dimensions at the start of v's allocation.
func (l *lowering) allocation(v view) (view, error) {
	if v.skew.IsNone() {
		return view{}, errLostOffset
	}
	return l.move(v.withoutDimensions(), l.minus(ir.Static(0), v.skew)), nil
}

// extract_strided_metadata x -> what is tracked of x
func (l *lowering) metadata(op memref.ExtractStridedMetadataOp, v view) error {
	var numbers []*ir.Value
	for i, m := range slices.Concat([]ir.Mixed{l.plus(v.skew, v.at)}, v.sizes, v.strides) {
		switch {
		case !m.IsNone():
			numbers = append(numbers, l.indexValue(m))
		case !op.Operation().Result(i + 1).IsUsed():
			numbers = append(numbers, l.indexValue(ir.Static(0)))
		case i == 0:
			return errLostOffset
		case i <= len(v.sizes):
			return errLostSize
		default:
			return errLostStride
		}
	}
	if !op.BaseBuffer().IsUsed() {
		return l.define(op, v, numbers...)
	}
	base, err := l.allocation(v)
	if err != nil {
		return err
	}
	return l.define(op, base, numbers...)
}

// dim x, d -> the size tracked
func (l *lowering) dim(op memref.DimOp, v view) error {
	d := l.mixed(ir.Mixed{Value: op.Index()})
	var size *ir.Value
	for i, m := range v.sizes {
		switch {
		case d.Value == nil && !d.Is(int64(i)):
		case m.IsNone():
			return errLostSize
		case size == nil:
			size = l.indexValue(m)
		default:
			isAsked := l.test(spirv.IEqualOp{}, d.Value, l.indexValue(ir.Static(int64(i))))
			size = l.choose(isAsked, l.indexValue(m), size)
		}
	}
	if size == nil {
		return errors.New("its memref has no such dimension")
	}
	return l.Replace(op, size)
}

// extract_aligned_pointer_as_index x -> ConvertPtrToU of the start of x's allocation
func (l *lowering) address(op memref.ExtractAlignedPointerAsIndexOp, v view) error {
	v, err := l.allocation(v)
	if err != nil {
		return err
	}
	start := v.first
	if start == nil || l.packing(v, op.Source()) > 1 {
		if !v.at.Is(0) {
			return errInsideCell
		}
		start = v.origin
	}
	return l.Replace(op, l.emit(spirv.ConvertPtrToUOp{}, l.types.index, start))
}
