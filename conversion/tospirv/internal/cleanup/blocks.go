package cleanup

// The lowering gives each construct more blocks than it needs, so that any part of it may hold others. These patterns
// take out those that turn out to be spare. They are not canonicalizations, as a construct's blocks are its author's.

import (
	"slices"

	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/ir"
)

func blockPatterns() []ir.Pattern {
	return []ir.Pattern{
		ir.NewPattern("join-loop-blocks", joinLoopBlocks),
		ir.NewPattern("take-known-side", takeKnownSide),
		ir.NewPattern("select-values", selectValues),
	}
}

// hasConstruct also counts the ops by which plain blocks make one.
func hasConstruct(block *ir.Block) bool {
	for op := range block.Ops() {
		switch op.View().(type) {
		case spirv.SelectionOp, spirv.LoopOp, spirv.LabelOp, spirv.SelectionMergeOp, spirv.LoopMergeOp:
			return true
		}
	}
	return false
}

// join moves into a block the ops of the one that only it goes to, unless either holds a construct.
func join(b *ir.Builder, block *ir.Block) bool {
	branch, ok := ir.As[spirv.BranchOp](block.Last())
	if !ok || branch.Target() != block.Next() || len(block.Next().Branches()) != 1 {
		return false
	}
	if hasConstruct(block) || hasConstruct(block.Next()) {
		return false
	}
	passed := branch.TargetOperands()
	b.Erase(branch)
	b.SetEnd(block)
	b.Inline(block.Next(), passed...)
	return true
}

// loop { header; test; body; back } -> loop { header and test; body and back }
func joinLoopBlocks(b *ir.Builder, op spirv.LoopOp) bool {
	body := op.Body()
	if body.Entry() == nil {
		return b.Decline("the loop is empty")
	}
	header, latch := body.Entry().Next(), body.Last().Prev()
	changed := header.Next() != latch && join(b, header)
	changed = latch.Prev() != header && join(b, latch.Prev()) || changed
	if changed {
		b.Changed(op)
	}
	return changed || b.Decline("no block is spare")
}

// side is one way through a selection: a block that goes to the merge block, or else straight there.
type side struct {
	block  *ir.Block
	passed []*ir.Value
}

// sidesOf takes apart an if whose header only branches, and each of whose sides is at most one block.
func sidesOf(op spirv.SelectionOp) (condition *ir.Value, sides [2]side, ok bool) {
	body := op.Body()
	if body.Entry() == nil {
		return nil, sides, false
	}
	branch, ok := ir.As[spirv.BranchConditionalOp](body.Entry().First())
	if !ok {
		return nil, sides, false
	}
	blocks := 2
	for i, target := range branch.Operation().Successors() {
		if target == body.Last() {
			sides[i].passed = branch.SuccessorOperands(i)
			continue
		}
		end, ok := ir.As[spirv.BranchOp](target.Last())
		if !ok || end.Target() != body.Last() || len(target.Args()) > 0 || len(target.Branches()) > 1 {
			return nil, sides, false
		}
		sides[i] = side{target, end.TargetOperands()}
		blocks++
	}
	return branch.Condition(), sides, body.NumBlocks() == blocks
}

// hoist moves the side's ops to the insertion point.
func (s side) hoist(b *ir.Builder) {
	for s.block != nil && s.block.First() != s.block.Last() {
		b.Insert(s.block.First())
	}
}

// replaceSelection replaces a selection, whose ops have moved out, by what it yields given the merge block's arguments.
func replaceSelection(b *ir.Builder, op spirv.SelectionOp, arguments []*ir.Value) bool {
	merge := op.Body().Last()
	results := merge.First().Operands()
	for i, v := range results {
		if v.Block() == merge {
			results[i] = arguments[v.Index()]
		}
	}
	return b.Replace(op, results...)
}

// if true { A } else { B } -> A
func takeKnownSide(b *ir.Builder, op spirv.SelectionOp) bool {
	condition, sides, ok := sidesOf(op)
	n, isKnown := condition.Int()
	if !ok || !isKnown {
		return b.Decline("this is not a plain if on a constant")
	}
	taken := sides[0]
	if n == 0 {
		taken = sides[1]
	}
	taken.hoist(b)
	return replaceSelection(b, op, taken.passed)
}

// maxSpeculated is the most ops of a side that run whichever side is taken.
const maxSpeculated = 2

func (s side) isCheap() bool {
	count := 0
	for op := s.first(); op != nil && !op.Has(ir.Terminator); op = op.Next() {
		if !op.Has(ir.ConstantLike) {
			count++
		}
		effects, known := op.Effects()
		if count > maxSpeculated || !known || len(effects) > 0 || !op.Has(ir.AlwaysSpeculatable) {
			return false
		}
	}
	return true
}

func (s side) first() *ir.Op {
	if s.block == nil {
		return nil
	}
	return s.block.First()
}

// if c { yield x } else { yield y } -> Select(c, x, y)
func selectValues(b *ir.Builder, op spirv.SelectionOp) bool {
	condition, sides, ok := sidesOf(op)
	if !ok || !sides[0].isCheap() || !sides[1].isCheap() {
		return b.Decline("this is not a plain if whose sides do next to nothing")
	}
	if slices.ContainsFunc(sides[0].passed, func(v *ir.Value) bool { return !spirv.IsScalar(v.Type()) }) {
		return b.Decline("not every version can select anything but a scalar by one Boolean")
	}
	sides[0].hoist(b)
	sides[1].hoist(b)
	chosen := make([]*ir.Value, len(sides[0].passed))
	for i, yes := range sides[0].passed {
		chosen[i] = spirv.NewSelectOp(b, condition, yes, sides[1].passed[i]).Result()
	}
	return replaceSelection(b, op, chosen)
}
