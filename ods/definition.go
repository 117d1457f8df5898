package ods

import (
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/tdparse"
)

// usableDef returns the model of a TypeDef or AttrDef whose Go the dialect being built can import, or nil.
func (l *loader) usableDef(r record) *Def {
	d := l.home(l.dialects[ownerOf(r).text("name")], r)
	if !r.isA("AttrOrTypeDef") || d == nil || d.Name == "builtin" && !d.generated {
		return nil
	}
	if l.canImport(d) {
		l.require(d)
		return l.definition(r)
	} else if d.Module != "" {
		return nil
	}
	if ours := l.fromLibrary(d.Name); ours != nil {
		for _, def := range ours.Defs {
			if def.Mnemonic == r.text("mnemonic") && def.IsType == r.isA("TypeDef") {
				l.require(ours)
				return def
			}
		}
	}
	return nil
}

func (l *loader) definition(r record) *Def {
	if l.defs[r.identity()] == nil {
		l.within(l.home(l.dialects[ownerOf(r).text("name")], r), r, func() { l.buildDef(r) })
	}
	return l.defs[r.identity()]
}

func (l *loader) buildDef(r record) {
	d := l.dialect
	def := &Def{Origin: l.origin(r), Dialect: d, IsType: r.isA("TypeDef"), Mnemonic: r.text("mnemonic")}
	class := exportedName(r.text("cppClassName"))
	if first := d.names[class]; first.owner != "" && first.owner == r.text("cppClassName") {
		l.errorf(r.Pos, "there is already a class %s; give %s another name", first.owner, r.label()).Notef(first.pos, "the other is here")
	}
	def.GoName = l.claimName(d.names, class, "Def", defFamily, r.text("cppClassName"), r.Pos)
	format := r.str("assemblyFormat")
	def.hasBody = def.Mnemonic != "" && (format != nil || r.flag("hasCustomAssemblyFormat"))
	l.checkMnemonic(def, r)
	// A parameter may be of this very type, so it is published before they are read.
	l.defs[r.identity()], d.Defs = def, append(d.Defs, def)
	def.HasHooks = r.flag("genVerifyDecl") || format == nil && def.hasBody
	if !l.fewEnough(r, "parameters") {
		return
	}
	declarative := l.parameters(def, r)
	if len(def.Params) == 1 && def.Params[0].enum != nil && def.Params[0].GoName == "Value" && r.isA("EnumAttr") {
		def.enum, def.Description = def.Params[0].enum, ""
		if r.def("enum").isA("BitEnumAttr") {
			def.Params[0].Print = "p.Print($0.String())" // This class brings its own printer, which quotes nothing.
		}
	}
	self := vars("x $0", def.goType())
	switch {
	case def.Mnemonic == "":
		if format != nil && r.str("mnemonic") == nil {
			l.errorf(r.posOf("assemblyFormat"), "%s has an assemblyFormat, so it needs a mnemonic, as in: let mnemonic = \"name\";", r.label())
		}
	case format != nil && declarative:
		def.Syntax = format.Text
		l.defFormat(def, format)
	case def.hasBody:
		l.syntaxHooks(def, self)
	case len(def.Params) > 0 && (len(def.Params) > 1 || def.SelfType == nil):
		l.errorf(r.Pos, "%s has parameters, so it needs an assemblyFormat or hasCustomAssemblyFormat", r.label())
	}
	if r.flag("genVerifyDecl") {
		def.Verify = l.addHook(Hook{Name: "verify" + def.GoName, Params: append(vars("v *ir.Verifier"), self...), Results: vars("error"),
			Doc: "checks the parameters."}, "return v.NotImplemented($0)")
	}
	l.implementOnDef(def, r, self)
	l.spirvType(def, r)
	def.HasHooks = def.HasHooks || def.Parse != nil || def.Verify != nil || len(def.Methods) > 0 ||
		slices.ContainsFunc(def.Checks, func(c *Constraint) bool { return c.Test.UsesHooks() })
}

func (l *loader) checkMnemonic(def *Def, r record) {
	key := fmt.Sprint("mnemonic ", def.IsType, def.Mnemonic)
	if def.Mnemonic == "" {
		return
	} else if first := def.Dialect.names[key]; first.owner != "" {
		l.errorf(r.posOf("mnemonic"), "the mnemonic '%s' is already taken by %s", def.Mnemonic, first.owner).Notef(first.pos, "first used here")
	} else if !isKeyword(def.Mnemonic) {
		l.warnf(r.posOf("mnemonic"), "the mnemonic '%s' is not one word, so it cannot be read back", def.Mnemonic)
	}
	def.Dialect.names[key] = claim{owner: def.GoName, pos: def.Pos}
}

func (l *loader) syntaxHooks(def *Def, self []Var) {
	params := vars("p *ir.Parser")
	if def.SelfType != nil {
		params = vars("p *ir.Parser, selfType ir.Type")
	}
	def.Parse = l.addHook(Hook{Name: "parse" + def.GoName, Params: params, Results: vars("$0", def.goType()),
		Doc: "reads what follows the mnemonic."}, "p.NotImplemented($0)", "return nil")
	def.Print = l.addHook(Hook{Name: "print" + def.GoName, Params: append(vars("p *ir.Printer"), self...),
		Doc: "writes what follows the mnemonic."}, `p.Print("<not implemented>")`)
}

