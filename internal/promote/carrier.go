package promote

import (
	"slices"

	"github.com/odsgen/odsgen/internal/uses"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/flow"
)

// carrier is an op with a store inside to a slot outside. The slot's value must go through it as other values do.
type carrier struct {
	op *ir.Op
	// routes is nil if the op's edges are not known.
	routes []*route
	slots  []*slot
	// fillers are the blocks put in regions that were empty, such as a missing else, to yield what came in.
	fillers []*ir.Block
	takes   map[ir.Type]bool
}

// route is a set of edges that must pass the same values, because they share starts or ends. An scf.for has one.
// An scf.while has two: into its first region, and out of that. The edges into an scf.if are in none: a region that
// is only entered from outside can use the value from there.
type route struct {
	senders []*ir.Op    // The op itself, or terminators.
	targets []*ir.Block // The entry blocks of regions, or nil for the results.
	joins   []*join     // One for each of the carrier's slots.
}

func (p *promoter) carrierOf(op *ir.Op) *carrier {
	if c := p.carriers[op]; c != nil {
		return c
	}
	c := &carrier{op: op, takes: map[ir.Type]bool{}}
	if !op.Has(ir.ParallelRegion | ir.Terminator) {
		c.fill()
		c.routes = routesOf(op)
	}
	p.carriers[op] = c
	p.carrierOrder = append(p.carrierOrder, c)
	return c
}

// add gives the slot a join on each route. All stores of one slot are added before those of the next.
func (c *carrier) add(s *slot) {
	if c.op.Has(ir.ParallelRegion) {
		s.obstacle = blame(c.op, "it is stored to inside %s, which is parallel")
		return
	}
	if c.routes == nil {
		s.obstacle = blame(c.op, "it is stored to inside %s, which needs RegionBranchOpInterface and RegionEdges")
		return
	}
	if len(c.slots) > 0 && c.slots[len(c.slots)-1] == s {
		return
	}
	c.slots = append(c.slots, s)
	for _, r := range c.routes {
		j := newJoin(s, len(r.targets))
		j.carrier = c
		r.joins = append(r.joins, j)
	}
}

// fill gives each empty region a block that only ends as the others do, if the op may run no region at all.
func (c *carrier) fill() {
	edges := flow.Edges(c.op)
	skips := slices.ContainsFunc(edges, func(e flow.Edge) bool { return e.To == nil && e.From == c.op })
	model := slices.IndexFunc(edges, func(e flow.Edge) bool {
		return e.To == nil && e.From != c.op && e.From.NumOperands() == 0 && len(e.From.Regions()) == 0
	})
	if !skips || model < 0 {
		return
	}
	for _, region := range c.op.Regions() {
		if region.Entry() == nil {
			block := region.AddBlock()
			block.Insert(edges[model].From.Clone(nil), nil)
			c.fillers = append(c.fillers, block)
		}
	}
}

func entryOf(region *ir.Region) *ir.Block {
	if region == nil {
		return nil
	}
	return region.Entry()
}

// routesOf returns nil if op's edges are not known.
func routesOf(op *ir.Op) []*route {
	edges := flow.Edges(op)
	if len(edges) == 0 {
		return nil
	}
	targetsOf, sendersTo := map[*ir.Op][]*ir.Block{}, map[*ir.Block][]*ir.Op{}
	for _, e := range edges {
		targetsOf[e.From] = append(targetsOf[e.From], entryOf(e.To))
		sendersTo[entryOf(e.To)] = append(sendersTo[entryOf(e.To)], e.From)
	}
	routes := []*route{}
	for _, e := range edges {
		r := &route{}
		// Each sender and target is taken out of its map as it is met.
		for queue := []*ir.Op{e.From}; len(queue) > 0; queue = queue[1:] {
			targets, isNew := targetsOf[queue[0]]
			if isNew {
				r.senders = append(r.senders, queue[0])
				delete(targetsOf, queue[0])
			}
			for _, target := range targets {
				if senders, isNew := sendersTo[target]; isNew {
					r.targets = append(r.targets, target)
					queue = append(queue, senders...)
					delete(sendersTo, target)
				}
			}
		}
		onlyEnters := len(r.senders) == 1 && r.senders[0] == op && !slices.Contains(r.targets, nil)
		if r.senders != nil && !onlyEnters {
			routes = append(routes, r)
		}
	}
	return routes
}

// canCarry reports whether the op can pass one more value, of type t, along each route.
func (c *carrier) canCarry(t ir.Type) bool {
	can, isKnown := c.takes[t]
	if !isKnown {
		can = !slices.ContainsFunc(c.routes, func(r *route) bool { return !c.try(r, t) })
		c.takes[t] = can
	}
	return can
}

// try widens a route for a moment, in a copy of the op that borrows its regions. No definition says that an op can be
// widened, so the proof is that the copy is valid, and that its edges pass the new value.
func (c *carrier) try(r *route, t ir.Type) bool {
	isFixed := func(op *ir.Op) bool {
		_, isFree := uses.FreeOperands(op)
		return !isFree
	}
	types := c.op.ResultTypes()
	if slices.Contains(r.targets, nil) {
		if _, isFree := uses.FreeResults(c.op); !isFree {
			return false
		}
		types = append(types, t)
	}
	if slices.ContainsFunc(r.senders, isFixed) {
		return false
	}
	b, extra := ir.Before(c.op), placeholder(t)
	trial := uses.WithResults(b, c.op, types)
	defer func() {
		for i, region := range c.op.Regions() {
			region.Take(trial.Region(i))
		}
		trial.Erase()
	}()
	added := map[*ir.Block]*ir.Value{}
	for _, target := range r.targets {
		if target == nil {
			added[nil] = trial.Result(len(types) - 1)
			continue
		}
		added[target] = target.AddArg(t, b.Loc)
		defer target.EraseArg(added[target].Index())
	}
	examples := map[*ir.OpInfo]*ir.Op{trial.Info(): trial}
	for _, sender := range r.senders {
		if sender == c.op {
			passAlso(trial, extra)
			continue
		}
		last := len(sender.Info().Operands) - 1
		defer sender.SetOperandsIn(last, sender.OperandsIn(last)...)
		passAlso(sender, extra)
		examples[sender.Info()] = sender
	}
	for _, example := range examples {
		if b.Verifier().VerifyOperandsOf(example) != nil {
			return false
		}
	}
	return !slices.ContainsFunc(flow.Edges(trial), func(e flow.Edge) bool {
		input := added[entryOf(e.To)]
		return input != nil && (!endsWith(e.Inputs, input) || !endsWith(e.Passed, extra))
	})
}

func endsWith(values []*ir.Value, v *ir.Value) bool {
	return len(values) > 0 && values[len(values)-1] == v
}

// passAlso appends to op's last group of operands.
func passAlso(op *ir.Op, values ...*ir.Value) {
	last := len(op.Info().Operands) - 1
	op.SetOperandsIn(last, append(op.OperandsIn(last), values...)...)
}
