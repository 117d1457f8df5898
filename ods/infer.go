package ods

import (
	"slices"

	"github.com/odsgen/odsgen/tdparse"
)

// addRule notes that the type of target follows from that of the value or attribute named from.
func (op *Op) addRule(target *Value, from string, transform Code, isList bool) {
	rule := Inference{Target: target, From: op.value(from), FromAttr: op.attr(from), Type: transform, IsList: isList}
	rule.ReadsList = isList && rule.From != nil && rule.From.Arity >= Variadic
	if target != nil && rule.From != target && (rule.From != nil || rule.FromAttr != nil) {
		op.rules = append(op.rules, rule)
	}
}

// sameTypes adds the rules of an AllTypesMatch and returns its test, in which an absent value matches anything.
// It returns "" if a name is some other expression.
func (op *Op) sameTypes(names []*tdparse.String) Code {
	var lists, singles []Code
	for _, name := range names {
		v, a := op.value(name.Text), op.attr(name.Text)
		switch {
		case v == nil && a == nil:
			return ""
		case v == nil:
			singles = append(singles, Go("pred.AttrType(op.SlotOrDefault($0))", number(a.Index)))
		case v.Arity >= Variadic:
			lists = append(lists, Go("ir.TypesOf($0)", v.Access("op")))
		default:
			singles = append(singles, Go("pred.TypeOf($0)", v.Access("op")))
		}
		for _, from := range names {
			source := op.value(from.Text)
			op.addRule(v, from.Text, "$0", v != nil && source != nil && v.Arity >= Variadic && source.Arity >= Variadic)
		}
	}
	if len(singles) == 0 && len(lists) == 2 {
		return Go("slices.Equal($0, $1)", lists[0], lists[1])
	}
	return Go("pred.Same($0)", joinCode(append(lists, Go("[]ir.Type{$0}", joinCode(singles, ", "))), ", "))
}

// transformRule adds the rule of a TypesMatchWith.
func (l *loader) transformRule(op *Op, trait record) {
	target, from, text := op.value(trait.text("rhs")), op.value(trait.text("lhs")), trait.text("transformer")
	if target == nil {
		return
	}
	self := term{code: "$0", kind: kindType}
	if from != nil && from.Arity >= Variadic {
		self.kind = kindTypes
	}
	t := l.translator(self)
	t.verifier = "nil"
	parsed := parseCpp(text, trait.at)
	want := kindType
	if trait.isA("RangedTypesMatchWith") || self.kind == kindTypes && target.Arity >= Variadic {
		want = kindTypes
	}
	x, ok := t.translate(parsed, want)
	if !ok && target.Arity >= Variadic {
		x, ok = t.translate(parsed, kindTypes)
	}
	if !ok {
		x = t.predicateHook(Unexported(op.GoName)+target.GoName+"Type", text, kindType, []term{self})
	}
	if x.kind == kindTypes && self.kind == kindType || (x.kind == kindTypes) == (self.kind == kindTypes) {
		op.addRule(target, trait.text("lhs"), l.checkGo(x.code, trait), x.kind == kindTypes)
	}
}

// allRules returns the op's ways to work out a type, the surest first.
func (op *Op) allRules() []Inference {
	rules := slices.Clone(op.rules)
	var alike []*Value
	if op.has("SameOperandsAndResultType") {
		alike = slices.Concat(op.Operands, op.Results)
	} else if op.has("SameTypeOperands") {
		alike = op.Operands
	}
	for _, target := range alike {
		for _, from := range alike {
			if from != target {
				rules = append(rules, Inference{Target: target, From: from, Type: "$0"})
			}
		}
	}
	for _, v := range slices.Concat(op.Operands, op.Results) {
		if v.build != "" && (!v.IsResult || v.Arity == Single) {
			rules = append(rules, Inference{Target: v, Type: v.build})
		}
	}
	mayBeEmpty := func(r Inference) int {
		if r.From != nil && r.From.Arity != Single && !r.IsList {
			return 1
		}
		return 0
	}
	slices.SortStableFunc(rules, func(a, b Inference) int { return mayBeEmpty(a) - mayBeEmpty(b) })
	return rules
}

// deduce returns the steps that give every type that follows from the known ones, which it adds to known.
func (op *Op) deduce(known map[*Value]bool) (steps []Inference) {
	rules := op.allRules()
	for {
		i := slices.IndexFunc(rules, func(r Inference) bool {
			countIsOpen := r.Target.IsResult && r.Target.Arity == Variadic && !r.IsList
			return !known[r.Target] && (r.From == nil || known[r.From]) && !countIsOpen
		})
		if i < 0 {
			return steps
		}
		known[rules[i].Target], steps = true, append(steps, rules[i])
	}
}

// inferResults sets op.Infer if the operands and attributes determine every result.
func (op *Op) inferResults() {
	known := map[*Value]bool{}
	for _, v := range op.Operands {
		known[v] = true
	}
	steps := op.deduce(known)
	if !slices.ContainsFunc(op.Results, func(v *Value) bool { return !known[v] || v.Arity != Single }) {
		op.Infer = steps
	}
}
