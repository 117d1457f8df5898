package vulkan

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"unsafe"

	"github.com/odsgen/odsgen/dialects/spirv/reflection"
)

// parameter is what one argument of [Kernel.Run] stands for.
type parameter struct {
	// name is for errors.
	name  string
	place reflection.Place
	// memref is set for a memref of the kernel's source, and binding for a buffer of another compiler.
	memref  *reflection.MemRef
	binding *reflection.Binding
	// typ is that of a number, of a memref's elements, or of all that a buffer holds. A buffer may have none.
	typ *reflection.Type
	// accepted is the last Go element that was found to fit.
	accepted reflect.Type
}

func parametersOf(k *reflection.Kernel) (all []parameter) {
	for i := range k.Arguments {
		a := &k.Arguments[i]
		all = append(all, parameter{name: a.Type, place: a.Place, memref: a.MemRef, typ: &a.Elem})
	}
	if all != nil {
		return all
	}
	for i := range k.Bindings {
		if b := &k.Bindings[i]; isBindable(*b) {
			place := reflection.Place{Kind: reflection.InBinding, Set: b.Set, Binding: b.Binding}
			name := fmt.Sprintf("set %d, binding %d", b.Set, b.Binding)
			all = append(all, parameter{name: name, place: place, binding: b, typ: b.Block})
		}
	}
	if k.PushConstants != nil {
		for i := range k.PushConstants.Fields {
			f := &k.PushConstants.Fields[i]
			place := reflection.Place{Kind: reflection.InPushConstants, Offset: uint32(f.Offset), Size: uint32(f.Type.Size)}
			all = append(all, parameter{name: strings.TrimSpace("push constant " + f.Name), place: place, typ: &f.Type})
		}
	}
	return all
}

// isToldSize is false if the kernel may take the first size from the length of what is bound.
func (p *parameter) isToldSize() bool {
	m := p.memref
	return m != nil && (!m.RowMajor || len(m.Sizes) == 0 || !m.Sizes[0].Dynamic || m.Sizes[0].Place != nil)
}

// data is a slice, or a Buffer if onDevice is set.
type data struct {
	element  reflect.Type
	size     uint64
	onHost   []byte
	onDevice *storage
}

// dataOf reports whether an argument is a slice, a Buffer or a pointer.
func dataOf(argument any) (data, bool) {
	if buffer, isBuffer := argument.(interface{ storage() *storage }); isBuffer {
		s := buffer.storage()
		if s.element == nil {
			return data{onDevice: s}, true
		}
		return data{element: s.element, size: uint64(s.length) * uint64(s.element.Size()), onDevice: s}, true
	}
	v, length := reflect.ValueOf(argument), 1
	switch {
	case v.Kind() == reflect.Slice:
		length = v.Len()
	case v.Kind() != reflect.Pointer || v.IsNil():
		return data{}, false
	}
	element := v.Type().Elem()
	bytes := unsafe.Slice((*byte)(v.UnsafePointer()), uintptr(length)*element.Size())
	return data{element: element, size: uint64(len(bytes)), onHost: bytes}, true
}

// prepare checks a launch, and works out all that it passes. It does nothing on the device.
func (k *Kernel) prepare(grid Grid, arguments []any) (*launch, error) {
	l := newLaunch(k)
	if err := l.setGrid(grid); err != nil {
		return nil, err
	}
	if len(arguments) != len(k.parameters) {
		var names []string
		for _, p := range k.parameters {
			names = append(names, p.name)
		}
		return nil, fail(ErrArgument, "it takes %d arguments (%s), and got %d",
			len(names), strings.Join(names, "; "), len(arguments))
	}
	for i, argument := range arguments {
		l.argument = i
		err := l.pass(&k.parameters[i], argument)
		if err == nil {
			continue
		}
		kind := ErrArgument
		if known, hasKind := errors.AsType[*failure](err); hasKind {
			kind = known.kind
		}
		return nil, fail(kind, "argument %d (%s): %v", i, k.parameters[i].name, err)
	}
	return l, nil
}

func (l *launch) setGrid(grid Grid) error {
	if len(grid) < 1 || len(grid) > 3 || slices.Min(grid) < 0 {
		return fail(ErrArgument, "a grid has 1 to 3 sizes, none of them negative, and this one is %v", grid)
	}
	l.groups = [3]int{1, 1, 1}
	copy(l.groups[:], grid)
	for axis, limit := range l.device.api.Limits.MaxComputeWorkGroupCount {
		if uint64(l.groups[axis]) > uint64(limit) {
			return fail(ErrUnsupported, "the grid has %d workgroups along %s, and the limit of %s is %d",
				l.groups[axis], axes[axis], l.device.api.Name, limit)
		}
	}
	return nil
}

