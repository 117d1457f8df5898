package tospirv

import (
	"slices"

	"github.com/odsgen/odsgen/dialects/funcs"
	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/dialects/memref"
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/dialects/vector"
	"github.com/odsgen/odsgen/internal/spirvneeds"
	"github.com/odsgen/odsgen/ir"
)

// A shader's driver assumes that buffers do not overlap, and that what one thread writes to a buffer no
// other reads, even after a barrier. A memref promises neither. This file finds the buffers that need
// the decorations Aliased and Coherent to say so. It spares the others, since both cost speed.

// noAliasName is the attribute by which an argument promises that no other overlaps it.
const noAliasName = "llvm.noalias"

// synchronization is how the threads of a shader may wait for each other.
type synchronization struct {
	// barriers is set if they do so at a barrier, and signals if they may through an atomic. That takes an
	// atomic whose result is used: without one, no thread can tell whether atomics acquire and release.
	barriers, signals bool
}

// synchronizationOf reads a module that is not lowered yet.
func synchronizationOf(module *ir.Op) (found synchronization) {
	for op := range module.Walk() {
		switch op.View().(type) {
		case gpu.BarrierOp:
			found.barriers = true
		case memref.AtomicRMWOp, memref.GenericAtomicRMWOp:
			found.signals = found.signals || op.IsUsed()
		case funcs.CallOp: // Its callee is read in its turn.
		default:
			found.signals = found.signals || op.IsUsed() && !isCollective(op) && mayHideAtomic(op)
		}
	}
	return found
}

// mayHideAtomic reports whether op reads memory in a way that is not known here, as a user's own op may.
func mayHideAtomic(op *ir.Op) bool {
	effects, known := op.Effects()
	reads := !known || slices.ContainsFunc(effects, func(e ir.Effect) bool { return e.Kind == ir.Reads })
	return reads && op.Info().DialectName() != "memref" && !ir.Is[vector.LoadOp](op)
}

// traffic is what some lowered ops do to buffers.
type traffic struct {
	// stores is set for a plain store, and atomics for an atomic change.
	stores, atomics bool
	// waits is set for a barrier, and orders for an atomic or a fence that acquires or releases.
	waits, orders bool
}

func (t traffic) writes() bool { return t.stores || t.atomics }

func (t traffic) with(other traffic) traffic {
	return traffic{t.stores || other.stores, t.atomics || other.atomics, t.waits || other.waits, t.orders || other.orders}
}

// trafficFinder reads each function of a module once.
type trafficFinder struct {
	module    *ir.Op
	symbols   ir.Symbols
	functions map[*ir.Op]traffic
}

func newTrafficFinder(module spirv.ModuleOp) *trafficFinder {
	return &trafficFinder{module: module.Operation(), functions: map[*ir.Op]traffic{}}
}

func (f *trafficFinder) ofFunction(function *ir.Op) traffic {
	found, known := f.functions[function]
	if !known && function != nil {
		f.functions[function] = traffic{} // This ends a recursion.
		found = f.within(function)
		f.functions[function] = found
	}
	return found
}

func (f *trafficFinder) within(root *ir.Op) (found traffic) {
	for op := range root.Walk() {
		switch view := op.View().(type) {
		case spirv.ControlBarrierOp:
			// A reduction's barrier orders only workgroup memory.
			found.waits = found.waits || view.MemorySemantics() != reductionSemantics
		case spirv.MemoryBarrierOp:
			found.orders = true
		case spirv.FunctionCallOp:
			found = found.with(f.ofFunction(f.symbols.In(f.module, view.Callee())))
		case spirv.StoreOp:
			found.stores = found.stores || isBufferPointer(view.Ptr().Type())
		default:
			if semantics := atomicSemantics(op); semantics != nil {
				found.atomics = found.atomics || isBufferPointer(op.Operand(0).Type())
				found.orders = found.orders || semantics.Value() != spirv.MemorySemanticsNone
			}
		}
	}
	return found
}

// atomicSemantics returns nil unless op is an atomic instruction.
func atomicSemantics(op *ir.Op) *spirv.MemorySemanticsAttr {
	if op.NumOperands() == 0 || !isPointer(op.Operand(0).Type()) {
		return nil
	}
	if semantics, ok := op.Attr("semantics").(*spirv.MemorySemanticsAttr); ok {
		return semantics
	}
	semantics, _ := op.Attr("equal_semantics").(*spirv.MemorySemanticsAttr)
	return semantics
}

// communicates reports whether a thread of the function may read from a buffer what another wrote:
// if a write may come before a barrier, or if atomics may order a store.
func (f *trafficFinder) communicates(function spirv.FuncOp) bool {
	whole := f.ofFunction(function.Operation())
	if whole.stores && whole.orders {
		return true
	}
	if function.Body().NumBlocks() > 1 {
		return whole.writes() && whole.waits
	}
	// The order inside one op does not count, since it may be a loop.
	written := false
	for op := range function.Body().Entry().Ops() {
		t := f.within(op)
		written = written || t.writes()
		if written && t.waits {
			return true
		}
	}
	return false
}

func isPointer(t ir.Type) bool {
	_, ok := t.(*spirv.PointerType)
	return ok
}

func isBufferPointer(t ir.Type) bool {
	class, ok := spirv.StorageClassOf(t)
	return ok && (class == spirv.StorageClassStorageBuffer || class == spirv.StorageClassPhysicalStorageBuffer)
}

// sharing is how an entry point's argument is decorated.
type sharing struct{ aliased, coherent bool }

// sharingOf returns the decorations for each argument of a shader's entry point.
func (f *trafficFinder) sharingOf(function spirv.FuncOp) []sharing {
	args := function.Body().Entry().Args()
	var buffers, mayOverlap []*ir.Value
	for i, arg := range args {
		if !isBufferPointer(arg.Type()) || !arg.IsUsed() {
			continue
		}
		buffers = append(buffers, arg)
		if argAttr(function, i, noAliasName) == nil {
			mayOverlap = append(mayOverlap, arg)
		}
	}
	decorations := make([]sharing, len(args))
	isWritten := func(buffer *ir.Value) bool { return !spirvneeds.IsOnlyRead(buffer) }
	if len(mayOverlap) > 1 && slices.ContainsFunc(mayOverlap, isWritten) {
		for _, buffer := range mayOverlap {
			decorations[buffer.Index()].aliased = true
		}
	}
	if len(buffers) > 0 && f.communicates(function) {
		for _, buffer := range buffers {
			d := &decorations[buffer.Index()]
			d.coherent = d.aliased || isWritten(buffer)
		}
	}
	return decorations
}
