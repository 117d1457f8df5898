package ods

import (
	"slices"
	"strings"

	"github.com/odsgen/odsgen/internal/generator/tree"
	"github.com/odsgen/odsgen/tdparse"
)

// Traits and constraints each give rules of the form "the type of this follows from the type of that".
// A builder knows the operands, and a parser knows the types that the format holds. From either start,
// deduce applies rules until none adds anything, and the steps that it took are what is generated.

// typeRule is a way to work out the type of target. An Inference is its printed form.
type typeRule struct {
	target, from *Value
	fromAttr     *Attr
	// result is a template, with $0 for the source's first type, or with readsList for all its types.
	result            *tree.Node
	readsList, isList bool
}

func (l *loader) publishRules(rules []typeRule) (steps []Inference) {
	for _, r := range rules {
		steps = append(steps, Inference{
			Target:    r.target,
			From:      r.from,
			FromAttr:  r.fromAttr,
			Type:      l.publish(r.result),
			ReadsList: r.readsList,
			IsList:    r.isList,
		})
	}
	return steps
}

// addRule notes that the rule's target has a type that follows from that of the value or attribute named from.
func (op *Op) addRule(from string, rule typeRule) {
	rule.from, rule.fromAttr = op.value(from), op.attr(from)
	hasSource := rule.from != nil || rule.fromAttr != nil
	if rule.target != nil && hasSource && rule.from != rule.target {
		op.rules = append(op.rules, rule)
	}
}

// sameAs is the rule for two values of one type. Two lists match item by item.
func sameAs(target, from *Value) typeRule {
	lists := target.isList() && from.isList()
	return typeRule{target: target, from: from, result: tree.Input, readsList: lists, isList: lists}
}

func (v *Value) isList() bool { return v != nil && v.Arity >= Variadic }

// sameTypes adds the rules of an AllTypesMatch and returns its test, in which an absent value matches anything.
// It returns nil if a name is some other expression.
func (op *Op) sameTypes(names []*tdparse.String) *tree.Node {
	var lists, singles []*tree.Node
	for _, name := range names {
		v, a := op.value(name.Text), op.attr(name.Text)
		switch {
		case v == nil && a == nil:
			return nil
		case v == nil:
			singles = append(singles, tree.Go("pred.AttrType($0)", tree.Member(theOp, tree.Attribute, a.Index)))
		case v.isList():
			lists = append(lists, tree.Go("ir.TypesOf($0)", v.access(theOp)))
		default:
			singles = append(singles, tree.Go("pred.TypeOf($0)", v.access(theOp)))
		}
		for _, from := range names {
			op.addRule(from.Text, sameAs(v, op.value(from.Text)))
		}
	}
	if len(singles) == 0 && len(lists) == 2 {
		return tree.Go("slices.Equal($0, $1)", lists...)
	}
	lists = append(lists, tree.Composite(tree.Slice(goType), singles...))
	return tree.Call(tree.Go("pred.Same"), lists...)
}

// transformRule adds the rule of a TypesMatchWith.
func (l *loader) transformRule(op *Op, trait record) {
	target, text := op.value(trait.text("rhs")), trait.text("transformer")
	if target == nil {
		return
	}
	readsList, isRanged := op.value(trait.text("lhs")).isList(), trait.isA("RangedTypesMatchWith")
	self := term{code: tree.Input, kind: kindType}
	if readsList {
		self.kind = kindTypes
	}
	t := l.translator(self)
	t.verifier = tree.Nil
	parsed, want := parseCpp(text, trait.at), kindType
	if target.isList() {
		// A list takes all its types, or one for each member. What is not known is taken to give all.
		plain := t
		plain.noHooks, plain.asReleased = true, true
		_, givesOne := plain.translate(parsed, kindType)
		if !givesOne || isRanged || parsed.kind == cppGo && (readsList || comparesPlainly(trait)) {
			want = kindTypes
		}
	}
	owner := Unexported(op.GoName) + target.GoName + "Type"
	x, ok := t.releasedFor(owner, text, want, self)
	if !ok {
		x, ok = t.translate(parsed, want)
	}
	if !ok && want == kindTypes && !isRanged && !target.IsResult {
		x, ok = t.translate(parsed, kindType)
	}
	if !ok {
		x = t.unlessShaped(parsed, t.predicateHook(owner, text, want, []term{self}))
	}
	rule := typeRule{target: target, result: l.checkGo(x.code, trait), readsList: readsList, isList: x.kind == kindTypes}
	op.addRule(trait.text("lhs"), rule)
}

