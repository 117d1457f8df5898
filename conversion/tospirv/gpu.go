package tospirv

import (
	"errors"
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/ir"
)

func gpuRules() []rule {
	const forHost = "it is for the host to run, not a kernel"
	return slices.Concat(subgroupRules(), matrixRules(), []rule{
		refuse(gpu.AllocOp{}, forHost),
		refuse(gpu.DeallocOp{}, forHost),
		refuse(gpu.MemcpyOp{}, forHost),
		refuse(gpu.MemsetOp{}, forHost),
		refuse(gpu.WaitOp{}, forHost),
		refuse(gpu.LaunchFuncOp{}, forHost),
		on((*lowering).kernel),
		named(gpu.ReturnOp{}, (*lowering).leave),
		on((*lowering).barrier),
		global(on((*lowering).blockDim)),
		launchIndex[gpu.ThreadIdOp](spirv.BuiltInLocalInvocationId),
		launchIndex[gpu.BlockIdOp](spirv.BuiltInWorkgroupId),
		launchIndex[gpu.GlobalIdOp](spirv.BuiltInGlobalInvocationId),
		launchIndex[gpu.GridDimOp](spirv.BuiltInNumWorkgroups),
		collective((*lowering).printf),
	})
}

// gpu.func -> spirv.func, whose arguments say where a shader's host binds them
func (l *lowering) kernel(op gpu.GPUFuncOp) error {
	from := op.Operation()
	isKernel := op.IsKernel()
	if isKernel && entryABI(from) == nil {
		return fmt.Errorf("a kernel needs the attribute %s", spirv.EntryPointABIName)
	}
	if len(op.WorkgroupAttributions())+len(op.PrivateAttributions()) > 0 {
		return errors.New("its attributions must first become allocations, as --convert-gpu-to-spirv makes them")
	}
	argAttrs := op.ArgAttrs()
	if isKernel && !l.types.target.isKernel() {
		bound, err := withBindings(argAttrs, op.Signature().Inputs())
		if err != nil {
			return err
		}
		argAttrs = bound
	}
	to, err := l.function(op)
	if err != nil {
		return err
	}
	to.SetAttr("arg_attrs", ir.Present(argAttrs))
	to.SetAttr(gpu.KernelAttrName, nil)
	to.SetAttr("workgroup_attributions", nil)
	return nil
}

// withBindings binds argument N at set 0, binding N, unless all arguments have bindings.
func withBindings(argAttrs *ir.ArrayAttr, inputs []ir.Type) (*ir.ArrayAttr, error) {
	bound := make([]ir.Attribute, len(inputs))
	given := 0
	for i, t := range inputs {
		var attrs *ir.DictAttr
		if i < len(argAttrs.Items()) {
			attrs, _ = argAttrs.Items()[i].(*ir.DictAttr)
		}
		if attrs.Get(spirv.InterfaceVarABIName) != nil {
			given++
		}
		var class ir.Option[spirv.StorageClass]
		if ir.ElemOrSelf(t) == t && !isMatrix(t) {
			class = ir.Some(spirv.StorageClassStorageBuffer)
		}
		binding := ir.NamedAttr{Name: spirv.InterfaceVarABIName, Value: spirv.NewInterfaceVarABIAttr(0, uint32(i), class)}
		bound[i] = ir.NewDict(append(slices.Clone(attrs.Entries()), binding)...)
	}
	switch given {
	case len(inputs):
		return argAttrs, nil
	case 0:
		return ir.NewArray(bound...), nil
	}
	return nil, fmt.Errorf("either all of a kernel's arguments have %s, or none", spirv.InterfaceVarABIName)
}

// gpu.barrier -> ControlBarrier, which also orders the workgroup's accesses to buffers
func (l *lowering) barrier(op gpu.BarrierOp) error {
	semantics := spirv.MemorySemanticsAcquireRelease | spirv.MemorySemanticsWorkgroupMemory
	if l.types.target.isKernel() {
		semantics |= spirv.MemorySemanticsCrossWorkgroupMemory
	} else {
		semantics |= spirv.MemorySemanticsUniformMemory
	}
	spirv.NewControlBarrierOp(l.Builder, spirv.ScopeWorkgroup, spirv.ScopeWorkgroup, semantics)
	return l.Replace(op)
}

type launchOp interface {
	ir.View
	Dimension() gpu.Dimension
}

func launchIndex[T launchOp](builtIn spirv.BuiltIn) rule {
	return global(on(func(l *lowering, op T) error { return l.readBuiltIn(op, builtIn) }))
}

// gpu.block_dim -> the entry point's constant, or the built-in variable
func (l *lowering) blockDim(op gpu.BlockDimOp) error {
	if function, ok := ir.Enclosing[ir.Function](op.Operation()); ok {
		abi := entryABI(function.Operation())
		if abi != nil && int(op.Dimension()) < len(abi.WorkgroupSize().Ints()) {
			return l.Replace(op, l.integer(l.types.index, abi.WorkgroupSize().Ints()[op.Dimension()]))
		}
	}
	return l.readBuiltIn(op, spirv.BuiltInWorkgroupSize)
}

// readBuiltIn replaces op by one element of a built-in vector.
func (l *lowering) readBuiltIn(op launchOp, builtIn spirv.BuiltIn) error {
	g, err := l.globalsAround(op.Operation())
	if err != nil {
		return err
	}
	elem := l.launchIndexType()
	x := l.extract(elem, g.builtIn(l, builtIn, ir.VectorOf([]int64{3}, elem)), int64(op.Dimension()))
	return l.Replace(op, l.resize(x, l.types.index, zeroBits))
}

// launchIndexType is the type in which built-in variables count threads and workgroups.
func (l *lowering) launchIndexType() ir.Type {
	if l.types.target.isKernel() {
		return l.types.index
	}
	return ir.I32
}

const builtInPrefix = "__builtin__"

// builtIn reads a built-in variable that holds a t.
func (g *globals) builtIn(l *lowering, builtIn spirv.BuiltIn, t ir.Type) *ir.Value {
	name, pointer := builtInPrefix+builtIn.String()+"__", spirv.PointerTo(t, spirv.StorageClassInput)
	if g.symbols[name] == nil || g.symbols[name].IsErased() {
		g.declare(l, name, pointer).SetAttr("built_in", ir.NewString(builtIn.String()))
	}
	return l.read(addressOf(l.Builder, name, pointer))
}
