package reflection

import (
	"math"
	"math/bits"
	"slices"

	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/ir"
)

// layout is a type with the alignments by which Vulkan judges where it may lie.
type layout struct {
	Type
	alignments
	// fits says by which of the three alignments the type's own parts are placed well.
	fits rules
}

// alignments are those of Vulkan's section "Offset and Stride Assignment": the scalar one is the least that any device
// may allow, the base one is GLSL's std430, and the extended one its std140.
type alignments struct{ scalar, base, extended uint64 }

type rules struct{ base, extended bool }

func (a rules) and(b rules) rules { return rules{a.base && b.base, a.extended && b.extended} }

func (a alignments) divide(n uint64) rules { return rules{n%a.base == 0, n%a.extended == 0} }

// ofAggregate returns the alignments of an array or struct whose parts have these.
func (a alignments) ofAggregate() alignments {
	a.extended = roundUp(a.extended, 16)
	return a
}

func roundUp(n, multiple uint64) uint64 { return (n + multiple - 1) / multiple * multiple }

func plainLayout(kind TypeKind, name string, size uint64) layout {
	align := max(size, 1)
	return layout{Type{Kind: kind, Name: name, Size: size}, alignments{align, align, align}, rules{true, true}}
}

// layout follows the offsets and strides that a type states. Without them, as in workgroup memory, it lays the type
// out by std430, with 32 bits for a boolean.
func (r *reflector) layout(t ir.Type) layout { return r.layoutOf(t, nil, 0) }

// layoutOf takes the decorations of the member that t is or is in, which say how a matrix lies.
func (r *reflector) layoutOf(t ir.Type, member []*spirv.AnnotationAttr, depth int) layout {
	r.spend(1)
	if depth > maxDepth {
		r.failf("has a type that nests more than %d deep", maxDepth)
	}
	switch t := t.(type) {
	case *ir.IntegerType:
		if t.Width() == 1 {
			return plainLayout(Bool, t.String(), 4)
		}
		return plainLayout(Int, t.String(), uint64(t.Width()+7)/8)
	case *ir.FloatType:
		return plainLayout(Float, t.String(), uint64(t.Width()+7)/8)
	case *spirv.PointerType, *spirv.UntypedPointerType:
		if r.module.AddressingModel() == spirv.AddressingModelPhysical32 {
			return plainLayout(Pointer, "", 4)
		}
		return plainLayout(Pointer, "", 8)
	case *ir.VectorType:
		l := r.vectorLayout(r.layoutOf(t.Elem(), nil, depth+1), uint64(ir.NumElements(t)))
		l.Name = t.String()
		return l
	case *spirv.MatrixType:
		return r.matrixLayout(t, member)
	case *spirv.ArrayType:
		return r.arrayLayout(r.layoutOf(t.Elem(), member, depth+1), r.length(t), t.Stride())
	case *spirv.RuntimeArrayType:
		return r.arrayLayout(r.layoutOf(t.Elem(), member, depth+1), 0, t.Stride())
	case *spirv.StructType:
		return r.structLayout(t, depth)
	}
	return plainLayout(Opaque, t.TypeName(), 0)
}

func (r *reflector) length(t *spirv.ArrayType) uint32 {
	if t.LengthSymbol() == "" {
		return t.Count()
	}
	return r.count(r.constant(r.symbol(t.LengthSymbol()), 0), "a value, as an array's length,")
}

// span returns count·stride + rest.
func (r *reflector) span(count, stride, rest uint64) uint64 {
	high, low := bits.Mul64(count, stride)
	if high != 0 || low > maxSize || low+rest > maxSize {
		r.failf("has a type of more than %d bytes", uint64(maxSize))
	}
	return low + rest
}

func (r *reflector) vectorLayout(elem layout, count uint64) layout {
	l := elem
	l.Type = Type{Kind: Vector, Size: r.span(count, elem.Size, 0), Count: uint32(count), Elem: &elem.Type}
	l.base = elem.base * 4
	if count == 2 {
		l.base = elem.base * 2
	}
	l.extended = l.base
	return l
}

