package tospirv

import (
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/dialects/vector"
	"github.com/odsgen/odsgen/ir"
)

var (
	integerReductions = map[vector.CombiningKind]integerOp{
		vector.CombiningKindADD: sum, vector.CombiningKindMUL: product,
		vector.CombiningKindMINUI: minUnsigned, vector.CombiningKindMINSI: minSigned,
		vector.CombiningKindMAXUI: maxUnsigned, vector.CombiningKindMAXSI: maxSigned,
		vector.CombiningKindAND: bitAnd, vector.CombiningKindOR: bitOr, vector.CombiningKindXOR: bitXor,
	}
	floatReductions = map[vector.CombiningKind]func(x, y num) num{
		vector.CombiningKindADD: rounded(spirv.FAddOp{}), vector.CombiningKindMUL: rounded(spirv.FMulOp{}),
		vector.CombiningKindMINNUMF: least.ofNumbers, vector.CombiningKindMAXNUMF: greatest.ofNumbers,
		vector.CombiningKindMINIMUMF: least.of, vector.CombiningKindMAXIMUMF: greatest.of,
	}
)

// reduction v, acc -> acc combined with each lane in turn, or with a dot product
func (l *lowering) reduceLanes(op vector.ReductionOp) error {
	combine, convert, err := l.combinerFor(op)
	if err != nil {
		return err
	}
	var terms []*ir.Value
	if op.Acc() != nil {
		terms = append(terms, convert(op.Acc()))
	}
	if dot := l.dotProduct(op); dot != nil {
		terms = append(terms, dot)
	} else {
		terms = append(terms, l.members(convert(op.Vector()))...)
	}
	total := terms[0]
	for _, term := range terms[1:] {
		total = combine(l, total, term)
	}
	return l.Replace(op, total)
}

// combinerFor returns what combines two lanes, and what converts an operand for that.
func (l *lowering) combinerFor(op vector.ReductionOp) (binary, func(*ir.Value) *ir.Value, error) {
	t := op.Dest().Type()
	if !isFloat(t) {
		o := integerReductions[op.Kind()]
		if isBool(t) {
			return instruction(o.onBool), l.Converted, nil
		}
		return o.compute, func(v *ir.Value) *ir.Value { return l.number(v, o.reads) }, nil
	}
	held := l.typeOf(op.Dest())
	if !isFloat(held) {
		return nil, nil, fmt.Errorf("the target can store %s, but not compute with it", t)
	}
	c, through := l.floatsOf(op.Operation()), held
	if held == ir.Type(ir.BF16) { // An f32 has enough bits that rounding twice does no harm.
		through = ir.F32
	}
	return func(_ *lowering, a, b *ir.Value) *ir.Value {
		return floatReductions[op.Kind()](num{c, a}.as(through), num{c, b}.as(through)).as(held).v
	}, l.Converted, nil
}

// dotProduct returns the sum of op's lanes, if they are products that one instruction may form and add, or else nil.
// The ops that gave them may have been lowered already.
func (l *lowering) dotProduct(op vector.ReductionOp) *ir.Value {
	products := l.Converted(op.Vector())
	if op.Kind() != vector.CombiningKindADD || !isVector(products.Type()) {
		return nil
	}
	def := l.definitionOf(op.Vector())
	var dot *ir.Value
	switch view := def.View().(type) {
	case arith.MulIOp, spirv.IMulOp:
		dot = l.integerDot(l.typeOf(op.Dest()), def.Operands())
	case arith.MulFOp:
		if l.floatsOf(def).allows(arith.FastMathFlagsContract) {
			dot = l.floatDot(op, l.Converted(view.Lhs()), l.Converted(view.Rhs()))
		}
	case spirv.FMulOp:
		if l.types.options.FastMath || l.types.target.isShader() && def.Attr("no_contraction") == nil {
			dot = l.floatDot(op, def.Operand(0), def.Operand(1))
		}
	}
	if dot != nil {
		l.Tentative(def)
	}
	return dot
}

// definitionOf looks through the cast from a value that has been lowered.
func (l *lowering) definitionOf(v *ir.Value) *ir.Op {
	if def := l.Converted(v).Def(); def != nil && def.Info().DialectName() == "spirv" {
		return def
	}
	return v.Def()
}

func (l *lowering) floatDot(op vector.ReductionOp, a, b *ir.Value) *ir.Value {
	lacksType := ir.ElemOrSelf(a.Type()) == ir.Type(ir.BF16) && !l.types.target.has(spirv.CapabilityBFloat16DotProductKHR)
	if lacksType || !l.floatsOf(op.Operation()).allows(regrouping) {
		return nil
	}
	return spirv.NewDotOp(l.Builder, a, b).Result()
}

// integerDot needs both factors to be extended from vectors of one type. It never saturates, as a sum wraps.
func (l *lowering) integerDot(t ir.Type, factors []*ir.Value) *ir.Value {
	var narrow [2]*ir.Value
	var isSigned [2]bool
	var extensions [2]*ir.Op
	for i, factor := range factors {
		extensions[i] = l.definitionOf(factor)
		switch extensions[i].View().(type) {
		case arith.ExtSIOp, spirv.SConvertOp:
			isSigned[i] = true
		case arith.ExtUIOp, spirv.UConvertOp:
		default:
			return nil
		}
		source := extensions[i].Operand(0)
		if isBool(source.Type()) || l.isEmulated(source) || elemWidth(source.Type()) >= elemWidth(t) {
			return nil
		}
		narrow[i] = l.Converted(source)
	}
	elem, count := membersOf(narrow[0].Type())
	target := l.types.target
	takesBytes := elem == ir.Type(ir.I8) && (count == 3 || count == 4) && target.has(spirv.CapabilityDotProductInput4x8Bit)
	takesThem := takesBytes || target.has(spirv.CapabilityDotProductInputAll)
	if narrow[0].Type() != narrow[1].Type() || !takesThem || !target.has(spirv.CapabilityDotProduct) {
		return nil
	}
	for i, x := range narrow {
		l.Tentative(extensions[i])
		if takesBytes && count == 3 {
			narrow[i] = l.vectorOf(append(l.members(x), l.integer(elem, 0))...)
		}
	}
	var kind ir.View = spirv.SUDotOp{}
	switch isSigned {
	case [2]bool{true, true}:
		kind = spirv.SDotOp{}
	case [2]bool{false, false}:
		kind = spirv.UDotOp{}
	case [2]bool{false, true}:
		slices.Reverse(narrow[:])
	}
	return l.emit(kind, t, narrow[:]...)
}
