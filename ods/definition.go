package ods

import (
	"slices"

	"github.com/odsgen/odsgen/internal/generator/tree"
	"github.com/odsgen/odsgen/internal/source"
	"github.com/odsgen/odsgen/tdparse"
)

// usableDef returns the model of a TypeDef or AttrDef whose Go the dialect being built can import, or nil.
func (l *loader) usableDef(r record) *Def {
	d := l.homeOf(r)
	switch {
	case !r.isA("AttrOrTypeDef") || d == nil || d.Name == "builtin" && !d.generated:
		return nil
	case l.canImport(d):
		l.require(d)
		def := l.definition(r)
		l.expectType(d, r, def.GoName)
		return def
	case d.Module != "":
		return nil
	}
	ours := l.standInsOf(d.Name, r.text("mnemonic"))
	if ours == nil {
		return nil
	}
	for _, def := range ours.Defs {
		if def.Mnemonic == r.text("mnemonic") && def.IsType == r.isA("TypeDef") {
			l.require(ours)
			return def
		}
	}
	return nil
}

func (l *loader) definition(r record) *Def {
	if l.defs[r.identity()] == nil {
		l.within(l.homeOf(r), r, func() { l.buildDef(r) })
	}
	return l.defs[r.identity()]
}

func (l *loader) buildDef(r record) {
	d := l.dialect
	def := &Def{Origin: l.origin(r), Dialect: d, IsType: r.isA("TypeDef"), Mnemonic: r.text("mnemonic")}
	def.GoName = l.nameDef(r)
	format := r.str("assemblyFormat")
	def.hasBody = def.Mnemonic != "" && (format != nil || r.flag("hasCustomAssemblyFormat"))
	def.HasHooks = r.flag("genVerifyDecl") || format == nil && def.hasBody
	l.checkMnemonic(def, r)
	// A parameter may be of this very type, so it is made known before they are read.
	l.defs[r.identity()] = def
	d.Defs = append(d.Defs, def)
	if !l.fewEnough(r, "parameters") {
		return
	}
	declarative := l.parameters(def, r)
	l.noteEnum(def, r)
	l.defSyntax(def, r, declarative)
	if r.flag("genVerifyDecl") {
		def.Verify = l.addHook(Hook{
			Name:    "verify" + def.GoName,
			Params:  l.vars("v *ir.Verifier, x $0", def.goType()),
			Results: l.vars("error"),
			Doc:     "checks the parameters.",
		}, refuse...)
	}
	l.implementOnDef(def, r)
	for _, b := range l.backEnds {
		b.readDef(def, r)
	}
	def.HasHooks = def.HasHooks || def.Parse != nil || len(def.Methods) > 0 || def.checksUseHooks
}

// noteEnum makes an EnumAttr stand for its enum.
func (l *loader) noteEnum(def *Def, r record) {
	if !r.isA("EnumAttr") || len(def.Params) != 1 {
		return
	}
	p := def.Params[0]
	if p.enum == nil || p.GoName != "Value" {
		return
	}
	def.enum = p.enum
	def.Description = ""
	if r.def("enum").isA("BitEnumAttr") {
		// This class brings its own printer, which quotes nothing.
		p.qualifiedPrint = p.print
		p.print = tree.Go("p.Print($0.String())")
		p.Codec = l.publishCodec(p.codec)
	}
}

func (l *loader) defSyntax(def *Def, r record, declarative bool) {
	format := r.str("assemblyFormat")
	hasOnlyAType := len(def.Params) == 1 && def.SelfType != nil
	switch {
	case def.Mnemonic == "":
		if format != nil && r.str("mnemonic") == nil {
			l.errorf(r.posOf("assemblyFormat"),
				`%s has an assemblyFormat, so it needs a mnemonic, as in: let mnemonic = "name";`, r.label())
		}
		l.printByDialect(def, r)
	case format != nil && declarative:
		def.Syntax = format.Text
		l.defFormat(def, format)
	case def.hasBody:
		l.syntaxHooks(def)
	case len(def.Params) > 0 && !hasOnlyAType:
		l.errorf(r.Pos, "%s has parameters, so it needs an assemblyFormat or hasCustomAssemblyFormat", r.label())
	}
}

func (l *loader) checkMnemonic(def *Def, r record) {
	if def.Mnemonic == "" {
		return
	}
	key := textKey{attrMnemonic, def.Mnemonic}
	if def.IsType {
		key.space = typeMnemonic
	}
	if first, taken := def.Dialect.spellings[key]; taken {
		l.errorf(r.posOf("mnemonic"), "the mnemonic '%s' is already taken by %s", def.Mnemonic, first.owner).
			Notef(first.pos, "first used here")
	} else if !isKeyword(def.Mnemonic) {
		l.warnf(r.posOf("mnemonic"), "the mnemonic '%s' is not one word, so it cannot be read back", def.Mnemonic)
	}
	def.Dialect.spellings[key] = claim{owner: def.GoName, pos: def.Pos}
}

