package ods

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/odsgen/odsgen/internal/generator/tree"
	"github.com/odsgen/odsgen/internal/source"
	"github.com/odsgen/odsgen/tdparse"
)

// trait is a trait that the runtime knows. Its value is the name of the constant in package ir.
type trait string

// The traits that decisions depend on.
const (
	knownEffects              trait = "KnownEffects"
	optionalSymbol            trait = "OptionalSymbol"
	regionTerminator          trait = "RegionTerminator"
	sameOperandsAndResultType trait = "SameOperandsAndResultType"
	sameTypeOperands          trait = "SameTypeOperands"
	symbol                    trait = "Symbol"
	terminator                trait = "Terminator"
)

// runtimeTraits finds a trait by its C++ name.
var runtimeTraits = map[string]trait{
	"AffineScope":                       "AffineScope",
	"AlwaysSpeculatableImplTrait":       "AlwaysSpeculatable",
	"AttrSizedOperandSegments":          "SizedOperands",
	"AttrSizedResultSegments":           "SizedResults",
	"AutomaticAllocationScope":          "AutomaticAllocationScope",
	"BeyondMLIR":                        "BeyondMLIR",
	"ConstantLike":                      "ConstantLike",
	"Elementwise":                       "Elementwise",
	"FixedBlocks":                       "FixedBlocks",
	"FixedBody":                         "FixedBody",
	"HasOnlyGraphRegion":                "GraphRegions",
	"HasParallelRegion":                 "ParallelRegion",
	"HasRecursiveMemoryEffects":         "RecursiveEffects",
	"IsCommutative":                     "Commutative",
	"IsIdempotent":                      "Idempotent",
	"IsInvolution":                      "Involution",
	"IsIsolatedFromAbove":               "IsolatedFromAbove",
	"IsTerminator":                      terminator,
	"KeepsBlockApart":                   "KeepsBlockApart",
	"LoopLikeOpInterface":               "LoopLike",
	"NoRegionArguments":                 "NoRegionArguments",
	"NoTerminator":                      "NoTerminator",
	"OperandsAreFloatLike":              "OperandsAreFloatLike",
	"OperandsAreSignlessIntegerLike":    "OperandsAreSignlessIntegerLike",
	"OnOtherThreads":                    "OnOtherThreads",
	"PromotableOpInterface":             "Promotable",
	"RecursivelySpeculatableImplTrait":  "RecursivelySpeculatable",
	"RegionBranchTerminatorOpInterface": regionTerminator,
	"ResultsAreBoolLike":                "ResultsAreBoolLike",
	"ResultsAreFloatLike":               "ResultsAreFloatLike",
	"ResultsAreSignlessIntegerLike":     "ResultsAreSignlessIntegerLike",
	"ResultsBroadcastableShape":         "ResultsBroadcastableShape",
	"ReturnLike":                        "ReturnLike",
	"SameOperandsAndResultElementType":  "SameOperandsAndResultElementType",
	"SameOperandsAndResultRank":         "SameOperandsAndResultRank",
	"SameOperandsAndResultShape":        "SameOperandsAndResultShape",
	"SameOperandsAndResultType":         sameOperandsAndResultType,
	"SameOperandsElementType":           "SameOperandsElementType",
	"SameOperandsShape":                 "SameOperandsShape",
	"SameTypeOperands":                  sameTypeOperands,
	"SingleBlock":                       "SingleBlock",
	"SingleBlockImplicitTerminator":     "SingleBlock",
	"SymbolOpInterface":                 symbol,
	"SymbolTable":                       "SymbolTable",
}

// traitsWithoutRules are those of MLIR's that ask nothing of an op, type or attribute. They only guide
// transformations that odsgen does not have, or add C++ to the class, or are read where they matter.
var traitsWithoutRules = []string{
	"DistinctObjectsTrait", "InferShapedTypeOpAdaptor", "InferTensorType", "InferTypeOpAdaptor",
	"MemRefsNormalizable", "Scalarizable", "Tensorizable", "Vectorizable",
}

// shapingTraits decide how an op is laid out, or which blocks are valid. They are MLIR's in any namespace, as all
// traits were to the first release. A hook cannot do their work, so what relies on them would not load.
var shapingTraits = []string{
	"AttrSizedOperandSegments", "AttrSizedResultSegments", "HasOnlyGraphRegion", "IsTerminator", "NoTerminator",
	"SameVariadicOperandSize", "SameVariadicResultSize", "SingleBlockImplicitTerminator", "SymbolTable",
}

