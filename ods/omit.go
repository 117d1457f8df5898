package ods

import (
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/internal/source"
	"github.com/odsgen/odsgen/tdparse"
)

// This file goes through the definitions once the model is built, and lists what they say that generates nothing.
// Most of it is said by many definitions alike, so it is tallied: it gets one note, at the first of them, with a count.

type auditor struct {
	*loader
	ops     map[string]*Op
	tallies map[string]*tally
	// basic remembers which files every dialect builds on.
	basic map[*source.File]bool
}

// tally is one thing that generates nothing, and the definitions that say it.
type tally struct {
	note  *source.Diagnostic
	noun  string
	count int
	last  *tdparse.Record
}

// audit adds to the omissions.
func (l *loader) audit(all []record) {
	a := &auditor{loader: l, ops: map[string]*Op{}, tallies: map[string]*tally{}, basic: map[*source.File]bool{}}
	for _, d := range l.dialects {
		for _, op := range d.Ops {
			a.ops[op.Name] = op
		}
	}
	seen := map[identity]bool{}
	for _, r := range all {
		if r.Anonymous && !ownerOf(r).exists() || !r.Anonymous && seen[r.identity()] {
			continue
		}
		seen[r.identity()] = true
		if d := a.generatorOf(r); d != nil && d.generated {
			l.within(d, r, func() { a.omitFromDefinition(r) })
		} else if l.isUnderPaths(r) {
			l.within(nil, r, func() { a.omitRecord(r) })
		}
	}
	for _, t := range a.tallies {
		if t.count > 1 {
			t.note.Message += fmt.Sprintf(" (%d %ss)", t.count, t.noun)
		}
	}
}

// generatorOf returns the dialect whose packages have the Go for r, or nil if r is not a definition that has any.
func (a *auditor) generatorOf(r record) *Dialect {
	switch {
	case r.isA("Dialect"):
		if d := a.dialects[r.text("name")]; d != nil && d.Extends == nil {
			return d
		}
	case ownerOf(r).exists():
		return a.homeOf(r)
	case isEnumOrInterface(r):
		return a.dialectFor(r)
	}
	return nil
}

func isEnumOrInterface(r record) bool {
	return r.isA("EnumInfo") || r.isA("Interface") && !r.isA("DeclareInterfaceMethods") && !r.isA("DialectInterface")
}

// tally notes that the definition at hand says something that generates nothing.
func (a *auditor) tally(pos source.Pos, format string, args ...any) {
	message, noun := fmt.Sprintf(format, args...), nounFor(a.subject)
	t := a.tallies[message]
	if t == nil {
		t = &tally{note: a.omitf(pos, "%s", message), noun: noun}
		a.tallies[message] = t
	}
	if t.last != a.subject.Record {
		t.last = a.subject.Record
		t.count++
	}
	if t.noun != noun {
		t.noun = "definition"
	}
}

func nounFor(r record) string {
	switch {
	case r.isA("Op"):
		return "op"
	case r.isA("TypeDef"):
		return "type"
	case r.isA("AttrDef"):
		return "attribute"
	case r.isA("Interface"):
		return "interface"
	case r.isA("Dialect"):
		return "dialect"
	}
	return "definition"
}

func (a *auditor) omitFromDefinition(r record) {
	a.omitFields(r)
	switch {
	case r.isA("Op"):
		a.omitTraits(r, a.ops[fullName(r)])
		a.omitFromOp(r)
	case r.isA("AttrOrTypeDef"):
		a.omitTraits(r, nil)
		a.omitFromDef(r)
	case r.isA("Dialect") && r.value("usePropertiesForAttributes") == tdparse.Bit(false):
		a.tally(r.posOf("usePropertiesForAttributes"),
			"usePropertiesForAttributes = 0 generates nothing; the generic form has declared attributes in <{}>")
	}
}

// omitTraits takes a nil op for a type or an attribute.
func (a *auditor) omitTraits(r record, op *Op) {
	traits := flatten(r.defs("traits"))
	for _, t := range traits {
		name := traitName(t)
		_, isKnown := runtimeTraits[name]
		if op != nil && t.isA("Interface") {
			a.omitOverrides(op, t)
		}
		switch {
		case isKnown, name == operandSide.sameTrait, name == resultSide.sameTrait, t.Name == "AmbiguousFormat":
		case t.isA("MemoryEffects"), t.isA("SideEffectsTraitBase"):
			a.omitEffects(t.defs("effects"))
		case t.isA("Interface"):
			if op == nil || !op.isImplied(t, traits) {
				a.omitInterface(t)
				a.omitOptional(op, t)
			}
		case isNamedTrait(t):
			a.omitFields(t)
		case isMLIRsDefTrait(t):
			a.tally(t.at, "the trait %s can be tested for, but generates nothing else", qualifiedTraitName(t))
		case t.isA("GenInternalTrait"):
			a.tally(t.at, "the trait %s generates nothing", qualifiedTraitName(t))
		case !slices.ContainsFunc(traitClasses, t.isA):
			a.tally(t.at, "the trait %s generates nothing", classOf(t))
		}
	}
}

// traitClasses are the other kinds of trait that odsgen reads.
var traitClasses = []string{"NativeTrait", "PredTrait", "DefaultDialect", "ResultNames"}

