package affine

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/ir"
)

// verifyRoles checks that some operands of op are dimensions, and that others are symbols.
func verifyRoles(v *ir.Verifier, op *ir.Op, dims, symbols []*ir.Value) error {
	if len(dims)+len(symbols) == 0 {
		return nil
	}
	r := verifiedRoles(v, op)
	for _, dim := range dims {
		if r.of(dim) < dimension {
			return wrongRole(op, dim, "dimension", "it is not an affine function of symbols and the counters of affine loops")
		}
	}
	for _, s := range symbols {
		if r.of(s) < symbol {
			return wrongRole(op, s, "symbol", "it may change while a loop runs")
		}
	}
	return nil
}

func wrongRole(op *ir.Op, operand *ir.Value, wanted, reason string) error {
	if operand.Type() != ir.Index {
		reason = fmt.Sprintf("it has type '%s', not 'index'", operand.Type())
	}
	return op.Errorf("cannot use operand #%d as a %s: %s", slices.Index(op.Operands(), operand), wanted, reason).
		Notef(operand.Loc(), "defined here")
}

func verifyCount(what string, s shape, operands []*ir.Value) error {
	if len(operands) != numInputs(s) {
		return fmt.Errorf("has %d operand(s) for the %d input(s) of its %s", len(operands), numInputs(s), what)
	}
	return nil
}

// verifyInputs checks that the operands suit the dimensions and symbols of a map or a set.
func verifyInputs(v *ir.Verifier, op *ir.Op, what string, s shape, operands []*ir.Value) error {
	if err := verifyCount(what, s, operands); err != nil {
		return err
	}
	return verifyRoles(v, op, operands[:s.NumDims()], operands[s.NumDims():])
}

func (op ApplyOp) verify(v *ir.Verifier) error {
	m, operands := op.Map(), op.MapOperands()
	if err := verifyCount("map", m, operands); err != nil {
		return err
	}
	if len(m.Results()) != 1 {
		return fmt.Errorf("needs a map with one result, not %d", len(m.Results()))
	}
	// Any pass that replaces a value by a loop's counter can break this rule, and nothing here relies on it.
	if v.Strict() {
		for _, s := range operands[m.NumDims():] {
			if verifiedRoles(v, op.Op).of(s) == dimension {
				return wrongRole(op.Op, s, "symbol", "it is a dimension")
			}
		}
	}
	return nil
}

func verifyCandidates(m *ir.AffineMapAttr, operands []*ir.Value) error {
	if len(m.Results()) == 0 {
		return errors.New("needs a map with at least one result")
	}
	return verifyCount("map", m, operands)
}

func (op MinOp) verify(*ir.Verifier) error { return verifyCandidates(op.Map(), op.Operands()) }
func (op MaxOp) verify(*ir.Verifier) error { return verifyCandidates(op.Map(), op.Operands()) }

func verifyBasis(indices int, static []int64, dynamic []*ir.Value) error {
	if indices != len(static) && indices != len(static)+1 {
		return fmt.Errorf("has %d size(s) for %d indices; each index but the first needs one", len(static), indices)
	}
	holes := 0
	for _, size := range static {
		if size == ir.Dynamic {
			holes++
		}
	}
	if holes != len(dynamic) {
		return fmt.Errorf("has %d dynamic size(s), but %d operand(s) for them", holes, len(dynamic))
	}
	return nil
}

func (op LinearizeIndexOp) verify(*ir.Verifier) error {
	return verifyBasis(len(op.MultiIndex()), op.StaticBasis(), op.DynamicBasis())
}

func (op DelinearizeIndexOp) verify(*ir.Verifier) error {
	for _, size := range op.StaticBasis() {
		if size <= 0 && size != ir.Dynamic {
			return fmt.Errorf("has the size %d, which is not positive", size)
		}
	}
	return verifyBasis(op.Op.NumResults(), op.StaticBasis(), op.DynamicBasis())
}

// access is an op that touches memory at one list of subscripts.
type access interface {
	ir.View
	Memref() *ir.Value
	MemrefType() *ir.MemRefType
	Indices() []*ir.Value
	Map() *ir.AffineMapAttr
	Subscripts() Formula
	SetMemref(*ir.Value)
	SetIndices([]*ir.Value)
	SetMap(*ir.AffineMapAttr)
}

func verifyRank(op access) error {
	if t, given := op.MemrefType(), len(op.Map().Results()); given != t.Rank() {
		return fmt.Errorf("needs one subscript for each dimension of '%s', but has %d", t, given)
	}
	return nil
}

func verifyAccess(v *ir.Verifier, op access) error {
	return cmp.Or(verifyRank(op), verifyInputs(v, op.Operation(), "map", op.Map(), op.Indices()))
}

func (op LoadOp) verify(v *ir.Verifier) error        { return verifyAccess(v, op) }
func (op StoreOp) verify(v *ir.Verifier) error       { return verifyAccess(v, op) }
func (op VectorLoadOp) verify(v *ir.Verifier) error  { return verifyAccess(v, op) }
func (op VectorStoreOp) verify(v *ir.Verifier) error { return verifyAccess(v, op) }

// As in MLIR, a symbol of a prefetch or a transfer need only be a dimension.
func (op PrefetchOp) verify(v *ir.Verifier) error {
	indices := op.Indices()
	return cmp.Or(verifyRank(op), verifyCount("map", op.Map(), indices), verifyRoles(v, op.Op, indices, nil))
}