// flatten opens trait lists, puts an interface's bases before it, and gives each trait once.
func flatten(traits []record) (flat []record) {
	seen := map[*tdparse.Record]bool{}
	var open func(traits []record)
	open = func(traits []record) {
		for _, t := range traits {
			if seen[t.Record] {
				continue
			}
			seen[t.Record] = true
			if t.isA("TraitList") {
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

// qualifiedTraitName returns the C++ name of a trait or an interface, without its arguments.
func qualifiedTraitName(t record) string {
	if t.isA("Interface") {
		return interfaceName(t)
	}
	name, _, _ := strings.Cut(t.text("trait"), "<")
	if namespace := t.text("cppNamespace"); namespace != "" && !strings.HasPrefix(name, "::") {
		name = namespace + "::" + name
	}
	return cppName(strings.TrimSuffix(name, "::Trait"))
}

// traitName is the name by which MLIR's own traits and interfaces are looked up. That of any other has a "::".
func traitName(t record) string {
	if t.isA("Interface") {
		if isMLIRsInterface(t) {
			return t.text("cppInterfaceName")
		}
		return "::" + interfaceName(t)
	}
	name, _, _ := strings.Cut(t.text("trait"), "<")
	if name == "" || t.text("cppNamespace") == "::mlir::OpTrait" && !strings.Contains(name, ":") {
		return name // Nearly all are such, and this is asked for each trait of each op many times.
	}
	name = qualifiedTraitName(t)
	if rest, isOpTrait := strings.CutPrefix(name, "OpTrait::"); isOpTrait {
		return rest
	}
	if slices.Contains(shapingTraits, lastName(name)) {
		return lastName(name)
	}
	return "::" + name
}

// hasTrait reports whether one of the traits has that C++ name.
func hasTrait(traits []record, name string) bool {
	return slices.ContainsFunc(traits, func(t record) bool {
		// The first test only saves spelling out the name of each interface.
		return strings.HasSuffix(name, t.text("cppInterfaceName")) && traitName(t) == name
	})
}

func traitArguments(t record) []string {
	_, rest, _ := strings.Cut(t.text("trait"), "<")
	return strings.FieldsFunc(strings.TrimSuffix(rest, ">::Impl"), func(r rune) bool { return r == ',' || r == ' ' })
}

func (op *Op) has(t trait) bool { return slices.Contains(op.Traits, string(t)) }

func (op *Op) addTrait(t trait) {
	if !op.has(t) {
		op.Traits = append(op.Traits, string(t))
	}
}

// traits applies the flattened traits of the definition r.
func (l *loader) traits(op *Op, r record, traits []record) {
	for _, t := range r.defs("traits") {
		if !t.Anonymous || t.isA("Interface") {
			op.TraitNames = append(op.TraitNames, cmp.Or(t.text("cppInterfaceName"), t.Name))
		}
	}
	var interfaces []record
	for _, t := range traits {
		isApplied := l.applyTrait(op, t)
		if !isApplied && t.isA("Interface") || op.has(symbol) && l.overridesDiscarding(t) {
			interfaces = append(interfaces, t)
		}
	}
	if op.Effects != nil && op.has("RecursiveEffects") { // Otherwise the op would count as having none of its own.
		op.addTrait(knownEffects)
	}
	if a := op.attr("sym_name"); a != nil && a.Optional && op.has(symbol) {
		op.addTrait(optionalSymbol)
	}
	if hasTrait(traits, "CallableOpInterface") && !hasTrait(traits, "FunctionOpInterface") {
		op.addTrait("Callable")
	}
	if op.has("ReturnLike") { // It says more.
		op.Traits = slices.DeleteFunc(op.Traits, func(t string) bool { return t == string(regionTerminator) })
	}
	interfaces = slices.DeleteFunc(interfaces, func(t record) bool { return op.isImplied(t, traits) })
	slices.Sort(op.Traits)
	l.implementOnOp(op, interfaces)
	l.checkTypesAgree(op, r)
	l.inferResults(op)
	if op.Infer == nil && len(op.Results) > 0 && hasTrait(traits, inferInterface) {
		l.addInferHook(op, r)
	}
	op.nameResults(traits)
}

// isImplied reports whether the op's other traits say all that the interface i would.
func (op *Op) isImplied(i record, traits []record) bool {
	switch traitName(i) {
	case "MemoryEffectOpInterface":
		return op.has(knownEffects)
	case "ConditionallySpeculatable":
		return op.has("AlwaysSpeculatable") || op.has("RecursivelySpeculatable")
	case "RegionKindInterface":
		return op.has("GraphRegions")
	case "CallableOpInterface":
		return op.has("Callable") || hasTrait(traits, "FunctionOpInterface")
	case "ArgAndResultAttrsOpInterface":
		return hasTrait(traits, "FunctionOpInterface") || hasTrait(traits, "CallOpInterface")
	}
	return false
}

// applyTrait reports whether there is nothing more to do for t. If it is an interface, it then needs no methods.
func (l *loader) applyTrait(op *Op, t record) bool {
	name := traitName(t)
	known, isKnown := runtimeTraits[name]
	if isKnown {
		op.addTrait(known)
	}
	switch {
	case t.isA("MemoryEffects"):
		op.addTrait(knownEffects)
		op.addEffects(t.defs("effects"), nil)
	case t.isA("SideEffectsTraitBase"):
		op.addEffects(t.defs("effects"), nil)
	case t.isA("PredTrait"):
		l.predicateTrait(op, t)
	case t.isA("DefaultDialect"):
		op.DefaultDialect = t.text("dialectName")
	case t.isA("ResultNames"):
		op.ResultNames = append(op.ResultNames, t.texts("names")...)
	case name == "HasParent":
		l.parents(op, t)
	case name == "SingleBlockImplicitTerminator":
		op.ImplicitTerminator = l.opNamed(strings.Join(traitArguments(t), ""), t)
	case name == "SymbolUserOpInterface":
		l.addOpHook(op, VerifySymbolUsesHook)
	case name == inferInterface: // It needs a hook only if the other traits leave a result open.
	case isNamedTrait(t):
		l.addNamedTrait(op, t)
		op.namesakes = append(op.namesakes, runtimeTraits[lastName(name)])
	default:
		return isKnown
	}
	return true
}

// nameResults follows MLIR: an op with several results prints them under their own names.
func (op *Op) nameResults(traits []record) {
	hasNames := len(op.Results) > 1 && slices.ContainsFunc(op.Results, func(v *Value) bool { return v.Name != "" })
	if op.ResultNames == nil && hasNames && !hasTrait(traits, "OpAsmOpInterface") {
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

// wellKnownOps are those that a trait may name without including their definitions.
var wellKnownOps = map[string]string{"ModuleOp": "builtin.module", "func::FuncOp": "func.func"}

// opNamed returns the full name of the op that a trait names, or "" if it is not to be found.
func (l *loader) opNamed(name string, trait record) string {
	if strings.Contains(name, ".") {
		return name
	}
	if r := l.lookUp(l.opsByCpp, name); r.exists() {
		return fullName(r)
	}
	if known, ok := wellKnownOps[cppName(name)]; ok {
		return known
	}
	// An op whose own definition had a mistake is missing too.
	if l.evaluated {
		l.warnf(trait.at, "there is no op '%s' in these files, so this trait is not checked%s",
			name, source.Suggest(name, maps.Keys(l.opsByCpp)))
	}
	return ""
}

// knownNames reports the names in a trait that mean nothing in the op, and returns whether there are none.
func (l *loader) knownNames(op *Op, trait record, names []*tdparse.String) bool {
	known := true
	for _, name := range names {
		if name == nil {
			known = false
			continue
		}
		isExpression := tree.IdentifierLength(name.Text) < len(name.Text)
		if isExpression || op.value(name.Text) != nil || op.attr(name.Text) != nil {
			continue
		}
		if !slices.Contains(op.dropped, name.Text) {
			l.errorf(name.Pos(0).Or(trait.at), "'%s' is not an operand, attribute or result of this op%s",
				name.Text, op.suggest(name.Text))
		}
		known = false
		op.flawed = true
	}
	return known
}

// namesIn returns the members that a predicate trait is about.
func namesIn(trait record) []*tdparse.String {
	switch {
	case trait.isA("ShapedTypeMatchesElementCountAndTypes"):
		return []*tdparse.String{trait.str("shaped"), trait.str("elements")}
	case trait.isA("AllMatch"):
		return nil // Its values are C++.
	case trait.isA("TypesMatchWith"):
		return []*tdparse.String{trait.str("lhs"), trait.str("rhs")}
	}
	return trait.strs("values")
}

func (l *loader) predicateTrait(op *Op, trait record) {
	names := namesIn(trait)
	if !l.knownNames(op, trait, names) {
		return
	}
	var test *tree.Node
	switch {
	case trait.isA("AllTypesMatch"):
		test = op.sameTypes(names)
	case trait.isA("TypesMatchWith"):
		l.transformRule(op, trait)
	case trait.isA("ShapedTypeMatchesElementCountAndTypes"):
		each := tree.Go("pred.Repeat(pred.Elem($0), ir.NumElements($0))")
		op.addRule(trait.text("shaped"), typeRule{target: op.value(trait.text("elements")), result: each, isList: true})
	}
	if test == nil {
		self := OfOp.term()
		t := l.translator(self)
		t.op = op
		test = l.checkGo(t.predicate(trait.def("predicate"), nil, l.baseName(trait), self), trait)
	}
	if check := l.share(OfOp, trait.text("summary"), test, trait); check != nil {
		op.Checks = append(op.Checks, check)
	}
}
