package rewrite

// The driver is greedy: it applies any rewrite that matches, as soon as it finds one, until none is left.
//
// It works in sweeps. A sweep puts every op on a worklist, and takes them off one at a time: a dead op is erased, and
// any other is folded and then offered to its patterns. The driver listens to the builder that makes the changes, and
// lists again each op for which a change may have made a rewrite possible: a new op, an op whose operand was replaced,
// a definition that lost a user, and the ops around these. In
//
//	%a = addi %x, 0
//	%b = subi %a, %x
//
// the fold of %a to %x changes an operand of %b. So %b is tried again, and folds to 0.
//
// Once the worklist is empty, the sweep ends with what no single op can decide: it erases unreachable blocks and values
// that only feed each other, and may merge blocks. The listener can miss an opportunity, as when a pattern looks at a
// neighbouring op, so sweeps repeat until one changes nothing. The invariant is that the IR is valid between any two
// rewrites, which is why a limit may stop the driver anywhere.

import (
	"cmp"
	"errors"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/odsgen/odsgen/internal/parallel"
	"github.com/odsgen/odsgen/ir"
)

// ErrNotConverged says that a limit stopped rewrites which still applied. The IR is valid.
var ErrNotConverged = errors.New("the rewrites did not converge")

// Config tunes Apply. The zero Config serves most uses.
type Config struct {
	// Context, if set, is given to the builder of each fold and pattern.
	Context *ir.Context
	// BottomUp visits the last op first.
	BottomUp bool
	// KeepBlocks leaves unreachable blocks and dead block arguments alone.
	KeepBlocks bool
	// MergeBlocks also merges blocks that do the same, and drops arguments that are always one value.
	MergeBlocks bool
	// Parallel rewrites isolated ops at the same time, unless Declined or Applied is set. The patterns must
	// then share no state, and change nothing outside the nearest isolated op.
	Parallel bool
	// MaxIterations limits the sweeps over the IR; 0 means 10.
	MaxIterations int
	// MaxRewrites limits the changes in one sweep; 0 means a multiple of the number of ops.
	MaxRewrites int
	// Declined, if set, hears why a pattern did not apply to an op.
	Declined func(op *ir.Op, pattern, reason string)
	// Applied, if set, hears of each pattern that changed an op, which may be erased by then. A fold is called "fold".
	Applied func(op *ir.Op, pattern string)
	// Warn, if set, gets a warning for each isolated op that reached a limit, which names the rewrites that still applied.
	Warn func(warning *ir.Error)
}

const (
	defaultIterations = 10
	// Patterns that undo each other are stopped after baseRewrites and rewritesPerOp for each op of the input.
	baseRewrites, rewritesPerOp = 10_000, 100
	// A sweep rarely builds or moves more ops than baseInsertions and insertionsPerOp for each op.
	baseInsertions, insertionsPerOp = 1_000, 2
)

// Apply folds and rewrites the ops inside root until nothing changes. It always ends: if a limit
// stops it, the error is ErrNotConverged. Any other error is a mistake that a pattern made with its builder.
//
// Each isolated op, such as a function, is finished on its own, before the ops around it.
func Apply(root *ir.Op, patterns []ir.Pattern, config Config) error {
	return Prepare(patterns).Apply(root, config)
}

// Prepared is a set of patterns that is ready to be applied to many ops, by any number of goroutines.
type Prepared struct {
	byRoot map[string][]*ir.Pattern
	// These hold drivers that have finished. Their tables would otherwise be most of what a pass allocates.
	idleTopDown, idleBottomUp sync.Pool
}

// Prepare does the part of Apply that depends only on the patterns, which costs more than a small function does.
func Prepare(patterns []ir.Pattern) *Prepared { return &Prepared{byRoot: indexPatterns(patterns)} }

// Apply is the function Apply, with these patterns.
func (p *Prepared) Apply(root *ir.Op, config Config) error {
	config.MaxIterations = cmp.Or(config.MaxIterations, defaultIterations)
	r := &run{Config: config, byRoot: p.byRoot, idle: &p.idleTopDown}
	if config.BottomUp {
		r.idle = &p.idleBottomUp
	}
	if err := r.isolated(root); err != nil {
		return err
	}
	if !r.stopped.Load() {
		return nil
	}
	if r.Warn != nil {
		r.warnOfLimits(root)
	}
	return ErrNotConverged
}

