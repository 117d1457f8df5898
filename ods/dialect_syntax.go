package ods

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/odsgen/odsgen/internal/generator/syntaxdef"
)

// In C++ a dialect may parse its types or its attributes by hand, and those need no TypeDef. The generated parsers
// serve it all the same, and a hook gets each mnemonic that they do not know.
//
// useDefaultTypePrinterParser = 0 says that a dialect does so. But it is also the default, which a dialect that was
// written for odsgen has no reason to change. So a dialect gets the hook only if it sets that itself, declares the
// C++ parser, or has a constraint for a type of its own that has no TypeDef.

// dialectSyntax is embedded in a Dialect under this name, so that it adds nothing to the exported API.
type dialectSyntax = syntaxdef.Holder[syntaxdef.Dialect]

// symbolKind is types or attributes, with the names that go with them.
type symbolKind struct {
	word, goType, class, bareClass, flag string
	parserParams                         string
	cppParser                            *regexp.Regexp
}

var (
	typeSymbols = symbolKind{
		"Type", "ir.Type", "TypeDef", "DialectType", "useDefaultTypePrinterParser",
		"p *ir.Parser, mnemonic string", regexp.MustCompile(`\bparseType\s*\(`),
	}
	attrSymbols = symbolKind{
		"Attr", "ir.Attribute", "AttrDef", "DialectAttr", "useDefaultAttributePrinterParser",
		"p *ir.Parser, mnemonic string, t ir.Type", regexp.MustCompile(`\bparseAttribute\s*\(`),
	}
)

// isDeclaredIn reports whether the dialect's own record says that it parses them.
func (k symbolKind) isDeclaredIn(dialect record) bool {
	file := dialect.posOf(k.flag).File
	setsFlag := dialect.Field(k.flag) != nil && file != nil && filepath.Base(file.Name) != "DialectBase.td"
	return setsFlag && !dialect.flag(k.flag) || k.cppParser.MatchString(dialect.textOf("extraClassDeclaration"))
}

// isImpliedBy reports whether the records have a constraint for one of the dialect's that has no definition.
func (k symbolKind) isImpliedBy(records []record, dialect string) bool {
	return slices.ContainsFunc(records, func(r record) bool {
		return r.isA(k.bareClass) && !r.isA("AttrOrTypeDef") && r.def("dialect").text("name") == dialect
	})
}

// addOwnSyntax adds the hooks of a dialect that parses its own types or attributes.
func (l *loader) addOwnSyntax(d *Dialect, r record) {
	if l.firstEdition || d.Name == "builtin" {
		return
	}
	parser := func(k symbolKind) string {
		implies := func(records []record) bool { return k.isImpliedBy(records, d.Name) }
		if !k.isDeclaredIn(r) && !slices.ContainsFunc(l.evaluations, implies) {
			return ""
		}
		return l.addHook(Hook{
			Name:    "parseDialect" + k.word,
			Params:  l.vars(k.parserParams),
			Results: l.vars(k.goType),
			Doc:     "reads what follows a mnemonic that no " + k.class + " has, or returns nil if it is unknown.",
		}, "p.NotImplemented($0)", "return nil").Name
	}
	d.dialectSyntax = syntaxdef.Hold(syntaxdef.Dialect{
		ParseType: parser(typeSymbols), ParseAttr: parser(attrSymbols), FrozenHooks: r.texts("frozenHooks"),
	})
}

// printByDialect leaves the text of a type or attribute that has no mnemonic to its dialect, if that has its own.
func (l *loader) printByDialect(def *Def, r record) {
	k := attrSymbols
	if def.IsType {
		k = typeSymbols
	}
	if l.firstEdition || def.Dialect.Name == "builtin" || !k.isDeclaredIn(ownerOf(r)) {
		return
	}
	name := "printDialect" + k.word
	if !l.declares("", name) && l.printedNoBody(def, k) {
		if def.Dialect.generated {
			l.omitf(r.Pos, "%s has no mnemonic, and prints only its name; to give it a text, declare "+
				"func %s(p *ir.Printer, x %s) and generate again", r.label(), name, k.goType)
		}
		return
	}
	def.HasHooks = true
	def.Print = l.addHook(Hook{
		Name:   name,
		Params: l.vars("p *ir.Printer, x " + k.goType),
		Doc:    "writes all that follows the dialect's name, for each " + k.class + " that has no mnemonic.",
	}, "p.NotImplemented($0)")
}

// printedNoBody reports whether the module's generated code has def with a printer that does nothing, as the first
// release wrote it. A hook would change its constructor, and a stub would refuse to print it.
func (l *loader) printedNoBody(def *Def, k symbolKind) bool {
	if l.Root == "" {
		return false
	}
	printer := []byte("func (x *" + def.GoName + ") Print" + k.word + "(p *ir.Printer) {}")
	folder := filepath.Join(l.Root, "generated", def.Dialect.Folder)
	files, _ := os.ReadDir(folder) // It may not exist yet.
	return slices.ContainsFunc(files, func(file os.DirEntry) bool {
		text, _ := os.ReadFile(filepath.Join(folder, file.Name()))
		return bytes.Contains(text, printer)
	})
}
