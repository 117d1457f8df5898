package ods

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/internal/english"
	"github.com/odsgen/odsgen/internal/generator/ruledef"
	"github.com/odsgen/odsgen/internal/generator/tree"
)

// As in MLIR, each result pattern gives a number of values that is known from the definitions, in which a variadic
// group counts as one. The last patterns, whose values add up to the root's results, replace the root. Those before
// them are auxiliary: they only build what later patterns name.

func (w *lowering) buildResults() {
	first, ok := w.firstReplacement()
	begins := w.supplemental != nil || slices.ContainsFunc(w.results, func(p *part) bool {
		return p.kind != replaceWithValuePart
	})
	if begins {
		w.add(ruledef.Step{Kind: ruledef.Begin, Args: w.matchedViews(w.source)})
		w.joined = w.read(w.variable("joined", "joinedLoc"), tree.Select(w.builder, "Loc"))
	}
	var values []*bound
	replaced := w.rootOp.results
	for i, p := range w.results {
		if i < first || !ok {
			w.buildAlone(p)
			continue
		}
		n := w.valueCount(p)
		values = append(values, w.buildReplacement(p, replaced[:n]))
		replaced = replaced[n:]
	}
	if w.supplemental != nil {
		w.add(ruledef.Step{Kind: ruledef.Check, Args: spreadValues(values)})
		w.mayHaveFailed = false
	}
	for _, p := range w.supplemental {
		w.buildAlone(p)
	}
	w.add(ruledef.Step{Kind: ruledef.Replace, Args: spreadValues(values)})
}

func (w *lowering) valueCount(p *part) int {
	switch {
	case p.kind == replaceWithValuePart && len(p.args) == 1 && p.args[0].result < 0:
		// MLIR counts 1, but passes on all results of an op. Take them if they are just what is missing.
		if b := w.symbols[p.args[0].name]; b != nil && len(w.results) == 1 && len(b.results) == len(w.rootOp.results) {
			return len(b.results)
		}
	case p.result >= 0:
	case p.kind == opPart:
		return len(w.ops[p].Results)
	case p.kind == nativePart:
		return int(min(max(p.head.integer("numReturns"), 0), maxMembers))
	}
	return 1
}

// firstReplacement returns the index of the first result pattern that replaces results of the root.
func (w *lowering) firstReplacement() (first int, ok bool) {
	needed, given := len(w.rootOp.results), 0
	for first = len(w.results); first > 0 && given < needed; first-- {
		given += w.valueCount(w.results[first-1])
	}
	root := w.ops[w.source].Name
	switch {
	case given < needed:
		pos := w.Pos
		if w.results != nil {
			pos = w.results[0].pos
		}
		w.errorf(pos, "%s has %s, but the rule gives %s; list one result pattern for each, as in Pattern<..., [a, b]>",
			root, english.Counted(needed, "result"), english.Counted(given, "value"))
	case given > needed:
		p := w.results[first]
		w.errorf(p.pos, "this gives %s, but only %d can replace those of %s; pick one, as in (%s:$name__0 ...)",
			english.Counted(w.valueCount(p), "value"), w.valueCount(p)-given+needed, root, shortName(p.head))
	}
	return first, given == needed
}

// buildAlone builds an auxiliary or a supplemental pattern.
func (w *lowering) buildAlone(p *part) {
	if p.kind == nativePart {
		w.build(p, w.wantOfName(p.name))
	} else {
		w.build(p, want{})
	}
}

// wantOfName returns what the first use of a name takes.
func (w *lowering) wantOfName(name string) want {
	wanted := want{isNothing: true}
	for p := range w.resultParts() {
		for i, arg := range p.args {
			switch {
			case name == "" || arg.name != name || arg.isDag() || isConstant(arg.head):
			case p.kind == opPart && i < len(w.ops[p].Arguments) && !arg.head.isA("NativeCodeCall"):
				return want{kind: w.ops[p].want(i).kind, attr: w.ops[p].want(i).attr}
			case p.kind == replaceWithValuePart || p.kind == variadicPart || p.kind == locationPart:
				return want{kind: kindValue}
			case p.kind == returnTypePart && wanted.isNothing:
				wanted = want{kind: kindValue}
			case wanted.isNothing:
				wanted = want{}
			}
		}
	}
	return wanted
}

// buildReplacement builds the pattern that replaces these results of the root.
func (w *lowering) buildReplacement(p *part, replaced []*bound) *bound {
	var b *bound
	switch {
	case len(replaced) == 0:
		w.buildAlone(p)
		return &bound{results: []*bound{}}
	case p.kind == opPart && p.result < 0:
		b = w.buildOp(p, replaced)
	default:
		b = w.build(p, want{kind: replaced[0].kind, mayBeNil: replaced[0].mayBeNil})
	}
	if !b.isFlawed && !b.holdsValues() {
		at := p
		if p.kind == replaceWithValuePart {
			at = p.args[0]
		}
		w.errorf(at.namePos, "this is %s, but only a value can replace a result; build a constant op from it", b.what())
	}
	w.checkReplacement(p, b)
	return b
}

