package reflection

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/internal/spirvargs"
	"github.com/odsgen/odsgen/ir"
)

// maxLanes bounds the scalars of a vector that is an argument or its element.
const maxLanes = 1 << 16

var placeKinds = map[spirvargs.Storage]PlaceKind{
	spirvargs.Binding: InBinding, spirvargs.Field: InBuffer, spirvargs.Push: InPushConstants,
	spirvargs.Parameter: InParameter,
}

// arguments reads the notes that the compiler left on a function.
func (r *reflector) arguments(function spirv.FuncOp) (arguments []Argument) {
	defer r.blame(function.Op)()
	attr := function.Op.Attr(spirvargs.AttrName)
	notes, isArray := attr.(*ir.ArrayAttr)
	if attr != nil && !isArray {
		r.failf("has the attribute %s, which must be an array of strings", spirvargs.AttrName)
	}
	for i, item := range notes.Items() {
		text, ok := item.(*ir.StringAttr)
		if !ok {
			r.failf("has the attribute %s, which must be an array of strings", spirvargs.AttrName)
		}
		r.spend(1 + len(text.Value())/4) // Two letters may stand for a size and a stride.
		argument, err := argumentOf(text.Value())
		if err != nil {
			r.failf("has a damaged note on its argument %d: %v", i, err)
		}
		arguments = append(arguments, argument)
	}
	return arguments
}

func (r *reflector) minSubgroupSize(function spirv.FuncOp) uint32 {
	defer r.blame(function.Op)()
	attr := function.Op.Attr(spirvargs.SubgroupSizeName)
	if attr == nil {
		return 0
	}
	lanes, ok := attr.(*ir.IntegerAttr)
	if !ok || lanes.Type() != ir.Type(ir.I32) || lanes.Int() < 0 {
		r.failf("has the attribute %s, which must be an i32 that is not negative", spirvargs.SubgroupSizeName)
	}
	return uint32(lanes.Int())
}

func argumentOf(text string) (Argument, error) {
	note, err := spirvargs.Parse(context(), text)
	if err != nil {
		return Argument{}, err
	}
	a, elem := Argument{Type: note.Type.String()}, note.Type
	if t, ok := note.Type.(*ir.MemRefType); ok {
		elem = t.Elem()
		a.MemRef, err = shapeOf(t, note.Bits)
		if err != nil {
			return Argument{}, err
		}
	}
	a.Elem, err = numberType(elem, note.Bits)
	if err != nil {
		return Argument{}, err
	}
	for _, part := range note.Parts {
		if err := a.place(part); err != nil {
			return Argument{}, err
		}
	}
	switch {
	case a.Place.Kind == "":
		return Argument{}, errors.New("it has no place")
	case a.MemRef == nil && uint64(a.Place.Size) < a.Elem.Size:
		return Argument{}, fmt.Errorf("%d bytes cannot hold its %s", a.Place.Size, a.Type)
	}
	return a, nil
}

func shapeOf(t *ir.MemRefType, bits int) (*MemRef, error) {
	strides, offset, ok := t.Strides()
	if !ok {
		return nil, fmt.Errorf("the layout of %s is not one of strides", t)
	}
	extents := func(numbers ...int64) []Extent {
		all := make([]Extent, len(numbers))
		for i, n := range numbers {
			if n == ir.Dynamic {
				all[i].Dynamic = true
			} else {
				all[i].Static = n
			}
		}
		return all
	}
	return &MemRef{
		ElemBits: bits, Offset: extents(offset)[0], Sizes: extents(t.Shape()...), Strides: extents(strides...),
		RowMajor: t.Layout() == nil,
	}, nil
}

