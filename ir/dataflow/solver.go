package dataflow

// The solver is sparse: it keeps one fact for each value, in a cell, and not one for each place in the program.
//
// A cell starts empty, and its fact only grows, by joins. Facts move in two ways. A link joins one cell's fact into
// another's, and stands for a value that is passed along an edge. A task applies the analysis to one op. It is put on
// the list of each cell that it reads, and runs again when one of those changes. In
//
//	%r = scf.for ... iter_args(%a = %one) { %b = muli %a, %a   scf.yield %b }
//
// %one and %b are each linked to %a and %r. For constants, %a becomes 1, so the task of muli makes %b 1, and that
// changes nothing more.
//
// A cell that has changed maxChanges times gives up: it takes the fact that is always true, and changes no more. So the
// solver ends on any lattice, and follows each link a bounded number of times.

import "github.com/odsgen/odsgen/ir"

const (
	maxChanges = 64
	// A task for an op with more operands and results than this waits for the others, to run once for many changes.
	wideOp = 32
)

// Facts is what an analysis has found. It does not see later changes to the IR.
type Facts[F comparable] struct {
	cells   map[*ir.Value]*cell[F]
	reached map[*ir.Block]bool // Nil if the analysis does not tell.
}

// Of returns the fact about v. There is none if a forward analysis finds that no run defines v, or if a backward one
// finds that nothing is wanted of it.
func (f *Facts[F]) Of(v *ir.Value) (fact F, ok bool) {
	if c := f.cells[v]; c != nil {
		return c.fact, c.changes > 0
	}
	return fact, false
}

// Reaches reports whether the block may run. A backward analysis assumes that each may.
func (f *Facts[F]) Reaches(block *ir.Block) bool { return f.reached == nil || f.reached[block] }

type cell[F comparable] struct {
	fact    F
	value   *ir.Value // Nil for what a callable returns, which is not a value of the program.
	changes int
	gaveUp  bool
	isDirty bool
	links   []*cell[F]
	readers []*task
}

type task struct {
	op       *ir.Op
	isQueued bool
	ready    int    // How many of the first operands are known to have a fact.
	taken    []bool // Which edges have been followed.
}

// agenda holds the tasks that are to run.
type agenda struct{ narrow, wide []*task }

func (a *agenda) add(t *task) {
	switch {
	case t.isQueued:
	case t.op.NumOperands()+t.op.NumResults() > wideOp:
		a.wide = append(a.wide, t)
	default:
		a.narrow = append(a.narrow, t)
	}
	t.isQueued = true
}

func (a *agenda) next() (t *task) {
	switch {
	case len(a.narrow) > 0:
		t, a.narrow = a.narrow[0], a.narrow[1:]
	case len(a.wide) > 0:
		t, a.wide = a.wide[0], a.wide[1:]
	default:
		return nil
	}
	t.isQueued = false
	return t
}

// solver is what the two directions share.
type solver[F comparable] struct {
	Facts[F]
	agenda
	unknown func(*ir.Value) F
	join    func(a, b F) F
	dirty   []*cell[F] // Those whose links and readers have yet to hear of a change.
	running *task
}

func newSolver[F comparable](unknown func(*ir.Value) F, join func(a, b F) F) *solver[F] {
	return &solver[F]{Facts: Facts[F]{cells: map[*ir.Value]*cell[F]{}}, unknown: unknown, join: join}
}

func (s *solver[F]) cell(v *ir.Value) *cell[F] {
	c := s.cells[v]
	if c == nil {
		c = &cell[F]{value: v}
		s.cells[v] = c
	}
	return c
}

// addReturned makes the cells for what a callable returns.
func (s *solver[F]) addReturned(returned []*ir.Value) {
	for _, v := range returned {
		s.cell(v).value = nil
	}
}

// read returns the cell of v, and has the running task run again if it changes.
func (s *solver[F]) read(v *ir.Value) *cell[F] {
	c := s.cell(v)
	if !c.gaveUp && (len(c.readers) == 0 || c.readers[len(c.readers)-1] != s.running) {
		c.readers = append(c.readers, s.running)
	}
	return c
}

func (s *solver[F]) grow(c *cell[F], fact F) {
	if c.gaveUp {
		return
	}
	if c.changes > 0 {
		fact = s.join(c.fact, fact)
		if fact == c.fact {
			return
		}
	}
	if c.changes == maxChanges {
		s.giveUp(c)
		return
	}
	c.fact = fact
	s.changed(c)
}

func (s *solver[F]) giveUp(c *cell[F]) {
	if c.gaveUp {
		return
	}
	c.gaveUp = true
	if c.value != nil {
		c.fact = s.unknown(c.value)
	}
	s.changed(c)
}

func (s *solver[F]) giveUpOn(values []*ir.Value) {
	for _, v := range values {
		s.giveUp(s.cell(v))
	}
}

func (s *solver[F]) changed(c *cell[F]) {
	c.changes++
	if !c.isDirty {
		c.isDirty = true
		s.dirty = append(s.dirty, c)
	}
}

// link makes the fact of each of from part of that of the same one of to, now and later.
func (s *solver[F]) link(from, to []*ir.Value) {
	for i, v := range from {
		source, target := s.cell(v), s.cell(to[i])
		source.links = append(source.links, target)
		s.send(source, target)
	}
}

func (s *solver[F]) send(from, to *cell[F]) {
	switch {
	case from.gaveUp && from.value == nil:
		s.giveUp(to)
	case from.changes > 0:
		s.grow(to, from.fact)
	}
}

// solve runs tasks until nothing changes.
func (s *solver[F]) solve(run func(*task)) *Facts[F] {
	for {
		for ; len(s.dirty) > 0; s.dirty = s.dirty[1:] {
			c := s.dirty[0]
			c.isDirty = false
			for _, target := range c.links {
				s.send(c, target)
			}
			for _, reader := range c.readers {
				s.add(reader)
			}
			c.readers = c.readers[:0]
		}
		s.running = s.next()
		if s.running == nil {
			return &Facts[F]{s.cells, s.reached}
		}
		run(s.running)
	}
}

// checkCount panics if a Transfer has not given one fact for each of some values. That is a mistake in the analysis.
func checkCount(op *ir.Op, facts, values int, what string) {
	if facts != values {
		panic(op.Errorf("has %d %s, but the analysis gave %d facts for them", values, what, facts))
	}
}
