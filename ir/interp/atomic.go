package interp

// maxIdleUpdates is how many atomic accesses in a row may change nothing, before a thread lets the others run.
const maxIdleUpdates = 128

// Update replaces the element at a position with a function of it, as one atomic access, and returns what it was. All
// that the thread has done so far happens before what any other does after it updates the same element.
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

func (w *worker) watchUpdate(b *buffer, at, size int64) {
	first, end := w.pieces(b, at, size)
	var acquired moment
	if last := b.shadow.cell(w.top, first).write; last.kind == updates {
		acquired = last.time
	}
	// A thread that spins learns nothing and tells nothing, so its last event serves again.
	if acquired == 0 || acquired != w.lastEvent || w.lastAccess > acquired {
		w.lastEvent = w.record(span{w.number(), 1}, w.lastEvent, acquired)
	}
	update := access{op: w.top.Op(), thread: w.number(), time: w.lastEvent, kind: updates}
	for i := first; i < end; i++ {
		c := b.shadow.cell(w.top, i)
		w.checkCell(b, c, updates)
		*c = cell{write: update}
	}
}
