package tospirv

import (
	"fmt"
	"math"
	"math/bits"
	"slices"

	"github.com/odsgen/odsgen/dialects/memref"
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/ir"
)

// place is where one element of a memref lies.
type place struct {
	// pointer is the address of the cell that holds the element.
	pointer *ir.Value
	// shift is the position of the element's lowest bit in the cell, or nil if it fills the cell.
	shift *ir.Value
	// elem is the memref's element type, and width its bits in memory.
	elem  ir.Type
	width int
}

func (p place) class() spirv.StorageClass { return pointerOf(p.pointer).StorageClass() }
func (p place) cell() ir.Type             { return pointerOf(p.pointer).Pointee() }

// isShared reports whether other invocations can reach the place.
func (p place) isShared() bool {
	return p.class() != spirv.StorageClassFunction && p.class() != spirv.StorageClassPrivate
}

// locate finds an element. This is the one place where a view's offset reaches an access: through
// the moved pointer on a Kernel target, and through the index on any other.
func (l *lowering) locate(memref *ir.Value, indices []ir.Mixed) (place, error) {
	return l.locateAfter(memref, indices, ir.Static(0))
}

// locateAfter finds the element that lies at some distance in memory from the one at the indices.
func (l *lowering) locateAfter(memref *ir.Value, indices []ir.Mixed, distance ir.Mixed) (place, error) {
	v, err := l.viewOf(memref)
	if err != nil {
		return place{}, err
	}
	if isImage(v) {
		return place{}, errImage
	}
	at, err := l.position(v, indices)
	if err != nil {
		return place{}, err
	}
	at = l.plus(at, distance)
	pointer := v.first
	if pointer == nil {
		pointer = v.origin
		at = l.plus(v.at, at)
		if at.IsNone() {
			return place{}, errLostOffset
		}
	}
	elem := memref.Type().(ir.BaseMemRefType).Elem()
	p := place{elem: elem, width: int(bitsOf(l.types.inMemory(elem)))}
	if count := l.packing(v, memref); count > 1 {
		if _, ok := cellOf(pointer).(*ir.IntegerType); !ok {
			return place{}, fmt.Errorf("the target cannot keep %s in %s storage, and only integers are packed",
				elem, pointerOf(pointer).StorageClass())
		}
		lane := l.compute(spirv.BitwiseAndOp{}, at, ir.Static(count-1), func(x, y int64) int64 { return x & y })
		p.shift = l.resize(l.indexValue(l.times(lane, ir.Static(int64(p.width)))), ir.I32, zeroBits)
		at = l.cellIndex(at, count)
	}
	p.pointer = l.cellPointer(pointer, at)
	return p, nil
}

// cellIndex divides the position of an element by count, a power of two, rounding down.
// Only in a kernel can an element lie before the pointer, as one of a view with a negative stride does.
func (l *lowering) cellIndex(at ir.Mixed, count int64) ir.Mixed {
	laneBits := ir.Static(int64(bits.TrailingZeros64(uint64(count))))
	if l.types.target.isKernel() {
		return l.compute(spirv.ShiftRightArithmeticOp{}, at, laneBits, func(x, y int64) int64 { return x >> y })
	}
	return l.compute(spirv.ShiftRightLogicalOp{}, at, laneBits, func(x, y int64) int64 {
		return int64(ir.NewInt(l.types.index, x).Uint() >> y)
	})
}

// unpack returns the element that lies in a cell's value, in its converted type.
func (l *lowering) unpack(p place, cell *ir.Value) *ir.Value {
	t := l.ConvertedType(p.elem)
	if p.shift != nil {
		how := signBits
		if integer, ok := p.elem.(*ir.IntegerType); ok && integer.Signedness() == ir.Unsigned {
			how = zeroBits
		}
		cell = l.extend(l.apply(spirv.ShiftRightLogicalOp{}, l.bitcast(cell, ir.I32), p.shift), p.width, how)
	}
	switch {
	case isArray(t) || isBool(cell.Type()):
		return l.recompose(cell, t)
	case isBool(t):
		cell = l.resize(cell, l.ConvertedType(cell.Type()), zeroBits) // The target may store bytes, and not compare them.
		return l.test(spirv.INotEqualOp{}, cell, l.integer(cell.Type(), 0))
	case isFloat(t) && isFloat(cell.Type()) && cell.Type() != t:
		return l.emit(spirv.FConvertOp{}, t, cell)
	}
	return l.resize(cell, t, signBits)
}

// pack returns a cell's value with the element x in its place, and zeros around it.
func (l *lowering) pack(p place, x *ir.Value) *ir.Value {
	switch {
	case p.shift != nil:
		x = l.extend(l.resize(x, ir.I32, anyBits), p.width, zeroBits)
		return l.bitcast(l.apply(spirv.ShiftLeftLogicalOp{}, x, p.shift), p.cell())
	case isArray(x.Type()):
		return l.recompose(x, p.cell())
	case isBool(x.Type()):
		x = l.resize(x, l.ConvertedType(p.cell()), anyBits)
	case isFloat(x.Type()) && isFloat(p.cell()) && x.Type() != p.cell():
		return l.emit(spirv.FConvertOp{}, p.cell(), x)
	}
	return l.resize(x, p.cell(), anyBits)
}

