package transform

import (
	"strings"

	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/dialects/spirv/grammar"
	"github.com/odsgen/odsgen/ir"
)

// addOp adds the needs of op, of its attributes and of its types.
func (d *deduction) addOp(op *ir.Op) {
	view, ok := ir.As[grammar.Op](op)
	if !ok {
		return
	}
	d.op = op
	instruction, name := view.Instruction(), strings.TrimPrefix(op.Name(), "spirv.")
	d.addTypeDependent(name)
	if !d.seenOps[instruction] {
		d.seenOps[instruction] = true
		d.need(instruction.Availability, "")
	}
	for _, operand := range instruction.Operands {
		if operand.Enum != nil && op.Slot(operand.Index) != nil {
			d.needCase(operand.Enum, operand.Word(op.Slot(operand.Index)))
		}
	}
	for _, t := range append(op.OperandTypes(), op.ResultTypes()...) {
		d.addValueType(t, movesNarrowValues[name])
	}
	d.addAttrs()
}

// movesNarrowValues holds the ops that a storage capability alone lets use 8-bit and 16-bit values.
var movesNarrowValues = map[string]bool{"Load": true, "Store": true, "CopyObject": true, "SConvert": true, "UConvert": true, "FConvert": true}

func (d *deduction) addAttrs() {
	attrs := d.op.DiscardableAttrs()
	if d.op.Has(ir.Symbol) {
		// A symbol's declared attributes, such as binding, are decorations too. A load's alignment is not.
		attrs = d.op.Attrs()
	}
	for _, a := range attrs {
		switch value := a.Value.(type) {
		case *ir.TypeAttr:
			d.addValueType(value.Value(), false)
		case ir.TypedAttr:
			if a.Name == "default_value" {
				d.addValueType(value.Type(), false)
			}
		}
	}
	for _, a := range attrs {
		d.addDecorationAttr(a)
	}
	if f, ok := ir.As[spirv.FuncOp](d.op); ok {
		for _, dict := range f.ArgAttrs().Items() {
			for _, a := range dict.(*ir.DictAttr).Entries() {
				d.addDecorationAttr(ir.NamedAttr{Name: strings.TrimPrefix(a.Name, "spirv."), Value: a.Value})
			}
		}
	}
}

func (d *deduction) addDecorationAttr(a ir.NamedAttr) {
	if named, ok := a.Value.(*spirv.DecorationAttr); ok {
		d.addDecoration(named.Value(), nil)
	} else if decoration, ok := spirv.DecorationNamed(a.Name); ok {
		d.addDecoration(decoration, a.Value)
	}
}

func (d *deduction) addDecoration(decoration spirv.Decoration, value ir.Attribute) {
	d.needCase(&spirv.DecorationGrammar, uint32(decoration))
	switch value := value.(type) {
	case *spirv.LinkageAttributesAttr:
		d.needCase(&spirv.LinkageTypeGrammar, uint32(value.LinkageType().Value()))
	case *spirv.FPFastMathModeAttr:
		d.needCase(&spirv.FPFastMathModeGrammar, uint32(value.Value()))
	default:
		if builtIn, ok := builtInOf(decoration, value); ok {
			d.needCase(&spirv.BuiltInGrammar, uint32(builtIn))
		}
	}
}

// builtInOf reads the value of a BuiltIn decoration, which may be a name or a number.
func builtInOf(decoration spirv.Decoration, value ir.Attribute) (spirv.BuiltIn, bool) {
	if decoration != spirv.DecorationBuiltIn {
		return 0, false
	}
	switch value := value.(type) {
	case *ir.StringAttr:
		number, ok := spirv.BuiltInGrammar.Lookup(value.Value())
		return spirv.BuiltIn(number), ok
	case *ir.IntegerAttr:
		return spirv.BuiltIn(value.Uint()), true
	case *spirv.BuiltInAttr:
		return value.Value(), true
	}
	return 0, false
}

// The capability for each width of a floating-point atomic.
var (
	atomicFloatAdd = map[int]spirv.Capability{
		16: spirv.CapabilityAtomicFloat16AddEXT, 32: spirv.CapabilityAtomicFloat32AddEXT, 64: spirv.CapabilityAtomicFloat64AddEXT,
	}
	atomicFloatMinMax = map[int]spirv.Capability{
		16: spirv.CapabilityAtomicFloat16MinMaxEXT, 32: spirv.CapabilityAtomicFloat32MinMaxEXT, 64: spirv.CapabilityAtomicFloat64MinMaxEXT,
	}
)

