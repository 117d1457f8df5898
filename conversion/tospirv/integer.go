package tospirv

import (
	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/ir"
)

// extension is how an op reads the bits above its operand's width.
//
// An integer that is narrower than the target allows is held in 32 bits, of which the upper ones
// may be anything. So sums and products cost nothing extra, and only the ops whose results depend
// on those bits clean them first.
type extension int

const (
	anyBits extension = iota
	zeroBits
	signBits
)

// isEmulated reports whether the integer v is held in a wider type than its own.
func (l *lowering) isEmulated(v *ir.Value) bool {
	return ir.ElemOrSelf(v.Type()) != ir.Type(ir.Index) && elemWidth(v.Type()) < elemWidth(l.typeOf(v))
}

// number returns the integer operand v converted and extended, in a type that integer instructions take.
func (l *lowering) number(v *ir.Value, how extension) *ir.Value {
	x := l.Converted(v)
	switch {
	case isBool(x.Type()):
		return l.fromBool(x, ir.WithElem(x.Type(), ir.I32), how)
	case l.isEmulated(v):
		return l.extend(x, elemWidth(v.Type()), how)
	}
	return x
}

func (l *lowering) fromBool(x *ir.Value, t ir.Type, how extension) *ir.Value {
	truth := int64(1)
	if how == signBits {
		truth = -1
	}
	return l.choose(x, l.integer(t, truth), l.integer(t, 0))
}

// extend fills the bits of x above the lowest width.
func (l *lowering) extend(x *ir.Value, width int, how extension) *ir.Value {
	switch how {
	case zeroBits:
		return l.apply(spirv.BitwiseAndOp{}, x, l.integer(x.Type(), 1<<width-1))
	case signBits:
		spare := l.integer(x.Type(), int64(elemWidth(x.Type())-width))
		return l.apply(spirv.ShiftRightArithmeticOp{}, l.apply(spirv.ShiftLeftLogicalOp{}, x, spare), spare)
	}
	return x
}

// resize truncates or extends the integer x to the integer or boolean type t.
func (l *lowering) resize(x *ir.Value, t ir.Type, how extension) *ir.Value {
	switch {
	case x.Type() == t:
		return x
	case isBool(x.Type()):
		return l.fromBool(x, t, how)
	case isBool(t):
		one := l.integer(x.Type(), 1)
		return l.test(spirv.IEqualOp{}, l.apply(spirv.BitwiseAndOp{}, x, one), one)
	case elemWidth(x.Type()) == elemWidth(t):
		return l.bitcast(x, t)
	case how == zeroBits:
		return l.emit(spirv.UConvertOp{}, t, x)
	}
	return l.emit(spirv.SConvertOp{}, t, x)
}

// binary computes a result from two operands of its type.
type binary func(l *lowering, a, b *ir.Value) *ir.Value

func instruction(kind ir.View) binary {
	return func(l *lowering, a, b *ir.Value) *ir.Value { return l.apply(kind, a, b) }
}

// integerOp is an operation on two integers, which the arith and index dialects share.
type integerOp struct {
	reads   extension
	compute binary
	// onBool, if set, does the same on i1, which is otherwise computed in 32 bits.
	onBool ir.View
}

