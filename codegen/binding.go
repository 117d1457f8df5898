package codegen

import (
	"maps"
	"slices"

	"github.com/dave/jennifer/jen"

	"github.com/odsgen/odsgen/ods"
)

func infoName(op *ods.Op) string { return ods.Unexported(op.GoName) + "Info" }

// view is the op's public type around the *ir.Op in the variable op.
func view(op *ods.Op) ods.Code {
	return ods.Code(op.GoName + "{op}")
}

// opBinding writes an op's public type, its builders, and the table that ties it to its hooks.
func opBinding(f *file, op *ods.Op) {
	name := ods.Code(op.GoName)
	f.declare(ods.Go("type $0 struct{ Op *ir.Op }", name), sentence(op.GoName+" is "+oneLine(op.Name), op.Summary), op.Description)
	if op.Implements != nil { // A blank function is checked, but costs nothing to compile.
		f.declare(block("func _()", mapped(op.Implements, func(i ods.Code) ods.Code { return "var _ " + i + " = " + name + "{}" })...))
	}
	parts := partsOf(op)
	positionalBuilder(f, op, parts)
	keyedBuilder(f, op, parts)
	opAccessors(f, op)
	f.declare(ods.Code("var "+infoName(op)+" = ") + keyed(ods.Go("ir.OpInfo"), infoFields(f, op)))
	if op.Instruction != nil {
		f.formatted(func(f *jen.File) { spirvOp(f, op) })
	}
}

// part is a field of an op's Args.
type part struct {
	*ods.Member
	goType ods.Code
	// fill puts $0 into the draft d.
	fill       ods.Code
	positional bool
	// spreads is set for a list of operands, which is a variadic parameter when it comes last.
	spreads bool
}

func partsOf(op *ods.Op) (parts []part) {
	for _, v := range op.Results {
		fill := [...]ods.Code{"d.Result($0)", "d.Result($0)", "d.Results($0)"}[v.Arity]
		parts = append(parts, part{&v.Member, v.HolderOf("ir.Type"), fill, !op.InfersResults(), false})
	}
	for _, arg := range op.Arguments {
		if v := arg.Operand; v != nil {
			fill := [...]ods.Code{"d.Operand($0)", "d.Operand($0)", "d.Operands($0)", "d.OperandLists($0)"}[v.Arity]
			parts = append(parts, part{&v.Member, v.Holder(), fill, true, v.Arity == ods.Variadic})
		} else if a := arg.Attr; !a.Derived {
			goType, attr := a.Storage, ods.Go("ir.Present($0)")
			if a.Required() || a.IsFlag {
				goType, attr = a.Type, a.Make
			}
			parts = append(parts, part{&a.Member, goType, "d.Slot(" + num(a.Index) + ", " + attr + ")", a.Required(), false})
		}
	}
	spread := [...]ods.Code{ods.Single: "($0)", ods.Variadic: "($0...)"}
	for _, s := range op.Successors {
		parts = append(parts, part{s, s.HolderOf("*ir.Block"), "d.Successors" + spread[s.Arity], true, false})
	}
	for _, r := range op.Regions {
		parts = append(parts, part{r, r.HolderOf("*ir.Region"), "d.Regions" + spread[r.Arity], false, false})
	}
	return parts
}

func positionalBuilder(f *file, op *ods.Op, parts []part) {
	params, values := []ods.Var{{Name: "b", Type: ods.Go("*ir.Builder")}}, []ods.Code(nil)
	parts = slices.DeleteFunc(slices.Clone(parts), func(p part) bool { return !p.positional })
	for i, p := range parts {
		if p.spreads && i == len(parts)-1 {
			p.goType = ods.Go("...*ir.Value")
		}
		params, values = append(params, ods.Var{Name: p.Local, Type: p.goType}), append(values, ods.Code(p.GoName+": "+p.Local))
	}
	name := ods.Code(op.GoName)
	f.declare(block("func New"+name+variables(params)+" "+name, "return "+name+"Args{"+join(values, ", ")+"}.Build(b)"),
		"New"+op.GoName+" builds "+oneLine(op.Name)+" from its required parts. "+op.GoName+"Args takes the rest too.")
}