// defMethods are the methods that a type or attribute may have besides its getters.
var defMethods = []string{"String", "TypeName", "AttrName", "PrintType", "PrintAttr", "Verify", "WithType"}

// parameters reads the parameters, and reports whether generated code can parse and print all of them.
func (l *loader) parameters(def *Def, r record) (declarative bool) {
	declarative = true
	names, locals := methodScope(defMethods...), newScope()
	// A method Type makes an attribute an ir.TypedAttr, whose type is printed after it.
	isTyped := slices.ContainsFunc(flatten(r.defs("traits")), func(t record) bool { return traitName(t) == "TypedAttr" })
	for _, arg := range r.dag("parameters").Args {
		spec, p := asRecord(arg.Value), &Param{pos: r.posOf("parameters")}
		if arg.Name == nil {
			l.errorf(p.pos, "each parameter needs a name, as in \"unsigned\":$width")
			continue
		}
		p.Name, p.pos, p.Summary = arg.Name.Text, arg.Name.Pos(0), spec.text("summary")
		goName := exportedName(p.Name)
		if spec.isA("AttributeSelfTypeParameter") {
			goName = "Type"
		} else if goName == "Type" && !def.IsType && !isTyped {
			goName = "TypeValue"
		}
		if i := slices.IndexFunc(def.Params, func(old *Param) bool { return old.Name == p.Name }); i >= 0 {
			l.errorf(p.pos, "there is already a parameter '%s'", p.Name).Notef(l.blame(def.Params[i].pos), "first used here")
			continue
		}
		p.GoName = l.claimName(names, goName, "Value", nil, p.Name, p.pos)
		p.Local = locals.free(localName(p.GoName))
		cppType := spec.text("cppType")
		if text, ok := arg.Value.(*tdparse.String); ok {
			cppType = text.Text
		} else if cppType == "" {
			l.errorf(p.pos, "parameter '%s' needs a C++ type such as \"int64_t\"; %s is a constraint for an op's attribute", p.Name, spec.label())
		}
		codec, known := l.codec(cppType)
		if !known {
			codec, _ = l.codec("Attribute")
			if spec.isA("TypeConstraint") { // Its predicate stands in for the class.
				codec, known = l.codec("Type")
			}
		}
		p.Codec, def.Params = codec, append(def.Params, p)
		custom := spec.text("parser") != "" && codec.enum == nil
		declarative = l.parameterDefault(p, spec) && declarative && (known || cppType == "") && !custom
		if spec.isA("AttributeSelfTypeParameter") {
			def.SelfType, p.Default = p, ""
			p.Codec, _ = l.codec("Type")
		}
		if spec.isA("TypeConstraint") && p.kind == kindType {
			self := term{code: "x." + Code(p.GoName) + "()", kind: kindType}
			if test := l.translator(self).predicate(spec.def("predicate"), nil, l.baseName(spec), self); test != "true" {
				def.Checks = append(def.Checks, &Constraint{Summary: "'" + p.Name + "' must be " + p.Summary, Test: l.checkGo(test, spec)})
			}
		}
	}
	return declarative
}

// parameterDefault reports whether the default, if there is one, could be translated.
func (l *loader) parameterDefault(p *Param, spec record) bool {
	text := spec.text("defaultValue")
	if text == "" || spec.isA("AttributeSelfTypeParameter") {
		return true
	}
	x := parseCpp(text, spec.str("defaultValue").Pos(0).Or(spec.at))
	if p.Default = p.zero; spec.isA("OptionalParameter") || x != nil && x.isEmptyValue() {
		return true
	}
	if x != nil && p.literal != nil {
		if value, ok := p.literal(x); ok {
			p.Default = value
			return true
		}
	}
	return false
}

func (l *loader) implementOnDef(def *Def, r record, self []Var) {
	impl := &implementation{has: map[string]Code{}}
	for name := range methodScope(defMethods...) {
		impl.has[name] = ""
	}
	for _, p := range def.Params {
		impl.has[p.GoName] = p.Type
	}
	for _, trait := range flatten(r.defs("traits")) {
		if trait.isA("Interface") {
			l.implement(impl, trait)
		} else if trait.isA("PredTrait") {
			t := l.translator(term{})
			for _, p := range def.Params {
				t.vars["$"+p.Name] = p.term("x." + Code(p.GoName) + "()")
			}
			whole := term{code: "x", kind: def.codec().kind}
			t.vars["$_self"] = whole
			test := l.checkGo(t.predicate(trait.def("predicate"), nil, l.baseName(trait), whole), trait)
			def.Checks = append(def.Checks, &Constraint{Summary: trait.text("summary"), Test: test})
		}
	}
	def.Implements, def.Markers = impl.implements, impl.markers
	for _, m := range impl.methods {
		forwarded := *m
		forwarded.Name, forwarded.Params, forwarded.Stub = Unexported(def.GoName)+m.Name, slices.Concat(self, m.Params), nil
		m.Exported = l.addHook(forwarded, m.Stub...).Exported
		def.Methods = append(def.Methods, m)
	}
}
