package check

import (
	"slices"

	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

// sight is a value as it was at some time.
type sight struct {
	typ ir.Type
	// value is that of anything but an array.
	value interp.Value
	// An array has sizes, and the first of its elements. A memref has only those before any that is out of reach.
	isArray  bool
	sizes    []int64
	elements []interp.Value
	// view is set for a memref, and owner is then the number of the argument whose memory it views, or -1.
	view  *interp.MemRef
	owner int
}

// elem returns the type of an array's elements. A dialect may hold a type of its own as an array.
func (s sight) elem() ir.Type {
	if s.view != nil {
		return s.view.Elem()
	}
	if shaped, ok := s.typ.(ir.ShapedType); ok {
		return shaped.Elem()
	}
	return s.typ
}

// see looks at a value, and at up to so many of its elements.
func (e *execution) see(f *interp.Frame, v interp.Value, t ir.Type, limit int) sight {
	switch object := v.Object().(type) {
	case *interp.Shaped:
		elements := object.Elements() // A later op may use their place again.
		elements = slices.Clone(elements[:min(len(elements), limit)])
		f.Spend(int64(len(elements)))
		return sight{typ: t, isArray: true, sizes: object.Sizes(), elements: elements}
	case *interp.MemRef:
		s := seeMemory(f, object, limit)
		s.typ = t
		s.owner = slices.IndexFunc(e.stores, func(m *interp.MemRef) bool { return m != nil && m.Aliases(object) })
		return s
	}
	return sight{typ: t, value: v}
}

func seeMemory(f *interp.Frame, m *interp.MemRef, limit int) sight {
	s := sight{isArray: true, sizes: m.Sizes, view: m, owner: -1}
	untilUndefined(func() {
		s.elements = make([]interp.Value, 0, max(min(countOf(m.Sizes), int64(limit)), 0))
		for position := range f.Positions(m) {
			if len(s.elements) == limit {
				break
			}
			s.elements = append(s.elements, f.Load(m, position))
		}
	})
	return s
}

// untilUndefined calls a function that reads or writes memory, and stops it where the program would be undefined.
// A program may well pass on a view that is freed, constant or out of bounds.
func untilUndefined(access func()) {
	defer func() {
		cause := recover()
		if failure, ok := cause.(*interp.Error); cause != nil && (!ok || failure.Kind != interp.Undefined) {
			panic(cause)
		}
	}()
	access()
}
