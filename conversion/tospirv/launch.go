package tospirv

import (
	"cmp"
	"slices"

	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/ir"
)

// noteLaunches returns the modules whose kernels are launched in root. A shader's workgroup size
// is fixed, so it also gives each launched kernel that has none the block size of its launches.
func noteLaunches(root *ir.Op, target Target) (launched map[*ir.Op]bool, err error) {
	var symbols ir.Symbols
	launched = map[*ir.Op]bool{}
	for launch := range ir.All[gpu.LaunchFuncOp](root) {
		callee := symbols.Lookup(launch.Operation(), launch.Kernel())
		if callee == nil {
			continue
		}
		launched[callee.Parent()] = true
		kernel, ok := ir.As[gpu.GPUFuncOp](callee)
		if !ok || target.Platform == OpenCL || callee.Attr(spirv.EntryPointABIName) != nil {
			continue
		}
		if err := target.adoptBlockSize(kernel, launch); err != nil {
			return nil, err
		}
	}
	return launched, nil
}

func (t Target) adoptBlockSize(kernel gpu.GPUFuncOp, launch gpu.LaunchFuncOp) error {
	var sizes []int32
	for _, v := range []*ir.Value{launch.BlockSizeX(), launch.BlockSizeY(), launch.BlockSizeZ()} {
		if n, ok := v.Int(); ok && n == int64(int32(n)) {
			sizes = append(sizes, int32(n))
		}
	}
	isConstant := len(sizes) == 3
	known, _ := kernel.KnownBlockSize()
	switch {
	case len(known) == 0 && !isConstant && t.WorkgroupSize == [3]int32{}:
		return launch.Operation().Errorf(
			"has a block size that is not constant, so @%s needs known_block_size, or the option workgroup-size",
			kernel.SymName())
	case len(known) == 0 && isConstant:
		kernel.SetKnownBlockSize(sizes)
	case isConstant && !slices.Equal(known, sizes):
		return launch.Operation().Errorf("has the block size %v, but a shader has only one, and that of @%s is %v",
			sizes, kernel.SymName(), known)
	}
	return nil
}

// unsizedKernels returns the kernels that do not state the size of their workgroup.
func unsizedKernels(module *ir.Op) (kernels []gpu.GPUFuncOp) {
	for kernel := range ir.All[gpu.GPUFuncOp](module) {
		abi := entryABI(kernel.Op)
		if kernel.IsKernel() && kernel.KnownBlockSizeAttr() == nil && (abi == nil || abi.WorkgroupSize() == nil) {
			kernels = append(kernels, kernel)
		}
	}
	return kernels
}

func (t Target) sizeWorkgroups(module *ir.Op) {
	if t.WorkgroupSize == [3]int32{} {
		return
	}
	x, y, z := t.WorkgroupSize[0], t.WorkgroupSize[1], t.WorkgroupSize[2]
	for _, kernel := range unsizedKernels(module) {
		kernel.SetKnownBlockSize([]int32{cmp.Or(x, 1), cmp.Or(y, 1), cmp.Or(z, 1)})
	}
}

func (t Target) warnOfSingleThreads(module gpu.GPUModuleOp) {
	if t.Warn == nil || t.Platform == OpenCL || t.WorkgroupSize != [3]int32{} {
		return
	}
	for _, kernel := range unsizedKernels(module.Op) {
		t.Warn(kernel.Op.Errorf("has no known_block_size, so each workgroup of @%s has one thread", kernel.SymName()))
	}
}