// build lowers a part of a result pattern, and returns what it gives.
func (w *lowering) build(p *part, wanted want) *bound {
	switch {
	case p.kind == opPart:
		return w.pick(p, w.buildOp(p, nil))
	case p.kind == nativePart || p.kind == leafPart && p.head.isA("NativeCodeCall"):
		return w.buildNative(p, wanted)
	case p.kind == leafPart && isConstant(p.head):
		return w.buildConstant(p, wanted)
	case p.kind == leafPart && p.head.isA("Op"):
		w.notALeaf(p)
	case p.kind == leafPart && p.name == "" && !p.head.exists() && (wanted.mayBeNil || wanted.kind == kindValues):
		return absent(wanted.kind)
	case p.kind == leafPart:
		return w.use(p)
	case p.kind == variadicPart:
		return w.buildList(p)
	case p.kind == replaceWithValuePart && len(p.args) == 1 && p.args[0].kind == leafPart:
		return w.use(p.args[0])
	case p.kind == replaceWithValuePart:
		w.errorf(p.pos, "replaceWithValue takes 1 name, as in (replaceWithValue $x)")
	case p.kind == returnTypePart || p.kind == locationPart:
		w.errorf(p.pos, "%s must come after the last argument of an op", p.head.Name)
	default:
		w.misplaced(p, "a result pattern")
	}
	return flawed()
}

func (w *lowering) buildConstant(p *part, wanted want) *bound {
	if b := w.constant(p, wanted.attr); b != nil {
		return b
	}
	if wanted.kind != kindAttr {
		wanted = want{kind: kindAttr}
	}
	return w.callForOne(p, constantCpp(p.head), inputs{}, wanted)
}

func (w *lowering) buildList(p *part) *bound {
	var members []*bound
	for _, arg := range p.args {
		b := w.build(arg, want{kind: kindValue})
		if !b.isFlawed && !b.holdsValues() {
			w.errorf(arg.namePos, "variadic lists values, but this is %s", b.what())
		}
		w.checkNotRoot(arg, b)
		members = append(members, b)
	}
	list := &bound{term: term{code: listOfValues(members), kind: kindValues}}
	w.define(p, list)
	return list
}

// trailingParts are the directives that may end the arguments of an op or a NativeCodeCall.
type trailingParts struct{ location, returnType *part }

func (w *lowering) trailing(p *part) (args []*part, found trailingParts) {
	for args = p.args; len(args) > 0; args = args[:len(args)-1] {
		last, slot := args[len(args)-1], &found.location
		if last.kind == returnTypePart {
			slot = &found.returnType
		} else if last.kind != locationPart {
			break
		}
		if *slot != nil {
			w.errorf((*slot).pos, "there is a %s here already", last.head.Name)
		}
		*slot = last
	}
	return args, found
}

// buildOp builds an op. replaced has the results of the root that its own replace, if it has their place.
func (w *lowering) buildOp(p *part, replaced []*bound) *bound {
	def := w.ops[p]
	args, directives := w.trailing(p)
	given := make([]*bound, len(args))
	for i, arg := range args {
		if len(args) == len(def.Arguments) {
			given[i] = w.build(arg, def.want(i))
		} else if arg.kind != locationPart && arg.kind != returnTypePart {
			w.build(arg, want{mayBeNil: true})
		}
	}
	op := w.opBound(def.Op, w.viewFor(p))
	if len(args) == len(def.Arguments) {
		w.create(p, args, given, directives, op, replaced)
	} else {
		w.wrongCount(p, def, len(args))
	}
	w.define(p, op)
	return op
}

