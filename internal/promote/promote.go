// Package promote turns memory slots into values. It is the work of --mem2reg.
//
// Each store defines what its slot holds. Where paths with different definitions meet, a join makes a new one: a block
// argument, or a channel through an op with regions. This is the classic construction of SSA form, region by region.
// To the region around it, an op with a store inside is just a store.
//
//  1. Find the slots whose pointers are only loaded from and stored to (slot.go).
//  2. Place joins: at the iterated dominance frontier of the stores in each region (frontier.go), and at each op that
//     has a store inside (carrier.go).
//  3. Walk down the dominator trees once for all slots, and note the definition that reaches each load and each edge
//     into a join (trace.go).
//  4. Keep only the joins that lead to a load. If one of those cannot be made, the slot stays in memory.
//  5. Change the IR (commit.go).
//
// The work is in proportion to the size of the IR and of the joins.
package promote

import "github.com/odsgen/odsgen/ir"

// Count is what a promotion has done.
type Count struct{ Slots, Arguments int }

// maxRounds bounds the chain of slots that each hold the next one's pointer, since each link costs a round.
const maxRounds = 16

// Slots promotes those in root, except inside the isolated ops that it holds. It returns these too.
// declined, if set, hears why each other slot stays.
func Slots(root *ir.Op, declined func(allocation *ir.Op, reason string)) (count Count, isolated []*ir.Op) {
	var p *promoter
	for range maxRounds {
		p = &promoter{
			root: root, accesses: map[*ir.Op]*access{}, leadsToAccess: map[*ir.Op]bool{},
			carriers: map[*ir.Op]*carrier{}, joinsAt: map[*ir.Block][]*join{}, frontiers: map[*ir.Region]*frontier{},
			routeFrom: map[*ir.Op]*route{}, sent: map[*ir.Op][]sending{}, canBranchWith: map[branchKind]bool{},
			explains: declined != nil,
		}
		p.findSlots(root)
		if !p.round(&count) {
			break
		}
	}
	for _, s := range p.met {
		if s.stays() {
			declined(s.allocation, s.obstacle.String())
		}
	}
	return count, p.isolated
}

// promoter is one round of promotion.
type promoter struct {
	root      *ir.Op
	isolated  []*ir.Op
	dominance ir.Dominance
	// met has each allocation, whether it is among the slots or not, if someone is to hear why they stay.
	explains bool
	met      []*slot

	slots         []*slot
	accesses      map[*ir.Op]*access
	leadsToAccess map[*ir.Op]bool // The ops with an access somewhere inside.

	carriers      map[*ir.Op]*carrier
	carrierOrder  []*carrier
	joinsAt       map[*ir.Block][]*join
	frontiers     map[*ir.Region]*frontier
	canBranchWith map[branchKind]bool

	history   []change          // What the walk must undo as it goes back up.
	loads     []*access         // In the order of the walk.
	routeFrom map[*ir.Op]*route // By terminator.
	sent      map[*ir.Op][]sending
	replaced  map[*ir.Value]*ir.Value // For an initial value, which no operand holds.
	senders   []*ir.Op
}

// definition is a value that a slot holds: that of a store, or of a join. A nil one is the slot's initial value.
type definition struct {
	store ir.SlotAccess
	join  *join
	value *ir.Value // A join's argument or result, once it is made.
}

// join is where definitions of a slot meet: an argument of a block, or a channel of a carrier.
type join struct {
	slot    *slot
	inputs  []*definition
	outputs []definition // One for a block, and one for each target of a route.
	isLive  bool

	block   *ir.Block
	carrier *carrier
}

func newJoin(s *slot, outputs int) *join {
	j := &join{slot: s, outputs: make([]definition, outputs)}
	for i := range j.outputs {
		j.outputs[i].join = j
	}
	return j
}

// round reports whether another might promote more.
func (p *promoter) round(count *Count) (again bool) {
	if len(p.slots) == 0 {
		return false
	}
	for _, s := range p.slots {
		p.placeJoins(s)
	}
	for _, region := range p.root.Regions() {
		p.traceRegion(region)
	}
	for _, s := range p.slots {
		if !s.stays() {
			s.obstacle = p.settle(s)
		}
		if s.stays() {
			continue
		}
		count.Slots++
		again = again || s.holdsPointers()
	}
	count.Arguments += p.commit()
	return again
}

