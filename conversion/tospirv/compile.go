package tospirv

import (
	"errors"
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/conversion"
	"github.com/odsgen/odsgen/conversion/tospirv/internal/bfloat"
	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/dialects/funcs"
	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/dialects/memref"
	"github.com/odsgen/odsgen/dialects/scf"
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/dialects/spirv/transform"
	"github.com/odsgen/odsgen/dialects/ub"
	"github.com/odsgen/odsgen/internal/spirvargs"
	"github.com/odsgen/odsgen/internal/uses"
	"github.com/odsgen/odsgen/ir"
)

// Compile returns a finished spirv.module, ready for binary.Write, with an entry point for each
// kernel of a gpu.module. The gpu.module must verify, needs no SPIR-V attributes, and is not changed.
//
// In a shader, argument N of a kernel is the storage buffer at set 0, binding N, unless the arguments are packed: see
// [Target]. Package reflection tells a host where each goes. The workgroup size is the kernel's known_block_size, or
// else the target's, or else 1.
//
// The patterns lower ops straight to spirv ops, and are tried where the library's fail. But one for a DMA, or for an op
// of vector, tensor, complex or affine, takes the place of the library's. The result is optimized with the general
// passes. So is the source, unless there are patterns, which see it as it was written.
// What cannot be lowered is an error at that op, with the reason.
func Compile(module gpu.GPUModuleOp, target Target, patterns ...conversion.Pattern) (spirv.ModuleOp, error) {
	return compile(module, target, optimizer{keepsSource: len(patterns) > 0}, patterns)
}

func compile(
	module gpu.GPUModuleOp, target Target, o optimizer, patterns []conversion.Pattern,
) (spirv.ModuleOp, error) {
	if !target.Platform.exists() {
		return spirv.ModuleOp{}, fmt.Errorf("%v is not a platform", target.Platform)
	}
	// Each attempt that fails for want of a size, a stride or an offset packs the arguments of the kernels at fault.
	layouts := &layoutChoice{packed: map[string]bool{}}
	for {
		before := len(layouts.packed)
		compiled, err := attempt(module, target, layouts, o, patterns)
		if err == nil {
			target.warnOfSingleThreads(module)
		}
		if err == nil || target.PackArguments || len(layouts.packed) == before {
			return compiled, err
		}
	}
}

func attempt(
	module gpu.GPUModuleOp, target Target, layouts *layoutChoice, o optimizer, patterns []conversion.Pattern,
) (spirv.ModuleOp, error) {
	options := Options{Index64: target.Index64 || target.Platform == OpenCL, FastMath: target.FastMath}
	if o.keepsSource && target.Platform != OpenCL { // A caller's pattern may expect a bf16 to stay one.
		target.Capabilities = append(slices.Clip(target.Capabilities), spirv.CapabilityBFloat16TypeKHR)
	}
	types := newTypeConverter(target.env(module.Operation()), options)
	types.finishing = true
	types.layouts = layouts
	if types.target.isKernel() != (target.Platform == OpenCL) {
		return spirv.ModuleOp{}, fmt.Errorf("one of the capabilities %v implies Kernel, which %v lacks",
			target.Capabilities, target.Platform)
	}
	compiled, err := copyModule(module, types)
	if err != nil {
		return spirv.ModuleOp{}, err
	}
	target.sizeWorkgroups(compiled.Op)
	signatures, err := layOutArguments(compiled.Op, types, target.PackArguments)
	if err == nil {
		err = finish(compiled, types, signatures, o, patterns)
	}
	if err != nil {
		return spirv.ModuleOp{}, withoutRepeats(err)
	}
	return compiled, nil
}

func finish(
	module spirv.ModuleOp, types *typeConverter, signatures map[string]*signature, o optimizer,
	patterns []conversion.Pattern,
) error {
	root, t := module.Operation(), types.target
	if !slices.ContainsFunc(slices.Collect(ir.All[gpu.GPUFuncOp](root)), gpu.GPUFuncOp.IsKernel) {
		return ir.Errorf(root.Loc(), "this gpu.module has no function that is marked kernel")
	}
	if err := lowerAffine(root, claimsOf(root, patterns)); err != nil {
		return err
	}
	if err := resolveCalls(root, t.isKernel(), o.keepsSource); err != nil {
		return err
	}
	if err := o.source(root); err != nil {
		return err
	}
	types.claimed = claimsOf(root, patterns)
	if err := resolveChoices(root, signatures, t); err != nil {
		return err
	}
	if err := unrollVectors(root, types); err != nil {
		return err
	}
	if converts := t.has(spirv.CapabilityBFloat16TypeKHR); !converts || !o.keepsSource {
		if err := bfloat.Expand(root, converts); err != nil {
			return err
		}
	}
	if err := mapStorageClasses(root, t.isKernel()); err != nil {
		return err
	}
	var errs []error
	for op := range root.Walk() {
		if err := prepare(op, t); err != nil {
			errs = append(errs, op.Errorf("cannot be lowered: %v", err))
		}
	}
	if t.isKernel() { // A shader's loops carry no memrefs at all.
		errs = append(errs, refuseCarriedAllocations(root)...)
	}
	if errs != nil {
		return errors.Join(errs...)
	}
	lanes := subgroupSizes(root)
	if err := lowerModule(module, types, patterns...); err != nil {
		return err
	}
	root.SetAttr(spirv.TargetEnvName, t.env)
	defer root.SetAttr(spirv.TargetEnvName, nil)
	if err := o.lowered(module); err != nil {
		return err
	}
	if t.isKernel() {
		composeByInserting(root)
	}
	if err := lowerABI(module, signatures); err != nil {
		return err
	}
	for function := range ir.All[spirv.FuncOp](root) {
		dropForeignAttrs(function)
		noteSubgroupSize(function, lanes[function.SymName()])
	}
	return transform.UpdateVCE(module)
}

