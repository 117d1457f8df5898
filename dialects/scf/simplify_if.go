package scf

import (
	"slices"

	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/internal/uses"
	"github.com/odsgen/odsgen/ir"
)

func boolean(b *ir.Builder, value bool) *ir.Value {
	return arith.NewConstantOp(b, ir.NewBool(value)).Result()
}

// negated returns x if v is xori(x, true), and nil otherwise.
func negated(v *ir.Value) *ir.Value {
	if xor, ok := ir.As[arith.XOrIOp](v.Def()); ok && xor.Rhs().Constant() == ir.NewBool(true) {
		return xor.Lhs()
	}
	return nil
}

// if(not c) A else B -> if(c) B else A
func (op IfOp) fold() ([]ir.Mixed, bool) {
	condition, then, otherwise := negated(op.Condition()), op.ThenRegion().Entry(), op.ElseRegion().Entry()
	if condition == nil || otherwise == nil {
		return nil, false
	}
	op.SetCondition(condition)
	op.ThenRegion().Insert(otherwise, nil)
	op.ElseRegion().Insert(then, nil)
	return nil, true
}

func (IfOp) patterns() []ir.Pattern {
	return append([]ir.Pattern{
		ir.NewPattern("constant-condition", inlineTakenSide),
		ir.NewPattern("combine-ifs", combineIfs),
		ir.NewPattern("combine-nested-ifs", combineNestedIfs),
		ir.NewPattern("propagate-condition", propagateCondition),
		ir.NewPattern("yielded-condition", yieldCondition),
		ir.NewPattern("if-to-select", selectOutsideValues),
		ir.NewPattern("empty-else", dropEmptyElse),
	}, flowPatterns[IfOp]()...)
}

// if(true) A else B -> A
func inlineTakenSide(b *ir.Builder, op IfOp) bool {
	taken := op.ThenRegion()
	if condition, ok := op.Condition().Constant().(*ir.IntegerAttr); !ok {
		return b.Decline("the condition is no constant")
	} else if condition.IsZero() {
		taken = op.ElseRegion()
	}
	if taken.Entry() == nil {
		return b.Erase(op)
	}
	return b.Replace(op, inline(b, taken.Entry())...)
}

// test returns the op's condition without any negation, and the region that runs when that holds.
func (op IfOp) test() (condition *ir.Value, region int) {
	if x := negated(op.Condition()); x != nil {
		return x, 1
	}
	return op.Condition(), 0
}

// if(c) A else B; if(c) C else D -> if(c) {A; C} else {B; D}, also where one condition is the other's negation
//
// A whole row is combined at once, so that each op moves once.
func combineIfs(b *ir.Builder, op IfOp) bool {
	condition, _ := op.test()
	member := func(other *ir.Op) (IfOp, bool) {
		view, ok := ir.As[IfOp](other)
		return view, ok && (view.Condition() == condition || negated(view.Condition()) == condition)
	}
	first := op
	for before, ok := member(op.Op.Prev()); ok; before, ok = member(before.Op.Prev()) {
		first = before
	}
	if first == op {
		return b.Decline("no scf.if on the same condition comes just before")
	}
	var row []IfOp
	var results []*ir.Value
	for next, ok := first, true; ok; next, ok = member(next.Op.Next()) {
		row, results = append(row, next), append(results, next.Results()...)
	}
	_, firstHolds := first.test()
	side := func(i int) func() []*ir.Value {
		return func() (values []*ir.Value) {
			for _, next := range row {
				_, holds := next.test()
				if block := next.Op.Region(i ^ holds ^ firstHolds).Entry(); block != nil {
					values = append(values, inline(b, block)...)
				}
			}
			return values
		}
	}
	b.SetBefore(first)
	combined := If(b, first.Condition(), ir.TypesOf(results), side(0), side(1))
	for i, result := range results {
		for _, region := range combined.Op.Regions() {
			uses.ReplaceIn(b, region.Entry(), result, func() *ir.Value { return region.Entry().Last().Operand(i) })
		}
		b.ReplaceUses(result, combined.Op.Result(i))
	}
	for _, old := range row {
		b.Erase(old)
	}
	return true
}

