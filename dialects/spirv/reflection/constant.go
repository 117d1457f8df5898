package reflection

import (
	"math"
	"slices"

	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/ir"
)

// constant is the value of an integer, a boolean or a composite of them, once the module is specialized.
type constant struct {
	// bits is zero above width, which is 0 for a composite.
	bits  uint64
	width int
	parts []constant
	// id is set if the value is that of one specialization constant.
	id *uint32
}

func scalarConstant(bits uint64, t ir.Type) constant {
	width := min(ir.BitWidth(ir.ElemOrSelf(t)), 64)
	return constant{bits: bits & (math.MaxUint64 >> (64 - width)), width: width}
}

func (c constant) signed() int64 { return int64(c.bits<<(64-c.width)) >> (64 - c.width) }

func specID(op *ir.Op) (uint32, bool) {
	id, ok := op.Attr("spec_id").(*ir.IntegerAttr)
	if !ok {
		return 0, false
	}
	return uint32(id.Uint()), true
}

func bitsOf(a ir.Attribute) uint64 {
	switch a := a.(type) {
	case *ir.IntegerAttr:
		return scalarConstant(a.Uint(), a.Type()).bits
	case *ir.FloatAttr:
		return a.Bits().Uint64()
	}
	return 0
}

func (r *reflector) specConstant(op spirv.SpecConstantOp) SpecConstant {
	id, _ := specID(op.Op)
	value := op.DefaultValue()
	return SpecConstant{ID: id, Name: r.text(op.SymName()), Type: r.layout(value.Type()).Type, Default: bitsOf(value)}
}

// count returns a constant that is a length or a size.
func (r *reflector) count(c constant, what string) uint32 {
	if c.bits < 1 || c.bits > math.MaxInt32 {
		r.failf("has %s of %d", what, c.signed())
	}
	return uint32(c.bits)
}

// evaluate takes a number, a list, or a reference to a constant.
func (r *reflector) evaluate(a ir.Attribute, depth int) (c constant) {
	r.spend(1)
	switch a := a.(type) {
	case *ir.SymbolRefAttr:
		return r.constant(r.symbol(a.Root()), depth+1)
	case *ir.IntegerAttr, *ir.FloatAttr:
		return scalarConstant(bitsOf(a), a.(ir.TypedAttr).Type())
	case *ir.DenseAttr:
		for i := range a.Len() {
			c.parts = append(c.parts, r.evaluate(a.At(i), depth))
		}
	case *ir.ArrayAttr:
		for _, item := range a.Items() {
			c.parts = append(c.parts, r.evaluate(item, depth))
		}
	default:
		r.failf("has the value %v, from which no size can be computed", a)
	}
	return c
}

func (r *reflector) constant(op *ir.Op, depth int) constant {
	c, known := r.constants[op]
	if known {
		return c
	}
	defer r.blame(op)()
	if depth > maxDepth {
		r.failf("is computed from constants more than %d deep", maxDepth)
	}
	switch view := op.View().(type) {
	case spirv.SpecConstantOp:
		c = r.evaluate(view.DefaultValue(), depth)
		if id, ok := specID(op); ok {
			if value, isGiven := r.specialized[id]; isGiven {
				c = scalarConstant(value, view.DefaultValue().Type())
			}
			c.id = &id
		}
	case spirv.GlobalConstantOp:
		if view.Value() == nil {
			c = r.replicate(scalarConstant(0, view.Type()), view.Type())
		} else {
			c = r.evaluate(view.Value(), depth)
		}
	case spirv.SpecConstantCompositeOp:
		c = r.evaluate(view.Constituents(), depth)
	case spirv.EXTSpecConstantCompositeReplicateOp:
		c = r.replicate(r.evaluate(view.Constituent(), depth), view.Type())
	case spirv.GlobalSpecConstantOp:
		c = r.compute(view, r.evaluate(view.Arguments(), depth).parts)
	default:
		r.failf("is not a constant from which a size can be computed")
	}
	r.constants[op] = c
	return c
}

// replicate returns the value of type t whose components are all part.
func (r *reflector) replicate(part constant, t ir.Type) constant {
	count, isComposite := spirv.NumComponents(t)
	if !isComposite {
		return part
	}
	r.spend(count)
	return constant{parts: slices.Repeat([]constant{part}, count)}
}

