package interp

import (
	"cmp"
	"math"
)

// Threads that have taken different branches must meet again, and only in the same trip of a loop. So each keeps a path
// that says how far it has come, and that only ever grows in the order of a dictionary. Each region that it is in adds:
//
//   - for each loop of blocks around its block, the rank of the loop's head and how often that has been entered;
//   - the rank of its block;
//   - its op, with how often that has met others and how many regions or calls it has run since.
//
// A block's rank is below that of any block that it reaches without going back to the head of a loop. Counting the runs
// of regions serves every kind of structured loop, so no op needs to say that it is one.

// milestone is one entry of a path.
type milestone struct {
	place, meetings int32
	count           int64
}

func (m milestone) compare(other milestone) int {
	if m == other {
		return 0
	}
	return cmp.Or(
		cmp.Compare(m.place, other.place), cmp.Compare(m.meetings, other.meetings), cmp.Compare(m.count, other.count))
}

func (m *milestone) meet() {
	m.meetings++
	m.count = 0
}

// runOnThread is [Region.Run] for a thread of a team, whose path it keeps.
func (r *Region) runOnThread(f *Frame) []Slot {
	w := f.thread.worker
	outer, stack, base := f.at, len(w.stack), len(w.path)
	w.path[base-1].count++
	b := r.entry
	if len(b.edges) > 0 && !r.isRanked {
		rankBlocks(f, b)
		r.isRanked = true
	}
	for {
		f.Spend(int64(len(b.steps)+b.loopDepth) + 1)
		w.enter(b, base)
		top := len(w.path) - 1
		for _, step := range b.steps {
			f.at = step.at
			w.path[top] = milestone{place: step.at}
			step.run(f)
		}
		w.path = w.path[:top-1]
		if len(b.edges) == 0 {
			break
		}
		b = f.follow(b)
	}
	w.path = w.path[:base]
	if r.ownsStack {
		w.unwind(stack, f.code.ops[outer])
	}
	f.at = outer
	return b.yields
}

// enter extends the path into a block. From base on, it holds the loops around the block before.
func (w *worker) enter(b *block, base int) {
	for len(w.path) < base+b.loopDepth {
		w.path = append(w.path, milestone{place: math.MaxInt32})
	}
	w.path = append(w.path[:base+b.loopDepth], milestone{place: b.rank}, milestone{})
	for head := b.loop; head != nil; head = head.outerLoop {
		trips := &w.path[base+head.loopDepth-1]
		if trips.place != head.rank {
			*trips = milestone{place: head.rank}
		}
		if head == b {
			trips.count++
		}
	}
}

// blockOrder is a block's place in its region.
type blockOrder struct {
	rank int32
	// loop is the head of the innermost loop that holds the block, and loopDepth counts all that do. A head is in its own
	// loop, and outerLoop is the head of the next.
	loop, outerLoop *block
	loopDepth       int
}

// ranker finds Bourdoncle's weak topological order. A search finds the strongly connected sets of blocks, last first.
// The block by which it enters one is a loop's head, and the rest are then ordered in the same way, without the head.
type ranker struct {
	frame *Frame
	// visits has when the search reached each block, or ranked.
	visits map[*block]int
	clock  int
	stack  []*block
	next   int32
}

const ranked = math.MaxInt

func rankBlocks(f *Frame, entry *block) {
	r := ranker{frame: f, visits: map[*block]int{}}
	r.visit(entry, nil)
}

// visit ranks what b reaches within a loop, and returns the earliest visit of a block that it leads back to.
func (r *ranker) visit(b, loop *block) int {
	r.frame.Spend(int64(len(b.edges)) + 1)
	r.clock++
	r.visits[b] = r.clock
	height, earliest := len(r.stack), ranked
	r.stack = append(r.stack, b)
	for _, e := range b.edges {
		reached := r.visits[e.to]
		if reached == 0 {
			reached = r.visit(e.to, loop)
		}
		earliest = min(earliest, reached)
	}
	if earliest < r.visits[b] {
		return earliest
	}
	for _, inner := range r.stack[height:] {
		delete(r.visits, inner)
	}
	r.stack, r.visits[b] = r.stack[:height], ranked
	b.blockOrder = blockOrder{loop: loop}
	if loop != nil {
		b.loopDepth = loop.loopDepth
	}
	if earliest != ranked {
		b.blockOrder = blockOrder{loop: b, outerLoop: loop, loopDepth: b.loopDepth + 1}
		for _, e := range b.edges {
			if r.visits[e.to] == 0 {
				r.visit(e.to, b)
			}
		}
	}
	r.next--
	b.rank = r.next
	return ranked
}
