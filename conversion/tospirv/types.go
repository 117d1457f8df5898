package tospirv

import (
	"fmt"
	"math"
	"math/bits"
	"slices"
	"strings"
	"sync"

	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/ir"
)

// Options are the choices that a target environment leaves open. The zero Options are MLIR's defaults.
type Options struct {
	// Index64 makes index 64 bits wide, not 32.
	Index64 bool
	// BoolBits is the width of an i1 in memory: 1, 2, 4, 8, 16 or 32. Zero means 8.
	BoolBits int
	// NoNarrowEmulation refuses a type of 8 or 16 bits that the target lacks, which is otherwise held in 32.
	NoNarrowEmulation bool
	// NoFloatEmulation refuses an 8-bit float, which is otherwise held as its bits.
	NoFloatEmulation bool
	// FastMath lowers each float op as if it had all fastmath flags.
	FastMath bool
}

// typeConverter gives the SPIR-V type for a builtin one, on one target. Goroutines may share it.
type typeConverter struct {
	target  *target
	options Options
	index   *ir.IntegerType
	// finishing is set by Compile, whose output must be valid on a device and need not be readable by MLIR.
	finishing bool
	// signless is set for a whole Kernel module, in which SPIR-V allows no signed type.
	signless bool
	// coherent is set for a whole shader module in which threads may communicate through device addresses.
	coherent bool
	// relaxed is set for a whole shader module whose atomics need not order other accesses.
	relaxed bool
	// layouts is set by Compile, to learn which kernels need more of a memref than its pointer.
	layouts *layoutChoice
	// claimed is set by Compile, for a caller that gave patterns.
	claimed claims
	// known maps an ir.Type to its outcome.
	known sync.Map
}

type outcome struct {
	t   ir.Type
	err error
}

func newTypeConverter(env *spirv.TargetEnvAttr, options Options) *typeConverter {
	c := &typeConverter{target: newTarget(env), options: options, index: ir.I32}
	if options.Index64 {
		c.index = ir.I64
	}
	if options.BoolBits == 0 {
		c.options.BoolBits = 8
	}
	return c
}

// ConvertType implements conversion.TypeConverter.
func (c *typeConverter) ConvertType(t ir.Type) (ir.Type, error) {
	switch t {
	case ir.I1, ir.I32, ir.F32:
		return t, nil
	case ir.Index:
		return c.index, nil
	}
	found, ok := c.known.Load(t)
	if !ok {
		converted, err := c.convert(t)
		found, _ = c.known.LoadOrStore(t, outcome{converted, err})
	}
	return found.(outcome).t, found.(outcome).err
}

func (c *typeConverter) convert(t ir.Type) (ir.Type, error) {
	switch t := t.(type) {
	case *ir.MemRefType:
		class, ok := t.Space().(*spirv.StorageClassAttr)
		if !ok {
			return nil, fmt.Errorf("%s has no SPIR-V storage class; --map-memref-spirv-storage-class gives it one", t)
		}
		pointer, err := c.pointer(t, class.Value())
		if err != nil {
			return nil, err
		}
		return pointer, nil
	case *gpu.MMAMatrixType:
		return c.matrix(t)
	case *ir.TensorType:
		count := ir.NumElements(t)
		if count <= 0 || count > math.MaxUint32 {
			return nil, fmt.Errorf("%s has no size that a SPIR-V array can have", t)
		}
		elem, err := c.value(t.Elem(), spirv.StorageClassFunction)
		if err != nil {
			return nil, err
		}
		return spirv.ArrayOf(elem, uint32(count), 0), nil
	}
	if strings.HasPrefix(t.TypeName(), "spirv.") {
		return t, nil
	}
	return c.value(t, spirv.StorageClassFunction)
}

