package ods

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/odsgen/odsgen/internal/english"
	"github.com/odsgen/odsgen/internal/generator/ruledef"
	"github.com/odsgen/odsgen/internal/generator/tree"
)

// This file lowers a NativeCodeCall in a result pattern. C++ gives it no type, so that comes from where it stands.

var (
	inputName = regexp.MustCompile(`\$(\d{1,6}|_self\b)`)
	inputRest = regexp.MustCompile(`\$(\d{1,6})\.\.\.`)
)

// expandInputs writes $1... out as $1, $2 and so on, and reports an input that the text uses and is not given.
func (w *lowering) expandInputs(text string, in inputs, at *part) (string, bool) {
	if !strings.Contains(text, goMark) {
		text = inputRest.ReplaceAllStringFunc(text, func(rest string) string {
			var names []string
			for i, _ := strconv.Atoi(strings.Trim(rest, "$.")); i < len(in.numbered); i++ {
				names = append(names, "$"+strconv.Itoa(i))
			}
			return strings.Join(names, ", ")
		})
	}
	for _, name := range inputName.FindAllString(withoutStrings(text), -1) {
		switch {
		case in.named(name) != nil:
			continue
		case name == "$_self":
			w.errorf(at.pos, "%s uses $_self, but is not told what that is; write %s:$name", at.head.label(), shortName(at.head))
		default:
			w.errorf(at.pos, "%s uses %s, but is given %s, counted from $0",
				at.head.label(), name, english.Counted(len(in.numbered), "argument"))
		}
		return text, false
	}
	return text, w.spend(len(text))
}

var quotedText = regexp.MustCompile(`"(?:[^"\\]|\\.)*"`)

func withoutStrings(text string) string { return quotedText.ReplaceAllString(text, `""`) }

// goCall returns the Go of a GoCall.
func (w *lowering) goCall(p *part, x *cpp, in inputs) *tree.Node {
	made, ok := w.translatorOf(in).translate(x, kindAny)
	if !ok {
		w.errorf(p.pos, "the Go in %s uses a $name that does not exist here", p.head.label())
		return tree.Nil
	}
	return w.checkGo(made.code, record{p.head.Record, p.pos})
}

// want says what the place of a result pattern takes. The zero want takes anything.
type want struct {
	kind kind
	// attr is set for an attribute or a property of an op.
	attr                 *Attr
	isProperty, mayBeNil bool
	// isNothing is set where the result is not used.
	isNothing bool
}

// plainCast matches C++ that gives what it is given, which must then be of the kind that is wanted of it.
var plainCast = regexp.MustCompile(`^[:\w]*cast<[:\w]+>\(\$0\)$`)

// buildNative evaluates a NativeCodeCall in a result pattern, once.
func (w *lowering) buildNative(p *part, wanted want) *bound {
	args, directives := w.trailing(p)
	if directives.returnType != nil {
		w.errorf(directives.returnType.pos, "a NativeCodeCall takes no returnType; pass it the type as an argument")
	}
	var in inputs
	isFlawed := false
	var passed want
	if plainCast.MatchString(p.head.text("expression")) {
		passed.kind = wanted.kind
	}
	for _, arg := range args {
		b := w.build(arg, passed)
		isFlawed = isFlawed || b.isFlawed
		in.numbered = append(in.numbered, b)
	}
	if !p.isDag() && p.name != "" {
		in.self = w.use(p)
		isFlawed = isFlawed || in.self.isFlawed
	}
	if wanted.kind == kindAny && !wanted.isNothing && p.isDag() {
		wanted = w.wantOfName(p.name)
		wanted.isNothing = false
	}
	result := flawed()
	if text, ok := w.expandInputs(p.head.text("expression"), in, p); ok && !isFlawed {
		text, in = w.withBareOps(text, in)
		result = w.evaluate(p, text, in, wanted, directives.location)
	}
	if !p.isDag() {
		return result
	}
	w.define(p, result)
	return w.pick(p, result)
}

