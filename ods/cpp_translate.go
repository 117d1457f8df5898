package ods

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// term is a translated expression. class is the C++ class that it was cast to, if any.
type term struct {
	code  Code
	kind  kind
	class string
}

// translator turns C++ expressions into Go.
type translator struct {
	*loader
	vars map[string]term
	op   *Op // Whose $names and getters are in scope, if any.
	// verifier is the Go for the *ir.Verifier, which is nil where a type is being inferred.
	verifier Code
	// noHooks forbids calls to hand-written functions.
	noHooks bool
	// A test that does not translate becomes a hook named after owner, which is asked about subject.
	owner   string
	subject term
}

func (t translator) with(name string, value term) translator {
	t.vars = maps.Clone(t.vars)
	if t.vars[name] = value; kinds[value.kind].goType != "" {
		t.subject = value
	}
	return t
}

// translate returns x as a value of the wanted kind. A call that it does not know becomes a hook,
// if a truth value or a type is wanted and the arguments translate.
func (t translator) translate(x *cpp, want kind) (term, bool) {
	if x == nil || !t.spend(nodeWork+len(x.source)/8) {
		return term{}, false
	}
	if result, ok := t.known(x, want); ok {
		if result, ok = coerce(result, want); ok {
			return result, t.spend(len(result.code) / 8)
		}
	} else if x.kind == cppCall && (want == kindBool || want == kindType || want == kindTypes) && !t.noHooks {
		if result, ok := t.hookCall(x, want); ok {
			return result, true
		}
	}
	if want == kindBool && t.owner != "" && x.kind != cppGo {
		return t.predicateHook(t.owner+"Holds", x.source, kindBool, []term{t.subject}), true
	}
	return term{}, false
}

func coerce(x term, want kind) (term, bool) {
	switch {
	case want == kindAny || x.kind == want:
		return x, true
	case x.kind == kindAny:
		return term{code: x.code, kind: want}, true
	case want == kindBool && x.kind == kindInt:
		return term{code: "(" + x.code + " != 0)", kind: want}, true
	case want == kindBool && (x.kind == kindType || x.kind == kindAttr || x.kind == kindValue):
		return term{code: "(" + x.code + " != nil)", kind: want}, true
	case want == kindAttrs && x.kind == kindAttr:
		return term{code: Go("pred.Items($0)", x.code), kind: want}, true
	case want == kindInts && x.kind == kindInt:
		return term{code: "[]int64{" + x.code + "}", kind: want}, true
	}
	return term{}, false
}

func (t translator) known(x *cpp, want kind) (term, bool) {
	switch x.kind {
	case cppIdent:
		return t.name(x.text)
	case cppNumber:
		_, err := strconv.ParseInt(x.text, 0, 64)
		return term{code: Code(x.text), kind: kindInt}, err == nil
	case cppString:
		return term{code: Code(strings.ReplaceAll(x.text, "$", `\x24`)), kind: kindString}, true
	case cppGo:
		return t.goText(x)
	case cppList:
		return t.list(x, want)
	case cppUnary:
		return t.unary(x)
	case cppBinary:
		return t.binary(x)
	case cppChoice:
		condition, okCondition := t.translate(x.args[0], kindBool)
		yes, okYes := t.translate(x.args[1], want)
		no, okNo := t.translate(x.args[2], yes.kind)
		goType := Go(kinds[yes.kind].goType)
		return term{code: Go("pred.If[$0]($1, $2, $3)", goType, condition.code, yes.code, no.code), kind: yes.kind}, okCondition && okYes && okNo && goType != ""
	case cppIndex:
		list, okList := t.sequence(x.args[0])
		index, okIndex := t.translate(x.args[1], kindInt)
		return term{code: Go("pred.At($0, $1)", list.code, index.code), kind: kinds[list.kind].elem}, okList && okIndex
	case cppCall:
		return t.call(x.args[0], x.args[1:], want)
	}
	return term{}, false
}

func (t translator) name(name string) (term, bool) {
	if value, ok := t.vars[name]; ok {
		return value, true
	}
	switch cppName(name) {
	case "true", "false":
		return term{code: Code(cppName(name)), kind: kindBool}, true
	case "$_builder", "$_ctxt", "$_ctx", "context":
		return term{kind: kindBuilder}, true
	case "std::nullopt":
		return term{kind: kindBuilder}, true
	case "$_verifier":
		return term{code: t.verifier, kind: kindOther}, true
	case "ShapedType::kDynamic":
		return term{code: Go("ir.Dynamic"), kind: kindInt}, true
	case "$_op", "this":
		return term{code: "op", kind: kindOp}, t.op != nil
	}
	if i := strings.LastIndex(name, "::"); i > 0 {
		if r := t.lookUp(t.byCpp, name[:i]); r.isA("EnumInfo") {
			e := t.enum(r)
			value, ok := t.enumLiteral(e, &cpp{kind: cppIdent, text: name})
			return term{code: "int64(" + value + ")", kind: kindInt}, ok && !slices.ContainsFunc(e.Cases, func(c EnumCase) bool { return int64(c.Value) < 0 })
		}
	}
	return t.member(func(m *Member) bool { return "$"+m.Name == name })
}

// member returns the operand, result or attribute of the op that matches.
func (t translator) member(match func(*Member) bool) (term, bool) {
	if t.op == nil {
		return term{}, false
	}
	for _, v := range slices.Concat(t.op.Operands, t.op.Results) {
		if match(&v.Member) && v.Arity >= Variadic {
			return term{code: v.Access("op"), kind: kindValues}, true
		} else if match(&v.Member) {
			return term{code: v.Access("op"), kind: kindValue}, true
		}
	}
	for _, a := range t.op.Attrs {
		if match(&a.Member) {
			return term{code: "op.SlotOrDefault(" + number(a.Index) + ")", kind: kindAttr}, true
		}
	}
	return term{}, false
}

