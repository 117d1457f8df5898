package ods

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/odsgen/odsgen/internal/english"
	"github.com/odsgen/odsgen/internal/generator/ruledef"
	"github.com/odsgen/odsgen/internal/generator/tree"
)

// place is an operand that is being matched.
type place struct {
	*bound
	// label names it in the reason for declining, and wish names its variable.
	label, wish string
	// constraint is the one that the op itself puts on it.
	constraint record
}

func (w *lowering) matchSource() {
	root := w.ops[w.source]
	w.rootOp = w.opBound(root.Op, w.root)
	w.matchOp(w.source, w.rootOp, nil)
	for len(w.eithers) > 0 {
		next := w.eithers[0]
		w.eithers = w.eithers[1:]
		next()
	}
	for _, c := range w.constraints {
		w.furtherConstraint(c)
	}
}

// matchOp matches the arguments of an op. feeds is the operand that it defines, unless it is the root.
func (w *lowering) matchOp(p *part, op *bound, feeds *place) {
	def := w.ops[p]
	classes := w.classesOf(p, op, feeds)
	w.bind(p, op)
	if given := len(p.args) + eithersIn(p.args); given != len(def.Arguments) {
		w.wrongCount(p, def, given)
		w.bindAnyhow(p.args)
		return
	}
	operand := func(i int) *place {
		v := def.Arguments[i].Operand
		group := groupBound(v, tree.Call(tree.Select(op.view, v.GoName)))
		group.types = classes[v]
		return &place{
			bound:      group,
			label:      fmt.Sprintf("operand '%s' of %s", v.label(), def.Name),
			wish:       v.GoName,
			constraint: def.constraints[i],
		}
	}
	i := 0
	for _, arg := range p.args {
		switch a := def.Arguments[i].Attr; {
		case arg.kind == eitherPart && a == nil && def.Arguments[i+1].Attr == nil:
			w.matchEither(arg, operand(i), operand(i+1))
		case arg.kind == eitherPart:
			w.errorf(arg.pos, "either swaps two operands, but '%s' of %s is an attribute",
				cmp.Or(a, def.Arguments[i+1].Attr).Name, def.Name)
			w.bindAnyhow(arg.args)
		case a != nil:
			w.matchAttr(arg, def, i, op.view)
		default:
			w.matchOperand(arg, operand(i))
		}
		i += 1 + eithersIn([]*part{arg})
	}
}

func eithersIn(args []*part) (n int) {
	for _, arg := range args {
		if arg.kind == eitherPart {
			n++
		}
	}
	return n
}

func (w *lowering) wrongCount(p *part, def *ruleOp, given int) {
	var names []string
	for _, arg := range def.Arguments {
		names = append(names, "$"+cmp.Or(arg.member().Name, "_"))
	}
	hint := strings.TrimSpace(p.head.Name + " " + strings.Join(names, ", "))
	w.errorf(p.pos, "%s has %s, but the rule gives it %d; its operands and attributes are (%s)",
		def.Name, english.Counted(len(def.Arguments), "argument"), given, hint)
}

// bindAnyhow binds the names in parts that had a mistake, so that their uses are not reported too.
func (w *lowering) bindAnyhow(parts []*part) {
	for _, p := range parts {
		for inner := range p.all() {
			if inner.name != "" && w.symbols[inner.name] == nil {
				w.symbols[inner.name] = flawed()
			}
		}
	}
}

// bind gives the part's name to b. If the source pattern has used the name already, both must be the same.
func (w *lowering) bind(p *part, b *bound) {
	first := w.symbols[p.name]
	switch {
	case p.name == "":
		return
	case first == nil && p.result >= 0 && p.kind == leafPart:
		w.errorf(p.namePos, "'%s' would be a result of an op named '$%s'; choose a name without __", p.written(), p.name)
		w.symbols[p.name] = flawed()
		return
	case first == nil:
		b.pos = p.namePos
		w.symbols[p.name] = b
		return
	case first.isFlawed:
		return
	}
	reason := fmt.Sprintf("the two uses of $%s differ", p.name)
	if b.view == nil {
		first = w.pick(p, first)
	}
	switch {
	case first.isFlawed:
	case first.view != nil && b.view != nil:
		w.demand(tree.Go("$0.Op == $1.Op", b.view, first.view), reason)
	case first.attr != nil && b.attr != nil:
		w.demand(tree.Go("ir.Attribute($0) == $1", b.stored, first.stored), reason)
	case first.kind == kindAttr && b.kind == kindAttr:
		w.demand(tree.Go("ir.Attribute($0) == $1", b.code, first.code), reason)
	case first.kind == kindValue && b.kind == kindValue:
		w.equate(first.types, b.types, p.namePos)
		w.demand(tree.Go("$0 == $1", b.code, first.code), reason)
	case first.isLists && b.isLists:
		w.demand(tree.Go("slices.EqualFunc($0, $1, slices.Equal)", b.code, first.code), reason)
	case first.holdsValues() && b.holdsValues():
		w.demand(tree.Go("slices.Equal($0, $1)", listOfValues([]*bound{b}), listOfValues([]*bound{first})), reason)
	default:
		w.errorf(p.namePos, "'$%s' is %s here, but %s before, so the two cannot be the same; rename one",
			p.name, b.what(), first.what()).Notef(w.blame(first.pos), "first bound here")
	}
}

