package semantics

import (
	"fmt"

	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/internal/strided"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

type device struct{ lanes int64 }

// triple has a number for x, y and z.
type triple [3]int64

func (t triple) String() string { return fmt.Sprintf("(%d, %d, %d)", t[0], t[1], t[2]) }

// volume returns the product of sizes, or the greatest int64 if that is less.
func (t triple) volume() int64 { return strided.Count(t[:]) }

// point returns the nth position within sizes, where x changes fastest.
func (t triple) point(n int64) triple { return triple{n % t[0], n / t[0] % t[1], n / t[0] / t[1]} }

// launch is one run of a launch op.
type launch struct {
	device
	// The sizes of the grid and of a cluster count blocks, and that of a block counts threads.
	grid, cluster, block triple
	dynamicSharedBytes   int64
	body                 func(f *interp.Frame)
}

func (l *launch) Count() (teams, threads int64) { return l.grid.volume(), l.block.volume() }

func (l *launch) Name(team, thread int64) string {
	return fmt.Sprintf("thread %s of block %s", l.block.point(thread), l.grid.point(team))
}

func (l *launch) Run(f *interp.Frame) { l.body(f) }

// thread is a place in a launch, by the linear positions of its block and in its block.
type thread struct {
	*launch
	blockIndex, index int64
}

func threadOf(f *interp.Frame) thread {
	work, blockIndex, index := f.Thread()
	l, ok := work.(*launch)
	if !ok {
		f.Fail(interp.Unsupported, "is only for the threads of a kernel, and no launch leads here")
	}
	return thread{l, blockIndex, index}
}

func isInKernel(f *interp.Frame) bool {
	work, _, _ := f.Thread()
	_, is := work.(*launch)
	return is
}

func (t thread) lane() int64 { return t.index % t.lanes }

// launchOp is what gpu.launch and gpu.launch_func have in common.
type launchOp interface {
	GridSizeX() *ir.Value
	GridSizeY() *ir.Value
	GridSizeZ() *ir.Value
	BlockSizeX() *ir.Value
	BlockSizeY() *ir.Value
	BlockSizeZ() *ir.Value
	ClusterSizeX() *ir.Value
	ClusterSizeY() *ir.Value
	ClusterSizeZ() *ir.Value
	DynamicSharedMemorySize() *ir.Value
}

// configure returns a function that reads an op's sizes.
func (d device) configure(c *interp.Compiler, op launchOp, body func(*interp.Frame)) func(*interp.Frame) *launch {
	sizes := func(x, y, z *ir.Value) func(*interp.Frame) triple {
		xs, ys, zs := launchSize(c, x, 1), launchSize(c, y, 1), launchSize(c, z, 1)
		return func(f *interp.Frame) triple { return triple{xs(f), ys(f), zs(f)} }
	}
	grid := sizes(op.GridSizeX(), op.GridSizeY(), op.GridSizeZ())
	cluster := sizes(op.ClusterSizeX(), op.ClusterSizeY(), op.ClusterSizeZ())
	block := sizes(op.BlockSizeX(), op.BlockSizeY(), op.BlockSizeZ())
	sharedBytes := launchSize(c, op.DynamicSharedMemorySize(), 0)
	return func(f *interp.Frame) *launch {
		l := &launch{d, grid(f), cluster(f), block(f), sharedBytes(f), body}
		for axis, size := range l.cluster {
			if size == 0 || l.grid[axis]%size != 0 {
				f.Fail(interp.Undefined, "cannot divide a grid of %s blocks into clusters of %s", l.grid, l.cluster)
			}
		}
		return l
	}
}

// launchSize returns a function that reads a size, which may be absent.
func launchSize(c *interp.Compiler, v *ir.Value, absent int64) func(*interp.Frame) int64 {
	if v == nil {
		return func(*interp.Frame) int64 { return absent }
	}
	slot := c.Slot(v)
	return func(f *interp.Frame) int64 {
		f.Require(f.Get(slot), "has a size")
		size := f.Get(slot).Int(v.Type())
		if size < 0 {
			f.Fail(interp.Undefined, "has the negative size %d", size)
		}
		return size
	}
}

func (d device) launchBody(c *interp.Compiler, op gpu.LaunchOp) interp.Step {
	region := c.Region(op.Body())
	// These give the arguments of the body in turn, three each.
	indices := []func(thread) triple{
		thread.blockID, thread.threadID, thread.gridSize, thread.blockSize, thread.clusterID, thread.clusterSize,
	}
	if op.ClusterSizeX() == nil {
		indices = indices[:4]
	}
	buffers := attributions{op.WorkgroupAttributions(), op.PrivateAttributions()}
	if refusal := buffers.refusal(); refusal != nil {
		return refusal
	}
	start := d.configure(c, op, func(f *interp.Frame) {
		t, args := threadOf(f), region.Args()
		for _, index := range indices {
			for axis, n := range index(t) {
				f.Set(args[axis], interp.Bits(uint64(n)))
			}
			args = args[3:]
		}
		f.SetAll(args, buffers.appendTo(f, nil))
		region.Run(f)
	})
	return func(f *interp.Frame) { f.Fork(start(f)) }
}

func (d device) launchKernel(c *interp.Compiler, op gpu.LaunchFuncOp) interp.Step {
	callee := c.Lookup(op.Op, op.Kernel())
	if function, ok := ir.As[ir.Function](callee); !ok || len(function.Operation().Regions()) == 0 {
		return interp.Refuse("launches %s, which is compiled already: only a kernel with a body can be run", op.Kernel())
	}
	var buffers attributions
	kernel, isGPUFunc := ir.As[gpu.GPUFuncOp](callee)
	if isGPUFunc {
		buffers = attributions{kernel.WorkgroupAttributions(), kernel.PrivateAttributions()}
	}
	if refusal := buffers.refusal(); refusal != nil {
		return refusal
	}
	operands := c.Slots(op.KernelOperands())
	start := d.configure(c, op, func(f *interp.Frame) { f.Call(callee, buffers.appendTo(f, f.GetAll(operands))...) })
	return func(f *interp.Frame) {
		l := start(f)
		if isGPUFunc {
			checkKnownSize(f, "block", l.block, kernel.KnownBlockSize)
			checkKnownSize(f, "grid", l.grid, kernel.KnownGridSize)
			checkKnownSize(f, "cluster", l.cluster, kernel.KnownClusterSize)
		}
		f.Fork(l)
	}
}

func checkKnownSize(f *interp.Frame, level string, size triple, known func() ([]int32, bool)) {
	stated, isStated := known()
	if !isStated {
		return
	}
	if promised := (triple{int64(stated[0]), int64(stated[1]), int64(stated[2])}); promised != size {
		f.Fail(interp.Undefined, "has the %s size %s, but its kernel's known_%[1]s_size is %[3]s", level, size, promised)
	}
}
