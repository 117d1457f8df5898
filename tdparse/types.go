package tdparse

import (
	"fmt"
	"slices"
	"strings"
)

type kind uint8

const (
	kindBit kind = iota
	kindBits
	kindInt
	kindString
	kindList
	kindDag
	kindRecord
)

// valueType is a TableGen type. nil is the type of `?`, and the element type of a bare `[]`:
// it converts to anything.
type valueType struct {
	kind    kind
	width   int
	elem    *valueType
	classes []*Record // A record of this type derives from each of them.
}

var (
	bitType    = &valueType{kind: kindBit}
	intType    = &valueType{kind: kindInt}
	stringType = &valueType{kind: kindString}
	dagType    = &valueType{kind: kindDag}
	anyRecord  = &valueType{kind: kindRecord}
	anyList    = listOf(nil)
)

func bitsOf(width int) *valueType       { return &valueType{kind: kindBits, width: width} }
func listOf(elem *valueType) *valueType { return &valueType{kind: kindList, elem: elem} }

func (t *valueType) is(k kind) bool { return t != nil && t.kind == k }

func (t *valueType) derivesFrom(class *Record) bool {
	return slices.ContainsFunc(t.classes, func(c *Record) bool { return c == class || c.derivesFrom(class) })
}

// isA reports whether a value of type t is also of type u, with no conversion.
func (t *valueType) isA(u *valueType) bool {
	switch {
	case t == u || u == nil:
		return true
	case t == nil || t.kind != u.kind:
		return false
	case t.kind == kindList:
		return t.elem.isA(u.elem)
	}
	for _, class := range u.classes {
		if !t.derivesFrom(class) {
			return false
		}
	}
	return t.width == u.width
}

func (t *valueType) convertsTo(u *valueType) bool {
	switch {
	case t == nil || t.isA(u):
		return true
	case t.kind == kindList:
		return u.kind == kindList && t.elem.convertsTo(u.elem)
	case t.kind == kindInt:
		return u.kind == kindBit || u.kind == kindBits
	case t.kind == kindBit:
		return u.kind == kindInt || u.kind == kindBits && u.width == 1
	case t.kind == kindBits:
		return u.kind == kindInt || u.kind == kindBit && t.width == 1
	}
	return false
}

// join returns the narrowest type that holds values of both types.
func join(t, u *valueType) (*valueType, bool) {
	switch {
	case t == nil:
		return u, true
	case u == nil || u.isA(t) && t.kind != kindList:
		return t, true
	case t.kind == kindRecord && u.kind == kindRecord:
		return commonClasses(t, u), true
	case t.kind == kindList && u.kind == kindList:
		elem, ok := join(t.elem, u.elem)
		return listOf(elem), ok
	case t.convertsTo(u):
		return u, true
	}
	return t, u.convertsTo(t)
}

func commonClasses(t, u *valueType) *valueType {
	common := &valueType{kind: kindRecord}
	for pending := slices.Clone(t.classes); len(pending) > 0; pending = pending[1:] {
		if class := pending[0]; !u.derivesFrom(class) {
			pending = append(pending, class.typ.classes...)
		} else if !common.derivesFrom(class) {
			common.classes = append(common.classes, class)
		}
	}
	return common
}

func (t *valueType) field(name string) *Field {
	for _, class := range t.classes {
		if f := class.Field(name); f != nil {
			return f
		}
	}
	return nil
}

func (t *valueType) String() string {
	switch {
	case t == nil:
		return "?"
	case t.kind == kindBits:
		return fmt.Sprintf("bits<%d>", t.width)
	case t.kind == kindList:
		return fmt.Sprintf("list<%s>", t.elem)
	case t.kind != kindRecord:
		return [...]string{kindBit: "bit", kindInt: "int", kindString: "string", kindDag: "dag"}[t.kind]
	case len(t.classes) == 1:
		return t.classes[0].Name
	}
	var names []string
	for _, class := range t.classes {
		names = append(names, class.Name)
	}
	slices.Sort(names)
	return "{" + strings.Join(names, ", ") + "}"
}
