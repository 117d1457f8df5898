package ods

import (
	"slices"
	"strings"
)

// Some methods of MLIR's interfaces have a default that the general passes build on. An op that overrides one, in
// DeclareOpInterfaceMethods or in its own C++, means something else by it, and is told what becomes of that.

// overridable is such a method.
type overridable struct {
	cppName string
	// goMethod is the signature of the optional method that does its work, if there is one.
	goMethod string
	// otherwise says what passes do without it.
	otherwise string
}

const (
	symbolInterface = "SymbolOpInterface"
	canDiscard      = "CanDiscard() bool"
	successorFor    = "SuccessorFor(constants []ir.Attribute) (int, bool)"
	chooseRegion    = "ChooseRegion(from *ir.Op, constant func(*ir.Value) ir.Attribute) (*ir.Region, bool)"
	keepsSymbol     = "passes keep the symbol, and assume that it has uses that they cannot see"
	sameOnEdges     = "what an edge passes must have the very types that it arrives as"
	usualLookup     = "the callee is looked up in the nearest symbol table"
	usualHoisting   = "an op that uses no value of the loop is moved to just before it"
)

// overridables lists them by the interface's C++ name.
var overridables = map[string][]overridable{
	symbolInterface: {
		{"canDiscardOnUseEmpty", canDiscard, keepsSymbol}, {"getVisibility", canDiscard, keepsSymbol},
		{"isPublic", canDiscard, keepsSymbol}, {"isPrivate", canDiscard, keepsSymbol},
	},
	"BranchOpInterface": {
		{"getSuccessorForOperands", successorFor, "--sccp takes each successor"},
		{"areTypesCompatible", "", sameOnEdges},
	},
	"RegionBranchOpInterface": {
		{"getEntrySuccessorRegions", chooseRegion, "--sccp takes each edge"},
		{"areTypesCompatible", "", sameOnEdges},
	},
	"CallOpInterface":     {{"resolveCallable", "", usualLookup}, {"resolveCallableInTable", "", usualLookup}},
	"LoopLikeOpInterface": {{"isDefinedOutsideOfLoop", "", usualHoisting}, {"moveOutOfLoop", "", usualHoisting}},
}

// overrides reports whether the definition at hand has its own method of that name for the interface.
func (l *loader) overrides(i record, cppName string) bool {
	return slices.Contains(i.texts("alwaysOverriddenMethods"), cppName) ||
		strings.Contains(l.subject.textOf("extraClassDeclaration"), " "+cppName+"(")
}

// overridesDiscarding reports whether a trait makes the op a symbol whose attributes do not say if it is needed.
func (l *loader) overridesDiscarding(trait record) bool {
	isOverridden := func(m overridable) bool { return l.overrides(trait, m.cppName) }
	return trait.text("cppInterfaceName") == symbolInterface && isMLIRsInterface(trait) &&
		slices.ContainsFunc(overridables[symbolInterface], isOverridden)
}

// omitOverrides lists the op's overrides of the interface's methods that no Go stands for.
func (a *auditor) omitOverrides(op *Op, i record) {
	for _, m := range overridables[traitName(i)] {
		goName, _, _ := strings.Cut(m.goMethod, "(")
		switch {
		case !a.overrides(i, m.cppName):
		case goName == "":
			a.tally(i.at, "an op's own %s generates nothing; %s", m.cppName, m.otherwise)
		case a.Root != "" && !a.declares(op.GoName, goName):
			a.tally(i.at, "an op's own %s generates nothing; until it has the method %s, %s",
				m.cppName, m.goMethod, m.otherwise)
		}
	}
}
