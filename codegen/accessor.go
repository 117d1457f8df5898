package codegen

import (
	"slices"

	"github.com/odsgen/odsgen/ods"
)

// opAccessors writes the methods of an op's public type. They are not promoted from an embedded type,
// because Go then compiles each of them twice more.
func opAccessors(f *file, op *ods.Op) {
	w := accessors{f, op.GoName}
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
	for _, i := range op.Markers {
		if i.NeedsMarker() {
			f.declare(marker(op.GoName, i.Marker), i.Marker+" marks the interface.")
		}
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
