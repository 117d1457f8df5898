package semantics

import (
	"math"
	"math/big"
	"math/bits"

	"github.com/odsgen/odsgen/dialects/affine"
	"github.com/odsgen/odsgen/internal/meaning"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

// An expression is defined just where code that computes it with wrapping indices is right. So a sum or a product may
// overflow on the way, in whatever order its terms are, but the result must fit in an index, and so must what is
// divided and what divides.
//
// Each expression is compiled to closures on words, which give up at the first overflow, poison or zero divisor. Only
// then is it evaluated again, exactly, to find its value or why it has none.

// expression is an affine expression that is ready to run.
type expression struct {
	quick   quick
	source  *ir.AffineExpr
	formula *formula
}

type quick func(f *interp.Frame) (n int64, ok bool)

// formula is a list of expressions that are ready to run.
type formula struct {
	results       []expression
	dims, symbols []interp.Slot
}

func compile(c *interp.Compiler, source affine.Formula) *formula {
	compiled := &formula{dims: c.Slots(source.Dims), symbols: c.Slots(source.Symbols)}
	for _, e := range source.Results {
		compiled.results = append(compiled.results, expression{compiled.quick(e), e, compiled})
	}
	return compiled
}

// slotOf returns the slot of a dimension or a symbol.
func (m *formula) slotOf(e *ir.AffineExpr) (interp.Slot, bool) {
	switch e.Kind() {
	case ir.AffineDim:
		return m.dims[e.Value()], true
	case ir.AffineSymbol:
		return m.symbols[e.Value()], true
	}
	return 0, false
}

func (m *formula) quick(e *ir.AffineExpr) quick {
	if slot, ok := m.slotOf(e); ok {
		return func(f *interp.Frame) (int64, bool) {
			v := f.Get(slot)
			return int64(v.Bits()), v.HasBits()
		}
	}
	if e.Kind() == ir.AffineConstant {
		n := e.Value()
		return func(*interp.Frame) (int64, bool) { return n, true }
	}
	left, right := e.Operands()
	first, operate := m.quick(left), operation(e.Kind())
	if right.Kind() == ir.AffineConstant {
		y := right.Value()
		return func(f *interp.Frame) (int64, bool) {
			if x, ok := first(f); ok {
				return operate(x, y)
			}
			return 0, false
		}
	}
	second := m.quick(right)
	return func(f *interp.Frame) (int64, bool) {
		x, hasX := first(f)
		y, hasY := second(f)
		if hasX && hasY {
			return operate(x, y)
		}
		return 0, false
	}
}

// operation returns the function that gives the exact result of an operator, and false if no index is that.
func operation(kind ir.AffineKind) func(x, y int64) (int64, bool) {
	switch kind {
	case ir.AffineAdd:
		return add
	case ir.AffineMul:
		return multiply
	case ir.AffineFloorDiv:
		return floorDivide
	case ir.AffineCeilDiv:
		return ceilDivide
	}
	return modulo
}

func add(x, y int64) (int64, bool) {
	sum := x + y
	return sum, (sum < x) == (y < 0)
}

func multiply(x, y int64) (int64, bool) {
	high, low := bits.Mul64(uint64(x), uint64(y))
	signedHigh := int64(high) - (x>>63)&y - (y>>63)&x
	return int64(low), signedHigh == int64(low)>>63
}

func canDivide(x, y int64) bool { return y != 0 && (x != math.MinInt64 || y != -1) }

func floorDivide(x, y int64) (int64, bool) {
	switch {
	case !canDivide(x, y):
		return 0, false
	case x%y != 0 && (x < 0) != (y < 0):
		return x/y - 1, true
	}
	return x / y, true
}

func ceilDivide(x, y int64) (int64, bool) {
	switch {
	case !canDivide(x, y):
		return 0, false
	case x%y != 0 && (x < 0) == (y < 0):
		return x/y + 1, true
	}
	return x / y, true
}

func modulo(x, y int64) (int64, bool) {
	if y == 0 {
		return 0, false
	}
	rest := x % y
	if rest != 0 && (rest < 0) != (y < 0) {
		rest += y
	}
	return rest, true
}

// value returns an index, or poison.
func (e *expression) value(f *interp.Frame) interp.Value {
	if n, ok := e.quick(f); ok {
		return meaning.Index(n)
	}
	return e.formula.fitted(f, e.source)
}

// require returns the value, which must not be poison. use says what the op does with it.
func (e *expression) require(f *interp.Frame, use string) int64 {
	v := e.value(f)
	f.Require(v, use)
	return int64(v.Bits())
}

const overflows = "computes a number that does not fit in an index"

func (m *formula) fitted(f *interp.Frame, e *ir.AffineExpr) interp.Value {
	switch n, poison := m.exact(f, e); {
	case n == nil:
		return poison
	case n.IsInt64():
		return meaning.Index(n.Int64())
	}
	return interp.Poison(f.Op(), overflows)
}

// exact returns the value of e, or else nil and poison.
func (m *formula) exact(f *interp.Frame, e *ir.AffineExpr) (*big.Int, interp.Value) {
	var v interp.Value
	switch left, right := e.Operands(); e.Kind() {
	case ir.AffineConstant:
		v = meaning.Index(e.Value())
	case ir.AffineDim, ir.AffineSymbol:
		slot, _ := m.slotOf(e)
		v = f.Get(slot)
	case ir.AffineAdd, ir.AffineMul:
		x, poison := m.exact(f, left)
		if x == nil {
			return nil, poison
		}
		y, poison := m.exact(f, right)
		if y == nil {
			return nil, poison
		}
		f.Spend(int64(len(x.Bits()) + len(y.Bits())))
		if e.Kind() == ir.AffineAdd {
			return x.Add(x, y), interp.Value{}
		}
		return x.Mul(x, y), interp.Value{}
	default:
		v = divide(f, e.Kind(), m.fitted(f, left), m.fitted(f, right))
	}
	if v.IsPoison() {
		return nil, v
	}
	return big.NewInt(int64(v.Bits())), interp.Value{}
}

func divide(f *interp.Frame, kind ir.AffineKind, x, y interp.Value) interp.Value {
	switch n, ok := operation(kind)(int64(x.Bits()), int64(y.Bits())); {
	case x.IsPoison():
		return x
	case y.IsPoison():
		return y
	case ok:
		return meaning.Index(n)
	case y.Bits() == 0:
		return interp.Poison(f.Op(), "divides by zero")
	}
	return interp.Poison(f.Op(), overflows)
}

// extreme returns the greatest of the results or the least, or poison if one is.
func (m *formula) extreme(f *interp.Frame, isGreatest bool) (best interp.Value) {
	for i := range m.results {
		v := m.results[i].value(f)
		if v.IsPoison() {
			return v
		}
		if i == 0 || (int64(v.Bits()) > int64(best.Bits())) == isGreatest {
			best = v
		}
	}
	return best
}