// if(c) { if(d) A } -> if(select(c, d, c)) A
func combineNestedIfs(b *ir.Builder, outer IfOp) bool {
	block := outer.ThenRegion().Entry()
	inner, ok := ir.As[IfOp](block.First())
	if !ok || inner.Op.Next() != block.Last() || !isTrivial(outer.ElseRegion()) || !isTrivial(inner.ElseRegion()) {
		return b.Decline("it holds more than one scf.if with nothing to do otherwise")
	}
	if inner.Condition().Constant() != nil {
		return b.Decline("the inner condition is a constant")
	}
	then := yielded(outer.ThenRegion())
	var otherwise []*ir.Value
	if len(then) > 0 {
		otherwise = yielded(outer.ElseRegion())
	}
	for i, v := range then {
		if v.Def() == inner.Op && inner.ElseRegion().Entry().Last().Operand(v.Index()) != otherwise[i] {
			return b.Decline("result #%d depends on which condition fails", i)
		}
	}
	// Where c fails d was never tested and may be poison, which an andi would pass on.
	both := arith.NewSelectOp(b, outer.Condition(), inner.Condition(), outer.Condition()).Result()
	combined := If(b, both, outer.Op.ResultTypes(), func() []*ir.Value {
		values, given := slices.Clone(then), inline(b, inner.ThenRegion().Entry())
		for i, v := range values {
			if v.Def() == inner.Op {
				values[i] = given[v.Index()]
			}
		}
		return values
	}, func() []*ir.Value { return otherwise })
	results := combined.Results()
	b.SetBefore(combined)
	for i, v := range then {
		if v.Def() != inner.Op {
			results[i] = arith.NewSelectOp(b, outer.Condition(), v, otherwise[i]).Result()
		}
	}
	return b.Replace(outer, results...)
}

// c, inside if(c) -> true in the first region and false in the second
func propagateCondition(b *ir.Builder, op IfOp) (changed bool) {
	if op.Condition().Constant() != nil {
		return b.Decline("the condition is a constant")
	}
	for i, region := range op.Op.Regions() {
		if block := region.Entry(); block != nil {
			changed = uses.ReplaceIn(b, block, op.Condition(), func() *ir.Value { return boolean(b, i == 0) }) || changed
		}
	}
	return changed || b.Decline("neither region uses the condition")
}

// replaceResults replaces each used result for which choose, given what the two regions yield, returns a value.
func (op IfOp) replaceResults(b *ir.Builder, choose func(then, otherwise *ir.Value) *ir.Value) (changed bool) {
	for i, result := range op.Results() {
		if result.IsUsed() {
			if v := choose(op.ThenRegion().Entry().Last().Operand(i), op.ElseRegion().Entry().Last().Operand(i)); v != nil {
				changed = redirect(b, result, v) || changed
			}
		}
	}
	return changed
}

// if(c) {yield true} else {yield false} -> c, and the reverse -> not c
func yieldCondition(b *ir.Builder, op IfOp) bool {
	return op.replaceResults(b, func(then, otherwise *ir.Value) *ir.Value {
		switch [2]ir.Attribute{then.Constant(), otherwise.Constant()} {
		case [2]ir.Attribute{ir.NewBool(true), ir.NewBool(false)}:
			return op.Condition()
		case [2]ir.Attribute{ir.NewBool(false), ir.NewBool(true)}:
			return arith.NewXOrIOp(b, op.Condition(), boolean(b, true)).Result()
		}
		return nil
	}) || b.Decline("no result is true on one side and false on the other")
}

// if(c) {yield x} else {yield y} -> select(c, x, y), where x and y come from outside
func selectOutsideValues(b *ir.Builder, op IfOp) bool {
	return op.replaceResults(b, func(then, otherwise *ir.Value) *ir.Value {
		if isInside(then, op.Op) || isInside(otherwise, op.Op) {
			return nil
		} else if then == otherwise {
			return then
		}
		return arith.NewSelectOp(b, op.Condition(), then, otherwise).Result()
	}) || b.Decline("each result is computed inside")
}

// if(c) A else {} -> if(c) A
func dropEmptyElse(b *ir.Builder, op IfOp) bool {
	if op.Op.NumResults() > 0 || op.ElseRegion().Entry() == nil || !isTrivial(op.ElseRegion()) {
		return b.Decline("it has no empty else region")
	}
	b.EraseBlock(op.ElseRegion().Entry())
	b.Changed(op)
	return true
}
