package codegen

import (
	"slices"

	"github.com/dave/jennifer/jen"

	"github.com/odsgen/odsgen/ods"
)

const opHooks = "op.Info().Hooks.(Hooks)"

// opBase writes the typed view of an op, and its table.
func opBase(f *jen.File, op *ods.Op) {
	base := op.GoName + "Base"
	doc(f, base+" has the accessors of "+op.Name+".")
	f.Type().Id(base).Struct(jen.Id("Op").Add(irOp()))
	w := accessors{f, base}
	w.getter("Operation", "returns the op itself.", ods.Go("*ir.Op"), "op.Op")
	w.getter("OpName", "returns "+op.Name+".", "string", ods.Quote(op.Name))
	for _, v := range slices.Concat(op.Operands, op.Results) {
		w.value(v)
	}
	for _, a := range op.Attrs {
		w.attr(a)
	}
	for _, r := range op.Regions {
		w.getter(r.GoName, "returns the region.", r.HolderOf("*ir.Region"), memberOf("op.Op.Regions()", r))
	}
	for _, s := range op.Successors {
		w.getter(s.GoName, "returns the successor.", s.HolderOf("*ir.Block"), memberOf("op.Op.Successors()", s))
	}
	if a := op.Signature; a != nil {
		w.getter("Signature", "implements ir.Function.", ods.Go("*ir.FunctionType"), ods.Go("pred.TypeAs[*ir.FunctionType](pred.HeldType(op.Op.Slot($0)))", num(a.Index)))
	}
	markers(f, jen.Id(base), op.Markers)
	doc(f, op.GoName+"Def is the definition of "+op.Name+".")
	f.Var().Id(op.GoName + "Def").Op("=").Add(rows(ir("OpDef"), opTable(op)))
}

func markers(f *jen.File, receiver *jen.Statement, names []string) {
	for _, name := range names {
		doc(f, name+" marks the interface.")
		f.Func().Params(receiver).Id(name).Params().Op("{}")
	}
}

// memberOf picks a region or successor, or a trailing list of them, out of all.
func memberOf(all ods.Code, m *ods.Member) ods.Code {
	if m.Arity == ods.Single {
		return all + "[" + num(m.Index) + "]"
	}
	return all + "[" + num(m.Index) + ":]"
}

type accessors struct {
	*jen.File
	receiver string
}

func (w accessors) method(name, does string) *jen.Statement {
	doc(w, name+" "+does)
	return w.Func().Params(jen.Id("op").Id(w.receiver)).Id(name)
}

func (w accessors) getter(name, does string, result, value ods.Code) {
	if name != "" {
		w.method(name, does).Params().Add(code(result), short(jen.Return(code(value))))
	}
}

func (w accessors) setter(m *ods.Member, param, body ods.Code) {
	if m.Setter != "" {
		w.method(m.Setter, "changes "+m.GoName+".").Params(jen.Id("x").Add(code(param))).Add(short(code(body)))
	}
}

func (w accessors) value(v *ods.Value) {
	what, access := "operand", v.Access("op.Op")
	if v.IsResult {
		what = "result"
	}
	what += [...]string{"", ", or nil", "s", " lists"}[v.Arity]
	set := ods.Code([...]string{"SetOperandsIn($0, x)", "SetOperandsIn($0, x)", "SetOperandsIn($0, x...)", "SetOperandListsIn($0, x)"}[v.Arity])
	if v.Arity == ods.VariadicOfVariadic {
		access = "op.Op.OperandListsIn(" + num(v.Index) + ")"
	}
	w.getter(v.GoName, sentence("returns the "+what, v.Summary), v.Holder(), access)
	w.getter(v.TypeGetter, "returns the type of "+v.GoName+".", v.GoType, ods.Go("pred.TypeAs[$0]($1.Type())", v.GoType, access))
	if !v.IsResult {
		w.setter(&v.Member, v.Holder(), "op.Op."+set.Of(num(v.Index)))
	}
}

func (w accessors) attr(a *ods.Attr) {
	if a.Storage == "" {
		return
	}
	slot := "op.Op.Slot(" + num(a.Index) + ")"
	if a.Default != "" {
		slot = "op.Op.SlotOrDefault(" + num(a.Index) + ")"
	}
	if a.ReportsPresence() {
		w.getter(a.GoName, sentence("returns the attribute's value and whether it is there", a.Summary), "("+a.Type+", bool)", a.Get.Of(slot)+", "+slot+" != nil")
	} else {
		w.getter(a.GoName, sentence("returns the attribute's value", a.Summary), a.Type, a.Get.Of(slot))
	}
	w.getter(a.AttrGetter, "returns "+a.GoName+" as an attribute, or nil.", a.Storage, ods.Go("pred.As[$0]($1)", a.Storage, slot))
	if !a.Derived {
		w.setter(&a.Member, a.Type, "op.Op.SetSlot("+num(a.Index)+", "+a.Make.Of("x")+")")
	}
}

