package ods

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/odsgen/odsgen/internal/source"
	"github.com/odsgen/odsgen/tdparse"
)

// runtimeTraits gives the constant in package ir for each trait that the runtime knows, by its C++ name.
var runtimeTraits = map[string]string{
	"IsCommutative": "Commutative", "IsIdempotent": "Idempotent", "IsInvolution": "Involution", "IsTerminator": "Terminator",
	"IsIsolatedFromAbove": "IsolatedFromAbove", "HasOnlyGraphRegion": "GraphRegions", "SymbolOpInterface": "Symbol",
	"AttrSizedOperandSegments": "SizedOperands", "AttrSizedResultSegments": "SizedResults",
	"HasRecursiveMemoryEffects": "RecursiveEffects", "AlwaysSpeculatableImplTrait": "AlwaysSpeculatable",
	"RecursivelySpeculatableImplTrait": "RecursivelySpeculatable", "SingleBlockImplicitTerminator": "SingleBlock",
}

// likeNamed are those whose constant has the trait's own name.
var likeNamed = strings.Fields(`ConstantLike ReturnLike NoTerminator SingleBlock NoRegionArguments AutomaticAllocationScope
	AffineScope SymbolTable Elementwise SameTypeOperands SameOperandsShape SameOperandsElementType SameOperandsAndResultType
	SameOperandsAndResultShape SameOperandsAndResultRank SameOperandsAndResultElementType BeyondMLIR FixedBlocks FixedBody`)

// flatten opens trait lists, puts an interface's bases before it, and gives each trait once.
func flatten(traits []record) (flat []record) {
	seen := map[*tdparse.Record]bool{}
	var open func(traits []record)
	open = func(traits []record) {
		for _, t := range traits {
			if seen[t.Record] {
				continue
			}
			if seen[t.Record] = true; t.isA("TraitList") {
				open(t.defs("traits"))
			} else {
				open(t.defs("baseInterfaces"))
				flat = append(flat, t)
			}
		}
	}
	open(traits)
	return flat
}

func traitName(t record) string {
	name, _, _ := strings.Cut(t.text("trait"), "<")
	return cmp.Or(t.text("cppInterfaceName"), lastName(name))
}

func traitArguments(t record) []string {
	_, rest, _ := strings.Cut(t.text("trait"), "<")
	return strings.FieldsFunc(strings.TrimSuffix(rest, ">::Impl"), func(r rune) bool { return r == ',' || r == ' ' })
}

func (op *Op) has(trait string) bool { return slices.Contains(op.Traits, trait) }

func (op *Op) addTrait(trait string) {
	if !op.has(trait) {
		op.Traits = append(op.Traits, trait)
	}
}

func (op *Op) addEffects(effects []record, on *Value) {
	for _, e := range effects {
		kind := map[string]string{"Allocate": "Allocates", "Free": "Frees", "Read": "Reads", "Write": "Writes"}[lastName(e.text("effect"))]
		if kind != "" {
			op.Effects = append(op.Effects, Effect{kind, on})
			op.addTrait("KnownEffects")
		}
	}
}

func (l *loader) traits(op *Op, r record, traits []record) {
	for _, t := range r.defs("traits") {
		if name := cmp.Or(t.text("cppInterfaceName"), t.Name); !t.Anonymous || t.isA("Interface") {
			op.TraitNames = append(op.TraitNames, name)
		}
	}
	var interfaces []record
	declaresInference := false
	for _, t := range traits {
		name := traitName(t)
		if constant := runtimeTraits[name]; constant != "" {
			op.addTrait(constant)
		} else if slices.Contains(likeNamed, name) {
			op.addTrait(name)
		}
		switch {
		case t.isA("MemoryEffects"):
			op.addTrait("KnownEffects")
			op.addEffects(t.defs("effects"), nil)
		case t.isA("PredTrait"):
			l.predicateTrait(op, t)
		case t.isA("DefaultDialect"):
			op.DefaultDialect = t.text("dialectName")
		case t.isA("ResultNames"):
			for _, s := range t.strs("names") {
				op.ResultNames = append(op.ResultNames, s.Text)
			}
		case name == "HasParent":
			l.parents(op, t)
		case name == "SingleBlockImplicitTerminator":
			op.ImplicitTerminator = l.opNamed(strings.Join(traitArguments(t), ""), t)
		case name == "SymbolUserOpInterface":
			op.addHook(VerifySymbolUsesHook)
		case name == "InferTypeOpInterface":
			declaresInference = true
		case t.isA("Interface"):
			interfaces = append(interfaces, t)
		}
	}
	if a := op.attr("sym_name"); a != nil && a.Optional && op.has("Symbol") {
		op.addTrait("OptionalSymbol")
	}
	if op.has("KnownEffects") {
		interfaces = slices.DeleteFunc(interfaces, func(t record) bool { return traitName(t) == "MemoryEffectOpInterface" })
	}
	slices.Sort(op.Traits)
	l.implementOnOp(op, interfaces)
	l.checkTypesAgree(op, r)
	if l.inferResults(op); op.Infer == nil && declaresInference && len(op.Results) > 0 {
		op.addHook(InferHook)
	}
	op.nameResults(traits)
}