// prepare gives a function what SPIR-V needs to know of it, and refuses an op
// that would lower to something that no device takes.
func prepare(op *ir.Op, t *target) error {
	switch view := op.View().(type) {
	case gpu.GPUFuncOp:
		return prepareKernel(view, t)
	case funcs.FuncOp:
		if view.Body().Entry() != nil {
			return nil
		}
		if !t.isKernel() {
			return errors.New("it is called, and a shader cannot link to a function with no body")
		}
		imported := spirv.NewLinkageTypeAttr(spirv.LinkageTypeImport)
		op.SetAttr("linkage_attributes", spirv.NewLinkageAttributesAttr(ir.NewString(view.SymName()), imported))
	case arith.SelectOp, ub.PoisonOp, scf.IfOp, scf.IndexSwitchOp, scf.ForOp, scf.WhileOp, scf.ParallelOp:
		for _, v := range uses.DefinedBy(op) {
			if isMemRef(v.Type()) && !t.isKernel() {
				return errChosenMemRef
			}
		}
	case memref.ExtractAlignedPointerAsIndexOp:
		if !t.isKernel() && !isIn(op.Operand(0).Type(), spirv.StorageClassPhysicalStorageBuffer) {
			return errors.New("in a shader, only a memref in PhysicalStorageBuffer storage has an address")
		}
	}
	return nil
}

func prepareKernel(kernel gpu.GPUFuncOp, t *target) error {
	for i, input := range kernel.Signature().Inputs() {
		if !takesArgument(t, input) {
			return fmt.Errorf("the host cannot pass its argument %d, of type %s", i, input)
		}
	}
	abi := entryABI(kernel.Operation())
	size := kernel.KnownBlockSizeAttr()
	if abi != nil && abi.WorkgroupSize() != nil {
		size = abi.WorkgroupSize()
	} else if size == nil && !t.isKernel() {
		size = ir.NewDenseArray(ir.I32, []int32{1, 1, 1})
	}
	if sizes := size.Ints(); slices.ContainsFunc(sizes, func(n int64) bool { return n < 1 }) {
		return fmt.Errorf("its workgroup has the size %v, and so no threads", sizes)
	}
	var none ir.Option[int32]
	kernel.Operation().SetAttr(spirv.EntryPointABIName, spirv.NewEntryPointABIAttr(size, none, none))
	return nil
}

// takesArgument reports whether the target's host can pass a value of this type to a kernel.
func takesArgument(t *target, input ir.Type) bool {
	in := func(classes ...spirv.StorageClass) bool {
		return slices.ContainsFunc(classes, func(class spirv.StorageClass) bool { return isIn(input, class) })
	}
	_, isTensor := input.(*ir.TensorType)
	switch {
	case !isMemRef(input):
		return !isTensor && !isMatrix(input) && (!t.isKernel() || !isBool(input))
	case t.isKernel():
		return in(spirv.StorageClassCrossWorkgroup, spirv.StorageClassWorkgroup, spirv.StorageClassUniformConstant)
	}
	return in(spirv.StorageClassStorageBuffer, spirv.StorageClassPhysicalStorageBuffer)
}

// dropForeignAttrs removes what a function has kept from its source, since a binary has no place for it.
func dropForeignAttrs(function spirv.FuncOp) {
	op := function.Operation()
	for _, a := range op.DiscardableAttrs() {
		if _, isDecoration := spirv.DecorationNamed(a.Name); !isDecoration && a.Name != spirvargs.AttrName {
			op.SetAttr(a.Name, nil)
		}
	}
	function.SetArgAttrs(nil)
	function.SetResAttrs(nil)
}

// withoutRepeats gives each error once, though its op was inlined in several places.
func withoutRepeats(err error) error {
	var distinct []error
	seen := map[string]bool{}
	for _, e := range ir.Errors(err) {
		if !seen[e.Error()] {
			seen[e.Error()] = true
			distinct = append(distinct, e)
		}
	}
	return errors.Join(distinct...)
}
