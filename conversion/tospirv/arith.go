package tospirv

import (
	"errors"
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/ir"
)

var errMemRefElements = errors.New("the elements of a memref cannot change their type")

func arithRules() []rule {
	return []rule{
		on(func(l *lowering, op arith.ConstantOp) error { return l.constant(op.Operation(), op.Value()) }),
		on((*lowering).selection),

		sum.lowers(arith.AddIOp{}),
		difference.lowers(arith.SubIOp{}),
		product.lowers(arith.MulIOp{}),
		bitAnd.lowers(arith.AndIOp{}),
		bitOr.lowers(arith.OrIOp{}),
		bitXor.lowers(arith.XOrIOp{}),
		shiftLeft.lowers(arith.ShLIOp{}),
		shiftRightUnsigned.lowers(arith.ShRUIOp{}),
		shiftRightSigned.lowers(arith.ShRSIOp{}),
		quotientUnsigned.lowers(arith.DivUIOp{}),
		quotientSigned.lowers(arith.DivSIOp{}),
		remainderUnsigned.lowers(arith.RemUIOp{}),
		remainderSigned.lowers(arith.RemSIOp{}),
		ceilingUnsigned.lowers(arith.CeilDivUIOp{}),
		ceilingSigned.lowers(arith.CeilDivSIOp{}),
		floorSigned.lowers(arith.FloorDivSIOp{}),
		minUnsigned.lowers(arith.MinUIOp{}),
		maxUnsigned.lowers(arith.MaxUIOp{}),
		minSigned.lowers(arith.MinSIOp{}),
		maxSigned.lowers(arith.MaxSIOp{}),
		elementwise(arith.AddUIExtendedOp{}, (*lowering).sumWithCarry),
		wideProduct(arith.MulUIExtendedOp{}, spirv.UMulExtendedOp{}, spirv.CLUMulHiOp{}, zeroBits),
		wideProduct(arith.MulSIExtendedOp{}, spirv.SMulExtendedOp{}, spirv.CLSMulHiOp{}, signBits),
		elementwise(arith.CmpIOp{}, on(func(l *lowering, op arith.CmpIOp) error {
			return l.Replace(op, comparisons[op.Predicate().String()].of(l, op.Lhs(), op.Rhs()))
		}).lower),

		unaryRule(arith.NegFOp{}, num.neg),
		binaryRule(arith.AddFOp{}, rounded(spirv.FAddOp{})),
		binaryRule(arith.SubFOp{}, rounded(spirv.FSubOp{})),
		binaryRule(arith.MulFOp{}, rounded(spirv.FMulOp{})),
		binaryRule(arith.DivFOp{}, num.divide),
		binaryRule(arith.RemFOp{}, num.remainder),
		binaryRule(arith.MinimumFOp{}, least.of),
		binaryRule(arith.MaximumFOp{}, greatest.of),
		binaryRule(arith.MinNumFOp{}, least.ofNumbers),
		binaryRule(arith.MaxNumFOp{}, greatest.ofNumbers),
		elementwise(arith.CmpFOp{}, on((*lowering).compareFloats).lower),

		integerCast(arith.ExtUIOp{}, zeroBits),
		integerCast(arith.ExtSIOp{}, signBits),
		integerCast(arith.TruncIOp{}, anyBits),
		integerCast(arith.IndexCastUIOp{}, zeroBits),
		integerCast(arith.IndexCastOp{}, signBits),
		toFloat(arith.UIToFPOp{}, spirv.ConvertUToFOp{}, zeroBits),
		toFloat(arith.SIToFPOp{}, spirv.ConvertSToFOp{}, signBits),
		toInteger(arith.FPToUIOp{}, spirv.ConvertFToUOp{}),
		toInteger(arith.FPToSIOp{}, spirv.ConvertFToSOp{}),
		floatRule(arith.ExtFOp{}, extendFloat),
		floatRule(arith.TruncFOp{}, truncateFloat),
		on((*lowering).reinterpretBits),
		refuse(arith.ScalingExtFOp{}, "SPIR-V has no scaled floats"),
		refuse(arith.ScalingTruncFOp{}, "SPIR-V has no scaled floats"),
	}
}

// select c, a, b -> Select c, a, b
func (l *lowering) selection(op arith.SelectOp) error {
	if _, ok := op.Condition().Type().(*ir.TensorType); ok {
		return errors.New("SPIR-V cannot select between the elements of arrays")
	}
	condition, yes, no := l.Converted(op.Condition()), l.Converted(op.TrueValue()), l.Converted(op.FalseValue())
	if err := l.Err(); err != nil {
		return err
	}
	if isMatrix(op.TrueValue().Type()) { // No instruction selects one.
		chosen := l.copyOf(op.Op, no)
		l.either(condition, func() { l.write(chosen, yes) }, nil)
		return l.Replace(op, l.read(chosen))
	}
	return l.Replace(op, l.chooseWhole(condition, yes, no))
}