// value converts a scalar, vector or complex number that lives in a storage class.
func (c *typeConverter) value(t ir.Type, class spirv.StorageClass) (ir.Type, error) {
	switch t := t.(type) {
	case *ir.VectorType:
		elem, err := c.scalar(t.Elem(), class)
		if err != nil {
			return nil, err
		}
		count := ir.NumElements(t)
		if t.Scalable() == nil && count == 1 {
			return elem, nil
		}
		if t.Scalable() == nil && t.Rank() == 1 && c.hasVectorOf(count) {
			return t.WithElem(elem), nil
		}
		if c.finishing {
			return c.vectorAsArray(t, elem, class)
		}
		return nil, fmt.Errorf("the target has no vector of the shape of %s", t)
	case *ir.ComplexType:
		if elem, err := c.scalar(t.Elem(), class); err != nil || elem != t.Elem() {
			return nil, fmt.Errorf("the target lacks the parts of %s", t)
		}
		return ir.VectorOf([]int64{2}, t.Elem()), nil
	}
	return c.scalar(t, class)
}

// hasVectorOf reports whether a vector may have this many elements.
// The separate passes leave it to --spirv-update-vce to refuse a long one.
func (c *typeConverter) hasVectorOf(count int64) bool {
	if count == 8 || count == 16 {
		return !c.finishing || c.target.has(spirv.CapabilityVector16)
	}
	return count >= 2 && count <= 4
}

func (c *typeConverter) scalar(t ir.Type, class spirv.StorageClass) (ir.Type, error) {
	var wider ir.Type
	switch t := t.(type) {
	case *ir.IndexType:
		return c.index, nil
	case *ir.IntegerType:
		switch width := t.Width(); {
		case t.Signedness() == ir.Signed && c.signless:
			return c.scalar(ir.IntegerOf(width, ir.Signless), class)
		case t == ir.I1 || c.target.hasScalar(t, class):
			return t, nil
		case c.finishing && width > 32 && width < 64:
			return c.scalar(ir.IntegerOf(64, t.Signedness()), class)
		case width > 1 && (c.finishing || isPowerOfTwo(width)):
			wider = ir.IntegerOf(32, t.Signedness())
		}
	case *ir.FloatType:
		switch {
		case c.target.hasScalar(t, class):
			return t, nil
		case t.Width() == 8 && !c.options.NoFloatEmulation:
			return c.scalar(ir.I8, class)
		case t == ir.BF16 && c.finishing && !c.target.has(spirv.CapabilityBFloat16TypeKHR):
			return c.scalar(ir.I16, class)
		case t.Width() == 16 && !c.finishing: // Compile does not do this, since an f32 rounds differently.
			wider = ir.F32
		}
	default:
		return nil, fmt.Errorf("SPIR-V has no type for %s", t)
	}
	if wider == nil || ir.BitWidth(t) > 32 || c.options.NoNarrowEmulation && ir.BitWidth(t) >= 8 {
		return nil, fmt.Errorf("the target lacks %s", t)
	}
	return wider, nil
}

func isPowerOfTwo(n int) bool { return bits.OnesCount(uint(n)) == 1 }

// inMemory returns the type whose bits a memref's element has in memory.
func (c *typeConverter) inMemory(elem ir.Type) ir.Type {
	switch {
	case elem == ir.Type(ir.I1):
		return ir.IntegerOf(c.options.BoolBits, ir.Signless)
	case ir.ElemOrSelf(elem) == ir.Type(ir.Index):
		return ir.WithElem(elem, c.index)
	}
	return elem
}

// bitsOf returns the room that a scalar, vector or complex number takes in an array.
func bitsOf(t ir.Type) int64 {
	switch t := t.(type) {
	case *ir.VectorType:
		count := ir.NumElements(t)
		if count == 3 && t.Rank() == 1 {
			count = 4
		}
		return count * bitsOf(t.Elem())
	case *spirv.ArrayType, *spirv.StructType:
		elem, count := membersOf(t)
		return int64(count) * bitsOf(elem)
	case *ir.ComplexType:
		return 2 * bitsOf(t.Elem())
	}
	return int64(ir.BitWidth(t))
}