func keyedBuilder(f *file, op *ods.Op, parts []part) {
	// The blank field makes callers name the others, and saves the compiler an equality function.
	fields := []pair{{"_", ods.Go("ir.Keyed")}}
	var fill []ods.Code
	for _, p := range parts {
		fields, fill = append(fields, pair{p.GoName, p.goType}), append(fill, p.fill.Of(ods.Code("a."+p.GoName)))
	}
	if op.Hooks[ods.InferHook] != nil {
		fill = append(fill, "d.InferResults()")
	}
	name, args := ods.Code(op.GoName), op.GoName+"Args"
	f.declare(structType(args, fields...), args+" is the parts of "+oneLine(op.Name)+". A result's field is its type. What is optional or inferred may be nil.")
	draft := ods.Code("d := b.Draft(&" + infoName(op) + ")")
	if op.Hooks[ods.ParseHook] != nil { // The parser fills a draft too.
		f.declare(block(ods.Go("func (a $0Args) fill(d *ir.Draft)", name), fill...))
		fill = []ods.Code{"a.fill(d)"}
	}
	f.declare(block(ods.Go("func (a $0Args) Build(b *ir.Builder) $0", name), slices.Concat([]ods.Code{draft}, fill, []ods.Code{"return " + name + "{b.Create(d)}"})...),
		"Build makes the op at b's insertion point.")
}

// hookFields gives each hook's field in ir.OpInfo. In its body $0 is the method.
var hookFields = map[ods.HookKind]struct {
	name, head string
	body       ods.Code
}{
	ods.VerifyHook:           {"Verify", "func(op *ir.Op, v *ir.Verifier) error", "return $0(v)"},
	ods.VerifyRegionsHook:    {"VerifyRegions", "func(op *ir.Op, v *ir.Verifier) error", "return $0(v)"},
	ods.VerifySymbolUsesHook: {"VerifySymbolUses", "func(op *ir.Op, v *ir.Verifier) error", "return $0(v)"},
	ods.InferHook:            {"InferResults", "func(op *ir.Op) ([]ir.Type, error)", "return $0()"},
	ods.ParseHook:            {"ParseCustom", "func(p *ir.Parser, d *ir.Draft)", "$0(p).fill(d)"},
	ods.PrintHook:            {"PrintCustom", "func(p *ir.Printer, op *ir.Op)", "$0(p)"},
	ods.FoldHook:             {"Fold", "func(op *ir.Op) ir.Mixed", "return $0()"},
	ods.FoldAllHook:          {"FoldAll", "func(op *ir.Op) ([]ir.Mixed, bool)", "return $0()"},
}

// hookMethod names a hook through an interface. A missing hook is still a compile error, and Go sees
// no initialization cycle when a hook builds the op that it belongs to.
func hookMethod(f *file, op *ods.Op, h *ods.Hook, onZero bool) ods.Code {
	receiver, name, method := view(op), ods.Code(h.Name), signature(h)
	if onZero {
		receiver = ods.Code(op.GoName) + "{}"
	}
	goType := "interface{ " + name + method + " }"
	if f.width(" func"+method) > maxShortInterface {
		goType = block("interface", name+method)
	}
	return goType + "(" + receiver + ")." + name
}

func infoFields(f *file, op *ods.Op) []pair {
	fields := []pair{
		{"OpDef", "&" + op.Dialect.Generated(op.GoName+"Def")},
		{"Hooks", "hooks{}"},
		{"View", f.shortFunc(ods.Go("func(op *ir.Op) ir.View"), "return "+view(op))},
	}
	for _, kind := range slices.Sorted(maps.Keys(op.Hooks)) {
		if field, ok := hookFields[kind]; ok {
			fields = append(fields, pair{field.name, block(ods.Go(field.head), field.body.Of(hookMethod(f, op, op.Hooks[kind], kind == ods.ParseHook)))})
		}
	}
	patterns := ods.Go("[]ir.Pattern{}")
	if h := op.Hooks[ods.PatternsHook]; h != nil {
		patterns = hookMethod(f, op, h, true) + "()"
	}
	if h := op.Hooks[ods.CanonicalizeHook]; h != nil {
		apply := block(ods.Go("func(b *ir.Builder, op *ir.Op) bool"), "return "+hookMethod(f, op, h, false)+"(b)")
		patterns = ods.Go("append($0, ir.Pattern{Name: $1, Root: $2, Apply: $3})", patterns, ods.Quote(op.Name+" canonicalize"), ods.Quote(op.Name), apply)
	}
	if op.Hooks[ods.PatternsHook] != nil || op.Hooks[ods.CanonicalizeHook] != nil {
		fields = append(fields, pair{"Patterns", block(ods.Go("func() []ir.Pattern"), "return "+patterns)})
	}
	return fields
}