func (r *reflector) compute(op spirv.GlobalSpecConstantOp, operands []constant) constant {
	var literals []uint64
	for _, literal := range op.Literals().Items() {
		literals = append(literals, bitsOf(literal))
	}
	switch name := op.Computes(); {
	case name == spirv.CompositeExtractOp{}.OpName() && len(operands) == 1:
		c := operands[0]
		for _, i := range literals {
			c = r.component(c, i)
		}
		return c
	case name == spirv.CompositeInsertOp{}.OpName() && len(operands) == 2 && len(literals) <= maxDepth:
		return r.insert(operands[0], operands[1], literals)
	case name == spirv.VectorShuffleOp{}.OpName() && len(operands) == 2:
		r.spend(len(operands[0].parts) + len(operands[1].parts) + len(literals))
		both := constant{parts: slices.Concat(operands[0].parts, operands[1].parts)}
		var c constant
		for _, i := range literals {
			c.parts = append(c.parts, r.component(both, i))
		}
		return c
	}
	vector, isVector := op.Type().(*ir.VectorType)
	if !isVector {
		return r.computeScalar(op, operands)
	}
	var c constant
	for i := range uint64(ir.NumElements(vector)) {
		r.spend(1 + len(operands))
		lane := slices.Clone(operands)
		for j, operand := range operands {
			if operand.parts != nil {
				lane[j] = r.component(operand, i)
			}
		}
		c.parts = append(c.parts, r.computeScalar(op, lane))
	}
	return c
}

func (r *reflector) component(c constant, i uint64) constant {
	if i >= uint64(len(c.parts)) {
		r.failf("takes component %d of a constant that has %d", i, len(c.parts))
	}
	return c.parts[i]
}

func (r *reflector) insert(part, into constant, path []uint64) constant {
	if len(path) == 0 {
		return part
	}
	changed := r.insert(part, r.component(into, path[0]), path[1:])
	r.spend(len(into.parts))
	into.parts = slices.Clone(into.parts)
	into.parts[path[0]] = changed
	return into
}

// computeScalar has the integer and boolean instructions that a shader's OpSpecConstantOp may name.
func (r *reflector) computeScalar(op spirv.GlobalSpecConstantOp, operands []constant) constant {
	all := append(slices.Clone(operands), make([]constant, 3)...)
	x, y, sx, sy := all[0].bits, all[1].bits, all[0].signed(), all[1].signed()
	result := func(bits uint64) constant { return scalarConstant(bits, op.Type()) }
	truth := func(holds bool) constant {
		if holds {
			return result(1)
		}
		return result(0)
	}
	name := op.Computes()
	if y == 0 && slices.Contains([]string{"spirv.UDiv", "spirv.SDiv", "spirv.UMod", "spirv.SRem", "spirv.SMod"}, name) {
		r.failf("divides by zero")
	}
	switch name {
	case "spirv.Select":
		return all[2-min(x, 1)]
	case "spirv.UConvert":
		return result(x)
	case "spirv.SConvert":
		return result(uint64(sx))
	case "spirv.SNegate":
		return result(-x)
	case "spirv.Not", "spirv.LogicalNot":
		return result(^x)
	case "spirv.IAdd":
		return result(x + y)
	case "spirv.ISub":
		return result(x - y)
	case "spirv.IMul":
		return result(x * y)
	case "spirv.UDiv":
		return result(x / y)
	case "spirv.SDiv":
		return result(uint64(sx / sy))
	case "spirv.UMod":
		return result(x % y)
	case "spirv.SRem":
		return result(uint64(sx % sy))
	case "spirv.SMod":
		return result(uint64((sx%sy + sy) % sy))
	case "spirv.ShiftLeftLogical":
		return result(x << y)
	case "spirv.ShiftRightLogical":
		return result(x >> y)
	case "spirv.ShiftRightArithmetic":
		return result(uint64(sx >> y))
	case "spirv.BitwiseAnd", "spirv.LogicalAnd":
		return result(x & y)
	case "spirv.BitwiseOr", "spirv.LogicalOr":
		return result(x | y)
	case "spirv.BitwiseXor":
		return result(x ^ y)
	case "spirv.IEqual", "spirv.LogicalEqual":
		return truth(x == y)
	case "spirv.INotEqual", "spirv.LogicalNotEqual":
		return truth(x != y)
	case "spirv.ULessThan":
		return truth(x < y)
	case "spirv.ULessThanEqual":
		return truth(x <= y)
	case "spirv.UGreaterThan":
		return truth(x > y)
	case "spirv.UGreaterThanEqual":
		return truth(x >= y)
	case "spirv.SLessThan":
		return truth(sx < sy)
	case "spirv.SLessThanEqual":
		return truth(sx <= sy)
	case "spirv.SGreaterThan":
		return truth(sx > sy)
	case "spirv.SGreaterThanEqual":
		return truth(sx >= sy)
	}
	r.failf("computes %s, from which no size can be computed", name)
	return constant{}
}
