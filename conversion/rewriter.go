package conversion

import (
	"errors"
	"slices"

	"github.com/odsgen/odsgen/internal/crash"
	"github.com/odsgen/odsgen/ir"
)

// Rewriter is what a pattern builds with. It inserts before the op being converted, with that
// op's location.
type Rewriter struct {
	*ir.Builder

	types TypeConverter
	// splitter is types, if that can split.
	splitter TypeSplitter
	target   Target
	chains   bool
	chain    chain
	applied  func(op *ir.Op)
	// root is the op whose contents are being converted.
	root    *ir.Op
	attempt attempt
	casts   map[castKey]*ir.Value
	// disposable lists the ops that go at the end if nothing uses them.
	disposable []*ir.Op
	stays      map[*ir.Op]stay
	// states holds a pointer for each type that State was asked for.
	states []any
	// broken holds an error for each pattern that declined too late.
	broken []error
}

// stay is why an op is still there.
type stay struct {
	reason   error
	absorbed bool
}

// attempt is what the running pattern has done. It listens to the builder.
type attempt struct {
	built []*ir.Op
	// final is set once IR that was there before has changed.
	final    bool
	declined error
	// The replacement of an op waits until the pattern has succeeded. values holds those for each op in turn.
	replaced []*ir.Op
	values   []*ir.Value
}

func (a *attempt) Inserted(op *ir.Op)   { a.built = append(a.built, op) }
func (a *attempt) Changed(*ir.Op)       { a.final = true }
func (a *attempt) Erasing(*ir.Op)       { a.final = true }
func (*attempt) Declined(func() string) {}

func newRewriter(c *Converter) *Rewriter {
	r := &Rewriter{types: c.Types, target: c.Target, casts: map[castKey]*ir.Value{}, stays: map[*ir.Op]stay{}}
	r.splitter, _ = c.Types.(TypeSplitter)
	r.applied, r.chains = c.Applied, c.Chain
	r.Builder = &ir.Builder{Listener: &r.attempt}
	return r
}

// reset readies the rewriter for another function. It keeps the buffers, but no map that is slow to clear.
func (r *Rewriter) reset() {
	const few = 64
	if len(r.casts) > few || len(r.stays) > few {
		r.casts = map[castKey]*ir.Value{}
		r.stays = map[*ir.Op]stay{}
	}
	clear(r.casts)
	clear(r.stays)
	r.disposable = r.disposable[:0]
	r.states = r.states[:0]
	r.broken = nil
	r.chain = chain{}
}

// State returns a T that starts as zero, in which patterns can keep what they learn. Each function
// that is converted in parallel has its own, and all other ops share one.
func State[T any](r *Rewriter) *T {
	for _, state := range r.states {
		if found, ok := state.(*T); ok {
			return found
		}
	}
	state := new(T)
	r.states = append(r.states, state)
	return state
}

// Err returns why the running pattern has declined so far: a type that does not convert, or a mistake in building.
func (r *Rewriter) Err() error {
	if r.attempt.declined != nil {
		return r.attempt.declined
	}
	return r.Builder.Err()
}

func (r *Rewriter) decline(reason error) {
	if r.Err() == nil {
		r.attempt.declined = reason
	}
}

func (r *Rewriter) convert(patterns patternTable, ops ...*ir.Op) {
	var op *ir.Op
	defer func() {
		if value := recover(); value != nil {
			crash.New(value, "the conversion pattern", op).Raise(r.root)
		}
	}()
	for _, op = range ops {
		for _, p := range patterns[op.Name()] {
			if op.IsErased() {
				break
			}
			if r.try(p, op) {
				r.convertBuilt(patterns)
				break
			}
		}
	}
}

// try runs one pattern, and takes back what it built if it declines. It reports whether op is dealt with.
func (r *Rewriter) try(p Pattern, op *ir.Op) bool {
	a := &r.attempt
	*a = attempt{built: a.built[:0], replaced: a.replaced[:0], values: a.values[:0]}
	r.SetBefore(op)
	r.Loc = op.Loc()
	delete(r.stays, op)
	err := p.Apply(r, op)
	if err == nil {
		err = r.Err()
	}
	if err == nil && !a.final {
		err = r.checkAll(a.built)
	}
	if err == nil {
		values := a.values
		for _, old := range a.replaced {
			r.commit(old, values[:old.NumResults()])
			values = values[old.NumResults():]
		}
		if r.applied != nil {
			r.applied(op)
		}
		return true
	}
	*r.Builder = ir.Builder{Listener: a} // A new builder has forgotten the mistake.
	if a.final {
		r.broken = append(r.broken, op.Errorf("cannot be lowered: %v", err))
		a.built = nil
		return true
	}
	for _, built := range slices.Backward(a.built) {
		if !built.IsErased() {
			built.Erase()
		}
	}
	r.stays[op] = stay{reason: err}
	return false
}

func (r *Rewriter) checkAll(built []*ir.Op) error {
	if r.target.Check == nil {
		return nil
	}
	for _, op := range built {
		if isBridge(op) || r.isPending(op) {
			continue
		}
		if err := r.target.Check(op); err != nil {
			return err
		}
	}
	return nil
}

func (r *Rewriter) commit(op *ir.Op, values []*ir.Value) {
	for i, v := range values {
		if old := op.Result(i); old.IsUsed() {
			if v.Type() != old.Type() {
				v = r.castBefore(op, v, old.Type())
			}
			old.ReplaceUses(v)
		}
	}
	op.Erase()
}

// Replace makes values, which may have other types, stand for the results of an op, and erases it.
// It takes effect when the pattern has succeeded. It returns Err, so that a pattern can end with it.
func (r *Rewriter) Replace(old ir.OpLike, values ...*ir.Value) error {
	op := old.Operation()
	if len(values) != op.NumResults() || slices.Contains(values, nil) {
		r.decline(errors.New("its pattern does not give a value for each result"))
		return r.Err()
	}
	r.attempt.replaced = append(r.attempt.replaced, op)
	r.attempt.values = append(r.attempt.values, values...)
	return r.Err()
}

// Inline moves the ops of block to the insertion point, and drops the block. args, which may have
// other types, stand for its arguments. The pattern can then no longer be taken back.
func (r *Rewriter) Inline(block *ir.Block, args ...*ir.Value) {
	args = slices.Clone(args)
	for i, arg := range block.Args()[:min(len(args), len(block.Args()))] {
		args[i] = r.Cast(args[i], arg.Type())
	}
	// The listener would take the moved ops for new ones, and visit all that they hold.
	r.Listener = nil
	r.attempt.final = true
	r.Builder.Inline(block, args...)
	r.Listener = &r.attempt
}

// Tentative marks an op that goes at the end of the conversion if its results are unused.
func (r *Rewriter) Tentative(op ir.OpLike) { r.disposable = append(r.disposable, op.Operation()) }

// Absorb is for an op that has no counterpart, because the patterns of its users do its work.
// It goes once they are converted. If a user remains, so does op, for the reason given.
func (r *Rewriter) Absorb(op ir.OpLike, reason error) {
	r.Tentative(op)
	r.stays[op.Operation()] = stay{reason, true}
}
