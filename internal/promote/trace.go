package promote

import (
	"slices"

	"github.com/odsgen/odsgen/ir"
)

// sending is a definition that an op passes to a join.
type sending struct {
	definition *definition
	join       *join
	successor  int // Of a branch.
}

// change is what a slot held before a definition.
type change struct {
	slot   *slot
	before *definition
}

func (p *promoter) define(s *slot, d *definition) {
	p.history = append(p.history, change{s, s.current})
	s.current = d
}

// mark returns a function that undoes all later definitions.
func (p *promoter) mark() (undo func()) {
	n := len(p.history)
	return func() {
		for _, c := range slices.Backward(p.history[n:]) {
			c.slot.current = c.before
		}
		p.history = p.history[:n]
	}
}

// send makes what the slot holds now an input of each join.
func (p *promoter) send(from *ir.Op, successor int, joins []*join) {
	for _, j := range joins {
		if p.sent[from] == nil {
			p.senders = append(p.senders, from)
		}
		p.sent[from] = append(p.sent[from], sending{j.slot.current, j, successor})
		j.inputs = append(j.inputs, j.slot.current)
	}
}

// receive makes one output of each join what its slot holds.
func (p *promoter) receive(joins []*join, output int) {
	for _, j := range joins {
		p.define(j.slot, &j.outputs[output])
	}
}

// traceRegion leaves the slots as it found them. A block that cannot be reached starts as the entry does: any value
// will do there.
func (p *promoter) traceRegion(region *ir.Region) {
	for block := range region.Blocks() {
		if block == region.Entry() || !p.dominance.Reachable(block) {
			descend(block, &p.dominance, p.traceBlock)
		}
	}
}

func (p *promoter) traceBlock(block *ir.Block) (undo func()) {
	undo = p.mark()
	p.receive(p.joinsAt[block], 0)
	for op := range block.Ops() {
		if a := p.accesses[op]; a != nil {
			p.traceAccess(a)
		} else if p.leadsToAccess[op] {
			p.traceInside(op)
		}
	}
	for i, successor := range block.Successors() {
		p.send(block.Last(), i, p.joinsAt[successor])
	}
	if r := p.routeFrom[block.Last()]; r != nil {
		p.send(block.Last(), 0, r.joins)
	}
	return undo
}

func (p *promoter) traceAccess(a *access) {
	a.reads = a.slot.current
	if _, stored := a.SlotOperands(); stored != nil {
		// Where dominance is not checked, a value can be stored before it is loaded, and so be defined as itself.
		if source := p.accesses[stored.Def()]; source != nil && !source.isReached {
			a.slot.obstacle = obstacle{reason: "a value is stored in it before being loaded"}
		}
		p.define(a.slot, &definition{store: a.SlotAccess})
	}
	a.isReached = true
	if a.isLoad() {
		p.loads = append(p.loads, a)
	}
}

func (p *promoter) traceInside(op *ir.Op) {
	type arrival struct {
		joins  []*join
		output int
	}
	arrivals := map[*ir.Block]arrival{}
	if c := p.carriers[op]; c != nil {
		for _, r := range c.routes {
			for _, sender := range r.senders {
				if sender == op {
					p.send(op, 0, r.joins)
				} else {
					p.routeFrom[sender] = r
				}
			}
			for i, target := range r.targets {
				arrivals[target] = arrival{r.joins, i}
			}
		}
	}
	for _, region := range op.Regions() {
		if entry := region.Entry(); entry != nil {
			undo := p.mark()
			p.receive(arrivals[entry].joins, arrivals[entry].output)
			p.traceRegion(region)
			undo()
		}
	}
	p.receive(arrivals[nil].joins, arrivals[nil].output)
}
