package tospirv

import (
	"errors"
	"fmt"
	stdmath "math"

	"github.com/odsgen/odsgen/dialects/math"
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/ir"
)

var errNoInstruction = errors.New("the target's extended instructions do not have it")

// formula computes a result from converted operands.
type formula func(l *lowering, x ...*ir.Value) *ir.Value

func one(kind ir.View) formula {
	return func(l *lowering, x ...*ir.Value) *ir.Value { return l.apply(kind, x...) }
}

// function is the rule for an op with a formula for shaders and one for kernels. Either may be nil.
func function(kind ir.View, shader, kernel formula) rule {
	return elementwise(kind, func(l *lowering, op *ir.Op) error {
		f := shader
		if l.types.target.isKernel() {
			f = kernel
		}
		if f == nil {
			return errNoInstruction
		}
		return l.Replace(op, f(l, l.AllConverted(op.Operands())...))
	})
}

func paired(kind, gl, cl ir.View) rule { return function(kind, one(gl), one(cl)) }

// unknownToMLIR is the rule for instructions that MLIR's spirv dialect lacks. gl may be nil.
func unknownToMLIR(kind, gl, cl ir.View) rule {
	return elementwise(kind, func(l *lowering, op *ir.Op) error {
		instruction := l.extended(gl, cl)
		if instruction == nil {
			return errNoInstruction
		}
		if !l.types.finishing {
			return fmt.Errorf("it needs %s, which MLIR cannot read; --compile-to-spirv uses it", instruction.OpName())
		}
		return l.Replace(op, l.apply(instruction, l.AllConverted(op.Operands())...))
	})
}

func mathRules() []rule {
	return []rule{
		unknownToMLIR(math.TruncOp{}, spirv.GLTruncOp{}, spirv.CLTruncOp{}), unknownToMLIR(math.CopySignOp{}, nil, spirv.CLCopysignOp{}),
		unknownToMLIR(math.Exp2Op{}, nil, spirv.CLExp2Op{}), unknownToMLIR(math.ExpM1Op{}, nil, spirv.CLExpm1Op{}),
		unknownToMLIR(math.Log2Op{}, nil, spirv.CLLog2Op{}), unknownToMLIR(math.Log10Op{}, nil, spirv.CLLog10Op{}),
		unknownToMLIR(math.Log1pOp{}, nil, spirv.CLLog1pOp{}), unknownToMLIR(math.CbrtOp{}, nil, spirv.CLCbrtOp{}),
		unknownToMLIR(math.ErfcOp{}, nil, spirv.CLErfcOp{}),
		paired(math.AbsFOp{}, spirv.GLFAbsOp{}, spirv.CLFAbsOp{}),
		paired(math.CeilOp{}, spirv.GLCeilOp{}, spirv.CLCeilOp{}), paired(math.FloorOp{}, spirv.GLFloorOp{}, spirv.CLFloorOp{}),
		paired(math.RoundEvenOp{}, spirv.GLRoundEvenOp{}, spirv.CLRintOp{}), paired(math.FmaOp{}, spirv.GLFmaOp{}, spirv.CLFmaOp{}),
		paired(math.SqrtOp{}, spirv.GLSqrtOp{}, spirv.CLSqrtOp{}), paired(math.RsqrtOp{}, spirv.GLInverseSqrtOp{}, spirv.CLRsqrtOp{}),
		paired(math.ExpOp{}, spirv.GLExpOp{}, spirv.CLExpOp{}), paired(math.LogOp{}, spirv.GLLogOp{}, spirv.CLLogOp{}),
		paired(math.SinOp{}, spirv.GLSinOp{}, spirv.CLSinOp{}), paired(math.AsinOp{}, spirv.GLAsinOp{}, spirv.CLAsinOp{}),
		paired(math.CosOp{}, spirv.GLCosOp{}, spirv.CLCosOp{}), paired(math.AcosOp{}, spirv.GLAcosOp{}, spirv.CLAcosOp{}),
		paired(math.TanOp{}, spirv.GLTanOp{}, spirv.CLTanOp{}), paired(math.AtanOp{}, spirv.GLAtanOp{}, spirv.CLAtanOp{}),
		paired(math.SinhOp{}, spirv.GLSinhOp{}, spirv.CLSinhOp{}), paired(math.AsinhOp{}, spirv.GLAsinhOp{}, spirv.CLAsinhOp{}),
		paired(math.CoshOp{}, spirv.GLCoshOp{}, spirv.CLCoshOp{}), paired(math.AcoshOp{}, spirv.GLAcoshOp{}, spirv.CLAcoshOp{}),
		paired(math.TanhOp{}, spirv.GLTanhOp{}, spirv.CLTanhOp{}), paired(math.AtanhOp{}, spirv.GLAtanhOp{}, spirv.CLAtanhOp{}),
		function(math.ErfOp{}, nil, one(spirv.CLErfOp{})), function(math.Atan2Op{}, nil, one(spirv.CLAtan2Op{})),
		unknownToMLIR(math.Atan2Op{}, spirv.GLAtan2Op{}, spirv.CLAtan2Op{}),
		function(math.ClampFOp{}, one(spirv.GLFClampOp{}), (*lowering).clamp),
		function(math.Exp2Op{}, one(spirv.GLExp2Op{}), (*lowering).exp2),
		function(math.Log2Op{}, one(spirv.GLLog2Op{}), logarithm(stdmath.Log2E)),
		function(math.Log10Op{}, logarithm(stdmath.Log10E), logarithm(stdmath.Log10E)),
		function(math.ExpM1Op{}, (*lowering).expm1, (*lowering).expm1), function(math.Log1pOp{}, (*lowering).log1p, (*lowering).log1p),
		function(math.RoundOp{}, (*lowering).round, one(spirv.CLRoundOp{})),
		function(math.TruncOp{}, (*lowering).trunc, (*lowering).trunc),
		function(math.PowFOp{}, (*lowering).power, one(spirv.CLPowOp{})),
		function(math.CopySignOp{}, (*lowering).copySign, (*lowering).copySign),
		direct(math.IsNaNOp{}, spirv.IsNanOp{}), direct(math.IsInfOp{}, spirv.IsInfOp{}),
		function(math.IsFiniteOp{}, (*lowering).isFinite, (*lowering).isFinite),
		function(math.IsNormalOp{}, (*lowering).isNormal, (*lowering).isNormal), function(math.CbrtOp{}, (*lowering).cubeRoot, (*lowering).cubeRoot),
		elementwise(math.SincosOp{}, (*lowering).sincos),
		elementwise(math.FPowIOp{}, (*lowering).floatPower), elementwise(math.IPowIOp{}, (*lowering).integerPower),
		elementwise(math.AbsIOp{}, (*lowering).absolute), elementwise(math.CtPopOp{}, (*lowering).countOnes),
		elementwise(math.CountLeadingZerosOp{}, (*lowering).countLeadingZeros),
		elementwise(math.CountTrailingZerosOp{}, (*lowering).countTrailingZeros),
	}
}

