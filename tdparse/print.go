package tdparse

import (
	"fmt"
	"strconv"
	"strings"
)

// show writes a value as TableGen source.
func show(v Value) string { return string(appendValue(nil, v, false)) }

// maxDescribed is the size of the largest value of which a message shows the start.
const maxDescribed = 10_000

// describe names a value and its type in a message.
func describe(v Value) string {
	text := "..."
	if extentOf(v).size < maxDescribed {
		text = show(v)
	}
	if len(text) > 60 {
		text = strings.ToValidUTF8(text[:60], "") + "..."
	}
	return fmt.Sprintf("'%s' of type %s", text, v.valueType())
}

// appendValue writes v as source. With asKey, strings carry their length, so that
// different values never read the same.
func appendValue(out []byte, v Value, asKey bool) []byte {
	list := func(open string, items []Value, end string) []byte {
		out = append(out, open...)
		for i, item := range items {
			if i > 0 {
				out = append(out, ", "...)
			}
			out = appendValue(out, item, asKey)
		}
		return append(out, end...)
	}
	switch v := v.(type) {
	case Unset:
		return append(out, '?')
	case Bit, Int:
		n, _ := asInt(v)
		return strconv.AppendInt(out, n, 10)
	case *Bits:
		high := make([]Value, len(v.bits))
		for i, b := range v.bits {
			high[len(high)-1-i] = b
		}
		return list("{ ", high, " }")
	case *String:
		if asKey {
			out = strconv.AppendInt(out, int64(len(v.Text)), 10)
		} else if v.isCode {
			return append(append(append(out, "[{"...), v.Text...), "}]"...)
		}
		return append(append(append(out, '"'), v.Text...), '"')
	case *List:
		return list("[", v.Items, "]")
	case *Def:
		return append(out, v.Record.Name...)
	case *Dag:
		return appendDag(out, v, asKey)
	case *variable:
		return append(out, v.name...)
	case *bitOf:
		return fmt.Appendf(appendValue(out, v.of, asKey), "{%d}", v.index)
	case *fieldOf:
		return append(append(appendValue(out, v.of, asKey), '.'), v.name...)
	case *instance:
		return list(v.class.Name+"<", v.args, ">")
	case *call:
		if v.typeArg != nil {
			return list(fmt.Sprintf("!%s<%s>(", v.op.name, v.typeArg), v.args, ")")
		}
		return list("!"+v.op.name+"(", v.args, ")")
	}
	return out
}

func appendDag(out []byte, dag *Dag, asKey bool) []byte {
	add := func(separator string, arg DagArg) {
		out = appendValue(append(out, separator...), arg.Value, asKey)
		if arg.Name != nil {
			out = append(append(out, ":$"...), arg.Name.Text...)
		}
	}
	add("(", dag.Operator)
	for i, arg := range dag.Args {
		add(", "[1-min(i, 1):], arg)
	}
	return append(out, ')')
}

// showRecord writes a record as !repr gives it.
func showRecord(r *Record) string {
	var out strings.Builder
	out.WriteString(r.Name + " {")
	if len(r.supers) > 0 {
		out.WriteString("\t//")
	}
	for _, class := range r.supers {
		out.WriteString(" " + class.Name)
	}
	out.WriteString("\n")
	for _, keyword := range []string{"field ", ""} {
		for _, f := range r.fields {
			typ := f.typ.String()
			if s, ok := f.Value.(*String); ok && s.isCode {
				typ = "code"
			}
			if f.mayWait == (keyword != "") {
				fmt.Fprintf(&out, "  %s%s %s = %s;\n", keyword, typ, f.Name, show(f.Value))
			}
		}
	}
	return out.String() + "}\n"
}