func (l *launch) pass(p *parameter, argument any) error {
	if p.memref != nil {
		return l.passMemRef(p, argument)
	}
	d, isData := dataOf(argument)
	switch {
	case isData && p.binding != nil:
		return l.passBuffer(p, d)
	case isData && p.typ.Kind == reflection.Pointer:
		if err := l.checkData(d); err != nil {
			return err
		}
		return l.use(d, p.place)
	case p.binding == nil:
		return encode(l.room(p.place), p.typ, reflect.ValueOf(argument))
	case p.binding.Unused:
		return nil
	case p.typ == nil || !p.binding.ReadOnly:
		return fmt.Errorf("the kernel may write it, so it takes a slice, a Buffer or a pointer, and not %T", argument)
	}
	whole := reflection.Place{Set: p.place.Set, Binding: p.place.Binding, Size: uint32(p.typ.Size)}
	return encode(l.room(whole), p.typ, reflect.ValueOf(argument))
}

func (l *launch) checkData(d data) error {
	if d.onDevice != nil {
		return d.onDevice.usable(l.device)
	}
	return checkElement(d.element)
}

// checkElements compares the elements of some data with those of a parameter.
func (l *launch) checkElements(p *parameter, d data) error {
	if err := l.checkData(d); err != nil || d.element == p.accepted {
		return err
	}
	r := rowOf(d, p.binding != nil)
	if !p.fits(r) {
		return fmt.Errorf("elements of %v do not match the kernel's %s", d.element, p.elementName())
	}
	if stride := p.stride(); straddles(d, stride) {
		return fmt.Errorf("an element of %v takes %d bytes, and one of the kernel's %s takes %d, with its padding",
			d.element, d.element.Size(), p.elementName(), stride)
	}
	if !r.isSingle && !isOnlyValue(d) {
		p.accepted = d.element
	}
	return nil
}

func (p *parameter) fits(r row) bool {
	if p.binding != nil {
		return p.typ == nil || r.element.Kind() == reflect.Uint8 || r.holds(p.typ, 0)
	}
	t := *p.typ
	if t.Kind == reflection.Int { // An i24 takes 4 bytes.
		t.Size = max(t.Size, uint64(p.memref.ElemBits/8))
	}
	return r.holdsEach(&t, 0, 0, uint64(p.memref.ElemBits/8))
}

// stride is the distance between the elements of a parameter that is only an array, if they end in padding, or else 0.
func (p *parameter) stride() uint64 {
	switch b := p.binding; {
	case p.memref != nil && p.typ.Kind == reflection.Vector && uint64(p.memref.ElemBits/8) > p.typ.Size:
		return uint64(p.memref.ElemBits / 8)
	case b != nil && p.typ != nil && len(p.typ.Fields) == 1 && b.Elem != nil && uint64(b.Stride) > b.Elem.Size:
		return uint64(b.Stride)
	}
	return 0
}

func (p *parameter) elementName() string {
	t := p.typ
	if p.binding != nil && len(t.Fields) == 1 && p.binding.Elem != nil {
		t = p.binding.Elem
	}
	if t.Kind == reflection.Struct || t.Name == "" {
		return strings.TrimSpace(fmt.Sprint(t.Kind, " ", t.Name))
	}
	if t.Name == "index" {
		return fmt.Sprintf("index of %d bits", 8*t.Size)
	}
	return t.Name
}

func (l *launch) passBuffer(p *parameter, d data) error {
	if err := l.checkElements(p, d); err != nil {
		return err
	}
	if b := p.binding; boundSize(b, d.size) < b.MinSize && !b.Unused {
		return fmt.Errorf("it has %d bytes, and %d are needed", d.size, b.MinSize)
	}
	return l.use(d, p.place)
}

func (l *launch) passMemRef(p *parameter, argument any) error {
	view, isView := argument.(View)
	if isView {
		argument = view.Data
	}
	d, isData := dataOf(argument)
	if !isData {
		return fmt.Errorf("it takes a slice, a Buffer or a View, and not %T", argument)
	}
	if err := l.checkElements(p, d); err != nil {
		return err
	}
	m, width := p.memref, int64(p.memref.ElemBits)
	room, err := int64(d.size)*8/width, error(nil)
	switch {
	case isView:
	case width >= 8 && room*width != int64(d.size)*8:
		return fmt.Errorf("it has %d bytes, and an element takes %d", d.size, width/8)
	default:
		view, err = wholeView(m, room, max(8/width-1, 0))
	}
	if err == nil {
		err = view.complete(m, room)
	}
	if err != nil {
		return err
	}
	if !p.isToldSize() {
		d.size = uint64(elementCount(view.Sizes)*width+7) / 8
		d.onHost = d.onHost[:min(uint64(len(d.onHost)), d.size)]
	}
	if err := l.passShape(m, view); err != nil {
		return err
	}
	return l.use(d, p.place)
}

func (l *launch) passShape(m *reflection.MemRef, view View) error {
	err := l.passExtent(m.Offset, view.Offset)
	for d := range m.Sizes {
		err = errors.Join(err, l.passExtent(m.Sizes[d], view.Sizes[d]), l.passExtent(m.Strides[d], view.Strides[d]))
	}
	return err
}

func (l *launch) passExtent(e reflection.Extent, n int) error {
	if e.Place == nil {
		return nil
	}
	if e.Place.Size == 4 && (n < math.MinInt32 || n > math.MaxInt32) {
		return fmt.Errorf("%d does not fit in the kernel's index of 32 bits", n)
	}
	putInteger(l.room(*e.Place), uint64(n))
	return nil
}