func (l *lowering) exp(x *ir.Value) *ir.Value {
	return l.apply(l.extended(spirv.GLExpOp{}, spirv.CLExpOp{}), x)
}

func (l *lowering) log(x *ir.Value) *ir.Value {
	return l.apply(l.extended(spirv.GLLogOp{}, spirv.CLLogOp{}), x)
}

// exp2 x -> pow(2, x)
func (l *lowering) exp2(x ...*ir.Value) *ir.Value {
	return l.apply(spirv.CLPowOp{}, l.float(x[0].Type(), 2), x[0])
}

// clampf x, low, high -> fmin(fmax(x, low), high)
func (l *lowering) clamp(x ...*ir.Value) *ir.Value {
	return l.apply(spirv.CLFMinOp{}, l.apply(spirv.CLFMaxOp{}, x[0], x[1]), x[2])
}

// expm1 x -> exp(x) - 1
func (l *lowering) expm1(x ...*ir.Value) *ir.Value {
	return l.apply(spirv.FSubOp{}, l.exp(x[0]), l.float(x[0].Type(), 1))
}

// log1p x -> log(1 + x)
func (l *lowering) log1p(x ...*ir.Value) *ir.Value {
	return l.log(l.apply(spirv.FAddOp{}, l.float(x[0].Type(), 1), x[0]))
}

func logarithm(scale float64) formula {
	return func(l *lowering, x ...*ir.Value) *ir.Value {
		return l.apply(spirv.FMulOp{}, l.log(x[0]), l.float(x[0].Type(), scale))
	}
}

// trunc x -> x < 0 ? ceil(x) : floor(x)
func (l *lowering) trunc(x ...*ir.Value) *ir.Value {
	negative := l.test(spirv.FOrdLessThanOp{}, x[0], l.float(x[0].Type(), 0))
	return l.choose(negative, l.apply(l.extended(spirv.GLCeilOp{}, spirv.CLCeilOp{}), x[0]), l.apply(l.extended(spirv.GLFloorOp{}, spirv.CLFloorOp{}), x[0]))
}

// round takes a half away from zero, which GLSL's Round does not promise.
func (l *lowering) round(x ...*ir.Value) *ir.Value {
	t, size := x[0].Type(), l.apply(spirv.GLFAbsOp{}, x[0])
	whole := l.apply(spirv.GLFloorOp{}, size)
	up := l.test(spirv.FOrdGreaterThanEqualOp{}, l.apply(spirv.FSubOp{}, size, whole), l.float(t, 0.5))
	return l.copySign(l.apply(spirv.FAddOp{}, whole, l.choose(up, l.float(t, 1), l.float(t, 0))), x[0])
}