func (w *lowering) evaluate(p *part, text string, in inputs, wanted want, location *part) *bound {
	returns := int(p.head.integer("numReturns"))
	switch {
	case returns < 0 || returns > maxMembers:
		w.errorf(p.pos, "%s returns %d values, but must return from 0 to %d", p.head.label(), returns, maxMembers)
		return flawed()
	case wanted.isNothing && returns <= 1: // Inside another pattern, MLIR takes the value of a void call too.
		w.locate(location)
		w.callForEffect(p, text, in)
		return flawed()
	case returns > 1:
		w.locate(location)
		return w.callForValues(p, text, in, returns)
	}
	if strings.Contains(text, "$_loc") || strings.Contains(text, "$_builder") {
		w.locate(location)
	}
	return w.callForOne(p, text, in, wanted)
}

func (w *lowering) callForEffect(p *part, text string, in inputs) {
	w.checkSoFar()
	if x := parseCpp(text, p.pos); x == nil || x.kind != cppGo {
		w.call(w.buildingHook(text, in, "is called by a rule for what it does.", nil))
	} else if code := tree.Bare(w.goCall(p, x, in)); code.Kind == tree.KindCall {
		w.call(code)
	} else {
		w.call(code, nil)
	}
	w.mayHaveFailed = true
}

func (w *lowering) callForValues(p *part, text string, in inputs, n int) *bound {
	w.checkSoFar()
	all := &bound{}
	var vars, found []*tree.Node
	for i := range n {
		v := w.variable(Unexported(exportedName(cmp.Or(p.name, "value"))) + strconv.Itoa(i))
		vars = append(vars, v)
		found = append(found, tree.Go("($0 != nil)", v))
		all.results = append(all.results, valueBound(v))
	}
	all.term = term{code: listOfValues(all.results), kind: kindValues}
	if x := parseCpp(text, p.pos); x != nil && x.kind == cppGo {
		w.call(w.goCall(p, x, in), vars...)
	} else {
		const doc = "gives values to a rule, which declines if one is nil."
		w.call(w.buildingHook(text, in, doc, slices.Repeat([]*tree.Node{goValue}, n)), vars...)
	}
	w.demand(tree.And(found...), shortName(p.head)+" gave no value")
	return all
}

// callForOne translates C++ that gives one thing, or else asks a hook for it.
func (w *lowering) callForOne(p *part, text string, in inputs, wanted want) *bound {
	x := parseCpp(text, p.pos)
	if known := w.plainValue(x, text, in, wanted, p); known != nil {
		return known
	}
	result := &bound{term: term{kind: wanted.kind}}
	var code *tree.Node
	if x != nil && x.kind == cppGo {
		code = w.goCall(p, x, in)
	} else if made, ok := w.translateNative(x, in, wanted); ok {
		if isNeverNil(made) {
			return &bound{term: made}
		}
		code, result.term = made.code, made
		if isNumber := made.kind == kindInt || made.kind == kindFloat; isNumber && code.Kind != tree.KindCall {
			code = tree.Call(made.kind.goType(), tree.Bare(code)) // A constant might be an int.
		}
	} else if wanted.kind == kindAny {
		result.kind = cmp.Or(w.rules.results[p.head.text("expression")], guessKind(text))
	}
	goType := result.goType()
	if wanted.isProperty && code == nil {
		goType = wanted.attr.goType
	}
	isHook := code == nil
	if isHook || strings.Contains(text, goMark) {
		w.checkSoFar()
	}
	if isHook {
		code = w.buildingHook(text, in, hookDoc(result.kind, wanted), []*tree.Node{goType})
	}
	result.code = w.variableFor(resultName(p), nativeWish(result.kind))
	w.call(code, result.code)
	w.mayHaveFailed = w.mayHaveFailed || isHook || w.mentions(code, w.builder)
	if wanted.isProperty && (isHook || x.kind == cppGo) {
		result.attr, result.value, result.stored = wanted.attr, result.code, wanted.attr.make.With(result.code)
		result.code = result.stored
		return result
	}
	w.demandPresent(result, wanted, cmp.Or(onOneLine(p.text), shortName(p.head))+" gave nothing")
	return result
}

