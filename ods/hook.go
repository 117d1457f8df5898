package ods

import (
	"regexp"
	"slices"
	"strings"
)

// vars reads "name Type, name Type". A lone type has no name.
func vars(list string, args ...Code) (all []Var) {
	for item := range strings.SplitSeq(list, ", ") {
		if name, goType, named := strings.Cut(item, " "); named {
			all = append(all, Var{name, Go(goType, args...)})
		} else if item != "" {
			all = append(all, Var{Type: Go(item, args...)})
		}
	}
	return all
}

func sameTypes(a, b []Var) bool {
	return slices.EqualFunc(a, b, func(x, y Var) bool { return x.Type == y.Type })
}

func typeList(vars []Var) string {
	var list strings.Builder
	for _, v := range vars {
		list.WriteString(string(v.Type) + ",")
	}
	return list.String()
}

// addHook adds a function to the dialect's Hooks. stub is its body, with $0 for its quoted name.
// A hook of the same name and types is shared.
func (l *loader) addHook(h Hook, stub ...Code) *Hook { return l.addDistinctHook(h, "", stub...) }

// addDistinctHook shares a hook only if its identity is the same too.
func (l *loader) addDistinctHook(h Hook, identity string, stub ...Code) *Hook {
	d := l.dialect
	key := h.Name + "(" + typeList(h.Params) + ")" + typeList(h.Results) + identity
	if old := d.hooks[key]; old != nil {
		return old
	}
	if isReserved(h.Name) || slices.Contains(generatedLocals, h.Name) || h.Name == "dialectName" || h.Name == "base" || strings.HasSuffix(h.Name, "gen") ||
		strings.HasSuffix(h.Name, "dialect") || slices.Contains(vettedMethods, exportedName(h.Name)) {
		h.Name += "Hook"
	}
	h.Name, h.Origin = d.names.free(h.Name), l.origin(l.subject)
	h.Exported = strings.ToUpper(h.Name[:1]) + h.Name[1:]
	for _, line := range stub {
		h.Stub = append(h.Stub, line.Of(Quote(h.Name)))
	}
	d.hooks[key], d.Hooks = &h, append(d.Hooks, &h)
	return &h
}

func (h *Hook) call(args ...Code) Code {
	return hooksCode + "." + Code(h.Exported) + "(" + joinCode(args, ", ") + ")"
}

var goMarks = regexp.MustCompile(`@(go|cpp)\[|@\]`)

// predicateHook returns a call to the hook that stands for C++ which gives a truth value, a type or a list of types.
func (t translator) predicateHook(name, cpp string, result kind, args []term) term {
	return t.functionHook(name, cpp, cpp, result, args)
}

// functionHook is predicateHook for a call, whose hook is shared by all calls of that function.
func (t translator) functionHook(name, function, cpp string, result kind, args []term) term {
	h := Hook{
		Name: Unexported(exportedName(name)), Params: vars("v *ir.Verifier"), Results: vars(kinds[result].goType),
		Cpp: strings.Join(strings.Fields(goMarks.ReplaceAllString(cpp, "")), " "), Doc: "tests a constraint.",
	}
	codes, names, stub := []Code{t.verifier}, newScope("v"), []Code{"return v.Undecided($0)"}
	for _, arg := range args {
		name := map[kind]string{kindType: "t", kindAttr: "a", kindOp: "op", kindRegion: "r", kindInt: "n"}[arg.kind]
		if name == "" {
			name = "x"
		}
		h.Params, codes = append(h.Params, Var{names.free(name), Go(kinds[arg.kind].goType)}), append(codes, arg.code)
	}
	switch result {
	case kindType:
		h.Doc, stub = "returns a type, or nil if there is none. v is nil while a type is inferred.", []Code{"return v.UndecidedType($0)"}
	case kindTypes:
		h.Doc, stub = "returns a list of types. v is nil while they are inferred.", []Code{"v.UndecidedType($0)", "return nil"}
	}
	return term{code: t.addDistinctHook(h, strings.Join(strings.Fields(function), ""), stub...).call(codes...), kind: result}
}

