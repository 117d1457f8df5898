package ods

import (
	"slices"
	"strings"

	"github.com/odsgen/odsgen/internal/generator/tree"
)

// implementation is the interfaces of one op, type or attribute, with the methods that they still need.
type implementation struct {
	// taken has the name of each method that is generated.
	taken scope
	// getters gives the result type, and setters the parameter type, of those that can serve an interface.
	getters, setters map[string]*tree.Node

	// attrs are those of an op.
	attrs []*Attr
	// goName is that of the op, type or attribute, and irName is the Go that gives its name in IR.
	goName, irName string
	receiver       *tree.Node

	implements []*tree.Node
	markers    []*Interface
	methods    []*Hook
}

func newImplementation(taken scope) *implementation {
	return &implementation{taken: taken, getters: map[string]*tree.Node{}, setters: map[string]*tree.Node{}}
}

// hookFor names the hook that would be this one's own method. For a type or attribute that is a function.
func (impl *implementation) hookFor(method string) (receiver, name string) {
	if impl.receiver == theOp {
		return impl.goName, method
	}
	return "", hookName(Unexported(impl.goName) + method)
}

// methodStub returns the templates of a stub for a method of a dialect's own interface.
// irName is the Go that gives the name of its op, type or attribute.
func methodStub(m *Hook, irName string) []string {
	switch {
	case m.Results == nil:
		return []string{noteStub(irName)}
	case m.Results[0].Type == "error":
		return []string{"return ir.Unwritten($0)"}
	}
	return []string{noteStub(irName), "return result"}
}

func noteStub(irName string) string { return "ir.NoteStub(" + irName + ", $0)" }

// hookLabel is what an error calls the hook that is this one's own method.
func (impl *implementation) hookLabel(method string) string {
	receiver, name := impl.hookFor(method)
	return strings.TrimPrefix(receiver+"."+name, ".")
}

// lookUp reports whether there is a method of m's name already, and whether that one will do for m.
func (impl *implementation) lookUp(d *Dialect, m *Hook) (exists, serves bool) {
	if i := slices.IndexFunc(impl.methods, func(old *Hook) bool { return old.Name == m.Name }); i >= 0 {
		old := impl.methods[i]
		return true, sameTypes(old.Params, m.Params) && sameTypes(old.Results, m.Results)
	}
	isOnly := func(vars []Var, t *tree.Node) bool {
		return len(vars) == 1 && tree.Find(d, string(vars[0].Type)).Is(t)
	}
	isGetter := len(m.Params) == 0 && isOnly(m.Results, impl.getters[m.Name])
	isSetter := len(m.Results) == 0 && isOnly(m.Params, impl.setters[m.Name])
	return impl.taken.has(m.Name), isGetter || isSetter
}

// implement adds an interface, and returns its model if it is a dialect's own. A method that clashes with one that
// is there is dropped from an interface that is being generated; any other interface is then left out.
func (l *loader) implement(impl *implementation, r record) *Interface {
	var interfaceType *tree.Node
	var methods []*Hook
	own := l.ownInterface(r)
	if own != nil {
		interfaceType, methods = own.goType(), slices.Clone(own.Methods)
	} else if shared, ok := sharedInterfaces()[traitName(r)]; ok {
		interfaceType, methods = shared.goType(), l.methodsOf(shared, impl)
	} else {
		return nil
	}
	if slices.ContainsFunc(impl.implements, interfaceType.Is) {
		return own
	}
	var needed []*Hook
	for _, m := range methods {
		exists, serves := impl.lookUp(l.dialect, m)
		switch {
		case serves:
		case !exists:
			needed = append(needed, m)
		case own != nil && own.Dialect.generated:
			own.Methods = slices.DeleteFunc(own.Methods, func(old *Hook) bool { return old == m })
			l.omitMethod(own, r.at, own.facts[m].cppName, impl.goName+" has a "+m.Name+" of another type")
		default:
			l.warnf(r.at, "this cannot be a %s in Go, because its %s has another type",
				printed(interfaceType).Plain(), m.Name)
			return nil
		}
	}
	impl.implements = append(impl.implements, interfaceType)
	for _, m := range needed {
		l.addMethod(impl, m, own, r)
	}
	if own != nil {
		impl.markers = append(impl.markers, own)
	}
	return own
}

