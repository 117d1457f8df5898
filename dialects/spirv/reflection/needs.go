package reflection

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/ir"
)

// needSet gathers the names of Vulkan's features, extensions, subgroup operations and float controls.
type needSet struct {
	features, extensions, subgroup, floatControls, unknown map[string]bool
	matrices                                               map[MatrixProduct]bool
	vulkan                                                 string
}

// vulkanFor is the least version of Vulkan that takes each minor version of SPIR-V 1.
var vulkanFor = []string{"1.0", "1.1", "1.1", "1.1", "1.2", "1.2", "1.3"}

func (r *reflector) needs(openCL bool) Needs {
	triple := r.module.VceTriple()
	minor := int(triple.Version() - spirv.VersionV1_0)
	declared := map[string]bool{}
	for _, c := range triple.Capabilities() {
		declared[c.String()] = true
	}
	needs := Needs{SPIRV: fmt.Sprint("1.", minor), Capabilities: sorted(declared)}
	if openCL {
		return needs
	}
	s := &needSet{
		features: map[string]bool{}, extensions: map[string]bool{}, subgroup: map[string]bool{},
		matrices:      map[MatrixProduct]bool{},
		floatControls: map[string]bool{}, unknown: map[string]bool{}, vulkan: vulkanFor[min(minor, len(vulkanFor)-1)],
	}
	for _, name := range spirv.ExtensionNames(triple) {
		s.addKnown(r.text(name), extensionNeeds)
	}
	for op := range r.module.Op.Walk() {
		r.at = op
		r.addNeedsOf(s, op)
	}
	r.at = r.module.Op
	for _, name := range needs.Capabilities {
		s.addCapability(name)
	}
	needs.Vulkan, needs.Features, needs.Unknown = s.vulkan, sorted(s.features), sorted(s.unknown)
	needs.SubgroupOperations, needs.FloatControls = sorted(s.subgroup), sorted(s.floatControls)
	needs.Matrices = slices.SortedFunc(maps.Keys(s.matrices), func(a, b MatrixProduct) int {
		return strings.Compare(fmt.Sprint(a), fmt.Sprint(b))
	})
	for _, name := range sorted(s.extensions) {
		// From the version that the module needs anyway, there is nothing to enable.
		if core := promotions[name]; core == "" || core > s.vulkan {
			needs.Extensions = append(needs.Extensions, Extension{name, core})
		}
	}
	return needs
}

func sorted(set map[string]bool) []string { return slices.Sorted(maps.Keys(set)) }

// add takes names with spaces between them, and tells their kinds by how they start.
func (s *needSet) add(names string) {
	for name := range strings.FieldsSeq(names) {
		switch {
		case strings.HasPrefix(name, "VK_SUBGROUP_FEATURE_"):
			s.subgroup[name], s.subgroup["VK_SUBGROUP_FEATURE_BASIC_BIT"] = true, true
			s.vulkan = max(s.vulkan, "1.1")
		case strings.HasPrefix(name, "VK_"):
			s.extensions[name] = true
		case strings.HasPrefix(name, "1."):
			s.vulkan = max(s.vulkan, name)
		default:
			s.features[name] = true
		}
	}
}

func (s *needSet) addKnown(name string, table map[string]string) {
	names, known := table[name]
	if !known {
		s.unknown[name] = true
	}
	s.add(names)
}

// addCapability must follow the ops. Any of several features permits a capability for atomics, and the ops
// have chosen among them, unless there are none.
func (s *needSet) addCapability(name string) {
	s.addKnown(name, capabilityNeeds)
	suffix, isAtomic := atomicCapabilities[name]
	isChosen := func(memory string) bool { return s.features["shader"+memory+suffix] }
	if isAtomic && !isChosen("Shared") && !isChosen("Image") {
		s.add("shaderBuffer" + suffix)
	}
}

// addNeedsOf has the rules of Vulkan's "Runtime SPIR-V Validation" that ask for more than a capability does.
func (r *reflector) addNeedsOf(s *needSet, op *ir.Op) {
	switch view := op.View().(type) {
	case spirv.ExecutionModeOp, spirv.ExecutionModeIdOp:
		mode, operands := modeOf(op)
		s.add(modeNeeds[mode])
		if slices.Contains(floatModes, mode) {
			s.floatControls[fmt.Sprintf("shader%vFloat%d", mode, bitsOf(ir.First(operands.Items())))] = true
		}
	case spirv.GlobalVariableOp:
		r.addVariableNeeds(s, view)
	case spirv.KHRCooperativeMatrixMulAddOp:
		s.matrices[r.matrixProduct(op)] = true
	case spirv.KHRFmaOp:
		s.add(fmt.Sprint("shaderFmaFloat", ir.BitWidth(ir.ElemOrSelf(op.Result(0).Type()))))
	case spirv.GroupNonUniformRotateKHROp:
		if view.ClusterSize() != nil {
			s.add("shaderSubgroupRotateClustered")
		}
	case spirv.KHRReadClockOp:
		if scopeOf(op) == spirv.ScopeSubgroup {
			s.add("shaderSubgroupClock")
		} else {
			s.add("shaderDeviceClock")
		}
	}
	switch name := op.Name(); {
	case strings.HasPrefix(name, "spirv.Atomic") || strings.HasPrefix(name, "spirv.EXT.AtomicF"):
		s.addAtomic(op)
	case strings.HasPrefix(name, "spirv.GroupNonUniform"):
		s.addSubgroupOp(op)
	}
}

