package codegen

import (
	"github.com/odsgen/odsgen/internal/generator/tree"
	"github.com/odsgen/odsgen/ods"
)

// defWriter writes a TypeDef or an AttrDef. The receiver of its methods is x.
type defWriter struct {
	writer
	def  *ods.Def
	name *tree.Node
}

// instanceHooks is the dialect's Hooks, where there is a type or attribute.
var instanceHooks = tree.Select(theX, "hooks")

func (w writer) forDef(def *ods.Def) defWriter { return defWriter{w, def, tree.Ident(def.GoName)} }

// declareType adds the declaration of the type itself, or of its alias.
func (w defWriter) declareType(declaration *tree.Node) {
	what := " is the attribute "
	if w.def.IsType {
		what = " is the type "
	}
	w.declare(declaration, sentence(w.def.GoName+what+sigilName(w.def), w.def.Summary), w.def.Description)
}

func (w defWriter) declareConstructor(params []*tree.Node, value *tree.Node) {
	head := tree.Text("func New$0($1) *$0", w.name, tree.Commas(params...))
	w.declare(tree.Block(head, tree.Text("return $0", value)),
		"New"+w.def.GoName+" returns the "+w.def.GoName+" with these parameters.")
}

func (w defWriter) constructorParams() []*tree.Node {
	return mapped(w.def.Params, func(p *ods.Param) *tree.Node { return variable(p.Local, w.tree(p.Type)) })
}

func local(p *ods.Param) *tree.Node { return tree.Ident(p.Local) }

// withHooks puts an item for the Hooks before the rest, if each instance carries them.
func (w defWriter) withHooks(hooks *tree.Node, rest []*tree.Node) []*tree.Node {
	if w.def.HasHooks {
		return append([]*tree.Node{hooks}, rest...)
	}
	return rest
}

// construct calls the generated package's constructor on a variable for each parameter.
func (w defWriter) construct(hooks *tree.Node) *tree.Node {
	args := w.withHooks(hooks, mapped(w.def.Params, local))
	return tree.Call(generatedName(w.def.Dialect, "New"+w.def.GoName), args...)
}

func (w writer) definitionAliases(def *ods.Def) {
	d := w.forDef(def)
	d.declareType(alias(def.Dialect, def.GoName))
	d.declareConstructor(d.constructorParams(), d.construct(tree.Text("hooks{}")))
}

func (w writer) definition(def *ods.Def) {
	d := w.forDef(def)
	d.storage()
	d.accessors()
	d.verify()
	d.text()
	for _, b := range backEnds {
		b.afterMethods(d)
	}
	if def.Mnemonic != "" {
		d.parser()
	}
}

// storage writes the struct and its constructor. The struct is comparable, so that it can be interned.
func (w defWriter) storage() {
	var members, values []*tree.Node
	for _, p := range w.def.Params {
		held := w.holdingOf(p)
		members = append(members, tree.Field(p.Local, held.stored))
		values = append(values, keyValue(p.Local, held.store.With(local(p))))
	}
	members = w.withHooks(tree.Field("hooks", tree.Ident("Hooks")), members)
	values = w.withHooks(tree.Text("hooks: hooks"), values)
	if members == nil { // Pointers to empty structs need not differ.
		members = []*tree.Node{tree.Field("_", tree.Ident("byte"))}
	}
	w.declareType(tree.Struct(w.def.GoName, members...))
	for _, i := range w.def.Implements {
		w.declare(tree.Text("var _ $0 = (*$1)(nil)", w.tree(i), w.name))
	}
	params := w.withHooks(tree.Text("hooks Hooks"), w.constructorParams())
	w.declareConstructor(params, tree.Go("ir.Intern($0)", tree.Composite(w.name, values...)))
}

// head returns the start of a method.
func (w defWriter) head(name string, signature *tree.Node) *tree.Node {
	return tree.Text("func (x *$0) $1$2", w.name, tree.Ident(name), signature)
}

func (w defWriter) getter(name, does string, result, value *tree.Node) {
	w.declare(tree.Func(w.head(name, tree.Text("() $0", result)), tree.Text("return $0", value)), name+" "+does)
}

// method takes a template for the signature.
func (w defWriter) method(name, does, signature string, body ...*tree.Node) {
	w.declare(function(w.head(name, tree.Text(signature)), body...), name+" "+does)
}

