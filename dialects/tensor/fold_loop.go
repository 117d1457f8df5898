package tensor

import (
	"slices"

	"github.com/odsgen/odsgen/dialects/scf"
	"github.com/odsgen/odsgen/ir"
)

// sharpenCarried makes a loop start from source instead of the cast of it that use has. arg and result get its type.
func sharpenCarried(b *ir.Builder, use *ir.Use, source, arg, result *ir.Value) {
	use.Set(source)
	b.SetStart(arg.Block())
	retype(b, arg, shapeOf(source))
	b.SetAfter(use.Op())
	retype(b, result, shapeOf(source))
	b.Changed(use.Op())
}

// for(cast(x)) -> cast(for(x)), if the cast only forgets, and no iteration changes the sizes that it forgets
func castIntoFor(b *ir.Builder, op CastOp) (changed bool) {
	source := Uncast(op.Dest())
	if source == op.Dest() {
		return false
	}
	for _, use := range slices.Collect(op.Dest().Uses()) {
		loop, ok := ir.As[scf.ForOp](use.Op())
		if !ok {
			continue
		}
		i := use.Index() - (loop.Op.NumOperands() - loop.Op.NumResults())
		end := loop.Body().Last()
		if !new(trace).keepsShape(loop, i) && !isSharper(Uncast(end.Operand(i)).Type(), source.Type()) {
			b.Decline("the loop may change the tensor's shape")
			continue
		}
		sharpenCarried(b, use, source, loop.IterArgs()[i], loop.Op.Result(i))
		b.SetBefore(end)
		end.SetOperand(i, castTo(b, source.Type(), end.Operand(i)))
		changed = true
	}
	return changed
}

// forall(cast(x)) -> cast(forall(x)), if the cast only forgets
func castIntoForall(b *ir.Builder, op CastOp) (changed bool) {
	source := Uncast(op.Dest())
	if source == op.Dest() {
		return false
	}
	for _, use := range slices.Collect(op.Dest().Uses()) {
		loop, ok := ir.As[scf.ForallOp](use.Op())
		if !ok {
			continue
		}
		i := use.Index() - (loop.Op.NumOperands() - loop.Op.NumResults())
		shared := loop.SharedOutputs()[i]
		writes, ok := writesOf(loop)
		writes = slices.DeleteFunc(writes, func(w ParallelInsertSliceOp) bool { return w.Dest() != shared })
		overruns := func(w ParallelInsertSliceOp) bool { return !WindowOf(w).fitsIn(source) }
		if !ok || slices.ContainsFunc(writes, overruns) {
			b.Decline("what writes the output may not accept a '%s'", source.Type())
			continue
		}
		sharpenCarried(b, use, source, shared, loop.Op.Result(i))
		for _, write := range writes {
			write.SetDest(shared)
		}
		changed = true
	}
	return changed
}

// writesOf returns the ops that write the shared outputs of a loop, and whether all of them are of this dialect.
func writesOf(loop scf.ForallOp) (writes []ParallelInsertSliceOp, ok bool) {
	for op := range loop.Body().Last().Region(0).Entry().Ops() {
		write, ok := ir.As[ParallelInsertSliceOp](op)
		if !ok {
			return nil, false
		}
		writes = append(writes, write)
	}
	return writes, true
}

func (ParallelInsertSliceOp) patterns() []ir.Pattern {
	return []ir.Pattern{
		ir.NewPattern("unused-write", dropUnusedWrite),
		ir.NewPattern("sharpen-write", sharpenWrite),
		ir.NewPattern("write-of-only-thread", inlineOnlyThread),
	}
}

// loop returns the loop whose output op writes, and the number of that output.
func (op ParallelInsertSliceOp) loop() (scf.ForallOp, int) {
	loop, _ := ir.As[scf.ForallOp](op.Op.Parent().Parent())
	return loop, op.Dest().Index() - len(loop.StaticStep())
}

// a write of an output that is unused after the loop -> nothing
func dropUnusedWrite(b *ir.Builder, op ParallelInsertSliceOp) bool {
	loop, i := op.loop()
	if loop.Op.Result(i).IsUsed() {
		return false
	}
	return b.Erase(op)
}

// parallel_insert_slice(cast(y), constants) -> parallel_insert_slice(y) with a static window
func sharpenWrite(b *ir.Builder, op ParallelInsertSliceOp) bool {
	b.SetBefore(op.Op.Parent())
	if !sharpenInsertion(b, op) {
		return false
	}
	b.Changed(op)
	return true
}

// a forall with no counters -> its body, and an insert_slice for each write
//
// A forall that runs once comes to this, because scf drops each counter that has one value.
func inlineOnlyThread(b *ir.Builder, op ParallelInsertSliceOp) bool {
	loop, _ := op.loop()
	isMasked := loop.Mapping() != nil && len(loop.Mapping().Items()) > 0
	if len(loop.StaticStep()) > 0 || isMasked || op.Op.Prev() != nil {
		return false
	}
	writes, ok := writesOf(loop)
	if !ok {
		return b.Decline("an op of another dialect writes an output")
	}
	if !isInAllocationScope(loop.Op) && hasEffects(loop.Op) {
		return b.Decline("it may allocate, and no other allocation scope lies around it")
	}
	if slices.ContainsFunc(loop.Outputs(), func(v *ir.Value) bool { return v.Def() == loop.Op }) {
		return b.Decline("the loop starts from its own result")
	}
	outputs, written := loop.Outputs(), make([]int, len(writes))
	for i, write := range writes {
		_, written[i] = write.loop()
	}
	b.SetBefore(loop)
	b.Inline(loop.Body(), outputs...)
	for i, write := range writes {
		b.Loc = write.Op.Loc()
		outputs[written[i]] = WindowOf(write).Insert(b, write.Source(), outputs[written[i]]).Result()
	}
	b.Erase(op.Op.Parent())
	return b.Replace(loop, outputs...)
}

func isInAllocationScope(op *ir.Op) bool {
	for outer := op.Parent(); outer != nil; outer = outer.Parent() {
		if outer.Has(ir.AutomaticAllocationScope) {
			return true
		}
	}
	return false
}
