package interp

import (
	"math"
	"slices"
	"unsafe"
)

// One access happens before another if a chain of events leads from it to the other. An event is an atomic access or a
// meeting that orders memory. A clock with an entry for each thread would answer that at once, but would make each
// atomic access cost as much as there are threads, and most of them only count. So the events are just listed, each
// with the two that lead straight to it, and are searched backward when two accesses clash and no barrier explains it.
// A search is kept and continued, since a thread that reads one result of others usually reads many.

// moment is a position in the list of events. An access has that of the next event, and 0 stands for none.
type moment int32

type event struct {
	// threads are those whose earlier accesses happen before the event.
	threads span
	causes  [2]moment
}

const eventSize = int64(unsafe.Sizeof(event{}))

// timeline is the events of one fork.
type timeline struct {
	events []event
	// widths are those of the groups that events have been for.
	widths []int64
	search search
	// The last search that succeeded found that the event cause leads to effect.
	cause, effect moment
}

// search is a walk over the events that lead to one.
type search struct {
	// next is the latest event that has not been looked at, and pending holds those up to it that lead to from.
	from, next moment
	pending    map[moment]bool
	// latest has, for some threads, the last of their events that leads to from.
	latest map[span]moment
}

func newTimeline() timeline { return timeline{events: make([]event, 1), widths: []int64{1}} }

func (t *timeline) now() moment { return moment(len(t.events)) }

func (w *worker) record(threads span, own, other moment) moment {
	t := &w.fork.timeline
	if t.now() == math.MaxInt32 {
		w.top.Fail(PastLimit, "goes past the limit of %d atomic accesses and barriers in one launch", t.now())
	}
	w.top.Reserve(1, eventSize)
	t.events = append(t.events, event{threads, [2]moment{own, other}})
	return t.now() - 1
}

// orderMemory records the meeting of a party, which is some or all of a group.
func (w *worker) orderMemory(party []*worker, group span) {
	t, isWhole := &w.fork.timeline, int64(len(party)) == group.count
	var last moment
	for i, member := range party {
		switch {
		case !isWhole:
			last = w.record(span{member.number(), 1}, member.lastEvent, last)
		case i == 0 || member.lastEvent != party[i-1].lastEvent:
			last = w.record(group, member.lastEvent, last)
		}
	}
	for _, member := range party {
		member.lastEvent = last
	}
	if int64(len(party)) == w.fork.size {
		w.team.lastBarrier = last
	}
	if width := w.meeting.Width; !slices.Contains(t.widths, width) {
		t.widths = append(t.widths, width)
	}
}

// plainlyFollows reports whether an access is the thread's own, or its team's from before a barrier.
func (w *worker) plainlyFollows(a *access) bool {
	return a.op == nil || a.thread == w.number() ||
		a.time <= w.team.lastBarrier && span{w.team.first, w.fork.size}.holds(a.thread)
}

// follows reports whether an access happens before what the thread does now.
func (w *worker) follows(a *access) bool {
	if w.plainlyFollows(a) {
		return true
	}
	t := &w.fork.timeline
	if w.lastEvent < a.time {
		return false
	}
	if t.events[t.search.from].threads.holds(w.number()) && w.finds(a) {
		return true
	}
	t.search = search{
		from: w.lastEvent, next: w.lastEvent,
		pending: map[moment]bool{w.lastEvent: true}, latest: map[span]moment{},
	}
	return w.finds(a)
}

// finds continues the search until it comes to an event that follows an access, or to the time of the access.
func (w *worker) finds(a *access) bool {
	t, s := &w.fork.timeline, &w.fork.timeline.search
	for _, width := range t.widths {
		if s.latest[w.fork.groupOf(a.thread, width)] >= a.time {
			return true
		}
	}
	learn := func(at moment) bool {
		threads := t.events[at].threads
		s.latest[threads] = max(s.latest[threads], at)
		if at < a.time || !threads.holds(a.thread) {
			return false
		}
		t.cause, t.effect = at, s.from
		return true
	}
	for s.next >= a.time {
		w.top.Spend(1)
		at := s.next
		s.next--
		if !s.pending[at] {
			continue
		}
		delete(s.pending, at)
		for _, cause := range t.events[at].causes {
			s.pending[cause] = true
		}
		if learn(at) || at == t.effect && learn(t.cause) {
			return true
		}
	}
	return false
}