func scopeOf(op *ir.Op) spirv.Scope {
	for _, a := range op.Attrs() {
		if scope, ok := a.Value.(*spirv.ScopeAttr); ok {
			return scope.Value()
		}
	}
	return spirv.ScopeDevice
}

func (r *reflector) addVariableNeeds(s *needSet, v spirv.GlobalVariableOp) {
	class, t := held(v)
	if class == spirv.StorageClassWorkgroup && v.InitializerAttr() != nil {
		s.add("shaderZeroInitializeWorkgroupMemory VK_KHR_zero_initialize_workgroup_memory")
	}
	isBuffer := class == spirv.StorageClassStorageBuffer || class == spirv.StorageClassUniform
	if t == nil || !isBuffer && class != spirv.StorageClassPushConstant {
		return
	}
	t, _ = r.descriptor(t)
	switch fits := r.layout(t).fits; {
	case !fits.base:
		s.add("scalarBlockLayout VK_EXT_scalar_block_layout")
	case !fits.extended && class == spirv.StorageClassUniform && !isStorageBuffer(class, t):
		s.add("uniformBufferStandardLayout VK_KHR_uniform_buffer_standard_layout")
	}
}

// addAtomic names the feature for an atomic on a float or a 64-bit integer, from its memory, type and operation.
func (s *needSet) addAtomic(op *ir.Op) {
	class, _ := spirv.StorageClassOf(op.Operand(0).Type())
	t := op.Operand(op.NumOperands() - 1).Type()
	if op.NumResults() > 0 {
		t = op.Result(0).Type()
	}
	memory := "shaderBuffer"
	switch class {
	case spirv.StorageClassWorkgroup:
		memory = "shaderShared"
	case spirv.StorageClassImage:
		memory = "shaderImage"
	}
	float, isFloat := t.(*ir.FloatType)
	if !isFloat {
		if _, isInt := t.(*ir.IntegerType); isInt && ir.BitWidth(t) == 64 {
			s.add(memory + "Int64Atomics")
		}
		return
	}
	operation, extension := "Atomics", "VK_EXT_shader_atomic_float"
	switch op.View().(type) {
	case spirv.EXTAtomicFAddOp:
		operation = "AtomicAdd"
	case spirv.EXTAtomicFMinOp, spirv.EXTAtomicFMaxOp:
		operation = "AtomicMinMax"
	}
	if operation == "AtomicMinMax" || float.Width() == 16 {
		s.add(extension + "2")
	}
	s.add(fmt.Sprintf("%sFloat%d%s %s", memory, float.Width(), operation, extension))
}

func (s *needSet) addSubgroupOp(op *ir.Op) {
	if op.NumOperands() == 0 {
		return
	}
	t := ir.ElemOrSelf(op.Operand(0).Type())
	_, isFloat := t.(*ir.FloatType)
	if width := ir.BitWidth(t); width == 8 || width == 16 || width == 64 && !isFloat {
		s.add("shaderSubgroupExtendedTypes VK_KHR_shader_subgroup_extended_types")
	}
	if ir.Is[spirv.GroupNonUniformBroadcastOp](op) || ir.Is[spirv.GroupNonUniformQuadBroadcastOp](op) {
		lane := op.Operand(1).Def()
		if !ir.Is[spirv.ConstantOp](lane) && !ir.Is[spirv.ReferenceOfOp](lane) {
			s.add("subgroupBroadcastDynamicId 1.2")
		}
	}
}

func (r *reflector) matrixProduct(op *ir.Op) MatrixProduct {
	var flags spirv.CooperativeMatrixOperandsKHR
	if given, ok := op.Attr("matrix_operands").(*spirv.CooperativeMatrixOperandsKHRAttr); ok {
		flags = given.Value()
	}
	p := MatrixProduct{Saturating: flags&spirv.CooperativeMatrixOperandsKHRAccSat != 0}
	describe := func(v *ir.Value, signed spirv.CooperativeMatrixOperandsKHR) (rows, columns uint32, elem string) {
		t, ok := v.Type().(*spirv.CooperativeMatrixType)
		if !ok {
			r.failf("takes %s, which is not a cooperative matrix", v.Type())
		}
		p.Scope, elem = t.Scope().String(), t.Elem().String()
		if integer, ok := t.Elem().(*ir.IntegerType); ok && flags&signed != 0 {
			elem = fmt.Sprint("si", integer.Width())
		} else if ok {
			elem = fmt.Sprint("i", integer.Width())
		}
		if t.Sizes() == nil {
			return uint32(t.Shape()[0]), uint32(t.Shape()[1]), elem
		}
		sizes := r.evaluate(t.Sizes(), 0).parts
		return r.count(sizes[0], "a number of rows"), r.count(sizes[1], "a number of columns"), elem
	}
	p.M, p.K, p.A = describe(op.Operand(0), spirv.CooperativeMatrixOperandsKHRASigned)
	_, p.N, p.B = describe(op.Operand(1), spirv.CooperativeMatrixOperandsKHRBSigned)
	_, _, p.C = describe(op.Operand(2), spirv.CooperativeMatrixOperandsKHRCSigned)
	_, _, p.Result = describe(op.Result(0), spirv.CooperativeMatrixOperandsKHRResultSigned)
	return p
}