// power extends GLSL's Pow, which is undefined for a negative base and for 0 to the power 0.
func (l *lowering) power(x ...*ir.Value) *ir.Value {
	base, exponent, t := x[0], x[1], x[0].Type()
	zero := l.float(t, 0)
	isWhole := func(v *ir.Value) *ir.Value { return l.test(spirv.FOrdEqualOp{}, v, l.apply(spirv.GLFloorOp{}, v)) }
	size := l.apply(spirv.GLPowOp{}, l.apply(spirv.GLFAbsOp{}, base), exponent)
	signed := l.choose(isWhole(l.apply(spirv.FMulOp{}, exponent, l.float(t, 0.5))), size, l.apply(spirv.FNegateOp{}, size))
	result := l.choose(l.test(spirv.FOrdLessThanOp{}, base, zero), l.choose(isWhole(exponent), signed, l.float(t, stdmath.NaN())), size)
	return l.choose(l.test(spirv.FOrdEqualOp{}, exponent, zero), l.float(t, 1), result)
}

// copysign x, y -> the sign bit of y with the other bits of x
func (l *lowering) copySign(x ...*ir.Value) *ir.Value {
	t := x[0].Type()
	bits := ir.WithElem(t, ir.IntegerOf(elemWidth(t), ir.Signless))
	signBit := int64(1) << (elemWidth(t) - 1)
	size := l.apply(spirv.BitwiseAndOp{}, l.bitcast(x[0], bits), l.integer(bits, signBit-1))
	sign := l.apply(spirv.BitwiseAndOp{}, l.bitcast(x[1], bits), l.integer(bits, signBit))
	return l.bitcast(l.apply(spirv.BitwiseOrOp{}, size, sign), t)
}

// isfinite x -> not (isnan x or isinf x), since only kernels have IsFinite
func (l *lowering) isFinite(x ...*ir.Value) *ir.Value {
	if l.types.target.isKernel() {
		return l.test(spirv.IsFiniteOp{}, x[0])
	}
	return l.apply(spirv.LogicalNotOp{}, l.apply(spirv.LogicalOrOp{}, l.test(spirv.IsNanOp{}, x[0]), l.test(spirv.IsInfOp{}, x[0])))
}

// isnormal x -> the least normal number <= |x| < infinity
func (l *lowering) isNormal(x ...*ir.Value) *ir.Value {
	if l.types.target.isKernel() {
		return l.test(spirv.IsNormalOp{}, x[0])
	}
	t, size := x[0].Type(), l.apply(spirv.GLFAbsOp{}, x[0])
	least := map[ir.Type]float64{ir.F16: 0x1p-14, ir.BF16: 0x1p-126, ir.F32: 0x1p-126, ir.F64: 0x1p-1022}[ir.ElemOrSelf(t)]
	return l.apply(spirv.LogicalAndOp{}, l.test(spirv.FOrdGreaterThanEqualOp{}, size, l.float(t, least)), l.isFinite(size))
}

// cbrt x -> copysign(pow(|x|, 1/3), x)
func (l *lowering) cubeRoot(x ...*ir.Value) *ir.Value {
	size := l.apply(l.extended(spirv.GLFAbsOp{}, spirv.CLFAbsOp{}), x[0])
	return l.copySign(l.apply(l.extended(spirv.GLPowOp{}, spirv.CLPowOp{}), size, l.float(size.Type(), 1.0/3)), x[0])
}

func (l *lowering) sincos(op *ir.Op) error {
	x := l.Converted(op.Operand(0))
	return l.Replace(op, l.apply(l.extended(spirv.GLSinOp{}, spirv.CLSinOp{}), x), l.apply(l.extended(spirv.GLCosOp{}, spirv.CLCosOp{}), x))
}

// raise builds a loop that squares and multiplies for each bit of the exponent's size, of which there are at most width.
func (l *lowering) raise(op *ir.Op, multiply ir.View, one, base, exponent *ir.Value, width int) (power, negative *ir.Value) {
	negative = l.test(spirv.SLessThanOp{}, exponent, l.integer(exponent.Type(), 0))
	size := l.choose(negative, l.apply(spirv.SNegateOp{}, exponent), exponent)
	result := l.variable(op, spirv.PointerTo(base.Type(), spirv.StorageClassFunction))
	l.write(result, one)
	l.repeat([]*ir.Value{l.integer(ir.I32, 0), base, size}, func(state []*ir.Value) *ir.Value {
		return l.test(spirv.SLessThanOp{}, state[0], l.integer(ir.I32, int64(width)))
	}, func(state []*ir.Value) []*ir.Value {
		count, square, bits, soFar := state[0], state[1], state[2], l.read(result)
		l.write(result, l.choose(l.resize(bits, negative.Type(), anyBits), l.apply(multiply, soFar, square), soFar))
		return []*ir.Value{
			l.apply(spirv.IAddOp{}, count, l.integer(ir.I32, 1)), l.apply(multiply, square, square),
			l.apply(spirv.ShiftRightLogicalOp{}, bits, l.integer(bits.Type(), 1)),
		}
	})
	return l.read(result), negative
}

