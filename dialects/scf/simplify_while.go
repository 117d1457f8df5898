package scf

import (
	"slices"

	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/ir"
)

func (WhileOp) patterns() []ir.Pattern {
	return append([]ir.Pattern{
		ir.NewPattern("passed-condition", assumeCondition),
		ir.NewPattern("repeated-comparison", assumeComparison),
		ir.NewPattern("align-arguments", alignArguments),
		ir.NewPattern("move-if-down", moveIfDown),
	}, flowPatterns[WhileOp]()...)
}

// the condition, passed to the second region -> true
func assumeCondition(b *ir.Builder, op WhileOp) (changed bool) {
	end := op.Condition()
	for i, v := range end.Args() {
		if arg := op.After().Entry().Arg(i); v == end.Condition() && arg.IsUsed() {
			changed = redirect(b, arg, boolean(b, true))
		}
	}
	return changed || b.Decline("the second region does not use the condition")
}

func areOpposite(p, q arith.CmpIPredicate) bool {
	return slices.ContainsFunc([][2]arith.CmpIPredicate{
		{arith.CmpIPredicateEq, arith.CmpIPredicateNe},
		{arith.CmpIPredicateSlt, arith.CmpIPredicateSge}, {arith.CmpIPredicateSle, arith.CmpIPredicateSgt},
		{arith.CmpIPredicateUlt, arith.CmpIPredicateUge}, {arith.CmpIPredicateUle, arith.CmpIPredicateUgt},
	}, func(pair [2]arith.CmpIPredicate) bool {
		return pair[0] == p && pair[1] == q || pair[0] == q && pair[1] == p
	})
}

// the condition's comparison, made again in the second region -> true, and its opposite -> false
func assumeComparison(b *ir.Builder, op WhileOp) (changed bool) {
	test, ok := ir.As[arith.CmpIOp](op.Condition().Condition().Def())
	if !ok {
		return b.Decline("the condition is no arith.cmpi")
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
			if same := again.Predicate() == test.Predicate(); same || areOpposite(again.Predicate(), test.Predicate()) {
				changed = redirect(b, again.Result(), boolean(b, same))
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
		return b.Decline("the values passed are no reordering of the arguments")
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
	aligned := withResults(b, op.Op, ir.TypesOf(args))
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
				} else if arrives[v] == nil {
					arrives[v], passed = after.AddArg(v.Type(), v.Loc()), append(passed, v)
				}
				inner.SetOperand(i, arrives[v])
			}
		}
	}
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
	return b.Replace(op, withResults(b, op.Op, ir.TypesOf(passed)).Results()[:op.Op.NumResults()]...)
}
