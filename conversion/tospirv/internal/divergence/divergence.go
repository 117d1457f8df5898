// Package divergence finds where the threads of a workgroup may go different ways. They do not if all that decides
// their way is computed from values that they agree on: constants, the kernel's arguments, the workgroup's place,
// and shared memory.
package divergence

import (
	"slices"

	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/dialects/memref"
	"github.com/odsgen/odsgen/dialects/scf"
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/flow"
)

// Finder remembers what it has learnt of a module's values.
type Finder struct {
	isKnown func(*ir.Op) bool
	// agreed holds the values that are known to be the same in all threads.
	agreed map[*ir.Value]bool
}

// New returns a finder. isKnown tells the ops of the library's dialects from others, which may ask what thread they are
// in though they have no effects.
func New(isKnown func(*ir.Op) bool) Finder { return Finder{isKnown, map[*ir.Value]bool{}} }

// IsReachedTogether reports whether all threads of a workgroup are sure to reach an op of a kernel together.
func (d Finder) IsReachedTogether(op *ir.Op) bool {
	var deciding []*ir.Value
	for ; !ir.Is[ir.Function](op.Parent()); op = op.Parent() {
		if !isPlainControl(op.Parent()) {
			return false
		}
		deciding = append(deciding, decidersOf(op.Parent())...)
		deciding = append(deciding, decidersOfBlock(op.Block())...)
	}
	return isKernel(op.Parent()) && d.agreeOn(append(deciding, decidersOfBlock(op.Block())...))
}

func isKernel(op *ir.Op) bool {
	function, ok := ir.As[gpu.GPUFuncOp](op)
	return ok && function.IsKernel()
}

func isPlainControl(op *ir.Op) bool {
	return op != nil && (op.Info().DialectName() == "scf" || ir.Is[memref.AllocaScopeOp](op))
}

// agreeOn follows the values back to all that they are computed from. A cycle adds nothing new.
func (d Finder) agreeOn(pending []*ir.Value) bool {
	seen := map[*ir.Value]bool{}
	for ; len(pending) > 0; pending = pending[1:] {
		v := pending[0]
		if seen[v] || d.agreed[v] {
			continue
		}
		seen[v] = true
		inputs, known := d.inputsOf(v)
		if !known {
			return false
		}
		pending = append(pending, inputs...)
	}
	for v := range seen {
		d.agreed[v] = true
	}
	return true
}

// inputsOf returns the values that determine v, or false if it may differ between threads whatever those are.
func (d Finder) inputsOf(v *ir.Value) (inputs []*ir.Value, known bool) {
	op := v.Def()
	if op == nil {
		if v.Block().Prev() != nil {
			inputs, known = passedTo(v)
			return append(inputs, conditionsIn(v.Block().Region())...), known
		}
		op = v.Block().Parent()
		if !isPlainControl(op) {
			return nil, isKernel(op)
		}
	}
	if isPlainControl(op) {
		inputs = decidersOf(op)
		for _, region := range op.Regions() {
			inputs = append(inputs, conditionsIn(region)...)
		}
		for _, channel := range flow.Channels(op) {
			for _, source := range channel.Sources {
				if slices.Contains(channel.Targets, v) {
					inputs = append(inputs, source.Value())
				}
			}
		}
		return inputs, v.Def() == nil || len(flow.Edges(op)) > 0 && !ir.Is[scf.ParallelOp](op)
	}
	switch view := op.View().(type) {
	case gpu.ThreadIdOp, gpu.GlobalIdOp, gpu.LaneIdOp, gpu.SubgroupIdOp, gpu.SubgroupMmaExtractThreadLocalOp:
		return nil, false
	case gpu.AllReduceOp, memref.AllocOp:
		return nil, true
	case memref.LoadOp:
		return op.Operands(), view.MemrefType().Space() != spirv.NewStorageClassAttr(spirv.StorageClassPrivate)
	}
	effects, stated := op.Effects()
	return op.Operands(), d.isKnown(op) && stated && len(effects) == 0 && len(op.Regions()) == 0
}

// decidersOf returns what chooses the way through the regions of op: those of its operands, and of its terminators',
// that are not just passed on.
func decidersOf(op *ir.Op) (deciding []*ir.Value) {
	passed := map[flow.Operand]bool{}
	for _, channel := range flow.Channels(op) {
		for _, source := range channel.Sources {
			passed[source] = true
		}
	}
	users := []*ir.Op{op}
	for _, region := range op.Regions() {
		for block := range region.Blocks() {
			if len(block.Successors()) == 0 {
				users = append(users, block.Last())
			}
		}
	}
	for _, user := range users {
		for i, v := range user.Operands() {
			if !passed[flow.Operand{Op: user, Index: i}] {
				deciding = append(deciding, v)
			}
		}
	}
	return deciding
}

// decidersOfBlock returns what may decide whether a block runs, and how often, each time that its region does.
func decidersOfBlock(block *ir.Block) []*ir.Value {
	isOnlyExit := true
	for other := range block.Region().Blocks() {
		isOnlyExit = isOnlyExit && (len(other.Successors()) == 0) == (other == block)
	}
	if block.Prev() == nil || isOnlyExit {
		return nil
	}
	return conditionsIn(block.Region())
}

// conditionsIn returns what the branches of a region test. For a cf op, that is its first operand.
func conditionsIn(region *ir.Region) (conditions []*ir.Value) {
	for block := range region.Blocks() {
		if len(block.Successors()) > 1 && block.Last().NumOperands() > 0 {
			conditions = append(conditions, block.Last().Operand(0))
		}
	}
	return conditions
}

// passedTo returns what the branches to a block pass for one of its arguments.
func passedTo(arg *ir.Value) (passed []*ir.Value, known bool) {
	for _, op := range arg.Block().Branches() {
		branch, ok := ir.As[ir.Branch](op)
		if !ok || op.Info().DialectName() != "cf" {
			return nil, false
		}
		for i, successor := range op.Successors() {
			if successor == arg.Block() {
				passed = append(passed, branch.SuccessorOperands(i)[arg.Index()])
			}
		}
	}
	return passed, true
}
