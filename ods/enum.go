package ods

import (
	"cmp"
	"slices"
	"strings"

	"github.com/odsgen/odsgen/internal/source"
)

// enumKey has the dialect too, because an enum that belongs to no Go package is copied into each user.
type enumKey struct {
	dialect *Dialect
	identity
}

func (e *Enum) goType() Code { return qualified(e.Dialect.GeneratedPath(), e.GoName) }

// GoWidth returns the number of bits in the enum's Go type.
func (e *Enum) GoWidth() int {
	width := 8
	for int64(width) < min(e.Width, 64) {
		width *= 2
	}
	return width
}

func (e *Enum) table() Code { return "&" + e.goType() + "Enum" }

// enum returns the model of an EnumInfo, for use in the dialect being built.
func (l *loader) enum(r record) *Enum {
	d := l.dialectFor(r)
	if d != nil && d.Module == "" {
		if ours := l.fromLibrary(d.Name); ours != nil {
			if i := slices.IndexFunc(ours.Enums, func(e *Enum) bool { return e.GoName == exportedName(r.text("className")) }); i >= 0 {
				l.require(ours)
				return ours.Enums[i]
			}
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
	return l.enums[key]
}

func (l *loader) buildEnum(r record) *Enum {
	d := l.dialect
	e := &Enum{Origin: l.origin(r), Dialect: d, Width: r.integer("bitwidth")}
	e.Description = "" // LLVM's prelude fills it with a list of the cases.
	e.className = r.text("className")
	if first := d.names["enum "+r.text("cppNamespace")+"::"+e.className]; first.owner != "" && l.isUnderPaths(r) {
		l.warnf(r.Pos, "'%s' is an enum named %s too", first.owner, e.className).Notef(first.pos, "the other is here")
	}
	d.names["enum "+r.text("cppNamespace")+"::"+e.className] = claim{owner: r.Name, pos: r.Pos}
	e.GoName = d.names.freeFamily(exportedName(e.className), enumFamily, "Kind")
	if e.Width < 1 || e.Width > 64 {
		l.errorf(r.Pos, "an enum has from 1 to 64 bits, but %s has %d", r.label(), e.Width)
		e.Width = 64
	}
	if r.isA("BitEnumBase") {
		e.Separator, e.PreferGroups, e.Quoted = cmp.Or(r.textOf("separator"), "|"), r.flag("printBitEnumPrimaryGroups"), r.flag("printBitEnumQuoted")
		// As a parameter, the only place where Quoted counts, an attribute's enum has a printer that never quotes.
		e.Quoted = e.Quoted && !r.isA("EnumAttrInfo")
	}
	values, texts, symbols := map[uint64]record{}, map[string]record{}, map[string]record{}
	for _, c := range r.defs("enumerants") {
		symbol, value := c.text("symbol"), uint64(c.integer("value"))
		if first, taken := symbols[symbol]; taken && first.Record == c.Record {
			continue
		} else if taken {
			l.errorf(c.at, "%s already has a case '%s'", e.className, symbol).Notef(l.blame(first.at), "the other is here")
			continue
		}
		if symbols[symbol] = c; e.Width < 64 {
			if n := c.integer("value"); n>>e.Width != 0 && n>>(e.Width-1) != -1 {
				l.errorf(c.at, "case '%s' has the value %d, which does not fit in the %d bits of %s", symbol, n, e.Width, e.className)
				continue
			}
			value &= 1<<e.Width - 1
		}
		if first, taken := values[value]; taken && !c.isA("BitEnumCaseGroup") && !c.isA("BitEnumAttrCaseGroup") {
			l.warnf(c.at, "case '%s' has the value %d, as '%s' does, so it prints as '%s'", symbol, value, first.text("symbol"), first.text("str")).
				Notef(l.blame(first.at), "the other is here")
		} else if first, taken := texts[c.text("str")]; taken {
			l.warnf(c.at, "case '%s' is spelt '%s', as '%s' is, so it cannot be read back", symbol, c.text("str"), first.text("symbol"))
		}
		if text := c.text("str"); e.Separator != "" && strings.Contains(text, strings.TrimSpace(e.Separator)) {
			l.warnf(c.at, "case '%s' is spelt '%s', with the separator in it, so it cannot be read back among other bits", symbol, text)
		}
		if _, taken := values[value]; !taken {
			values[value] = c
		}
		texts[c.text("str")] = c
		e.Cases = append(e.Cases, EnumCase{GoName: d.names.free(e.GoName+camel(symbol), "Case"), Text: c.text("str"), Value: value, symbol: symbol})
		l.spirvCase(&e.Cases[len(e.Cases)-1], r, c)
	}
	d.Enums = append(d.Enums, e)
	return e
}

// enumLiteral translates `ns::Enum::Case`, several of those joined by |, or an empty value.
func (l *loader) enumLiteral(e *Enum, x *cpp) (Code, bool) {
	switch {
	case x.kind == cppBinary && x.text == "|":
		left, okLeft := l.enumLiteral(e, x.args[0])
		right, okRight := l.enumLiteral(e, x.args[1])
		return left + "|" + right, okLeft && okRight
	case x.kind == cppNumber || x.isEmptyValue():
		value, ok := integerLiteral(int(e.Width), false)(x)
		return e.goType() + "(" + value + ")", ok
	case x.kind == cppCall && withoutCasts(x) != x:
		return l.enumLiteral(e, withoutCasts(x))
	case x.kind == cppCall && len(x.args) == 3 && lastName(x.args[0].text) == "get": // EnumAttr::get(context, value)
		return l.enumLiteral(e, x.args[2])
	case x.kind != cppIdent:
		return "", false
	}
	var symbols []string
	for _, c := range e.Cases {
		if symbols = append(symbols, c.symbol); c.symbol == lastName(x.text) || "_"+c.symbol == lastName(x.text) {
			return qualified(e.Dialect.GeneratedPath(), c.GoName), true
		}
	}
	for _, c := range e.Cases {
		if strings.EqualFold(c.symbol, lastName(x.text)) && !e.Dialect.generated {
			return qualified(e.Dialect.GeneratedPath(), c.GoName), true
		}
	}
	suggestion := source.Suggest(lastName(x.text), slices.Values(symbols))
	if scope := strings.TrimSuffix(x.text, "::"+lastName(x.text)); lastName(scope) != e.className && suggestion == "" {
		return "", false // It may be a constant of the C++.
	}
	l.errorf(x.pos, "'%s' is no case of %s%s", lastName(x.text), e.GoName, suggestion)
	return e.goType() + "(0)", true
}
