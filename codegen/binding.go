package codegen

import (
	"maps"
	"slices"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/odsgen/odsgen/ods"
)

func infoName(op *ods.Op) string { return ods.Unexported(op.GoName) + "Info" }

// view is the op's public type around the *ir.Op in the variable op.
func view(op *ods.Op) *jen.Statement {
	return jen.Id(op.GoName).Values(jen.Qual(op.Dialect.GeneratedPath(), op.GoName+"Base").Values(jen.Op("Op: op")))
}

// opBinding writes an op's public type, its builders, and the table that ties it to its hooks.
func opBinding(f *jen.File, op *ods.Op) {
	doc(f, sentence(op.GoName+" is "+op.Name, op.Summary), op.Description)
	f.Type().Id(op.GoName).Struct(jen.Qual(op.Dialect.GeneratedPath(), op.GoName+"Base"))
	for _, i := range op.Implements {
		f.Line().Var().Id("_").Add(code(i)).Op("=").Id(op.GoName).Values()
	}
	parts := partsOf(op)
	positionalBuilder(f, op, parts)
	keyedBuilder(f, op, parts)
	f.Line().Var().Id(infoName(op)).Op("=").Add(rows(ir("OpInfo"), infoFields(op)))
	spirvOp(f, op)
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

func positionalBuilder(f *jen.File, op *ods.Op, parts []part) {
	params, values := []jen.Code{line("b *ir.Builder")}, []jen.Code(nil)
	parts = slices.DeleteFunc(slices.Clone(parts), func(p part) bool { return !p.positional })
	for i, p := range parts {
		if p.spreads && i == len(parts)-1 {
			p.goType = ods.Go("...*ir.Value")
		}
		params, values = append(params, jen.Id(p.Local).Add(code(p.goType))), append(values, jen.Id(p.GoName).Op(":").Id(p.Local))
	}
	doc(f, "New"+op.GoName+" builds "+op.Name+" from its required parts. "+op.GoName+"Args takes the rest too.")
	f.Func().Id("New" + op.GoName).Params(params...).Id(op.GoName).Block(
		jen.Return(jen.Id(op.GoName + "Args").Values(values...).Dot("Build").Call(jen.Id("b"))))
}

func keyedBuilder(f *jen.File, op *ods.Op, parts []part) {
	args := op.GoName + "Args"
	doc(f, args+" is the parts of "+op.Name+". A result's field is its type. What is optional or inferred may be nil.")
	f.Type().Id(args).StructFunc(func(g *jen.Group) {
		for _, p := range parts {
			g.Id(p.GoName).Add(code(p.goType))
		}
	})
	doc(f, "Build makes the op at b's insertion point.")
	f.Func().Params(jen.Id("a").Id(args)).Id("Build").Params(line("b *ir.Builder")).Id(op.GoName).Block(
		line("op := b.Create(a.fill(b.Draft(&$0)))", ods.Code(infoName(op))),
		jen.Return(view(op)))
	f.Line().Func().Params(jen.Id("a").Id(args)).Id("fill").Params(line("d *ir.Draft")).Add(line("*ir.Draft")).BlockFunc(func(g *jen.Group) {
		for _, p := range parts {
			g.Add(code(p.fill.Of(ods.Code("a." + p.GoName))))
		}
		if op.Hooks[ods.InferHook] != nil {
			g.Op("d.InferResults()")
		}
		g.Return(jen.Id("d"))
	})
}

// hookFields gives each hook's field in ir.OpInfo. In its body $0 is the method.
var hookFields = map[ods.HookKind]struct{ head, body string }{
	ods.VerifyHook:           {"Verify: func(op *ir.Op, v *ir.Verifier) error", "return $0(v)"},
	ods.VerifyRegionsHook:    {"VerifyRegions: func(op *ir.Op, v *ir.Verifier) error", "return $0(v)"},
	ods.VerifySymbolUsesHook: {"VerifySymbolUses: func(op *ir.Op, v *ir.Verifier) error", "return $0(v)"},
	ods.InferHook:            {"InferResults: func(op *ir.Op) ([]ir.Type, error)", "return $0()"},
	ods.ParseHook:            {"ParseCustom: func(p *ir.Parser, d *ir.Draft)", "$0(p).fill(d)"},
	ods.PrintHook:            {"PrintCustom: func(p *ir.Printer, op *ir.Op)", "$0(p)"},
	ods.FoldHook:             {"Fold: func(op *ir.Op) ir.Mixed", "return $0()"},
	ods.FoldAllHook:          {"FoldAll: func(op *ir.Op) ([]ir.Mixed, bool)", "return $0()"},
}

// hookMethod names a hook through an interface. A missing hook is still a compile error, and Go sees
// no initialization cycle when a hook builds the op that it belongs to.
func hookMethod(op *ods.Op, h *ods.Hook, onZero bool) *jen.Statement {
	receiver := view(op)
	if onZero {
		receiver = jen.Id(op.GoName).Values()
	}
	return jen.Op("interface{").Add(signature(jen.Id(h.Name), h)).Op("}").Call(receiver).Dot(h.Name)
}

func infoFields(op *ods.Op) []jen.Code {
	fields := []jen.Code{
		jen.Op("OpDef: &").Qual(op.Dialect.GeneratedPath(), op.GoName+"Def"),
		jen.Op("Hooks: hooks{}"),
		line("View: func(op *ir.Op) ir.View").Add(short(jen.Return(view(op)))),
	}
	for _, kind := range slices.Sorted(maps.Keys(op.Hooks)) {
		if field, ok := hookFields[kind]; ok {
			before, after, _ := strings.Cut(field.body, "$0")
			fields = append(fields, line(field.head).Block(jen.Op(before).Add(hookMethod(op, op.Hooks[kind], kind == ods.ParseHook)).Op(after)))
		}
	}
	patterns := jen.Op("[]").Add(ir("Pattern")).Values()
	if h := op.Hooks[ods.PatternsHook]; h != nil {
		patterns = hookMethod(op, h, true).Call()
	}
	if h := op.Hooks[ods.CanonicalizeHook]; h != nil {
		apply := line("func(b *ir.Builder, op *ir.Op) bool").Block(jen.Return(hookMethod(op, h, false).Call(jen.Id("b"))))
		patterns = jen.Append(patterns, ir("Pattern").Values(line("Name: $0, Root: $1", ods.Quote(op.Name+" canonicalize"), ods.Quote(op.Name)), jen.Op("Apply:").Add(apply)))
	}
	if op.Hooks[ods.PatternsHook] != nil || op.Hooks[ods.CanonicalizeHook] != nil {
		fields = append(fields, line("Patterns: func() []ir.Pattern").Block(jen.Return(patterns)))
	}
	return fields
}
