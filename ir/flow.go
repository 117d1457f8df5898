package ir

import (
	"fmt"
	"slices"
)

// The interfaces that only general passes ask for. An op that names one in its .td, but lacks its methods, gets no
// stub: the passes assume the worst of it, and `odsgen check` says what is missing. Package flow builds on these.

// RegionBranch is RegionBranchOpInterface: an op that says how control and values pass between it and its regions.
// The regions run only while the op does, and one at a time unless it has the trait ParallelRegion.
type RegionBranch interface {
	View
	// RegionEdges returns each way in which control may go on from `from`, whatever the operands hold. That is the op
	// itself, as it starts, or a terminator without successors in one of its regions. A terminator has no edges only
	// if it leaves the whole function, or never ends, as ub.unreachable does.
	RegionEdges(from *Op) []RegionEdge
}

// RegionEdge is one way for control to enter a region of an op, or to leave the op.
type RegionEdge struct {
	_ Keyed
	// To is the region that runs next, or nil if the op is done.
	To *Region
	// Passed are the values that go along the edge: the last operands of the op that it starts from, which
	// makes no other use of them.
	Passed []*Value
	// Inputs receive them, one each: arguments of To, or results if To is nil. All edges with the same To have the same
	// Inputs. Any other argument or result, such as a loop's counter, gets its value from the op.
	Inputs []*Value
}

// RegionChooser is an optional method of a RegionBranch, by which constants rule out edges. No .td names it.
type RegionChooser interface {
	// ChooseRegion returns the To of the one edge that is taken from `from`, if that is known. constant gives the value
	// of an operand of `from` or of the op, or nil if it may vary.
	ChooseRegion(from *Op, constant func(*Value) Attribute) (to *Region, known bool)
}

// Speculatable is ConditionallySpeculatable, for an op that only sometimes may run where it need not.
type Speculatable interface {
	View
	// CanSpeculate reports whether the op is sure to end, with no undefined behaviour, wherever its operands are at hand.
	// It need not look at the op's effects, nor at the ops in its regions.
	CanSpeculate() bool
}

// SlotAllocation is PromotableAllocationOpInterface: an op whose one result points to fresh memory, a slot, that may be
// replaced by the values stored in it.
type SlotAllocation interface {
	View
	// SlotHolds reports whether the slot is one value of type t, and may be replaced.
	SlotHolds(t Type) bool
	// InitialValue gives what the slot holds before any store, and builds at most one op for that. If it returns nil,
	// a slot that may be read so early stays in memory.
	InitialValue(b *Builder, t Type) *Value
}

// SlotAccess is PromotableMemOpInterface: an op that only loads all that a pointer points to, or stores it, or both.
// If it has a result, that is the value loaded.
type SlotAccess interface {
	View
	// SlotOperands returns the pointer, and the value stored or nil. A nil pointer keeps the slot in memory, as a
	// volatile access must.
	SlotOperands() (pointer, stored *Value)
}

// verifyRegionEdges checks that each edge of a RegionBranch passes what its inputs take.
func verifyRegionEdges(op *Op) error {
	if len(op.Regions()) == 0 {
		return nil
	}
	branch, ok := As[RegionBranch](op)
	if !ok {
		return nil
	}
	inputs := map[*Region][]*Value{}
	if err := verifyEdgesFrom(branch, op, inputs); err != nil {
		return err
	}
	for _, r := range op.Regions() {
		for b := range r.Blocks() {
			if b.last == nil || !b.last.Has(Terminator) || len(b.last.Successors()) > 0 {
				continue
			}
			if err := verifyEdgesFrom(branch, b.last, inputs); err != nil {
				return op.Errorf("%v", err).Notef(b.last.loc, "the region ends here")
			}
		}
	}
	return nil
}

// verifyEdgesFrom keeps in inputs what the edges so far lead to.
func verifyEdgesFrom(branch RegionBranch, from *Op, inputs map[*Region][]*Value) error {
	op := branch.Operation()
	for _, edge := range branch.RegionEdges(from) {
		problem := edge.flaw(op, from)
		if earlier, isKnown := inputs[edge.To]; isKnown && !slices.Equal(earlier, edge.Inputs) {
			problem = "differs in its inputs from another"
		}
		inputs[edge.To] = edge.Inputs
		if problem != "" {
			return fmt.Errorf("has an edge from %s to %s that %s", edgeStart(op, from), edgeEnd(op, edge.To), problem)
		}
		if !slices.EqualFunc(edge.Passed, edge.Inputs, func(a, b *Value) bool { return a.typ == b.typ }) {
			return fmt.Errorf("passes (%s) from %s to %s, where (%s) is expected",
				valueTypes(edge.Passed), edgeStart(op, from), edgeEnd(op, edge.To), valueTypes(edge.Inputs))
		}
	}
	return nil
}

// flaw returns what is wrong with the edge whatever its types are, which is a mistake in the method that gave it.
func (e RegionEdge) flaw(op, from *Op) string {
	if e.To != nil && (e.To.op != op || e.To.first == nil) {
		return "leads to no block of its own"
	}
	first := len(from.operands) - len(e.Passed)
	for i, v := range e.Passed {
		if first < 0 || from.Operand(first+i) != v {
			return "passes values other than the last operands"
		}
	}
	for _, v := range e.Inputs {
		isResult := e.To == nil && v.Def() == op
		isArgument := e.To != nil && v.Def() == nil && v.Block() == e.To.first
		if !isResult && !isArgument {
			return "has an input that is defined elsewhere"
		}
	}
	return ""
}

func edgeStart(op, from *Op) string {
	if from == op {
		return "its operands"
	}
	return edgeEnd(op, from.block.region)
}

func edgeEnd(op *Op, r *Region) string {
	if r == nil {
		return "its results"
	}
	return fmt.Sprintf("region #%d", slices.Index(op.Regions(), r))
}

func valueTypes(values []*Value) string { return render(func(p *Printer) { p.Types(TypesOf(values)) }) }