func (r *reflector) arrayLayout(elem layout, count, stride uint32) layout {
	step := uint64(stride)
	if step == 0 {
		step = roundUp(elem.Size, elem.base)
	}
	if step > math.MaxUint32 {
		r.failf("has an array whose elements take %d bytes each", step)
	}
	l := layout{Type: Type{Kind: Array, Count: count, Stride: uint32(step), Elem: &elem.Type}}
	if count > 0 {
		l.Size = r.span(uint64(count-1), step, elem.Size)
	}
	l.alignments = elem.ofAggregate()
	l.fits = elem.fits.and(l.divide(step))
	return l
}

// matrixLayout is that of an array of columns, or of rows.
func (r *reflector) matrixLayout(t *spirv.MatrixType, member []*spirv.AnnotationAttr) layout {
	column := r.layout(t.Column())
	line, count := column, t.Columns()
	isRowMajor := annotation(member, spirv.DecorationRowMajor) != nil
	if isRowMajor {
		line, count = r.vectorLayout(r.layout(t.Column().Elem()), uint64(t.Columns())), column.Count
	}
	var stride uint32
	if a := annotation(member, spirv.DecorationMatrixStride); a != nil {
		stride = uint32(bitsOf(a.Value()))
	}
	l := r.arrayLayout(line, count, stride)
	l.Kind, l.Count, l.Elem, l.RowMajor = Matrix, t.Columns(), &column.Type, isRowMajor
	return l
}

func (r *reflector) structLayout(t *spirv.StructType, depth int) layout {
	l := plainLayout(Struct, r.text(t.Name()), 0)
	// next is where a member may start by each rule: none lies in the padding of an array, matrix or struct.
	var last uint64
	var next alignments
	for _, m := range t.Members() {
		part := r.layoutOf(m.Declared(), m.Annotations(), depth+1)
		offset := roundUp(next.base, part.base)
		if m.Offset().Present {
			offset = uint64(m.Offset().Value)
		}
		l.Fields = append(l.Fields, Field{Name: r.text(m.Name()), Offset: offset, Type: part.Type})
		end := r.span(1, offset, part.Size)
		l.Size = max(l.Size, end)
		l.alignments = alignments{max(l.scalar, part.scalar), max(l.base, part.base), max(l.extended, part.extended)}
		l.fits = l.fits.and(part.fits).and(part.fitsAt(offset))
		if offset >= last {
			l.fits = l.fits.and(rules{offset >= next.base, offset >= next.extended})
		}
		last, next = offset, alignments{end, end, end}
		if part.Kind == Array || part.Kind == Matrix || part.Kind == Struct {
			next.base, next.extended = roundUp(end, part.base), roundUp(end, part.extended)
		}
	}
	l.alignments = l.ofAggregate()
	return l
}

// fitsAt follows Vulkan 1.1, where a vector needs only the alignment of its scalar, unless it straddles 16 bytes.
func (l layout) fitsAt(offset uint64) rules {
	if l.Kind != Vector {
		return l.divide(offset)
	}
	fits := offset%l.scalar == 0 && (offset%16 == 0 || offset%16+l.Size <= 16)
	return rules{fits, fits}
}

func annotation(all []*spirv.AnnotationAttr, d spirv.Decoration) *spirv.AnnotationAttr {
	if i := slices.IndexFunc(all, func(a *spirv.AnnotationAttr) bool { return a.Decoration() == d }); i >= 0 {
		return all[i]
	}
	return nil
}

// parameter describes one of an OpenCL kernel.
func (r *reflector) parameter(t ir.Type) Type {
	described := r.layout(t).Type
	if pointer, ok := t.(*spirv.PointerType); ok {
		pointee := r.layout(pointer.Pointee()).Type
		described.Name, described.Elem = pointer.StorageClass().String(), &pointee
	}
	return described
}
