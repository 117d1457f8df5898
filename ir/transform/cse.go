package transform

import (
	"hash/maphash"
	"slices"

	"github.com/odsgen/odsgen/internal/parallel"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/pass"
	"github.com/odsgen/odsgen/ir/rewrite"
)

// CSE returns the pass that replaces an op by an equivalent one that dominates it. An op that reads
// memory is replaced only within a block, and only if nothing between the two may change memory.
func CSE() pass.Pass {
	return pass.Pass{Name: "cse", Summary: "eliminate common subexpressions", Run: func(op *ir.Op, _ *pass.Env) error {
		return eliminate(op)
	}}
}

// eliminate simplifies what an isolated op holds.
func eliminate(root *ir.Op) error {
	e := &eliminator{seed: maphash.MakeSeed(), known: map[uint64][]available{}}
	e.regions(root)
	for _, op := range e.dead {
		op.Erase()
	}
	return parallel.Each(slices.DeleteFunc(e.isolated, (*ir.Op).IsErased), eliminate)
}

type eliminator struct {
	seed      maphash.Seed
	dominance ir.Dominance
	known     map[uint64][]available
	scope     []uint64 // The keys added to known, in order.
	epochs    int
	dead      []*ir.Op
	isolated  []*ir.Op
}

// available is an op whose results may be used again. An epoch is a run of one block's ops with no
// write in it; it is 0 for an op that reads nothing.
type available struct {
	op    *ir.Op
	epoch int
}

func (e *eliminator) regions(parent *ir.Op) {
	for _, region := range parent.Regions() {
		if region.Entry() != nil {
			e.block(region.Entry())
		}
	}
}

func (e *eliminator) newEpoch() int {
	e.epochs++
	return e.epochs
}

// block simplifies b and the blocks that it dominates.
func (e *eliminator) block(b *ir.Block) {
	outer, epoch := len(e.scope), e.newEpoch()
	for op := range b.Ops() {
		switch {
		case len(op.Regions()) == 0:
		case op.Has(ir.IsolatedFromAbove):
			e.isolated = append(e.isolated, op)
		case op.Has(ir.Unregistered): // It may be isolated, so nothing from outside is offered to it.
			known := e.known
			e.known = map[uint64][]available{}
			e.regions(op)
			e.known = known
		default:
			e.regions(op)
		}
		if op.Has(ir.Terminator) {
			continue
		} else if rewrite.IsDead(op) {
			e.dead = append(e.dead, op)
			continue
		}
		switch effects := rewrite.Effects(op); {
		case effects&(ir.Writes|ir.Frees) != 0:
			epoch = e.newEpoch()
		case effects == 0 && e.reuse(available{op, 0}), effects == ir.Reads && e.reuse(available{op, epoch}):
			e.dead = append(e.dead, op)
		}
	}
	for _, child := range e.dominance.Children(b) {
		e.block(child)
	}
	for _, key := range e.scope[outer:] {
		if e.known[key] = e.known[key][:len(e.known[key])-1]; len(e.known[key]) == 0 {
			delete(e.known, key)
		}
	}
	e.scope = e.scope[:outer]
}

// reuse gives the op's uses to an earlier equivalent and returns true, or else remembers the op.
func (e *eliminator) reuse(now available) bool {
	op := now.op
	if op.NumResults() == 0 || slices.ContainsFunc(op.Regions(), func(r *ir.Region) bool { return r.Entry() != r.Last() }) {
		return false
	}
	key := op.Hash(e.seed) + uint64(now.epoch)
	if len(op.Regions()) > 0 {
		key += e.hashRegions(op, map[*ir.Block]bool{})
	}
	for _, earlier := range e.known[key] {
		if earlier.epoch == now.epoch && earlier.op.Equivalent(op) {
			for i := range op.NumResults() {
				op.Result(i).ReplaceUses(earlier.op.Result(i))
			}
			return true
		}
	}
	e.known[key], e.scope = append(e.known[key], now), append(e.scope, key)
	return false
}

// hashRegions tells apart ops that differ only inside, by the names, attributes and outside values there.
func (e *eliminator) hashRegions(parent *ir.Op, inside map[*ir.Block]bool) (h uint64) {
	for _, region := range parent.Regions() {
		for block := range region.Blocks() {
			inside[block] = true
		}
		for block := range region.Blocks() {
			for op := range block.Ops() {
				h = h*31 + maphash.String(e.seed, op.Name()) + e.hashRegions(op, inside)
				for _, a := range op.Attrs() {
					h += maphash.Comparable(e.seed, a)
				}
				for _, v := range op.Operands() {
					if !inside[v.Block()] {
						h += maphash.Comparable(e.seed, v)
					}
				}
			}
		}
	}
	return h
}
