package promote

import (
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/ir"
)

// slot is an allocation whose pointer does not escape.
type slot struct {
	allocation *ir.Op
	view       ir.SlotAllocation
	held       ir.Type
	accesses   []*access
	// followers are the other ops that go with it: each Promotable op that uses the pointer, or a result of such an op.
	followers []*ir.Op
	// obstacle is set once it turns out that the slot cannot be promoted.
	obstacle obstacle

	current *definition // During the walk.
	joins   []*join     // Those that are live.
	initial *ir.Value
}

func (s *slot) stays() bool { return s.obstacle.exists() }

// obstacle is why a slot stays. It is put into words only if someone asks.
type obstacle struct {
	reason  string // With a %s for the culprit, if there is one.
	culprit *ir.OpInfo
}

func blame(op *ir.Op, reason string) obstacle { return obstacle{reason, op.Info()} }

func (o obstacle) exists() bool { return o.reason != "" }

func (o obstacle) String() string {
	if o.culprit == nil {
		return o.reason
	}
	return fmt.Sprintf(o.reason, "'"+o.culprit.Name+"'")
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
	case op.NumResults() == 1:
		if view, ok := ir.As[ir.SlotAllocation](op); ok || p.explains && looksLikeSlot(op) {
			p.admit(&slot{allocation: op, view: view})
		}
	}
}

// looksLikeSlot reports whether op may allocate, and its result is loaded from or stored to as a slot is.
func looksLikeSlot(op *ir.Op) bool {
	effects, known := op.Effects()
	if known && !slices.ContainsFunc(effects, func(e ir.Effect) bool { return e.Kind&ir.Allocates != 0 }) {
		return false
	}
	for use := range op.Result(0).Uses() {
		if user, ok := ir.As[ir.SlotAccess](use.Op()); ok {
			if pointer, _ := user.SlotOperands(); pointer == op.Result(0) {
				return true
			}
		}
	}
	return false
}

// admit adds s to the slots, unless its place or its uses keep it in memory.
func (p *promoter) admit(s *slot) {
	if p.explains {
		p.met = append(p.met, s)
	}
	s.obstacle = s.examine()
	if s.stays() {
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

// examine finds the slot's accesses and followers.
func (s *slot) examine() obstacle {
	if s.view == nil {
		return obstacle{reason: "it needs PromotableAllocationOpInterface, and the methods SlotHolds and InitialValue"}
	}
	if s.allocation.Parent().Has(ir.GraphRegions) {
		return obstacle{reason: "it is in a graph region, whose ops have no order"}
	}
	pointer := s.allocation.Result(0)
	isFollower := map[*ir.Op]bool{}
	for aliases := []*ir.Value{pointer}; len(aliases) > 0; aliases = aliases[1:] {
		for use := range aliases[0].Uses() {
			switch user := use.Op(); {
			case aliases[0] == pointer && s.addAccess(user):
			case !canFollow(user):
				return obstacleOfUse(user)
			case !isFollower[user]:
				isFollower[user] = true
				s.followers = append(s.followers, user)
				aliases = append(aliases, user.Results()...)
			}
		}
	}
	if s.held == nil {
		return obstacle{reason: "it is never loaded from or stored to"}
	}
	if !s.view.SlotHolds(s.held) {
		return obstacle{reason: "its method SlotHolds says that it is not one value of the type that is accessed"}
	}
	if around := s.outOfTurn(); around != nil {
		return blame(around, "it is accessed inside %s, which is not known to run its ops there and then, in order")
	}
	return obstacle{}
}

// canFollow reports whether op may be erased with a slot that it uses. MLIR asks a Promotable op whether it may, and
// one that writes through an operand, as a copy or a fill does, would have more to do than go.
func canFollow(op *ir.Op) bool {
	if !op.Has(ir.Promotable) || op.Has(ir.Terminator) || len(op.Regions()) > 0 {
		return false
	}
	effects, _ := op.Effects()
	return !slices.ContainsFunc(effects, func(e ir.Effect) bool { return e.Kind&ir.Writes != 0 && e.Value != nil })
}

func obstacleOfUse(user *ir.Op) obstacle {
	switch {
	case ir.Is[ir.SlotAccess](user):
		return blame(user, "%s uses its pointer other than to load or store all of it, with one type")
	case user.Has(ir.Promotable):
		return blame(user, "%s uses its pointer, and does too much to be erased with it")
	}
	return blame(user, "%s uses its pointer, and needs PromotableMemOpInterface and the method SlotOperands "+
		"if it is a load or a store")
}

// addAccess reports whether op loads or stores the whole slot, with the same type as the others.
func (s *slot) addAccess(op *ir.Op) bool {
	view, ok := ir.As[ir.SlotAccess](op)
	if !ok || op.NumResults() > 1 || op.Has(ir.Terminator) || len(op.Regions()) > 0 {
		return false
	}
	pointer, stored := view.SlotOperands()
	if pointer != s.allocation.Result(0) || !isOnce(op.Operands(), pointer) {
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

// outOfTurn returns an op between the allocation and an access that may not run its regions there and then, or nil.
func (s *slot) outOfTurn() *ir.Op {
	home := s.allocation.Block().Region()
	isChecked := map[*ir.Op]bool{}
	for _, a := range s.accesses {
		for op := a.Operation(); op.Block().Region() != home && !isChecked[op.Parent()]; {
			op = op.Parent()
			if op.Has(ir.GraphRegions|ir.FixedBody) || !op.Has(ir.RecursiveEffects) && !ir.Is[ir.RegionBranch](op) {
				return op
			}
			isChecked[op] = true
		}
	}
	return nil
}

// holdsPointers reports whether the pointer of another slot is stored in s, which is then free once s has gone.
func (s *slot) holdsPointers() bool {
	return slices.ContainsFunc(s.accesses, func(a *access) bool {
		_, stored := a.SlotOperands()
		return ir.Is[ir.SlotAllocation](stored.Def())
	})
}
