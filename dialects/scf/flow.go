package scf

import (
	"hash/maphash"
	"slices"

	"github.com/odsgen/odsgen/ir"
)

// channel is one path that values take through a structured op: at run time each of its targets
// holds the value of one of its sources.
type channel struct {
	sources []operand
	targets []*ir.Value // Results and block arguments.
}

type operand struct {
	op    *ir.Op
	index int
}

func (o operand) value() *ir.Value { return o.op.Operand(o.index) }

// The operands of scf.for and scf.condition that come before the values passed on.
const forBounds, conditionFlags = 3, 1

func channelsOf(op *ir.Op) (channels []channel) {
	switch op := op.View().(type) {
	case ForOp:
		for i, arg := range op.IterArgs() {
			channels = append(channels, channel{[]operand{{op.Op, forBounds + i}, {op.Body().Last(), i}}, []*ir.Value{arg, op.Op.Result(i)}})
		}
		return channels
	case WhileOp:
		before, after := op.Before().Entry(), op.After().Entry()
		for i, arg := range before.Args() {
			channels = append(channels, channel{[]operand{{op.Op, i}, {after.Last(), i}}, []*ir.Value{arg}})
		}
		for i, arg := range after.Args() {
			channels = append(channels, channel{[]operand{{before.Last(), conditionFlags + i}}, []*ir.Value{arg, op.Op.Result(i)}})
		}
		return channels
	}
	for i, result := range op.Results() {
		c := channel{targets: []*ir.Value{result}}
		for _, region := range op.Regions() {
			for block := range region.Blocks() {
				if ir.Is[YieldOp](block.Last()) {
					c.sources = append(c.sources, operand{block.Last(), i})
				}
			}
		}
		channels = append(channels, c)
	}
	return channels
}

// flowPatterns simplify the values that pass through a T.
func flowPatterns[T ir.View]() []ir.Pattern {
	var zero T
	return []ir.Pattern{
		{Name: "forward-invariants", Root: zero.OpName(), Apply: forwardInvariants},
		{Name: "merge-duplicates", Root: zero.OpName(), Apply: mergeDuplicates},
		{Name: "drop-unused", Root: zero.OpName(), Apply: dropUnused},
	}
}

func isInside(v *ir.Value, op *ir.Op) bool { return op.Contains(v.Block().Parent()) }

// redirect gives the uses of from to another value, and reports whether there were any.
func redirect(b *ir.Builder, from, to *ir.Value) bool {
	changed := from.IsUsed() && from != to
	b.ReplaceUses(from, to)
	return changed
}

// a result or argument that can only ever hold x, a value from outside -> x
func forwardInvariants(b *ir.Builder, op *ir.Op) (changed bool) {
	channels, index := channelsOf(op), map[*ir.Value]int{}
	if len(channels) == 0 {
		return false
	}
	for i, c := range channels {
		for _, target := range c.targets {
			index[target] = i
		}
	}
	// Each channel's origin goes from unknown to one value to mixed, so this ends in linear time.
	origins, readers, mixed := make([]*ir.Value, len(channels)), make([][]int, len(channels)), &ir.Value{}
	var arrive func(i int, v *ir.Value)
	arrive = func(i int, v *ir.Value) {
		if origins[i] == v || origins[i] == mixed {
			return
		} else if origins[i] != nil {
			v = mixed
		}
		origins[i] = v
		for _, reader := range readers[i] {
			arrive(reader, origins[i])
		}
	}
	for i, c := range channels {
		for _, source := range c.sources {
			from, carried := index[source.value()]
			if !carried {
				arrive(i, source.value())
			} else if readers[from] = append(readers[from], i); origins[from] != nil {
				arrive(i, origins[from])
			}
		}
	}
	for i, v := range origins {
		if v != nil && v != mixed && !isInside(v, op) {
			for _, target := range channels[i].targets {
				changed = redirect(b, target, v) || changed
			}
		}
	}
	return changed || b.Decline("each value that it passes on may vary")
}

var seed = maphash.MakeSeed()

// two results or arguments that are given the same values everywhere -> the first of them
func mergeDuplicates(b *ir.Builder, op *ir.Op) (changed bool) {
	alike := map[uint64][]channel{}
	for _, c := range channelsOf(op) {
		if len(c.sources) == 0 {
			continue
		}
		var key uint64
		for _, source := range c.sources {
			key = key*31 + maphash.Comparable(seed, source.value())
		}
		i := slices.IndexFunc(alike[key], func(first channel) bool {
			return slices.EqualFunc(first.sources, c.sources, func(x, y operand) bool { return x.op == y.op && x.value() == y.value() })
		})
		if i < 0 {
			alike[key] = append(alike[key], c)
			continue
		}
		for j, target := range c.targets {
			changed = redirect(b, target, alike[key][i].targets[j]) || changed
		}
	}
	return changed || b.Decline("no value is passed on twice")
}

// a result or argument that nothing uses, and the operands that feed it -> nothing
func dropUnused(b *ir.Builder, op *ir.Op) bool {
	values, operands := map[*ir.Value]bool{}, map[operand]bool{}
	var users []*ir.Op
	for _, c := range channelsOf(op) {
		if slices.ContainsFunc(c.targets, (*ir.Value).IsUsed) {
			continue
		}
		for _, target := range c.targets {
			values[target] = true
		}
		for _, source := range c.sources {
			operands[source], users = true, append(users, source.op)
		}
	}
	if len(values) == 0 {
		return b.Decline("each value that it passes on is used")
	}
	done := map[*ir.Op]bool{}
	for _, user := range users {
		if !done[user] {
			done[user] = true
			dropOperands(b, user, operands)
		}
	}
	isDropped := func(v *ir.Value) bool { return values[v] }
	for _, region := range op.Regions() {
		if region.Entry() != nil {
			region.Entry().EraseArgs(isDropped)
		}
	}
	kept := slices.DeleteFunc(op.Results(), isDropped)
	for i, v := range withResults(b, op, ir.TypesOf(kept)).Results() {
		b.ReplaceUses(kept[i], v)
	}
	return b.Erase(op)
}

func dropOperands(b *ir.Builder, op *ir.Op, dropped map[operand]bool) {
	var kept []*ir.Value
	for i, v := range op.Operands() {
		if !dropped[operand{op, i}] {
			kept = append(kept, v)
		} else if v.Def() != nil {
			b.Changed(v.Def()) // It may now be dead.
		}
	}
	op.SetOperands(kept...)
}

// withResults builds an op like op but for its result types, and moves op's regions into it.
func withResults(b *ir.Builder, op *ir.Op, types []ir.Type) *ir.Op {
	d := b.Draft(op.Info())
	for _, a := range op.Attrs() {
		d.Attr(a.Name, a.Value)
	}
	d.Operands(op.Operands())
	d.Results(types)
	d.Regions(op.Regions()...)
	return b.Create(d)
}

// inline moves the ops of a block, but for its terminator, to b's insertion point. It returns the
// terminator's operands.
func inline(b *ir.Builder, block *ir.Block, args ...*ir.Value) []*ir.Value {
	end := block.Last()
	b.Inline(block, args...)
	defer b.Erase(end)
	return end.Operands()
}

// isTrivial reports whether a region does nothing but yield.
func isTrivial(r *ir.Region) bool { return r.Entry() == nil || r.Entry().First() == r.Entry().Last() }
