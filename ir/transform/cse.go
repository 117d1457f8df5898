package transform

import (
	"hash/maphash"
	"slices"
	"sync"

	"github.com/odsgen/odsgen/internal/crash"
	"github.com/odsgen/odsgen/internal/parallel"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/pass"
	"github.com/odsgen/odsgen/ir/rewrite"
)

func (p csePass) run(op *ir.Op, _ *pass.Env) error { return p.eliminate(op) }

// eliminators saves each function the cost of new tables. Those of an idle one are empty.
var eliminators = sync.Pool{New: func() any { return &eliminator{seed: maphash.MakeSeed(), latest: map[uint64]int{}} }}

// eliminate simplifies what an isolated op holds.
func (p csePass) eliminate(root *ir.Op) error {
	e := eliminators.Get().(*eliminator)
	e.simplify(root)
	p.Replaced.Add(int64(e.replaced))
	p.Dead.Add(int64(len(e.dead) - e.replaced))
	e.replaced = 0
	for _, op := range e.dead {
		op.Erase()
	}
	isolated := slices.DeleteFunc(e.isolated, (*ir.Op).IsErased)
	e.dominance = ir.Dominance{}
	e.dead = slices.Delete(e.dead, 0, len(e.dead))
	e.isolated = nil
	eliminators.Put(e)
	return parallel.Each(isolated, p.eliminate)
}

// simplify keeps the stack of a panic in an op's hook, which would otherwise end with this goroutine.
func (e *eliminator) simplify(root *ir.Op) {
	defer func() {
		if value := recover(); value != nil {
			crash.New(value, "", root).Raise(root)
		}
	}()
	e.regions(root)
}

// eliminator walks each region's dominator tree, and keeps a stack of the ops that it has passed on the way down.
// These are exactly the ops that dominate the current one, so any equivalent op among them can replace it. A hash
// table finds the candidates: it points to the latest op with each hash, and each op points to the one before it.
// When the walk leaves a block, that block's ops are popped.
//
// Two equal reads give the same value only if memory has not changed between them. So each block is cut into epochs
// at the ops that may write or free, and a read matches only within its own epoch.
type eliminator struct {
	seed      maphash.Seed
	dominance ir.Dominance
	// scope holds the ops that dominate the current one. Those from floor on may be used.
	scope       []available
	floor       int
	latest      map[uint64]int // For each hash, how much of scope ends with its last op.
	epochs      int
	threadFloor int // Where the ops of the current thread start in scope.
	dead        []*ir.Op
	replaced    int // How many of the dead ops gave their uses to another.
	isolated    []*ir.Op
}

// available is an op whose results may be used again. An epoch is a run of one block's ops with no
// write in it; it is 0 for an op that reads nothing.
type available struct {
	op       *ir.Op
	epoch    int
	hash     uint64
	previous int // What latest held for the hash before.
}

func (e *eliminator) regions(parent *ir.Op) {
	// A step enters a block, or with a nil block leaves one. A chain of blocks has no limit, so this does not recurse.
	type step struct {
		block *ir.Block
		outer int
	}
	for _, region := range parent.Regions() {
		if region.Entry() == nil {
			continue
		}
		steps := append(make([]step, 0, 2), step{block: region.Entry()})
		for len(steps) > 0 {
			next := &steps[len(steps)-1]
			if next.block == nil {
				e.forget(next.outer)
				steps = steps[:len(steps)-1]
				continue
			}
			block := next.block
			*next = step{outer: len(e.scope)}
			e.block(block)
			for _, child := range slices.Backward(e.dominance.Children(block)) {
				steps = append(steps, step{block: child})
			}
		}
	}
}

// forget keeps only the first n ops in scope.
func (e *eliminator) forget(n int) {
	for _, a := range slices.Backward(e.scope[n:]) {
		if a.previous == 0 {
			delete(e.latest, a.hash)
		} else {
			e.latest[a.hash] = a.previous
		}
	}
	e.scope = slices.Delete(e.scope, n, len(e.scope))
}

func (e *eliminator) newEpoch() int {
	e.epochs++
	return e.epochs
}

