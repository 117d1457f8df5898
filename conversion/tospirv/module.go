package tospirv

import (
	"slices"

	"github.com/odsgen/odsgen/conversion"
	"github.com/odsgen/odsgen/dialects/funcs"
	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/dialects/memref"
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/ir"
)

// targetOf returns a gpu.module's target environment, and whether the module itself states it.
func targetOf(module gpu.GPUModuleOp) (env *spirv.TargetEnvAttr, own bool) {
	for _, a := range append(slices.Clone(module.Targets().Items()), module.Operation().Attr(spirv.TargetEnvName)) {
		if env, ok := a.(*spirv.TargetEnvAttr); ok {
			return env, true
		}
	}
	return envAround(module.Operation()), false
}

func envAround(op *ir.Op) *spirv.TargetEnvAttr {
	if env := spirv.LookupTargetEnv(op); env != nil {
		return env
	}
	return spirv.DefaultTargetEnv()
}

// copyModule returns a detached spirv.module that holds a copy of a gpu.module's ops, not yet lowered.
func copyModule(from gpu.GPUModuleOp, types *typeConverter) (spirv.ModuleOp, error) {
	args := spirv.ModuleOpArgs{AddressingModel: spirv.AddressingModelLogical, MemoryModel: spirv.MemoryModelGLSL450}
	switch t := types.target; {
	case t.isKernel() && types.options.Index64:
		args.AddressingModel, args.MemoryModel = spirv.AddressingModelPhysical64, spirv.MemoryModelOpenCL
	case t.isKernel():
		args.AddressingModel, args.MemoryModel = spirv.AddressingModelPhysical32, spirv.MemoryModelOpenCL
	case !t.has(spirv.CapabilityShader):
		return spirv.ModuleOp{}, from.Operation().Errorf(
			"cannot be lowered: its target has neither the Shader nor the Kernel capability")
	case t.has(spirv.CapabilityPhysicalStorageBufferAddresses):
		args.AddressingModel = spirv.AddressingModelPhysicalStorageBuffer64
	}
	args.Body = from.BodyRegion().Clone(nil)
	types.signless = types.target.isKernel()
	module := args.Build(&ir.Builder{Loc: from.Operation().Loc()})
	module.Operation().SetAttr("sym_name", ir.NewString("__spv__"+from.SymName()))
	for function := range ir.All[gpu.GPUFuncOp](module.Operation()) {
		allocateAttributions(function)
	}
	return module, nil
}

// allocateAttributions turns a function's workgroup and private memory into alloc and alloca ops.
func allocateAttributions(function gpu.GPUFuncOp) {
	entry := function.Body().Entry()
	workgroup := function.WorkgroupAttributions()
	for i, arg := range slices.Backward(slices.Concat(workgroup, function.PrivateAttributions())) {
		b := &ir.Builder{Loc: arg.Loc()}
		b.SetStart(entry)
		if i < len(workgroup) {
			arg.ReplaceUses(memref.AllocOpArgs{Memref: arg.Type()}.Build(b).Memref())
		} else {
			arg.ReplaceUses(memref.AllocaOpArgs{Memref: arg.Type()}.Build(b).Memref())
		}
	}
	inputs := len(function.Signature().Inputs())
	entry.EraseArgs(func(arg *ir.Value) bool { return arg.Index() >= inputs })
	function.Operation().SetAttr("workgroup_attributions", nil)
}

// lowerModule converts all that a spirv.module holds. Extra patterns are tried for ops that ours do not convert.
func lowerModule(module spirv.ModuleOp, types *typeConverter, extra ...conversion.Pattern) error {
	if err := expandComplex(module.Op, types); err != nil {
		return err
	}
	prepareReductions(module.Op, types)
	var sharesBuffers, needsVulkanModel bool
	if types.target.isShader() {
		holdFloatsAsBits(module.Op, types)
		if types.finishing {
			holdNarrowAtomicsInWords(module.Op, types)
		}
		found := synchronizationOf(module.Operation())
		sharesBuffers = found.barriers || found.signals
		needsVulkanModel = types.target.has(spirv.CapabilityVulkanMemoryModel) && contains(module.Op, givesMatrix)
		types.coherent = sharesBuffers && !needsVulkanModel
		types.relaxed = !found.signals
	}
	controls := floatControlsOf(module.Operation(), types)
	outlineFormulas(module.Operation(), types)
	c := newConverter(types, fromAll)
	c.Patterns = append(c.Patterns, extra...)
	c.Target.Illegal = func(op *ir.Op) bool { return op.Info().DialectName() != "spirv" }
	if err := c.Apply(module.Operation()); err != nil {
		return err
	}
	controls.declare(module, types.target)
	if needsVulkanModel {
		adoptVulkanModel(module, sharesBuffers)
	}
	return nil
}

// convertGPUModule adds the spirv.module for a gpu.module where MLIR puts it: before a shader's,
// and inside a kernel's, whose functions are then left as empty ones for launches to name.
func convertGPUModule(from gpu.GPUModuleOp, options Options) error {
	env, own := targetOf(from)
	types := newTypeConverter(env, options)
	module, err := copyModule(from, types)
	if err != nil {
		return err
	}
	if err := mapStorageClasses(module.Operation(), types.target.isKernel()); err != nil {
		return err
	}
	if err := lowerModule(module, types); err != nil {
		return err
	}
	if own {
		module.Operation().SetAttr(spirv.TargetEnvName, env)
	}
	if !types.target.isKernel() {
		ir.Before(from.Operation()).Insert(module.Operation())
		return nil
	}
	body := from.BodyRegion().Entry()
	for function := range ir.All[gpu.GPUFuncOp](from.Operation()) {
		if function.IsKernel() {
			replaceByEmptyFunction(function)
		}
	}
	body.Insert(module.Operation(), body.First())
	return nil
}

func replaceByEmptyFunction(kernel gpu.GPUFuncOp) {
	b := ir.Before(kernel.Operation())
	empty := funcs.FuncOpArgs{SymName: kernel.SymName(), FunctionType: kernel.Signature()}.Build(b).Operation()
	empty.SetAttr(gpu.KernelAttrName, ir.Unit)
	b.In(empty.Region(0).AddBlock(kernel.Signature().Inputs()...), func() { funcs.NewReturnOp(b) })
	b.Erase(kernel.Operation())
}
