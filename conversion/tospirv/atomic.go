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
	arith.AtomicRMWKindAssign: {spirv.AtomicExchangeOp{}, integerOp{}},
}

// ordering returns the semantics of an atomic op. If it acquires and releases, Vulkan demands that they name memory.
func (l *lowering) ordering(p place) spirv.MemorySemantics {
	if l.types.relaxed {
		return spirv.MemorySemanticsNone
	}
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
func (l *lowering) atomically(kind ir.View, p place, semantics spirv.MemorySemantics, operands ...*ir.Value) *ir.Value {
	old := l.emit(kind, p.cell(), append([]*ir.Value{p.pointer}, operands...)...)
	old.Def().SetAttr("memory_scope", p.scope())
	old.Def().SetAttr("semantics", spirv.NewMemorySemanticsAttr(semantics))
	return old
}

var floatAtomics = map[arith.AtomicRMWKind]func(old, x num) num{
	arith.AtomicRMWKindAddf:     rounded(spirv.FAddOp{}),
	arith.AtomicRMWKindMulf:     rounded(spirv.FMulOp{}),
	arith.AtomicRMWKindMinimumf: least.of,
	arith.AtomicRMWKindMaximumf: greatest.of,
	arith.AtomicRMWKindMinnumf:  least.ofNumbers,
	arith.AtomicRMWKindMaxnumf:  greatest.ofNumbers,
}

// locateAtomic is locate for an element that is changed as one step.
func (l *lowering) locateAtomic(memref *ir.Value, indices []*ir.Value) (place, error) {
	p, err := l.locate(memref, l.indices(indices))
	if err == nil && l.types.finishing && p.isShared() && bitsOf(p.cell()) < 32 {
		return p, fmt.Errorf("the target has no atomics on %s", p.cell())
	}
	return p, err
}

// atomic_rmw kind v, x[i] -> the atomic instruction, or a loop around a compare-and-swap
func (l *lowering) atomic(op memref.AtomicRMWOp) error {
	p, err := l.locateAtomic(op.Memref(), op.Indices())
	if err != nil {
		return err
	}
	kind, x := op.Kind(), l.Converted(op.Value())
	finish := func(instruction ir.View, operand *ir.Value) error {
		return l.Replace(op, l.unpack(p, l.atomically(instruction, p, l.ordering(p), operand)))
	}
	if compute, ok := floatAtomics[kind]; ok {
		if !isFloat(x.Type()) {
			return fmt.Errorf("the target can store %s, but not compute with it", p.elem)
		}
		if instruction := l.types.floatAtomicInstruction(op, p.cell()); instruction != nil && p.isShared() {
			return finish(instruction, l.pack(p, x))
		}
		c := l.floatsOf(op.Operation())
		return l.update(op.Operation(), p, func(old *ir.Value) *ir.Value { return compute(num{c, old}, num{c, x}).v })
	}
	update, known := integerAtomics[kind]
	bitwise := kind == arith.AtomicRMWKindOri || kind == arith.AtomicRMWKindXori
	switch {
	case !known:
		return fmt.Errorf("SPIR-V has no atomic %s", kind)
	case !p.isShared():
	case bitwise || p.shift == nil && !isBool(p.elem) && update.instruction != nil:
		return finish(update.instruction, l.pack(p, x))
	case p.shift != nil && kind == arith.AtomicRMWKindAndi:
		return finish(update.instruction, l.apply(spirv.BitwiseOrOp{}, l.pack(p, x), l.neighbours(p)))
	}
	return l.update(op.Operation(), p, func(old *ir.Value) *ir.Value {
		if kind == arith.AtomicRMWKindAssign {
			return x
		}
		return update.of(l, l.Cast(old, p.elem), op.Value())
	})
}

// generic_atomic_rmw x[i] { body } -> a loop around the body and a compare-and-swap
func (l *lowering) genericAtomic(op memref.GenericAtomicRMWOp) error {
	p, err := l.locateAtomic(op.Memref(), op.Indices())
	if err != nil {
		return err
	}
	return l.update(op.Operation(), p, func(old *ir.Value) *ir.Value {
		return l.Converted(l.splice(op.AtomicBody().Entry(), old)[0])
	})
}

// update changes an element as one step, and replaces op by what it was.
func (l *lowering) update(op *ir.Op, p place, change func(old *ir.Value) *ir.Value) error {
	if !p.isShared() {
		cell := l.readCell(p, hints{})
		old := l.unpack(p, cell)
		l.write(p.pointer, l.merge(p, cell, change(old)))
		return l.Replace(op, old)
	}
	if _, isInteger := p.cell().(*ir.IntegerType); !isInteger {
		if !l.types.target.isKernel() || !spirv.IsScalar(p.cell()) || p.cell() != l.ConvertedType(p.elem) {
			return fmt.Errorf("the target has no atomic for this, and can compare and swap only integers, not %s", p.cell())
		}
		p.pointer = l.bitcast(p.pointer, spirv.PointerTo(ir.IntegerOf(p.width, ir.Signless), p.class()))
	}
	last := l.variable(op, spirv.PointerTo(p.cell(), spirv.StorageClassFunction))
	var found *ir.Value
	l.fenced(p, func(semantics spirv.MemorySemantics) {
		l.repeat([]*ir.Value{l.peek(p)}, func(state []*ir.Value) *ir.Value {
			expected := state[0]
			wanted := l.merge(p, expected, change(l.unpack(p, expected)))
			found = l.compareAndSwap(p, semantics, wanted, expected)
			l.write(last, found)
			return l.test(spirv.INotEqualOp{}, found, expected)
		}, func([]*ir.Value) []*ir.Value { return []*ir.Value{found} })
	})
	return l.Replace(op, l.unpack(p, l.read(last)))
}

// fenced builds a loop of atomics that acquires and releases as one atomic would. loop gets the semantics
// for those inside it. A shader's are relaxed, with a fence on either side of the loop: some drivers
// make a barrier of each ordered atomic, and lose updates when threads go round different numbers of times.
func (l *lowering) fenced(p place, loop func(spirv.MemorySemantics)) {
	if l.types.target.isKernel() || l.types.relaxed {
		loop(l.ordering(p))
		return
	}
	spirv.NewMemoryBarrierOp(l.Builder, p.scope().Value(), l.ordering(p))
	loop(spirv.MemorySemanticsNone)
	spirv.NewMemoryBarrierOp(l.Builder, p.scope().Value(), l.ordering(p))
}

// peek reads a cell that other threads are changing, with which a plain load would race.
func (l *lowering) peek(p place) *ir.Value {
	if l.types.canUse(spirv.AtomicLoadOp{}) {
		return l.atomically(spirv.AtomicLoadOp{}, p, spirv.MemorySemanticsNone)
	}
	return l.atomically(spirv.AtomicOrOp{}, p, spirv.MemorySemanticsNone, l.integer(p.cell(), 0))
}

// compareAndSwap stores wanted if the cell holds expected, and returns what it held.
func (l *lowering) compareAndSwap(p place, semantics spirv.MemorySemantics, wanted, expected *ir.Value) *ir.Value {
	found := l.emit(spirv.AtomicCompareExchangeOp{}, p.cell(), p.pointer, wanted, expected)
	found.Def().SetAttr("memory_scope", p.scope())
	found.Def().SetAttr("equal_semantics", spirv.NewMemorySemanticsAttr(semantics))
	found.Def().SetAttr("unequal_semantics", spirv.NewMemorySemanticsAttr(spirv.MemorySemanticsNone))
	return found
}
