package promote

import (
	"cmp"
	"slices"

	"github.com/odsgen/odsgen/internal/uses"
	"github.com/odsgen/odsgen/ir"
)

func (j *join) isMade() bool { return j.isLive && !j.slot.stays() }

// valueOf reads a store's operand afresh, because that may have been a load which is now replaced.
func (p *promoter) valueOf(s *slot, d *definition) *ir.Value {
	switch {
	case d == nil:
		return cmp.Or(p.replaced[s.initial], s.initial)
	case d.join != nil:
		return d.value
	}
	_, stored := d.store.SlotOperands()
	return stored
}

func (p *promoter) replace(from, to *ir.Value) {
	from.ReplaceUses(to)
	p.replaced[from] = to
}

// commit replaces the slots that do not stay, and returns how many block arguments it has added.
func (p *promoter) commit() (arguments int) {
	p.replaced = map[*ir.Value]*ir.Value{}
	for _, s := range p.slots {
		for _, j := range s.joins {
			if j.block != nil && j.isMade() {
				j.outputs[0].value = j.block.AddArg(s.held, s.allocation.Loc())
				arguments++
			}
		}
	}
	for _, c := range p.carrierOrder {
		arguments += p.widen(c)
	}
	for _, a := range p.loads {
		if !a.slot.stays() {
			p.replace(a.Operation().Result(0), p.valueOf(a.slot, a.reads))
		}
	}
	for _, sender := range p.senders {
		p.pass(sender)
	}
	for _, s := range p.slots {
		if !s.stays() {
			s.erase()
		}
	}
	for _, c := range p.carrierOrder {
		for _, filler := range c.fillers {
			if filler.Last().NumOperands() == 0 {
				filler.Last().Erase()
				filler.Detach()
			}
		}
	}
	return arguments
}

// widen adds the arguments and results of the carrier's joins, and returns how many are arguments.
// An op cannot gain results in place, so c.op may become another.
func (p *promoter) widen(c *carrier) (arguments int) {
	var results []*definition
	for _, r := range c.routes {
		for _, j := range r.joins {
			if !j.isMade() {
				continue
			}
			for i, target := range r.targets {
				if target == nil {
					results = append(results, &j.outputs[i])
					continue
				}
				j.outputs[i].value = target.AddArg(j.slot.held, j.slot.allocation.Loc())
				arguments++
			}
		}
	}
	if results == nil {
		return arguments
	}
	old, b := c.op, ir.Before(c.op)
	types := old.ResultTypes()
	for _, d := range results {
		types = append(types, d.join.slot.held)
	}
	c.op = uses.WithResults(b, old, types)
	for i, d := range results {
		d.value = c.op.Result(old.NumResults() + i)
	}
	for i, result := range old.Results() {
		p.replace(result, c.op.Result(i))
	}
	old.Erase()
	return arguments
}

// pass gives an op the operands that it sends to joins.
func (p *promoter) pass(sender *ir.Op) {
	sent := slices.DeleteFunc(p.sent[sender], func(s sending) bool { return !s.join.isMade() })
	if len(sent) == 0 {
		return
	}
	lists := make([][]*ir.Value, max(len(sender.Successors()), 1))
	for _, s := range sent {
		lists[s.successor] = append(lists[s.successor], p.valueOf(s.join.slot, s.definition))
	}
	if c := sent[0].join.carrier; c != nil {
		if p.carriers[sender] == c {
			sender = c.op
		}
		passAlso(sender, lists[0]...)
		return
	}
	branch, _ := ir.As[ir.Branch](sender)
	for i := range lists {
		lists[i] = slices.Concat(branch.SuccessorOperands(i), lists[i])
	}
	uses.SetSuccessorOperands(branch, lists)
}

func (s *slot) erase() {
	for _, a := range s.accesses {
		a.Operation().Erase()
	}
	for _, follower := range s.followers {
		follower.Erase()
	}
	s.allocation.Erase()
}