// fpowi x, n -> x to the power |n|, inverted if n is negative
func (l *lowering) floatPower(op *ir.Op) error {
	base, exponent := l.Converted(op.Operand(0)), l.number(op.Operand(1), signBits)
	one := l.float(base.Type(), 1)
	power, negative := l.raise(op, spirv.FMulOp{}, one, base, exponent, elemWidth(op.Operand(1).Type()))
	return l.Replace(op, l.choose(negative, l.apply(spirv.FDivOp{}, one, power), power))
}

// ipowi x, n -> x to the power |n|, or 0 if n is negative and x is neither 1 nor -1
func (l *lowering) integerPower(op *ir.Op) error {
	base, exponent := l.number(op.Operand(0), signBits), l.number(op.Operand(1), signBits)
	t := base.Type()
	power, negative := l.raise(op, spirv.IMulOp{}, l.integer(t, 1), base, exponent, elemWidth(op.Operand(1).Type()))
	large := l.test(spirv.UGreaterThanOp{}, l.apply(spirv.IAddOp{}, base, l.integer(t, 1)), l.integer(t, 2))
	return l.replaceInteger(op, l.choose(l.apply(spirv.LogicalAndOp{}, negative, large), l.integer(t, 0), power))
}

func (l *lowering) replaceInteger(op *ir.Op, x *ir.Value) error {
	return l.Replace(op, l.resize(x, l.typeOf(op.Result(0)), anyBits))
}

func (l *lowering) absolute(op *ir.Op) error {
	return l.replaceInteger(op, l.apply(l.extended(spirv.GLSAbsOp{}, spirv.CLSAbsOp{}), l.number(op.Operand(0), signBits)))
}

// ones counts set bits. Vulkan's BitCount takes 32 at a time.
func (l *lowering) ones(x *ir.Value) *ir.Value {
	if l.types.target.isKernel() {
		return l.apply(spirv.BitCountOp{}, x)
	}
	word := ir.WithElem(x.Type(), ir.I32)
	count := l.apply(spirv.BitCountOp{}, l.resize(x, word, zeroBits))
	if elemWidth(x.Type()) > 32 {
		high := l.resize(l.apply(spirv.ShiftRightLogicalOp{}, x, l.integer(x.Type(), 32)), word, zeroBits)
		count = l.apply(spirv.IAddOp{}, count, l.apply(spirv.BitCountOp{}, high))
	}
	return l.resize(count, x.Type(), zeroBits)
}

func (l *lowering) countOnes(op *ir.Op) error {
	return l.replaceInteger(op, l.ones(l.number(op.Operand(0), zeroBits)))
}

// ctlz x -> width - 1 - FindUMsb x, or width - ctpop(x with all bits below its highest set)
func (l *lowering) countLeadingZeros(op *ir.Op) error {
	x := l.number(op.Operand(0), zeroBits)
	t, width := x.Type(), int64(min(elemWidth(op.Operand(0).Type()), elemWidth(x.Type())))
	if elemWidth(t) == 32 && l.types.target.has(spirv.CapabilityShader) && !l.types.target.isKernel() {
		return l.replaceInteger(op, l.apply(spirv.ISubOp{}, l.integer(t, width-1), l.apply(spirv.GLFindUMsbOp{}, x)))
	}
	for shift := int64(1); shift < width; shift *= 2 {
		x = l.apply(spirv.BitwiseOrOp{}, x, l.apply(spirv.ShiftRightLogicalOp{}, x, l.integer(t, shift)))
	}
	return l.replaceInteger(op, l.apply(spirv.ISubOp{}, l.integer(t, width), l.ones(x)))
}

// cttz x -> ctpop(~x & (x - 1))
func (l *lowering) countTrailingZeros(op *ir.Op) error {
	x := l.number(op.Operand(0), anyBits)
	below := l.apply(spirv.BitwiseAndOp{}, l.apply(spirv.NotOp{}, x), l.apply(spirv.ISubOp{}, x, l.integer(x.Type(), 1)))
	if width := elemWidth(op.Operand(0).Type()); width < elemWidth(x.Type()) {
		below = l.extend(below, width, zeroBits)
	}
	return l.replaceInteger(op, l.ones(below))
}