// create adds the step that builds op from what its arguments gave.
func (w *lowering) create(p *part, args []*part, given []*bound, directives trailingParts, op *bound,
	replaced []*bound,
) {
	def, errorsBefore := w.ops[p], w.errors
	values := make([]*tree.Node, len(args))
	for i, arg := range def.Arguments {
		if arg.Attr != nil {
			values[i] = w.attrField(args[i], given[i], def, arg.Attr)
		} else {
			values[i] = w.operandField(args[i], given[i], def, arg.Operand)
		}
	}
	isSound := w.errors == errorsBefore && !slices.ContainsFunc(given, func(b *bound) bool { return b.isFlawed })
	types, needsBuilder := w.resultTypes(p, given, directives.returnType, replaced, isSound)

	step := ruledef.Step{Kind: ruledef.Build, Vars: []*tree.Node{op.view}, Type: def.goType("Args")}
	set := func(m *Member, value *tree.Node) {
		if value != nil && !value.Is(tree.Nil) {
			step.Fields = append(step.Fields, m.GoName)
			step.Args = append(step.Args, tree.Bare(value))
		}
	}
	for i, t := range types {
		set(&def.Results[i].Member, typesFor(def.Results[i], t))
	}
	for i, arg := range def.Arguments {
		set(arg.member(), values[i])
	}
	w.locate(directives.location)
	if needsBuilder || len(def.Successors) > 0 {
		w.checkSoFar()
		step.Value = w.builderHook(def)
	}
	w.add(step)
	if step.Value != nil {
		w.demand(tree.Go("$0.Op != nil", op.view), "the builder of "+def.Name+" gave nothing")
	}
	w.mayHaveFailed = true
}

// subjectOf names what a part gave, in a message.
func subjectOf(p *part) string {
	if p.kind == leafPart && !p.head.exists() {
		return "'" + p.written() + "'"
	}
	return "this"
}

// operandField returns what the op's Args takes for an operand.
func (w *lowering) operandField(p *part, b *bound, def *ruleOp, v *Value) *tree.Node {
	w.checkNotRoot(p, b)
	label := fmt.Sprintf("operand '%s' of %s", v.label(), def.Name)
	switch {
	case b.isFlawed || b.code.Is(tree.Nil):
		return nil
	case v.Arity == VariadicOfVariadic && b.isLists:
		return b.code
	case v.Arity == VariadicOfVariadic && b.holdsValues():
		return tree.Composite(tree.Slice(tree.Slice(goValue)), listOfValues([]*bound{b}))
	case v.Arity == Variadic && b.isLists:
		return tree.Go("slices.Concat($0...)", b.code)
	case v.Arity == Variadic && b.holdsValues():
		return listOfValues([]*bound{b})
	case b.kind == kindValue:
		return b.code
	case b.kind == kindValues && len(b.results) <= 1 && (v.Arity == Optional || b.view != nil):
		w.demand(tree.Go("len($0) <= 1", b.code), label+" would be several values")
		return tree.Go("pred.At($0, 0)", b.code)
	}
	hint := ""
	switch {
	case len(b.results) > 1:
		hint = "; pick one, as in $" + cmp.Or(p.name, "name") + "__0"
	case b.kind == kindValues:
		hint = "; name its members in the source pattern, as in (variadic $first, $second)"
	case b.kind == kindAttr || b.attr != nil:
		hint = "; build a constant op from it"
	}
	w.errorf(p.namePos, "%s is %s, but %s takes a value%s", subjectOf(p), b.what(), label, hint)
	return nil
}

// locate gives the builder the location that a directive says, or else that of the matched ops.
func (w *lowering) locate(p *part) {
	if p == nil {
		if w.isMoved {
			w.add(ruledef.Step{Kind: ruledef.Locate, Value: w.joined})
		}
		w.isMoved = false
		return
	}
	var places []*tree.Node
	var names []string
	for _, arg := range p.args {
		if arg.kind == stringPart {
			names = append(names, arg.text)
		} else {
			places = append(places, w.placeOf(arg))
		}
	}
	location := tree.Call(tree.Runtime("FuseLocations"), append([]*tree.Node{tree.Nil}, places...)...)
	switch {
	case len(p.args) == 0 || len(names) > 1:
		w.errorf(p.pos, `location takes names that the rule binds and at most 1 string, as in (location "why", $x)`)
	case len(places) == 0:
		location = tree.Go("ir.NameLocation($0, ir.Location{})", tree.Quote(names[0]))
	case len(names) == 1:
		metadata := tree.Go("ir.NewString($0)", tree.Quote(names[0]))
		location = tree.Call(tree.Runtime("FuseLocations"), append([]*tree.Node{metadata}, places...)...)
	case len(places) == 1:
		location = places[0]
	}
	w.add(ruledef.Step{Kind: ruledef.Locate, Value: location})
	w.isMoved = true
}

func (w *lowering) placeOf(p *part) *tree.Node {
	if p.isDag() {
		w.errorf(p.pos, "location takes only names and a string")
		return tree.Nil
	}
	switch b := w.use(p); {
	case b.view != nil:
		return tree.Go("$0.Op.Loc()", b.view)
	case b.kind == kindValue && !b.mayBeNil:
		return tree.Go("$0.Loc()", b.code)
	case b.holdsValues():
		return tree.Call(ruledef.Runtime("LocationOf"), listOfValues([]*bound{b}))
	case !b.isFlawed:
		w.errorf(p.namePos, "'%s' is %s, which has no location; name an op or a value", p.written(), b.what())
	}
	return tree.Nil
}