// omitInterface lists an interface, if it has no Go type.
func (a *auditor) omitInterface(r record) {
	name := traitName(r)
	_, isShared := sharedInterfaces()[name]
	switch {
	case isShared, name == inferInterface, name == "SymbolUserOpInterface", a.ownInterface(r) != nil:
	case name == "OpAsmOpInterface":
		a.tally(r.at, "the interface %s generates nothing; see DefaultDialect, ir.ResultNamer and ir.ArgNamer", name)
	case isMLIRsInterface(r):
		a.tally(r.at, "the interface %s is not modelled, so its methods and rules generate nothing", name)
	default:
		a.tally(r.at, "the methods of the interface %s generate nothing, because it is in no dialect whose Go is at hand",
			interfaceName(r))
	}
}

// omitEffects takes a list of effects, or of decorators.
func (a *auditor) omitEffects(effects []record) {
	for _, e := range effects {
		if !isEffect(e) {
			a.tally(e.at, "the decorator %s generates nothing", classOf(e))
			continue
		}
		if name := cppName(e.text("effect")); effectKinds[name] == "" {
			a.tally(e.at, "the effect '%s' is not known, so it counts as a read and a write of any memory", name)
		}
		switch resource := cppName(e.text("resource")); resource {
		case "", "SideEffects::DefaultResource", "SideEffects::AutomaticAllocationScopeResource":
		default:
			a.tally(e.at, "the resource '%s' is not told apart from other memory", resource)
		}
		if e.integer("stage") != 0 || e.flag("effectOnFullRegion") {
			a.tally(e.at, "the stage and range of an effect generate nothing; it may come at any time, and touch any part")
		}
	}
}

func (a *auditor) omitFromOp(r record) {
	const derived = "a DerivedAttr generates nothing; " + addMethods
	for _, arg := range slices.Concat(r.dag("arguments").Args, r.dag("results").Args) {
		c := asRecord(arg.Value)
		if c.isA("OpVariable") {
			a.omitEffects(c.defs("decorators"))
			c = c.def("constraint")
		}
		switch {
		case c.isA("DerivedAttr"):
			a.tally(c.at, derived)
		case c.isA("Property"), c.isA("Attr") && !c.isA("AttrDef"):
			a.omitFields(c)
		}
	}
	for f := range r.Fields() {
		if asRecord(f.Value).isA("DerivedAttr") {
			a.tally(f.Pos, derived)
		}
	}
	for _, arg := range r.dag("successors").Args {
		if c := asRecord(arg.Value); !a.alwaysHolds(c.def("predicate")) {
			a.tally(c.at, "the constraint of a successor is not checked: %s", c.text("summary"))
		}
	}
}

func (a *auditor) alwaysHolds(predicate record) bool {
	return !slices.ContainsFunc(tokenize(a.cppText(predicate, nil)), func(token string) bool {
		return !slices.Contains([]string{"true", "(", ")", "&&"}, token)
	})
}

func (a *auditor) omitFromDef(r record) {
	if base := cppName(r.text("cppBaseClassName")); base != "Type" && base != "Attribute" {
		a.tally(r.Pos, "the base class '%s' generates nothing", base)
	}
	if r.value("genStorageClass") == tdparse.Bit(false) {
		a.tally(r.posOf("genStorageClass"), "genStorageClass = 0 generates nothing; only the parameters are stored")
	}
	for _, arg := range r.dag("parameters").Args {
		p := asRecord(arg.Value)
		if !p.exists() {
			continue
		}
		isCheckedByClass := p.isA("AttrOrTypeDef") || p.isA("EnumInfo") || p.isA("Interface")
		switch {
		case p.isA("AttrOrTypeParameter"):
			a.omitFields(p)
			if a.userSets(p, "printer") && p.text("parser") == "" && r.str("assemblyFormat") != nil {
				a.tally(p.at, "a parameter's printer generates nothing without a parser; it is written as its value is")
			}
		case p.isA("AttrConstraint") && !isCheckedByClass:
			a.tally(p.at, "the constraint of a parameter is not checked: %s", p.text("summary"))
		}
	}
}

// readClasses are those whose records generate something, by themselves or where a definition uses them.
var readClasses = []string{
	"Dialect", "Op", "AttrOrTypeDef", "EnumInfo", "EnumCase", "Constraint", "Pred", "PredCombinerKind", "Trait",
	"Interface", "InterfaceMethod", "AttrOrTypeParameter", "OpVariable", "OpVariableDecorator", "Resource",
	"Pattern", "NativeCodeCall", "PassBase", "Option", "Statistic", "GoPackage",
	// A definition that uses one of these gets the note.
	"OpBuilder", "AttrOrTypeBuilder", "OpDocGroup",
}

// omitRecord lists a record of the files that were asked for, if it is of a kind that is passed over.
func (a *auditor) omitRecord(r record) {
	switch {
	case r.isA("DialectInterface"):
		a.tally(r.Pos, "a DialectInterface generates nothing")
	case isEnumOrInterface(r):
		if a.dialectFor(r) == nil {
			a.tally(r.Pos, "an enum or interface that belongs to no dialect is generated only if a dialect needs it")
		}
	case r.isA("Constraint") && a.userSets(r, "cppFunctionName"):
		a.omitFields(r)
	case slices.ContainsFunc(readClasses, r.isA), len(r.Classes()) == 0:
	default:
		a.tally(r.Pos, "a record of the class %s generates nothing by itself", r.Classes()[0])
	}
}

// classOf names a record, or if it has no name the last class that it derives from.
func classOf(r record) string {
	if !r.Anonymous || len(r.Classes()) == 0 {
		return r.Name
	}
	return r.Classes()[len(r.Classes())-1]
}