// Canonical returns the canonicalization patterns of every op and dialect that the context has loaded.
func Canonical(context *ir.Context) (patterns []ir.Pattern) {
	for dialect := range context.Dialects() {
		first := len(patterns)
		if dialect.Patterns != nil {
			patterns = append(patterns, dialect.Patterns()...)
		}
		for _, info := range dialect.Ops {
			if info.Patterns != nil {
				patterns = append(patterns, info.Patterns()...)
			}
		}
		if dialect.GivesWay && context.AllowUnregistered {
			spareUnregistered(patterns[first:])
		}
	}
	return patterns
}

// spareUnregistered keeps the patterns off ops that only share the name of their root.
func spareUnregistered(patterns []ir.Pattern) {
	for i, p := range patterns {
		patterns[i].Apply = func(b *ir.Builder, op *ir.Op) bool { return !op.Has(ir.Unregistered) && p.Apply(b, op) }
	}
}

// indexPatterns lists the patterns for each op name, best first. "" has those for all other ops.
func indexPatterns(patterns []ir.Pattern) map[string][]*ir.Pattern {
	byRoot := map[string][]*ir.Pattern{}
	for i := range patterns {
		p := &patterns[i]
		if _, known := byRoot[p.Root]; !known {
			byRoot[p.Root] = slices.Clone(byRoot[""])
		}
		if p.Root != "" {
			byRoot[p.Root] = append(byRoot[p.Root], p)
			continue
		}
		for root, list := range byRoot {
			byRoot[root] = append(list, p)
		}
	}
	for _, list := range byRoot {
		slices.SortStableFunc(list, func(a, b *ir.Pattern) int { return cmp.Compare(b.Benefit, a.Benefit) })
	}
	return byRoot
}

// run is what the drivers of one call to Apply share.
type run struct {
	Config
	byRoot map[string][]*ir.Pattern
	// stuck has a *tally for each isolated op that reached a limit. To try those again would cost a power of their depth.
	stuck   sync.Map
	stopped atomic.Bool
	idle    *sync.Pool
}

func (r *run) isolated(root *ir.Op) error {
	d := r.driverFor(root)
	defer r.idle.Put(d)
	each := parallel.InOrder[*ir.Op]
	if r.Parallel && r.Declined == nil && r.Applied == nil {
		each = parallel.Each[*ir.Op]
	}
	for left := r.MaxIterations; left > 0; left-- {
		if _, stuck := r.stuck.Load(root); stuck || root.IsErased() {
			return nil
		}
		if err := each(isolatedInside(root), r.isolated); err != nil {
			return err
		}
		if left == 1 && r.Warn != nil {
			d.lastSweep = &tally{byName: map[string]*count{}}
		}
		changed := d.sweep()
		if d.builder.Err() != nil || !changed {
			return d.builder.Err()
		}
	}
	r.stopped.Store(true)
	r.stuck.Store(root, cmp.Or(d.lastSweep, &tally{}))
	return nil
}

// driverFor returns an idle driver or a new one, ready to work inside root.
func (r *run) driverFor(root *ir.Op) *driver {
	d, ok := r.idle.Get().(*driver)
	if !ok {
		d = &driver{work: newWorklist(r.BottomUp)}
	}
	if !ok || d.builder.Err() != nil {
		d.builder = ir.Builder{Listener: d, Context: r.Context}
	}
	d.run, d.root = r, root
	d.budget = r.MaxRewrites
	d.lastSweep = nil
	return d
}

// isolatedInside returns the outermost isolated ops inside root that rewrites may enter.
func isolatedInside(root *ir.Op) (inner []*ir.Op) {
	eachBlock(root, func(block *ir.Block) {
		for op := range block.Ops() {
			if op.Has(ir.IsolatedFromAbove) && !op.Has(ir.FixedBody) {
				inner = append(inner, op)
			}
		}
	})
	return inner
}

// driver rewrites the ops inside root, but not those inside a nested isolated op.
type driver struct {
	*run
	root       *ir.Op
	budget     int // The most rewrites in a sweep.
	insertions int // How many more ops this sweep may build or move before that is a sign of waste.
	builder    ir.Builder
	work       worklist
	pool       constants // Of root's own regions.
	// The op and the pattern being tried. The pattern is nil during the fold.
	op      *ir.Op
	pattern *ir.Pattern
	// lastSweep is set during the last sweep that the limit allows, if anyone would hear that it was reached.
	lastSweep *tally
}

