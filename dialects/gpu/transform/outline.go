package transform

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/odsgen/odsgen/dialects/builtin"
	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/pass"
)

// outliner first moves every body to its kernel, and then copies the symbols. So a function that a kernel calls, and
// that has a launch itself, is outlined once and not in each copy.
type outliner struct {
	uses   *ir.SymbolUses
	tables map[*ir.Op]*table
	// lastAfter has, for an op of a host module, the newest of the modules that follow it.
	lastAfter map[*ir.Op]*ir.Op
	needs     []need
	layout    ir.Attribute
}

func (p kernelOutliningPass) run(root builtin.ModuleOp, env *pass.Env) (err error) {
	o := outliner{tables: map[*ir.Op]*table{}, lastAfter: map[*ir.Op]*ir.Op{}}
	if p.DataLayout != "" {
		o.layout, err = env.Context.ParseAttr(p.DataLayout)
		if err != nil {
			return fmt.Errorf("data-layout-str is not an attribute that can be read here: %w", err)
		}
	}
	launches, err := launchesIn(root.Op)
	if err != nil || len(launches) == 0 {
		return err
	}
	o.uses = ir.FindSymbolUses(root.Op)
	for _, launch := range launches {
		if err := o.outline(launch); err != nil {
			return err
		}
	}
	return o.copySymbols(env)
}

func (o *outliner) outline(launch gpu.LaunchOp) error {
	holder := launch.Op
	for !ir.Is[builtin.ModuleOp](holder.Parent()) {
		holder = holder.Parent()
	}
	holder.Parent().SetAttr(gpu.ContainerModuleAttrName, ir.Unit)

	name := kernelName(launch)
	module := o.moduleFor(launch, holder, name)
	t := o.tableOf(module.Op)
	o.needs = append(o.needs, need{module, launch.Op.Loc(), o.reserveSymbols(t, launch)})
	name = t.freshName(name)

	captured := capturesOf(launch)
	b := ir.Before(launch)
	call := gpu.LaunchFuncOpArgs{
		AsyncToken: ir.First(launch.Op.ResultTypes()), AsyncDependencies: launch.AsyncDependencies(),
		Kernel:    ir.NewSymbolRef(module.SymName(), name),
		GridSizeX: launch.GridSizeX(), GridSizeY: launch.GridSizeY(), GridSizeZ: launch.GridSizeZ(),
		BlockSizeX: launch.BlockSizeX(), BlockSizeY: launch.BlockSizeY(), BlockSizeZ: launch.BlockSizeZ(),
		ClusterSizeX: launch.ClusterSizeX(), ClusterSizeY: launch.ClusterSizeY(), ClusterSizeZ: launch.ClusterSizeZ(),
		DynamicSharedMemorySize: launch.DynamicSharedMemorySize(), KernelOperands: captured.values,
	}.Build(b)
	b.SetEnd(module.BodyRegion().Entry())
	kernel := newKernel(b, name, launch, captured)
	t.symbols[name] = kernel.Op
	for _, a := range launch.Op.DiscardableAttrs() {
		switch {
		case a.Name == workgroupCountName:
			kernel.Op.SetAttr(a.Name, a.Value)
		case call.Op.Attr(a.Name) != nil:
			return launch.Op.Errorf("has the attribute '%s', which means something else on a gpu.launch_func", a.Name)
		default:
			call.Op.SetAttr(a.Name, a.Value)
		}
	}
	b.Replace(launch, call.Op.Results()...)
	return b.Err()
}

// workgroupCountName is the attribute that counts the workgroup buffers, of a launch and of a function alike.
const workgroupCountName = "workgroup_attributions"

// kernelName returns the name that the launch asks for, or else one after the symbol that holds it.
func kernelName(launch gpu.LaunchOp) string {
	if name := launch.FunctionAttr(); name != nil {
		return name.Root()
	}
	for op := launch.Op.Parent(); op != nil; op = op.Parent() {
		if name, ok := op.SymbolName(); ok {
			return name + "_kernel"
		}
	}
	return "kernel"
}

