package callgraph

import (
	"slices"

	"github.com/odsgen/odsgen/ir"
)

// Node is an op that can be called, such as a function.
type Node struct {
	Op *ir.Op
	// Body is the region that a call runs. It is nil for a declaration.
	Body *ir.Region
	// Parent is the node whose op is the nearest around this one, or nil.
	Parent *Node
	// Calls has the calls that the op holds, but for those inside another node. Callers has the known calls of it.
	// Both are in the order of the text.
	Calls, Callers []*Edge
	// Escapes is set if it may have calls besides Callers: it can be named from outside the root, or something
	// other than a call mentions it, or a call has it as an argument.
	Escapes bool
}

// Edge is one call.
type Edge struct {
	Call ir.Call
	// Caller is nil for a call that is in no node. Callee is nil if it is not known, or is outside the root.
	Caller, Callee *Node
}

// Graph has the calls under one op. It does not see later changes to the IR. Its user must not change it.
type Graph struct {
	// Nodes and Edges are in the order of the text.
	Nodes []*Node
	Edges []*Edge
	// Uses has the uses of symbols from which the graph was made.
	Uses *ir.SymbolUses

	nodes map[*ir.Op]*Node
	edges map[*ir.Op]*Edge
}

// New returns the graph of root and all that it holds, in time that is linear in that. It reads no op outside root.
func New(root *ir.Op) *Graph {
	g := &Graph{Uses: ir.FindSymbolUses(root), nodes: map[*ir.Op]*Node{}, edges: map[*ir.Op]*Edge{}}
	g.collect(root, nil)
	for _, e := range g.Edges {
		e.Callee = g.nodes[g.target(e.Call)]
		if e.Callee != nil {
			e.Callee.Callers = append(e.Callee.Callers, e)
		}
	}
	for _, n := range g.Nodes {
		n.Escapes = n.Op == root || g.escapes(n)
	}
	return g
}

// Node returns the node of an op that can be called, or nil.
func (g *Graph) Node(op *ir.Op) *Node { return g.nodes[op] }

// Edge returns the edge of a call, or nil.
func (g *Graph) Edge(call *ir.Op) *Edge { return g.edges[call] }

func (g *Graph) collect(op *ir.Op, around *Node) {
	if call, ok := ir.As[ir.Call](op); ok {
		e := &Edge{Call: call, Caller: around}
		g.Edges, g.edges[op] = append(g.Edges, e), e
		if around != nil {
			around.Calls = append(around.Calls, e)
		}
	}
	if body, ok := ir.CallableRegion(op); ok {
		around = &Node{Op: op, Body: body, Parent: around}
		g.Nodes, g.nodes[op] = append(g.Nodes, around), around
	}
	for _, r := range op.Regions() {
		for b := range r.Blocks() {
			for inner := range b.Ops() {
				g.collect(inner, around)
			}
		}
	}
}

// target returns the op that a call names, or that defines the value which it calls.
func (g *Graph) target(call ir.Call) *ir.Op {
	if call.Operation().PartlyUnread() {
		return nil
	}
	target := call.CallTarget()
	if target.Value != nil {
		return target.Value.Def()
	}
	for use := range g.Uses.By(call.Operation()) {
		if ir.Attribute(use.Ref) == target.Attr && use.Part == len(use.Ref.Nested()) && !use.Doubtful {
			return use.Symbol
		}
	}
	return nil
}

func (g *Graph) escapes(n *Node) bool {
	if _, isNamed := n.Op.SymbolName(); isNamed && !g.Uses.SeesAll(n.Op) || !isNamed && n.Op.NumResults() == 0 {
		return true
	}
	for use := range g.Uses.Of(n.Op) {
		e := g.edges[use.User]
		if e == nil || e.Callee != n || e.Call.CallTarget().Attr != ir.Attribute(use.Ref) || use.Repeated {
			return true
		}
	}
	for _, result := range n.Op.Results() {
		for use := range result.Uses() {
			e := g.edges[use.Op()]
			if e == nil || e.Callee != n || slices.Contains(e.Call.CallArguments(), result) {
				return true
			}
		}
	}
	return false
}
