package interp

import (
	"bytes"
	"maps"
	"slices"
	"unsafe"

	"github.com/odsgen/odsgen/internal/affinemath"
	"github.com/odsgen/odsgen/ir"
)

// While threads run, each buffer that they reach has a shadow. For each piece of the buffer, that holds the last access
// which changed it, and two of those that have only read it since. That finds each race if only barriers order the
// threads. Where atomic accesses do, a write may be in order with the two reads and not with a third, which is missed.

// access is something that a thread has done to memory. The zero access is none.
type access struct {
	op     *ir.Op
	thread int64
	time   moment
	kind   accessKind
}

type accessKind uint8

const (
	reads accessKind = iota
	writes
	// repeats is a write of the bytes that another thread has written. It cannot change what is read, so it is kept as a
	// read is.
	repeats
	updates
	frees
)

var (
	presentVerbs = [...]string{"reads", "writes", "writes", "atomically updates", "frees"}
	pastVerbs    = [...]string{"read", "written", "written", "atomically updated"}
)

// cell is the shadow of one piece.
type cell struct {
	write access
	reads [2]access
}

const cellsPerPage = 64

type page [cellsPerPage]cell

const pageBytes = int64(unsafe.Sizeof(page{}))

type shadow struct {
	// grain is the size of a piece. It divides the size and the position of each access so far.
	grain int64
	pages map[int64]*page
	// recent is the page that was used last, and recentKey its key.
	recent    *page
	recentKey int64
}

func (s *shadow) size() int64 {
	if s == nil {
		return 0
	}
	return int64(len(s.pages)) * pageBytes
}

func (s *shadow) cell(f *Frame, index int64) *cell {
	if key := index / cellsPerPage; s.recent == nil || s.recentKey != key {
		if s.pages[key] == nil {
			f.Reserve(1, pageBytes)
			s.pages[key] = new(page)
		}
		s.recent, s.recentKey = s.pages[key], key
	}
	return &s.recent[index%cellsPerPage]
}

// pieces returns the indices of the cells for some bytes of a buffer, from first up to end.
func (w *worker) pieces(b *buffer, at, size int64) (first, end int64) {
	if b.shadow == nil {
		b.shadow = &shadow{grain: size, pages: map[int64]*page{}}
		w.fork.watched[b] = true
	}
	grain := b.shadow.grain
	if size == grain && at%grain == 0 {
		return at / grain, at/grain + 1
	}
	if finer := affinemath.GCD(affinemath.GCD(grain, size), at); finer != grain {
		b.shadow.split(w.top, finer)
		grain = finer
	}
	w.top.Spend(size / grain)
	return at / grain, (at + size) / grain
}

// split divides each piece into smaller ones that have its past.
func (s *shadow) split(f *Frame, grain int64) {
	coarse, parts := s.pages, s.grain/grain
	*s = shadow{grain: grain, pages: map[int64]*page{}}
	for key, p := range coarse {
		for i, c := range p {
			if c == (cell{}) {
				continue
			}
			f.Spend(parts)
			for part := range parts {
				*s.cell(f, (key*cellsPerPage+int64(i))*parts+part) = c
			}
		}
	}
}

func (k *fork) forget(b *buffer) {
	b.shadow = nil
	delete(k.watched, b)
}

// unwatched returns a new value, whose memory counts as written before any thread started.
func (f *Frame) unwatched(create func() Value) Value {
	watcher := f.thread.watcher
	f.thread.watcher = nil
	v := create()
	f.thread.watcher = watcher
	return v
}

func (w *worker) access(kind accessKind) access {
	w.lastAccess = w.fork.timeline.now()
	return access{op: w.top.Op(), thread: w.number(), time: w.lastAccess, kind: kind}
}

// watchLoad checks a read of some bytes.
func (w *worker) watchLoad(b *buffer, at, size int64) {
	if b.isConstant || b.owner == w {
		return
	}
	for i, end := w.pieces(b, at, size); i < end; i++ {
		c := b.shadow.cell(w.top, i)
		if !w.plainlyFollows(&c.write) && !w.hasRepeated(b, i, c.write) {
			w.checkOrder(b, &c.write, reads)
		}
		w.addRead(c, reads)
	}
}

