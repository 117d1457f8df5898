package transform

import (
	"errors"
	"fmt"
	"math"
	"math/big"

	"github.com/odsgen/odsgen/dialects/affine"
	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/dialects/scf"
	"github.com/odsgen/odsgen/ir"
)

func checkReductions(op affine.ParallelOp) error {
	for i, kind := range op.ReductionKinds() {
		t := op.Op.Result(i).Type()
		if kind == arith.AtomicRMWKindAssign {
			return errors.New("'assign' has no neutral value, which scf.parallel needs")
		}
		if integer, ok := t.(*ir.IntegerType); ok && integer.Signedness() != ir.Signless {
			return fmt.Errorf("arith cannot compute with '%s'; use 'i%d'", t, integer.Width())
		}
	}
	return nil
}

func (c calculator) parallel(op affine.ParallelOp) scf.ParallelOp {
	args := scf.ParallelOpArgs{Results: op.Op.ResultTypes(), Region: op.Region()}
	from, to, steps := op.Bounds()
	if len(steps) == 0 { // The body runs once, but scf.parallel needs a counter.
		from, to = append(from, affine.Identity(ir.Static(0))), append(to, affine.Identity(ir.Static(1)))
		steps = append(steps, 1)
		op.Body().AddArg(ir.Index, op.Op.Loc())
	}
	for i, step := range steps {
		args.LowerBound = append(args.LowerBound, c.greatest(from[i]))
		args.UpperBound = append(args.UpperBound, c.least(to[i]))
		args.Step = append(args.Step, c.constant(step))
	}
	yield := op.Body().Last()
	reduce := scf.ReduceOpArgs{Operands: yield.Operands()}
	for i, kind := range op.ReductionKinds() {
		t := args.Results[i]
		args.InitVals = append(args.InitVals, arith.NewConstantOp(c.Builder, neutral(kind, t)).Result())
		block := ir.NewBlock(t, t)
		c.In(block, func() { scf.NewReduceReturnOp(c.Builder, combine(c.Builder, kind, block.Arg(0), block.Arg(1))) })
		reduce.Reductions = append(reduce.Reductions, ir.NewRegion(block))
	}
	copyAttrs(yield, reduce.Build(ir.Before(yield)).Op)
	yield.Erase()
	return args.Build(c.Builder)
}

// neutral returns the value of a reduction over nothing.
func neutral(kind arith.AtomicRMWKind, t ir.Type) ir.TypedAttr {
	if float, ok := t.(*ir.FloatType); ok {
		return neutralFloat(kind, float)
	}
	signBit := new(big.Int).Lsh(big.NewInt(1), uint(max(ir.BitWidth(t)-1, 0)))
	switch kind {
	case arith.AtomicRMWKindMuli:
		return ir.NewInt(t, 1)
	case arith.AtomicRMWKindAndi, arith.AtomicRMWKindMinu:
		return ir.NewInt(t, -1)
	case arith.AtomicRMWKindMaxs:
		return ir.NewBigInt(t, signBit.Neg(signBit))
	case arith.AtomicRMWKindMins:
		return ir.NewBigInt(t, signBit.Sub(signBit, big.NewInt(1)))
	}
	return ir.NewInt(t, 0)
}

func neutralFloat(kind arith.AtomicRMWKind, t *ir.FloatType) *ir.FloatAttr {
	switch kind {
	case arith.AtomicRMWKindMulf:
		return ir.NewFloat(t, 1)
	case arith.AtomicRMWKindMaximumf:
		return farthest(t, -1)
	case arith.AtomicRMWKindMinimumf:
		return farthest(t, 1)
	case arith.AtomicRMWKindMaxnumf, arith.AtomicRMWKindMinnumf:
		if nan := ir.NewFloat(t, math.NaN()); nan.Big() == nil {
			return nan
		}
		if kind == arith.AtomicRMWKindMaxnumf {
			return farthest(t, -1)
		}
		return farthest(t, 1)
	}
	return ir.NewFloat(t, 0)
}

// farthest returns the infinity with this sign, or the last number towards it in a type that has none. Such a type has
// at most 8 bits, so each encoding can be tried.
func farthest(t *ir.FloatType, sign int) *ir.FloatAttr {
	best := ir.NewFloat(t, math.Inf(sign))
	if math.IsInf(best.Float(), sign) {
		return best
	}
	best = ir.NewFloat(t, 1)
	for bits := range int64(256) {
		if x := ir.NewFloatFromBits(t, big.NewInt(bits)); float64(sign)*(x.Float()-best.Float()) > 0 {
			best = x
		}
	}
	return best
}

func combine(b *ir.Builder, kind arith.AtomicRMWKind, x, y *ir.Value) *ir.Value {
	switch kind {
	case arith.AtomicRMWKindAddf:
		return arith.NewAddFOp(b, x, y).Result()
	case arith.AtomicRMWKindMulf:
		return arith.NewMulFOp(b, x, y).Result()
	case arith.AtomicRMWKindMaximumf:
		return arith.NewMaximumFOp(b, x, y).Result()
	case arith.AtomicRMWKindMinimumf:
		return arith.NewMinimumFOp(b, x, y).Result()
	case arith.AtomicRMWKindMaxnumf:
		return arith.NewMaxNumFOp(b, x, y).Result()
	case arith.AtomicRMWKindMinnumf:
		return arith.NewMinNumFOp(b, x, y).Result()
	case arith.AtomicRMWKindAddi:
		return arith.NewAddIOp(b, x, y).Result()
	case arith.AtomicRMWKindMuli:
		return arith.NewMulIOp(b, x, y).Result()
	case arith.AtomicRMWKindMaxs:
		return arith.NewMaxSIOp(b, x, y).Result()
	case arith.AtomicRMWKindMins:
		return arith.NewMinSIOp(b, x, y).Result()
	case arith.AtomicRMWKindMaxu:
		return arith.NewMaxUIOp(b, x, y).Result()
	case arith.AtomicRMWKindMinu:
		return arith.NewMinUIOp(b, x, y).Result()
	case arith.AtomicRMWKindAndi:
		return arith.NewAndIOp(b, x, y).Result()
	case arith.AtomicRMWKindOri:
		return arith.NewOrIOp(b, x, y).Result()
	}
	return arith.NewXOrIOp(b, x, y).Result()
}
