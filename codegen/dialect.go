package codegen

import (
	"path"
	"strings"

	"github.com/odsgen/odsgen/codegen/internal/emit"
	"github.com/odsgen/odsgen/internal/generator/ruledef"
	"github.com/odsgen/odsgen/internal/generator/syntaxdef"
	"github.com/odsgen/odsgen/internal/generator/tree"
	"github.com/odsgen/odsgen/ods"
)

// generatedRoot writes the comment and the interfaces of the wholly generated package.
func (w writer) generatedRoot() {
	d := w.dialect
	w.Describe(docComment("Package " + d.Package + " is the wholly generated part of the " + d.Name + " dialect.\n" +
		"Import " + d.PublicPath() + " instead."))
	w.declare(tree.Text("const _ = ir.SupportsGeneratedCodeV1"),
		"If this does not compile, the runtime is older than the odsgen that wrote this file.")
	w.hookInterfaces()
	for _, i := range d.Interfaces {
		w.ownInterface(i)
	}
	each(d.TraitUses, writer.traitDef)(w)
}

func (w writer) aboutInterface(i *ods.Interface) string {
	return i.GoName + " is an interface of the " + w.dialect.Name + " dialect."
}

func (w writer) ownInterface(i *ods.Interface) {
	lines := mapped(i.Embeds, w.tree)
	if i.NeedsMarker() {
		lines = append(lines, tree.Call(tree.Ident(i.Marker)))
	}
	for _, m := range i.Methods {
		for line := range strings.Lines(docComment(m.Doc)) {
			lines = append(lines, tree.Fragment(strings.TrimSuffix(line, "\n")))
		}
		lines = append(lines, tree.Sequence(tree.Ident(m.Name), w.signature(m)))
	}
	head := tree.Text("type $0 interface", tree.Ident(i.GoName))
	w.declare(tree.Block(head, lines...), w.aboutInterface(i), i.Description)
}

// publicRoot writes the comment of the public package, its Dialect function, and the binding of its hooks.
func (w writer) publicRoot() {
	d := w.dialect
	w.Describe(docComment(sentence("Package "+d.Package+" is the "+d.Name+" dialect", d.Summary), d.Description))
	value := tree.Keyed(tree.Go("&ir.Dialect"), dialectFields(d)...)
	w.declare(tree.Block(tree.Text("func Dialect() *ir.Dialect"), tree.Text("return $0", value)),
		"Dialect returns the dialect, for ir.NewContext.")
	for _, i := range d.Interfaces {
		w.declare(alias(d, i.GoName), w.aboutInterface(i), i.Description)
	}
	each(d.NamedTraits, writer.traitConstant)(w)
	w.declare(tree.Text("type hooks struct{}"),
		"hooks hands the functions of this package to the generated one, which cannot import it.")
	w.declare(tree.Text("var _ $0 = hooks{}", generatedName(d, "Hooks")))
	w.declare(tree.Func(tree.Text("func (hooks) DialectName() string"), tree.Text("return $0", tree.Quote(d.Name))))
	for _, h := range d.Hooks {
		head := tree.Text("func (hooks) $0$1", tree.Ident(h.Exported), w.signature(h))
		w.declare(tree.Func(head, forward(h, tree.Ident(h.Name))))
	}
	for _, b := range backEnds {
		b.afterDialect(w)
	}
}

func dialectFields(d *ods.Dialect) (all fields) {
	var types, attrs, required []*tree.Node
	for _, def := range d.Defs {
		mnemonic, parse := tree.Quote(def.Mnemonic), generatedName(d, "Parse"+def.GoName)
		switch {
		case def.Mnemonic == "":
		case def.IsType:
			types = append(types, tree.Opaque("$0: func(p *ir.Parser) ir.Type { return $1(p) }", mnemonic, parse))
		default:
			const row = "$0: func(p *ir.Parser, t ir.Type) ir.Attribute { return $1(p, t) }"
			attrs = append(attrs, tree.Opaque(row, mnemonic, parse))
		}
	}
	for _, other := range append([]*ods.Dialect{d.Extends}, d.Requires...) {
		if other != nil {
			required = append(required, dialectCall(other.PublicPath()))
		}
	}
	all.add("Name", tree.Quote(d.Name))
	all.add("Hooks", tree.Text("hooks{}"))
	all.addList("Ops", "[]*ir.OpInfo", mapped(d.Ops, infoAddress))
	all.addList("Types", "map[string]func(*ir.Parser) ir.Type", types)
	all.addList("Attrs", "map[string]func(*ir.Parser, ir.Type) ir.Attribute", attrs)
	own := syntaxdef.Of[syntaxdef.Dialect](d)
	if own.ParseType != "" {
		all.add("ParseType", tree.Ident(own.ParseType))
	}
	if own.ParseAttr != "" {
		all.add("ParseAttr", tree.Ident(own.ParseAttr))
	}
	all.addList("Requires", "[]*ir.Dialect", required)
	if list := ruledef.Of(d).Foreign; list.Name != "" {
		all.add("Patterns", tree.Ident(list.Name))
	}
	if d.Extends != nil {
		all.add("Extends", tree.True)
	} else if d.GivesWay {
		all.add("GivesWay", tree.True)
	}
	for _, h := range []*ods.Hook{d.VerifyOpAttr, d.VerifyArgAttr, d.VerifyResultAttr} {
		if h != nil {
			all.add(h.Exported, tree.Ident(h.Name))
		}
	}
	return all
}

func dialectCall(importPath string) *tree.Node {
	return tree.Call(tree.Qualified(importPath, "Dialect"))
}

// All returns dialects/all_gen.go for a module whose dialects are in these folders.
func All(module string, folders []string) (File, error) {
	f := emit.NewFile(path.Join(module, "dialects"), "dialects")
	f.ImportName(ods.Runtime, "ir")
	var calls []*tree.Node
	for _, folder := range folders {
		importPath := path.Join(module, "dialects", folder)
		if folder != "ir" { // Otherwise it gets an alias.
			f.ImportName(importPath, folder)
		}
		calls = append(calls, dialectCall(importPath))
	}
	list := tree.Go("[]*ir.Dialect{}")
	if len(calls) > 0 {
		list = tree.Rows(tree.Go("[]*ir.Dialect"), calls...)
	}
	f.Describe(docComment("Package dialects lists the dialects of this module."))
	f.Declare(docComment("All returns every dialect of this module, for ir.NewContext."),
		tree.Block(tree.Text("func All() []*ir.Dialect"), tree.Text("return $0", list)))
	return finish(f, "dialects/all_gen.go", ods.Source{Path: "the folders beside it"})
}

func infoAddress(op *ods.Op) *tree.Node { return tree.Prefix("&", infoName(op)) }
