package interp

import "github.com/odsgen/odsgen/ir"

// maxIdleUpdates is how many atomic accesses in a row may change nothing, before a thread lets the others run.
const maxIdleUpdates = 128

// Update replaces the element at a position with a function of it, as one atomic access, and returns what it was. All
// that the thread has done so far happens before what any other does after it updates the same element, unless
// that one leaves the result of its op unused.
func (f *Frame) Update(m *MemRef, position int64, change func(old Value) Value) Value {
	old := f.unwatched(func() Value { return f.Load(m, position) })
	w, v := f.thread.watcher, change(old)
	if w == nil {
		f.Store(m, position, v)
		return old
	}
	b, at := m.buffer, m.base+position*m.encoding.size
	if b.isConstant || b.freedBy != nil {
		f.failToReach(m, position)
	}
	if b.owner != w {
		w.watchUpdate(b, at, m.encoding.size)
	}
	w.idleUpdates++
	if w.overwrite(b, at, m.encoding, v) {
		w.idleUpdates = 0
	}
	if w.idleUpdates == maxIdleUpdates {
		w.idleUpdates = 0
		w.suspend(spinning)
	}
	return old
}

// watchUpdate checks an atomic access. That another came before it is chance, so this orders only what the thread does
// next, and only if the thread can tell.
func (w *worker) watchUpdate(b *buffer, at, size int64) {
	first, end := w.pieces(b, at, size)
	for i := first; i < end; i++ {
		w.checkCell(b, b.shadow.cell(w.top, i), updates)
	}
	var acquired moment
	if last := b.shadow.cell(w.top, first).write; last.kind == updates {
		acquired = last.time
	}
	// A thread that spins learns nothing and tells nothing, so its last event serves again.
	own, previous := span{w.number(), 1}, w.fork.timeline.events[acquired]
	isOwn := previous.threads == own && (acquired == w.lastEvent || previous.causes[0] == w.lastEvent)
	now := acquired
	if !isOwn || w.lastAccess > acquired {
		now = w.record(own, w.lastEvent, acquired)
	}
	if !ignoresResult(w.top.Op()) {
		w.lastEvent = now
	}
	update := access{op: w.top.Op(), thread: w.number(), time: now, kind: updates}
	for i := first; i < end; i++ {
		// The plain accesses stay, since each later update must follow them too. A read follows the write before it.
		c := b.shadow.cell(w.top, i)
		if c.write.kind != updates && c.reads[0].op == nil {
			c.reads[0] = c.write
		}
		c.write = update
	}
}

// ignoresResult reports whether what an atomic op reads has no effect on its thread.
func ignoresResult(op *ir.Op) bool { return op.NumResults() == 1 && !op.Result(0).IsUsed() }
