package scf

import (
	"cmp"
	"slices"

	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/internal/uses"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/flow"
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
	condition := negated(op.Condition())
	then, otherwise := op.ThenRegion().Entry(), op.ElseRegion().Entry()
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
	}, flow.Patterns(IfOp{}.OpName())...)
}

// if(true) A else B -> A
func inlineTakenSide(b *ir.Builder, op IfOp) bool {
	condition, ok := op.Condition().Constant().(*ir.IntegerAttr)
	if !ok {
		return b.Decline("the condition is not a constant")
	}
	taken := op.ThenRegion()
	if condition.IsZero() {
		taken = op.ElseRegion()
	}
	if taken.Entry() == nil {
		return b.Erase(op)
	}
	return b.Replace(op, inline(b, taken.Entry())...)
}

// rowAround returns the scf.if ops that stand next to each other, op among them, and each test the same value or
// its negation. It returns nil if op is the first of them.
func rowAround(op IfOp) (row []IfOp, tested *ir.Value) {
	tested = cmp.Or(negated(op.Condition()), op.Condition())
	belongs := func(other *ir.Op) bool {
		view, ok := ir.As[IfOp](other)
		return ok && (view.Condition() == tested || negated(view.Condition()) == tested)
	}
	first := op.Op
	for belongs(first.Prev()) {
		first = first.Prev()
	}
	if first == op.Op {
		return nil, nil
	}
	for next := first; belongs(next); next = next.Next() {
		row = append(row, next.View().(IfOp))
	}
	return row, tested
}

// if(c) A else B; if(c) C else D -> if(c) {A; C} else {B; D}, also where one condition is the other's negation
//
// A whole row is combined at once, so that each op moves once.
func combineIfs(b *ir.Builder, op IfOp) bool {
	row, tested := rowAround(op)
	if row == nil {
		return b.Decline("no scf.if on the same condition comes just before")
	}
	condition := row[0].Condition()
	var results []*ir.Value
	var thens, elses []*ir.Region
	for _, member := range row {
		then, otherwise := member.ThenRegion(), member.ElseRegion()
		// The tested value may be a negation itself, so only a comparison with it tells the two kinds apart.
		if (member.Condition() == tested) != (condition == tested) {
			then, otherwise = otherwise, then
		}
		thens = append(thens, then)
		elses = append(elses, otherwise)
		results = append(results, member.Results()...)
	}
	b.SetBefore(row[0])
	combined := If(b, condition, ir.TypesOf(results),
		func() []*ir.Value { return inlineAll(b, thens) },
		func() []*ir.Value { return inlineAll(b, elses) })
	for i, result := range results {
		// A later member of the row may use the result. It gets what was yielded on its own side.
		for _, region := range combined.Op.Regions() {
			uses.ReplaceIn(b, region.Entry(), result, func() *ir.Value { return region.Entry().Last().Operand(i) })
		}
		b.ReplaceUses(result, combined.Op.Result(i))
	}
	for _, member := range row {
		b.Erase(member)
	}
	return true
}

// inlineAll inlines the regions one after another, and returns all that they yield.
func inlineAll(b *ir.Builder, regions []*ir.Region) (values []*ir.Value) {
	for _, region := range regions {
		if region.Entry() != nil {
			values = append(values, inline(b, region.Entry())...)
		}
	}
	return values
}

// if(c) { if(d) A } -> if(select(c, d, c)) A
func combineNestedIfs(b *ir.Builder, outer IfOp) bool {
	block := outer.ThenRegion().Entry()
	inner, ok := ir.As[IfOp](block.First())
	switch {
	case !ok || inner.Op.Next() != block.Last():
		return b.Decline("its first region is not one scf.if")
	case !isTrivial(outer.ElseRegion()) || !isTrivial(inner.ElseRegion()):
		return b.Decline("an else region does more than yield")
	case inner.Condition().Constant() != nil:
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
		given := inline(b, inner.ThenRegion().Entry())
		values := slices.Clone(then)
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
		if region.Entry() != nil {
			known := func() *ir.Value { return boolean(b, i == 0) }
			changed = uses.ReplaceIn(b, region.Entry(), op.Condition(), known) || changed
		}
	}
	return changed || b.Decline("neither region uses the condition")
}

// replaceResults replaces each used result for which choose, given what the two regions yield, returns a value.
func (op IfOp) replaceResults(b *ir.Builder, choose func(then, otherwise *ir.Value) *ir.Value) (changed bool) {
	for i, result := range op.Results() {
		if !result.IsUsed() {
			continue
		}
		chosen := choose(op.ThenRegion().Entry().Last().Operand(i), op.ElseRegion().Entry().Last().Operand(i))
		if chosen != nil {
			b.ReplaceUses(result, chosen)
			changed = true
		}
	}
	return changed
}

// if(c) {yield true} else {yield false} -> c, and the reverse -> not c
func yieldCondition(b *ir.Builder, op IfOp) bool {
	yes, no := ir.NewBool(true), ir.NewBool(false)
	changed := op.replaceResults(b, func(then, otherwise *ir.Value) *ir.Value {
		switch {
		case then.Constant() == yes && otherwise.Constant() == no:
			return op.Condition()
		case then.Constant() == no && otherwise.Constant() == yes:
			return arith.NewXOrIOp(b, op.Condition(), boolean(b, true)).Result()
		}
		return nil
	})
	return changed || b.Decline("no result is true on one side and false on the other")
}

// if(c) {yield x} else {yield y} -> select(c, x, y), where x and y differ and come from outside
func selectOutsideValues(b *ir.Builder, op IfOp) bool {
	changed := op.replaceResults(b, func(then, otherwise *ir.Value) *ir.Value {
		if then == otherwise || isInside(then, op.Op) || isInside(otherwise, op.Op) {
			return nil
		}
		return arith.NewSelectOp(b, op.Condition(), then, otherwise).Result()
	})
	return changed || b.Decline("no result is a choice between two values from outside")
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
