package semantics

import (
	"fmt"

	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

func (t thread) threadID() triple    { return t.block.point(t.index) }
func (t thread) blockID() triple     { return t.grid.point(t.blockIndex) }
func (t thread) blockSize() triple   { return t.block }
func (t thread) gridSize() triple    { return t.grid }
func (t thread) clusterSize() triple { return t.cluster }

func (t thread) clusterID() triple {
	block := t.blockID()
	return triple{block[0] / t.cluster[0], block[1] / t.cluster[1], block[2] / t.cluster[2]}
}

// indexOp is an op that gives a position or a size, and may promise a bound for it.
type indexOp interface {
	ir.View
	Result() *ir.Value
	UpperBound() (int64, bool)
}

type axisIndexOp interface {
	indexOp
	Dimension() gpu.Dimension
}

// axisIndex compiles the ops that give a position or a size along an axis.
func axisIndex(c *interp.Compiler, op axisIndexOp) interp.Step {
	axis := op.Dimension()
	switch op.(type) {
	case gpu.ThreadIdOp:
		return position(c, op, func(t thread) int64 { return t.threadID()[axis] })
	case gpu.BlockIdOp:
		return position(c, op, func(t thread) int64 { return t.blockID()[axis] })
	case gpu.GlobalIdOp:
		return position(c, op, func(t thread) int64 { return t.blockID()[axis]*t.block[axis] + t.threadID()[axis] })
	case gpu.ClusterIdOp:
		return position(c, op, func(t thread) int64 { return t.clusterID()[axis] })
	case gpu.ClusterBlockIdOp:
		return position(c, op, func(t thread) int64 { return t.blockID()[axis] % t.cluster[axis] })
	case gpu.BlockDimOp:
		return size(c, op, func(t thread) int64 { return t.block[axis] })
	case gpu.GridDimOp:
		return size(c, op, func(t thread) int64 { return t.grid[axis] })
	case gpu.ClusterDimOp:
		return size(c, op, func(t thread) int64 { return t.grid[axis] / t.cluster[axis] })
	case gpu.ClusterDimBlocksOp:
		return size(c, op, func(t thread) int64 { return t.cluster[axis] })
	}
	return nil
}

// subgroupIndex compiles the ops that describe subgroups. Each is made of threads that are consecutive in their block.
func subgroupIndex(c *interp.Compiler, op indexOp) interp.Step {
	switch op.(type) {
	case gpu.LaneIdOp:
		return position(c, op, thread.lane)
	case gpu.SubgroupIdOp:
		return position(c, op, func(t thread) int64 { return t.index / t.lanes })
	case gpu.SubgroupSizeOp:
		return size(c, op, func(t thread) int64 { return t.lanes })
	case gpu.NumSubgroupsOp:
		return size(c, op, func(t thread) int64 { return (t.block.volume()-1)/t.lanes + 1 })
	}
	return nil
}

// A position must be below its op's bound, and a size must not be above it.
func position(c *interp.Compiler, op indexOp, of func(thread) int64) interp.Step {
	return bounded(c, op, of, 1)
}
func size(c *interp.Compiler, op indexOp, of func(thread) int64) interp.Step {
	return bounded(c, op, of, 0)
}

func bounded(c *interp.Compiler, op indexOp, of func(thread) int64, margin uint64) interp.Step {
	result := c.Slot(op.Result())
	bound, isBounded := op.UpperBound()
	return func(f *interp.Frame) {
		n := uint64(of(threadOf(f)))
		if isBounded && n+margin > uint64(bound) {
			f.Set(result, interp.Poison(f.Op(), fmt.Sprintf("gives %d, against its upper_bound of %d", n, bound)))
			return
		}
		f.Set(result, interp.Bits(n))
	}
}
