package ir

import (
	"hash/maphash"
	"slices"
)

// Hash returns a number that is the same for equivalent ops.
func (op *Op) Hash(seed maphash.Seed) uint64 {
	const prime = 1099511628211
	h := maphash.Comparable(seed, op.info.OpDef)
	for _, a := range op.slots {
		h = h*prime + maphash.Comparable(seed, a)
	}
	for _, a := range op.DiscardableAttrs() {
		h = h*prime + maphash.Comparable(seed, a)
	}
	for i := range op.results {
		h = h*prime + maphash.Comparable(seed, op.results[i].typ)
	}
	for i := range op.operands {
		if !op.Has(Commutative) {
			h *= prime
		}
		h += maphash.Comparable(seed, op.Operand(i))
	}
	return h
}

// SameKind reports whether two ops differ at most in their operands, successors, regions and locations.
func (op *Op) SameKind(other *Op) bool {
	x, y := op.parts(), other.parts()
	return op.Name() == other.Name() && slices.Equal(op.slots, other.slots) && slices.Equal(x.attrs, y.attrs) && x.properties == y.properties &&
		len(op.operands) == len(other.operands) && len(x.regions) == len(y.regions) && len(x.successors) == len(y.successors) &&
		slices.EqualFunc(op.results, other.results, func(a, b Value) bool { return a.typ == b.typ })
}

// Equivalent reports whether two ops do the same to the same values. Locations do not count,
// nor does the order of a commutative op's operands.
func (op *Op) Equivalent(other *Op) bool { return (&Mapping{}).equivalent(op, other) }

func (m *Mapping) equivalent(a, b *Op) bool {
	if !a.SameKind(b) || !m.sameOperands(a, b) {
		return false
	}
	for i, next := range a.Successors() {
		if mapped, inside := m.blocks[next]; inside && mapped != b.Successors()[i] || !inside && next != b.Successors()[i] {
			return false
		}
	}
	return slices.EqualFunc(a.Regions(), b.Regions(), m.equivalentRegions)
}

func (m *Mapping) sameOperands(a, b *Op) bool {
	for i := range a.operands {
		if m.Value(a.Operand(i)) == b.Operand(i) {
			continue
		} else if !a.Has(Commutative) {
			return false
		}
		surplus := map[*Value]int{}
		for j := range a.operands {
			surplus[m.Value(a.Operand(j))]++
		}
		return !slices.ContainsFunc(b.Operands(), func(v *Value) bool { surplus[v]--; return surplus[v] < 0 })
	}
	return true
}

func (m *Mapping) equivalentRegions(a, b *Region) bool {
	if a.NumBlocks() != b.NumBlocks() {
		return false
	} else if m.blocks == nil {
		m.blocks = map[*Block]*Block{}
	}
	// A use may come before its definition, so all definitions are paired first.
	var pairs [][2]*Op
	for x, y := a.first, b.first; x != nil; x, y = x.next, y.next {
		if m.blocks[x] = y; !m.pair(x.args, y.args) {
			return false
		}
		p, q := x.first, y.first
		for ; p != nil && q != nil && m.pair(p.Results(), q.Results()); p, q = p.next, q.next {
			pairs = append(pairs, [2]*Op{p, q})
		}
		if p != nil || q != nil {
			return false
		}
	}
	return !slices.ContainsFunc(pairs, func(ops [2]*Op) bool { return !m.equivalent(ops[0], ops[1]) })
}

func (m *Mapping) pair(a, b []*Value) bool {
	return slices.EqualFunc(a, b, func(x, y *Value) bool {
		m.Map(x, y)
		return x.typ == y.typ
	})
}