// moduleFor returns the module that the launch names. If there is none, it makes one after holder.
func (o *outliner) moduleFor(launch gpu.LaunchOp, holder *ir.Op, name string) gpu.GPUModuleOp {
	host := o.tableOf(holder.Parent())
	asked := launch.ModuleAttr()
	if asked != nil {
		name = asked.Root()
	}
	module, exists := ir.As[gpu.GPUModuleOp](host.symbols[name])
	if asked == nil || !exists {
		b := ir.Before(launch)
		b.SetAfter(cmp.Or(o.lastAfter[holder], holder))
		module = gpu.GPUModuleOpArgs{SymName: host.freshName(name), BodyRegion: ir.NewRegion(ir.NewBlock())}.Build(b)
		host.symbols[module.SymName()], o.lastAfter[holder] = module.Op, module.Op
	}
	if o.layout != nil {
		module.Op.SetAttr("dlti.dl_spec", o.layout)
	}
	return module
}

// newKernel builds the function, and moves the body of the launch into it.
func newKernel(b *ir.Builder, name string, launch gpu.LaunchOp, captured captures) gpu.GPUFuncOp {
	kernel := gpu.NewKernel(b, name, ir.TypesOf(captured.values)...)
	kernel.Op.SetAttr("known_grid_size", knownSizes(launch.Blocks().Sizes))
	kernel.Op.SetAttr("known_block_size", knownSizes(launch.Threads().Sizes))

	// The entry block stays, and its arguments become the captured values and then the buffers.
	entry := launch.Body().Entry()
	indices := len(entry.Args()) - len(launch.WorkgroupAttributions()) - len(launch.PrivateAttributions())
	b.SetBefore(entry.First())
	askForIndices(b, launch)
	buffers := slices.Clone(entry.Args()[indices:])
	old := len(entry.Args())
	for _, v := range captured.values {
		captured.replace(v, entry.AddArg(v.Type(), v.Loc()))
	}
	for _, buffer := range buffers {
		buffer.ReplaceUses(entry.AddArg(buffer.Type(), buffer.Loc()))
	}
	entry.EraseArgs(func(arg *ir.Value) bool { return arg.Index() < old })
	kernel.Body().Take(launch.Body())

	for block := range kernel.Body().Blocks() {
		if end := block.Last(); ir.Is[gpu.TerminatorOp](end) {
			exit := gpu.NewReturnOp(ir.Before(end))
			for _, a := range end.Attrs() {
				exit.Op.SetAttr(a.Name, a.Value)
			}
			end.Erase()
		}
	}
	return kernel
}

// askForIndices replaces each position and size that the body takes with the op that gives it.
func askForIndices(b *ir.Builder, launch gpu.LaunchOp) {
	blocks, threads, clusters := launch.Blocks(), launch.Threads(), launch.Clusters()
	for _, index := range []struct {
		args  []*ir.Value
		build func(axis gpu.Dimension) *ir.Value
	}{
		{blocks.Ids, func(axis gpu.Dimension) *ir.Value { return gpu.NewBlockIdOp(b, axis).Result() }},
		{threads.Ids, func(axis gpu.Dimension) *ir.Value { return gpu.NewThreadIdOp(b, axis).Result() }},
		{blocks.Dims, func(axis gpu.Dimension) *ir.Value { return gpu.NewGridDimOp(b, axis).Result() }},
		{threads.Dims, func(axis gpu.Dimension) *ir.Value { return gpu.NewBlockDimOp(b, axis).Result() }},
		{clusters.Ids, func(axis gpu.Dimension) *ir.Value { return gpu.NewClusterIdOp(b, axis).Result() }},
		{clusters.Dims, func(axis gpu.Dimension) *ir.Value { return gpu.NewClusterDimBlocksOp(b, axis).Result() }},
	} {
		for axis, arg := range index.args {
			if arg.IsUsed() {
				arg.ReplaceUses(index.build(gpu.Dimension(axis)))
			}
		}
	}
}

// knownSizes returns the sizes as an array<i32>, or nil unless all are constants that fit.
func knownSizes(sizes []*ir.Value) ir.Attribute {
	var known []int32
	for _, size := range sizes {
		n, ok := size.Int()
		if !ok || n < 0 || n > math.MaxInt32 {
			return nil
		}
		known = append(known, int32(n))
	}
	return ir.NewDenseArray(ir.I32, known)
}