var (
	sum        = integerOp{anyBits, instruction(spirv.IAddOp{}), spirv.LogicalNotEqualOp{}}
	difference = integerOp{anyBits, instruction(spirv.ISubOp{}), spirv.LogicalNotEqualOp{}}
	product    = integerOp{anyBits, instruction(spirv.IMulOp{}), spirv.LogicalAndOp{}}
	bitAnd     = integerOp{anyBits, instruction(spirv.BitwiseAndOp{}), spirv.LogicalAndOp{}}
	bitOr      = integerOp{anyBits, instruction(spirv.BitwiseOrOp{}), spirv.LogicalOrOp{}}
	bitXor     = integerOp{anyBits, instruction(spirv.BitwiseXorOp{}), spirv.LogicalNotEqualOp{}}

	shiftLeft          = integerOp{zeroBits, instruction(spirv.ShiftLeftLogicalOp{}), nil}
	shiftRightUnsigned = integerOp{zeroBits, instruction(spirv.ShiftRightLogicalOp{}), nil}
	shiftRightSigned   = integerOp{signBits, instruction(spirv.ShiftRightArithmeticOp{}), nil}

	quotientUnsigned  = integerOp{zeroBits, instruction(spirv.UDivOp{}), nil}
	quotientSigned    = integerOp{signBits, instruction(spirv.SDivOp{}), nil}
	remainderUnsigned = integerOp{zeroBits, instruction(spirv.UModOp{}), nil}
	remainderSigned   = integerOp{signBits, (*lowering).signedRemainder, nil}
	ceilingUnsigned   = integerOp{zeroBits, (*lowering).unsignedCeiling, nil}
	ceilingSigned     = integerOp{signBits, roundedQuotient(spirv.SGreaterThanEqualOp{}, 1), nil}
	floorSigned       = integerOp{signBits, roundedQuotient(spirv.SLessThanOp{}, -1), nil}

	minUnsigned = integerOp{
		zeroBits, extreme(spirv.GLUMinOp{}, spirv.CLUMinOp{}, spirv.ULessThanOp{}), spirv.LogicalAndOp{},
	}
	maxUnsigned = integerOp{
		zeroBits, extreme(spirv.GLUMaxOp{}, spirv.CLUMaxOp{}, spirv.UGreaterThanOp{}), spirv.LogicalOrOp{},
	}
	minSigned = integerOp{
		signBits, extreme(spirv.GLSMinOp{}, spirv.CLSMinOp{}, spirv.SLessThanOp{}), spirv.LogicalOrOp{},
	}
	maxSigned = integerOp{
		signBits, extreme(spirv.GLSMaxOp{}, spirv.CLSMaxOp{}, spirv.SGreaterThanOp{}), spirv.LogicalAndOp{},
	}
)

// lowers returns the rule that lowers an op to o.
func (o integerOp) lowers(kind ir.View) rule {
	return elementwise(kind, func(l *lowering, op *ir.Op) error {
		result := o.of(l, op.Operand(0), op.Operand(1))
		l.keepOverflowFlags(op, result.Def())
		return l.Replace(op, result)
	})
}

// of takes operands that are not converted, and returns a result that is.
func (o integerOp) of(l *lowering, a, b *ir.Value) *ir.Value {
	t := l.typeOf(a)
	if isBool(t) && o.onBool != nil {
		return l.apply(o.onBool, l.Converted(a), l.Converted(b))
	}
	return l.resize(o.compute(l, l.number(a, o.reads), l.number(b, o.reads)), t, o.reads)
}

// keepOverflowFlags turns nsw and nuw into decorations. They do not hold for the wider type of an emulated integer.
func (l *lowering) keepOverflowFlags(from, to *ir.Op) {
	flagged, ok := from.View().(interface {
		OverflowFlags() arith.IntegerOverflowFlags
	})
	if !ok || !l.types.target.hasExtension(spirv.ExtensionSPVKHRNoIntegerWrapDecoration) {
		return
	}
	if result := from.Result(0); isBool(result.Type()) || l.isEmulated(result) {
		return
	}
	to.SetAttr("no_signed_wrap", ir.Flag(flagged.OverflowFlags()&arith.IntegerOverflowFlagsNsw != 0))
	to.SetAttr("no_unsigned_wrap", ir.Flag(flagged.OverflowFlags()&arith.IntegerOverflowFlagsNuw != 0))
}

// signedRemainder avoids OpSRem in shaders, where Vulkan leaves it undefined for negative operands.
func (l *lowering) signedRemainder(a, b *ir.Value) *ir.Value {
	if l.types.target.isKernel() {
		return l.apply(spirv.SRemOp{}, a, b)
	}
	return l.leftOver(a, b, l.apply(spirv.SDivOp{}, a, b))
}

