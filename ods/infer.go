package ods

import (
	"regexp"
	"slices"

	"github.com/odsgen/odsgen/tdparse"
)

// addRule notes that the rule's target has a type that follows from that of the value or attribute named from.
func (op *Op) addRule(from string, rule Inference) {
	rule.From, rule.FromAttr = op.value(from), op.attr(from)
	if rule.Target != nil && rule.From != rule.Target && (rule.From != nil || rule.FromAttr != nil) {
		op.rules = append(op.rules, rule)
	}
}

// sameAs is the rule for two values of one type. Two lists match item by item.
func sameAs(target, from *Value) Inference {
	lists := target != nil && from != nil && target.Arity >= Variadic && from.Arity >= Variadic
	return Inference{Target: target, From: from, Type: "$0", ReadsList: lists, IsList: lists}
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
			op.addRule(from.Text, sameAs(v, op.value(from.Text)))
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
	parsed, want := parseCpp(text, trait.at), kindType
	if target.Arity >= Variadic {
		// A list takes all its types or one for each member. What is not known is taken to give all.
		plain := t
		plain.noHooks = true
		if _, givesOne := plain.translate(parsed, kindType); !givesOne || trait.isA("RangedTypesMatchWith") || self.kind == kindTypes && isGo(parsed) {
			want = kindTypes
		}
	}
	x, ok := t.translate(parsed, want)
	if !ok && want == kindTypes && !trait.isA("RangedTypesMatchWith") && !target.IsResult {
		x, ok = t.translate(parsed, kindType)
	}
	if !ok {
		x = t.predicateHook(Unexported(op.GoName)+target.GoName+"Type", text, want, []term{self})
	}
	op.addRule(trait.text("lhs"), Inference{Target: target, Type: l.checkGo(x.code, trait), ReadsList: self.kind == kindTypes, IsList: x.kind == kindTypes})
}

func isGo(x *cpp) bool { return x != nil && x.kind == cppGo }

// checkTypesAgree warns of two values that a trait gives one type, and their constraints two.
func (l *loader) checkTypesAgree(op *Op, r record) {
	for _, rule := range op.allRules() {
		a, b := rule.From, rule.Target
		if a != nil && rule.Type == "$0" && a.Arity == Single && b.Arity == Single && a.Constraint != nil && b.Constraint != nil &&
			namedType.MatchString(a.build.Plain()) && namedType.MatchString(b.build.Plain()) && a.build != b.build {
			l.warnf(r.Pos, "no instance of %s is valid: a trait gives '%s' and '%s' one type, but they must be %s and %s",
				r.label(), a.label(), b.label(), a.Constraint.Summary, b.Constraint.Summary)
			return
		}
	}
}

// namedType matches Go for a type that has no other spelling.
var namedType = regexp.MustCompile(`^ir\.\w+$`)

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
				rule := sameAs(target, from)
				if !target.IsResult { // A list of operands has a length of its own.
					rule.ReadsList, rule.IsList = false, false
				}
				rules = append(rules, rule)
			}
		}
	}
	for _, v := range slices.Concat(op.Operands, op.Results) {
		if v.build != "" && (!v.IsResult || v.Arity == Single) {
			rules = append(rules, Inference{Target: v, Type: v.build})
		}
	}
	mayBeEmpty := func(r Inference) int {
		if r.From != nil && r.From.Arity != Single && !r.IsList && !r.ReadsList {
			return 1
		}
		return 0
	}
	slices.SortStableFunc(rules, func(a, b Inference) int { return mayBeEmpty(a) - mayBeEmpty(b) })
	return rules
}

// deduce returns the steps that give every type that follows from the known ones, which it adds to known.
// A list of results that follows from one type has one member, as in MLIR, if nothing else gives its length.
func (l *loader) deduce(op *Op, known map[*Value]bool) (steps []Inference) {
	rules := op.allRules()
	applies := func(r Inference) bool { return !known[r.Target] && (r.From == nil || known[r.From]) }
	for l.spend(len(rules)) {
		i := slices.IndexFunc(rules, func(r Inference) bool {
			return applies(r) && (r.IsList || !r.Target.IsResult || r.Target.Arity != Variadic)
		})
		if i < 0 {
			i = slices.IndexFunc(rules, applies)
		}
		if i < 0 {
			break
		}
		known[rules[i].Target], steps = true, append(steps, rules[i])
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
		op.Infer = steps
	}
}
