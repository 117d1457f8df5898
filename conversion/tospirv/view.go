package tospirv

import (
	"errors"
	"fmt"

	"github.com/odsgen/odsgen/dialects/builtin"
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/ir"
)

// view is all that is known of a memref. Its numbers count elements. Each is static, a converted
// index, or the zero Mixed if it was lost when the memref was passed as a pointer.
//
// The memref's offset is skew + at. Element i lies at origin + at + i·strides.
type view struct {
	// origin is the pointer as which the memory was allocated or passed in.
	origin *ir.Value
	// skew is how far origin lies from the start of the allocation. Only a bare pointer can have any.
	skew ir.Mixed
	// at is how far the first element lies from origin.
	at ir.Mixed
	// first, on a Kernel target, is origin moved by at, unless elements are packed.
	first          *ir.Value
	sizes, strides []ir.Mixed
}

func (v view) withoutDimensions() view {
	v.sizes, v.strides = nil, nil
	return v
}

func (v *view) addDimension(size, stride ir.Mixed) {
	v.sizes = append(v.sizes, size)
	v.strides = append(v.strides, stride)
}

var (
	errLostOffset = errors.New("its memref was passed as a pointer, which does not carry a dynamic offset")
	errLostStride = errors.New("its memref was passed as a pointer, which does not carry a dynamic stride")
	errInsideCell = errors.New("a bare pointer cannot point at an element of which the target packs several into a word")
	errLostSize   = errors.New("its memref was passed as a pointer, which does not carry a dynamic size")
)

// viewOf describes a memref operand. If no lowered op made it, only its type says anything about it.
func (l *lowering) viewOf(memref *ir.Value) (view, error) {
	if v, ok := l.views[memref]; ok && !isTakenBack(v.origin) && !isTakenBack(v.first) {
		return *v, nil
	}
	t, err := l.types.ConvertType(memref.Type())
	if err != nil {
		return view{}, fmt.Errorf("its source is not a pointer: %w", err)
	}
	pointer := l.Cast(memref, t)
	v := view{origin: pointer, skew: ir.Static(0)}
	if l.types.target.isKernel() {
		v = view{origin: pointer, at: ir.Static(0), first: pointer}
	}
	v = l.refine(v, memref.Type())
	l.measure(&v, memref)
	return v, nil
}

// isTakenBack reports whether v was built by a rule that the target then refused.
func isTakenBack(v *ir.Value) bool { return v.Def() != nil && v.Def().IsErased() }

// measure finds the first size of a shader's argument from the length of the bound buffer,
// if that is its only dynamic size.
func (l *lowering) measure(v *view, memref *ir.Value) {
	t := memref.Type().(*ir.MemRefType)
	isPlainBuffer := t.Layout() == nil && t.Rank() > 0 && isIn(t, spirv.StorageClassStorageBuffer)
	if !l.types.finishing || !isPlainBuffer || !v.sizes[0].IsNone() {
		return
	}
	isArgument := v.origin.Def() == nil && entryABI(v.origin.Block().Parent()) != nil
	row, known := v.strides[0].Int()
	if !isArgument || !known || row <= 0 || l.packing(*v, memref) != 1 {
		return
	}
	length := l.tentative(spirv.NewArrayLengthOp(l.Builder, ir.I32, v.origin, 0).Result())
	if l.types.index != ir.I32 {
		length = l.tentative(l.resize(length, l.types.index, zeroBits))
	}
	v.sizes[0] = ir.Mixed{Value: length}
	if row > 1 {
		v.sizes[0] = l.compute(spirv.UDivOp{}, v.sizes[0], v.strides[0], func(x, y int64) int64 { return x / y })
	}
}

// refine adds what a memref's type states.
func (l *lowering) refine(v view, t ir.Type) view {
	ranked, ok := t.(*ir.MemRefType)
	if !ok {
		return v
	}
	v.sizes = stated(v.sizes, ranked.Shape())
	strides, offset, ok := ranked.Strides()
	if !ok {
		v.strides = make([]ir.Mixed, ranked.Rank())
		return v
	}
	v.strides = stated(v.strides, strides)
	switch {
	case offset == ir.Dynamic:
	case v.skew.IsNone():
		v.skew = l.minus(ir.Static(offset), v.at)
	case v.at.IsNone():
		v.at = l.minus(ir.Static(offset), v.skew)
	}
	return v
}

func stated(known []ir.Mixed, static []int64) []ir.Mixed {
	merged := make([]ir.Mixed, len(static))
	if len(known) == len(static) {
		copy(merged, known)
	}
	for i, n := range static {
		if n != ir.Dynamic {
			merged[i] = ir.Static(n)
		}
	}
	return merged
}

