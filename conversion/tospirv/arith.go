package tospirv

import (
	"errors"
	"fmt"

	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/ir"
)

var errMemRefElements = errors.New("the elements of a memref cannot change their type")

func arithRules() []rule {
	return []rule{
		on(func(l *lowering, op arith.ConstantOp) error { return l.constant(op.Operation(), op.Value()) }),
		on((*lowering).selection),

		sum.lowers(arith.AddIOp{}), difference.lowers(arith.SubIOp{}), product.lowers(arith.MulIOp{}),
		bitAnd.lowers(arith.AndIOp{}), bitOr.lowers(arith.OrIOp{}), bitXor.lowers(arith.XOrIOp{}),
		shiftLeft.lowers(arith.ShLIOp{}), shiftRightUnsigned.lowers(arith.ShRUIOp{}), shiftRightSigned.lowers(arith.ShRSIOp{}),
		quotientUnsigned.lowers(arith.DivUIOp{}), quotientSigned.lowers(arith.DivSIOp{}),
		remainderUnsigned.lowers(arith.RemUIOp{}), remainderSigned.lowers(arith.RemSIOp{}),
		ceilingUnsigned.lowers(arith.CeilDivUIOp{}), ceilingSigned.lowers(arith.CeilDivSIOp{}), floorSigned.lowers(arith.FloorDivSIOp{}),
		minUnsigned.lowers(arith.MinUIOp{}), maxUnsigned.lowers(arith.MaxUIOp{}),
		minSigned.lowers(arith.MinSIOp{}), maxSigned.lowers(arith.MaxSIOp{}),
		elementwise(arith.AddUIExtendedOp{}, (*lowering).sumWithCarry),
		wideProduct(arith.MulUIExtendedOp{}, spirv.UMulExtendedOp{}, spirv.CLUMulHiOp{}, zeroBits),
		wideProduct(arith.MulSIExtendedOp{}, spirv.SMulExtendedOp{}, spirv.CLSMulHiOp{}, signBits),
		elementwise(arith.CmpIOp{}, on(func(l *lowering, op arith.CmpIOp) error {
			return l.Replace(op, comparisons[op.Predicate().String()].of(l, op.Lhs(), op.Rhs()))
		}).lower),

		direct(arith.NegFOp{}, spirv.FNegateOp{}), direct(arith.AddFOp{}, spirv.FAddOp{}), direct(arith.SubFOp{}, spirv.FSubOp{}),
		direct(arith.MulFOp{}, spirv.FMulOp{}), direct(arith.DivFOp{}, spirv.FDivOp{}), direct(arith.RemFOp{}, spirv.FRemOp{}),
		minimum.lowers(arith.MinimumFOp{}), maximum.lowers(arith.MaximumFOp{}),
		minNumber.lowers(arith.MinNumFOp{}), maxNumber.lowers(arith.MaxNumFOp{}),
		elementwise(arith.CmpFOp{}, on((*lowering).compareFloats).lower),

		integerCast(arith.ExtUIOp{}, zeroBits), integerCast(arith.ExtSIOp{}, signBits), integerCast(arith.TruncIOp{}, anyBits),
		integerCast(arith.IndexCastUIOp{}, zeroBits), integerCast(arith.IndexCastOp{}, signBits),
		toFloat(arith.UIToFPOp{}, spirv.ConvertUToFOp{}, zeroBits), toFloat(arith.SIToFPOp{}, spirv.ConvertSToFOp{}, signBits),
		toInteger(arith.FPToUIOp{}, spirv.ConvertFToUOp{}), toInteger(arith.FPToSIOp{}, spirv.ConvertFToSOp{}),
		elementwise(arith.ExtFOp{}, (*lowering).resizeFloat), elementwise(arith.TruncFOp{}, (*lowering).resizeFloat),
		on((*lowering).reinterpretBits),
		refuse(arith.ScalingExtFOp{}, "SPIR-V has no scaled floats"), refuse(arith.ScalingTruncFOp{}, "SPIR-V has no scaled floats"),
	}
}

// direct is the rule for an op that is one instruction on the same operands.
func direct(kind, to ir.View) rule {
	return elementwise(kind, func(l *lowering, op *ir.Op) error {
		operands := make([]*ir.Value, 0, 2)
		for i := range op.NumOperands() {
			operands = append(operands, l.Converted(op.Operand(i)))
		}
		return l.Replace(op, l.emit(to, l.typeOf(op.Result(0)), operands...))
	})
}

