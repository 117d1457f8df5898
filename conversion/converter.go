package conversion

import (
	"errors"
	"slices"
	"sync"

	"github.com/odsgen/odsgen/internal/parallel"
	"github.com/odsgen/odsgen/ir"
)

// Target says which ops the converted IR may hold.
type Target struct {
	// Illegal reports whether it is an error for op to remain. If it is nil, any op may.
	Illegal func(op *ir.Op) bool
	// Check, if set, says why an op that a pattern built cannot be used. The pattern is then taken
	// back and the next one is tried.
	Check func(op *ir.Op) error
}

// OpsOf returns a test for the ops of some dialects, to serve as Target.Illegal.
func OpsOf(dialects ...*ir.Dialect) func(op *ir.Op) bool {
	return func(op *ir.Op) bool {
		return slices.ContainsFunc(dialects, func(d *ir.Dialect) bool { return d.Name == op.Info().DialectName() })
	}
}

// Pattern converts the ops of one name.
type Pattern struct {
	// Root is the name of the ops.
	Root string
	// Apply builds the replacement, or returns the reason why it cannot. It may decline after
	// building ops. To decline after changing ops or blocks that were there before is an error.
	Apply func(r *Rewriter, op *ir.Op) error
	// Local promises that Apply touches nothing outside the function that it works in, and keeps
	// what it knows in a [State]. Functions whose patterns are all local are converted in parallel,
	// so the Converter's Types and Target must then allow concurrent calls.
	Local bool
}

// NewPattern returns a pattern for the generated op type T.
func NewPattern[T ir.View](apply func(r *Rewriter, op T) error) Pattern {
	var zero T
	return Pattern{Root: zero.OpName(), Apply: func(r *Rewriter, op *ir.Op) error {
		view, ok := ir.As[T](op)
		if !ok {
			return errors.New("it has another definition than the pattern expects")
		}
		return apply(r, view)
	}}
}

// Converter is a conversion.
type Converter struct {
	// Types may be nil, if no type changes.
	Types  TypeConverter
	Target Target
	// Patterns for one op are tried in order. Without Chain, the ops that they build are not converted again.
	Patterns []Pattern
	// Declined, if set, hears of each op that has a pattern and remains, with the reason.
	Declined func(op *ir.Op, reason error)
	// Applied, if set, hears of each op that a pattern has converted. Functions are then converted one at a time.
	Applied func(op *ir.Op)
	// Chain lets a pattern build ops that Target.Illegal refuses. They are converted in turn, at most 256 times over,
	// and one that remains is an error. Functions are converted in parallel only if all patterns are local.
	Chain bool
}

// Apply converts the ops inside root. It returns an error for each illegal op that remains, at
// that op and with the reason. The outcome is the same on any number of cores.
func (c *Converter) Apply(root ir.OpLike) error {
	patterns := patternTable{}
	for _, p := range c.Patterns {
		patterns[p.Root] = append(patterns[p.Root], p)
	}
	pieces := splitIntoPieces(root.Operation(), patterns)
	if c.Chain && slices.ContainsFunc(c.Patterns, func(p Pattern) bool { return !p.Local }) {
		for _, p := range pieces {
			p.local = false // Any pattern may be reached through what another builds.
		}
	}

	// One rewriter converts, in order, all that may reach outside a function. Then the bodies
	// of the other functions are converted side by side, and their findings joined in order.
	shared := newRewriter(c)
	shared.root = root.Operation()
	for _, p := range pieces {
		shared.startChain(p.op)
		shared.startChain(p.body...)
	}
	for _, p := range pieces {
		shared.convert(patterns, p.op)
		if !p.local {
			shared.convert(patterns, p.body...)
		}
	}
	broken := c.convertLocally(pieces, patterns)
	shared.tidy()
	if err := errors.Join(append(shared.broken, broken)...); err != nil {
		return err
	}

	var left []leftover
	for _, p := range pieces {
		left = append(left, shared.leftovers(p.op)...)
		left = append(left, shared.leftovers(p.body...)...)
		left = append(left, p.left...)
	}
	left = append(left, shared.leftovers(shared.chain.built...)...)
	return c.report(append(left, shared.illegalCasts()...))
}

