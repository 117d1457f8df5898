package flow

import (
	"slices"

	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/rewrite"
)

// a result or argument that nothing uses, and the operands that feed it -> nothing
func dropUnused(b *ir.Builder, op *ir.Op) bool {
	channels := Channels(op)
	if !slices.ContainsFunc(channels, Channel.isUnused) {
		return b.Decline("each value that it passes on is used")
	}
	p := pruner{
		b: b, root: op, stump: &ir.Value{},
		channels: map[*ir.Value]Channel{}, dropped: map[*ir.Value]bool{},
		isOpen: map[*ir.Op]bool{}, isSuspect: map[*ir.Op]bool{},
	}
	for _, c := range channels {
		p.released = append(p.released, c.Targets[0])
	}
	p.spread()
	for _, opened := range slices.Backward(p.opened) {
		if !opened.IsErased() {
			p.rebuild(opened)
		}
	}
	return true
}

func (c Channel) isUnused() bool {
	return !slices.ContainsFunc(c.Targets, (*ir.Value).IsUsed) && c.CanRemove()
}

// pruner drops the unused channels of root, and then whatever inside root only fed them: ops that are left dead,
// and more channels, of root or of an op inside it.
//
// An op's results cannot be removed in place. So the sources of a dropped channel are first set to a
// placeholder, which releases their values, and each op is rebuilt once, at the end.
type pruner struct {
	b     *ir.Builder
	root  *ir.Op
	stump *ir.Value // The placeholder.

	opened   []*ir.Op // The ops whose channels are known.
	isOpen   map[*ir.Op]bool
	channels map[*ir.Value]Channel // By target.
	dropped  map[*ir.Value]bool    // The targets of the dropped channels.

	released  []*ir.Value // Values that have lost a use.
	suspects  []*ir.Op    // Ops with a result that has lost its last use.
	isSuspect map[*ir.Op]bool
}

// spread works until nothing more falls out of use. Suspects wait, so that an op that loses many uses is asked once.
func (p *pruner) spread() {
	for len(p.released) > 0 {
		for ; len(p.released) > 0; p.released = p.released[1:] {
			p.examine(p.released[0])
		}
		for _, op := range p.suspects {
			delete(p.isSuspect, op)
			p.eraseIfDead(op)
		}
		p.suspects = p.suspects[:0]
	}
}

// examine drops the channel of a released value if it is unused, and suspects the op that defines the value.
func (p *pruner) examine(v *ir.Value) {
	owner := v.Def()
	if owner == nil {
		owner = v.Block().Parent()
	}
	if v.IsUsed() || !p.root.Contains(owner) {
		return
	}
	p.open(owner)
	if c, ok := p.channels[v]; ok && !p.dropped[v] && c.isUnused() {
		p.drop(c)
	}
	if v.Def() != nil && owner != p.root && !p.isSuspect[owner] {
		p.isSuspect[owner] = true
		p.suspects = append(p.suspects, owner)
	}
}

func (p *pruner) open(op *ir.Op) {
	if p.isOpen[op] {
		return
	}
	p.isOpen[op] = true
	p.opened = append(p.opened, op)
	for _, c := range Channels(op) {
		for _, target := range c.Targets {
			p.channels[target] = c
		}
	}
}

func (p *pruner) drop(c Channel) {
	for _, target := range c.Targets {
		p.dropped[target] = true
	}
	for _, source := range c.Sources {
		v := source.Value()
		source.Op.SetOperand(source.Index, p.stump)
		p.released = append(p.released, v)
		if v.Def() != nil {
			p.b.Changed(v.Def()) // If it lies outside root, the driver erases it.
		}
	}
}

func (p *pruner) eraseIfDead(op *ir.Op) {
	if op.IsErased() || !rewrite.IsDead(op) {
		return
	}
	for inner := range op.Walk() {
		p.released = append(p.released, inner.Operands()...)
	}
	p.b.Erase(op)
}

// rebuild replaces op by one that lacks the dropped channels, if it has any.
func (p *pruner) rebuild(op *ir.Op) {
	dropped := slices.DeleteFunc(Channels(op), func(c Channel) bool { return !p.dropped[c.Targets[0]] })
	if len(dropped) > 0 {
		Remove(p.b, op, dropped)
	}
}