// select c, a, b -> Select c, a, b
func (l *lowering) selection(op arith.SelectOp) error {
	if _, ok := op.Condition().Type().(*ir.TensorType); ok {
		return errors.New("SPIR-V cannot select between the elements of arrays")
	}
	values := l.AllConverted(op.Operation().Operands())
	if err := l.Err(); err != nil {
		return err
	}
	// Before SPIR-V 1.4, the condition has an element for each element of the result.
	if vector, ok := values[1].Type().(*ir.VectorType); ok && values[0].Type() == ir.Type(ir.I1) {
		copies := make([]*ir.Value, vector.Shape()[0])
		for i := range copies {
			copies[i] = values[0]
		}
		values[0] = spirv.NewCompositeConstructOp(l.Builder, vector.WithElem(ir.I1), copies...).Result()
	}
	return l.Replace(op, l.choose(values[0], values[1], values[2]))
}

// addui_extended a, b -> the members of IAddCarry a, b
func (l *lowering) sumWithCarry(op *ir.Op) error {
	a, b, t := l.number(op.Operand(0), zeroBits), l.number(op.Operand(1), zeroBits), l.typeOf(op.Result(0))
	var low, carry *ir.Value
	if isBool(t) || l.isEmulated(op.Result(0)) {
		low = l.apply(spirv.IAddOp{}, a, b)
		carry = l.apply(spirv.ShiftRightLogicalOp{}, low, l.integer(a.Type(), int64(elemWidth(op.Result(0).Type()))))
	} else if l.avoidsPairs() {
		low = l.apply(spirv.IAddOp{}, a, b)
		carry = l.test(spirv.ULessThanOp{}, low, a)
	} else {
		low, carry = l.pair(spirv.IAddCarryOp{}, a, b)
	}
	return l.Replace(op, l.resize(low, t, anyBits), l.resize(carry, l.typeOf(op.Result(1)), anyBits))
}

