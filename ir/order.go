package ir

// Each op has a number that grows along its block, so that IsBefore is one comparison and changes nothing.
const (
	erasedOrder = 1       // Marks an erased op. The others start above it.
	orderGap    = 1 << 24 // Between ops added at the end.
)

// IsBefore reports whether op comes before other, which must be in the same block.
func (op *Op) IsBefore(other *Op) bool { return op.order < other.order }

// IsErased reports whether the op, or one that held it, was erased.
func (op *Op) IsErased() bool { return op.order == erasedOrder }

// place numbers an op that has just been inserted. Where there is no room it spreads out the n ops that
// follow, for the least n that spans n² numbers. That costs O(log n) an insertion over time: see Dietz
// and Sleator, "Two Algorithms for Maintaining Order in a List".
func (op *Op) place() {
	low := uint64(erasedOrder)
	if op.prev != nil {
		low = op.prev.order
	}
	end, slots := op.next, uint64(2)
	for end != nil && end.order < low+slots*slots {
		end, slots = end.next, slots+1
	}
	step := uint64(orderGap)
	if end != nil {
		step = (end.order - low) / slots
	}
	for ; op != end; op = op.next {
		low += step
		op.order = low
	}
}
