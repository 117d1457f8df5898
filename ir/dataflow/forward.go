package dataflow

import (
	"github.com/odsgen/odsgen/internal/flowgraph"
	"github.com/odsgen/odsgen/ir"
)

// Forward is an analysis of what values may be. An F is a fact about one value, such as its range.
//
// It is optimistic: code counts only once something is found to reach it, and a loop is first assumed to keep the facts
// with which it starts.
type Forward[F comparable] struct {
	_ ir.Keyed
	// Unknown returns what is true of v wherever it comes from. It is asked about the arguments of a public function,
	// the counter of a loop, and a value whose fact has changed 64 times.
	Unknown func(v *ir.Value) F
	// Join returns a fact that is true of each value of which a or b is.
	Join func(a, b F) F
	// Transfer returns a fact for each result of op, or nil if they are all unknown. It reads the facts of operands, or
	// of any values, through of, and is called again if one of those changes. It is not called for an op whose results
	// the solver follows itself: a call of a known function, or an ir.RegionBranch.
	Transfer func(op *ir.Op, of func(*ir.Value) F) []F
	// Constant, if set, returns the one value that a fact allows, or nil. With it, facts can decide a branch. Without
	// it, only constant ops do.
	Constant func(fact F) ir.Attribute
}

// Solve finds the facts about the values inside root. It does not change the IR, and reads no function outside root.
func (a Forward[F]) Solve(root *ir.Op) *Facts[F] {
	s := &forward[F]{solver: newSolver(a.Unknown, a.Join), analysis: a, graph: flowgraph.Of(root)}
	s.reached = map[*ir.Block]bool{}
	s.of = s.factOf
	for _, c := range s.graph.Callables {
		s.addReturned(c.Returned)
	}
	s.giveUpOn(usedFromOutside(root))
	s.enterRegions(root)
	for _, c := range s.graph.Callables {
		if c.IsOpen {
			s.enterRegions(c.Op)
		}
	}
	return s.solve(s.run)
}

type forward[F comparable] struct {
	*solver[F]
	analysis Forward[F]
	graph    *flowgraph.Graph
	of       func(*ir.Value) F
}

func (s *forward[F]) factOf(v *ir.Value) F {
	c := s.read(v)
	if c.changes == 0 {
		return s.unknown(v)
	}
	return c.fact
}

func (s *forward[F]) constantOf(v *ir.Value) ir.Attribute {
	if a := v.Constant(); a != nil || s.analysis.Constant == nil {
		return a
	}
	return s.analysis.Constant(s.factOf(v))
}

// enterRegions lets each region of the op run, with any arguments.
func (s *forward[F]) enterRegions(op *ir.Op) {
	for _, region := range op.Regions() {
		if entry := region.Entry(); entry != nil {
			s.giveUpOn(entry.Args())
			s.reach(entry)
		}
	}
}

func (s *forward[F]) reach(block *ir.Block) {
	if s.reached[block] {
		return
	}
	s.reached[block] = true
	s.giveUpOn(usedEarly(block))
	for op := range block.Ops() {
		if op.NumResults()+len(op.Regions())+len(s.graph.Edges[op]) > 0 {
			s.add(&task{op: op})
		}
	}
}

// run does nothing until each operand has a fact, since until then nothing shows that the op runs.
func (s *forward[F]) run(t *task) {
	op := t.op
	for ; t.ready < op.NumOperands(); t.ready++ {
		if v := op.Operand(t.ready); s.cell(v).changes == 0 {
			s.read(v)
			return
		}
	}
	edges, isKnown := s.graph.Edges[op]
	if len(edges) > 0 {
		s.follow(t, edges)
	}
	if isKnown && !op.Has(ir.Terminator|ir.Unregistered) {
		return
	}
	if !s.graph.IsCallable(op) {
		s.enterRegions(op)
	}
	if op.NumResults() == 0 {
		return
	}
	facts := s.analysis.Transfer(op, s.of)
	if facts == nil {
		s.giveUpOn(op.Results())
		return
	}
	checkCount(op, len(facts), op.NumResults(), "results")
	for i, fact := range facts {
		s.grow(s.cell(op.Result(i)), fact)
	}
}

// follow takes the edges that the facts so far allow.
func (s *forward[F]) follow(t *task, edges []flowgraph.Edge) {
	if t.taken == nil {
		t.taken = make([]bool, len(edges))
	}
	only, isDecided := s.graph.Choose(t.op, s.constantOf)
	for i, edge := range edges {
		if t.taken[i] || isDecided && i != only {
			continue
		}
		t.taken[i] = true
		s.link(edge.Passed, edge.Inputs)
		s.giveUpOn(edge.Others)
		if edge.To != nil {
			s.reach(edge.To)
		}
	}
}

// usedFromOutside returns the values that ops inside root use, and that are defined outside it.
func usedFromOutside(root *ir.Op) (values []*ir.Value) {
	if root.Has(ir.IsolatedFromAbove) {
		return nil
	}
	for op := range root.Walk() {
		for _, v := range op.Operands() {
			if !root.Contains(v.Block().Parent()) {
				values = append(values, v)
			}
		}
	}
	return values
}

// usedEarly returns the results that are used before they are defined, as they may be in a graph region. Such a value
// may depend on itself, and would then wait for a fact for ever.
func usedEarly(block *ir.Block) (values []*ir.Value) {
	if !block.Parent().Has(ir.GraphRegions | ir.Unregistered) {
		return nil
	}
	for op := range block.Ops() {
		for _, v := range op.Results() {
			for use := range v.Uses() {
				if user := ancestorIn(block, use.Op()); user != nil && !op.IsBefore(user) {
					values = append(values, v)
					break
				}
			}
		}
	}
	return values
}

// ancestorIn returns the op of the block that is or holds op, or nil.
func ancestorIn(block *ir.Block, op *ir.Op) *ir.Op {
	for op != nil && op.Block() != block {
		op = op.Parent()
	}
	return op
}
