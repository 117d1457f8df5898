package arith

import (
	"math/big"
	"slices"

	"github.com/odsgen/odsgen/internal/constfold"
	"github.com/odsgen/odsgen/ir"
)

const (
	less      = constfold.Less
	equal     = constfold.Equal
	greater   = constfold.Greater
	ordered   = less | equal | greater
	unordered = constfold.Unordered
)

// floatTests gives what each CmpFPredicate accepts.
var floatTests = [...]constfold.Relation{
	CmpFPredicateAlwaysFalse: 0, CmpFPredicateAlwaysTrue: ordered | unordered,
	CmpFPredicateORD: ordered, CmpFPredicateUNO: unordered,
	CmpFPredicateOEQ: equal, CmpFPredicateUEQ: equal | unordered,
	CmpFPredicateONE: less | greater, CmpFPredicateUNE: less | greater | unordered,
	CmpFPredicateOLT: less, CmpFPredicateULT: less | unordered,
	CmpFPredicateOLE: less | equal, CmpFPredicateULE: less | equal | unordered,
	CmpFPredicateOGT: greater, CmpFPredicateUGT: greater | unordered,
	CmpFPredicateOGE: greater | equal, CmpFPredicateUGE: greater | equal | unordered,
}

func (op CmpIOp) test() constfold.IntTest { return constfold.IntTests[op.Predicate()] }

// intPredicate returns the predicate that accepts some, but not all, of the ordered relations.
func intPredicate(r constfold.Reading, accepts constfold.Relation) CmpIPredicate {
	test := constfold.IntTest{Reading: r, Accepts: accepts}
	if test.IsEquality() {
		test.Reading = unsigned
	}
	return CmpIPredicate(slices.Index(constfold.IntTests[:], test))
}

// cmpi(x, x) -> true or false; a test of an i1 -> that i1; cmpi(c, x) -> cmpi(x, c), mirrored
func (op CmpIOp) fold() ir.Mixed {
	x, y, test := op.Lhs(), op.Rhs(), op.test()
	if x == y {
		return constfold.Fill(op.Result().Type(), test.OnSame())
	}
	if flag := op.testedFlag(); flag != nil {
		return foldTo(flag)
	}
	if x.Constant() != nil && y.Constant() == nil {
		op.SetPredicate(intPredicate(test.Reading, test.Accepts.Mirror()))
		op.SetRhs(x)
		return foldOperand(op.Op, y)
	}
	return constfold.Binary(op.Op, test.Apply)
}

// testedFlag returns the i1 x if op is x == true, x != false or ext(x) != 0, and otherwise nil.
func (op CmpIOp) testedFlag() *ir.Value {
	x := op.Lhs()
	if op.Predicate() == CmpIPredicateNe && constfold.Is(op.Rhs(), 0) {
		if ext, ok := extensionOf(x); ok {
			x = ext.in
		}
	} else if op.Predicate() != CmpIPredicateEq || !constfold.Is(op.Rhs(), 1) {
		return nil
	}
	if width(x.Type()) != 1 {
		return nil
	}
	return x
}

// cmpf(x, NaN) -> true or false, in either order
func (op CmpFOp) fold() ir.Mixed {
	accepts := floatTests[op.Predicate()]
	if constfold.IsNaN(constfold.Splat[constfold.Float](op.Lhs())) || constfold.IsNaN(constfold.Splat[constfold.Float](op.Rhs())) {
		return constfold.Fill(op.Result().Type(), ir.NewBool(accepts&unordered != 0))
	}
	return constfold.Binary(op.Op, func(a, b constfold.Float) constfold.Int { return ir.NewBool(accepts&constfold.Relate(a, b) != 0) })
}

func (CmpIOp) patterns() []ir.Pattern {
	return []ir.Pattern{ir.NewPattern("narrow-equality", narrowEquality)}
}

func (CmpFOp) patterns() []ir.Pattern {
	return []ir.Pattern{ir.NewPattern("compare-as-integers", compareAsIntegers)}
}

