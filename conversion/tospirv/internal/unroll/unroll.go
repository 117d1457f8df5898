// Package unroll rewrites vector ops of any static shape into the few that a device has.
//
// Each vector is tracked as a list of lanes, and a lane is a constant, a scalar, or one lane of some other vector.
// So an op that only moves lanes builds nothing: it rearranges a list. An op that computes takes its operands in
// pieces, which are runs of up to four lanes of a row, and builds arith ops on those. An access becomes a load or a
// store for each lane, inside an scf.if where the lane may be off.
//
// The old ops stay until all have been visited. A result that is then still used, by a loop or a call for example, is
// put together from its lanes. What remains of the vector dialect is:
//
//   - from_elements, and extract and insert of one lane, on vectors of any shape;
//   - shuffle, bitcast, reduction, load and store, on vectors that the target has;
//   - load and store of a whole element of a memref of vectors.
package unroll

import (
	"errors"
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/dialects/builtin"
	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/dialects/memref"
	"github.com/odsgen/odsgen/dialects/vector"
	"github.com/odsgen/odsgen/ir"
)

const (
	// MaxLanes is the most lanes of one vector.
	MaxLanes = 4096
	// maxOps is the most ops that unrolling builds in a module.
	maxOps = 1 << 18
	// maxTracked is the most lanes of all the results in a module, which take memory though they may take no ops.
	maxTracked = 1 << 22
)

var (
	errScalable = errors.New("a device has no scalable vectors")
	errTooLong  = fmt.Errorf("unrolling would give its module over %d ops; loop over smaller vectors", maxOps)
	errTooMany  = fmt.Errorf("the vectors of its module have over %d lanes in all; loop over smaller ones", maxTracked)
	// errStays is how a rewrite says that the lowering takes the op as it is.
	errStays = errors.New("the op stays")
)

// Target is what the device has.
type Target struct {
	// HasLength reports whether it has vectors of n lanes. It has those of 2, 3 and 4.
	HasLength func(n int64) bool
	IndexBits int
	// FastMath is set if every float op counts as having all fastmath flags.
	FastMath bool
}

// isNative reports whether t is a scalar or a vector to the device.
func (target Target) isNative(t ir.Type) bool {
	v, ok := t.(*ir.VectorType)
	return !ok || v.Scalable() == nil && (ir.NumElements(v) == 1 || v.Rank() == 1 && target.HasLength(v.Shape()[0]))
}

// Check says why a vector type cannot be unrolled.
func Check(t *ir.VectorType) error {
	switch n := ir.NumElements(t); {
	case t.Scalable() != nil:
		return errScalable
	case n == ir.Dynamic || n > MaxLanes:
		return fmt.Errorf("%s has over %d lanes; loop over smaller vectors", t, MaxLanes)
	}
	return nil
}

type unroller struct {
	*ir.Builder
	Target
	kept map[*ir.Op]bool
	// known holds the lanes of each result of the replaced ops, which are in order.
	known    map[*ir.Value][]lane
	replaced []*ir.Op
	memo     memo
	built    opCounter
	tracked  int
	errs     []error
}

// opCounter listens to the builder.
type opCounter int

func (c *opCounter) Inserted(*ir.Op)      { *c++ }
func (*opCounter) Changed(*ir.Op)         {}
func (*opCounter) Erasing(*ir.Op)         {}
func (*opCounter) Declined(func() string) {}

// Module unrolls the ops inside root, except those that are to be kept. If it fails, root is left half done.
func Module(root *ir.Op, kept map[*ir.Op]bool, target Target) error {
	if err := target.splitCarried(root); err != nil {
		return err
	}
	u := &unroller{Target: target, kept: kept, known: map[*ir.Value][]lane{}}
	u.Builder = &ir.Builder{Listener: &u.built}
	if u.visitInside(root) && u.errs == nil {
		u.sweep()
	}
	return errors.Join(append(u.errs, u.Err())...)
}

// visitInside visits definitions before their uses. It returns false once a limit has been passed.
func (u *unroller) visitInside(parent *ir.Op) bool {
	for _, region := range parent.Regions() {
		for _, block := range blocksOf(region) {
			for op := block.First(); op != nil; op = op.Next() {
				if !u.visit(op) {
					return false
				}
			}
		}
	}
	return true
}

// blocksOf returns the blocks of a region that can run, each after those that dominate it.
func blocksOf(region *ir.Region) []*ir.Block {
	if region.Entry() == region.Last() {
		return ir.Maybe(region.Entry())
	}
	var dominance ir.Dominance
	order := []*ir.Block{region.Entry()}
	for i := 0; i < len(order); i++ {
		order = append(order, dominance.Children(order[i])...)
	}
	return order
}

func (u *unroller) visit(op *ir.Op) bool {
	if !u.concerns(op) {
		return u.visitInside(op)
	}
	u.start(op)
	results, err := u.rewrite(op)
	switch {
	case errors.Is(err, errStays):
	case err != nil:
		u.refuse(op, err)
	default:
		for i, lanes := range results {
			u.known[op.Result(i)] = lanes
			u.tracked += len(lanes)
		}
		u.replaced = append(u.replaced, op)
	}
	return u.isWithinLimits(op)
}

func (u *unroller) start(op *ir.Op) {
	u.SetBefore(op)
	u.Loc = op.Loc()
	u.memo = newMemo()
}

func (u *unroller) refuse(op *ir.Op, reason error) {
	u.errs = append(u.errs, op.Errorf("cannot be lowered: %v", reason))
}

func (u *unroller) isWithinLimits(op *ir.Op) bool {
	switch {
	case u.built > maxOps:
		u.refuse(op, errTooLong)
	case u.tracked > maxTracked:
		u.refuse(op, errTooMany)
	default:
		return true
	}
	return false
}