// addRead replaces an access that the new one follows, or else the later of the two.
func (w *worker) addRead(c *cell, kind accessKind) {
	if w.plainlyFollows(&c.reads[0]) {
		c.reads[0] = w.access(kind)
	} else {
		c.reads[1] = w.access(kind)
	}
}

// watchStore stores an element, and checks that write.
func (w *worker) watchStore(b *buffer, at int64, e *encoding, v Value) {
	if b.owner == w {
		w.top.write(b, at, e, v)
		return
	}
	changed := w.overwrite(b, at, e, v)
	for i, end := w.pieces(b, at, e.size); i < end; i++ {
		c := b.shadow.cell(w.top, i)
		if !changed && c.write.kind == writes {
			w.noteRepeat(b, i, c.write)
			w.addRead(c, repeats)
			continue
		}
		w.checkCell(b, c, writes)
		*c = cell{write: w.access(writes)}
	}
}

// overwrite stores an element, and reports whether that changed it.
func (w *worker) overwrite(b *buffer, at int64, e *encoding, v Value) bool {
	snapshot := func(to []byte) []byte {
		to = append(to, b.data[at:][:e.size]...)
		if b.states != nil {
			to = append(to, b.states[at:][:e.size]...)
		}
		return to
	}
	var before, after [32]byte
	old := snapshot(before[:0])
	w.top.write(b, at, e, v)
	return e.form == asBox || !bytes.Equal(old, snapshot(after[:0]))
}

// watchFree checks that all accesses to a buffer are in order with its end.
func (w *worker) watchFree(b *buffer) {
	if b.shadow == nil {
		return
	}
	for _, key := range slices.Sorted(maps.Keys(b.shadow.pages)) {
		w.top.Spend(cellsPerPage)
		for i := range b.shadow.pages[key] {
			w.checkCell(b, &b.shadow.pages[key][i], frees)
		}
	}
	w.fork.forget(b)
}

func (w *worker) checkCell(b *buffer, c *cell, kind accessKind) {
	if kind != updates || c.write.kind != updates {
		w.checkOrder(b, &c.write, kind)
	}
	w.checkOrder(b, &c.reads[0], kind)
	w.checkOrder(b, &c.reads[1], kind)
}

func (w *worker) checkOrder(b *buffer, earlier *access, kind accessKind) {
	if w.follows(earlier) {
		return
	}
	other, verb := w.fork.name(earlier.thread), pastVerbs[earlier.kind]
	diagnostic := w.top.Op().Errorf("has a data race: it %s memory that %s has %s, and nothing orders the two",
		presentVerbs[kind], other, verb)
	diagnostic = diagnostic.Notef(earlier.op.Loc(), "%s has %s it here", other, verb)
	w.top.fail(Undefined, b.explain(diagnostic))
}

// A thread that has repeated a write reads the same whichever came first. So does one that a barrier puts after it.
type (
	repeatKey struct {
		buffer *buffer
		// thread is anyThread for the first of the team that repeated the write.
		at, thread int64
	}
	repeat struct {
		of   access
		time moment
	}
)

const (
	anyThread  = -1
	repeatSize = 2 * int64(unsafe.Sizeof(repeatKey{})+unsafe.Sizeof(repeat{}))
)

func (w *worker) noteRepeat(b *buffer, piece int64, write access) {
	if w.plainlyFollows(&write) {
		return
	}
	if w.team.repeats == nil {
		w.team.repeats = map[repeatKey]repeat{}
	}
	for _, thread := range []int64{w.index, anyThread} {
		if key := (repeatKey{b, piece * b.shadow.grain, thread}); w.team.repeats[key].of != write {
			w.top.Reserve(1, repeatSize)
			w.team.repeats[key] = repeat{write, w.fork.timeline.now()}
		}
	}
}

func (w *worker) hasRepeated(b *buffer, piece int64, write access) bool {
	at := piece * b.shadow.grain
	first := w.team.repeats[repeatKey{b, at, anyThread}]
	return first.of == write && first.time <= w.team.lastBarrier || w.team.repeats[repeatKey{b, at, w.index}].of == write
}
