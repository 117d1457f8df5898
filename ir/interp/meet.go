package interp

import (
	"cmp"
	"slices"
)

// Meeting says which threads of a team do something together.
type Meeting struct {
	// Width divides the team into groups of that many consecutive threads, which meet apart. 0 is the whole team.
	Width int64
	// NeedsAll makes it [Undefined] for a thread of the group to be absent.
	NeedsAll bool
	// OrdersMemory puts what the members did before the meeting in order with what they do after it.
	OrdersMemory bool
}

// Meet waits for the threads of the group that reach the running op by the same calls, and in the same trip of each
// loop around it. Then it calls together once, unless that is nil, with the frame of each in order. The first is that
// of the thread which makes the call.
func (f *Frame) Meet(meeting Meeting, together func(members []*Frame)) {
	w := f.member()
	w.meeting = meeting
	if meeting.Width <= 0 {
		w.meeting.Width = w.fork.size
	}
	w.path[len(w.path)-1].meet()
	w.suspend(waiting)
	party := w.party
	if party == nil {
		return
	}
	w.party = nil
	group := w.group()
	if meeting.NeedsAll && int64(len(party)) < group.count {
		w.failForAbsent(party, group)
	}
	if meeting.OrdersMemory {
		w.orderMemory(party, group)
	}
	if together != nil {
		frames := make([]*Frame, len(party))
		for i, member := range party {
			frames[i], member.state = member.top, held
		}
		together(frames)
	}
	for _, member := range party {
		member.state = ready
	}
}

// span is some consecutive threads, numbered among those of all teams.
type span struct{ first, count int64 }

func (s span) holds(number int64) bool { return number >= s.first && number-s.first < s.count }

// groupOf returns the group of a width that holds a thread.
func (k *fork) groupOf(number, width int64) span {
	index := number % k.size
	within := index % width
	return span{number - within, min(width, k.size-(index-within))}
}

// group returns the threads that may come to w's meeting.
func (w *worker) group() span { return w.fork.groupOf(w.number(), w.meeting.Width) }

// liveIn returns those of a group that have not ended.
func (t *team) liveIn(group span) []*worker {
	position := func(number int64) int {
		i, _ := slices.BinarySearchFunc(t.live, number, func(w *worker, n int64) int {
			return cmp.Compare(w.number(), n)
		})
		return i
	}
	return t.live[position(group.first):position(group.first+group.count)]
}

func (w *worker) failForAbsent(party []*worker, group span) {
	absent := group.first
	for _, member := range party {
		if member.number() == absent {
			absent++
		}
	}
	op, name := w.top.Op(), w.fork.name(absent)
	diagnostic := op.Errorf("is reached together by only %d of the %d threads that must all reach it",
		len(party), group.count)
	i := slices.IndexFunc(w.team.live, func(other *worker) bool {
		return other.state != ended && other.number() == absent
	})
	switch {
	case i < 0:
		diagnostic = diagnostic.Notef(op.Loc(), "%s has ended", name)
	case w.team.live[i].top.Op() == op:
		diagnostic = diagnostic.Notef(op.Loc(), "%s reaches it only in a later trip of a loop, or through another call", name)
	default:
		diagnostic = diagnostic.Notef(w.team.live[i].top.Op().Loc(), "%s has gone on to here", name)
	}
	w.top.fail(Undefined, diagnostic)
}

// maxResident is how many threads may be live before no more teams are started for the sake of one that spins.
const maxResident = 1 << 14

// run lets the resident teams take turns. There is only one unless a thread spins, which may be waiting for another.
func (k *fork) run() {
	if k.size <= 0 {
		return
	}
	for next := int64(0); next < k.teams || len(k.resident) > 0; {
		live, spins := 0, false
		for _, t := range k.resident {
			spins = k.turn(t) || spins
			live += len(t.live)
		}
		k.resident = slices.DeleteFunc(k.resident, k.retire)
		if next < k.teams && (live == 0 || spins && live < maxResident) {
			k.admit(next)
			next++
		}
	}
}

func (k *fork) admit(index int64) {
	t := &team{index: index, first: index * k.size}
	k.resident = append(k.resident, t)
	for i := range k.size {
		if w := k.start(t, i); w.state != ended {
			t.live = append(t.live, w)
		}
	}
}

// retire reports whether all of a team's threads have ended, and if so forgets the accesses to its memory.
func (k *fork) retire(t *team) bool {
	if len(t.live) > 0 {
		return false
	}
	for _, v := range t.shared {
		if m, ok := v.object.(*MemRef); ok {
			k.forget(m.buffer)
		}
	}
	return true
}

// turn begins each meeting that no more threads can come to, runs the threads that can go on, and reports whether any
// was spinning.
func (k *fork) turn(t *team) (spins bool) {
	var examined map[span]bool
	var last span
	for _, w := range t.live {
		if w.state != waiting {
			continue
		}
		if group := w.group(); group != last && !examined[group] {
			if examined == nil {
				examined = map[span]bool{}
			}
			examined[group], last = true, group
			k.convene(t.liveIn(group), group)
		}
	}
	k.origin.Spend(int64(len(t.live)))
	for _, w := range t.live {
		if w.state == ready || w.state == spinning {
			spins = spins || w.state == spinning
			w.proceed()
		}
	}
	t.live = slices.DeleteFunc(t.live, func(w *worker) bool { return w.state == ended })
	return spins
}

// convene begins the meeting of those in a group who are furthest behind, if they wait for this group. No other thread
// can reach their place, since none goes back. A meeting further on must wait, since they may yet come to it.
func (k *fork) convene(live []*worker, group span) {
	var party []*worker
	for _, w := range live {
		k.origin.Spend(int64(len(w.path))/slotsPerStep + 1)
		order := -1
		switch {
		case w.state == held:
			continue
		case len(party) > 0:
			order = slices.CompareFunc(w.path, party[0].path, milestone.compare)
		}
		if order < 0 {
			party = append(party[:0], w)
		} else if order == 0 && w.top.Op() == party[0].top.Op() {
			party = append(party, w)
		}
	}
	if first := party[0]; first.state == waiting && first.group() == group {
		for _, w := range party {
			w.state = invited
		}
		first.state, first.party = ready, party
	}
}
