package flow

// A channel that is only ever sent one value from outside can be replaced by that value, two channels that are sent
// the same values are one, and a channel whose targets are unused can go.
//
// A target may be the source of another channel, so one change can allow the next. Each pattern follows such a
// chain to its end by itself. To leave that to the driver would cost a pass over all channels for each link.

import (
	"hash/maphash"
	"slices"

	"github.com/odsgen/odsgen/internal/uses"
	"github.com/odsgen/odsgen/ir"
)

// Patterns returns the canonicalizations of the values that pass through the named op, an [ir.RegionBranch].
func Patterns(opName string) []ir.Pattern {
	return []ir.Pattern{
		{Name: "forward-invariants", Root: opName, Apply: forwardInvariants},
		{Name: "merge-duplicates", Root: opName, Apply: mergeDuplicates},
		{Name: "drop-unused", Root: opName, Apply: dropUnused},
	}
}

// a result or argument that can only ever hold x, a value from outside -> x
func forwardInvariants(b *ir.Builder, op *ir.Op) (changed bool) {
	channels := Channels(op)
	if len(channels) == 0 {
		return false
	}
	for i, origin := range originsOf(channels) {
		if origin == nil || op.Contains(origin.Block().Parent()) {
			continue
		}
		for _, target := range channels[i].Targets {
			if target.Def() != nil || !op.Has(ir.IsolatedFromAbove) {
				changed = uses.Redirect(b, target, origin) || changed
			}
		}
	}
	return changed || b.Decline("each value that it passes on may vary")
}

// originsOf returns, for each channel, the one value that it can hold, or nil if there is no such value.
//
// Values enter at the sources that are not targets themselves, and spread to the channels that read them.
// A channel goes from having no origin to having one to being mixed, so each is visited at most twice.
func originsOf(channels []Channel) []*ir.Value {
	origins := make([]*ir.Value, len(channels))
	mixed := make([]bool, len(channels))
	readers := readersOf(channels)
	var arrive func(i int, v *ir.Value) // A nil v stands for several values.
	arrive = func(i int, v *ir.Value) {
		if mixed[i] || v != nil && v == origins[i] {
			return
		}
		if origins[i] != nil {
			v = nil
		}
		origins[i] = v
		mixed[i] = v == nil
		for _, target := range channels[i].Targets {
			for _, reader := range readers[target] {
				arrive(reader, v)
			}
		}
	}
	for i, c := range channels {
		for _, source := range c.Sources {
			if _, isTarget := readers[source.Value()]; !isTarget {
				arrive(i, source.Value())
			}
		}
	}
	return origins
}

// readersOf maps each target to the channels that have it as a source.
func readersOf(channels []Channel) map[*ir.Value][]int {
	readers := map[*ir.Value][]int{}
	for _, c := range channels {
		for _, target := range c.Targets {
			readers[target] = nil
		}
	}
	for i, c := range channels {
		for _, source := range c.Sources {
			if known, isTarget := readers[source.Value()]; isTarget {
				readers[source.Value()] = append(known, i)
			}
		}
	}
	return readers
}

// two results or arguments that are given the same values everywhere -> the first of them
func mergeDuplicates(b *ir.Builder, op *ir.Op) (changed bool) {
	channels := Channels(op)
	if len(channels) < 2 {
		return false
	}
	readers := readersOf(channels)
	merged := make([]bool, len(channels))
	alike := map[uint64][]int{}
	queue := make([]int, len(channels))
	for i := range queue {
		queue[i] = i
	}
	for ; len(queue) > 0; queue = queue[1:] {
		i := queue[0]
		if merged[i] {
			continue
		}
		key := channels[i].hash()
		at := slices.IndexFunc(alike[key], func(j int) bool {
			return j != i && !merged[j] && channels[j].isTwinOf(channels[i])
		})
		if at < 0 {
			alike[key] = append(alike[key], i)
			continue
		}
		merged[i] = true
		for j, target := range channels[i].Targets {
			twin := channels[alike[key][at]].Targets[j]
			changed = uses.Redirect(b, target, twin) || changed
			// The channels that read the target have a new source, which may make them duplicates too.
			queue = append(queue, readers[target]...)
			readers[twin] = append(readers[twin], readers[target]...)
		}
	}
	return changed || b.Decline("no value is passed on twice")
}

var seed = maphash.MakeSeed()

func (c Channel) hash() (h uint64) {
	for _, source := range c.Sources {
		h = h*31 + maphash.Comparable(seed, source.Value())
	}
	return h
}

// isTwinOf reports whether the same ops send the same values to the same places through both channels.
func (c Channel) isTwinOf(other Channel) bool {
	sendAlike := func(x, y Operand) bool { return x.Op == y.Op && x.Value() == y.Value() }
	standTogether := func(x, y *ir.Value) bool { return x.Block() == y.Block() }
	return slices.EqualFunc(c.Sources, other.Sources, sendAlike) &&
		slices.EqualFunc(c.Targets, other.Targets, standTogether)
}