// addTypeDependent adds what the specification asks of an op for some operands only, which the grammar does not say.
func (d *deduction) addTypeDependent(name string) {
	op := d.op
	first, result := ir.First(op.OperandTypes()), ir.First(op.ResultTypes())
	switch name {
	case "Select":
		if first == ir.I1 && spirv.IsComposite(result) {
			d.needVersion(version14, "choosing between composites with one condition")
		}
	case "CopyMemory", "CopyMemorySized":
		if op.Attr("source_memory_access") != nil {
			d.needVersion(version14, "a memory access of the source")
		}
	case "EntryPoint":
		d.addInterface()
	case "EXT.AtomicFAdd":
		d.needCapability("", atomicFloatAdd[ir.BitWidth(ir.ElemOrSelf(result))])
	case "EXT.AtomicFMin", "EXT.AtomicFMax":
		d.needCapability("", atomicFloatMinMax[ir.BitWidth(ir.ElemOrSelf(result))])
	case "Dot":
		if result == ir.BF16 {
			d.needCapability("bf16", spirv.CapabilityBFloat16DotProductKHR)
		}
	case "SDot", "UDot", "SUDot", "SDotAccSat", "UDotAccSat", "SUDotAccSat":
		d.needCapability("", spirv.CapabilityDotProduct)
		d.addDotInput(first)
	case "ImageRead", "ImageSparseRead":
		d.addUnknownFormat(first, spirv.CapabilityStorageImageReadWithoutFormat)
	case "ImageWrite":
		d.addUnknownFormat(first, spirv.CapabilityStorageImageWriteWithoutFormat)
	}
	if pointer, ok := first.(*spirv.PointerType); ok && strings.HasPrefix(name, "Atomic") {
		if integer, ok := pointer.Pointee().(*ir.IntegerType); ok && integer.Width() == 64 {
			d.needCapability("64-bit integers", spirv.CapabilityInt64Atomics)
		}
	}
	d.addDeviceScope()
}

func (d *deduction) addInterface() {
	entry, _ := ir.As[spirv.EntryPointOp](d.op)
	for _, item := range entry.Interface().Items() {
		if variable, ok := ir.As[spirv.GlobalVariableOp](d.symbols.Lookup(d.op, item.(*ir.SymbolRefAttr))); ok {
			if class, _ := spirv.StorageClassOf(variable.Type()); class != spirv.StorageClassInput && class != spirv.StorageClassOutput {
				d.needVersion(version14, "an interface variable in "+class.String())
			}
		}
	}
}

func (d *deduction) addDotInput(input ir.Type) {
	switch {
	case spirv.IsScalar(input):
		d.needCapability("packed operands", spirv.CapabilityDotProductInput4x8BitPacked)
	case ir.NumElements(input) == 4 && ir.BitWidth(ir.ElemOrSelf(input)) == 8:
		d.needCapability(input.String(), spirv.CapabilityDotProductInput4x8Bit, spirv.CapabilityDotProductInputAll)
	default:
		d.needCapability(input.String(), spirv.CapabilityDotProductInputAll)
	}
}

func (d *deduction) addUnknownFormat(t ir.Type, c spirv.Capability) {
	image, ok := t.(*spirv.ImageType)
	if ok && image.Format() == spirv.ImageFormatUnknown && image.Dim() != spirv.DimSubpassData {
		d.needCapability("an image of unknown format", c, spirv.CapabilityKernel)
	}
}

func (d *deduction) addDeviceScope() {
	if module, ok := ir.Enclosing[spirv.ModuleOp](d.op); !ok || module.MemoryModel() != spirv.MemoryModelVulkan {
		return
	}
	for _, a := range d.op.Attrs() {
		if scope, ok := a.Value.(*spirv.ScopeAttr); ok && scope.Value() == spirv.ScopeDevice && a.Name != "execution_scope" {
			d.needCapability("Device scope", spirv.CapabilityVulkanMemoryModelDeviceScope)
		}
	}
}
