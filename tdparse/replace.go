package tdparse

import (
	"slices"

	"github.com/odsgen/odsgen/internal/source"
)

// This file lets a name that Loader.Replaceable lists be defined both by a built-in file and by another one. The other
// one's definition holds from where it stands. What was evaluated before it keeps the built-in one.

// yields reports whether the definition of name at pos is a built-in one that another file may replace.
func (l *Loader) yields(name string, pos source.Pos) bool {
	return pos.File != nil && slices.Contains(l.Replaceable, name) && l.IsBuiltin(pos.File)
}

// claimValue makes room for a def or a global variable that is defined at pos.
// It reports false if that is the one to give way.
func (e *evaluator) claimValue(name string, pos source.Pos) bool {
	old, isDefined := e.globalsAt[name]
	def := e.defs[name]
	if def != nil {
		old, isDefined = def.Pos, true
	}
	if !isDefined {
		return true
	}
	if e.yields(name, old) {
		delete(e.defs, name)
		delete(e.globals, name)
		delete(e.globalsAt, name)
		clear(e.instances) // They are found by the names of the defs among their arguments.
		e.order = slices.DeleteFunc(e.order, func(r *Record) bool { return r == def })
		return true
	}
	return !e.yields(name, pos)
}

// claimClass is claimValue for a class.
func (e *evaluator) claimClass(name string, pos source.Pos) bool {
	old := e.classes[name]
	if old == nil {
		return true
	}
	if e.yields(name, old.Pos) {
		delete(e.classes, name)
		clear(e.instances) // They are found by the name of their class.
		return true
	}
	return !e.yields(name, pos)
}
