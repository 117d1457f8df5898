package scf

import (
	"slices"

	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/internal/uses"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/flow"
)

func (WhileOp) patterns() []ir.Pattern {
	return append([]ir.Pattern{
		ir.NewPattern("passed-condition", assumeCondition),
		ir.NewPattern("repeated-comparison", assumeComparison),
		ir.NewPattern("align-arguments", alignArguments),
		ir.NewPattern("move-if-down", moveIfDown),
	}, flow.Patterns(WhileOp{}.OpName())...)
}

// the condition, passed to the second region -> true
func assumeCondition(b *ir.Builder, op WhileOp) (changed bool) {
	end := op.Condition()
	for i, v := range end.Args() {
		arg := op.After().Entry().Arg(i)
		if v == end.Condition() && arg.IsUsed() {
			changed = uses.Redirect(b, arg, boolean(b, true))
		}
	}
	return changed || b.Decline("the second region does not use the condition")
}

var opposites = map[arith.CmpIPredicate]arith.CmpIPredicate{
	arith.CmpIPredicateEq:  arith.CmpIPredicateNe,
	arith.CmpIPredicateNe:  arith.CmpIPredicateEq,
	arith.CmpIPredicateSlt: arith.CmpIPredicateSge,
	arith.CmpIPredicateSge: arith.CmpIPredicateSlt,
	arith.CmpIPredicateSle: arith.CmpIPredicateSgt,
	arith.CmpIPredicateSgt: arith.CmpIPredicateSle,
	arith.CmpIPredicateUlt: arith.CmpIPredicateUge,
	arith.CmpIPredicateUge: arith.CmpIPredicateUlt,
	arith.CmpIPredicateUle: arith.CmpIPredicateUgt,
	arith.CmpIPredicateUgt: arith.CmpIPredicateUle,
}

// the condition's comparison, made again in the second region -> true, and its opposite -> false
func assumeComparison(b *ir.Builder, op WhileOp) (changed bool) {
	test, ok := ir.As[arith.CmpIOp](op.Condition().Condition().Def())
	if !ok {
		return b.Decline("the condition is not an arith.cmpi")
	}
	passed, after := op.Condition().Args(), op.After().Entry()
	origin := func(v *ir.Value) *ir.Value {
		if v.Def() == nil && v.Block() == after {
			return passed[v.Index()]
		}
		return v
	}
	for _, arg := range after.Args() {
		for use := range arg.Uses() {
			again, ok := ir.As[arith.CmpIOp](use.Op())
			if !ok || !again.Op.IsUsed() || origin(again.Lhs()) != test.Lhs() || origin(again.Rhs()) != test.Rhs() {
				continue
			}
			same := again.Predicate() == test.Predicate()
			if same || again.Predicate() == opposites[test.Predicate()] {
				changed = uses.Redirect(b, again.Result(), boolean(b, same))
				b.Changed(again)
			}
		}
	}
	return changed || b.Decline("the second region does not repeat the comparison")
}

// while(a, b) { condition(c) b, a } -> while(a, b) { condition(c) a, b }, with the users reordered
func alignArguments(b *ir.Builder, op WhileOp) bool {
	args, passed := op.Before().Entry().Args(), op.Condition().Args()
	sorted := slices.SortedFunc(slices.Values(passed), func(x, y *ir.Value) int { return x.Index() - y.Index() })
	if slices.Equal(passed, args) || !slices.Equal(sorted, args) {
		return b.Decline("the values passed are not a reordering of the arguments")
	}
	op.Condition().SetArgs(args)
	after := op.After().Entry()
	for _, arg := range args {
		after.AddArg(arg.Type(), arg.Loc())
	}
	for i, v := range passed {
		b.ReplaceUses(after.Arg(i), after.Arg(len(args)+v.Index()))
	}
	after.EraseArgs(func(arg *ir.Value) bool { return arg.Index() < len(args) })
	aligned := uses.WithResults(b, op.Op, ir.TypesOf(args))
	for i, v := range passed {
		passed[i] = aligned.Result(v.Index())
	}
	return b.Replace(op, passed...)
}

// while { A; if(c) B; condition(c) } do C -> while { A; condition(c) } do { B; C }
func moveIfDown(b *ir.Builder, op WhileOp) bool {
	end, after := op.Condition(), op.After().Entry()
	branch, ok := ir.As[IfOp](end.Op.Prev())
	if !ok || branch.Condition() != end.Condition() || !isTrivial(branch.ElseRegion()) {
		return b.Decline("the first region does not end with an scf.if on the loop's condition")
	}
	passed, then := end.Args(), branch.ThenRegion().Entry()
	// What B uses of the first region has to be passed along.
	arrives := map[*ir.Value]*ir.Value{}
	for top := range then.Ops() {
		for inner := range top.Walk() {
			for i, v := range inner.Operands() {
				if v.Block() != end.Op.Block() {
					continue
				}
				if arrives[v] == nil {
					arrives[v] = after.AddArg(v.Type(), v.Loc())
					passed = append(passed, v)
				}
				inner.SetOperand(i, arrives[v])
			}
		}
	}
	// A result of the scf.if is what B yields if the loop goes on, and what the else region yields if it ends.
	for i, v := range passed {
		if v.Def() == branch.Op {
			b.ReplaceUses(after.Arg(i), then.Last().Operand(v.Index()))
			passed[i] = branch.ElseRegion().Entry().Last().Operand(v.Index())
		}
	}
	end.SetArgs(passed)
	b.SetStart(after)
	inline(b, then)
	b.Erase(branch)
	b.SetBefore(op)
	wider := uses.WithResults(b, op.Op, ir.TypesOf(passed))
	return b.Replace(op, wider.Results()[:op.Op.NumResults()]...)
}