func (d *driver) sweep() (changed bool) {
	d.op = nil
	defer d.reportPanic()
	// Only in an unreachable block can an op use its own result, which few folds expect.
	if !d.KeepBlocks {
		changed = eraseUnreachable(&d.builder, d.root)
	}
	d.work.clear()
	d.seed(d.root, &d.pool)
	if !d.BottomUp {
		slices.Reverse(d.work.stack)
	}
	d.insertions = baseInsertions + insertionsPerOp*len(d.work.stack)
	d.budget = cmp.Or(d.budget, baseRewrites+rewritesPerOp*len(d.work.stack))
	for rewrites := 0; rewrites < d.budget && d.builder.Err() == nil; {
		op := d.work.pop()
		if op == nil {
			break
		}
		if d.simplify(op) {
			changed = true
			rewrites++
		}
	}
	d.op = nil
	if d.KeepBlocks || d.builder.Err() != nil {
		return changed
	}
	if changed {
		eraseUnreachable(&d.builder, d.root)
	}
	changed = eraseUnneeded(&d.builder, d.root) || changed
	if d.MergeBlocks {
		changed = mergeBlocks(&d.builder, d.root) || changed
		changed = forwardArguments(&d.builder, d.root) || changed
	}
	return changed
}

// seed lists the ops inside parent, and pools the constants among them.
func (d *driver) seed(parent *ir.Op, pool *constants) {
	for _, region := range parent.Regions() {
		if parent == d.root {
			pool.reset(region.Entry())
		} else if parent.Has(ir.Unregistered) { // It may be isolated.
			pool = &constants{home: region.Entry()}
		}
		if region.NumBlocks() == 1 {
			d.seedBlock(region.Entry(), pool)
			continue
		}
		for _, block := range definitionsFirst(region) {
			d.seedBlock(block, pool)
		}
	}
}

func (d *driver) seedBlock(block *ir.Block, pool *constants) {
	for op := range block.Ops() {
		if pool.absorb(&d.builder, op) {
			continue
		}
		if !d.BottomUp {
			d.work.push(op)
		}
		if !op.Has(ir.IsolatedFromAbove | ir.FixedBody) {
			d.seed(op, pool)
		}
		if d.BottomUp {
			d.work.push(op)
		}
	}
}

// simplify erases op, folds it or applies a pattern to it, and reports whether anything changed.
func (d *driver) simplify(op *ir.Op) (changed bool) {
	b := &d.builder
	if op.Parent().Has(ir.FixedBody) {
		return false // It was listed because an operand changed.
	}
	d.op = nil
	if IsDead(op) {
		return b.Erase(op)
	}
	d.op, d.pattern = op, nil
	b.SetBefore(op)
	b.Loc = op.Loc()
	changed = Fold(b, op)
	if changed {
		d.applied()
	}
	if op.IsErased() {
		return true
	}
	patterns, ok := d.byRoot[op.Name()]
	if !ok {
		patterns = d.byRoot[""]
	}
	for _, pattern := range patterns {
		d.pattern = pattern
		b.SetBefore(op)
		b.Loc = op.Loc()
		if pattern.Apply(b, op) {
			d.applied()
			return true
		}
	}
	return changed
}

// Inserted lists the op.
//
// Far more insertions than ops mean that the same ops are moved again and again, as when one region grows a little
// after each small change beside it. The ops with regions then wait until the small changes are all made.
func (d *driver) Inserted(op *ir.Op) {
	d.insertions--
	if d.insertions < 0 {
		d.work.regionsWait = true
	}
	d.Changed(op)
}

// Changed lists the op and those around it, whose patterns may look inside.
func (d *driver) Changed(op *ir.Op) {
	if !d.work.postponeAround(op, d.root) {
		return
	}
	// From the bottom up, what an op uses is not simplified yet. An op that was tried again at once would walk
	// up a chain of such ops by itself, and so would each other user of the chain.
	if d.BottomUp || isWide(op) {
		d.work.postpone(op)
	} else {
		d.work.push(op)
	}
}

// isWide reports whether op has so many operands or results that it should not be tried for a change to each.
func isWide(op *ir.Op) bool { return op.NumOperands()+op.NumResults() > 32 }

// Erasing lists the definitions that are left with at most one user.
func (d *driver) Erasing(op *ir.Op) {
	for i := range op.NumOperands() {
		if v := op.Operand(i); v.Def() != nil && !hasTwoUsersBesides(v, op) {
			d.Changed(v.Def())
		}
	}
}

// hasTwoUsersBesides looks only at the first few uses, because one op may hold a million.
func hasTwoUsersBesides(v *ir.Value, op *ir.Op) bool {
	var other *ir.Op
	left := 16
	for use := range v.Uses() {
		if left == 0 {
			break
		}
		left--
		if user := use.Op(); user != op && user != other {
			if other != nil {
				return true
			}
			other = user
		}
	}
	return false
}

// Declined passes the reason on.
func (d *driver) Declined(reason func() string) {
	if d.Config.Declined != nil && d.pattern != nil {
		d.Config.Declined(d.op, d.pattern.Name, reason())
	}
}