func (l *loader) syntaxHooks(def *Def) {
	params := "p *ir.Parser"
	if def.SelfType != nil {
		params += ", selfType ir.Type"
	}
	def.Parse = l.addHook(Hook{
		Name:    "parse" + def.GoName,
		Params:  l.vars(params),
		Results: l.vars("$0", def.goType()),
		Doc:     "reads what follows the mnemonic.",
	}, "p.NotImplemented($0)", "return nil")
	def.Print = l.addHook(Hook{
		Name:   "print" + def.GoName,
		Params: l.vars("p *ir.Printer, x $0", def.goType()),
		Doc:    "writes what follows the mnemonic.",
	}, "p.NotImplemented($0)")
}

func (l *loader) addCheck(def *Def, summary string, test *tree.Node) {
	def.Checks = append(def.Checks, &Constraint{Summary: summary, Test: l.publish(test)})
	def.checksUseHooks = def.checksUseHooks || test.UsesHooks()
}

// defMethods are the methods that a type or attribute may have besides its getters.
var defMethods = []string{"String", "TypeName", "AttrName", "PrintType", "PrintAttr", "Verify", "WithType"}

// getter returns the Go that reads the parameter from x.
func (p *Param) getter() *tree.Node { return tree.Call(tree.Select(theInstance, p.GoName)) }

// parameters reads the parameters, and reports whether generated code can parse and print all of them.
func (l *loader) parameters(def *Def, r record) (declarative bool) {
	declarative = true
	names, locals := methodScope(defMethods...), newScope()
	// A method Type makes an attribute an ir.TypedAttr, whose type is printed after it.
	mayHaveType := def.IsType || hasTrait(flatten(r.defs("traits")), "TypedAttr")
	for _, arg := range r.dag("parameters").Args {
		if arg.Name == nil {
			l.errorf(r.posOf("parameters"), `each parameter needs a name, as in "unsigned":$width`)
			continue
		}
		spec := asRecord(arg.Value)
		p := &Param{Name: arg.Name.Text, Summary: spec.text("summary"), pos: arg.Name.Pos(0)}
		if first, taken := def.posOfParam(p.Name); taken {
			l.errorf(p.pos, "there is already a parameter '%s'", p.Name).Notef(l.blame(first), "first used here")
			continue
		}
		goName := exportedName(p.Name)
		if spec.isA("AttributeSelfTypeParameter") {
			goName = "Type"
		} else if goName == "Type" && !mayHaveType {
			goName = "TypeValue"
		}
		p.GoName = l.claimName(names, goName, "Value", nil, p.Name, p.pos)
		p.Local = locals.free(localName(p.GoName))
		if !l.addParameter(def, p, arg.Value) {
			declarative = false
		}
	}
	return declarative
}

func (d *Def) posOfParam(name string) (source.Pos, bool) {
	if i := slices.IndexFunc(d.Params, func(p *Param) bool { return p.Name == name }); i >= 0 {
		return d.Params[i].pos, true
	}
	return source.Pos{}, false
}

// addParameter takes a C++ type or a record, and reports whether generated code can parse and print the parameter.
func (l *loader) addParameter(def *Def, p *Param, declared tdparse.Value) (declarative bool) {
	spec := asRecord(declared)
	cppType := spec.text("cppType")
	if text, ok := declared.(*tdparse.String); ok {
		cppType = text.Text
	} else if cppType == "" {
		l.errorf(p.pos, `parameter '%s' needs a C++ type such as "int64_t"; %s is a constraint for an op's attribute`,
			p.Name, spec.label())
	}
	c, known := l.codec(cppType)
	switch {
	case known:
	case spec.isA("TypeConstraint"): // Its predicate stands in for the class.
		c, known = anyTypeCodec(), true
	default:
		c = anyAttrCodec()
	}
	hasOwnParser := spec.text("parser") != "" && c.enum == nil
	declarative = (known || cppType == "") && !hasOwnParser
	if spec.isA("AttributeSelfTypeParameter") {
		def.SelfType = p
		c = anyTypeCodec()
	} else if spec.text("defaultValue") != "" {
		var translated bool
		p.byDefault, translated = parameterDefault(c, spec)
		declarative = declarative && translated
	}
	p.Codec = l.publishCodec(c)
	p.Default = l.publish(p.byDefault)
	def.Params = append(def.Params, p)
	if spec.isA("TypeConstraint") && p.kind == kindType {
		self := p.term(p.getter())
		test := l.translator(self).predicate(spec.def("predicate"), nil, l.baseName(spec), self)
		if !test.Is(tree.True) {
			l.addCheck(def, "'"+p.Name+"' must be "+p.Summary, l.checkGo(test, spec))
		}
	}
	return declarative
}

// parameterDefault gives the zero value for a default that cannot be translated.
func parameterDefault(c codec, spec record) (value *tree.Node, translated bool) {
	x := parseCpp(spec.text("defaultValue"), spec.str("defaultValue").Pos(0).Or(spec.at))
	if spec.isA("OptionalParameter") || x != nil && x.isEmptyValue() {
		return c.zero, true
	}
	if x != nil && c.literal != nil {
		if value, ok := c.literal(x); ok {
			return value, true
		}
	}
	return c.zero, false
}
