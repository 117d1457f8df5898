package rewrite

import (
	"cmp"
	"errors"
	"slices"

	"github.com/odsgen/odsgen/ir"
)

// ErrNotConverged says that a limit stopped rewrites which still applied. The IR is valid.
var ErrNotConverged = errors.New("the rewrites did not converge")

// Config tunes Apply. The zero Config serves most uses.
type Config struct {
	// BottomUp visits the last op first.
	BottomUp bool
	// KeepBlocks leaves unreachable blocks and dead block arguments alone.
	KeepBlocks bool
	// MaxIterations limits the sweeps over the IR; 0 means 10.
	MaxIterations int
	// MaxRewrites limits the changes in one sweep; 0 means a multiple of the number of ops.
	MaxRewrites int
	// Declined, if set, hears why a pattern did not apply to an op.
	Declined func(op *ir.Op, pattern, reason string)
}

const (
	defaultIterations = 10
	// Patterns that undo each other are stopped after baseRewrites and rewritesPerOp for each op of the input.
	baseRewrites, rewritesPerOp = 10_000, 100
)

// Apply folds and rewrites the ops inside root until nothing changes. It always ends: if a limit
// stops it, the error is ErrNotConverged. Any other error is a mistake that a pattern made with its builder.
func Apply(root *ir.Op, patterns []ir.Pattern, config Config) error {
	d := &driver{Config: config, root: root, patterns: patterns, byOp: map[*ir.OpInfo][]*ir.Pattern{}}
	d.builder.Listener = d
	for range cmp.Or(config.MaxIterations, defaultIterations) {
		if changed := d.sweep(); d.builder.Err() != nil || !changed {
			return d.builder.Err()
		}
	}
	return ErrNotConverged
}

// Canonical returns the canonicalization patterns of every op that the context has loaded.
func Canonical(context *ir.Context) (patterns []ir.Pattern) {
	for dialect := range context.Dialects() {
		for _, info := range dialect.Ops {
			if info.Patterns != nil {
				patterns = append(patterns, info.Patterns()...)
			}
		}
	}
	return patterns
}

type driver struct {
	Config
	root     *ir.Op
	patterns []ir.Pattern
	byOp     map[*ir.OpInfo][]*ir.Pattern
	builder  ir.Builder
	work     worklist
	// The op and the pattern being tried.
	op      *ir.Op
	pattern *ir.Pattern
}

func (d *driver) sweep() (changed bool) {
	// Only in an unreachable block can an op use its own result, which no fold expects.
	changed = !d.KeepBlocks && eraseUnreachable(&d.builder, d.root)
	d.work.clear()
	d.seed(d.root, &constants{})
	if !d.BottomUp {
		slices.Reverse(d.work.stack)
	}
	d.MaxRewrites = cmp.Or(d.MaxRewrites, baseRewrites+rewritesPerOp*len(d.work.stack))
	for rewrites := 0; rewrites < d.MaxRewrites && d.builder.Err() == nil; {
		op := d.work.pop()
		if op == nil {
			break
		}
		if d.simplify(op) {
			changed = true
			rewrites++
		}
	}
	if d.KeepBlocks || d.builder.Err() != nil {
		return changed
	}
	changed = eraseUnreachable(&d.builder, d.root) || changed
	return eraseUnneeded(&d.builder, d.root) || changed
}

// seed queues the ops inside parent, and pools the constants among them.
func (d *driver) seed(parent *ir.Op, pool *constants) {
	for _, region := range parent.Regions() {
		if parent == d.root || parent.Has(ir.IsolatedFromAbove|ir.Unregistered) {
			pool = &constants{home: region.Entry()}
		}
		for block := range region.Blocks() {
			for op := range block.Ops() {
				if pool.absorb(&d.builder, op) {
					continue
				}
				if !d.BottomUp {
					d.work.push(op)
				}
				d.seed(op, pool)
				d.work.push(op)
			}
		}
	}
}

func (d *driver) simplify(op *ir.Op) (changed bool) {
	b := &d.builder
	if IsDead(op) {
		return b.Erase(op)
	}
	b.SetBefore(op)
	b.Loc = op.Loc()
	if changed = Fold(b, op); op.IsErased() {
		return true
	}
	d.op = op
	for _, d.pattern = range d.patternsFor(op.Info()) {
		b.SetBefore(op)
		if b.Loc = op.Loc(); d.pattern.Apply(b, op) {
			return true
		}
	}
	return changed
}

func (d *driver) patternsFor(info *ir.OpInfo) []*ir.Pattern {
	patterns, known := d.byOp[info]
	if !known {
		for i := range d.patterns {
			if p := &d.patterns[i]; p.Root == "" || p.Root == info.Name {
				patterns = append(patterns, p)
			}
		}
		slices.SortStableFunc(patterns, func(a, b *ir.Pattern) int { return cmp.Compare(b.Benefit, a.Benefit) })
		d.byOp[info] = patterns
	}
	return patterns
}

// Inserted queues the op.
func (d *driver) Inserted(op *ir.Op) { d.Changed(op) }

// Changed queues the op and those around it, whose patterns may look inside.
func (d *driver) Changed(op *ir.Op) {
	if op == d.root || !d.root.Contains(op) {
		return
	}
	for ; op != d.root; op = op.Parent() {
		d.work.push(op)
	}
}

// Erasing queues the definitions that are left with at most one user.
func (d *driver) Erasing(op *ir.Op) {
	for i := range op.NumOperands() {
		if v := op.Operand(i); v.Def() != nil && !hasTwoUsersBesides(v, op) {
			d.Changed(v.Def())
		}
	}
}

func hasTwoUsersBesides(v *ir.Value, op *ir.Op) bool {
	var other *ir.Op
	for use := range v.Uses() {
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

// worklist is a stack that holds each op at most once.
type worklist struct {
	stack  []*ir.Op
	queued map[*ir.Op]struct{}
}

func (w *worklist) clear() {
	if clear(w.queued); w.queued == nil {
		w.queued = map[*ir.Op]struct{}{}
	}
	w.stack = w.stack[:0]
}

func (w *worklist) push(op *ir.Op) {
	if w.queued == nil {
		w.clear()
	}
	before := len(w.queued)
	if w.queued[op] = struct{}{}; len(w.queued) > before {
		w.stack = append(w.stack, op)
	}
}

// pop returns nil when no op is left.
func (w *worklist) pop() *ir.Op {
	for len(w.stack) > 0 {
		op := w.stack[len(w.stack)-1]
		w.stack = w.stack[:len(w.stack)-1]
		if delete(w.queued, op); !op.IsErased() && op.Block() != nil {
			return op
		}
	}
	return nil
}
