package conversion

import (
	"slices"

	"github.com/odsgen/odsgen/ir"
)

// maxChain is how many times over an op may be converted. It ends patterns that undo each other.
const maxChain = 256

// chain is what a rewriter keeps in order to convert what its patterns build.
type chain struct {
	// known has the ops that were there at the start, and those that have since had their turn. A pattern that
	// moves one of them has not built it.
	known map[*ir.Op]bool
	// built lists the ops that had their turn after a pattern built them.
	built []*ir.Op
	depth int
	// endless is set once a chain has been too long, and stops all others.
	endless bool
}

// startChain notes the ops that are there before any is converted. It does nothing unless the converter chains.
func (r *Rewriter) startChain(ops ...*ir.Op) {
	if !r.chains {
		return
	}
	if r.chain.known == nil {
		r.chain.known = map[*ir.Op]bool{}
	}
	for _, op := range ops {
		r.chain.known[op] = true
	}
}

// isPending reports whether an op that a pattern has built is to be converted in turn.
func (r *Rewriter) isPending(op *ir.Op) bool {
	return r.chains && !op.IsErased() && !r.chain.known[op] && !isBridge(op) && r.target.isIllegal(op)
}

// convertBuilt converts the illegal ops that the last pattern has built.
func (r *Rewriter) convertBuilt(patterns patternTable) {
	if !r.chains {
		return
	}
	c := &r.chain
	c.depth++
	defer func() { c.depth-- }()
	for _, op := range slices.Clone(r.attempt.built) {
		if c.endless || !r.isPending(op) {
			continue
		}
		if c.depth > maxChain {
			c.endless = true
			r.broken = append(r.broken, op.Errorf("cannot be lowered: patterns have built it anew %d times", maxChain))
			return
		}
		c.known[op] = true
		c.built = append(c.built, op)
		r.convert(patterns, op)
	}
}
