package ods

import (
	"cmp"
	"maps"
	"strconv"
	"strings"

	"github.com/odsgen/odsgen/internal/english"
	"github.com/odsgen/odsgen/internal/generator/ruledef"
	"github.com/odsgen/odsgen/internal/generator/tree"
	"github.com/odsgen/odsgen/internal/source"
)

// lowering turns one rule into steps, in the order in which the rule is written: the source pattern from its root
// down, the further constraints, and then each result pattern from its leaves up.
//
// Each thing that the rule may need is given a variable as soon as it is met. Only when all rules are lowered are
// those that nothing uses dropped and the rest named, because a name must not hide a hook that a later rule adds.
// Until then a variable is an input of a tree.
type lowering struct {
	*loader
	*rewriteRule
	steps     []ruledef.Step
	variables map[string]*ruleVariable
	symbols   map[string]*bound

	builder, root, verifier, ok *tree.Node
	// views has the variable of each op of the source pattern but the root.
	views map[*part]*tree.Node
	// eithers wait until all that does not depend on their order is matched.
	eithers []func()
	// rootOp is the op that the rule replaces.
	rootOp *bound
	// joined holds the location of the matched ops, and isMoved says that the builder has another.
	joined  *tree.Node
	isMoved bool
	// mayHaveFailed is set if an op was built or a hook called since the rule last checked that all went well.
	mayHaveFailed bool
	// neverNil has the text of each expression that is always a value.
	neverNil map[string]bool
	// calledTests are the long constraints that it calls, and inferred the ops whose hook gives it their types.
	calledTests []*ruledef.Test
	inferred    []*Op
	// isLeftOut is set for a rule that has no mistake, but that cannot or must not fire.
	isLeftOut bool
}

// ruleVariable is a variable of a rule's function.
type ruleVariable struct {
	// wishes are the names that it would like, the best first.
	wishes []string
	// isSymbol marks one that the rule itself names, and which therefore chooses first.
	isSymbol bool
	// number counts the variables that were made before it.
	number int
}

// bound is what a name, or a part of a result pattern, stands for.
type bound struct {
	term
	pos source.Pos
	// mayBeNil is set for an optional operand or attribute.
	mayBeNil bool
	// isLists is set for a VariadicOfVariadic, whose kind is kindOther.
	isLists bool
	// attr declares an attribute or a property. value is what its accessor gives, and stored the attribute itself.
	attr          *Attr
	declared      record
	value, stored *tree.Node
	// typed is the attribute as its own Go type, if an accessor gives that. stored may be only an ir.Attribute.
	typed *tree.Node
	// results are the groups of an op's results, or the values of a call that returns several.
	results []*bound
	// view holds an op as its Go type.
	view *tree.Node
	// types is what the type of one value of the source pattern may be.
	types *typeClass
	// isFlawed marks what had a mistake, and so is taken to suit any use.
	isFlawed bool
}

func flawed() *bound { return &bound{term: term{code: tree.Nil}, isFlawed: true} }

func valueBound(code *tree.Node) *bound { return &bound{term: term{code: code, kind: kindValue}} }

// what says what b is, for a message.
func (b *bound) what() string {
	switch {
	case b.isLists:
		return "a list of lists of values"
	case b.kind == kindValue:
		return "a value"
	case b.kind == kindValues && len(b.results) > 1:
		return strconv.Itoa(len(b.results)) + " results"
	case b.kind == kindValues:
		return "a list of values"
	case b.kind == kindOp:
		return "an op with no results"
	case b.kind == kindType:
		return "a type"
	case b.attr != nil && b.kind != kindAttr:
		return "a property"
	case b.kind == kindAttr:
		return "an attribute"
	}
	return "not a value"
}

func (l *loader) lower(r *rewriteRule) {
	w := &lowering{loader: l, rewriteRule: r, variables: map[string]*ruleVariable{}, symbols: map[string]*bound{}}
	w.neverNil = map[string]bool{}
	w.views = map[*part]*tree.Node{}
	w.builder = w.variable("b", "builder")
	w.root = w.variable("op", "root")
	w.verifier = w.variable("v", "verifier")
	w.ok = w.variable("ok", "matches")
	errorsBefore := l.errors
	w.matchSource()
	w.buildResults()
	if l.errors == errorsBefore {
		w.checkRebuilding()
	}
	if l.errors == errorsBefore && !w.isLeftOut && l.work <= maxWork {
		r.lowered = w
	}
}

func (w *lowering) variable(wishes ...string) *tree.Node {
	name := "local" + strconv.Itoa(len(w.variables))
	w.variables[name] = &ruleVariable{wishes: wishes, number: len(w.variables)}
	return tree.Scan("$" + name)
}

// variableFor returns a variable that has the name of the part, if it has one, and otherwise the fallback.
func (w *lowering) variableFor(p *part, fallback string) *tree.Node {
	return w.namedVariable(p, fallback, "Value")
}

// viewFor returns the variable for an op.
func (w *lowering) viewFor(p *part) *tree.Node {
	return w.namedVariable(p, strings.TrimSuffix(w.ops[p].GoName, "Op"), "Op")
}

// namedVariable adds the suffix to a name that Go has taken. One that another variable has gets a number.
func (w *lowering) namedVariable(p *part, fallback, suffix string) *tree.Node {
	name := Unexported(exportedName(cmp.Or(p.name, fallback)))
	if isReserved(name) {
		name += suffix
	}
	v := w.variable(name)
	w.variables[v.Text].isSymbol = p.name != ""
	return v
}

func (w *lowering) add(s ruledef.Step) {
	for _, input := range s.Inputs() {
		if !w.spend(nodeWork + input.Size()/8) {
			return
		}
	}
	w.steps = append(w.steps, s)
}