// mul{u,s}i_extended a, b -> the members of {U,S}MulExtended a, b
func wideProduct(kind, to, upperHalf ir.View, how extension) rule {
	return elementwise(kind, func(l *lowering, op *ir.Op) error {
		a, b, t := l.number(op.Operand(0), how), l.number(op.Operand(1), how), l.typeOf(op.Result(0))
		width, held := elemWidth(op.Result(0).Type()), elemWidth(a.Type())
		shift := func(kind ir.View, x *ir.Value, by int) *ir.Value {
			return l.apply(kind, x, l.integer(x.Type(), int64(by)))
		}
		var low, high *ir.Value
		switch {
		case 2*width <= held:
			low = l.apply(spirv.IMulOp{}, a, b)
			return l.Replace(op, l.resize(low, t, anyBits), l.resize(shift(spirv.ShiftRightLogicalOp{}, low, width), t, anyBits))
		case l.avoidsPairs():
			low, high = l.apply(spirv.IMulOp{}, a, b), l.apply(upperHalf, a, b)
		default:
			low, high = l.pair(to, a, b)
		}
		if l.isEmulated(op.Result(0)) {
			high = l.apply(spirv.BitwiseOrOp{}, shift(spirv.ShiftLeftLogicalOp{}, high, held-width), shift(spirv.ShiftRightLogicalOp{}, low, width))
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

func assumesNoNaN(op *ir.Op) bool {
	flagged, ok := op.View().(interface{ Fastmath() arith.FastMathFlags })
	return ok && flagged.Fastmath()&arith.FastMathFlagsNnan != 0
}

// floatExtreme is a minimum or maximum. Given one NaN, OpenCL's instruction gives the other operand
// and GLSL's gives either, so selects supply what the op promises.
type floatExtreme struct {
	gl, cl        ir.View
	propagatesNaN bool
}

var (
	minimum   = floatExtreme{spirv.GLFMinOp{}, spirv.CLFMinOp{}, true}
	maximum   = floatExtreme{spirv.GLFMaxOp{}, spirv.CLFMaxOp{}, true}
	minNumber = floatExtreme{spirv.GLFMinOp{}, spirv.CLFMinOp{}, false}
	maxNumber = floatExtreme{spirv.GLFMaxOp{}, spirv.CLFMaxOp{}, false}
)

func (e floatExtreme) lowers(kind ir.View) rule {
	return elementwise(kind, func(l *lowering, op *ir.Op) error {
		a, b := l.Converted(op.Operand(0)), l.Converted(op.Operand(1))
		if assumesNoNaN(op) {
			return l.Replace(op, l.apply(l.extended(e.gl, e.cl), a, b))
		}
		return l.Replace(op, e.of(l, a, b))
	})
}

func (e floatExtreme) of(l *lowering, a, b *ir.Value) *ir.Value {
	result := l.apply(l.extended(e.gl, e.cl), a, b)
	switch {
	case e.propagatesNaN:
		return l.choose(l.test(spirv.IsNanOp{}, a), a, l.choose(l.test(spirv.IsNanOp{}, b), b, result))
	case !l.types.target.isKernel():
		return l.choose(l.test(spirv.IsNanOp{}, a), b, l.choose(l.test(spirv.IsNanOp{}, b), a, result))
	}
	return result
}

// extended picks the instruction from the target's extended set.
func (l *lowering) extended(gl, cl ir.View) ir.View {
	if l.types.target.isKernel() {
		return cl
	}
	return gl
}

var floatComparisons = map[arith.CmpFPredicate]ir.View{
	arith.CmpFPredicateOEQ: spirv.FOrdEqualOp{}, arith.CmpFPredicateUEQ: spirv.FUnordEqualOp{},
	arith.CmpFPredicateONE: spirv.FOrdNotEqualOp{}, arith.CmpFPredicateUNE: spirv.FUnordNotEqualOp{},
	arith.CmpFPredicateOLT: spirv.FOrdLessThanOp{}, arith.CmpFPredicateULT: spirv.FUnordLessThanOp{},
	arith.CmpFPredicateOLE: spirv.FOrdLessThanEqualOp{}, arith.CmpFPredicateULE: spirv.FUnordLessThanEqualOp{},
	arith.CmpFPredicateOGT: spirv.FOrdGreaterThanOp{}, arith.CmpFPredicateUGT: spirv.FUnordGreaterThanOp{},
	arith.CmpFPredicateOGE: spirv.FOrdGreaterThanEqualOp{}, arith.CmpFPredicateUGE: spirv.FUnordGreaterThanEqualOp{},
}

// cmpf p, a, b -> the instruction for p, or tests for NaN
func (l *lowering) compareFloats(op arith.CmpFOp) error {
	a, b, t := l.Converted(op.Lhs()), l.Converted(op.Rhs()), l.typeOf(op.Result())
	p := op.Predicate()
	holdsOfNumbers := p == arith.CmpFPredicateORD || p == arith.CmpFPredicateAlwaysTrue
	var result *ir.Value
	switch kind, plain := floatComparisons[p]; {
	case plain:
		result = l.test(kind, a, b)
	case p == arith.CmpFPredicateAlwaysTrue || p == arith.CmpFPredicateAlwaysFalse || assumesNoNaN(op.Operation()):
		result = l.splat(t, ir.NewBool(holdsOfNumbers))
	case l.types.target.isKernel() && holdsOfNumbers:
		result = l.test(spirv.OrderedOp{}, a, b)
	case l.types.target.isKernel():
		result = l.test(spirv.UnorderedOp{}, a, b)
	default:
		result = l.apply(spirv.LogicalOrOp{}, l.test(spirv.IsNanOp{}, a), l.test(spirv.IsNanOp{}, b))
		if holdsOfNumbers {
			result = l.apply(spirv.LogicalNotOp{}, result)
		}
	}
	return l.Replace(op, result)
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

var roundingModes = map[arith.RoundingMode]spirv.FPRoundingMode{
	arith.RoundingModeToNearestEven: spirv.FPRoundingModeRTE, arith.RoundingModeTowardZero: spirv.FPRoundingModeRTZ,
	arith.RoundingModeUpward: spirv.FPRoundingModeRTP, arith.RoundingModeDownward: spirv.FPRoundingModeRTN,
}

// extf x, truncf x -> FConvert x, or x if both types are held as one
func (l *lowering) resizeFloat(op *ir.Op) error {
	x, t := l.Converted(op.Operand(0)), l.typeOf(op.Result(0))
	if x.Type() == t {
		return l.Replace(op, x)
	}
	result := l.emit(spirv.FConvertOp{}, t, x)
	if truncate, ok := ir.As[arith.TruncFOp](op); ok {
		if wanted, given := truncate.Roundingmode(); given {
			mode, ok := roundingModes[wanted]
			if !ok {
				return fmt.Errorf("SPIR-V has no rounding mode %s", wanted)
			}
			result.Def().SetAttr("fp_rounding_mode", spirv.NewFPRoundingModeAttr(mode))
		}
	}
	return l.Replace(op, result)
}

// bitcast x -> Bitcast x
func (l *lowering) reinterpretBits(op arith.BitcastOp) error {
	if _, ok := op.In().Type().(ir.BaseMemRefType); ok {
		return errMemRefElements
	}
	for _, v := range []*ir.Value{op.In(), op.Out()} {
		if t := l.typeOf(v); isFloat(t) && elemWidth(t) != elemWidth(v.Type()) {
			return fmt.Errorf("%s is held as %s on this target, which has other bits", v.Type(), t)
		}
	}
	x, t := l.Converted(op.In()), l.typeOf(op.Out())
	if _, isTensor := op.In().Type().(*ir.TensorType); x.Type() != t && (isTensor || elemWidth(x.Type()) != elemWidth(t)) {
		return fmt.Errorf("SPIR-V cannot take the bits of %s as %s", x.Type(), t)
	}
	return l.Replace(op, l.bitcast(x, t))
}
