package flowgraph

import (
	"slices"

	"github.com/odsgen/odsgen/internal/uses"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/callgraph"
)

// Callable is a function, or another op that can be called, with a body.
type Callable struct {
	Op    *ir.Op
	Entry *ir.Block
	Calls []*ir.Op
	// IsOpen is set if it may have calls besides Calls: it is public, or its address is taken.
	IsOpen bool
	// Returned are made-up values that receive what is returned, and pass it to each call. Without them there would
	// be an edge from each return to each call.
	Returned []*ir.Value
}

func (g *Graph) findCallables(root *ir.Op) {
	for _, node := range callgraph.New(root).Nodes {
		if node.Body == nil {
			continue
		}
		c := &Callable{Op: node.Op, Entry: node.Body.Entry(), IsOpen: node.Escapes}
		c.Returned = ir.NewBlock(resultTypes(node)...).Args()
		g.Callables = append(g.Callables, c)
		g.byOp[c.Op] = c
		for _, caller := range node.Callers {
			isPlain := g.addCall(c, caller.Call)
			c.IsOpen = c.IsOpen || !isPlain
		}
	}
}

func resultTypes(node *callgraph.Node) []ir.Type {
	if f, ok := ir.As[ir.Function](node.Op); ok && !node.Op.PartlyUnread() && f.Signature() != nil {
		return f.Signature().Results()
	}
	if len(node.Callers) > 0 {
		return node.Callers[0].Call.Operation().ResultTypes()
	}
	return nil
}

// addCall adds the edges of a call that passes values to and from its callee as they are, and reports whether it does.
func (g *Graph) addCall(c *Callable, call ir.Call) bool {
	op := call.Operation()
	if op.Has(ir.Terminator) || len(op.Regions()) > 0 {
		return false
	}
	passed, args := call.CallArguments(), c.Entry.Args()
	if len(passed) > len(args) || !sameTypes(passed, args[:len(passed)]) || !sameTypes(c.Returned, op.Results()) {
		return false
	}
	c.Calls = append(c.Calls, op)
	g.Callees[op] = c
	g.Edges[op] = []Edge{
		{To: c.Entry, Passed: passed, Inputs: args[:len(passed)], Others: args[len(passed):]},
		{Passed: c.Returned, Inputs: op.Results()},
	}
	return true
}

func sameTypes(a, b []*ir.Value) bool {
	return slices.EqualFunc(a, b, func(x, y *ir.Value) bool { return x.Type() == y.Type() })
}

// edgeFrom returns the edge by which an exit returns from the callable, if it may do so.
//
// An exit of an inner region may too, as spirv.ReturnValue does from a selection. It is taken for one if its operands
// could be the results, unless its definition keeps it out of callables.
func (c *Callable) edgeFrom(exit *ir.Op) (Edge, bool) {
	fits := sameTypes(exit.Operands(), c.Returned)
	if exit.Block().Region() != c.Entry.Region() {
		parents := exit.Info().Parents
		return Edge{Others: c.Returned}, fits && (len(parents) == 0 || slices.Contains(parents, c.Op.Name()))
	}
	if fits && uses.IsReturn(exit) {
		return Edge{Passed: exit.Operands(), Inputs: c.Returned}, true
	}
	return Edge{Others: c.Returned}, true
}