// read gives a variable a value that has no effect, and returns the variable.
func (w *lowering) read(v, value *tree.Node) *tree.Node {
	w.add(ruledef.Step{Kind: ruledef.Read, Vars: []*tree.Node{v}, Value: value})
	return v
}

func (w *lowering) call(value *tree.Node, results ...*tree.Node) {
	w.add(ruledef.Step{Kind: ruledef.Call, Vars: results, Value: value})
}

// demand makes the rule decline for the reason unless the test holds.
func (w *lowering) demand(test *tree.Node, reason string) {
	switch {
	case test.Is(tree.True):
	case w.mentions(test, w.verifier):
		w.add(ruledef.Step{Kind: ruledef.Decide, Value: test, Reason: reason})
	default:
		w.add(ruledef.Step{Kind: ruledef.Require, Value: test, Reason: reason})
	}
}

func (w *lowering) mentions(code, v *tree.Node) (found bool) {
	code.Walk(func(n *tree.Node) { found = found || n.Is(v) })
	return found
}

// define binds the part's name, if it has one, in a result pattern.
func (w *lowering) define(p *part, b *bound) {
	if p.name == "" {
		return
	}
	if first := w.symbols[p.name]; first != nil {
		w.errorf(p.namePos, "the rule already binds '$%s'; choose another name", p.name).
			Notef(w.blame(first.pos), "first bound here")
		return
	}
	b.pos = p.namePos
	w.symbols[p.name] = b
}

// use returns what the part's name stands for.
func (w *lowering) use(p *part) *bound {
	b := w.symbols[p.name]
	switch {
	case p.name == "":
		w.errorf(p.pos, "this needs a $name that the rule binds")
		return flawed()
	case b == nil:
		w.errorf(p.namePos, "the rule does not bind '$%s'%s", p.name, w.whereBound(p.name))
		return flawed()
	}
	return w.pick(p, b)
}

// whereBound ends the message about a name that is not bound where it is used.
func (w *lowering) whereBound(name string) string {
	for p := range w.resultParts() {
		if p.name == name && p.isDag() {
			return " until later; a name can be used only after the pattern that binds it"
		}
	}
	return cmp.Or(source.Suggest(name, maps.Keys(w.symbols)), "; give that name to a part of the source pattern")
}

// pick returns the result of b that a name such as $op__1 means, or else all of b.
func (w *lowering) pick(p *part, b *bound) *bound {
	switch {
	case p.result < 0 || b.isFlawed:
		return b
	case p.result < len(b.results):
		return b.results[p.result]
	case p.result == 0 && b.kind == kindValue:
		return b
	case b.view == nil && b.results == nil:
		w.errorf(p.namePos, "'$%s' is %s, so it has no result #%d; write '$%[1]s'", p.name, b.what(), p.result)
	default:
		w.errorf(p.namePos, "'$%s' has %s, counted from 0, so there is no '%s'",
			p.name, english.Counted(len(b.results), "result"), p.written())
	}
	return flawed()
}

// opBound returns an op that the variable view holds. As in MLIR, its name stands for its results.
func (w *lowering) opBound(op *Op, view *tree.Node) *bound {
	b := &bound{view: view}
	for _, v := range op.Results {
		result := groupBound(v, tree.Call(tree.Select(view, v.GoName)))
		w.neverNil[tree.Marked(result.code)] = v.Arity == Single
		b.results = append(b.results, result)
	}
	switch len(b.results) {
	case 0:
		b.term = term{code: tree.Select(view, "Op"), kind: kindOp}
	case 1:
		b.term, b.mayBeNil = b.results[0].term, b.results[0].mayBeNil
	default:
		b.term = term{code: tree.Go("$0.Op.Results()", view), kind: kindValues}
	}
	return b
}

// groupBound returns a group of operands or results, which code reads.
func groupBound(v *Value, code *tree.Node) *bound {
	b := valueBound(code)
	switch v.Arity {
	case Optional:
		b.mayBeNil = true
	case Variadic:
		b.kind = kindValues
	case VariadicOfVariadic:
		b.kind, b.isLists = kindOther, true
	}
	return b
}

// spreadValues returns the arguments that pass what the bounds hold as one ...*ir.Value.
func spreadValues(all []*bound) []*tree.Node {
	list := listOfValues(all)
	if list.Kind == tree.KindComposite {
		return list.Args[1:]
	}
	return []*tree.Node{tree.Text("$0...", list)}
}

// listOfValues returns one []*ir.Value with all that the bounds hold.
func listOfValues(all []*bound) *tree.Node {
	var lists, singles []*tree.Node
	flush := func() {
		if singles != nil {
			lists = append(lists, tree.Composite(tree.Slice(goValue), singles...))
			singles = nil
		}
	}
	for _, b := range groupsOf(all) {
		switch {
		case b.kind == kindValues:
			flush()
			lists = append(lists, b.code)
		case b.mayBeNil:
			flush()
			lists = append(lists, tree.Call(ruledef.Runtime("IfPresent"), b.code))
		default:
			singles = append(singles, b.code)
		}
	}
	flush()
	switch len(lists) {
	case 0:
		return tree.Composite(tree.Slice(goValue))
	case 1:
		return lists[0]
	}
	return tree.Call(tree.Go("slices.Concat"), lists...)
}

// groupsOf opens each op into the groups of its results.
func groupsOf(all []*bound) (groups []*bound) {
	for _, b := range all {
		if b.view != nil || b.results != nil {
			groups = append(groups, b.results...)
		} else {
			groups = append(groups, b)
		}
	}
	return groups
}
