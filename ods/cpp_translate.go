package ods

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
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
	if x == nil {
		return term{}, false
	}
	if result, ok := t.known(x, want); ok {
		return coerce(result, want)
	}
	if x.kind == cppCall && (want == kindBool || want == kindType) && !t.noHooks {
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
		return term{code: Code(x.text), kind: kindInt}, !strings.Contains(x.text, ".")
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
		return term{code: Code(name), kind: kindBool}, true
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
			value, ok := t.enumLiteral(t.enum(r), &cpp{kind: cppIdent, text: name})
			return term{code: "int64(" + value + ")", kind: kindInt}, ok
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

// parenthesized makes code safe to use as an operand.
func parenthesized(code Code) Code {
	depth := 0
	for _, c := range code.Plain() {
		switch {
		case strings.ContainsRune("([{", c):
			depth++
		case strings.ContainsRune(")]}", c):
			depth--
		case depth == 0 && strings.ContainsRune(" +-*/%<>=&|^", c):
			return "(" + code + ")"
		}
	}
	return code
}

func (t translator) list(x *cpp, want kind) (term, bool) {
	elem, codes := kinds[want].elem, []Code(nil)
	for _, arg := range x.args {
		item, ok := t.translate(arg, elem)
		if !ok {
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
		return t.equality(x.args[0], x.args[1], x.text == "!=")
	case "&&", "||":
		operands, result = kindBool, kindBool
	case "<", "<=", ">", ">=":
		result = kindBool
	case "/", "%", "<<", ">>": // These can panic in Go, unless the right side is a fit constant.
		if x.args[1].kind != cppNumber || x.args[1].text == "0" {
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

// combine joins truth values with && or ||, and drops those that change nothing.
func combine(operator string, parts ...Code) Code {
	neutral, decisive := Code("true"), Code("false")
	if operator == "||" {
		neutral, decisive = decisive, neutral
	}
	var kept []Code
	for _, part := range parts {
		if part == decisive {
			return decisive
		} else if part != neutral && !slices.Contains(kept, part) {
			kept = append(kept, part)
		}
	}
	switch len(kept) {
	case 0:
		return neutral
	case 1:
		return kept[0]
	}
	return "(" + joinCode(kept, " "+operator+" ") + ")"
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
	}
	if negated {
		template = "!" + template
	}
	return term{code: Go(template, left.code, right.code), kind: kindBool}, okLeft && okRight && left.kind != kindOther
}

func (t translator) call(callee *cpp, args []*cpp, want kind) (term, bool) {
	switch callee.kind {
	case cppLambda:
		for i, param := range callee.params[:min(len(args), len(callee.params))] {
			value, ok := t.translate(args[i], kindAny)
			if !ok {
				return term{}, false
			}
			t = t.with(param, value)
		}
		return t.translate(callee.args[0], want)
	case cppCall:
		if lastName(callee.args[0].text) == "equal_to" && len(args) == 2 {
			return t.equality(args[0], args[1], false)
		}
		return term{}, false
	case cppMember:
		args = append([]*cpp{callee.args[0]}, args...)
	}
	name := strings.TrimPrefix(cppName(callee.text), "std::")
	switch {
	case callee.kind != cppIdent && callee.kind != cppMember:
		return term{}, false
	case name == "getContext":
		return term{kind: kindBuilder}, true
	case name == "bool" && len(args) == 1:
		return t.translate(args[0], kindBool)
	case name == "equal" && len(args) == 2:
		return t.equality(args[0], args[1], false)
	case (name == "all_of" || name == "any_of" || name == "none_of") && len(args) == 2:
		return t.quantifier(name, args[0], args[1])
	case name == "getType" && callee.template != "" && len(args) > 1:
		return t.byRule(callee.template+"::get", args)
	case callee.template != "" && len(args) == 1 && name != "ArrayRef" && name != "SmallVector":
		return t.templated(name, callee.template, args[0])
	}
	return t.byRule(name, args)
}

func (t translator) quantifier(name string, over, test *cpp) (term, bool) {
	list, ok := t.sequence(over)
	if !ok || test.kind != cppLambda || len(test.params) != 1 {
		return term{}, false
	}
	elem, each := kinds[list.kind].elem, "each"+number(len(t.vars))
	body, ok := t.with(test.params[0], term{code: each, kind: elem}).translate(test.args[0], kindBool)
	function := map[string]string{"all_of": "pred.All", "any_of": "slices.ContainsFunc", "none_of": "!slices.ContainsFunc"}[name]
	return term{code: Go(function+"($0, func($1 "+kinds[elem].goType+") bool { return $2 })", list.code, each, body.code), kind: kindBool}, ok
}

// templated translates isa<T>(x), cast<T>(x) and their kin.
func (t translator) templated(name, template string, arg *cpp) (term, bool) {
	x, ok := t.translate(arg, kindAny)
	if !ok {
		return term{}, false
	}
	switch name {
	case "cast", "static_cast":
		x.class = cppName(template)
		if known := classes[x.class]; x.kind == kindAny {
			x.kind = known.kind
		}
		return x, true
	case "getType":
		return t.instance(template, nil)
	case "isa", "isa_and_nonnull", "isa_and_present", "hasTrait":
		var tests []Code
		for class := range strings.SplitSeq(template, ",") {
			test, ok := t.instanceTest(class, x)
			if !ok {
				return term{}, false
			}
			tests = append(tests, test)
		}
		return term{code: combine("||", tests...), kind: kindBool}, true
	}
	return term{}, false
}

// instance returns the type of a class that has these parameters. Those left out have their defaults.
func (t translator) instance(class string, args []term) (term, bool) {
	if only := classes[cppName(class)].only; only != "" {
		return term{code: Go(only), kind: kindType}, len(args) == 0
	}
	def := t.usableDef(t.lookUp(t.byCpp, class))
	if def == nil || !def.IsType || len(args) > len(def.Params) || def.HasHooks && (def.Dialect != t.dialect || t.noHooks) {
		return term{}, false
	}
	codes := make([]Code, len(def.Params))
	for i, p := range def.Params {
		if codes[i] = p.Default; i < len(args) {
			codes[i] = p.from(args[i])
		}
	}
	return term{code: def.construct(codes...), kind: kindType}, !slices.Contains(codes, "")
}

// from returns x as a value of the codec's type, or "" if it is of another kind.
func (c *Codec) from(x term) Code {
	x, ok := coerce(x, c.kind)
	switch {
	case !ok || c.kind == kindOther:
		return ""
	case c.kind == kindType:
		return Go("pred.TypeAs[$0]($1)", c.Type, x.code)
	case c.kind == kindAttr:
		return Go("pred.As[$0]($1)", c.Type, x.code)
	case c.kind == kindInt:
		return c.Type + "(" + x.code + ")"
	}
	return x.code
}

func (t translator) instanceTest(class string, x term) (Code, bool) {
	test := func(of kind, template Code) (Code, bool) {
		return template.Of(x.code), x.kind == of || x.kind == kindAny
	}
	generic := map[kind]string{kindType: "pred.Type", kindAttr: "pred.Attr"}
	if known, ok := classes[cppName(class)]; ok {
		return test(known.kind, Go(cmp.Or(known.test, generic[known.kind]+"["+known.goType+"]($0)")))
	}
	r, of := t.lookUp(t.byCpp, class), kindAttr
	if r.isA("TypeConstraint") {
		of = kindType
	}
	switch {
	case r.isA("AttrOrTypeDef"):
		name := r.def("dialect").text("name") + "." + cmp.Or(r.text("mnemonic"), exportedName(r.text("cppClassName")))
		return test(of, Go(generic[of]+"Named($0, $1)", "$0", Quote(name)))
	case r.isA("Interface"):
		if i := t.ownInterface(r); i != nil {
			return test(of, Go(generic[of]+"[$1]($0)", "$0", i.goType()))
		}
	}
	if r = t.lookUp(t.byCpp, strings.TrimSuffix(strings.TrimSpace(class), "Attr")); r.isA("EnumAttrInfo") {
		e := t.enum(r)
		return test(kindAttr, Go("$1Enum.Holds($0, $2)", "$0", e.goType(), integerType(e.Width)))
	}
	return "", false
}

func integerType(width int64) Code {
	if slices.Contains([]int64{1, 8, 16, 32, 64}, width) {
		return Go("ir.I") + number(width)
	}
	return Go("ir.IntegerOf($0, ir.Signless)", number(width))
}

// arguments translates the arguments of a call, less those that only C++ needs.
func (t translator) arguments(args []*cpp) (terms []term, ok bool) {
	for _, arg := range args {
		x, ok := t.translate(arg, kindAny)
		if !ok {
			return nil, false
		} else if x.kind != kindBuilder {
			terms = append(terms, x)
		}
	}
	return terms, true
}

func (t translator) byRule(name string, args []*cpp) (term, bool) {
	terms, ok := t.arguments(args)
	if !ok {
		return term{}, false
	}
	if class, isGet := strings.CutSuffix(name, "::get"); isGet {
		if made, ok := t.instance(class, terms); ok {
			return made, true
		}
	}
	candidates := rules[name]
	if len(terms) > 0 && terms[0].class != "" {
		if param, ok := t.parameter(terms[0], name); ok {
			return param, true
		}
		candidates = slices.Concat(rules[terms[0].class+"."+name], candidates)
	}
	for _, r := range candidates {
		if codes, ok := fit(terms, r.args); ok {
			return term{code: Go(r.goText, codes...), kind: r.result}, true
		}
	}
	if len(terms) == 0 || len(terms) == 1 && terms[0].kind == kindOp {
		return t.getter(accessorName(name))
	}
	return term{}, false
}

// getter translates getX() for a member x of the op, and the customary getXType().
func (t translator) getter(name string) (term, bool) {
	named := func(name string) (term, bool) {
		return t.member(func(m *Member) bool { return m.Name != "" && exportedName(m.Name) == name })
	}
	if x, ok := named(name); ok {
		return x, true
	}
	x, ok := named(strings.TrimSuffix(name, "Type"))
	return term{code: Go("pred.TypeOf($0)", x.code), kind: kindType}, ok && x.kind == kindValue
}

func fit(terms []term, wanted []kind) (codes []Code, ok bool) {
	if len(terms) != len(wanted) {
		return nil, false
	}
	for i, x := range terms {
		if x, ok = coerce(x, wanted[i]); !ok || wanted[i] == kindBool && terms[i].kind > kindBool {
			return nil, false
		}
		codes = append(codes, x.code)
	}
	return codes, true
}

// parameter translates the getter of a parameter of a TypeDef or AttrDef.
func (t translator) parameter(x term, getter string) (term, bool) {
	def := t.usableDef(t.lookUp(t.byCpp, x.class))
	if def == nil {
		return term{}, false
	}
	for _, p := range def.Params {
		if exportedName(p.Name) == accessorName(getter) && p.kind != kindOther {
			return p.term(Go("pred.Param($0, ($1).$2)", x.code, def.goType(), Code(p.GoName))), true
		}
	}
	return term{}, false
}

// term returns code, a value of the codec's type, as the translator holds it.
func (c *Codec) term(code Code) term {
	if c.kind == kindInt {
		code = "int64(" + code + ")"
	}
	return term{code: code, kind: c.kind}
}

func (t translator) hookCall(x *cpp, want kind) (term, bool) {
	callee, args := x.args[0], x.args[1:]
	if callee.kind == cppMember {
		args = append([]*cpp{callee.args[0]}, args...)
	} else if callee.kind != cppIdent {
		return term{}, false
	}
	terms, ok := t.arguments(args)
	for i, arg := range terms {
		if arg.kind == kindAny { // Go text around $_self gives what $_self is.
			terms[i].kind = t.vars["$_self"].kind
		}
		ok = ok && kinds[terms[i].kind].goType != ""
	}
	if !ok {
		return term{}, false
	}
	name := cppName(callee.text)
	if class, isGet := strings.CutSuffix(name, "::get"); isGet {
		name = "new" + camel(lastName(class))
	}
	name = strings.Replace(lastName(name), "isa", "is", min(len(callee.template), 1))
	for class := range strings.SplitSeq(callee.template, ",") {
		name += camel(lastName(class))
	}
	return t.predicateHook(name, x.source, want, terms), true
}
