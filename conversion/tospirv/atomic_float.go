package tospirv

// A device can compare and swap only integers, and a shader cannot cast a pointer. So where a shader changes a float in
// a way for which it has no instruction, that whole allocation is declared as integers, and the source sees it through
// a view that casts each element as it is loaded or stored.

import (
	"slices"

	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/dialects/memref"
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/ir"
)

// The capabilities for a float's atomic instructions, by its type.
var (
	floatAddCapabilities = map[ir.Type]spirv.Capability{
		ir.F16: spirv.CapabilityAtomicFloat16AddEXT,
		ir.F32: spirv.CapabilityAtomicFloat32AddEXT,
		ir.F64: spirv.CapabilityAtomicFloat64AddEXT,
	}
	floatExtremeCapabilities = map[ir.Type]spirv.Capability{
		ir.F32: spirv.CapabilityAtomicFloat32MinMaxEXT,
		ir.F64: spirv.CapabilityAtomicFloat64MinMaxEXT,
	}
)

// floatAtomicInstruction returns nil if the target has none that does what op does to a cell of this type. In the
// instructions for a minimum and a maximum a NaN loses, and either zero may win.
func (c *typeConverter) floatAtomicInstruction(op memref.AtomicRMWOp, cell ir.Type) ir.View {
	var instruction ir.View
	capabilities := floatExtremeCapabilities
	switch kind := op.Kind(); {
	case kind == arith.AtomicRMWKindAddf:
		instruction, capabilities = spirv.EXTAtomicFAddOp{}, floatAddCapabilities
	case !c.finishing:
	case kind == arith.AtomicRMWKindMinnumf || kind == arith.AtomicRMWKindMinimumf && c.options.FastMath:
		instruction = spirv.EXTAtomicFMinOp{}
	case kind == arith.AtomicRMWKindMaxnumf || kind == arith.AtomicRMWKindMaximumf && c.options.FastMath:
		instruction = spirv.EXTAtomicFMaxOp{}
	}
	if needs, exists := capabilities[cell]; !exists || !c.target.has(needs) {
		return nil
	}
	return instruction
}

// holdFloatsAsBits rewrites a shader's module that is not lowered yet.
func holdFloatsAsBits(module *ir.Op, types *typeConverter) {
	var swapped []*ir.Value
	for op := range module.Walk() {
		switch view := op.View().(type) {
		case memref.GenericAtomicRMWOp:
			swapped = append(swapped, view.Memref())
		case memref.AtomicRMWOp:
			if floatAtomics[view.Kind()] != nil && types.floatAtomicInstruction(view, view.Value().Type()) == nil {
				swapped = append(swapped, view.Memref())
			}
		}
	}
	for _, v := range swapped {
		root := allocationOf(v)
		t, isRanked := root.Type().(*ir.MemRefType)
		if !isRanked || t.Elem() != ir.Type(ir.F32) && t.Elem() != ir.Type(ir.F64) {
			continue
		}
		bits := ir.IntegerOf(ir.BitWidth(t.Elem()), ir.Signless)
		isOwn := isIn(t, spirv.StorageClassFunction) || isIn(t, spirv.StorageClassPrivate)
		if !isOwn && types.target.hasScalar(bits, spirv.StorageClassFunction) {
			declareAs(module, root, ir.MemRefOf(t.Shape(), bits).WithLayout(t.Layout()).WithSpace(t.Space()))
		}
	}
}

// allocationOf follows a memref back through the views that it was taken from.
func allocationOf(v *ir.Value) *ir.Value {
	for v.Def() != nil && v.Def().NumOperands() > 0 && isMemRef(v.Def().Operand(0).Type()) && len(v.Def().Regions()) == 0 {
		v = v.Def().Operand(0)
	}
	return v
}

// declareAs gives an allocation another type, if it is a kernel's argument or in workgroup memory.
func declareAs(module *ir.Op, root *ir.Value, t *ir.MemRefType) {
	switch def := root.Def().View().(type) {
	case memref.AllocOp:
		viewAsBefore(root, t, ir.Before(def.Op.Next()))
	case memref.GetGlobalOp:
		global := new(ir.Symbols).In(module, def.Name())
		if !ir.Is[memref.GlobalOp](global) || global.Attr("initial_value") != ir.Attribute(ir.Unit) {
			return
		}
		global.SetAttr("type", ir.NewTypeAttr(t))
		for _, use := range slices.Collect(ir.All[memref.GetGlobalOp](module)) {
			if use.Name() == def.Name() {
				viewAsBefore(use.Op.Result(0), t, ir.Before(use.Op.Next()))
			}
		}
	default:
		kernel, ok := ir.As[gpu.GPUFuncOp](root.Block().Parent())
		if !ok || !kernel.IsKernel() || root.Def() != nil || root.Block().Prev() != nil {
			return
		}
		viewAsBefore(root, t, ir.Before(root.Block().First()))
		kernel.SetFunctionType(ir.FunctionOf(ir.TypesOf(root.Block().Args()), nil))
	}
}

// viewAsBefore gives a memref another type, and its users a view of it that has the old one.
func viewAsBefore(v *ir.Value, t ir.Type, b *ir.Builder) {
	view := arith.NewBitcastOp(b, v.Type(), v)
	v.ReplaceUses(view.Out())
	view.Op.SetOperand(0, v)
	v.SetType(t)
}

// bitcast m -> the same view, for a shader's integers that are seen as floats
func (l *lowering) viewAsFloats(op arith.BitcastOp) error {
	from, to := ir.ElemOrSelf(op.In().Type()), ir.ElemOrSelf(op.Out().Type())
	if l.types.finishing && from == ir.Type(ir.I32) && ir.BitWidth(to) < 32 && to != ir.Type(ir.Index) {
		return l.viewAsNarrow(op)
	}
	if !l.types.target.isShader() || isFloat(from) || !isFloat(to) || ir.BitWidth(to) < 32 {
		return errMemRefElements
	}
	v, err := l.viewOf(op.In())
	if err != nil {
		return err
	}
	return l.define(op, v)
}