func (op YieldOp) verify(*ir.Verifier) error {
	if given, wanted := op.Op.OperandTypes(), op.Op.Parent().ResultTypes(); !slices.Equal(given, wanted) {
		return fmt.Errorf("yields values of types %v, but the op around it has results of types %v", given, wanted)
	}
	return nil
}

func (op ForOp) verify(*ir.Verifier) error {
	if args := op.Body().Args(); len(args) == 0 || args[0].Type() != ir.Index {
		return errors.New("needs a body whose first argument is a counter of type 'index'")
	}
	return nil
}

func (op ForOp) verifyRegions(v *ir.Verifier) error {
	if inits, args := len(op.Inits()), len(op.IterArgs()); inits != args {
		return fmt.Errorf("has %d initial value(s), but %d iter_args", inits, args)
	}
	if len(op.LowerBoundMap().Results()) == 0 || len(op.UpperBoundMap().Results()) == 0 {
		return errors.New("needs at least one result in the map of each bound")
	}
	return cmp.Or(
		verifyInputs(v, op.Op, "lower bound", op.LowerBoundMap(), op.LowerBoundOperands()),
		verifyInputs(v, op.Op, "upper bound", op.UpperBoundMap(), op.UpperBoundOperands()))
}

func (op IfOp) verify(v *ir.Verifier) error {
	if op.Op.NumResults() > 0 && op.ElseRegion().Entry() == nil {
		return errors.New("has results, so it needs an else region")
	}
	return verifyInputs(v, op.Op, "condition", op.Condition(), op.Operands())
}

func (op ParallelOp) verify(v *ir.Verifier) error {
	counters, lower, upper := op.Body().Args(), op.LowerBoundsMap(), op.UpperBoundsMap()
	lowers, uppers, steps := op.LowerBoundsGroups().Len(), op.UpperBoundsGroups().Len(), len(op.Steps().Items())
	if lowers != len(counters) || uppers != len(counters) || steps != len(counters) {
		return fmt.Errorf("has %d counter(s), but %d lower bound(s), %d upper bound(s) and %d step(s)",
			len(counters), lowers, uppers, steps)
	}
	if slices.ContainsFunc(counters, func(c *ir.Value) bool { return c.Type() != ir.Index }) {
		return errors.New("needs a body whose arguments are of type 'index'")
	}
	operands := op.MapOperands()
	split := min(numInputs(lower), len(operands))
	return cmp.Or(
		verifyGroups("lower", lower, op.LowerBoundsGroups()),
		verifyGroups("upper", upper, op.UpperBoundsGroups()),
		op.verifyReductions(v),
		verifyInputs(v, op.Op, "lower bounds", lower, operands[:split]),
		verifyInputs(v, op.Op, "upper bounds", upper, operands[split:]))
}

func verifyGroups(side string, m *ir.AffineMapAttr, groups *ir.DenseAttr) error {
	total := 0
	for i := range groups.Len() {
		if groupSize(groups, i) <= 0 {
			return fmt.Errorf("needs at least one expression in each %s bound", side)
		}
		total += groupSize(groups, i)
	}
	if total != len(m.Results()) {
		return fmt.Errorf("has %d %s bound(s) in its groups, but %d in its map", total, side, len(m.Results()))
	}
	return nil
}

func (op ParallelOp) verifyReductions(v *ir.Verifier) error {
	kinds := op.ReductionKinds()
	if len(kinds) != op.Op.NumResults() {
		return fmt.Errorf("has %d result(s), but %d reduction(s)", op.Op.NumResults(), len(kinds))
	}
	for i, kind := range kinds {
		if t := op.Op.Result(i).Type(); !canReduce(kind, t, v.Strict()) {
			return fmt.Errorf("cannot apply %s to '%s'", kind, t)
		}
	}
	return nil
}

// canReduce reports whether a reduction applies to a type. MLIR 22 overlooks three kinds, and wants the integers of a
// minimum or a maximum to have a sign, which arith cannot compute with.
func canReduce(kind arith.AtomicRMWKind, t ir.Type, strict bool) bool {
	_, isFloat := t.(*ir.FloatType)
	integer, isInteger := t.(*ir.IntegerType)
	hasSign := func(sign ir.Signedness) bool {
		return isInteger && (integer.Signedness() == sign || !strict && integer.Signedness() == ir.Signless)
	}
	switch kind {
	case arith.AtomicRMWKindAddf, arith.AtomicRMWKindMulf, arith.AtomicRMWKindMaximumf, arith.AtomicRMWKindMinimumf:
		return isFloat
	case arith.AtomicRMWKindMaxnumf, arith.AtomicRMWKindMinnumf:
		return isFloat && !strict
	case arith.AtomicRMWKindAddi, arith.AtomicRMWKindMuli, arith.AtomicRMWKindAndi, arith.AtomicRMWKindOri:
		return isInteger
	case arith.AtomicRMWKindXori:
		return isInteger && !strict
	case arith.AtomicRMWKindMaxs, arith.AtomicRMWKindMins:
		return hasSign(ir.Signed)
	case arith.AtomicRMWKindMaxu, arith.AtomicRMWKindMinu:
		return hasSign(ir.Unsigned)
	}
	return true
}