// move returns the view whose first element lies at another distance from the origin.
func (l *lowering) move(v view, at ir.Mixed) view {
	v.at = at
	if v.first == nil {
		return v
	}
	if at.Is(0) {
		v.first = v.origin
		return v
	}
	start := v.origin
	if _, ok := pointerOf(start).Pointee().(*spirv.ArrayType); ok {
		start = l.tentative(l.cellPointer(start, ir.Static(0)))
	}
	step := spirv.InBoundsPtrAccessChainOpArgs{Result: start.Type(), BasePtr: start, Element: l.indexValue(at)}
	v.first = l.tentative(step.Build(l.Builder).Result())
	return v
}

// define makes v the memref that is op's first result, and others the rest of its results.
func (l *lowering) define(old ir.OpLike, v view, others ...*ir.Value) error {
	op := old.Operation()
	memref := op.Result(0)
	v = l.refine(v, memref.Type())
	if l.packing(v, memref) > 1 && !v.at.Is(0) {
		v.first = nil // It may lie inside a cell.
	}
	if l.views == nil {
		l.views = map[*ir.Value]*view{}
	}
	pointer, err := l.asPointer(v, memref.Type())
	if err == nil {
		// Two views may have one pointer, so each has a cast of its own.
		cast := builtin.NewUnrealizedConversionCastOp(l.Builder, []ir.Type{memref.Type()}, pointer)
		standIn := cast.Operation().Result(0)
		l.views[l.tentative(standIn)] = &v
		return l.Replace(op, append([]*ir.Value{standIn}, others...)...)
	}
	l.views[memref] = &v
	for i, other := range others {
		l.ReplaceUses(op.Result(i+1), l.Cast(other, op.Result(i+1).Type()))
	}
	l.Absorb(op, fmt.Errorf("its result is passed on as a pointer, but %w", err))
	return nil
}

// asPointer returns what stands for the view, as a memref of type t, where it is passed on.
func (l *lowering) asPointer(v view, t ir.Type) (*ir.Value, error) {
	wanted, err := l.types.ConvertType(t)
	switch {
	case err != nil:
		return nil, err
	case v.first != nil && pointerOf(v.first).StorageClass() == wanted.(*spirv.PointerType).StorageClass():
		if v.first.Type() == wanted {
			return v.first, nil
		}
		return l.tentative(l.bitcast(v.first, wanted)), nil
	case v.first == nil && l.types.target.isKernel() && !v.at.Is(0):
		return nil, errInsideCell
	case v.first == nil && v.origin.Type() == wanted:
		return v.origin, nil
	}
	return nil, fmt.Errorf("the pointer types differ: the memory is a %s, not a %s", v.origin.Type(), wanted)
}

// position returns how far the element at some indices lies from the view's first.
func (l *lowering) position(v view, indices []ir.Mixed) (ir.Mixed, error) {
	total := ir.Static(0)
	for d, index := range indices {
		if !v.sizes[d].Is(1) {
			total = l.plus(total, l.times(index, v.strides[d]))
		}
	}
	if total.IsNone() {
		return total, errLostStride
	}
	return total, nil
}

// cellOf returns the type of the array elements behind a memref's pointer.
func cellOf(pointer *ir.Value) ir.Type {
	t := pointerOf(pointer).Pointee()
	if wrapper, ok := t.(*spirv.StructType); ok && !isLanes(t) {
		t = wrapper.Members()[0].Declared()
	}
	switch array := t.(type) {
	case *spirv.ArrayType:
		return array.Elem()
	case *spirv.RuntimeArrayType:
		return array.Elem()
	}
	return t
}

// cellPointer returns the address of one cell behind a memref's pointer.
func (l *lowering) cellPointer(pointer *ir.Value, cell ir.Mixed) *ir.Value {
	t := spirv.PointerTo(cellOf(pointer), pointerOf(pointer).StorageClass())
	var indices []*ir.Value
	switch pointee := pointerOf(pointer).Pointee(); {
	case isStruct(pointee) && !isLanes(pointee):
		indices = []*ir.Value{l.integer(ir.I32, 0), l.indexValue(cell)}
	case isArray(pointee):
		indices = []*ir.Value{l.indexValue(cell)}
	default:
		if cell.Is(0) {
			return pointer
		}
		step := spirv.PtrAccessChainOpArgs{Result: t, BasePtr: pointer, Element: l.indexValue(cell)}
		return step.Build(l.Builder).Result()
	}
	return l.accessChain(t, pointer, indices...)
}

// packing returns how many of a memref's elements share a cell.
func (l *lowering) packing(v view, memref *ir.Value) int64 {
	return bitsOf(cellOf(v.origin)) / max(1, bitsOf(l.types.inMemory(memref.Type().(ir.BaseMemRefType).Elem())))
}
