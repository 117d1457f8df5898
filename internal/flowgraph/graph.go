// Package flowgraph finds the edges along which control and values pass: between blocks, between an op and its regions,
// and between calls and what they call. It gives all three one form, so an analysis treats them alike.
package flowgraph

import (
	"slices"

	"github.com/odsgen/odsgen/ir"
)

// Edge is one way for control to go on from an op.
type Edge struct {
	// To is the block that runs next. It is nil if the edge leads to the results of an op.
	To *ir.Block
	// Inputs receive Passed, one each.
	Passed, Inputs []*ir.Value
	// Others also get a value when the edge is taken, but it is not known which.
	Others []*ir.Value
}

// Graph has the edges inside one op.
type Graph struct {
	// Edges has an entry, which may be empty, for each op whose edges are known. Those of a branch are in the order of
	// its successors. Those of a call are the one to its callee, and the one back.
	Edges map[*ir.Op][]Edge
	// Callables are those that have a body, in the order of the text.
	Callables []*Callable
	// Callees has the calls whose callee is known.
	Callees map[*ir.Op]*Callable

	byOp map[*ir.Op]*Callable
}

// Of returns the graph of root and the ops inside it.
func Of(root *ir.Op) *Graph {
	g := &Graph{Edges: map[*ir.Op][]Edge{}, Callees: map[*ir.Op]*Callable{}, byOp: map[*ir.Op]*Callable{}}
	g.findCallables(root)
	g.addInside(root, nil, g.byOp[root])
	return g
}

// IsCallable reports whether op is one of the Callables.
func (g *Graph) IsCallable(op *ir.Op) bool { return g.byOp[op] != nil }

// addInside adds the edges of the ops inside parent. branch is parent, if its edges are known.
func (g *Graph) addInside(parent *ir.Op, branch ir.RegionBranch, around *Callable) {
	for _, region := range parent.Regions() {
		for block := range region.Blocks() {
			for op := range block.Ops() {
				g.add(op, around)
			}
			if exit := block.Last(); exit != nil && IsExit(exit) {
				g.addExit(exit, branch, around)
			}
		}
	}
}

// IsExit reports whether op is a terminator that leaves its region, or may be one.
func IsExit(op *ir.Op) bool {
	return op.Next() == nil && len(op.Successors()) == 0 && op.Has(ir.Terminator|ir.Unregistered)
}

func (g *Graph) add(op *ir.Op, around *Callable) {
	if len(op.Successors()) > 0 {
		g.addBranch(op)
	}
	if len(op.Regions()) == 0 {
		return
	}
	if callable := g.byOp[op]; callable != nil {
		g.addInside(op, nil, callable)
		return
	}
	branch, ok := ir.As[ir.RegionBranch](op)
	if !ok || op.Has(ir.Terminator) || op.PartlyUnread() || !endsInExits(op) {
		g.addInside(op, nil, around)
		return
	}
	g.Edges[op] = regionEdges(branch, op)
	g.addInside(op, branch, around)
}

// endsInExits reports whether the op can be asked for the edges that leave each block of its regions.
func endsInExits(op *ir.Op) bool {
	for _, region := range op.Regions() {
		for block := range region.Blocks() {
			if last := block.Last(); last == nil || !last.Has(ir.Terminator) && len(last.Successors()) == 0 {
				return false
			}
		}
	}
	return true
}

func (g *Graph) addBranch(op *ir.Op) {
	branch, isKnown := ir.As[ir.Branch](op)
	for i, next := range op.Successors() {
		edge := Edge{To: next, Others: next.Args()}
		if isKnown && !op.PartlyUnread() {
			if passed := branch.SuccessorOperands(i); areOperands(passed, next) {
				edge = Edge{To: next, Passed: passed, Inputs: next.Args()}
			}
		}
		g.Edges[op] = append(g.Edges[op], edge)
	}
}

// areOperands rules out the answer of a stub, which is the block's own list of arguments.
func areOperands(passed []*ir.Value, next *ir.Block) bool {
	return len(passed) == len(next.Args()) && (len(passed) == 0 || &passed[0] != &next.Args()[0])
}

func regionEdges(branch ir.RegionBranch, from *ir.Op) (edges []Edge) {
	for _, e := range branch.RegionEdges(from) {
		edge := Edge{Passed: e.Passed, Inputs: e.Inputs}
		if e.To == nil {
			edge.Others = without(branch.Operation().Results(), e.Inputs)
		} else {
			edge.To = e.To.Entry()
			edge.Others = without(edge.To.Args(), e.Inputs)
		}
		edges = append(edges, edge)
	}
	return edges
}

// without returns those of an op's results, or of a block's arguments, that are not among some.
func without(all, some []*ir.Value) []*ir.Value {
	rest := slices.Clone(all)
	for _, v := range some {
		rest[v.Index()] = nil
	}
	return slices.DeleteFunc(rest, func(v *ir.Value) bool { return v == nil })
}

func (g *Graph) addExit(exit *ir.Op, parent ir.RegionBranch, around *Callable) {
	if parent != nil {
		if edges := regionEdges(parent, exit); len(edges) > 0 {
			g.Edges[exit] = edges
			return
		}
	}
	if around == nil {
		return
	}
	if edge, ok := around.edgeFrom(exit); ok {
		g.Edges[exit] = append(g.Edges[exit], edge)
	}
}

// Reads returns, for each operand, whether op may read it itself, and does not only pass it along an edge. If one value
// is both read and passed, each operand that has it counts as read.
func (g *Graph) Reads(op *ir.Op) []bool {
	reads := make([]bool, op.NumOperands())
	edges := g.Edges[op]
	if len(op.Successors()) == 0 && g.Callees[op] == nil {
		passed := 0 // The edges of a region all pass the last operands.
		for _, edge := range edges {
			passed = max(passed, len(edge.Passed))
		}
		for i := range len(reads) - passed {
			reads[i] = true
		}
		return reads
	}
	spare := map[*ir.Value]int{}
	for i := range reads {
		spare[op.Operand(i)]++
	}
	for _, edge := range edges {
		for _, v := range edge.Passed {
			spare[v]--
		}
	}
	for i := range reads {
		reads[i] = spare[op.Operand(i)] > 0
	}
	return reads
}