// neighbours returns the mask of the bits of a packed cell that belong to other elements.
func (l *lowering) neighbours(p place) *ir.Value {
	own := l.apply(spirv.ShiftLeftLogicalOp{}, l.integer(ir.I32, 1<<p.width-1), p.shift)
	return l.bitcast(l.apply(spirv.NotOp{}, own), p.cell())
}

// merge returns a cell's value with its element replaced by x.
func (l *lowering) merge(p place, cell, x *ir.Value) *ir.Value {
	if p.shift == nil {
		return l.pack(p, x)
	}
	return l.apply(spirv.BitwiseOrOp{}, l.apply(spirv.BitwiseAndOp{}, cell, l.neighbours(p)), l.pack(p, x))
}

// hints is what a load or store says of its access.
type hints struct {
	nontemporal bool
	alignment   int64
}

// annotate gives a spirv.Load or spirv.Store its memory operands.
// A device address always needs an alignment, of at least the size of a scalar.
func (h hints) annotate(access *ir.Op, p place) {
	if p.shift != nil || h.alignment > math.MaxInt32 {
		h.alignment = 0
	}
	if p.class() == spirv.StorageClassPhysicalStorageBuffer {
		scalar, _ := membersOf(p.cell())
		h.alignment = max(h.alignment, int64(elemWidth(scalar)/8))
	}
	var mask spirv.MemoryAccess
	if h.nontemporal {
		mask |= spirv.MemoryAccessNontemporal
	}
	if h.alignment != 0 {
		mask |= spirv.MemoryAccessAligned
		access.SetAttr("alignment", ir.NewInt(ir.I32, h.alignment))
	}
	if mask != 0 {
		access.SetAttr("memory_access", spirv.NewMemoryAccessAttr(mask))
	}
}

func (l *lowering) readCell(p place, h hints) *ir.Value {
	cell := l.read(p.pointer)
	h.annotate(cell.Def(), p)
	return cell
}

// put stores the element x. A packed cell that others can reach is changed by two atomics, which
// leave the neighbours whatever happens to them meanwhile.
func (l *lowering) put(p place, x *ir.Value, h hints) {
	switch {
	case p.shift == nil:
		h.annotate(l.write(p.pointer, l.pack(p, x)), p)
	case p.isShared():
		l.atomically(spirv.AtomicAndOp{}, p, spirv.MemorySemanticsNone, l.neighbours(p))
		l.atomically(spirv.AtomicOrOp{}, p, spirv.MemorySemanticsNone, l.pack(p, x))
	default:
		l.write(p.pointer, l.merge(p, l.read(p.pointer), x))
	}
}

// load x[i] -> Load of an access chain
func (l *lowering) load(op memref.LoadOp) error {
	if isIn(op.Memref().Type(), spirv.StorageClassImage) {
		return l.fetch(op)
	}
	p, err := l.locate(op.Memref(), l.indices(op.Indices()))
	if err != nil {
		return err
	}
	alignment, _ := op.Alignment()
	return l.Replace(op, l.unpack(p, l.readCell(p, hints{op.Nontemporal(), alignment})))
}

// store v, x[i] -> Store to an access chain
func (l *lowering) store(op memref.StoreOp) error {
	p, err := l.locate(op.Memref(), l.indices(op.Indices()))
	if err != nil {
		return err
	}
	alignment, _ := op.Alignment()
	l.put(p, l.Converted(op.Value()), hints{op.Nontemporal(), alignment})
	return l.Replace(op)
}

// copy x, y -> a loop for each dimension, around a load and a store
func (l *lowering) copy(op memref.CopyOp) error {
	from, err := l.viewOf(op.Source())
	if err != nil {
		return err
	}
	to, err := l.viewOf(op.Target())
	if err != nil {
		return err
	}
	if _, err := l.types.ConvertType(op.SourceType().Elem()); err != nil {
		return err
	}
	if len(from.sizes) != len(to.sizes) {
		return fmt.Errorf("it copies between the ranks %d and %d", len(from.sizes), len(to.sizes))
	}
	sizes := make([]ir.Mixed, len(from.sizes))
	for d := range sizes {
		sizes[d] = from.sizes[d]
		if sizes[d].IsNone() {
			sizes[d] = to.sizes[d]
		}
		if sizes[d].IsNone() {
			return errLostSize
		}
	}
	all := func(n int64) []ir.Mixed { return slices.Repeat([]ir.Mixed{ir.Static(n)}, len(sizes)) }
	l.nest(all(0), sizes, all(1), func(indices []ir.Mixed) { err = l.copyElement(op, indices) })
	if err != nil {
		return err
	}
	return l.Replace(op)
}

func (l *lowering) copyElement(op memref.CopyOp, indices []ir.Mixed) error {
	source, err := l.locate(op.Source(), indices)
	if err != nil {
		return err
	}
	target, err := l.locate(op.Target(), indices)
	if err != nil {
		return err
	}
	l.put(target, l.unpack(source, l.readCell(source, hints{})), hints{})
	return nil
}
