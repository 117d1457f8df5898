package gpu

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/ir"
)

// The body of a launch takes this many indices, before its buffers.
const (
	indicesWithoutClusters = 12
	indicesWithClusters    = 18
)

// NewLaunch builds a launch that blocks, with a body that only ends. The sizes are for x, y and z.
func NewLaunch(b *ir.Builder, grid, block [3]*ir.Value) LaunchOp {
	body := ir.NewBlock(slices.Repeat([]ir.Type{ir.Index}, indicesWithoutClusters)...)
	b.In(body, func() { NewTerminatorOp(b) })
	return LaunchOpArgs{
		GridSizeX: grid[0], GridSizeY: grid[1], GridSizeZ: grid[2],
		BlockSizeX: block[0], BlockSizeY: block[1], BlockSizeZ: block[2],
		Body: ir.NewRegion(body),
	}.Build(b)
}

// LaunchLevel is the clusters, the blocks or the threads of a launch. Each list has a value for x, y and z.
type LaunchLevel struct {
	// Ids are the arguments of the body that give the position of the cluster, the block or the thread.
	Ids []*ir.Value
	// Sizes are the launch's operands: the blocks in a cluster, the blocks in the grid, or the threads in a block.
	Sizes []*ir.Value
	// Dims are the arguments that give those sizes to the body.
	Dims []*ir.Value
}

func (op LaunchOp) level(firstId, firstDim int, sizes ...*ir.Value) LaunchLevel {
	args := op.Body().Entry().Args()
	return LaunchLevel{Ids: args[firstId:][:3:3], Sizes: sizes, Dims: args[firstDim:][:3:3]}
}

// Blocks returns the values that describe the blocks of the grid.
func (op LaunchOp) Blocks() LaunchLevel {
	return op.level(0, 6, op.GridSizeX(), op.GridSizeY(), op.GridSizeZ())
}

// Threads returns the values that describe the threads of a block.
func (op LaunchOp) Threads() LaunchLevel {
	return op.level(3, 9, op.BlockSizeX(), op.BlockSizeY(), op.BlockSizeZ())
}

// Clusters returns the values that describe the clusters of blocks. The lists are empty if there are no clusters.
func (op LaunchOp) Clusters() LaunchLevel {
	if op.ClusterSizeX() == nil {
		return LaunchLevel{}
	}
	return op.level(12, 15, op.ClusterSizeX(), op.ClusterSizeY(), op.ClusterSizeZ())
}

func (op LaunchOp) indexCount() int {
	if op.ClusterSizeX() == nil {
		return indicesWithoutClusters
	}
	return indicesWithClusters
}

// WorkgroupAttributions returns the buffers that the threads of a block share.
func (op LaunchOp) WorkgroupAttributions() []*ir.Value {
	return op.Body().Entry().Args()[op.indexCount():][:workgroupCount(op.Op)]
}

// PrivateAttributions returns the buffers of which each thread has its own.
func (op LaunchOp) PrivateAttributions() []*ir.Value {
	return op.Body().Entry().Args()[op.indexCount():][workgroupCount(op.Op):]
}

// MemoryEffects implements ir.Effectful. Whatever its body does, a launch that blocks on tokens lets the host see
// the work that they stand for.
func (op LaunchOp) MemoryEffects() []ir.Effect {
	if op.AsyncToken() == nil && len(op.AsyncDependencies()) > 0 {
		return []ir.Effect{{Kind: ir.Writes}}
	}
	return nil
}

func (op LaunchOp) verify(*ir.Verifier) error {
	if x := op.ClusterSizeX() != nil; x != (op.ClusterSizeY() != nil) || x != (op.ClusterSizeZ() != nil) {
		return errors.New("needs three cluster sizes, or none")
	}
	return nil
}

func (op LaunchOp) verifyRegions(*ir.Verifier) error {
	args, indices, shared := op.Body().Entry().Args(), op.indexCount(), workgroupCount(op.Op)
	if shared < 0 || int64(len(args)-indices) < shared {
		return fmt.Errorf("needs a body that takes %d indices and %d workgroup buffers, but it takes %d arguments",
			indices, shared, len(args))
	}
	for i, arg := range args[:indices] {
		if arg.Type() != ir.Index {
			return fmt.Errorf("needs an index as argument #%d of its body, but has '%s'", i, arg.Type())
		}
	}
	return cmp.Or(
		verifyAttributions(op.WorkgroupAttributions(), AddressSpaceWorkgroup),
		verifyAttributions(op.PrivateAttributions(), AddressSpacePrivate),
		op.verifyExits())
}

func (op LaunchOp) verifyExits() error {
	for block := range op.Body().Blocks() {
		if last := block.Last(); last != nil && len(last.Successors()) == 0 && !ir.Is[TerminatorOp](last) {
			return last.Errorf("ends the body of a launch, which only 'gpu.terminator' may do").
				Notef(op.Op.Loc(), "the launch is here")
		}
	}
	return nil
}
