package ods

import (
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
	if d == nil || d.Module == "" {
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
	e.GoName = d.names.free(exportedName(r.text("className")), "Kind")
	d.names.free(e.GoName + "Enum")
	if r.isA("BitEnumBase") {
		e.Separator, e.PreferGroups, e.Quoted = r.str("separator").Text, r.flag("printBitEnumPrimaryGroups"), r.flag("printBitEnumQuoted")
	}
	values, texts := map[uint64]record{}, map[string]record{}
	for _, c := range r.defs("enumerants") {
		symbol, value := c.text("symbol"), uint64(c.integer("value"))
		if e.Width < 64 {
			value &= 1<<e.Width - 1
		}
		if first, taken := values[value]; taken && first.Record != c.Record && !c.isA("BitEnumCaseGroup") && !c.isA("BitEnumAttrCaseGroup") {
			l.warnf(c.at, "case '%s' has the value %d, as '%s' does, so it prints as '%s'", symbol, value, first.text("symbol"), first.text("str")).
				Notef(l.blame(first.at), "the other is here")
		} else if first, taken := texts[c.text("str")]; taken && first.Record != c.Record {
			l.warnf(c.at, "case '%s' is spelt '%s', as '%s' is, so it cannot be read back", symbol, c.text("str"), first.text("symbol"))
		}
		if _, taken := values[value]; !taken {
			values[value] = c
		}
		texts[c.text("str")] = c
		e.Cases = append(e.Cases, EnumCase{GoName: d.names.free(e.GoName+camel(symbol), "Case"), Text: c.text("str"), Value: value, symbol: symbol})
		l.spirvCase(&e.Cases[len(e.Cases)-1], c)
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
	case x.kind == cppNumber:
		return e.goType() + "(" + Code(x.text) + ")", true
	case x.isEmptyValue():
		return e.goType() + "(0)", true
	case x.kind == cppCall && len(x.args) == 2:
		return l.enumLiteral(e, x.args[1])
	case x.kind != cppIdent:
		return "", false
	}
	var symbols []string
	for _, c := range e.Cases {
		if symbols = append(symbols, c.symbol); c.symbol == lastName(x.text) {
			return qualified(e.Dialect.GeneratedPath(), c.GoName), true
		}
	}
	for _, c := range e.Cases {
		if strings.EqualFold(c.symbol, lastName(x.text)) && !e.Dialect.generated {
			return qualified(e.Dialect.GeneratedPath(), c.GoName), true
		}
	}
	l.errorf(x.pos, "'%s' is no case of %s%s", lastName(x.text), e.GoName, source.Suggest(lastName(x.text), slices.Values(symbols)))
	return e.goType() + "(0)", true
}
