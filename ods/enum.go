package ods

import (
	"cmp"
	"slices"
	"strings"

	"github.com/odsgen/odsgen/internal/generator/tree"
	"github.com/odsgen/odsgen/internal/source"
)

// enumKey has the dialect too, because an enum that belongs to no Go package is copied into each user.
type enumKey struct {
	dialect *Dialect
	identity
}

func (e *Enum) goType() *tree.Node { return e.Dialect.generatedName(e.GoName) }

// GoWidth returns the number of bits in the enum's Go type.
func (e *Enum) GoWidth() int {
	width := 8
	for int64(width) < min(e.Width, 64) {
		width *= 2
	}
	return width
}

// table returns the enum's *ir.EnumDef.
func (e *Enum) table() *tree.Node { return tree.Prefix("&", e.Dialect.generatedName(e.GoName+"Enum")) }

// isHeldBy returns the test for whether an attribute is an integer with one of the enum's values.
func (e *Enum) isHeldBy(attr *tree.Node) *tree.Node {
	return tree.Go("$0.Holds($1, $2)", e.Dialect.generatedName(e.GoName+"Enum"), attr, integerType(e.Width))
}

// enum returns the model of an EnumInfo, for use in the dialect being built.
func (l *loader) enum(r record) *Enum {
	d := l.dialectFor(r)
	if d != nil && d.Module == "" {
		if e := l.libraryEnum(d.Name, exportedName(r.text("className"))); e != nil {
			l.require(e.Dialect)
			return e
		}
	}
	if !l.canImport(d) {
		d = l.dialect
	}
	l.require(d)
	key := enumKey{d, r.identity()}
	if l.enums[key] == nil {
		l.within(d, r, func() { l.enums[key] = l.buildEnum(r) })
	}
	l.expectType(d, r, l.enums[key].GoName)
	return l.enums[key]
}

func (l *loader) libraryEnum(dialect, goName string) *Enum {
	ours := l.standInsOf(dialect, goName)
	if ours == nil {
		return nil
	}
	for _, e := range ours.Enums {
		if e.GoName == goName {
			return e
		}
	}
	return nil
}

func (l *loader) buildEnum(r record) *Enum {
	d := l.dialect
	e := &Enum{Origin: l.origin(r), Dialect: d, Width: r.integer("bitwidth"), className: r.text("className")}
	e.Description = "" // LLVM's prelude fills it with a list of the cases.
	key := textKey{enumClass, r.text("cppNamespace") + "::" + e.className}
	if first, taken := d.spellings[key]; taken && l.isUnderPaths(r) {
		l.warnf(r.Pos, "'%s' is an enum named %s too", first.owner, e.className).Notef(first.pos, "the other is here")
	}
	d.spellings[key] = claim{owner: r.Name, pos: r.Pos}
	e.GoName = d.names.freeFamily(exportedName(e.className), enumFamily, "Kind")
	if e.Width < 1 || e.Width > 64 {
		l.errorf(r.Pos, "an enum has from 1 to 64 bits, but %s has %d", r.label(), e.Width)
		e.Width = 64
	}
	if r.isA("BitEnumBase") {
		e.Separator = cmp.Or(r.textOf("separator"), "|")
		e.PreferGroups = r.flag("printBitEnumPrimaryGroups")
		// As a parameter, the only place where Quoted counts, an attribute's enum has a printer that never quotes.
		e.Quoted = r.flag("printBitEnumQuoted") && !r.isA("EnumAttrInfo")
	}
	seen := seenCases{map[uint64]record{}, map[string]record{}, map[string]record{}}
	for _, c := range r.defs("enumerants") {
		l.addCase(e, r, c, seen)
	}
	d.Enums = append(d.Enums, e)
	return e
}

// seenCases finds the cases that an enum has so far.
type seenCases struct {
	byValue          map[uint64]record
	byText, bySymbol map[string]record
}