func (b *bound) holdsValues() bool { return b.kind == kindValue || b.kind == kindValues }

// hold returns the operand, in a variable if the part is the first to give it a name.
func (w *lowering) hold(p *part, at *place) *bound {
	held := *at.bound
	if p.name != "" && w.symbols[p.name] == nil || at.kind == kindValues {
		held.code = w.read(w.variableFor(p, at.wish), at.code)
		w.neverNil[tree.Marked(held.code)] = at.kind == kindValue && !at.mayBeNil
	}
	return &held
}

func (w *lowering) matchOperand(p *part, at *place) {
	isOne := at.kind == kindValue
	switch {
	case p.kind == leafPart:
		operand := w.hold(p, at)
		w.bind(p, operand)
		w.constrainOperand(p, operand, at)
	case p.kind == variadicPart:
		w.matchVariadic(p, at)
	case p.kind == opPart && isOne:
		w.matchDefinition(p, at)
	case p.kind == nativePart && isOne:
		w.matchNative(p, at)
	case p.kind == opPart || p.kind == nativePart:
		w.errorf(p.pos, "%s is %s; match its members with (variadic (%s ...))", at.label, at.what(), p.head.Name)
		w.bindAnyhow([]*part{p})
	default:
		w.misplaced(p, "a source pattern")
	}
}

// misplaced reports a part that cannot stand where it does.
func (w *lowering) misplaced(p *part, where string) {
	switch {
	case p.kind == stringPart:
		w.errorf(p.pos, `a bare constant cannot stand in %s; write one such as ConstantAttr<I32Attr, "%s">`, where, p.text)
	case p.kind == otherPart && p.head.isA("Constraint"):
		w.errorf(p.pos, "%s is a constraint; write it as %s:$name, or in the rule's list of constraints",
			p.head.label(), cmp.Or(strings.Trim(p.head.label(), "'"), "Constraint"))
	case p.kind == otherPart:
		w.errorf(p.pos, "%s is not an op, a NativeCodeCall or a directive", p.head.label())
	default:
		w.errorf(p.pos, "%s cannot stand in %s", p.head.label(), where)
	}
	w.bindAnyhow([]*part{p})
}

// matchDefinition matches the op that defines an operand.
func (w *lowering) matchDefinition(p *part, at *place) {
	def := w.ops[p]
	view := w.viewFor(p)
	w.add(ruledef.Step{
		Kind: ruledef.Match, Vars: []*tree.Node{view}, Value: at.code, Type: def.goType(""),
		Reason: at.label + " does not come from " + def.Name,
	})
	op := w.opBound(def.Op, view)
	if len(def.Results) == 0 {
		w.neverMatches(p.pos, "%s has no results, so it cannot define %s", def.Name, at.label)
	} else if result := w.pick(p, op); p.result >= 0 && !result.isFlawed {
		reason := fmt.Sprintf("%s is not result #%d of %s", at.label, p.result, def.Name)
		if result.kind == kindValues {
			w.demand(tree.Go("slices.Contains($0, $1)", result.code, at.code), reason)
		} else {
			w.demand(tree.Go("$0 == $1", at.code, result.code), reason)
		}
	}
	w.matchOp(p, op, at)
	w.views[p] = view
}

// matchEither tries two operands in both orders. All that is matched afterwards is tried again with the other order,
// where MLIR keeps to the first order in which the two parts themselves match.
func (w *lowering) matchEither(p *part, first, second *place) {
	switch {
	case len(p.args) != 2:
		w.errorf(p.pos, "either takes 2 operands, but has %d", len(p.args))
	case eithersIn(p.args) > 0:
		w.errorf(p.pos, "an either cannot stand directly inside another")
	case first.kind != kindValue || second.kind != kindValue:
		w.errorf(p.pos, "either swaps single operands, but one of these is a list; put it inside (variadic ...)")
	default:
		w.eithers = append(w.eithers, func() { w.matchBothOrders(p, first, second) })
		return
	}
	w.bindAnyhow(p.args)
}

func (w *lowering) matchBothOrders(p *part, first, second *place) {
	pair := w.variable("pair", "operands")
	w.add(ruledef.Step{Kind: ruledef.Either, Vars: []*tree.Node{pair}, Args: []*tree.Node{first.code, second.code}})
	_, op, _ := strings.Cut(first.label, " of ")
	for i, arg := range p.args {
		at := &place{bound: valueBound(tree.Go("$0[$1]", pair, tree.Int(i))), wish: "operand"}
		at.mayBeNil = first.mayBeNil || second.mayBeNil
		at.label = [...]string{"one", "the other"}[i] + " of two operands of " + op
		if first.types == second.types {
			at.types = first.types
		}
		w.matchOperand(arg, at)
	}
}

