package gpu

import "github.com/odsgen/odsgen/ir"

// markUniform marks a reduction in the first block of a launch, which every thread runs once.
func markUniform(op *ir.Op) ir.Mixed {
	if op.Attr("uniform") != nil || !ir.Is[LaunchOp](op.Parent()) || op.Block().Prev() != nil {
		return ir.Mixed{}
	}
	op.SetAttr("uniform", ir.Unit)
	return ir.Mixed{Value: op.Result(0)}
}

// launch { all_reduce(x) } -> launch { all_reduce(x) uniform }
func (op AllReduceOp) fold() ir.Mixed { return markUniform(op.Op) }

// subgroup_reduce(x) cluster(size = 1) -> x; launch { subgroup_reduce(x) } -> launch { subgroup_reduce(x) uniform }
func (op SubgroupReduceOp) fold() ir.Mixed {
	if size, _ := op.ClusterSize(); size == 1 && op.Value().Def() != op.Op {
		return ir.Mixed{Value: op.Value()}
	}
	return markUniform(op.Op)
}

// broadcast(broadcast(x)) -> broadcast(x)
func (op SubgroupBroadcastOp) fold() ir.Mixed {
	inner := op.Src().Def()
	if !ir.Is[SubgroupBroadcastOp](inner) || inner == op.Op {
		return ir.Mixed{}
	}
	// Lanes may leave a loop of blocks at different times, each with the value of its own last trip.
	// An entry block is in no such loop.
	if inner.Block().Prev() != nil && !isWithin(op.Op, inner.Block()) {
		return ir.Mixed{}
	}
	return ir.Mixed{Value: op.Src()}
}

// isWithin reports whether op is in the block, at any depth.
func isWithin(op *ir.Op, block *ir.Block) bool {
	for op != nil && op.Block() != block {
		op = op.Parent()
	}
	return op != nil
}
