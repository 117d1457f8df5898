package semantics

import (
	"fmt"
	"math/big"
	"slices"

	"github.com/odsgen/odsgen/dialects/affine"
	"github.com/odsgen/odsgen/internal/meaning"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

func apply(c *interp.Compiler, op affine.ApplyOp) interp.Step {
	e, result := &compile(c, affine.FormulaOf(op.Map(), op.MapOperands()...)).results[0], c.Slot(op.Result())
	return func(f *interp.Frame) { f.Set(result, e.value(f)) }
}

func least(c *interp.Compiler, op affine.MinOp) interp.Step {
	candidates, result := compile(c, affine.FormulaOf(op.Map(), op.Operands()...)), c.Slot(op.Result())
	return func(f *interp.Frame) { f.Set(result, candidates.extreme(f, false)) }
}

func greatest(c *interp.Compiler, op affine.MaxOp) interp.Step {
	candidates, result := compile(c, affine.FormulaOf(op.Map(), op.Operands()...)), c.Slot(op.Result())
	return func(f *interp.Frame) { f.Set(result, candidates.extreme(f, true)) }
}

// basis is a size for each of some indices, though the first may have none.
type basis struct {
	sizes    []size
	hasFirst bool
}

// size is a number, or ir.Dynamic and a slot.
type size struct {
	static int64
	slot   interp.Slot
}

func newBasis(c *interp.Compiler, indices int, static []int64, dynamic []*ir.Value) basis {
	b := basis{sizes: make([]size, indices-len(static)), hasFirst: indices == len(static)}
	for _, n := range static {
		next := size{static: n}
		if n == ir.Dynamic {
			next.slot, dynamic = c.Slot(dynamic[0]), dynamic[1:]
		}
		b.sizes = append(b.sizes, next)
	}
	return b
}

func (s size) in(f *interp.Frame) int64 {
	if s.static == ir.Dynamic {
		return f.Index(s.slot)
	}
	return s.static
}

func linearize(c *interp.Compiler, op affine.LinearizeIndexOp) interp.Step {
	operands, indices, result := c.Slots(op.Op.Operands()), c.Slots(op.MultiIndex()), c.Slot(op.LinearIndex())
	b, isDisjoint := newBasis(c, len(indices), op.StaticBasis(), op.DynamicBasis()), op.Disjoint()
	position := func(f *interp.Frame) interp.Value {
		if poison, ok := meaning.FirstPoison(f, operands); ok {
			return poison
		}
		sum, fits := int64(0), true
		for d, slot := range indices {
			i, size := f.Index(slot), b.sizes[d].in(f)
			if isDisjoint && (i >= size && (d > 0 || b.hasFirst) || i < 0 && d > 0) {
				return interp.Poison(op.Op, fmt.Sprintf("is disjoint, but has the index %d for the size %d", i, size))
			}
			scaled, isScaled := multiply(sum, size)
			next, isAdded := add(scaled, i)
			sum, fits = next, fits && isScaled && isAdded
		}
		if !fits && !b.exactPosition(f, indices).IsInt64() {
			return interp.Poison(op.Op, overflows)
		}
		return meaning.Index(sum)
	}
	return func(f *interp.Frame) { f.Set(result, position(f)) }
}

func (b basis) exactPosition(f *interp.Frame, indices []interp.Slot) *big.Int {
	sum := new(big.Int)
	for d, slot := range indices {
		f.Spend(int64(len(sum.Bits())))
		sum.Mul(sum, big.NewInt(b.sizes[d].in(f)))
		sum.Add(sum, big.NewInt(f.Index(slot)))
	}
	return sum
}

// hasProduct reports whether the product of the sizes fits in an index, as lowerings and rewrites assume.
func (b basis) hasProduct(f *interp.Frame) bool {
	product, fits := int64(1), true
	for d, size := range b.sizes {
		if fits && (d > 0 || b.hasFirst) {
			product, fits = multiply(product, size.in(f))
		}
	}
	return fits
}

func delinearize(c *interp.Compiler, op affine.DelinearizeIndexOp) interp.Step {
	operands, position, results := c.Slots(op.Op.Operands()), c.Slot(op.LinearIndex()), c.Slots(op.MultiIndex())
	b := newBasis(c, len(results), op.StaticBasis(), op.DynamicBasis())
	// split sets the results, or returns the poison that they all are.
	split := func(f *interp.Frame) (poison interp.Value, isPoison bool) {
		if poison, ok := meaning.FirstPoison(f, operands); ok {
			return poison, true
		}
		if !b.hasProduct(f) {
			return interp.Poison(op.Op, overflows), true
		}
		rest := f.Index(position)
		for d, result := range slices.Backward(results) {
			size, i := b.sizes[d].in(f), rest
			switch {
			case d == 0 && !b.hasFirst:
			case size <= 0:
				return interp.Poison(op.Op, fmt.Sprintf("has the size %d, which is not positive", size)), true
			case d > 0:
				i, _ = modulo(rest, size)
				rest, _ = floorDivide(rest, size)
			case i < 0 || i >= size:
				return interp.Poison(op.Op, fmt.Sprintf("has the position %d, outside its basis", f.Index(position))), true
			}
			f.Set(result, meaning.Index(i))
		}
		return interp.Value{}, false
	}
	return func(f *interp.Frame) {
		if poison, isPoison := split(f); isPoison {
			for _, result := range results {
				f.Set(result, poison)
			}
		}
	}
}