// splitIntoPieces lists the ops to convert before any changes, so that what patterns build is not among them.
func splitIntoPieces(root *ir.Op, patterns patternTable) []*piece {
	outer := appendInner(nil, root, isFunction)
	pieces := make([]*piece, len(outer))
	for i := range outer {
		pieces[i] = &piece{op: outer[i]}
	}
	lists := sync.Pool{New: func() any { return new([]*ir.Op) }}
	_ = parallel.Each(pieces, func(p *piece) error { // It gives no error.
		if isFunction(p.op) {
			list := lists.Get().(*[]*ir.Op)
			defer lists.Put(list)
			*list = appendInner((*list)[:0], p.op, nil)
			p.body = slices.Clone(*list)
			p.local = patterns.areLocal(p)
		}
		return nil
	})
	return pieces
}

// convertLocally converts the bodies of the local pieces. It returns an error for each pattern that declined too late.
func (c *Converter) convertLocally(pieces []*piece, patterns patternTable) error {
	rewriters := sync.Pool{New: func() any { return newRewriter(c) }}
	each := parallel.Each[*piece]
	if c.Applied != nil {
		each = parallel.InOrder[*piece]
	}
	return each(pieces, func(p *piece) error {
		if !p.local {
			return nil
		}
		r := rewriters.Get().(*Rewriter)
		defer rewriters.Put(r)
		r.reset()
		r.root = p.op
		r.startChain(p.body...)
		r.convert(patterns, p.body...)
		r.tidy()
		p.left = slices.Concat(r.leftovers(p.body...), r.leftovers(r.chain.built...), r.illegalCasts())
		p.body = nil
		return errors.Join(r.broken...)
	})
}

// piece is an op outside all functions, or a function.
type piece struct {
	op *ir.Op
	// body lists the ops inside a function. If local is set, they are converted beside other functions.
	body  []*ir.Op
	local bool
	left  []leftover
}

func isFunction(op *ir.Op) bool { return op.Has(ir.IsolatedFromAbove) && ir.Is[ir.Function](op) }

// patternTable holds the patterns for each op name.
type patternTable map[string][]Pattern

// areLocal reports whether a function has patterns, and only local ones.
func (t patternTable) areLocal(function *piece) (found bool) {
	for _, ops := range [...][]*ir.Op{{function.op}, function.body} {
		for _, op := range ops {
			for _, p := range t[op.Name()] {
				if !p.Local {
					return false
				}
				found = true
			}
		}
	}
	return found
}

// appendInner appends the ops inside op, each before those that it holds or dominates.
// It does not enter the ops for which closed, if set, is true.
func appendInner(ops []*ir.Op, op *ir.Op, closed func(*ir.Op) bool) []*ir.Op {
	for _, region := range op.Regions() {
		switch region.Entry() {
		case nil:
		case region.Last():
			ops = appendBlock(ops, region.Entry(), closed)
		default:
			for _, block := range blockOrder(region) {
				ops = appendBlock(ops, block, closed)
			}
		}
	}
	return ops
}

func appendBlock(ops []*ir.Op, block *ir.Block, closed func(*ir.Op) bool) []*ir.Op {
	for op := block.First(); op != nil; op = op.Next() {
		ops = append(ops, op)
		if closed == nil || !closed(op) {
			ops = appendInner(ops, op, closed)
		}
	}
	return ops
}

// blockOrder returns a region's blocks, each after those that dominate it, and the unreachable ones last.
func blockOrder(region *ir.Region) []*ir.Block {
	var dominance ir.Dominance
	order := []*ir.Block{region.Entry()}
	for i := 0; i < len(order); i++ {
		order = append(order, dominance.Children(order[i])...)
	}
	for block := range region.Blocks() {
		if !dominance.Reachable(block) {
			order = append(order, block)
		}
	}
	return order
}
