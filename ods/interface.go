package ods

import (
	"cmp"
	"slices"
	"strings"

	"github.com/odsgen/odsgen/tdparse"
)

// method describes a method of one of the runtime's interfaces. The stub may use op, or x for a type.
type method struct{ name, params, results, stub string }

// runtimeInterfaces are the interfaces that belong to no dialect, by their C++ names.
var runtimeInterfaces = map[string]struct {
	goType  string
	methods []method
}{
	"BranchOpInterface": {"ir.Branch", []method{
		{"SuccessorOperands", "i int", "[]*ir.Value", "return op.Op.Successors()[i].Args()"},
		{"SetSuccessorOperands", "i int, values []*ir.Value", "", ""},
	}},
	"FunctionOpInterface": {"ir.Function", []method{{"Signature", "", "*ir.FunctionType", "return nil"}}},
	"CallOpInterface": {"ir.Call", []method{
		{"CallTarget", "", "ir.Mixed", "return ir.Mixed{}"}, {"CallArguments", "", "[]*ir.Value", "return nil"},
	}},
	"CastOpInterface":     {"ir.Cast", []method{{"CanCast", "from []ir.Type, to []ir.Type", "bool", "return true"}}},
	"ViewLikeOpInterface": {"ir.ViewLike", []method{{"ViewSource", "", "*ir.Value", "return nil"}}},
	"OffsetSizeAndStrideOpInterface": {"ir.Sliced", []method{
		{"Offsets", "", "[]*ir.Value", "return nil"}, {"Sizes", "", "[]*ir.Value", "return nil"}, {"Strides", "", "[]*ir.Value", "return nil"},
		{"StaticOffsets", "", "[]int64", "return nil"}, {"StaticSizes", "", "[]int64", "return nil"}, {"StaticStrides", "", "[]int64", "return nil"},
	}},
	"MemoryEffectOpInterface": {"ir.Effectful", []method{{"MemoryEffects", "", "[]ir.Effect", "return []ir.Effect{{Kind: ir.Reads | ir.Writes}}"}}},
	"ShapedType": {"ir.ShapedType", []method{
		{"Elem", "", "ir.Type", "return ir.None"}, {"HasRank", "", "bool", "return false"}, {"Shape", "", "[]int64", "return nil"},
		{"WithElem", "elem ir.Type", "ir.ShapedType", "return x"},
	}},
	"TypedAttr":                 {"ir.TypedAttr", []method{{"Type", "", "ir.Type", "return ir.None"}}},
	"MemRefLayoutAttrInterface": {"ir.Layout", []method{{"StridesFor", "shape []int64", "[]int64, int64, bool", "return nil, 0, false"}}},
}

func (i *Interface) goType() Code { return qualified(i.Dialect.GeneratedPath(), i.GoName) }

// NeedsMarker reports whether something could have the interface's methods by chance, as accessors.
// One that another module generated is taken to need it, since only that run knows its final methods.
func (i *Interface) NeedsMarker() bool {
	isNoAccessor := func(m *Hook) bool {
		return m.Results != nil && (m.Params != nil || strings.HasPrefix(m.Results[0].Type.Plain(), "ir.Option["))
	}
	return !i.Dialect.generated || i.Embeds[0] != Go("ir.View") || !slices.ContainsFunc(i.Methods, isNoAccessor)
}

func interfaceName(r record) string {
	return cppName(r.text("cppNamespace") + "::" + r.text("cppInterfaceName"))
}

// ownInterface returns the model of an interface that belongs to a dialect whose Go is known, or nil.
func (l *loader) ownInterface(r record) *Interface {
	name := interfaceName(r)
	declared := l.byCpp[name]
	if _, isRuntime := runtimeInterfaces[name]; isRuntime || len(declared) == 0 {
		return nil
	}
	r = l.nearest(declared)
	d := l.dialectFor(r)
	if !l.canImport(d) {
		return nil
	}
	if l.require(d); l.interfaces[r.identity()] == nil {
		i := &Interface{Origin: l.origin(r), Dialect: d, GoName: d.names.free(exportedName(r.text("cppInterfaceName")), "Interface")}
		i.Marker, l.interfaces[r.identity()], d.Interfaces = "Implements"+i.GoName, i, append(d.Interfaces, i)
		l.within(d, r, func() { l.buildInterface(i, r) })
	}
	return l.interfaces[r.identity()]
}

func (l *loader) buildInterface(i *Interface, r record) {
	base, names := "ir.View", methodScope(append([]string{"Op", "Operation", "OpName", "Format", "Scan", "Seek", "ReadFrom", "WriteTo", i.Marker}, defMethods...)...)
	if r.isA("TypeInterface") {
		base = "ir.Type"
	} else if r.isA("AttrInterface") {
		base = "ir.Attribute"
	}
	i.Embeds = []Code{Go(base)}
	for _, m := range r.defs("methods") {
		if h := l.interfaceMethod(m); h != nil && names.spare(h.Name) != "" {
			i.Methods = append(i.Methods, h)
		}
	}
}

// interfaceMethod returns nil for a static method, and for one that uses a C++ type with no Go counterpart.
func (l *loader) interfaceMethod(m record) *Hook {
	if m.isA("StaticInterfaceMethod") {
		return nil
	}
	h := &Hook{Name: accessorName(m.text("name")), Doc: m.text("description"), Cpp: cmp.Or(m.text("body"), m.text("defaultBody"))}
	if result := m.text("returnType"); result != "void" {
		h.Results, h.Stub = []Var{{"result", l.methodType(result)}}, []Code{"return result"}
	}
	locals := newScope("result", "op", "x")
	for _, arg := range m.dag("arguments").Args {
		param := Var{Name: "arg"}
		if arg.Name != nil {
			param.Name = localName(exportedName(arg.Name.Text))
		}
		if cpp, ok := arg.Value.(*tdparse.String); ok && (!strings.HasSuffix(cpp.Text, "&") || strings.HasPrefix(cpp.Text, "const")) {
			param.Type = l.methodType(cpp.Text)
		}
		param.Name = locals.free(param.Name)
		h.Params = append(h.Params, param)
	}
	if slices.ContainsFunc(slices.Concat(h.Params, h.Results), func(v Var) bool { return v.Type == "" }) {
		return nil
	}
	return h
}

