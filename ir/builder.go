package ir

import "fmt"

// Builder makes and changes IR at an insertion point. It records the first mistake, so that
// a run of builder calls needs one check of Err. The zero Builder makes detached ops.
type Builder struct {
	// Loc is given to each new op.
	Loc Location
	// Listener, if set, hears of each change. A rewrite driver sets it.
	Listener Listener
	// Context, if set, has the dialects that will read the IR. A pass sets it for the rewrites that it runs.
	Context *Context

	block  *Block
	before *Op
	draft  Draft
	err    error
	// checker is made by the first call of Verifier.
	checker *rewriteVerifier
}

// Listener hears of the changes that a Builder makes.
type Listener interface {
	// Inserted follows the insertion of a new or moved op.
	Inserted(op *Op)
	// Changed follows a change to an op's operands, attributes or types.
	Changed(op *Op)
	// Erasing precedes the erasure of an op, and of each op inside it.
	Erasing(op *Op)
	// Declined gives the reason why a pattern does not apply.
	Declined(reason func() string)
}

// Before returns a builder that inserts before op, with its location.
func Before(op OpLike) *Builder {
	b := &Builder{Loc: op.Operation().loc}
	b.SetBefore(op)
	return b
}

// AtEnd returns a builder that appends to block.
func AtEnd(block *Block) *Builder { return &Builder{block: block} }

// Err returns the first mistake made with the builder.
func (b *Builder) Err() error { return b.err }

// SetBefore moves the insertion point to just before op.
func (b *Builder) SetBefore(op OpLike) { b.block, b.before = op.Operation().block, op.Operation() }

// SetAfter moves the insertion point to just after op.
func (b *Builder) SetAfter(op OpLike) { b.block, b.before = op.Operation().block, op.Operation().next }

// SetStart moves the insertion point to the start of block.
func (b *Builder) SetStart(block *Block) { b.block, b.before = block, block.first }

// SetEnd moves the insertion point to the end of block.
func (b *Builder) SetEnd(block *Block) { b.block, b.before = block, nil }

// StartBody gives a new function its entry block, moves the insertion point there, and returns the arguments.
func (b *Builder) StartBody(f Function) []*Value {
	entry := f.Operation().Region(0).AddBlock()
	for _, t := range f.Signature().Inputs() {
		entry.AddArg(t, b.Loc)
	}
	b.SetEnd(entry)
	return entry.args
}

// Block returns the block into which the builder inserts, or nil.
func (b *Builder) Block() *Block { return b.block }

// Save returns a function that brings the insertion point back: defer b.Save()().
func (b *Builder) Save() (restore func()) {
	block, before := b.block, b.before
	return func() { b.block, b.before = block, before }
}

// In runs f with the insertion point at the end of block.
func (b *Builder) In(block *Block, f func()) {
	defer b.Save()()
	b.SetEnd(block)
	f()
}

// Draft starts an op. The draft is valid until Create, and the builder has only one.
//
//go:noinline
func (b *Builder) Draft(info *OpInfo) *Draft {
	b.draft.reset(info)
	return &b.draft
}

// Create makes the drafted op and inserts it.
func (b *Builder) Create(d *Draft) *Op {
	op, err := d.create(b.Loc)
	b.fail(err)
	return b.Insert(op)
}

// Insert moves op to the insertion point, and returns it.
func (b *Builder) Insert(op *Op) *Op {
	if b.before != nil && b.before.block != nil {
		b.block = b.before.block // The op at the insertion point may have moved.
	} else {
		b.before = nil
	}
	if b.block != nil {
		b.block.Insert(op, b.before)
	}
	if b.Listener != nil {
		for inner := range op.Walk() {
			b.Listener.Inserted(inner)
		}
	}
	return op
}

// Changed tells the listener that op was changed in place.
func (b *Builder) Changed(op OpLike) {
	if b.Listener != nil {
		b.Listener.Changed(op.Operation())
	}
}

// ReplaceUses makes every user of from use to.
func (b *Builder) ReplaceUses(from, to *Value) {
	for from.first != nil && from != to {
		use := from.first
		use.Set(to)
		b.Changed(use.owner)
	}
}

// Replace makes the users of an op's results use values, and erases the op.
// It returns true, so that a pattern can end with `return b.Replace(...)`.
func (b *Builder) Replace(old OpLike, values ...*Value) bool {
	op := old.Operation()
	if len(values) != len(op.results) {
		b.fail(op.Errorf("has %d results, but is replaced by %d values", len(op.results), len(values)))
		return true
	}
	for i, v := range values {
		b.ReplaceUses(&op.results[i], v)
	}
	return b.Erase(op)
}

// Erase removes an op, whose results must be unused. Like Replace, it returns true.
func (b *Builder) Erase(old OpLike) bool {
	op := old.Operation()
	if op == b.before {
		b.before = op.next
	}
	if b.Listener != nil {
		for inner := range op.Walk() {
			b.Listener.Erasing(inner)
		}
	}
	op.Erase()
	return true
}

// EraseBlock removes a block with its ops. What it defines must be unused outside it.
func (b *Builder) EraseBlock(block *Block) {
	for block.last != nil {
		b.Erase(block.last)
	}
	block.Detach()
}

// Inline moves the ops of block to the insertion point, with args for its arguments, and drops the block.
func (b *Builder) Inline(block *Block, args ...*Value) {
	for i, arg := range block.args[:min(len(args), len(block.args))] {
		b.ReplaceUses(arg, args[i])
	}
	for op := range block.Ops() {
		b.Insert(op)
	}
	block.Detach()
}

func (b *Builder) fail(err error) {
	if b.err == nil {
		b.err = err
	}
}

// Decline says why a pattern does not apply, and returns false.
func (b *Builder) Decline(format string, args ...any) bool {
	if b.Explains() {
		b.Listener.Declined(func() string { return fmt.Sprintf(format, args...) })
	}
	return false
}

// Explains reports whether anyone hears the reason given to Decline.
// A Listener does, unless it has a method Explains that returns false.
func (b *Builder) Explains() bool {
	if choosy, ok := b.Listener.(interface{ Explains() bool }); ok {
		return choosy.Explains()
	}
	return b.Listener != nil
}
