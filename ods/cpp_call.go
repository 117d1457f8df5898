package ods

import (
	"cmp"
	"slices"
	"strings"
)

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
	case name == "is_contained" && len(args) == 2 && args[0].kind == cppList && len(args[0].args) == 0:
		return term{code: "false", kind: kindBool}, true
	case name == "cloneWith" && len(args) == 3 && args[1].isEmptyValue():
		return t.byRule("clone", []*cpp{args[0], args[2]})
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
		return x, x.kind != kindBuilder && x.kind != kindOther
	case "getType":
		return t.instance(template, nil)
	case "isa", "isa_and_nonnull", "isa_and_present", "hasTrait", "hasPromiseOrImplementsInterface":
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
	r := t.lookUp(t.byCpp, class)
	def := t.usableDef(r)
	if def == nil {
		return foreignType(r, args)
	} else if !def.IsType || len(args) > len(def.Params) || def.HasHooks && (def.Dialect != t.dialect || t.noHooks) {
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
	case c.kind == kindInt && strings.HasPrefix(string(x.code), "-"):
		return Go("$0(pred.If[int64](true, $1, 0))", c.Type, x.code) // A negative constant does not convert to an unsigned type.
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
	// An enum that is an attribute itself has the class EnumAttr, and so may an AttrDef of another namespace.
	enum := t.lookUp(t.byCpp, strings.TrimSuffix(strings.TrimSpace(class), "Attr"))
	isEnums := cppName(enum.text("storageType")) == cppName(class) && cppName(r.text("cppType")) != cppName(class)
	switch {
	case enum.isA("EnumAttrInfo") && (isEnums || !r.exists()):
		e := t.enum(enum)
		return test(kindAttr, Go("$1Enum.Holds($0, $2)", "$0", e.goType(), integerType(e.Width)))
	case r.isA("AttrOrTypeDef"):
		return test(of, Go(generic[of]+"Named($0, $1)", "$0", Quote(textName(r))))
	case r.isA("Interface"):
		members := Go(cmp.Or(builtinMembers[lastName(interfaceName(r))], "false"))
		if i := t.ownInterface(r); i != nil {
			own := combine("||", Go(generic[of]+"[$1]($0)", "$0", i.goType()), members)
			if members == "false" && !t.implemented[interfaceName(r)] && !t.noHooks && (x.kind == of || x.kind == kindAny) {
				// Whatever implements it does so in C++, or in files that are not at hand.
				x.kind = of
				return combine("||", own.Of(x.code), t.functionHook("is"+i.GoName, class, "isa<"+strings.TrimSpace(class)+">", kindBool, []term{x}).code), true
			}
			return test(of, own)
		} else if members != "false" {
			return test(of, members)
		}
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
		return foreignParameter(t.lookUp(t.byCpp, x.class), x, getter)
	}
	for _, p := range def.Params {
		if exportedName(p.Name) == accessorName(getter) && p.kind != kindOther && (x.kind == kindType || x.kind == kindAttr) {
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
	hook := t.functionHook(name, name, x.source, want, terms)
	if test, known := scalarTests[lastName(callee.text)]; known && want == kindBool && len(terms) == 1 && terms[0].kind == kindType {
		scalar := Go("pred.Scalar($0)", terms[0].code)
		hook.code = combine("||", combine("&&", scalar, Go(test, terms[0].code)), combine("&&", negate(scalar), hook.code))
	}
	return hook, true
}
