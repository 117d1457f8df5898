package promote

import (
	"slices"

	"github.com/odsgen/odsgen/ir"
)

// slot is an allocation whose pointer does not escape.
type slot struct {
	allocation ir.SlotAllocation
	held       ir.Type
	accesses   []*access
	// followers are the other ops that go with it: each Promotable op that uses the pointer, or a result of such an op.
	followers []*ir.Op
	// stays is set once it turns out that the slot cannot be promoted.
	stays bool

	current *definition // During the walk.
	joins   []*join     // Those that are live.
	initial *ir.Value
}

// access is a load, a store, or both.
type access struct {
	ir.SlotAccess
	slot      *slot
	isStore   bool
	isReached bool
	reads     *definition
}

func (a *access) isLoad() bool { return a.Operation().NumResults() > 0 }

// findSlots looks inside parent.
func (p *promoter) findSlots(parent *ir.Op) {
	for _, region := range parent.Regions() {
		for block := range region.Blocks() {
			for op := range block.Ops() {
				p.consider(op)
			}
		}
	}
}

func (p *promoter) consider(op *ir.Op) {
	switch {
	case op.Has(ir.FixedBody):
	case len(op.Regions()) > 0 && op.Has(ir.IsolatedFromAbove):
		p.isolated = append(p.isolated, op)
	case len(op.Regions()) > 0:
		p.findSlots(op)
	case op.NumResults() == 1 && !op.Parent().Has(ir.GraphRegions):
		if allocation, ok := ir.As[ir.SlotAllocation](op); ok {
			p.admit(&slot{allocation: allocation})
		}
	}
}

// admit adds s to the slots, unless its uses keep it in memory.
func (p *promoter) admit(s *slot) {
	pointer := s.allocation.Operation().Result(0)
	isFollower := map[*ir.Op]bool{}
	for aliases := []*ir.Value{pointer}; len(aliases) > 0; aliases = aliases[1:] {
		for use := range aliases[0].Uses() {
			switch user := use.Op(); {
			case aliases[0] == pointer && s.addAccess(user):
			case !user.Has(ir.Promotable) || user.Has(ir.Terminator) || len(user.Regions()) > 0:
				return
			case !isFollower[user]:
				isFollower[user] = true
				s.followers = append(s.followers, user)
				aliases = append(aliases, user.Results()...)
			}
		}
	}
	if s.held == nil || !s.allocation.SlotHolds(s.held) || !s.isAccessedInTurn() {
		return
	}
	p.slots = append(p.slots, s)
	for _, a := range s.accesses {
		p.accesses[a.Operation()] = a
		for op := a.Operation().Parent(); op != p.root && !p.leadsToAccess[op]; op = op.Parent() {
			p.leadsToAccess[op] = true
		}
	}
}

// addAccess reports whether op loads or stores the whole slot, with the same type as the others.
func (s *slot) addAccess(op *ir.Op) bool {
	view, ok := ir.As[ir.SlotAccess](op)
	if !ok || op.NumResults() > 1 || op.Has(ir.Terminator) || len(op.Regions()) > 0 {
		return false
	}
	pointer, stored := view.SlotOperands()
	if pointer != s.allocation.Operation().Result(0) || !isOnce(op.Operands(), pointer) {
		return false
	}
	for _, v := range slices.Concat(op.Results(), ir.Maybe(stored)) {
		if s.held != nil && s.held != v.Type() {
			return false
		}
		s.held = v.Type()
	}
	s.accesses = append(s.accesses, &access{SlotAccess: view, slot: s, isStore: stored != nil})
	return true
}

func isOnce(values []*ir.Value, v *ir.Value) bool {
	first := slices.Index(values, v)
	return first >= 0 && !slices.Contains(values[first+1:], v)
}

// isAccessedInTurn reports whether each op between the allocation and an access runs its regions there and then.
func (s *slot) isAccessedInTurn() bool {
	home := s.allocation.Operation().Block().Region()
	isChecked := map[*ir.Op]bool{}
	for _, a := range s.accesses {
		for op := a.Operation(); op.Block().Region() != home && !isChecked[op.Parent()]; {
			op = op.Parent()
			if op.Has(ir.GraphRegions|ir.FixedBody) || !op.Has(ir.RecursiveEffects) && !ir.Is[ir.RegionBranch](op) {
				return false
			}
			isChecked[op] = true
		}
	}
	return true
}

// holdsPointers reports whether the pointer of another slot is stored in s, which is then free once s has gone.
func (s *slot) holdsPointers() bool {
	return slices.ContainsFunc(s.accesses, func(a *access) bool {
		_, stored := a.SlotOperands()
		return ir.Is[ir.SlotAllocation](stored.Def())
	})
}