func (l *loader) addCase(e *Enum, enum, r record, seen seenCases) {
	symbol, n := r.text("symbol"), r.integer("value")
	if first, taken := seen.bySymbol[symbol]; taken {
		if first.Record != r.Record {
			l.errorf(r.at, "%s already has a case '%s'", e.className, symbol).
				Notef(l.blame(first.at), "the other is here")
		}
		return
	}
	seen.bySymbol[symbol] = r
	c := EnumCase{Text: r.text("str"), Value: uint64(n), symbol: symbol}
	if e.Width < 64 {
		fitsUnsigned, fitsNegative := n>>e.Width == 0, n>>(e.Width-1) == -1
		if !fitsUnsigned && !fitsNegative {
			l.errorf(r.at, "case '%s' has the value %d, which does not fit in the %d bits of %s",
				symbol, n, e.Width, e.className)
			return
		}
		c.Value &= 1<<e.Width - 1
	}
	l.checkReadsBack(e, c, r, seen)
	if _, taken := seen.byValue[c.Value]; !taken {
		seen.byValue[c.Value] = r
	}
	seen.byText[c.Text] = r
	c.GoName = e.Dialect.names.free(e.GoName+camel(symbol), "Case")
	for _, b := range l.backEnds {
		b.readCase(&c, enum, r)
	}
	e.Cases = append(e.Cases, c)
}

// checkReadsBack warns of a case that would not come back from its text.
func (l *loader) checkReadsBack(e *Enum, c EnumCase, r record, seen seenCases) {
	isGroup := r.isA("BitEnumCaseGroup") || r.isA("BitEnumAttrCaseGroup")
	if first, taken := seen.byValue[c.Value]; taken && !isGroup {
		l.warnf(r.at, "case '%s' has the value %d, as '%s' does, so it prints as '%s'",
			c.symbol, c.Value, first.text("symbol"), first.text("str")).Notef(l.blame(first.at), "the other is here")
	} else if first, taken := seen.byText[c.Text]; taken {
		l.warnf(r.at, "case '%s' is spelt '%s', as '%s' is, so it cannot be read back",
			c.symbol, c.Text, first.text("symbol"))
	}
	if e.Separator != "" && strings.Contains(c.Text, strings.TrimSpace(e.Separator)) {
		l.warnf(r.at, "case '%s' is spelt '%s', with the separator in it, so it cannot be read back among other bits",
			c.symbol, c.Text)
	}
}

func (l *loader) literalOf(e *Enum) literal {
	return func(x *cpp) (*tree.Node, bool) { return l.enumLiteral(e, x) }
}

// enumLiteral translates `ns::Enum::Case`, several of those joined by |, or an empty value.
func (l *loader) enumLiteral(e *Enum, x *cpp) (*tree.Node, bool) {
	switch {
	case x.kind == cppBinary && x.text == "|":
		left, okLeft := l.enumLiteral(e, x.args[0])
		right, okRight := l.enumLiteral(e, x.args[1])
		return tree.Binary(left, "|", right), okLeft && okRight
	case x.kind == cppNumber || x.isEmptyValue():
		value, ok := integer{int(e.Width), false}.literal(x)
		return tree.Call(e.goType(), value), ok
	case x.kind == cppCall && withoutCasts(x) != x:
		return l.enumLiteral(e, withoutCasts(x))
	case x.kind == cppCall && len(x.args) == 3 && lastName(x.args[0].text) == "get": // EnumAttr::get(context, value)
		return l.enumLiteral(e, x.args[2])
	case x.kind == cppIdent:
		return l.namedCase(e, x)
	}
	return nil, false
}

func (l *loader) namedCase(e *Enum, x *cpp) (*tree.Node, bool) {
	name := lastName(x.text)
	i := slices.IndexFunc(e.Cases, func(c EnumCase) bool { return c.symbol == name || "_"+c.symbol == name })
	if i < 0 && !e.Dialect.generated {
		i = slices.IndexFunc(e.Cases, func(c EnumCase) bool { return strings.EqualFold(c.symbol, name) })
	}
	if i >= 0 {
		return e.Dialect.generatedName(e.Cases[i].GoName), true
	}
	var symbols []string
	for _, c := range e.Cases {
		symbols = append(symbols, c.symbol)
	}
	suggestion := source.Suggest(name, slices.Values(symbols))
	if scope := strings.TrimSuffix(x.text, "::"+name); lastName(scope) != e.className && suggestion == "" {
		return nil, false // It may be a constant of the C++.
	}
	l.errorf(x.pos, "'%s' is not a case of %s%s", name, e.GoName, suggestion)
	return tree.Call(e.goType(), tree.Int(0)), true
}