var methodTypes = map[string]string{
	"Value": "*ir.Value", "ValueRange": "[]*ir.Value", "OperandRange": "[]*ir.Value", "ResultRange": "[]*ir.Value",
	"Operation::operand_range": "[]*ir.Value", "TypeRange": "[]ir.Type", "Operation*": "*ir.Op", "Block*": "*ir.Block",
	"Region": "*ir.Region", "Region*": "*ir.Region", "LogicalResult": "error", "OpFoldResult": "ir.Mixed", "Location": "ir.Location",
}

func (l *loader) methodType(cpp string) Code {
	if goType := methodTypes[strings.ReplaceAll(cppName(cpp), " *", "*")]; goType != "" {
		return Go(goType)
	}
	codec, _ := l.codec(cpp)
	return codec.Type
}

// implementation is the interfaces of one op, type or attribute, with the methods that they still need.
type implementation struct {
	// has gives the result type of each getter that is generated, and "" for each other name that is taken.
	has map[string]Code
	// setters gives the parameter type of each setter that is generated.
	setters    map[string]Code
	implements []Code
	markers    []*Interface
	methods    []*Hook
}

// implement adds an interface. A method that clashes with one that is there is dropped from an interface
// that is being generated; any other interface is then left out.
func (l *loader) implement(impl *implementation, r record) {
	var goType Code
	var methods []*Hook
	own := l.ownInterface(r)
	if own != nil {
		goType, methods = own.goType(), slices.Clone(own.Methods)
	} else if known, ok := runtimeInterfaces[r.text("cppInterfaceName")]; ok {
		goType = Go(known.goType)
		for _, m := range known.methods {
			methods = append(methods, &Hook{Name: m.name, Params: vars(m.params), Results: vars(m.results), Doc: "implements " + known.goType + ".", Stub: []Code{Go(m.stub)}})
		}
	}
	if goType == "" || slices.Contains(impl.implements, goType) {
		return
	}
	var needed []*Hook
	for _, m := range methods {
		i := slices.IndexFunc(impl.methods, func(old *Hook) bool { return old.Name == m.Name })
		result, taken := impl.has[m.Name]
		switch {
		case i >= 0 && sameTypes(impl.methods[i].Params, m.Params) && sameTypes(impl.methods[i].Results, m.Results):
		case taken && len(m.Params) == 0 && sameTypes(m.Results, []Var{{Type: result}}):
		case taken && len(m.Results) == 0 && sameTypes(m.Params, []Var{{Type: impl.setters[m.Name]}}):
		case (i >= 0 || taken) && own != nil && own.Dialect.generated:
			own.Methods = slices.DeleteFunc(own.Methods, func(old *Hook) bool { return old == m })
		case i >= 0 || taken:
			l.warnf(r.at, "this cannot be a %s in Go, because its %s has another type", goType.Plain(), m.Name)
			return
		default:
			copied := *m
			copied.Origin = l.origin(l.subject)
			needed = append(needed, &copied)
		}
	}
	impl.implements, impl.methods = append(impl.implements, goType), append(impl.methods, needed...)
	if own != nil {
		impl.markers = append(impl.markers, own)
	}
}

func (l *loader) implementOnOp(op *Op, interfaces []record) {
	impl := &implementation{has: map[string]Code{}, setters: map[string]Code{}}
	for name := range op.names {
		impl.has[name] = ""
	}
	for _, v := range slices.Concat(op.Operands, op.Results) {
		impl.has[v.GoName], impl.has[v.TypeGetter] = v.Holder(), v.GoType
	}
	for _, a := range op.Attrs {
		if a.Storage == "" { // Segment sizes have no accessor.
			continue
		}
		if impl.has[a.AttrGetter] = a.Storage; !a.ReportsPresence() {
			impl.has[a.GoName] = a.Type
		}
		if !a.Derived {
			impl.setters[a.Setter] = a.Type
		}
		if a.Name == "function_type" && a.Storage == Go("*ir.TypeAttr") && !op.names.has("Signature") {
			op.Signature, impl.has["Signature"] = a, Go("*ir.FunctionType")
		}
	}
	for _, r := range op.Regions {
		impl.has[r.GoName] = r.HolderOf("*ir.Region")
	}
	for _, s := range op.Successors {
		impl.has[s.GoName] = s.HolderOf("*ir.Block")
	}
	for _, v := range op.Operands {
		impl.setters[v.Setter] = v.Holder()
	}
	for _, r := range interfaces {
		l.implement(impl, r)
	}
	if op.Implements, op.Markers, op.Methods = impl.implements, impl.markers, impl.methods; !slices.Contains(op.Implements, Go("ir.Function")) {
		op.Signature = nil
	}
}

// Holder returns the Go type that holds the group's values.
func (v *Value) Holder() Code { return v.HolderOf("*ir.Value") }

// HolderOf returns the Go type that holds one item for each member of the group.
func (m *Member) HolderOf(item string) Code {
	return Go([...]string{"", "", "[]", "[][]"}[m.Arity] + item)
}

// ReportsPresence reports whether the attribute's getter also returns whether it is there.
func (a *Attr) ReportsPresence() bool {
	return a.Optional && a.Default == "" && !a.IsFlag && a.Type != a.Storage
}