// matchVariadic matches a list of operands one by one.
func (w *lowering) matchVariadic(p *part, at *place) {
	if at.kind != kindValues && !at.mayBeNil {
		w.errorf(p.pos, "%s is %s, so variadic cannot match it; write its pattern alone", at.label, at.what())
		w.bindAnyhow([]*part{p})
		return
	}
	whole := *at
	whole.bound = &bound{term: term{code: listOfValues([]*bound{at.bound}), kind: kindValues}}
	list, length := w.hold(p, &whole), len(p.args)+eithersIn(p.args)
	if at.mayBeNil && length > 1 {
		w.neverMatches(p.pos, "%s is optional, so it never has %d values", at.label, length)
	}
	w.bind(p, list)
	w.demand(tree.Go("len($0) == $1", list.code, tree.Int(length)), at.label+" is not "+english.Counted(length, "value"))
	member := func(i int) *place {
		return &place{
			bound:      valueBound(tree.Go("$0[$1]", list.code, tree.Int(i))),
			label:      fmt.Sprintf("value #%d in %s", i, at.label),
			wish:       at.wish,
			constraint: at.constraint.def("baseType"),
		}
	}
	i := 0
	for _, arg := range p.args {
		if arg.kind == eitherPart {
			w.matchEither(arg, member(i), member(i+1))
			i++
		} else {
			w.matchOperand(arg, member(i))
		}
		i++
	}
}

// matchAttr matches the attribute or property that is argument i of an op.
func (w *lowering) matchAttr(p *part, def *ruleOp, i int, view *tree.Node) {
	a := def.Arguments[i].Attr
	label := fmt.Sprintf("attribute '%s' of %s", a.Name, def.Name)
	if p.kind == opPart || p.kind == nativePart || p.kind == variadicPart {
		w.errorf(p.pos, "%s is not an operand, so no op defines it; match it with a constraint, as in I32Attr:$%s",
			label, a.Name)
		w.bindAnyhow([]*part{p})
		return
	}
	if p.kind != leafPart {
		w.misplaced(p, "a source pattern")
		return
	}
	b := w.attrBound(p, a, def.constraints[i], view)
	w.bind(p, b)
	w.constrainAttr(p, b, def.constraints[i], label)
}

// attrBound reads an attribute both as itself and as its Go value. The rule keeps whichever it uses.
func (w *lowering) attrBound(p *part, a *Attr, declared record, view *tree.Node) *bound {
	b := &bound{attr: a, declared: declared, mayBeNil: a.Optional && a.Default == ""}
	accessor := tree.Call(tree.Select(view, a.GoName))
	stored := tree.Member(tree.Select(view, "Op"), tree.Attribute, a.Index)
	switch {
	case a.storage.Is(a.goType):
		stored = accessor
	case a.AttrGetter != "":
		stored = tree.Call(tree.Select(view, a.AttrGetter))
	}
	if b.mayBeNil && stored.Kind == tree.KindCall && !a.storage.Is(goAttribute) {
		b.typed = w.read(w.variableFor(p, a.GoName), stored)
		stored = tree.Go("ir.Present($0)", stored)
	}
	b.stored = w.read(w.variableFor(p, a.GoName), stored)
	if !b.mayBeNil && stored.Kind == tree.KindCall {
		b.typed = b.stored
	}
	b.term = term{code: b.stored, kind: kindAttr, class: w.classOfAttr(declared)}
	if a.storage.Is(a.goType) || a.ReportsPresence() {
		return b
	}
	b.value = w.read(w.variableFor(p, a.GoName), accessor)
	if declared.isA("Property") {
		b.term = propertyTerm(a, declared, b.value, b.term)
	}
	return b
}

func (l *loader) classOfAttr(declared record) string { return cppName(declared.text("storageType")) }

// propertyTerm returns a property as C++ sees it, which is as its value.
func propertyTerm(a *Attr, declared record, value *tree.Node, stored term) term {
	of, isNumber := numberNamed(declared.text("storageType"))
	if isNumber && a.storage.Is(goInteger) && !a.goType.Is(goBool) {
		if !a.goType.Is(goInt64) {
			value = tree.Call(goInt64, value)
		}
		return term{code: value, kind: kindInt, number: of.number}
	}
	for _, k := range []kind{kindBool, kindInt, kindFloat, kindString, kindInts} {
		if a.goType.Is(k.goType()) {
			return term{code: value, kind: k}
		}
	}
	if a.storage.Is(goInteger) {
		return term{code: tree.Call(goInt64, value), kind: kindInt}
	}
	return stored
}

// matchedViews returns the ops below p in the order in which MLIR joins their locations: each after its operands.
func (w *lowering) matchedViews(p *part) (ops []*tree.Node) {
	for _, arg := range p.args {
		ops = slices.Concat(ops, w.matchedViews(arg))
	}
	if view := w.views[p]; view != nil {
		ops = append(ops, tree.Select(view, "Op"))
	}
	return ops
}