func (l *loader) addDialectHooks(d *Dialect, r record) {
	add := func(field, name, params, results, doc string, stub Code) *Hook {
		if !r.flag(field) {
			return nil
		}
		return l.addHook(Hook{Name: name, Params: vars(params), Results: vars(results), Doc: doc}, stub)
	}
	const onItem = "v *ir.Verifier, op *ir.Op, index int, a ir.NamedAttr"
	const refuse = "return v.NotImplemented($0)"
	d.Materialize = add("hasConstantMaterializer", "materializeConstant", "b *ir.Builder, value ir.Attribute, t ir.Type", "*ir.Op",
		"builds the op that gives value as a t, or returns nil if there is none.", "return nil")
	d.VerifyOpAttr = add("hasOperationAttrVerify", "verifyOpAttr", "v *ir.Verifier, op *ir.Op, a ir.NamedAttr", "error",
		"checks an attribute of any op whose name starts with this dialect's.", refuse)
	d.VerifyArgAttr = add("hasRegionArgAttrVerify", "verifyArgAttr", onItem, "error", "checks such an attribute of a function's argument.", refuse)
	d.VerifyResultAttr = add("hasRegionResultAttrVerify", "verifyResultAttr", onItem, "error", "checks such an attribute of a function's result.", refuse)
}

// opHooks gives each kind of hook. In a signature $0 is the op's Go name; in a stub, the hook's quoted name.
var opHooks = [...]struct {
	name, params, results, doc string
	stub                       []string
}{
	VerifyHook:           {"verify", "v *ir.Verifier", "error", "checks what the definition cannot state. The declared constraints hold.", []string{"return v.NotImplemented($0)"}},
	VerifyRegionsHook:    {"verifyRegions", "v *ir.Verifier", "error", "runs after the ops in the regions are verified.", []string{"return v.NotImplemented($0)"}},
	VerifySymbolUsesHook: {"verifySymbolUses", "v *ir.Verifier", "error", "checks the symbols that the op refers to; v.Lookup finds them.", []string{"return v.NotImplemented($0)"}},
	InferHook:            {"inferResultTypes", "", "[]ir.Type, error", "works the result types out. It must not read the results.", []string{"return nil, ir.ErrNotImplemented"}},
	ParseHook:            {"parse", "p *ir.Parser", "args $0Args", "reads what follows the op's name. It is called on the zero op.", []string{"p.NotImplemented($0)", "return args"}},
	PrintHook:            {"print", "p *ir.Printer", "", "writes what follows the op's name, starting with a space.", []string{"p.UseGenericForm()"}},
	FoldHook:             {"fold", "", "ir.Mixed", "returns the constant or value that replaces the op, its own result if it changed in place, or nothing.", []string{"return ir.Mixed{}"}},
	FoldAllHook:          {"fold", "", "[]ir.Mixed, bool", "returns what replaces each result, or nil and true if the op changed in place.", []string{"return nil, false"}},
	PatternsHook:         {"patterns", "", "[]ir.Pattern", "returns the canonicalization patterns. It is called on the zero op.", []string{"return nil"}},
	CanonicalizeHook:     {"canonicalize", "b *ir.Builder", "bool", "rewrites the op to a simpler form, and reports whether it did.", []string{"return false"}},
}

func (op *Op) addHook(kind HookKind) {
	spec := opHooks[kind]
	h := &Hook{Name: spec.name, Params: vars(spec.params), Results: vars(spec.results, Code(op.GoName)), Doc: spec.doc, Origin: op.Origin}
	for _, line := range spec.stub {
		h.Stub = append(h.Stub, Go(line, Quote(op.GoName+"."+spec.name)))
	}
	op.Hooks[kind] = h
}
