package interp

import (
	"iter"
	"slices"
)

// Threads is work for teams of threads, such as the blocks of a GPU's grid.
type Threads interface {
	// Count returns how many teams there are, and how many threads each has.
	Count() (teams, threads int64)
	// Name is what a message calls one thread.
	Name(team, thread int64) string
	// Run is what each thread does. Its frame is a copy of the one that forked, so it can run the op's regions.
	Run(f *Frame)
}

// Fork runs all the threads, and returns when they have ended. They take turns, in the same order each time: a thread
// runs until it ends or waits, and a team starts when the one before has ended, or spins on an atomic access.
//
// A data race is [Undefined]: two threads reach the same byte, at least one of them writes it, and neither a [Meeting]
// nor [Frame.Update] puts them in order. But a thread may store again the very bytes that another has stored.
func (f *Frame) Fork(work Threads) {
	if f.thread.worker != nil {
		f.Fail(Unsupported, "starts threads, but is itself run by one")
	}
	k := &fork{work: work, origin: f, timeline: newTimeline(), watched: map[*buffer]bool{}}
	k.teams, k.size = work.Count()
	f.thread.fork = k
	defer k.end()
	k.run()
}

// Thread returns the work that the running thread belongs to, and its place there. work is nil outside a [Frame.Fork].
func (f *Frame) Thread() (work Threads, team, thread int64) {
	w := f.thread.worker
	if w == nil {
		return nil, 0, 0
	}
	return w.fork.work, w.team.index, w.index
}

// Shared returns the value that the running thread's team has for a key, which must be comparable. The first to ask
// creates it. Outside a team, that is [Unsupported].
func (f *Frame) Shared(key any, create func() Value) Value {
	t := f.member().team
	v, ok := t.shared[key]
	if !ok {
		f.Reserve(1, boxSize)
		v = f.unwatched(create)
		if t.shared == nil {
			t.shared = map[any]Value{}
		}
		t.shared[key] = v
	}
	return v
}

// member returns the worker that runs f.
func (f *Frame) member() *worker {
	if f.thread.worker == nil {
		f.Fail(Unsupported, "is not run by one of a team of threads")
	}
	return f.thread.worker
}

// fork is a call of [Frame.Fork] that has not returned.
type fork struct {
	work        Threads
	origin      *Frame
	teams, size int64
	// resident holds the teams that have started and not ended.
	resident []*team
	// workers holds all that were made, and idle those of them that have no thread.
	workers, idle []*worker
	timeline      timeline
	// watched holds the buffers that have a shadow.
	watched map[*buffer]bool
}

type team struct {
	index int64
	// first is the number of the team's first thread, among those of all teams.
	first int64
	// live holds the threads that have started and not ended, in order.
	live   []*worker
	shared map[any]Value
	// lastBarrier is the last event that put all the team's accesses in order.
	lastBarrier moment
	repeats     map[repeatKey]repeat
}

// worker is a coroutine that runs one thread after another. Another is made only when a thread waits, so threads that
// never wait share one.
type worker struct {
	thread
	fork *fork
	// root is the copy of the frame that forked.
	root   *Frame
	resume func() (struct{}, bool)
	yield  func(struct{}) bool
	stop   func()

	// The rest describes the present thread.
	team  *team
	index int64
	state threadState
	path  []milestone
	// meeting is what the thread waits for. If it is the first of those who meet, party holds them all.
	meeting Meeting
	party   []*worker
	// lastEvent is the last that the thread took part in, and lastAccess the time of its last plain access.
	lastEvent, lastAccess moment
	// idleUpdates counts its atomic accesses since the last that changed memory.
	idleUpdates int
}

type threadState uint8

const (
	ready threadState = iota
	// A thread at a meeting is waiting until no more can come, then invited, and held while the first acts for them all.
	waiting
	invited
	held
	// spinning is for a thread that lets the others run, since it seems to wait for one of them.
	spinning
	ended
)

// workerSize is about how much memory a coroutine takes, before its calls.
const workerSize = 8 << 10

// abandoned is the panic that unwinds a thread when another has ended the run.
type abandoned struct{}

// start runs a team's thread until it first waits.
func (k *fork) start(t *team, index int64) *worker {
	k.origin.Spend(1)
	var w *worker
	if n := len(k.idle); n > 0 {
		w, k.idle = k.idle[n-1], k.idle[:n-1]
	} else {
		w = k.newWorker()
	}
	w.team, w.index, w.lastEvent, w.lastAccess, w.idleUpdates = t, index, 0, 0, 0
	w.path = append(w.path[:0], milestone{})
	w.proceed()
	return w
}

func (k *fork) newWorker() *worker {
	f := k.origin
	f.Reserve(1, workerSize+f.code.frameSize())
	f.Spend(int64(len(f.slots)) / slotsPerStep)
	w := &worker{fork: k}
	w.root = &Frame{slots: slices.Clone(f.slots), at: f.at, code: f.code, thread: &w.thread, machine: f.machine}
	w.thread = thread{top: w.root, depth: f.thread.depth, nesting: f.thread.nesting, worker: w, watcher: w}
	w.resume, w.stop = iter.Pull(w.serve)
	f.machine.threads[&w.thread] = true
	k.workers = append(k.workers, w)
	return w
}

// serve is the body of the coroutine. A failure becomes an error here, while Go's stack still shows its cause, and goes
// on as a panic in the goroutine that forked.
func (w *worker) serve(yield func(struct{}) bool) {
	w.yield = yield
	defer func() {
		if cause := recover(); cause != nil && cause != (abandoned{}) {
			panic(w.top.recovered(cause))
		}
	}()
	for {
		w.fork.work.Run(w.root)
		w.unwind(0, w.root.Op())
		w.fork.idle = append(w.fork.idle, w)
		w.suspend(ended)
	}
}

// proceed gives the thread control, until it waits or ends.
func (w *worker) proceed() {
	m := w.root.machine
	w.state, m.running = ready, &w.thread
	w.resume()
	m.running = w.fork.origin.thread
}

func (w *worker) suspend(state threadState) {
	w.state = state
	if !w.yield(struct{}{}) {
		panic(abandoned{})
	}
}

// end stops each coroutine, whether the threads have ended or one has failed.
func (k *fork) end() {
	m := k.origin.machine
	for _, w := range k.workers {
		w.stop()
		delete(m.threads, &w.thread)
	}
	for b := range k.watched {
		b.shadow = nil
	}
	k.origin.thread.fork, m.running = nil, k.origin.thread
}

// count adds what the fork holds besides its threads' frames.
func (k *fork) count(c *census) {
	c.bytes += int64(len(k.workers))*workerSize + int64(len(k.timeline.events))*eventSize
	for b := range k.watched {
		c.add(Object(b))
	}
	for _, t := range k.resident {
		c.bytes += int64(len(t.shared))*boxSize + int64(len(t.repeats))*repeatSize
		for _, v := range t.shared {
			c.add(v)
		}
	}
}

// name is what a message calls the thread of that number, among those of all teams.
func (k *fork) name(number int64) string { return k.work.Name(number/k.size, number%k.size) }

func (w *worker) number() int64 { return w.team.first + w.index }
