package scf

import (
	"math/big"

	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/dialects/arith/constfold"
	"github.com/odsgen/odsgen/ir"
)

// trips is what is known of how often a loop runs.
type trips int

const (
	unknownTrips trips = iota
	noTrip
	oneTrip
	someTrips // At least one.
)

// dimension is one counter of a loop.
type dimension struct {
	counter        *ir.Value
	from, to, step ir.Mixed
	unsigned       bool
	narrow         bool // Constants are read as by a target whose index has 32 bits.
	// constant, if set, knows more values than the IR shows to be constants.
	constant func(*ir.Value) ir.Attribute
}

// trips returns what holds whether an index has 32 bits or 64.
func (d dimension) trips() trips {
	wide := d.tripsOnTarget()
	d.narrow = true
	if wide == unknownTrips || d.tripsOnTarget() != wide {
		return unknownTrips
	}
	return wide
}

// tripsOnTarget works in exact integers, because the distance between two bounds need not fit in their type.
func (d dimension) tripsOnTarget() trips {
	length, step := d.length(), d.number(d.step)
	switch {
	case length == nil:
		return unknownTrips
	case length.Sign() <= 0:
		return noTrip
	case step != nil && step.Cmp(length) >= 0:
		return oneTrip
	}
	return someTrips
}

func (d dimension) never() bool { return d.trips() == noTrip }
func (d dimension) once() bool  { return d.trips() == oneTrip }

// length returns the upper bound less the lower, or nil if that is not known.
func (d dimension) length() *big.Int {
	if d.from == d.to {
		return new(big.Int)
	}
	from, to := d.number(d.from), d.number(d.to)
	if from != nil && to != nil {
		return new(big.Int).Sub(to, from)
	}
	// from + n lies n above from only if the sum does not wrap in the sense in which the loop compares.
	exact := arith.IntegerOverflowFlagsNsw
	if d.unsigned {
		exact = arith.IntegerOverflowFlagsNuw
	}
	sum, ok := ir.As[arith.AddIOp](d.to.Value.Def())
	if !ok || sum.Lhs() != d.from.Value || sum.OverflowFlags()&exact == 0 {
		return nil
	}
	return d.number(ir.Mixed{Attr: sum.Rhs().Constant()})
}

// number returns a constant as the loop reads it, or nil if m is not a constant.
func (d dimension) number(m ir.Mixed) *big.Int {
	if m.Value != nil {
		m.Attr = m.Value.Constant()
	}
	if m.Attr == nil && m.Value != nil && d.constant != nil {
		m.Attr = d.constant(m.Value)
	}
	n, ok := m.Attr.(*ir.IntegerAttr)
	if !ok {
		return nil
	}
	if d.narrow {
		n = constfold.Narrow(n)
	}
	if d.unsigned {
		return n.BigUint()
	}
	return n.BigInt()
}

// counting returns the dimension whose bounds and step are these values.
func counting(counter, from, to, step *ir.Value) dimension {
	return dimension{
		counter: counter,
		from:    ir.Mixed{Value: from},
		to:      ir.Mixed{Value: to},
		step:    ir.Mixed{Value: step},
	}
}

func (op ForOp) dimension() dimension {
	d := counting(op.InductionVar(), op.LowerBound(), op.UpperBound(), op.Step())
	d.unsigned = op.UnsignedCmp()
	return d
}