// addMethod adds a copy of a method that the interface r declares. own is nil if it is not a dialect's own.
func (l *loader) addMethod(impl *implementation, declared *Hook, own *Interface, r record) {
	m := *declared
	m.Origin = l.origin(l.subject)
	if own != nil && !l.supply(impl, methodUse{&m, own.facts[declared], own, r}) {
		m.Stub = l.stub(impl.hookLabel(m.Name), methodStub(&m, impl.irName))
	}
	impl.methods = append(impl.methods, &m)
}

func (l *loader) publishAll(nodes []*tree.Node) (codes []Code) {
	for _, n := range nodes {
		codes = append(codes, l.publish(n))
	}
	return codes
}

func (l *loader) implementOnOp(op *Op, interfaces []record) {
	if len(interfaces) == 0 {
		return
	}
	impl := op.accessors()
	// An op that holds its type as func.func does gets the method of ir.Function generated.
	signature := op.attr("function_type")
	hasSignature := signature != nil && signature.storage.Is(goTypeAttr) && !op.names.has("Signature")
	if hasSignature {
		impl.taken.free("Signature")
		impl.getters["Signature"] = tree.Go("*ir.FunctionType")
	}
	for _, r := range interfaces {
		if shared := sharedInterfaces()[traitName(r)]; shared.isOptional {
			l.implementIfAble(op, impl, shared)
			continue
		}
		own := l.implement(impl, r)
		if own != nil || !isMLIRsInterface(r) {
			l.addInterfaceRule(op, r, own)
		}
	}
	if hasSignature && slices.ContainsFunc(impl.implements, tree.Runtime("Function").Is) {
		op.Signature = signature
	}
	op.Implements = l.publishAll(impl.implements)
	op.Markers = impl.markers
	op.Methods = impl.methods
	l.useUsualBranch(op)
}

// accessors returns the methods that the op has before it implements anything.
func (op *Op) accessors() *implementation {
	impl := newImplementation(op.names)
	impl.goName, impl.irName = op.GoName, "op.OpName()"
	impl.receiver = theOp
	impl.attrs = op.Attrs
	for _, v := range op.values() {
		impl.getters[v.GoName] = v.holderOf(goValue)
		impl.getters[v.TypeGetter] = v.goType
		if !v.IsResult {
			impl.setters[v.Setter] = v.holderOf(goValue)
		}
	}
	for _, a := range op.Attrs {
		impl.getters[a.AttrGetter] = a.storage
		if !a.ReportsPresence() {
			impl.getters[a.GoName] = a.goType
		}
		if !a.Derived {
			impl.setters[a.Setter] = a.goType
		}
	}
	for _, r := range op.Regions {
		impl.getters[r.GoName] = r.holderOf(goRegion)
	}
	for _, s := range op.Successors {
		impl.getters[s.GoName] = s.holderOf(goBlock)
	}
	return impl
}

// implementOnDef applies the traits of a type or attribute.
// Its Go type is in the generated package, so each method that does not translate is forwarded to a hook.
func (l *loader) implementOnDef(def *Def, r record) {
	impl := newImplementation(methodScope(defMethods...))
	impl.goName, impl.irName = def.GoName, "x.AttrName()"
	if def.IsType {
		impl.irName = "x.TypeName()"
	}
	impl.receiver = theInstance
	for _, p := range def.Params {
		impl.taken.spare(p.GoName)
		impl.getters[p.GoName] = p.goType
	}
	for _, trait := range flatten(r.defs("traits")) {
		switch {
		case trait.isA("Interface"):
			l.implement(impl, trait)
		case trait.isA("PredTrait"):
			l.addCheck(def, trait.text("summary"), l.checkGo(l.defPredicate(def, trait), trait))
		case trait.isA("NativeTrait"):
			l.addNamedTraitToDef(def, trait, !impl.taken.has("HasNamedTrait"))
		}
	}
	def.Implements = l.publishAll(impl.implements)
	def.Markers = impl.markers
	for _, m := range impl.methods {
		if m.Body == nil && m.Exported == "" {
			forwarded := *m
			forwarded.Name = Unexported(def.GoName) + m.Name
			forwarded.Params = slices.Concat(l.vars("x $0", def.goType()), m.Params)
			m.Exported = l.addHook(forwarded).Exported
		}
		def.Methods = append(def.Methods, m)
	}
}

func (l *loader) defPredicate(def *Def, trait record) *tree.Node {
	whole := term{code: theInstance, kind: def.kind()}
	t := l.translator(whole)
	for _, p := range def.Params {
		if p.Name != "_self" {
			t.vars["$"+p.Name] = p.term(p.getter())
		}
	}
	return t.predicate(trait.def("predicate"), nil, l.baseName(trait), whole)
}
