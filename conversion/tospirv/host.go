package tospirv

import (
	"slices"

	"github.com/odsgen/odsgen/conversion"
	"github.com/odsgen/odsgen/dialects/builtin"
	"github.com/odsgen/odsgen/dialects/gpu"
	gputransform "github.com/odsgen/odsgen/dialects/gpu/transform"
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/pass"
)

// CompileLaunch is [Compile] for the body of a gpu.launch, which must lie in a builtin.module. That module is not
// changed. The result has one entry point, named as --gpu-kernel-outlining would name it. Its arguments are the values
// returned: those that the body uses from outside, except for constants. In a shader, the block size must be constant,
// or else be given as the target's WorkgroupSize.
func CompileLaunch(
	launch gpu.LaunchOp, target Target, patterns ...conversion.Pattern,
) (module spirv.ModuleOp, arguments []*ir.Value, err error) {
	call, originals, err := outlineCopy(launch)
	if err != nil {
		return spirv.ModuleOp{}, nil, err
	}
	kernel, _ := ir.As[gpu.GPUFuncOp](new(ir.Symbols).Lookup(call.Op, call.Kernel()))
	if target.Platform != OpenCL {
		if err := target.adoptBlockSize(kernel, call); err != nil {
			return spirv.ModuleOp{}, nil, err
		}
	}
	source, _ := ir.As[gpu.GPUModuleOp](kernel.Op.Parent())
	module, err = Compile(source, target, patterns...)
	if err != nil {
		return spirv.ModuleOp{}, nil, err
	}
	for _, v := range call.KernelOperands() {
		arguments = append(arguments, originals[v])
	}
	return module, arguments, nil
}

// chosenLaunch marks the one launch of a copy that is wanted. Outlining hands the mark on to its gpu.launch_func.
const chosenLaunch = "tospirv.chosen"

// outlineCopy outlines a copy of the module around a launch. It returns what took the launch's place, and the original
// of each value that the body uses.
func outlineCopy(launch gpu.LaunchOp) (call gpu.LaunchFuncOp, originals map[*ir.Value]*ir.Value, err error) {
	host, inModule := ir.Enclosing[builtin.ModuleOp](launch.Op)
	if _, isNested := ir.Enclosing[gpu.LaunchOp](launch.Op); isNested || !inModule {
		return call, nil, launch.Op.Errorf("is compiled only if it lies in a builtin.module, and not in another launch")
	}
	var copies ir.Mapping
	root := host.Op.Clone(&copies)
	originals = map[*ir.Value]*ir.Value{}
	for op := range launch.Op.Walk() {
		for _, v := range op.Operands() {
			originals[copies.Value(v)] = v
		}
	}
	chosen := copies.Value(launch.Body().Entry().Args()[0]).Block().Region().Parent()
	chosen.SetAttr(chosenLaunch, ir.Unit)
	for other := range ir.All[gpu.LaunchOp](root) {
		other.Op.SetAttr("module", nil) // Each gets a module of its own.
	}
	if err := runPasses(root, pass.Pass{Name: "outline", Run: outlineLaunches}); err != nil {
		return call, nil, err
	}
	calls := slices.Collect(ir.All[gpu.LaunchFuncOp](root))
	i := slices.IndexFunc(calls, func(c gpu.LaunchFuncOp) bool { return c.Op.Attr(chosenLaunch) != nil })
	return calls[i], originals, nil
}

// outlineLaunches makes a kernel of the body of each gpu.launch in root, with the constants that it uses inside it.
func outlineLaunches(root *ir.Op, env *pass.Env) error {
	launches := slices.Collect(ir.All[gpu.LaunchOp](root))
	switch {
	case len(launches) == 0:
		return nil
	case !ir.Is[builtin.ModuleOp](root):
		return launches[0].Op.Errorf("is compiled by a pass on the module around it")
	}
	for _, launch := range launches {
		sinkConstants(launch)
	}
	return gputransform.KernelOutlining().Run(root, env)
}

// sinkConstants gives a launch's body its own copy of each constant that it uses. It does not also move memref.dim, as
// --gpu-launch-sink-index-computations does, because a kernel is not always told the sizes of its memrefs.
func sinkConstants(launch gpu.LaunchOp) {
	b := ir.Before(launch.Body().Entry().First())
	copies := map[*ir.Op]*ir.Op{}
	for _, op := range slices.Collect(launch.Op.Walk()) {
		for i, v := range op.Operands() {
			constant := v.Def()
			if op == launch.Op || constant == nil || !constant.Has(ir.ConstantLike) || launch.Op.Contains(constant) {
				continue
			}
			if copies[constant] == nil {
				copies[constant] = b.Insert(constant.Clone(nil))
			}
			op.SetOperand(i, copies[constant].Result(v.Index()))
		}
	}
}
