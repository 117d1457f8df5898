package tospirv

import (
	"fmt"

	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/dialects/memref"
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/ir"
)

// integerAtomics gives, for each kind of update, its instruction if it has one, and its arithmetic.
var integerAtomics = map[arith.AtomicRMWKind]struct {
	instruction ir.View
	integerOp
}{
	arith.AtomicRMWKindAddi:   {spirv.AtomicIAddOp{}, sum},
	arith.AtomicRMWKindMuli:   {nil, product},
	arith.AtomicRMWKindAndi:   {spirv.AtomicAndOp{}, bitAnd},
	arith.AtomicRMWKindOri:    {spirv.AtomicOrOp{}, bitOr},
	arith.AtomicRMWKindXori:   {spirv.AtomicXorOp{}, bitXor},
	arith.AtomicRMWKindMins:   {spirv.AtomicSMinOp{}, minSigned},
	arith.AtomicRMWKindMaxs:   {spirv.AtomicSMaxOp{}, maxSigned},
	arith.AtomicRMWKindMinu:   {spirv.AtomicUMinOp{}, minUnsigned},
	arith.AtomicRMWKindMaxu:   {spirv.AtomicUMaxOp{}, maxUnsigned},
	arith.AtomicRMWKindAssign: {spirv.AtomicExchangeOp{}, integerOp{compute: func(_ *lowering, _, b *ir.Value) *ir.Value { return b }}},
}

// ordering returns acquire-release semantics that name the place's memory, as Vulkan demands.
func (p place) ordering() spirv.MemorySemantics {
	switch p.class() {
	case spirv.StorageClassWorkgroup:
		return spirv.MemorySemanticsAcquireRelease | spirv.MemorySemanticsWorkgroupMemory
	case spirv.StorageClassCrossWorkgroup, spirv.StorageClassGeneric:
		return spirv.MemorySemanticsAcquireRelease | spirv.MemorySemanticsCrossWorkgroupMemory
	}
	return spirv.MemorySemanticsAcquireRelease | spirv.MemorySemanticsUniformMemory
}

func (p place) scope() *spirv.ScopeAttr {
	if p.class() == spirv.StorageClassWorkgroup {
		return spirv.NewScopeAttr(spirv.ScopeWorkgroup)
	}
	return spirv.NewScopeAttr(spirv.ScopeDevice)
}

// atomically builds an atomic instruction, and returns what the cell held.
func (l *lowering) atomically(kind ir.View, p place, semantics spirv.MemorySemantics, operand *ir.Value) *ir.Value {
	old := l.emit(kind, p.cell(), p.pointer, operand)
	old.Def().SetAttr("memory_scope", p.scope())
	old.Def().SetAttr("semantics", spirv.NewMemorySemanticsAttr(semantics))
	return old
}

// atomic_rmw kind v, x[i] -> the atomic instruction, or a loop around a compare-and-swap
func (l *lowering) atomic(op memref.AtomicRMWOp) error {
	p, err := l.locate(op.Memref(), l.indices(op.Indices()))
	if err != nil {
		return err
	}
	kind, x := op.Kind(), l.in(op.Value())
	finish := func(instruction ir.View, operand *ir.Value) error {
		return l.replace(op.Operation(), l.unpack(p, l.atomically(instruction, p, p.ordering(), operand)))
	}
	update, known := integerAtomics[kind]
	bitwise := kind == arith.AtomicRMWKindOri || kind == arith.AtomicRMWKindXori
	switch {
	case kind == arith.AtomicRMWKindAddf && !p.isShared():
		return l.update(op.Operation(), p, func(old *ir.Value) *ir.Value { return l.apply(spirv.FAddOp{}, old, x) })
	case kind == arith.AtomicRMWKindAddf:
		return finish(spirv.EXTAtomicFAddOp{}, l.pack(p, x))
	case !known:
		return fmt.Errorf("SPIR-V has no atomic %s", kind)
	case !p.isShared():
	case bitwise || p.shift == nil && !isBool(p.elem) && update.instruction != nil:
		return finish(update.instruction, l.pack(p, x))
	case p.shift != nil && kind == arith.AtomicRMWKindAndi:
		return finish(update.instruction, l.apply(spirv.BitwiseOrOp{}, l.pack(p, x), l.neighbours(p)))
	}
	return l.update(op.Operation(), p, func(old *ir.Value) *ir.Value {
		return update.of(l, l.Cast(old, p.elem), op.Value())
	})
}

// generic_atomic_rmw x[i] { body } -> a loop around the body and a compare-and-swap
func (l *lowering) genericAtomic(op memref.GenericAtomicRMWOp) error {
	p, err := l.locate(op.Memref(), l.indices(op.Indices()))
	if err != nil {
		return err
	}
	return l.update(op.Operation(), p, func(old *ir.Value) *ir.Value { return l.in(l.splice(op.AtomicBody().Entry(), old)[0]) })
}

// update changes an element as one step, and replaces op by what it was.
func (l *lowering) update(op *ir.Op, p place, change func(old *ir.Value) *ir.Value) error {
	if _, ok := p.cell().(*ir.IntegerType); !ok && p.isShared() {
		return fmt.Errorf("SPIR-V can compare and swap only integers, not %s", p.cell())
	}
	guess := l.readCell(p, hints{})
	if !p.isShared() {
		old := l.unpack(p, guess)
		l.write(p.pointer, l.merge(p, guess, change(old)))
		return l.replace(op, old)
	}
	last := l.variable(op, spirv.PointerTo(p.cell(), spirv.StorageClassFunction))
	var found *ir.Value
	l.repeat([]*ir.Value{guess}, func(state []*ir.Value) *ir.Value {
		expected := state[0]
		found = l.emit(spirv.AtomicCompareExchangeOp{}, p.cell(), p.pointer, l.merge(p, expected, change(l.unpack(p, expected))), expected)
		found.Def().SetAttr("memory_scope", p.scope())
		found.Def().SetAttr("equal_semantics", spirv.NewMemorySemanticsAttr(p.ordering()))
		found.Def().SetAttr("unequal_semantics", spirv.NewMemorySemanticsAttr(spirv.MemorySemanticsNone))
		l.write(last, found)
		return l.test(spirv.INotEqualOp{}, found, expected)
	}, func([]*ir.Value) []*ir.Value { return []*ir.Value{found} })
	return l.replace(op, l.unpack(p, l.read(last)))
}
