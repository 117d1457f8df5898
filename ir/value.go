package ir

import (
	"iter"
	"unsafe"
)

// Value is the result of an op or the argument of a block.
type Value struct {
	typ   Type
	first *Use
	op    *Op
	arg   *argument
}

// argument is what only a block argument has.
type argument struct {
	block *Block
	loc   Location
	index int
}

// Type returns the value's type.
func (v *Value) Type() Type { return v.typ }

// SetType changes the value's type.
func (v *Value) SetType(t Type) { v.typ = t }

// Def returns the op whose result this is, or nil for a block argument.
func (v *Value) Def() *Op {
	if v == nil {
		return nil
	}
	return v.op
}

// Index returns the value's position among its op's results or its block's arguments.
func (v *Value) Index() int {
	switch {
	case v.op != nil:
		return indexIn(v.op.results, v)
	case v.arg != nil:
		return v.arg.index
	}
	return 0
}

// indexIn returns the position of a member of items. Storing it instead would put most ops in a larger size class.
func indexIn[T any](items []T, member *T) int {
	offset := uintptr(unsafe.Pointer(member)) - uintptr(unsafe.Pointer(unsafe.SliceData(items)))
	return int(offset / unsafe.Sizeof(*member))
}

// Block returns the block in which the value is defined.
func (v *Value) Block() *Block {
	switch {
	case v.op != nil:
		return v.op.block
	case v.arg != nil:
		return v.arg.block
	}
	return nil
}

// Loc returns where the value is defined.
func (v *Value) Loc() Location {
	switch {
	case v.op != nil:
		return v.op.loc
	case v.arg != nil:
		return v.arg.loc
	}
	return Location{}
}

// SetLoc changes the location of a block argument. A result has that of its op.
func (v *Value) SetLoc(loc Location) {
	if v.arg != nil {
		v.arg.loc = loc
	}
}

// Constant returns the attribute that the value always has, if a constant op defines it, or nil.
func (v *Value) Constant() Attribute {
	if op := v.Def(); op != nil && op.Has(ConstantLike) && op.info.Fold != nil && !op.PartlyUnread() {
		return op.info.Fold(op).Attr
	}
	return nil
}

// Int returns the value of an integer constant, read as signed, if v is one and it fits.
func (v *Value) Int() (int64, bool) { return Mixed{Value: v}.Int() }

// Float returns the value of a floating-point constant, if v is one.
func (v *Value) Float() (float64, bool) {
	if x, ok := v.Constant().(*FloatAttr); ok {
		return x.Float(), true
	}
	return 0, false
}

// IsUsed reports whether any op uses the value.
func (v *Value) IsUsed() bool { return v.first != nil }

// HasOneUse reports whether exactly one operand is this value.
func (v *Value) HasOneUse() bool { return v.first != nil && v.first.next == nil }

// Uses yields the operands that are this value. The loop may change the use that it is given.
func (v *Value) Uses() iter.Seq[*Use] {
	return func(yield func(*Use) bool) {
		for use := v.first; use != nil; {
			next := use.next
			if !yield(use) {
				return
			}
			use = next
		}
	}
}

// ReplaceUses makes every user of v use other. In a pattern, call Builder.ReplaceUses instead.
func (v *Value) ReplaceUses(other *Value) {
	for v.first != nil && v != other {
		v.first.Set(other)
	}
}

// TypesOf returns the type of each value.
func TypesOf(values []*Value) []Type {
	types := make([]Type, len(values))
	for i, v := range values {
		types[i] = v.typ
	}
	return types
}

// Use is one operand of an op.
type Use struct {
	value *Value
	owner *Op
	next  *Use
	link  **Use // What points at this use.
}

// Value returns the value used.
func (u *Use) Value() *Value { return u.value }

// Op returns the op whose operand this is.
func (u *Use) Op() *Op { return u.owner }

// Index returns the operand's position.
func (u *Use) Index() int { return indexIn(u.owner.operands, u) }

// Set changes the value used.
func (u *Use) Set(v *Value) {
	if u.value != nil { // Leave the old value's list.
		*u.link = u.next
		if u.next != nil {
			u.next.link = u.link
		}
	}
	u.value = v
	if v == nil {
		u.next, u.link = nil, nil
		return
	}
	u.next = v.first // Join the new value's list, at its front.
	u.link = &v.first
	if u.next != nil {
		u.next.link = &u.next
	}
	v.first = u
}
