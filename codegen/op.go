package codegen

import (
	"slices"

	"github.com/dave/jennifer/jen"

	"github.com/odsgen/odsgen/ods"
)

const opHooks = "op.Info().Hooks.(Hooks)"

// opDef writes the table of what a definition says.
func opDef(f *file, op *ods.Op) {
	table, about := ods.Code("var "+op.GoName+"Def = ")+keyed(ods.Go("ir.OpDef"), opTable(op)), op.GoName+"Def is the definition of "+oneLine(op.Name)+"."
	if slices.ContainsFunc(op.Attrs, func(a *ods.Attr) bool { return a.Default != "" }) ||
		slices.ContainsFunc(op.Infer, func(step ods.Inference) bool { return !isRegular(step.Type) }) {
		f.formatted(func(f *jen.File) {
			doc(f, about)
			f.Add(code(table))
		})
	} else {
		f.declare(table, about)
	}
}

// memberRow is a row in a table of operands, results, attributes or regions, less its closing brace.
func memberRow(m *ods.Member, constraintField ods.Code) ods.Code {
	row := "{Name: " + ods.Quote(m.Name)
	if m.Arity != ods.Single {
		row += ", Arity: " + ods.Go("ir."+m.Arity.String())
	}
	if m.Constraint != nil {
		row += ", " + constraintField + ": &" + ods.Code(m.Constraint.GoName)
	}
	return row
}

func valueRow(v *ods.Value) ods.Code {
	if v.Sizes != nil {
		return memberRow(&v.Member, "Type") + ", SizesSlot: " + num(v.Sizes.Index) + "}"
	}
	return memberRow(&v.Member, "Type") + "}"
}

func attrRow(a *ods.Attr) ods.Code {
	row := memberRow(&a.Member, "Value")
	if a.Optional {
		row += ", Optional: true"
	}
	if a.Default != "" {
		row += ods.Go(", Default: func() ir.Attribute { return $0 }", a.Default)
	}
	return row + "}"
}

func effectRow(e ods.Effect) ods.Code {
	row := ods.Go("{Kind: ir." + e.Kind)
	if e.On != nil && e.On.IsResult {
		row += ", Result: " + num(e.On.Index+1)
	} else if e.On != nil {
		row += ", Operand: " + num(e.On.Index+1)
	}
	return row + "}"
}

func mapped[T any](items []T, f func(T) ods.Code) []ods.Code {
	codes := make([]ods.Code, len(items))
	for i, item := range items {
		codes[i] = f(item)
	}
	return codes
}

func opTable(op *ods.Op) []pair {
	fields := []pair{{"Name", ods.Quote(op.Name)}}
	field := func(name string, value ods.Code, wanted bool) {
		if wanted {
			fields = append(fields, pair{name, value})
		}
	}
	field("Traits", join(mapped(op.Traits, func(t string) ods.Code { return ods.Go("ir." + t) }), " | "), op.Traits != nil)
	fields = withList(fields, "Operands", "[]ir.ValueDef", mapped(op.Operands, valueRow))
	fields = withList(fields, "Results", "[]ir.ValueDef", mapped(op.Results, valueRow))
	fields = withList(fields, "Attrs", "[]ir.AttrDef", mapped(op.Attrs, attrRow))
	fields = withList(fields, "Regions", "[]ir.RegionDef", mapped(op.Regions, func(r *ods.Member) ods.Code { return memberRow(r, "Shape") + "}" }))
	fields = withList(fields, "Successors", "[]ir.Arity", mapped(op.Successors, func(s *ods.Member) ods.Code { return ods.Go("ir." + s.Arity.String()) }))
	fields = withList(fields, "Effects", "[]ir.EffectDef", mapped(op.Effects, effectRow))
	fields = withList(fields, "Checks", "[]*ir.Constraint[*ir.Op]", mapped(op.Checks, func(c *ods.Constraint) ods.Code { return ods.Code("&" + c.GoName) }))
	field("Parents", "[]string{"+join(quoteAll(op.Parents), ", ")+"}", op.Parents != nil)
	field("ResultNames", "[]string{"+join(quoteAll(op.ResultNames), ", ")+"}", op.ResultNames != nil)
	field("ImplicitTerminator", ods.Quote(op.ImplicitTerminator), op.ImplicitTerminator != "")
	field("DefaultDialect", ods.Quote(op.DefaultDialect), op.DefaultDialect != "")
	field("Infer", inference(op), op.Infer != nil)
	if op.Format != nil {
		field("Parse", ods.Code("parse"+op.Format.GoName), true)
		field("Print", ods.Code("print"+op.Format.GoName), true)
	}
	return fields
}

func inference(op *ods.Op) ods.Code {
	steps := mapped(op.Infer, inferResult)
	if len(steps) == 1 && steps[0] == ods.Go("op.InferResult(0, pred.TypeOf(op.Operand(0)))") {
		return ods.Go("pred.InferFromFirstOperand")
	}
	return block(ods.Go("func(op *ir.Op)"), steps...)
}

func inferResult(step ods.Inference) ods.Code {
	var from ods.Code
	switch v := step.From; {
	case step.FromAttr != nil:
		from = ods.Go("pred.AttrType(op.SlotOrDefault($0))", num(step.FromAttr.Index))
	case step.ReadsList:
		from = ods.Go("ir.TypesOf($0)", v.Access("op"))
	case v != nil && v.Arity >= ods.Variadic:
		from = ods.Go("pred.TypeOf(ir.First($0))", v.Access("op"))
	case v != nil:
		from = ods.Go("pred.TypeOf($0)", v.Access("op"))
	}
	inferred := step.Type.Of(from).WithHooks(opHooks)
	if step.IsList {
		inferred = ods.Go("ir.First($0)", inferred)
	}
	return "op.InferResult(" + num(step.Target.Index) + ", " + inferred + ")"
}
