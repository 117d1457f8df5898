package transform

import (
	"slices"

	"github.com/odsgen/odsgen/internal/flowgraph"
	"github.com/odsgen/odsgen/internal/uses"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/flow"
)

// passSlot is a set of values that --remove-dead-values can remove together, with the operands that are passed to them.
type passSlot struct {
	isNeeded bool
	waiting  []*ir.Value // What kept ops pass to it, until it is needed.
}

// slots has the slots inside one op, and what must change if they go.
type slots struct {
	of        map[*ir.Value]*passSlot
	all       []*passSlot
	isOpaque  map[*ir.Value]bool // Those that can get a value that no operand gives.
	branches  []ir.Branch
	blocks    []*ir.Block
	carriers  []carrier
	functions []*flowgraph.Callable
}

// carrier is an op with regions, and its channels.
type carrier struct {
	op       *ir.Op
	channels []flow.Channel
}

func findSlots(root *ir.Op, graph *flowgraph.Graph, withChannels bool) *slots {
	s := &slots{of: map[*ir.Value]*passSlot{}, isOpaque: map[*ir.Value]bool{}}
	var kinds uses.BranchKinds
	for op, edges := range graph.Edges {
		for _, edge := range edges {
			opaque := edge.Others
			if len(op.Successors()) > 0 && len(edge.Inputs) > 0 && !kinds.CanChange(op) {
				opaque = edge.Inputs
			}
			for _, v := range opaque {
				s.isOpaque[v] = true
			}
		}
	}
	for op := range root.Walk() {
		_, hasEdges := graph.Edges[op]
		if branch, ok := ir.As[ir.Branch](op); ok && op != root {
			s.branches = append(s.branches, branch)
		} else if withChannels && hasEdges && len(op.Regions()) > 0 && !op.Has(ir.Terminator) {
			s.addChannels(op)
		}
		s.addBlocks(op)
	}
	for _, c := range graph.Callables {
		if !c.IsOpen && canChangeSignature(c) {
			s.addFunction(c)
		}
	}
	return s
}

func (s *slots) add(values ...*ir.Value) {
	if slices.ContainsFunc(values, func(v *ir.Value) bool { return s.isOpaque[v] }) {
		return
	}
	slot := &passSlot{}
	s.all = append(s.all, slot)
	for _, v := range values {
		s.of[v] = slot
	}
}

func (s *slots) addBlocks(op *ir.Op) {
	for _, region := range op.Regions() {
		for block := range region.Blocks() {
			// An unregistered op may enter any of its blocks.
			if block.Prev() == nil || len(block.Args()) == 0 || op.Has(ir.Unregistered) && len(block.Branches()) == 0 {
				continue
			}
			s.blocks = append(s.blocks, block)
			for _, arg := range block.Args() {
				s.add(arg)
			}
		}
	}
}

func (s *slots) addChannels(op *ir.Op) {
	channels := slices.DeleteFunc(flow.Channels(op), func(c flow.Channel) bool { return !c.CanRemove() })
	s.carriers = append(s.carriers, carrier{op, channels})
	for _, c := range channels {
		s.add(c.Targets...)
	}
}

func (s *slots) addFunction(c *flowgraph.Callable) {
	s.functions = append(s.functions, c)
	if canDropArguments(c) {
		for _, arg := range c.Entry.Args()[:len(signatureOf(c).Inputs())] {
			s.add(arg)
		}
	}
	if !canDropResults(c) {
		return
	}
	for i, returned := range c.Returned {
		values := []*ir.Value{returned}
		for _, call := range c.Calls {
			values = append(values, call.Result(i))
		}
		s.add(values...)
	}
}

func (s *slots) isDead(v *ir.Value) bool { return s.of[v] != nil && !s.of[v].isNeeded }

// deadAmong reports which of the values go.
func (s *slots) deadAmong(values []*ir.Value) []bool {
	dead := make([]bool, len(values))
	for i, v := range values {
		dead[i] = s.isDead(v)
	}
	return dead
}

// dropping returns the items that are not marked as dead.
func dropping[T any](items []T, dead []bool) (kept []T) {
	for i, item := range items {
		if i >= len(dead) || !dead[i] {
			kept = append(kept, item)
		}
	}
	return kept
}

// removeUnneeded removes the slots that are not needed, and counts them. The ops that use them are erased by now.
func (s *slots) removeUnneeded(b *ir.Builder) (count int64) {
	for _, branch := range s.branches {
		s.trim(branch)
	}
	for _, block := range s.blocks {
		block.EraseArgs(s.isDead)
	}
	for _, c := range s.carriers {
		dead := slices.DeleteFunc(c.channels, func(c flow.Channel) bool { return !s.isDead(c.Targets[0]) })
		if len(dead) > 0 && !c.op.IsErased() {
			flow.Remove(b, c.op, dead)
		}
	}
	for _, c := range s.functions {
		dropArguments(c, s.deadAmong(c.Entry.Args()))
		dropResults(b, c, s.deadAmong(c.Returned))
	}
	for _, slot := range s.all {
		if !slot.isNeeded {
			count++
		}
	}
	return count
}

func (s *slots) trim(branch ir.Branch) {
	successors := branch.Operation().Successors()
	if !slices.ContainsFunc(successors, func(next *ir.Block) bool { return slices.ContainsFunc(next.Args(), s.isDead) }) {
		return
	}
	lists := make([][]*ir.Value, len(successors))
	for i, next := range successors {
		lists[i] = dropping(branch.SuccessorOperands(i), s.deadAmong(next.Args()))
	}
	uses.SetSuccessorOperands(branch, lists)
}