// memberRow is the start of a row in a table of operands, results, attributes or regions.
func memberRow(m *ods.Member, constraintField string) []jen.Code {
	fields := []jen.Code{jen.Id("Name").Op(":").Lit(m.Name)}
	if m.Arity != ods.Single {
		fields = append(fields, jen.Id("Arity").Op(":").Add(ir(m.Arity.String())))
	}
	if m.Constraint != nil {
		fields = append(fields, jen.Id(constraintField).Op(": &").Id(m.Constraint.GoName))
	}
	return fields
}

func valueRows(values []*ods.Value) (list []jen.Code) {
	for _, v := range values {
		fields := memberRow(&v.Member, "Type")
		if v.Sizes != nil {
			fields = append(fields, jen.Id("SizesSlot").Op(":").Lit(v.Sizes.Index))
		}
		list = append(list, jen.Values(fields...))
	}
	return list
}

func attrRows(attrs []*ods.Attr) (list []jen.Code) {
	for _, a := range attrs {
		fields := memberRow(&a.Member, "Value")
		if a.Optional {
			fields = append(fields, jen.Op("Optional: true"))
		}
		if a.Default != "" {
			fields = append(fields, line("Default: func() ir.Attribute { return $0 }", a.Default))
		}
		list = append(list, jen.Values(fields...))
	}
	return list
}

func effectRows(effects []ods.Effect) (list []jen.Code) {
	for _, e := range effects {
		fields := []jen.Code{jen.Id("Kind").Op(":").Add(ir(e.Kind))}
		if e.On != nil && e.On.IsResult {
			fields = append(fields, jen.Id("Result").Op(":").Lit(e.On.Index+1))
		} else if e.On != nil {
			fields = append(fields, jen.Id("Operand").Op(":").Lit(e.On.Index+1))
		}
		list = append(list, jen.Values(fields...))
	}
	return list
}

func opTable(op *ods.Op) []jen.Code {
	fields := []jen.Code{jen.Id("Name").Op(":").Lit(op.Name)}
	field := func(name string, value ods.Code, wanted bool) {
		if wanted {
			fields = append(fields, jen.Id(name).Op(":").Add(code(value)))
		}
	}
	var traits []ods.Code
	var regions, successors, checks []jen.Code
	for _, t := range op.Traits {
		traits = append(traits, ods.Go("ir."+t))
	}
	for _, r := range op.Regions {
		regions = append(regions, jen.Values(memberRow(r, "Shape")...))
	}
	for _, s := range op.Successors {
		successors = append(successors, ir(s.Arity.String()))
	}
	for _, c := range op.Checks {
		checks = append(checks, jen.Op("&").Id(c.GoName))
	}
	field("Traits", join(traits, " | "), traits != nil)
	fields = listField(fields, "Operands: []ir.ValueDef", valueRows(op.Operands))
	fields = listField(fields, "Results: []ir.ValueDef", valueRows(op.Results))
	fields = listField(fields, "Attrs: []ir.AttrDef", attrRows(op.Attrs))
	fields = listField(fields, "Regions: []ir.RegionDef", regions)
	fields = listField(fields, "Successors: []ir.Arity", successors)
	fields = listField(fields, "Effects: []ir.EffectDef", effectRows(op.Effects))
	fields = listField(fields, "Checks: []*ir.Constraint[*ir.Op]", checks)
	field("Parents", "[]string{"+join(quoteAll(op.Parents), ", ")+"}", op.Parents != nil)
	field("ResultNames", "[]string{"+join(quoteAll(op.ResultNames), ", ")+"}", op.ResultNames != nil)
	field("ImplicitTerminator", ods.Quote(op.ImplicitTerminator), op.ImplicitTerminator != "")
	field("DefaultDialect", ods.Quote(op.DefaultDialect), op.DefaultDialect != "")
	if op.Infer != nil {
		fields = append(fields, line("Infer: func(op *ir.Op)").BlockFunc(func(g *jen.Group) { inferResults(g, op) }))
	}
	if op.Format != nil {
		field("Parse", ods.Code("parse"+op.Format.GoName), true)
		field("Print", ods.Code("print"+op.Format.GoName), true)
	}
	return fields
}

func inferResults(g *jen.Group, op *ods.Op) {
	for _, step := range op.Infer {
		var from ods.Code
		if step.FromAttr != nil {
			from = ods.Go("pred.AttrType(op.SlotOrDefault($0))", num(step.FromAttr.Index))
		} else if v := step.From; v != nil && v.Arity >= ods.Variadic {
			from = ods.Go("pred.TypeOf(ir.First($0))", v.Access("op"))
		} else if v != nil {
			from = ods.Go("pred.TypeOf($0)", v.Access("op"))
		}
		inferred := step.Type.Of(from).WithHooks(opHooks)
		if step.IsList {
			inferred = ods.Go("ir.First($0)", inferred)
		}
		g.Add(line("op.InferResult($0, $1)", num(step.Target.Index), inferred))
	}
}