// placeJoins gives the slot a join wherever its definitions may meet.
func (p *promoter) placeJoins(s *slot) {
	home := s.allocation.Block()
	var regions []*ir.Region
	storesIn := map[*ir.Region][]*ir.Block{}
	for _, a := range s.accesses {
		for op := a.Operation(); a.isStore; {
			block := op.Block()
			blocks := storesIn[block.Region()]
			storesIn[block.Region()] = append(blocks, block)
			if blocks == nil {
				regions = append(regions, block.Region())
			}
			if blocks != nil || block.Region() == home.Region() {
				break
			}
			op = op.Parent()
			p.carrierOf(op).add(s)
		}
	}
	for _, region := range regions {
		if region.Entry() == region.Last() {
			continue
		}
		if p.frontiers[region] == nil {
			p.frontiers[region] = newFrontier(region, &p.dominance)
		}
		top := region.Entry()
		if region == home.Region() {
			top = home
		}
		for _, block := range p.frontiers[region].iterate(storesIn[region], top) {
			j := newJoin(s, 1)
			j.block = block
			p.joinsAt[block] = append(p.joinsAt[block], j)
		}
	}
}

// settle marks the joins that the slot's loads need, and makes its initial value if they need that. It returns
// what keeps one of those from being made.
func (p *promoter) settle(s *slot) obstacle {
	var needed []*definition
	for _, a := range s.accesses {
		if a.isLoad() {
			needed = append(needed, a.reads)
		}
	}
	needsInitial := false
	for ; len(needed) > 0; needed = needed[1:] {
		d := needed[0]
		if d == nil {
			needsInitial = true
			continue
		}
		if d.join == nil || d.join.isLive {
			continue
		}
		if o := p.obstacleTo(d.join); o.exists() {
			return o
		}
		d.join.isLive = true
		s.joins = append(s.joins, d.join)
		needed = append(needed, d.join.inputs...)
	}
	if needsInitial {
		s.initial = s.view.InitialValue(ir.Before(s.allocation), s.held)
	}
	if needsInitial && s.initial == nil {
		return obstacle{reason: "it may be read before any store, and its method InitialValue gives nothing"}
	}
	return obstacle{}
}

func (p *promoter) obstacleTo(j *join) obstacle {
	if c := j.carrier; c != nil {
		if c.canCarry(j.slot.held) {
			return obstacle{}
		}
		return blame(c.op, "its value must pass through %s, which cannot take one more operand, argument or result")
	}
	for branch, successor := range j.block.Edges() {
		kind := branchKind{branch.Info(), j.slot.held}
		can, isKnown := p.canBranchWith[kind]
		if !isKnown {
			can = canPass(branch, successor, j.slot.held)
			p.canBranchWith[kind] = can
		}
		if !can {
			return blame(branch, "its value must pass along %s, which needs BranchOpInterface and both of its methods")
		}
	}
	return obstacle{}
}

type branchKind struct {
	info   *ir.OpInfo
	passed ir.Type
}

// canPass reports whether a branch can pass one more value, of type t. It tries, since the methods may be stubs.
func canPass(op *ir.Op, successor int, t ir.Type) bool {
	branch, ok := ir.As[ir.Branch](op)
	if !ok {
		return false
	}
	for _, group := range op.Info().Operands {
		if group.Arity >= ir.Variadic && group.Type != nil && !group.Type.Test(ir.Before(op).Verifier(), t) {
			return false
		}
	}
	passed, before := branch.SuccessorOperands(successor), op.NumOperands()
	branch.SetSuccessorOperands(successor, append(passed[:len(passed):len(passed)], placeholder(t)))
	defer branch.SetSuccessorOperands(successor, passed)
	return op.NumOperands() == before+1
}

// placeholder returns a value for a trial.
func placeholder(t ir.Type) *ir.Value { return ir.NewBlock(t).Arg(0) }