// Access returns the Go that reads the group from an *ir.Op: one value or nil, or else a slice.
func (v *Value) Access(op Code) Code {
	method := Code("Operand")
	if v.IsResult {
		method = "Result"
	}
	if v.Arity >= Variadic {
		method += "sIn"
	} else if !v.Fixed {
		method += "In"
	}
	return op + "." + method + "(" + number(v.Index) + ")"
}

var dollarName = regexp.MustCompile(`\$[a-zA-Z_]\w*`)

func (t translator) goText(x *cpp) (term, bool) {
	var code Code
	ok := true
	t.sawGo = true
	for i, text := range x.params {
		code += Code(dollarName.ReplaceAllStringFunc(string(Go(text)), func(name string) string {
			value, known := t.name(name)
			ok = ok && known
			return string(value.code)
		}))
		if i < len(x.args) {
			want := kindAny
			if strings.HasSuffix(text, "return ") {
				want = kindBool
			}
			inner, known := t.translate(x.args[i], want)
			code, ok = code+inner.code, ok && known
		}
	}
	return term{code: parenthesized(code)}, ok
}

func (t translator) list(x *cpp, want kind) (term, bool) {
	elem, codes := kinds[want].elem, []Code(nil)
	for _, arg := range x.args {
		item, ok := t.translate(arg, elem)
		if !ok || item.kind == kindAny {
			return term{}, false
		}
		elem, codes = item.kind, append(codes, item.code)
	}
	list := listOf(cmp.Or(elem, kindInt))
	return term{code: Go(kinds[list].goType) + "{" + joinCode(codes, ", ") + "}", kind: list}, list != kindOther
}

// sequence translates something that can be indexed or looped over.
func (t translator) sequence(x *cpp) (term, bool) {
	list, ok := t.translate(x, kindAny)
	if ok && list.kind == kindAttr && strings.HasPrefix(list.class, "Dense") {
		return term{code: Go("pred.Ints($0)", list.code), kind: kindInts}, true
	} else if ok && list.kind == kindAttr {
		return coerce(list, kindAttrs)
	}
	return list, ok && kinds[list.kind].elem != kindAny
}

func (t translator) unary(x *cpp) (term, bool) {
	if x.text == "*" {
		return t.translate(x.args[0], kindOp)
	}
	operator, want := strings.Replace(x.text, "~", "^", 1), kindInt
	if operator == "!" {
		want = kindBool
	}
	operand, ok := t.translate(x.args[0], want)
	return term{code: Code(operator) + operand.code, kind: want}, ok
}

func (t translator) binary(x *cpp) (term, bool) {
	operands, result := kindInt, kindInt
	switch x.text {
	case "==", "!=":
		if list := adjacentFindIn(x.args[0]); list != nil {
			members, ok := t.sequence(list)
			return term{code: Go("(len(slices.Compact(slices.Clone($0))) "+x.text+" len($0))", members.code), kind: kindBool}, ok
		}
		return t.equality(x.args[0], x.args[1], x.text == "!=")
	case "&&", "||":
		operands, result = kindBool, kindBool
	case "<", "<=", ">", ">=":
		result = kindBool
	case "/", "%", "<<", ">>": // These can panic in Go, unless the right side is a fit constant.
		if n, err := strconv.ParseInt(x.args[1].text, 0, 64); x.args[1].kind != cppNumber || err != nil || n == 0 || len(x.text) == 2 && n > 62 {
			return term{}, false
		}
	}
	left, okLeft := t.translate(x.args[0], operands)
	right, okRight := t.translate(x.args[1], operands)
	if operands == kindBool {
		return term{code: combine(x.text, left.code, right.code), kind: result}, okLeft && okRight
	}
	return term{code: "(" + left.code + Code(" "+x.text+" ") + right.code + ")", kind: result}, okLeft && okRight
}

// adjacentFindIn returns a if x is adjacent_find(begin(a), end(a)), which is compared with end(a).
func adjacentFindIn(x *cpp) *cpp {
	if x.kind != cppCall || len(x.args) != 3 || lastName(x.args[0].text) != "adjacent_find" {
		return nil
	}
	switch begin := x.args[1]; {
	case begin.kind != cppCall || lastName(begin.args[0].text) != "begin":
		return nil
	case len(begin.args) == 2:
		return begin.args[1]
	case begin.args[0].kind == cppMember:
		return begin.args[0].args[0]
	}
	return nil
}

func (t translator) equality(a, b *cpp, negated bool) (term, bool) {
	left, okLeft := t.translate(a, kindAny)
	right, okRight := t.translate(b, kindAny)
	if left.kind == kindAny || !okLeft {
		left, okLeft = t.translate(a, right.kind)
	} else if right.kind != left.kind || !okRight {
		right, okRight = t.translate(b, left.kind)
	}
	template := "($0 == $1)"
	if kinds[left.kind].elem != kindAny {
		template = "slices.Equal($0, $1)"
	} else if left.kind == kindType {
		template = "(ir.Type($0) == $1)"
	} else if left.kind == kindAttr {
		template = "(ir.Attribute($0) == $1)"
	}
	if negated {
		template = "!" + template
	}
	return term{code: Go(template, left.code, right.code), kind: kindBool}, okLeft && okRight && left.kind != kindOther && left.kind != kindBuilder
}