var vectorOps = vector.Dialect().Ops

// concerns is false for an op that only passes vectors on, and for one that computes on vectors that the device has.
func (u *unroller) concerns(op *ir.Op) bool {
	if u.kept[op] || u.kept[op.Parent()] && ir.Is[vector.MaskOp](op.Parent()) {
		return false
	}
	if op.Info().DialectName() == "vector" {
		return slices.Contains(vectorOps, op.Info()) // A user's dialect may have that name.
	}
	switch view := op.View().(type) {
	case memref.LoadOp:
		return isTypeCast(view.Memref()) && !u.kept[view.Memref().Def()]
	case memref.StoreOp:
		return isTypeCast(view.Memref()) && !u.kept[view.Memref().Def()]
	}
	return u.isRegrouping(op) || op.NumResults() > 0 && !u.isNative(op.Result(0).Type()) && isLanewise(op)
}

// isLanewise reports whether each lane of op's results depends only on that lane of its vector operands.
func isLanewise(op *ir.Op) bool {
	switch op.View().(type) {
	case gpu.SubgroupReduceOp, gpu.SubgroupBroadcastOp, gpu.ShuffleOp, gpu.RotateOp:
		return true
	}
	dialect := op.Info().DialectName()
	return op.Has(ir.Elementwise) && (dialect == "arith" || dialect == "math")
}

// rewrite builds what op does, and returns the lanes of each result.
func (u *unroller) rewrite(op *ir.Op) ([][]lane, error) {
	for inner := range op.Walk() {
		for _, t := range slices.Concat(inner.OperandTypes(), inner.ResultTypes()) {
			if err := checkType(t); err != nil {
				return nil, err
			}
		}
	}
	moves, err := Moves(op)
	if moves != nil || err != nil {
		return u.move(op, moves), err
	}
	switch view := op.View().(type) {
	case vector.VectorScaleOp:
		return nil, errScalable
	case vector.ExtractOp:
		return one(u.extractAt(view))
	case vector.InsertOp:
		return one(u.insertAt(view))
	case vector.StepOp, vector.ConstantMaskOp:
		return one(denseLanes(Constant(op)), nil)
	case vector.CreateMaskOp:
		return one(u.createMask(view), nil)
	case vector.BitCastOp:
		return one(u.bitcast(view))
	case vector.FMAOp:
		lhs, rhs, acc := u.lanes(view.Lhs()), u.lanes(view.Rhs()), u.lanes(view.Acc())
		return one(u.each(rowOf(view.ResultType()), u.fma, lhs, rhs, acc), nil)
	case vector.ScanOp:
		return u.scan(view), nil
	case vector.MaskOp:
		return u.mask(view)
	case vector.TypeCastOp:
		return nil, checkTypeCast(view)
	case vector.PrintOp:
		u.print(view)
		return nil, nil
	case builtin.UnrealizedConversionCastOp:
		return u.regroup(op), nil
	}
	if isLanewise(op) {
		return u.lanewise(op), nil
	}
	return u.underMask(op, masking{})
}

func checkType(t ir.Type) error {
	switch t := t.(type) {
	case *ir.VectorType:
		return Check(t)
	case *ir.TensorType:
		if ir.NumElements(t) == ir.Dynamic {
			return fmt.Errorf("%s has no static size; use a memref", t)
		}
		return checkType(t.Elem())
	case *ir.MemRefType:
		return checkType(t.Elem())
	}
	return nil
}

func one(lanes []lane, err error) ([][]lane, error) { return [][]lane{lanes}, err }

// masking is the vector.mask around an op. In the zero masking every lane is on.
type masking struct{ on, passthru []lane }

func (u *unroller) mask(op vector.MaskOp) ([][]lane, error) {
	outer := masking{u.lanes(op.Mask()), u.lanes(op.Passthru())}
	if inner := op.Masked(); inner != nil {
		return u.underMask(inner, outer)
	}
	var results [][]lane
	for _, v := range op.MaskRegion().Entry().Last().Operands() {
		results = append(results, u.lanes(v))
	}
	if outer.passthru == nil {
		return results, nil
	}
	t, ok := op.Passthru().Type().(*ir.VectorType)
	if !ok || !slices.Equal(t.Shape(), op.MaskType().Shape()) {
		return nil, fmt.Errorf("its mask does not have the shape of %s", op.Passthru().Type())
	}
	return one(u.choose(rowOf(t), outer.on, results[0], outer.passthru), nil)
}

// underMask rewrites the ops that reduce or access memory, among which are all that can be masked.
func (u *unroller) underMask(op *ir.Op, outer masking) ([][]lane, error) {
	switch op := op.View().(type) {
	case vector.ReductionOp:
		return one(u.reduction(op, outer.on))
	case vector.MultiDimReductionOp:
		return one(u.multiReduction(op, outer.on))
	case vector.ContractionOp:
		return one(u.contract(op, outer.on))
	case vector.OuterProductOp:
		return one(u.outerProduct(op, outer.on), nil)
	case vector.TransferReadOp:
		return one(u.transferRead(op, outer))
	case vector.TransferWriteOp:
		return u.transferWrite(op, outer.on)
	}
	return u.access(op, outer.on)
}

// sweep erases the replaced ops, last first, so that the uses which remain of a result are those by ops that stay.
func (u *unroller) sweep() {
	for _, op := range slices.Backward(u.replaced) {
		u.start(op)
		for _, v := range op.Results() {
			switch lanes := u.known[v]; {
			case !v.IsUsed():
			case lanes == nil:
				u.refuse(op, errViewOfTypeCast)
				return
			default:
				v.ReplaceUses(u.assemble(v.Type(), lanes))
			}
		}
		if !u.isWithinLimits(op) {
			return
		}
		op.Erase()
	}
}
