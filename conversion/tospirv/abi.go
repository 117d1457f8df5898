package tospirv

import (
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/conversion"
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/internal/spirvargs"
	"github.com/odsgen/odsgen/internal/spirvneeds"
	"github.com/odsgen/odsgen/ir"
)

// lowerABI makes an entry point of each function that has spirv.entry_point_abi. In a shader, the
// function's arguments become the global variables that spirv.interface_var_abi describes. Only Compile has
// signatures, by which it also packs numbers, marks the buffers that are only read, and leaves notes for reflection.
func lowerABI(module spirv.ModuleOp, signatures map[string]*signature) error {
	env := spirv.LookupTargetEnv(module.Operation())
	if env == nil {
		return module.Operation().Errorf("needs the attribute %s, on itself or on an op around it", spirv.TargetEnvName)
	}
	t := newTarget(env)
	entries := entryFunctions(module)
	b := &binder{module, t, newSymbolNames(module.Operation()), newTrafficFinder(module)}
	for _, function := range entries {
		if err := b.bindArguments(function, signatures[function.SymName()]); err != nil {
			return err
		}
	}
	variables := interfaceVariables(module)
	for _, function := range entries {
		var listed []ir.Attribute
		for _, name := range variables.UsedBy(function.SymName()) {
			listed = append(listed, ir.NewSymbolRef(name))
		}
		declareEntryPoint(function, t, listed)
	}
	return nil
}

// entryABI returns a function's spirv.entry_point_abi, or nil.
func entryABI(function *ir.Op) *spirv.EntryPointABIAttr {
	abi, _ := function.Attr(spirv.EntryPointABIName).(*spirv.EntryPointABIAttr)
	return abi
}

// entryFunctions returns the functions that are to become entry points.
func entryFunctions(module spirv.ModuleOp) (entries []spirv.FuncOp) {
	for op := range module.Body().Entry().Ops() {
		if function, ok := ir.As[spirv.FuncOp](op); ok && entryABI(op) != nil {
			entries = append(entries, function)
		}
	}
	return entries
}

func argAttr(function spirv.FuncOp, arg int, name string) ir.Attribute {
	all := function.ArgAttrs().Items()
	if arg >= len(all) {
		return nil
	}
	attrs, _ := all[arg].(*ir.DictAttr)
	return attrs.Get(name)
}

func bindingOf(function spirv.FuncOp, arg int) *spirv.InterfaceVarABIAttr {
	binding, _ := argAttr(function, arg, spirv.InterfaceVarABIName).(*spirv.InterfaceVarABIAttr)
	return binding
}

// binder makes global variables of the arguments of a module's entry points.
type binder struct {
	module  spirv.ModuleOp
	target  *target
	names   symbolNames
	traffic *trafficFinder
}

func (b *binder) bindArguments(function spirv.FuncOp, s *signature) error {
	op, entry := function.Operation(), function.Body().Entry()
	if entry == nil {
		return op.Errorf("is an entry point, and needs a body")
	}
	for i := range entry.Args() {
		if bindingOf(function, i) != nil {
			continue
		}
		if b.target.isKernel() {
			s.record(function, parameterPlaces(function))
			return nil // OpenCL passes arguments as they are.
		}
		return op.Errorf("is a shader's entry point, so its argument %d needs %s", i, spirv.InterfaceVarABIName)
	}
	decorations := b.traffic.sharingOf(function)
	l := &lowering{Rewriter: &conversion.Rewriter{Builder: &ir.Builder{Loc: op.Loc()}}}
	l.SetStart(entry)
	places := make([]spirvargs.Place, len(entry.Args()))
	packs := s != nil && s.isPacked
	if packs {
		b.bindNumbers(l, function, s, places)
	}
	for i, arg := range entry.Args() {
		if places[i].Storage != "" {
			continue
		}
		name := b.names.fresh(fmt.Sprintf("%s_arg_%d", function.SymName(), i))
		binding := bindingOf(function, i)
		t, direct := variableFor(arg.Type(), binding, packs)
		global := newGlobal(ir.Before(op), name, t)
		bindAt(global, binding.DescriptorSet(), binding.Binding())
		places[i] = boundPlace(binding, t, direct)
		// A driver may take NonWritable to mean that nothing changes the memory, even if it is also Aliased. Hosts
		// that were written for the plain layout may bind buffers that overlap.
		isConstant := !direct || spirvneeds.IsOnlyRead(arg) && (packs || !decorations[i].aliased)
		if s != nil && t.StorageClass() == spirv.StorageClassStorageBuffer && isConstant {
			global.SetAttr(nonWritableName, ir.Unit)
		}
		if !arg.IsUsed() {
			continue
		}
		v := addressOf(l.Builder, name, t)
		if direct {
			b.decorate(global, decorations[i])
		} else {
			v = l.readArgument(v, arg.Type())
		}
		arg.ReplaceUses(v)
	}
	entry.EraseArgs(func(*ir.Value) bool { return true })
	op.SetAttr("function_type", ir.NewTypeAttr(ir.FunctionOf(nil, function.Signature().Results())))
	op.SetAttr("arg_attrs", nil)
	s.record(function, places)
	return l.Err()
}