// nameResults follows MLIR: an op with several results prints them under their own names.
func (op *Op) nameResults(traits []record) {
	asksItself := slices.ContainsFunc(traits, func(t record) bool { return traitName(t) == "OpAsmOpInterface" })
	if op.ResultNames == nil && len(op.Results) > 1 && !asksItself && slices.ContainsFunc(op.Results, func(v *Value) bool { return v.Name != "" }) {
		for _, v := range op.Results {
			op.ResultNames = append(op.ResultNames, v.Name)
		}
	}
	op.ResultNames = op.ResultNames[:min(len(op.ResultNames), len(op.Results))]
}

func (l *loader) parents(op *Op, t record) {
	for _, name := range traitArguments(t) {
		parent := l.opNamed(name, t)
		if parent == "" {
			op.Parents = nil
			return
		}
		op.Parents = append(op.Parents, parent)
	}
}

// opNamed returns the full name of the op that a trait names, or "" if it is not to be found.
func (l *loader) opNamed(name string, trait record) string {
	if strings.Contains(name, ".") {
		return name
	}
	if r := l.lookUp(l.opsByCpp, name); r.exists() {
		return fullName(r)
	}
	if known := map[string]string{"ModuleOp": "builtin.module", "func::FuncOp": "func.func"}[cppName(name)]; known != "" {
		return known
	}
	// An op whose own definition had a mistake is missing too.
	if l.evaluated {
		l.warnf(trait.at, "there is no op '%s' in these files, so this trait is not checked%s", name, source.Suggest(name, maps.Keys(l.opsByCpp)))
	}
	return ""
}

// knownNames reports the names in a trait that mean nothing in the op.
func (l *loader) knownNames(op *Op, trait record, names ...*tdparse.String) bool {
	known := true
	for _, name := range names {
		if name == nil {
			known = false
		} else if op.value(name.Text) == nil && op.attr(name.Text) == nil && identifierLength(name.Text) == len(name.Text) {
			if !slices.Contains(op.dropped, name.Text) {
				l.errorf(name.Pos(0).Or(trait.at), "'%s' is no operand, attribute or result of this op%s", name.Text, op.suggest(name.Text))
			}
			known, op.flawed = false, true
		}
	}
	return known
}

func (l *loader) predicateTrait(op *Op, trait record) {
	names := trait.strs("values")
	if trait.isA("TypesMatchWith") {
		names = []*tdparse.String{trait.str("lhs"), trait.str("rhs")}
	}
	if trait.isA("ShapedTypeMatchesElementCountAndTypes") {
		names = []*tdparse.String{trait.str("shaped"), trait.str("elements")}
	} else if trait.isA("AllMatch") {
		names = nil // Its values are C++.
	}
	if !l.knownNames(op, trait, names...) {
		return
	}
	self := term{code: "op", kind: kindOp}
	t := l.translator(self)
	t.op = op
	check := &Constraint{Summary: trait.text("summary"), Subject: OfOp}
	if trait.isA("AllTypesMatch") {
		check.Test = op.sameTypes(names)
	} else if trait.isA("TypesMatchWith") {
		l.transformRule(op, trait)
	} else if trait.isA("ShapedTypeMatchesElementCountAndTypes") {
		op.addRule(trait.text("shaped"), Inference{Target: op.value(trait.text("elements")), Type: Go("pred.Repeat(pred.Elem($0), ir.NumElements($0))"), IsList: true})
	}
	if check.Test == "" {
		check.Test = l.checkGo(t.predicate(trait.def("predicate"), nil, l.baseName(trait), self), trait)
	}
	if check = l.share(check, l.baseName(trait)); check != nil {
		op.Checks = append(op.Checks, check)
	}
}