// cell returns the type of the array elements that hold a memref's elements. It is wider than
// they are if the target cannot store them singly.
func (c *typeConverter) cell(elem ir.Type, class spirv.StorageClass) (ir.Type, error) {
	switch stored := c.inMemory(elem); {
	case elem == ir.Type(ir.I1) && !slices.Contains([]int{1, 2, 4, 8, 16, 32}, c.options.BoolBits):
		return nil, fmt.Errorf("an i1 cannot take %d bits in memory", c.options.BoolBits)
	case stored == ir.Type(ir.I1):
		return ir.I32, nil
	case isBool(stored) && c.finishing && c.keepsBools(class):
		return c.asCell(c.value(stored, class))
	case isBool(stored) || ir.BitWidth(ir.ElemOrSelf(stored)) > 0 && !isPowerOfTwo(elemWidth(stored)):
		return nil, fmt.Errorf("%s has no layout in memory", elem)
	default:
		return c.asCell(c.value(stored, class))
	}
}

// pointer returns the type of a memref in a storage class: a bare pointer on a Kernel target, and
// otherwise a pointer to a struct that wraps an array.
func (c *typeConverter) pointer(t *ir.MemRefType, class spirv.StorageClass) (*spirv.PointerType, error) {
	if class == spirv.StorageClassImage {
		return imagePointer(t)
	}
	cell, err := c.cell(t.Elem(), class)
	if err != nil {
		return nil, err
	}
	count, err := c.extent(t)
	if err != nil {
		return nil, err
	}
	var stride uint32
	if hasLayout(class) {
		stride = uint32(bitsOf(cell) / 8)
	}
	var array ir.Type
	cells := (count*bitsOf(c.inMemory(t.Elem())) + bitsOf(cell) - 1) / bitsOf(cell)
	switch {
	case cells > 0:
		array = spirv.ArrayOf(cell, uint32(cells), stride)
	case c.target.isKernel():
		array = cell
	default:
		array = spirv.RuntimeArrayOf(cell, stride)
	}
	if c.target.isKernel() {
		return spirv.PointerTo(array, class), nil
	}
	// No variable stands for the memory at a device address, so its type bears the decoration.
	if c.coherent && class == spirv.StorageClassPhysicalStorageBuffer {
		return spirv.PointerTo(wrap(array, class, spirv.NewAnnotationAttr(spirv.DecorationCoherent, nil)), class), nil
	}
	return spirv.PointerTo(wrap(array, class), class), nil
}

// extent returns how many elements lie between a memref's pointer and its end, or 0 if no array has that length.
func (c *typeConverter) extent(t *ir.MemRefType) (int64, error) {
	strides, offset, ok := t.Strides()
	if !ok {
		return 0, fmt.Errorf("the layout of %s is not one of strides", t)
	}
	if c.target.isKernel() {
		offset = 0 // A bare pointer has been moved already.
	}
	const limit = math.MaxUint32
	last, rows := offset, int64(0)
	for d, size := range t.Shape() {
		// These also keep the sums from overflowing, and turn away whatever is dynamic, which is negative.
		sizeFits := size > 0 && size <= limit
		if !sizeFits || strides[d] < 0 || strides[d] > limit/size || last < 0 || last > limit {
			return 0, nil
		}
		last += (size - 1) * strides[d]
		rows = max(rows, size*strides[d])
	}
	// As in MLIR, the padding after the last row counts.
	if count := max(last+1, offset+rows); last >= 0 && count <= limit {
		return count, nil
	}
	return 0, nil
}

// hasLayout reports whether the types in a storage class must state their offsets and strides.
func hasLayout(class spirv.StorageClass) bool {
	switch class {
	case spirv.StorageClassStorageBuffer, spirv.StorageClassPhysicalStorageBuffer,
		spirv.StorageClassUniform, spirv.StorageClassPushConstant:
		return true
	}
	return false
}

// wrap returns the struct whose one member is t.
func wrap(t ir.Type, class spirv.StorageClass, annotations ...*spirv.AnnotationAttr) *spirv.StructType {
	member := spirv.Member{Type: t, Offset: ir.Option[uint32]{Present: hasLayout(class)}, Annotations: annotations}
	return spirv.StructOf("", []spirv.Member{member})
}

func pointerOf(v *ir.Value) *spirv.PointerType { return v.Type().(*spirv.PointerType) }
