package tdparse

import (
	"iter"
	"maps"
	"slices"
)

// Record is a def. Inside this package it also stands for a class or a multiclass.
type Record struct {
	Name      string
	Anonymous bool
	// Pos is where the record is defined. For a record from a multiclass it is the def inside it.
	Pos Pos

	fields  []Field
	byName  map[string]int // Only for a record with very many fields.
	supers  []*Record      // Every class that it derives from, bases first.
	typ     *valueType     // Its direct superclasses.
	checks  []check
	defms   []Pos // The defms that led here, innermost first.
	nameVal Value // The name, while it may still be waiting.
	broken  bool  // A mistake in it was reported; whatever uses it is dropped in silence.

	classType *valueType // Set for a class.
	params    []Field    // Template arguments, under qualified names.
	entries   []entry    // The body of a multiclass.
}

// Field is a named value of a record.
type Field struct {
	Name  string
	Value Value
	// Pos is where the value was last set.
	Pos Pos

	typ     *valueType
	mayWait bool // Declared with `field`.
}

// check is an assert, or a dump when cond is nil.
type check struct {
	cond, message Value
	pos           Pos
}

const maxScannedFields = 100

// Field returns the field of that name, or nil.
func (r *Record) Field(name string) *Field {
	if r.byName != nil {
		if i, ok := r.byName[name]; ok {
			return &r.fields[i]
		}
		return nil
	}
	for i := range r.fields {
		if r.fields[i].Name == name {
			return &r.fields[i]
		}
	}
	return nil
}

// IsA reports whether the record derives from the class of that name.
func (r *Record) IsA(class string) bool {
	return slices.ContainsFunc(r.supers, func(c *Record) bool { return c.Name == class })
}

func (r *Record) derivesFrom(class *Record) bool { return slices.Contains(r.supers, class) }

func (r *Record) fieldNames() iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, f := range r.fields {
			if !yield(f.Name) {
				return
			}
		}
	}
}

func (r *Record) addField(f Field) {
	r.fields = append(r.fields, f)
	if len(r.fields) <= maxScannedFields {
		return
	}
	if r.byName == nil {
		r.byName = map[string]int{}
	}
	for i := len(r.byName); i < len(r.fields); i++ {
		r.byName[r.fields[i].Name] = i
	}
}

// set stores v in the field, and reports whether it has a fitting type.
func (f *Field) set(v Value) bool {
	if v = coerce(v, f.typ); v == nil {
		return false
	}
	if _, isBits := v.(*Bits); f.typ.kind == kindBits && !isBits {
		v = spread(v, f.typ.width)
	}
	f.Value = v
	return true
}

func (r *Record) clone() *Record {
	c := *r
	c.fields, c.checks, c.byName = slices.Clone(r.fields), slices.Clone(r.checks), maps.Clone(r.byName)
	c.supers, c.defms = slices.Clip(r.supers), slices.Clip(r.defms)
	return &c
}

func (r *Record) addParent(class *Record) {
	r.supers = append(append(slices.Grow(r.supers, len(class.supers)+1), class.supers...), class)
	if len(r.typ.classes) == 0 {
		r.typ = class.classType
	} else {
		r.typ = &valueType{kind: kindRecord, classes: append(slices.Clip(r.typ.classes), class)}
	}
}
