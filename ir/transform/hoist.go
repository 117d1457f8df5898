package transform

import (
	"math/big"

	"github.com/odsgen/odsgen/internal/uses"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/pass"
)

func (loopInvariantCodeMotionPass) run(op *ir.Op, env *pass.Env) error {
	return inEachIsolated(op, env, func(root *ir.Op) []*ir.Op {
		h := hoister{depths: map[*ir.Region]int{}, declined: declinerOf(env)}
		h.inside(root)
		return h.isolated
	})
}

// hoister moves each op once, straight to its place, however many loops it leaves.
//
// It walks the ops in order, each after those that it holds, and keeps a level for each region that it is in. An op can
// go out as far as the deepest level that defines a value it uses. What the ops inside it use, and whether any of them
// must not move, is summed up level by level as the walk returns, so no region is looked at twice.
type hoister struct {
	levels    []*hoistLevel
	depths    map[*ir.Region]int
	dominance ir.Dominance
	isolated  []*ir.Op
	declined  decliner
}

// hoistLevel is a region that the walk is in.
type hoistLevel struct {
	at *ir.Op // The op in the region that is being visited.
	// limit is the outermost level with only loops between it and here.
	limit int
	held  demands // Of the ops that stay in the region, or have come to it.
}

// demands is what keeps some ops from moving.
type demands struct {
	depths             big.Int // A bit for each level whose values they use.
	hasEffect, mayFail bool
}

func (d *demands) add(other *demands) {
	d.depths.Or(&d.depths, &other.depths)
	d.hasEffect = d.hasEffect || other.hasEffect
	d.mayFail = d.mayFail || other.mayFail
}

// inside hoists from the op's regions, and returns the demands of what is left there on the levels outside.
func (h *hoister) inside(op *ir.Op) *demands {
	depth := len(h.levels)
	level := &hoistLevel{}
	h.levels = append(h.levels, level)
	limit := depth
	if depth > 0 && op.Has(ir.LoopLike) {
		limit = h.levels[depth-1].limit
	}
	for _, region := range op.Regions() {
		h.depths[region] = depth
		level.held.mayFail = level.held.mayFail || region.Entry() != region.Last() // Its blocks may form a loop.
		for block := range region.Blocks() {
			level.limit = limit
			if !h.dominance.Reachable(block) { // What it uses need not be defined before the loop.
				level.limit = depth
			}
			for level.at = range block.Ops() {
				h.place(level.at)
			}
		}
	}
	h.levels = h.levels[:depth]
	level.held.depths.SetBit(&level.held.depths, depth, 0)
	return &level.held
}

// place moves op as far out as it can go.
func (h *hoister) place(op *ir.Op) {
	needs := h.demandsOf(op)
	depth := len(h.levels) - 1
	isTied := op.Has(ir.Terminator|ir.Symbol) || len(op.Info().Parents) > 0
	outermost := max(needs.depths.BitLen()-1, h.levels[depth].limit)
	if !isTied && !needs.hasEffect && !needs.mayFail {
		depth = outermost
		loop := h.levels[depth].at
		loop.Block().Insert(op, loop)
	} else if h.declined != nil && outermost < depth && !op.Has(ir.Terminator) {
		h.declined(op, whyInvariantStays(op, needs))
	}
	h.levels[depth].held.add(needs)
}

func whyInvariantStays(op *ir.Op, needs *demands) string {
	_, areEffectsKnown := op.Effects()
	switch {
	case op.Has(ir.Symbol) || len(op.Info().Parents) > 0:
		return "it belongs to the op around it"
	case !areEffectsKnown:
		return "its effects are not known; it needs Pure, NoMemoryEffect or RecursiveMemoryEffects"
	case needs.hasEffect:
		return "it has an effect on memory, or may have"
	case uses.CanSpeculateAlone(op):
		return "what it holds cannot be speculated"
	case ir.Is[ir.Speculatable](op):
		return "its method CanSpeculate says that it may fail where the loop does not run"
	}
	return "it may fail where the loop does not run; it needs Pure, or ConditionallySpeculatable and CanSpeculate"
}

func (h *hoister) demandsOf(op *ir.Op) *demands {
	needs := h.demandsInside(op)
	effects, known := op.Effects()
	needs.hasEffect = !known || len(effects) > 0 || op.Has(ir.RecursiveEffects) && needs.hasEffect
	needs.mayFail = !op.Has(ir.AlwaysSpeculatable) && (needs.mayFail || !uses.CanSpeculateAlone(op))
	for i := range op.NumOperands() {
		needs.depths.SetBit(&needs.depths, h.depths[op.Operand(i).Block().Region()], 1)
	}
	return needs
}

func (h *hoister) demandsInside(op *ir.Op) *demands {
	switch {
	case len(op.Regions()) == 0:
		return &demands{}
	case !op.Has(ir.IsolatedFromAbove | ir.FixedBody):
		return h.inside(op)
	case !op.Has(ir.FixedBody):
		h.isolated = append(h.isolated, op)
		if h.declined != nil && op.Has(ir.LoopLike) {
			h.declined(op, "it is isolated from above, so its body could not use what is moved out")
		}
		return &demands{hasEffect: true, mayFail: true}
	}
	needs := &demands{hasEffect: true, mayFail: true}
	for inner := range op.Walk() {
		for _, v := range inner.Operands() {
			needs.depths.SetBit(&needs.depths, h.depths[v.Block().Region()], 1)
		}
	}
	return needs
}
