package offload

import (
	"errors"
	"math"
	"slices"

	"github.com/odsgen/odsgen/conversion/tospirv"
	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/dialects/spirv/binary"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
	"github.com/odsgen/odsgen/vulkan"
)

// variant is a gpu.launch or a gpu.func, with a block size.
type variant struct {
	source *ir.Op
	block  [3]int32
}

// kernel is a compiled variant.
type kernel struct {
	*vulkan.Kernel
	// captured are the arguments of a gpu.launch: the values that its body uses from outside.
	captured []*ir.Value
}

// site is an op that launches.
type site struct {
	*session
	source               *ir.Op
	grid, block, cluster []interp.Slot
	// operands are the arguments of a gpu.launch_func.
	operands []*ir.Value
	// slots has each value that may be an argument.
	slots map[*ir.Value]interp.Slot
}

// launcher is what gpu.launch and gpu.launch_func share.
type launcher interface {
	Operation() *ir.Op
	GridSizeX() *ir.Value
	GridSizeY() *ir.Value
	GridSizeZ() *ir.Value
	BlockSizeX() *ir.Value
	BlockSizeY() *ir.Value
	BlockSizeZ() *ir.Value
	ClusterSizeX() *ir.Value
	ClusterSizeY() *ir.Value
	ClusterSizeZ() *ir.Value
}

func (s *session) launch(c *interp.Compiler, op gpu.LaunchOp) interp.Step {
	return s.site(c, op, op.Op).run
}

func (s *session) launchFunc(c *interp.Compiler, op gpu.LaunchFuncOp) interp.Step {
	callee := c.Lookup(op.Op, op.Kernel())
	if !ir.Is[gpu.GPUFuncOp](callee) {
		return interp.Refuse("cannot run on Vulkan, because %s is not a gpu.func", op.Kernel())
	}
	at := s.site(c, op, callee)
	at.operands = op.KernelOperands()
	return at.run
}

func (s *session) site(c *interp.Compiler, op launcher, source *ir.Op) *site {
	at := &site{
		session: s, source: source, slots: map[*ir.Value]interp.Slot{},
		grid:  c.Slots([]*ir.Value{op.GridSizeX(), op.GridSizeY(), op.GridSizeZ()}),
		block: c.Slots([]*ir.Value{op.BlockSizeX(), op.BlockSizeY(), op.BlockSizeZ()}),
	}
	if op.ClusterSizeX() != nil {
		at.cluster = c.Slots([]*ir.Value{op.ClusterSizeX(), op.ClusterSizeY(), op.ClusterSizeZ()})
	}
	for user := range op.Operation().Walk() {
		for _, v := range user.Operands() {
			if !op.Operation().Contains(v.Block().Parent()) {
				at.slots[v] = c.Slot(v)
			}
		}
	}
	return at
}

// run ends the launch before it returns, so an asynchronous one has nothing to wait for.
func (at *site) run(f *interp.Frame) {
	grid, block := f.Indices(at.grid), f.Indices(at.block)
	sizes := slices.Concat(grid, block)
	switch {
	case slices.Min(sizes) < 0:
		f.Fail(interp.Undefined, "has a negative size")
	case slices.Min(sizes) == 0:
		return
	case slices.Max(sizes) > math.MaxInt32:
		f.Fail(interp.Unsupported, "cannot run on Vulkan, because it has a size of %d", slices.Max(sizes))
	case slices.ContainsFunc(f.Indices(at.cluster), func(n int64) bool { return n != 1 }):
		f.Fail(interp.Unsupported, "cannot run on Vulkan, which has no clusters")
	}
	at.mutex.Lock()
	defer at.mutex.Unlock()
	k := at.kernel(f, variant{at.source, [3]int32{int32(block[0]), int32(block[1]), int32(block[2])}})
	var arguments []argument
	for _, v := range slices.Concat(at.operands, k.captured) {
		arguments = append(arguments, argument{v.Type(), at.slots[v]})
	}
	call := prepare(f, k.Reflection(), arguments)
	err := k.Run(f.Context(), vulkan.Grid{int(grid[0]), int(grid[1]), int(grid[2])}, call.arguments...)
	check(f, err)
	printed := at.printed.Next(at.printed.Len())
	_, _ = f.Stdout().Write(printed) // A failure to print ends the run.
	call.finish()
}

func check(f *interp.Frame, err error) {
	switch {
	case errors.Is(err, vulkan.ErrUnsupported), errors.Is(err, vulkan.ErrArgument):
		f.Fail(interp.Unsupported, "cannot run on Vulkan: %v", err)
	case err != nil:
		f.FailWith(err)
	}
}

func (s *session) kernel(f *interp.Frame, v variant) *kernel {
	if k := s.kernels[v]; k != nil {
		return k
	}
	if function, ok := ir.As[gpu.GPUFuncOp](v.source); ok {
		if known, _ := function.KnownBlockSize(); len(known) > 0 && !slices.Equal(known, v.block[:]) {
			f.Fail(interp.Undefined, "has the block size %v, and the known_block_size of @%s is %v",
				v.block, function.SymName(), known)
		}
	}
	module, captured, err := v.compile(s.target)
	var spv []byte
	if err == nil {
		spv, err = binary.Write(module)
	}
	if err != nil {
		f.Fail(interp.Unsupported, "cannot be compiled for Vulkan:\n%v", err)
	}
	loaded, err := s.device.Load(spv, "")
	check(f, err)
	s.kernels[v] = &kernel{loaded, captured}
	return s.kernels[v]
}

// compile returns a module with one entry point.
func (v variant) compile(target tospirv.Target) (module spirv.ModuleOp, captured []*ir.Value, err error) {
	target.WorkgroupSize = v.block
	if launch, ok := ir.As[gpu.LaunchOp](v.source); ok {
		return tospirv.CompileLaunch(launch, target)
	}
	name, _ := v.source.SymbolName()
	source, _ := ir.As[gpu.GPUModuleOp](v.source.Parent().Clone(nil))
	for _, function := range slices.Collect(ir.All[gpu.GPUFuncOp](source.Op)) {
		if function.SymName() == name {
			function.Op.SetAttr(spirv.EntryPointABIName, nil) // The launch says how large a workgroup is.
		} else if function.IsKernel() {
			function.Op.Erase()
		}
	}
	module, err = tospirv.Compile(source, target)
	return module, nil, err
}