const nonWritableName = "non_writable"

func bindAt(global *ir.Op, set, binding uint32) {
	global.SetAttr("descriptor_set", ir.NewInt(ir.I32, int64(set)))
	global.SetAttr("binding", ir.NewInt(ir.I32, int64(binding)))
}

func (b *binder) decorate(global *ir.Op, s sharing) {
	global.SetAttr("aliased", ir.Flag(s.aliased))
	// Vulkan's memory model bans Coherent. A module that chose that model says so at each access.
	global.SetAttr("coherent", ir.Flag(s.coherent && b.module.MemoryModel() != spirv.MemoryModelVulkan))
}

// readArgument loads an argument of type t from the buffer that holds it.
func (l *lowering) readArgument(buffer *ir.Value, t ir.Type) *ir.Value {
	member := spirv.PointerTo(spirv.TypeAt(pointerOf(buffer).Pointee(), 0), pointerOf(buffer).StorageClass())
	return l.fromHeld(l.read(l.accessChain(member, buffer, l.integer(ir.I32, 0))), t)
}

// variableFor returns the type of an argument's global variable, and whether the argument is the
// variable's address. If it is not, it is the one member of a buffer, where a boolean takes 32 bits.
func variableFor(arg ir.Type, binding *spirv.InterfaceVarABIAttr, packs bool) (t *spirv.PointerType, direct bool) {
	if pointer, ok := arg.(*spirv.PointerType); ok && pointer.StorageClass() != spirv.StorageClassPhysicalStorageBuffer {
		return pointer, true
	}
	class := spirv.StorageClassStorageBuffer
	if binding.StorageClass().Present {
		class = binding.StorageClass().Value
	}
	if isArray(arg) && packs || isBool(arg) {
		arg = heldType(arg)
	}
	return spirv.PointerTo(wrap(arg, class), class), false
}

// interfaceVariables finds the variables that an entry point lists: before SPIR-V 1.4, only inputs and outputs.
func interfaceVariables(module spirv.ModuleOp) *spirvneeds.Variables {
	triple := module.VceTriple()
	if triple != nil && triple.Version() >= spirv.VersionV1_4 {
		return spirvneeds.NewVariables(module, nil)
	}
	return spirvneeds.NewVariables(module, func(use spirv.AddressOfOp) bool {
		class := pointerOf(use.Pointer()).StorageClass()
		return class == spirv.StorageClassInput || class == spirv.StorageClassOutput
	})
}

// declareEntryPoint turns spirv.entry_point_abi into ops. What the target cannot state stays in the attribute.
func declareEntryPoint(function spirv.FuncOp, t *target, variables []ir.Attribute) {
	op := function.Operation()
	abi := entryABI(op)
	b := &ir.Builder{Loc: op.Loc()}
	b.SetEnd(op.Block())
	model := spirv.ExecutionModelGLCompute
	if t.isKernel() {
		model = spirv.ExecutionModelKernel
	}
	spirv.EntryPointOpArgs{ExecutionModel: model, Fn: function.SymName(), Interface: ir.NewArray(variables...)}.Build(b)
	if size := abi.WorkgroupSize().Ints(); len(size) > 0 {
		declareMode(b, function, spirv.ExecutionModeLocalSize, slices.Concat(size, []int64{1, 1})[:3]...)
	}
	subgroup, width := abi.SubgroupSize(), abi.TargetWidth()
	if subgroup.Present && t.has(spirv.CapabilitySubgroupDispatch) {
		declareMode(b, function, spirv.ExecutionModeSubgroupSize, int64(subgroup.Value))
		subgroup = ir.Option[int32]{}
	}
	if width.Present && t.has(spirv.CapabilitySignedZeroInfNanPreserve) {
		declareMode(b, function, spirv.ExecutionModeSignedZeroInfNanPreserve, int64(width.Value))
		width = ir.Option[int32]{}
	}
	op.SetAttr(spirv.EntryPointABIName, nil)
	if subgroup.Present || width.Present {
		op.SetAttr(spirv.EntryPointABIName, spirv.NewEntryPointABIAttr(nil, subgroup, width))
	}
}

func declareMode(b *ir.Builder, function spirv.FuncOp, mode spirv.ExecutionMode, numbers ...int64) {
	values := make([]ir.Attribute, len(numbers))
	for i, n := range numbers {
		values[i] = ir.NewInt(ir.I32, n)
	}
	spirv.ExecutionModeOpArgs{Fn: function.SymName(), ExecutionMode: mode, Values: ir.NewArray(values...)}.Build(b)
}