func (l *lowering) leftOver(a, b, quotient *ir.Value) *ir.Value {
	return l.apply(spirv.ISubOp{}, a, l.apply(spirv.IMulOp{}, quotient, b))
}

func (l *lowering) unsignedCeiling(a, b *ir.Value) *ir.Value {
	quotient := l.apply(spirv.UDivOp{}, a, b)
	exact := l.test(spirv.IEqualOp{}, l.apply(spirv.IMulOp{}, quotient, b), a)
	return l.choose(exact, quotient, l.apply(spirv.IAddOp{}, quotient, l.integer(a.Type(), 1)))
}

// roundedQuotient adds step to an inexact quotient whose sign, compared with zero, meets the test.
func roundedQuotient(signTest ir.View, step int64) binary {
	return func(l *lowering, a, b *ir.Value) *ir.Value {
		quotient, zero := l.apply(spirv.SDivOp{}, a, b), l.integer(a.Type(), 0)
		inexact := l.test(spirv.INotEqualOp{}, l.leftOver(a, b, quotient), zero)
		sign := l.apply(spirv.BitwiseXorOp{}, a, b)
		moves := l.apply(spirv.LogicalAndOp{}, inexact, l.test(signTest, sign, zero))
		return l.choose(moves, l.apply(spirv.IAddOp{}, quotient, l.integer(a.Type(), step)), quotient)
	}
}

// extreme is a minimum or maximum, from the target's extended instructions if it has any.
func extreme(gl, cl, wins ir.View) binary {
	return func(l *lowering, a, b *ir.Value) *ir.Value {
		switch {
		case l.types.target.isKernel():
			return l.apply(cl, a, b)
		case l.types.target.has(spirv.CapabilityShader):
			return l.apply(gl, a, b)
		}
		return l.choose(l.test(wins, a, b), a, b)
	}
}

// comparison is a test on two integers.
type comparison struct {
	reads        extension
	kind, onBool ir.View
}

// comparisons is keyed by the predicates' spelling, which the arith and index dialects share.
var comparisons = map[string]comparison{
	"eq":  {zeroBits, spirv.IEqualOp{}, spirv.LogicalEqualOp{}},
	"ne":  {zeroBits, spirv.INotEqualOp{}, spirv.LogicalNotEqualOp{}},
	"slt": {signBits, spirv.SLessThanOp{}, nil},
	"sle": {signBits, spirv.SLessThanEqualOp{}, nil},
	"sgt": {signBits, spirv.SGreaterThanOp{}, nil},
	"sge": {signBits, spirv.SGreaterThanEqualOp{}, nil},
	"ult": {zeroBits, spirv.ULessThanOp{}, nil},
	"ule": {zeroBits, spirv.ULessThanEqualOp{}, nil},
	"ugt": {zeroBits, spirv.UGreaterThanOp{}, nil},
	"uge": {zeroBits, spirv.UGreaterThanEqualOp{}, nil},
}

func (c comparison) of(l *lowering, a, b *ir.Value) *ir.Value {
	if isBool(a.Type()) && c.onBool != nil {
		return l.test(c.onBool, l.Converted(a), l.Converted(b))
	}
	return l.test(c.kind, l.number(a, c.reads), l.number(b, c.reads))
}

// integerCast is the rule for a change of width.
func integerCast(kind ir.View, how extension) rule {
	return elementwise(kind, func(l *lowering, op *ir.Op) error {
		source := op.Operand(0)
		if _, ok := source.Type().(ir.BaseMemRefType); ok {
			return errMemRefElements
		}
		x := l.Converted(source)
		if l.isEmulated(source) {
			x = l.extend(x, elemWidth(source.Type()), how)
		}
		return l.Replace(op, l.resize(x, l.typeOf(op.Result(0)), how))
	})
}

func (l *lowering) atLeast32Bits(x *ir.Value, how extension) *ir.Value {
	if isFloat(x.Type()) || elemWidth(x.Type()) >= 32 {
		return x
	}
	return l.resize(x, ir.WithElem(x.Type(), ir.I32), how)
}
