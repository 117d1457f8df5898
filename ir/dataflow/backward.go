package dataflow

import (
	"slices"

	"github.com/odsgen/odsgen/internal/flowgraph"
	"github.com/odsgen/odsgen/ir"
)

// Backward is an analysis of what is wanted of values. An F is a demand on one value, such as which of its bits matter.
// The zero F must stand for no demand.
type Backward[F comparable] struct {
	_ ir.Keyed
	// Unknown returns all that could be wanted of v. It is asked about what a public function returns, and a value whose
	// fact has changed 64 times.
	Unknown func(v *ir.Value) F
	// Join returns a demand that covers a and b.
	Join func(a, b F) F
	// Transfer returns what op wants of each of its operands, or nil if that is unknown. It reads what is wanted of
	// results, or of any values, through of, and is called again if one of those changes. The answer is ignored for an
	// operand that op only passes to a block, a region, a known function or its calls: the solver follows those itself.
	Transfer func(op *ir.Op, of func(*ir.Value) F) []F
}

// Solve finds the facts about the values inside root. It does not change the IR, and reads no function outside root.
func (a Backward[F]) Solve(root *ir.Op) *Facts[F] {
	s, graph := newSolver(a.Unknown, a.Join), flowgraph.Of(root)
	for _, c := range graph.Callables {
		s.addReturned(c.Returned)
		if c.IsOpen {
			s.giveUpOn(c.Returned)
		}
	}
	for _, op := range slices.Backward(slices.Collect(root.Walk())) {
		for _, edge := range graph.Edges[op] {
			s.link(edge.Inputs, edge.Passed)
		}
		if op != root && op.NumOperands() > 0 {
			s.add(&task{op: op})
		}
	}
	of := func(v *ir.Value) F { return s.read(v).fact }
	return s.solve(func(t *task) {
		reads := graph.Reads(t.op)
		if !slices.Contains(reads, true) {
			return
		}
		facts := a.Transfer(t.op, of)
		if facts != nil {
			checkCount(t.op, len(facts), len(reads), "operands")
		}
		var none F
		for i, isRead := range reads {
			switch {
			case isRead && facts == nil:
				s.giveUp(s.cell(t.op.Operand(i)))
			case isRead && facts[i] != none:
				s.grow(s.cell(t.op.Operand(i)), facts[i])
			}
		}
	})
}