// ext(x) == ext(y) -> x == y, and likewise for !=
func narrowEquality(b *ir.Builder, op CmpIOp) bool {
	x, y, ok := sameExtensions(op.Op)
	return ok && op.test().IsEquality() && b.Replace(op, NewCmpIOp(b, op.Predicate(), x.in, y.in).Result())
}

// !cmp(p, x, y) -> cmp(!p, x, y)
func invertComparison(b *ir.Builder, op XOrIOp) bool {
	if !constfold.Is(op.Rhs(), -1) {
		return false
	}
	if c, ok := definedBy[CmpIOp](op.Lhs()); ok {
		return b.Replace(op, NewCmpIOp(b, intPredicate(c.test().Reading, ordered&^c.test().Accepts), c.Lhs(), c.Rhs()).Result())
	}
	c, ok := definedBy[CmpFOp](op.Lhs())
	if !ok {
		return false
	}
	inverse := CmpFPredicate(slices.Index(floatTests[:], (ordered|unordered)&^floatTests[c.Predicate()]))
	return b.Replace(op, CmpFOpArgs{Predicate: inverse, Lhs: c.Lhs(), Rhs: c.Rhs(), Fastmath: c.FastmathAttr()}.Build(b).Result())
}

// widestSearch bounds the integers among which compareAsIntegers searches, one step for each bit.
const widestSearch = 256

// cmpf(sitofp(x), c) -> cmpi(x, n), true or false; and likewise for uitofp
//
// The conversion keeps order, so the integers fall into three runs: those that become less than c, equal, and greater.
func compareAsIntegers(b *ir.Builder, op CmpFOp) bool {
	conversion, ok := intConversionOf(op.Lhs())
	c := constfold.Splat[constfold.Float](op.Rhs())
	if !ok || c == nil || width(conversion.in.Type()) > widestSearch {
		return false
	}
	r, t := conversion.reading, ir.ElemOrSelf(conversion.in.Type())
	relation := func(n *big.Int) constfold.Relation {
		return constfold.Relate(r.ToFloat(ir.NewBigInt(t, n), constfold.Format(c)), c)
	}
	least, greatest := r.Value(r.Least(t)), r.Value(r.Greatest(t))
	if (relation(least)|relation(greatest))&unordered != 0 {
		return b.Decline("some integers convert to NaN")
	}
	end := plus(greatest, 1)
	firstEqual := search(least, end, func(n *big.Int) bool { return relation(n) != less })
	firstGreater := search(least, end, func(n *big.Int) bool { return relation(n) == greater })

	possible := relation(least) | relation(greatest)
	if firstEqual.Cmp(firstGreater) < 0 {
		possible |= equal
	}
	accepts, bound := floatTests[op.Predicate()]&ordered, firstEqual
	switch {
	case accepts&possible == 0 || accepts&possible == possible:
		return b.Replace(op, splatConstant(b, op.Result().Type(), ir.NewBool(accepts&possible != 0)))
	case accepts == less|equal || accepts == greater:
		bound = plus(firstGreater, -1)
	case accepts.Mirror() == accepts && plus(firstEqual, 1).Cmp(firstGreater) != 0:
		return b.Decline("several integers convert to the constant")
	}
	n := splatConstant(b, conversion.in.Type(), ir.NewBigInt(t, bound))
	return b.Replace(op, NewCmpIOp(b, intPredicate(r, accepts), conversion.in, n).Result())
}

func plus(n *big.Int, step int64) *big.Int { return new(big.Int).Add(n, big.NewInt(step)) }

// search is sort.Search over [low, high).
func search(low, high *big.Int, holds func(*big.Int) bool) *big.Int {
	for low.Cmp(high) < 0 {
		middle := new(big.Int).Add(low, high)
		if middle.Rsh(middle, 1); holds(middle) {
			high = middle
		} else {
			low = plus(middle, 1)
		}
	}
	return low
}