func (e *eliminator) block(b *ir.Block) {
	epoch := e.newEpoch()
	for op := range b.Ops() {
		e.inside(op)
		if op.Has(ir.Terminator) {
			continue
		}
		if rewrite.IsDead(op) {
			e.dead = append(e.dead, op)
			continue
		}
		switch effects := rewrite.Effects(op); {
		case effects&(ir.Writes|ir.Frees) != 0:
			epoch = e.newEpoch()
		case effects == ir.Reads:
			e.reuse(op, epoch)
		case effects == 0:
			e.reuse(op, 0)
		}
	}
}

// inside simplifies what op holds, or leaves that for later if op is isolated.
func (e *eliminator) inside(op *ir.Op) {
	switch {
	case len(op.Regions()) == 0 || op.Has(ir.FixedBody):
	case op.Has(ir.IsolatedFromAbove):
		e.isolated = append(e.isolated, op)
	case op.Has(ir.Unregistered): // It may be isolated, so nothing from outside is offered to it.
		floor := e.floor
		e.floor = len(e.scope)
		e.regions(op)
		e.floor = floor
	case op.Has(ir.OnOtherThreads):
		floor := e.threadFloor
		e.threadFloor = len(e.scope)
		e.regions(op)
		e.threadFloor = floor
	default:
		e.regions(op)
	}
}

// reuse gives the op's uses to an earlier equivalent, or else remembers the op.
func (e *eliminator) reuse(op *ir.Op, epoch int) {
	hasSeveralBlocks := func(r *ir.Region) bool { return r.Entry() != r.Last() }
	if op.NumResults() == 0 || slices.ContainsFunc(op.Regions(), hasSeveralBlocks) {
		return
	}
	key := op.Hash(e.seed) + uint64(epoch)
	if len(op.Regions()) > 0 {
		key += e.hashRegions(op, map[*ir.Value]int{})
	}
	latest, floor := e.latest[key], e.floor
	// What an op gives without operands may differ between threads, and a region may hold such an op.
	if op.NumOperands() == 0 && !op.Has(ir.ConstantLike) || len(op.Regions()) > 0 {
		floor = max(floor, e.threadFloor)
	}
	for n := latest; n > floor; n = e.scope[n-1].previous {
		if earlier := e.scope[n-1]; earlier.epoch == epoch && earlier.op.Equivalent(op) {
			for i := range op.NumResults() {
				op.Result(i).ReplaceUses(earlier.op.Result(i))
			}
			e.dead = append(e.dead, op)
			e.replaced++
			return
		}
	}
	e.scope = append(e.scope, available{op, epoch, key, latest})
	e.latest[key] = len(e.scope)
}

// hashRegions tells apart ops that differ only inside. A value defined there counts by the number that inside gives it.
func (e *eliminator) hashRegions(parent *ir.Op, inside map[*ir.Value]int) (h uint64) {
	for _, region := range parent.Regions() {
		for block := range region.Blocks() {
			for _, arg := range block.Args() {
				inside[arg] = len(inside)
			}
			for op := range block.Ops() {
				for _, result := range op.Results() {
					inside[result] = len(inside)
				}
			}
		}
		for block := range region.Blocks() {
			for op := range block.Ops() {
				h = h*31 + e.hashInner(op, inside)
			}
		}
	}
	return h
}

func (e *eliminator) hashInner(op *ir.Op, inside map[*ir.Value]int) uint64 {
	h := maphash.String(e.seed, op.Name()) + e.hashRegions(op, inside)
	for _, a := range op.Attrs() {
		h += maphash.Comparable(e.seed, a)
	}
	for _, t := range op.ResultTypes() {
		h = h*31 + maphash.Comparable(e.seed, t)
	}
	for _, v := range op.Operands() {
		if !op.Has(ir.Commutative) { // Otherwise the operands are just summed, so their order does not count.
			h *= 31
		}
		if number, ok := inside[v]; ok {
			h += maphash.Comparable(e.seed, number)
		} else {
			h += maphash.Comparable(e.seed, v)
		}
	}
	return h
}