// numberType describes a type of the source that takes some bits in an array. Those tell how wide an index is.
func numberType(t ir.Type, bits int) (Type, error) {
	described := Type{Name: t.String()}
	var part ir.Type
	switch t := t.(type) {
	case *ir.IndexType:
		described.Kind, described.Size = Int, uint64(bits/8)
	case *ir.IntegerType:
		described.Kind, described.Size = Int, uint64(t.Width()+7)/8
		if t.Width() == 1 {
			described.Kind = Bool
		}
	case *ir.FloatType:
		described.Kind, described.Size = Float, uint64(t.Width()+7)/8
	case *ir.ComplexType:
		described.Kind, described.Count, part = Complex, 2, t.Elem()
	case *ir.VectorType:
		if count := ir.NumElements(t); count > 0 && count <= maxLanes {
			described.Kind, described.Count, part = Vector, uint32(count), t.Elem()
		}
	}
	if part != nil {
		room := int(described.Count)
		if room == 3 && bits%3 != 0 {
			room = 4
		}
		elem, err := numberType(part, bits/room)
		if err != nil {
			return Type{}, err
		}
		described.Size, described.Elem = elem.Size*uint64(described.Count), &elem
	}
	if described.Size == 0 || bits == 0 {
		return Type{}, fmt.Errorf("a host cannot pass %s in %d bits", t, bits)
	}
	return described, nil
}

func (a *Argument) place(part spirvargs.Part) error {
	p := part.Place
	place := Place{placeKinds[p.Storage], p.Set, p.Binding, p.Index, p.Offset, p.Size}
	m := a.MemRef
	var extent *Extent
	switch d := part.Dimension; {
	case (m == nil) != (part.Role == spirvargs.Value):
	case part.Role == spirvargs.Offset:
		extent = &m.Offset
	case part.Role == spirvargs.Size && d < len(m.Sizes):
		extent = &m.Sizes[d]
	case part.Role == spirvargs.Stride && d < len(m.Strides):
		extent = &m.Strides[d]
	case part.Role == spirvargs.First:
		a.Place, m.Offset = place, Extent{}
		return nil
	case part.Role == spirvargs.Value, part.Role == spirvargs.Data:
		a.Place = place
		return nil
	}
	if extent == nil || !extent.Dynamic || p.Size != 4 && p.Size != 8 {
		return fmt.Errorf("it passes a %s that %s cannot take", part.Role, a.Type)
	}
	extent.Place = &place
	return nil
}

// places returns all that a host passes for the argument.
func (a Argument) places() []Place {
	all := []Place{a.Place}
	if m := a.MemRef; m != nil {
		for _, extent := range slices.Concat([]Extent{m.Offset}, m.Sizes, m.Strides) {
			if extent.Place != nil {
				all = append(all, *extent.Place)
			}
		}
	}
	return all
}

// maxNumbersEnd bounds where a number may end, so that a damaged note cannot make a host allocate gigabytes.
const maxNumbersEnd = 1 << 24

// checkPlaces holds the notes to the code. An optimizer may have removed what the kernel does not use, so a buffer that
// only a note names is added as unused, and the push constants are made to reach the last number.
func (r *reflector) checkPlaces(k *Kernel) {
	index := map[slot]int{}
	for i, b := range k.Bindings {
		index[b.slot()] = i
	}
	for i, a := range k.Arguments {
		for _, p := range a.places() {
			at, end := slot{p.Set, p.Binding}, uint64(p.Offset)+uint64(p.Size)
			isBound := p.Kind == InBinding || p.Kind == InBuffer
			if _, known := index[at]; isBound && !known {
				index[at] = len(k.Bindings)
				k.Bindings = append(k.Bindings, Binding{
					Set: p.Set, Binding: p.Binding, Name: fmt.Sprintf("%s_arg_%d", r.text(k.Name), i), Kind: StorageBuffer,
					Count: 1, ReadOnly: true, Unused: true,
				})
			}
			switch {
			case k.OpenCL != (p.Kind == InParameter), k.OpenCL && int64(p.Index) >= int64(len(k.Parameters)),
				end > maxNumbersEnd, isBound && k.Bindings[index[at]].Kind != StorageBuffer &&
					k.Bindings[index[at]].Kind != UniformBuffer:
				r.failf("has a note that puts its argument %d in a place that the kernel lacks", i)
			case p.Kind == InPushConstants:
				k.PushConstants = cmp.Or(k.PushConstants, &Type{Kind: Struct})
				k.PushConstants.Size = max(k.PushConstants.Size, end)
			case p.Kind == InBuffer:
				b := &k.Bindings[index[at]]
				b.MinSize = max(b.MinSize, end)
			}
		}
	}
	slices.SortFunc(k.Bindings, func(a, b Binding) int { return a.slot().compare(b.slot()) })
}
