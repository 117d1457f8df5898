package flow

import (
	"slices"

	"github.com/odsgen/odsgen/internal/uses"
	"github.com/odsgen/odsgen/ir"
)

// Channel is one path that values take through an op with regions.
type Channel struct {
	// Sources are operands of the op and of its terminators.
	Sources []Operand
	// Targets are results of the op and arguments of its regions.
	Targets []*ir.Value
}

// Operand is a place among an op's operands.
type Operand struct {
	Op    *ir.Op
	Index int
}

// Value returns what stands there.
func (o Operand) Value() *ir.Value { return o.Op.Operand(o.Index) }

// Channels returns the channels of op, which are none if it is not an [ir.RegionBranch].
func Channels(op *ir.Op) []Channel {
	if passesNothing(op) {
		return nil
	}
	// The targets are numbered. Those that one operand is passed to are joined in a set, named by its least member.
	var targets []*ir.Value
	var sets disjointSets
	firstTarget := map[*ir.Region]int{}
	fed := map[Operand]int{}
	var sources []Operand
	for _, edge := range Edges(op) {
		first, isKnown := firstTarget[edge.To]
		if !isKnown {
			first = len(targets)
			firstTarget[edge.To] = first
			targets = append(targets, edge.Inputs...)
			sets.grow(len(targets))
		}
		for i := range edge.Inputs {
			source := Operand{edge.From, edge.From.NumOperands() - len(edge.Passed) + i}
			if other, isFed := fed[source]; isFed {
				sets.join(other, first+i)
			} else {
				fed[source] = first + i
				sources = append(sources, source)
			}
		}
	}
	channels := make([]Channel, len(targets))
	for i, target := range targets {
		c := &channels[sets.find(i)]
		c.Targets = append(c.Targets, target)
	}
	for _, source := range sources {
		c := &channels[sets.find(fed[source])]
		c.Sources = append(c.Sources, source)
	}
	return slices.DeleteFunc(channels, func(c Channel) bool { return c.Targets == nil })
}

// passesNothing tells the commonest ops that have no channels, without the cost of asking for their edges. The
// arguments of a loop whose terminator passes nothing are its counters.
func passesNothing(op *ir.Op) bool {
	isPlainLoop := op.Has(ir.LoopLike) && len(op.Regions()) == 1
	return op.NumResults() == 0 && !slices.ContainsFunc(op.Regions(), func(r *ir.Region) bool {
		entry := r.Entry()
		if entry == nil || len(entry.Args()) == 0 {
			return false
		}
		return !isPlainLoop || entry != r.Last() || entry.Last() == nil || entry.Last().NumOperands() > 0
	})
}

// disjointSets gives each number a lesser one of its set, or itself.
type disjointSets []int

func (s *disjointSets) grow(n int) {
	for len(*s) < n {
		*s = append(*s, len(*s))
	}
}

func (s disjointSets) find(i int) int {
	for s[i] != i {
		s[i] = s[s[i]]
		i = s[i]
	}
	return i
}

func (s disjointSets) join(i, j int) {
	i, j = s.find(i), s.find(j)
	s[max(i, j)] = min(i, j)
}

// CanRemove reports whether the definitions let the channel go: each of its operands and results is in a variadic
// group, the last, whose size is tied to no other.
func (c Channel) CanRemove() bool {
	for _, source := range c.Sources {
		if start, ok := uses.FreeOperands(source.Op); !ok || source.Index < start {
			return false
		}
	}
	for _, target := range c.Targets {
		if target.Def() == nil {
			continue
		}
		if start, ok := uses.FreeResults(target.Def()); !ok || target.Index() < start {
			return false
		}
	}
	return true
}

// Remove takes channels out of op. Each must be one that CanRemove, and whatever else uses its targets must go too.
// An op cannot lose results in place, so Remove returns the op that has taken its regions and its uses, or else op.
func Remove(b *ir.Builder, op *ir.Op, channels []Channel) *ir.Op {
	isSource, isTarget := map[Operand]bool{}, map[*ir.Value]bool{}
	var senders []*ir.Op
	isSender := map[*ir.Op]bool{}
	for _, c := range channels {
		for _, source := range c.Sources {
			isSource[source] = true
			if !isSender[source.Op] {
				isSender[source.Op] = true
				senders = append(senders, source.Op)
			}
		}
		for _, target := range c.Targets {
			isTarget[target] = true
		}
	}
	for _, sender := range senders {
		var kept []*ir.Value
		start, _ := uses.FreeOperands(sender)
		for i := start; i < sender.NumOperands(); i++ {
			if !isSource[Operand{sender, i}] {
				kept = append(kept, sender.Operand(i))
			}
		}
		sender.SetOperandsIn(len(sender.Info().Operands)-1, kept...)
		b.Changed(sender)
	}
	isDropped := func(v *ir.Value) bool { return isTarget[v] }
	for _, region := range op.Regions() {
		if entry := region.Entry(); entry != nil {
			entry.EraseArgs(isDropped)
		}
	}
	kept := slices.DeleteFunc(op.Results(), isDropped)
	if len(kept) == op.NumResults() {
		b.Changed(op)
		return op
	}
	return uses.KeepResults(b, op, kept)
}