// comparesPlainly reports whether a TypesMatchWith has the default comparator. Go that it compares with a list of types
// must then give a list.
func comparesPlainly(trait record) bool {
	return slices.ContainsFunc(trait.def("predicate").defs("children"), func(test record) bool {
		return strings.Contains(test.textOf("predExpr"), "std::equal_to<>()(")
	})
}

// checkTypesAgree warns of two values that a trait gives one type, and their constraints two.
func (l *loader) checkTypesAgree(op *Op, r record) {
	for _, rule := range op.allRules() {
		a, b := rule.from, rule.target
		if a != nil && rule.result.Is(tree.Input) && a.hasNamedType() && b.hasNamedType() && !a.build.Is(b.build) {
			l.warnf(r.Pos, "no instance of %s is valid: a trait gives '%s' and '%s' one type, but they must be %s and %s",
				r.label(), a.label(), b.label(), a.Constraint.Summary, b.Constraint.Summary)
			return
		}
	}
}

// hasNamedType reports whether the group is one value of a type such as ir.I32, which has no other spelling.
func (v *Value) hasNamedType() bool {
	isNamed := v.build != nil && v.build.Kind == tree.KindQualified && v.build.Path == Runtime
	return isNamed && v.Arity == Single && v.Constraint != nil
}

// allRules returns the op's ways to work out a type, the surest first.
func (op *Op) allRules() []typeRule {
	rules := slices.Concat(op.rules, op.alikeRules())
	for _, v := range op.values() {
		if v.build != nil && (!v.IsResult || v.Arity == Single) {
			rules = append(rules, typeRule{target: v, result: v.build})
		}
	}
	// A source that may be absent has no first type.
	risk := func(r typeRule) int {
		if r.from != nil && r.from.Arity != Single && !r.isList && !r.readsList {
			return 1
		}
		return 0
	}
	slices.SortStableFunc(rules, func(a, b typeRule) int { return risk(a) - risk(b) })
	return rules
}

// alikeRules returns the rules of a trait that gives one type to all operands, and perhaps to all results.
// A dialect's own trait of such a name gives them too, though its hook does the checking: the first release took it for
// MLIR's, and builders and formats rely on that.
func (op *Op) alikeRules() (rules []typeRule) {
	var alike []*Value
	has := func(t trait) bool { return op.has(t) || slices.Contains(op.namesakes, t) }
	if has(sameOperandsAndResultType) {
		alike = op.values()
	} else if has(sameTypeOperands) {
		alike = op.Operands
	}
	for _, target := range alike {
		for _, from := range alike {
			if from == target {
				continue
			}
			rule := sameAs(target, from)
			if !target.IsResult { // A list of operands has a length of its own.
				rule.readsList, rule.isList = false, false
			}
			rules = append(rules, rule)
		}
	}
	return rules
}

// deduce returns the steps that give every type that follows from the known ones, which it adds to known.
// A list of results that follows from one type has one member, as in MLIR, if nothing else gives its length.
func (l *loader) deduce(op *Op, known map[*Value]bool) (steps []typeRule) {
	rules := op.allRules()
	applies := func(r typeRule) bool { return !known[r.target] && (r.from == nil || known[r.from]) }
	givesLength := func(r typeRule) bool {
		return applies(r) && (r.isList || !r.target.IsResult || r.target.Arity != Variadic)
	}
	for l.spend(len(rules)) {
		i := slices.IndexFunc(rules, givesLength)
		if i < 0 {
			i = slices.IndexFunc(rules, applies)
		}
		if i < 0 {
			break
		}
		known[rules[i].target] = true
		steps = append(steps, rules[i])
	}
	return steps
}

// inferResults sets op.Infer if the operands and attributes determine every result.
func (l *loader) inferResults(op *Op) {
	known := map[*Value]bool{}
	for _, v := range op.Operands {
		known[v] = true
	}
	steps := l.deduce(op, known)
	if !slices.ContainsFunc(op.Results, func(v *Value) bool { return !known[v] || v.Arity != Single }) {
		op.Infer = l.publishRules(steps)
		l.noteTransformers(op, steps)
	}
}
