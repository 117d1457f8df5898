package codegen

import (
	"slices"

	"github.com/dave/jennifer/jen"

	"github.com/odsgen/odsgen/ods"
)

const opHooks = "op.Info().Hooks.(Hooks)"

// opBase writes the typed view of an op, and its table.
func opBase(f *file, op *ods.Op) {
	base := op.GoName + "Base"
	f.declare(structType(base, pair{"Op", ods.Go("*ir.Op")}), base+" has the accessors of "+oneLine(op.Name)+".")
	w := accessors{f, base}
	w.getter("Operation", "returns the op itself.", ods.Go("*ir.Op"), "op.Op")
	w.getter("OpName", "returns "+oneLine(op.Name)+".", "string", ods.Quote(op.Name))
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
	for _, name := range op.Markers {
		f.declare(marker(base, name), name+" marks the interface.")
	}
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

func marker(receiver, name string) ods.Code {
	head := ods.Code("func (" + receiver + ") " + name + "()")
	if len(head) >= maxShortFunc {
		return block(head)
	}
	return head + " {}"
}

// memberOf picks a region or successor, or a trailing list of them, out of all.
func memberOf(all ods.Code, m *ods.Member) ods.Code {
	if m.Arity == ods.Single {
		return all + "[" + num(m.Index) + "]"
	}
	return all + "[" + num(m.Index) + ":]"
}

type accessors struct {
	*file
	receiver string
}

func (w accessors) method(name, does string, signature, statement ods.Code) {
	if name != "" {
		w.declare(w.shortFunc(ods.Code("func (op "+w.receiver+") "+name)+signature, statement), name+" "+does)
	}
}

func (w accessors) getter(name, does string, result, value ods.Code) {
	w.method(name, does, "() "+result, "return "+value)
}

func (w accessors) setter(m *ods.Member, param, body ods.Code) {
	w.method(m.Setter, "changes "+m.GoName+".", "(x "+param+")", body)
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
	field("Infer", block(ods.Go("func(op *ir.Op)"), mapped(op.Infer, inferResult)...), op.Infer != nil)
	if op.Format != nil {
		field("Parse", ods.Code("parse"+op.Format.GoName), true)
		field("Print", ods.Code("print"+op.Format.GoName), true)
	}
	return fields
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