// isNeverNil reports whether x is a type such as ir.F32, which needs neither a variable nor a test.
func isNeverNil(x term) bool { return x.kind == kindType && x.code.Kind == tree.KindQualified }

// resultName hides the name of a leaf, which is that of its input.
func resultName(p *part) *part {
	if p.isDag() {
		return p
	}
	return &part{}
}

// demandPresent declines if a call gave nil, unless its place may be empty.
func (w *lowering) demandPresent(b *bound, wanted want, reason string) {
	switch {
	case b.kind != kindValue && b.kind != kindAttr && b.kind != kindType:
	case !wanted.mayBeNil:
		w.demand(tree.Go("$0 != nil", b.code), reason)
	case b.kind == kindAttr:
		b.code, b.mayBeNil = tree.Go("ir.Present($0)", b.code), true
	default:
		b.mayBeNil = true
	}
}

// plainValue returns the result of C++ that says "none", or that gives an attribute's value and not the attribute,
// which MLIR's builders also take. For any other it returns nil.
func (w *lowering) plainValue(x *cpp, text string, in inputs, wanted want, p *part) *bound {
	a := wanted.attr
	switch {
	case x == nil || x.kind == cppGo:
		return nil
	case x.isEmptyValue() && (wanted.mayBeNil || wanted.kind == kindValues):
		return absent(wanted.kind)
	case a == nil:
		return nil
	}
	if !inputName.MatchString(text) && (x.kind != cppCall || wanted.isProperty) {
		if value, ok := w.literalIn(a.attrCodec, text, p.pos); ok {
			return constantBound(a.attrCodec, value, a)
		}
	}
	made, ok := w.translatorOf(in).translate(x, kindAny)
	switch {
	case !ok || a.storage.Is(a.goType):
	case a.goType.Is(made.kind.goType()):
		return constantBound(a.attrCodec, made.code, a)
	case made.kind == kindInt && a.goType.Is(goBool):
		return constantBound(a.attrCodec, tree.Go("($0 != 0)", made.code), a)
	case made.kind == kindInt && (a.enum != nil || wanted.isProperty && a.storage.Is(goInteger)):
		return constantBound(a.attrCodec, converted(a.goType, made.code), a)
	}
	return nil
}

// absent stands for an optional operand or attribute that is left out, or for an empty list.
func absent(of kind) *bound {
	return &bound{term: term{code: tree.Nil, kind: of}, mayBeNil: of != kindValues}
}

func (w *lowering) translateNative(x *cpp, in inputs, wanted want) (term, bool) {
	made, ok := w.translatorOf(in).translate(x, kindAny)
	if !ok || made.kind.goType() == nil || made.code.Is(tree.Nil) {
		made, ok = w.translatorOf(in).translate(x, wanted.kind)
		return made, ok && made.kind.goType() != nil && !made.code.Is(tree.Nil)
	}
	switch {
	case made.kind == kindOp && (wanted.kind == kindValue || wanted.kind == kindValues):
		made = term{code: tree.Go("$0.Results()", made.code), kind: kindValues}
		if wanted.kind == kindValue {
			made = term{code: tree.Go("pred.At($0, 0)", made.code), kind: kindValue}
		}
		return made, true
	case wanted.kind == kindAny || made.kind == wanted.kind || made.kind == wanted.kind.elem():
		return made, true
	}
	return term{}, false
}

func nativeWish(of kind) string {
	switch of {
	case kindAttr:
		return "attr"
	case kindType, kindTypes:
		return "resultType"
	case kindValues:
		return "values"
	}
	return "value"
}

// checkSoFar keeps a hook from seeing an op that could not be built, or what a stub gave.
func (w *lowering) checkSoFar() {
	if w.mayHaveFailed {
		w.demand(tree.Not(tree.Call(ruledef.Runtime("Failed"), w.builder)), "the replacement could not be built")
		w.mayHaveFailed = false
	}
}