func (w defWriter) accessors() {
	for _, p := range w.def.Params {
		value := w.holdingOf(p).load.With(tree.Select(theX, p.Local))
		w.getter(p.GoName, sentence("returns the parameter", p.Summary), w.tree(p.Type), value)
	}
	for _, i := range w.def.Markers {
		w.declare(marker(tree.Pointer(w.name), i), i.Marker+" marks the interface.")
	}
	for _, m := range w.def.Methods {
		w.interfaceMethod(m)
	}
	w.namedTraits()
	if self := w.def.SelfType; self != nil {
		w.method("WithType", "returns the same attribute with another type.", "(t ir.Type) ir.Attribute",
			tree.Text("y := *x"),
			tree.Text("y.$0 = pred.TypeAs[$1](t)", local(self), w.tree(self.Type)),
			tree.Text("return ir.Intern(y)"))
	}
}

func (w defWriter) verifies() bool {
	return w.def.Verify != nil || w.def.Checks != nil || w.def.TraitUses != nil
}

func (w defWriter) verify() {
	if !w.verifies() {
		return
	}
	var body []*tree.Node
	for _, c := range w.def.Checks {
		fails := tree.Opaque("err := v.Require($0, func() bool { return $1 }); err != nil",
			tree.Quote(c.Summary), w.tree(c.Test).WithHooks(instanceHooks))
		body = append(body, tree.If(fails, tree.Text("return err")))
	}
	body = append(body, mapped(w.def.TraitUses, w.traitCheck)...)
	rest := tree.Nil
	if w.def.Verify != nil {
		rest = tree.Text("$0(v, x)", w.hook(instanceHooks, w.def.Verify.Exported))
	}
	body = append(body, tree.Text("return $0", rest))
	w.method("Verify", "checks the parameters. The parser calls it.", "(v *ir.Verifier) error", body...)
}

func (w defWriter) text() {
	kind, goString := "Attr", tree.Ident("string")
	if w.def.IsType {
		kind = "Type"
	}
	w.getter(kind+"Name", "returns "+w.def.Name()+".", goString, tree.Quote(w.def.Name()))
	w.getter("String", "returns the IR text.", goString, tree.Call(tree.Runtime(kind+"Text"), theX))
	var body []*tree.Node
	if w.def.Print != nil {
		body = append(body, tree.Text("$0(p, x)", w.hook(instanceHooks, w.def.Print.Exported)))
	}
	body = append(body, printAll(w, w.def.Format, nil)...)
	w.method("Print"+kind, "writes what follows the mnemonic.", "(p *ir.Printer)", body...)
	if w.def.Mnemonic == "" && w.def.Print != nil {
		w.method("PrintsMnemonic", "says that Print"+kind+" writes all that follows the dialect's name.", "()")
	}
}

// parserHooks is the dialect's Hooks, where there is only a parser.
func (w defWriter) parserHooks() *tree.Node {
	return tree.Go("ir.HooksOf[Hooks](p, $0)", tree.Quote(w.def.Dialect.Name))
}

func (w defWriter) parser() {
	def := w.def
	var body []*tree.Node
	if w.verifies() {
		body = append(body, tree.Text("pos := p.Pos()"))
	}
	args := []*tree.Node{theP}
	if def.SelfType != nil {
		body = append(body, tree.If(tree.Text("selfType == nil"), tree.Text("selfType = ir.None")))
		args = append(args, tree.Ident("selfType"))
	}
	if def.Parse != nil {
		body = append(body, tree.Text("x := $0", tree.Call(w.hook(w.parserHooks(), def.Parse.Exported), args...)))
	} else {
		body = append(body, mapped(def.Params, w.parameterVariable)...)
		body = append(body, parseAll(w, def.Format)...)
		body = append(body, tree.Text("x := $0", w.construct(w.parserHooks())))
	}
	if w.verifies() {
		body = append(body, tree.Text("p.Check(pos, x.Verify)"))
	}
	body = append(body, tree.Text("return x"))
	head := "func Parse$0(p *ir.Parser, selfType ir.Type) *$0"
	if def.IsType {
		head = "func Parse$0(p *ir.Parser) *$0"
	}
	w.declare(tree.Block(tree.Text(head, w.name), body...), "Parse"+def.GoName+" reads what follows the mnemonic.")
}

// parameterVariable declares the variable that a parser reads a parameter into.
func (w defWriter) parameterVariable(p *ods.Param) *tree.Node {
	initial := w.tree(p.Default)
	if p == w.def.SelfType {
		initial = tree.Go("pred.TypeAs[$0](selfType)", w.tree(p.Type))
	}
	if initial == nil || initial.Is(tree.Nil) {
		return tree.Text("var $0 $1", local(p), w.tree(p.Type))
	}
	return tree.Text("var $0 $1 = $2", local(p), w.tree(p.Type), initial)
}