// chooseWhole is choose that also takes one condition for all elements of a vector, as SPIR-V does only from version
// 1.4.
func (l *lowering) chooseWhole(condition, yes, no *ir.Value) *ir.Value {
	if vector, ok := yes.Type().(*ir.VectorType); ok && condition.Type() == ir.Type(ir.I1) {
		condition = l.vectorOf(slices.Repeat([]*ir.Value{condition}, int(vector.Shape()[0]))...)
	}
	return l.choose(condition, yes, no)
}

// addui_extended a, b -> the members of IAddCarry a, b
func (l *lowering) sumWithCarry(op *ir.Op) error {
	a, b := l.number(op.Operand(0), zeroBits), l.number(op.Operand(1), zeroBits)
	t := l.typeOf(op.Result(0))
	var low, carry *ir.Value
	switch {
	case isBool(t) || l.isEmulated(op.Result(0)):
		low = l.apply(spirv.IAddOp{}, a, b)
		carry = l.shift(spirv.ShiftRightLogicalOp{}, low, elemWidth(op.Result(0).Type()))
	case l.avoidsPairs():
		low = l.apply(spirv.IAddOp{}, a, b)
		carry = l.test(spirv.ULessThanOp{}, low, a)
	default:
		low, carry = l.pair(spirv.IAddCarryOp{}, a, b)
	}
	return l.Replace(op, l.resize(low, t, anyBits), l.resize(carry, l.typeOf(op.Result(1)), anyBits))
}

// mul{u,s}i_extended a, b -> the members of {U,S}MulExtended a, b
func wideProduct(kind, to, upperHalf ir.View, how extension) rule {
	return elementwise(kind, func(l *lowering, op *ir.Op) error {
		a, b := l.number(op.Operand(0), how), l.number(op.Operand(1), how)
		t := l.typeOf(op.Result(0))
		width, held := elemWidth(op.Result(0).Type()), elemWidth(a.Type())
		var low, high *ir.Value
		switch {
		case 2*width <= held:
			low = l.apply(spirv.IMulOp{}, a, b)
			high = l.shift(spirv.ShiftRightLogicalOp{}, low, width)
			return l.Replace(op, l.resize(low, t, anyBits), l.resize(high, t, anyBits))
		case l.avoidsPairs():
			low, high = l.apply(spirv.IMulOp{}, a, b), l.apply(upperHalf, a, b)
		default:
			low, high = l.pair(to, a, b)
		}
		if l.isEmulated(op.Result(0)) {
			fromHigh := l.shift(spirv.ShiftLeftLogicalOp{}, high, held-width)
			high = l.apply(spirv.BitwiseOrOp{}, fromHigh, l.shift(spirv.ShiftRightLogicalOp{}, low, width))
		}
		return l.Replace(op, low, high)
	})
}

// avoidsPairs reports whether to do without IAddCarry and MulExtended. Khronos's translator to LLVM
// lacks them in its release 15, so an OpenCL driver may too.
func (l *lowering) avoidsPairs() bool { return l.types.finishing && l.types.target.isKernel() }

// pair builds an instruction whose result is a struct of two values like its operands.
func (l *lowering) pair(kind ir.View, a, b *ir.Value) (first, second *ir.Value) {
	t := a.Type()
	both := l.emit(kind, spirv.StructOf("", []spirv.Member{{Type: t}, {Type: t}}), a, b)
	return l.extract(t, both, 0), l.extract(t, both, 1)
}

func toFloat(kind, to ir.View, how extension) rule {
	return elementwise(kind, func(l *lowering, op *ir.Op) error {
		return l.Replace(op, l.emit(to, l.typeOf(op.Result(0)), l.number(op.Operand(0), how)))
	})
}

func toInteger(kind, to ir.View) rule {
	return elementwise(kind, func(l *lowering, op *ir.Op) error {
		t := l.typeOf(op.Result(0))
		through := t
		if isBool(t) {
			through = ir.WithElem(t, ir.I32)
		}
		return l.Replace(op, l.resize(l.emit(to, through, l.Converted(op.Operand(0))), t, anyBits))
	})
}

// bitcast x -> Bitcast x
func (l *lowering) reinterpretBits(op arith.BitcastOp) error {
	if _, ok := op.In().Type().(ir.BaseMemRefType); ok {
		return l.viewAsFloats(op)
	}
	for _, v := range []*ir.Value{op.In(), op.Out()} {
		if t := l.typeOf(v); isFloat(t) && elemWidth(t) != elemWidth(v.Type()) {
			return fmt.Errorf("%s is held as %s on this target, which has other bits", v.Type(), t)
		}
	}
	x, t := l.Converted(op.In()), l.typeOf(op.Out())
	_, isTensor := op.In().Type().(*ir.TensorType)
	switch {
	case x.Type() == t || !isTensor && elemWidth(x.Type()) == elemWidth(t):
		return l.Replace(op, l.bitcast(x, t))
	case isFloat(x.Type()): // Its 16 bits go to an integer that is held in 32.
		return l.Replace(op, num{l.floatsOf(op.Operation()), x}.top().right(16).v)
	case isFloat(t):
		return l.Replace(op, l.halvesFrom(l.shift(spirv.ShiftLeftLogicalOp{}, x, 16), ir.ElemOrSelf(t)))
	}
	return fmt.Errorf("SPIR-V cannot take the bits of %s as %s", x.Type(), t)
}
