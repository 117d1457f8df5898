package transform

import (
	"slices"

	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/dialects/spirv/grammar"
	"github.com/odsgen/odsgen/ir"
)

// placedType is a type together with where its values are kept, on which the needs of narrow scalars depend.
type placedType struct {
	ir.Type
	class spirv.StorageClass
}

// inTransit stands for a storage class where a value is only loaded, converted or stored.
const inTransit spirv.StorageClass = 0x7fffffff

func (d *deduction) addValueType(t ir.Type, onlyMoved bool) {
	if onlyMoved && spirv.IsScalar(ir.ElemOrSelf(t)) {
		d.addType(t, inTransit)
	} else {
		d.addType(t, spirv.StorageClassFunction)
	}
}

// typeCapabilities gives the types that need one of some capabilities whatever their parameters.
var typeCapabilities = map[string][]spirv.Capability{
	"spirv.rtarray":     {spirv.CapabilityShader},
	"spirv.matrix":      {spirv.CapabilityMatrix},
	"spirv.coopmatrix":  {spirv.CapabilityCooperativeMatrixKHR},
	"spirv.arm.tensor":  {spirv.CapabilityTensorsARM},
	"spirv.untyped_ptr": {spirv.CapabilityUntypedPointersKHR},
	"spirv.buffer":      {spirv.CapabilityDescriptorHeapEXT},
	"spirv.opaque":      {spirv.CapabilityKernel},
	"spirv.pipe":        {spirv.CapabilityPipes},
}

func (d *deduction) addType(t ir.Type, class spirv.StorageClass) {
	if d.seenTypes[placedType{t, class}] {
		return
	}
	d.seenTypes[placedType{t, class}] = true
	if choices := typeCapabilities[t.TypeName()]; choices != nil {
		d.needCapability("!"+t.TypeName(), choices...)
	}
	if decorated, ok := t.(interface {
		Annotations() []*spirv.AnnotationAttr
	}); ok {
		for _, a := range decorated.Annotations() {
			d.addDecoration(a.Decoration(), a.Value())
		}
	}
	switch t := t.(type) {
	case grammar.Type:
		d.addDeclared(t, class)
	case *ir.IntegerType, *ir.FloatType:
		d.addScalar(t, class)
	case *ir.FunctionType:
		for _, part := range slices.Concat(t.Inputs(), t.Results()) {
			d.addType(part, class)
		}
	case *ir.VectorType:
		if n := ir.NumElements(t); n == 8 || n == 16 {
			d.needCapability(t.String(), spirv.CapabilityVector16, spirv.CapabilityLongVectorEXT)
		} else if n > 4 {
			d.needCapability(t.String(), spirv.CapabilityLongVectorEXT)
		}
		d.addType(t.Elem(), class)
	case *spirv.PointerType:
		d.addType(t.Pointee(), t.StorageClass())
		d.needCase(&spirv.StorageClassGrammar, uint32(t.StorageClass()))
	case *spirv.UntypedPointerType:
		d.needCase(&spirv.StorageClassGrammar, uint32(t.StorageClass()))
	case *spirv.StructType:
		d.addStruct(t, class)
	case *spirv.MatrixType:
		d.addType(t.Column(), class)
	case *spirv.SampledImageType:
		d.addType(t.Image(), class)
	case *spirv.ImageType:
		d.addImage(t)
	case *spirv.CooperativeMatrixType:
		if d.addType(t.Elem(), class); t.Elem() == ir.BF16 {
			d.needCapability(t.String(), spirv.CapabilityBFloat16CooperativeMatrixKHR)
		}
	case interface{ Elem() ir.Type }:
		d.addType(t.Elem(), class)
	}
}

func (d *deduction) addDeclared(t grammar.Type, class spirv.StorageClass) {
	if _, names := t.Declaration(); len(names) > 0 {
		d.needCapability("!"+t.TypeName(), capabilitiesNamed(names)...)
	}
	if withIDs, ok := t.(interface{ Arguments() []ir.Attribute }); ok {
		for _, a := range withIDs.Arguments() {
			if part, ok := a.(*ir.TypeAttr); ok {
				d.addType(part.Value(), class)
			}
		}
	}
}

// storageCapabilities gives, by width, the capability that lets a storage class hold narrow scalars.
var storageCapabilities = map[int]map[spirv.StorageClass]spirv.Capability{
	8: {
		spirv.StorageClassPushConstant:          spirv.CapabilityStoragePushConstant8,
		spirv.StorageClassUniform:               spirv.CapabilityUniformAndStorageBuffer8BitAccess,
		spirv.StorageClassStorageBuffer:         spirv.CapabilityStorageBuffer8BitAccess,
		spirv.StorageClassPhysicalStorageBuffer: spirv.CapabilityStorageBuffer8BitAccess,
	},
	16: {
		spirv.StorageClassPushConstant:          spirv.CapabilityStoragePushConstant16,
		spirv.StorageClassUniform:               spirv.CapabilityStorageUniform16,
		spirv.StorageClassStorageBuffer:         spirv.CapabilityStorageBuffer16BitAccess,
		spirv.StorageClassPhysicalStorageBuffer: spirv.CapabilityStorageBuffer16BitAccess,
		spirv.StorageClassInput:                 spirv.CapabilityStorageInputOutput16,
		spirv.StorageClassOutput:                spirv.CapabilityStorageInputOutput16,
	},
}

// arithmeticCapability returns the capability that lets a module compute with the scalar, if it needs one.
func arithmeticCapability(t ir.Type) (spirv.Capability, bool) {
	byWidth := map[int]spirv.Capability{8: spirv.CapabilityInt8, 16: spirv.CapabilityInt16, 64: spirv.CapabilityInt64}
	if t == ir.BF16 {
		return spirv.CapabilityBFloat16TypeKHR, true
	} else if _, float := t.(*ir.FloatType); float {
		byWidth = map[int]spirv.Capability{8: spirv.CapabilityFloat8EXT, 16: spirv.CapabilityFloat16, 64: spirv.CapabilityFloat64}
	}
	c, ok := byWidth[ir.BitWidth(t)]
	return c, ok
}

func (d *deduction) addScalar(t ir.Type, class spirv.StorageClass) {
	arithmetic, needed := arithmeticCapability(t)
	if !needed {
		return
	}
	// No storage capability declares a float with an encoding of its own.
	encoded := arithmetic == spirv.CapabilityBFloat16TypeKHR || arithmetic == spirv.CapabilityFloat8EXT
	storage := storageCapabilities[ir.BitWidth(t)]
	if c, stored := storage[class]; stored {
		if encoded {
			d.needLate(t.String(), arithmetic)
		}
		d.needCapability(t.String()+" in "+class.String(), c)
		return
	}
	if class == inTransit && !encoded {
		for _, c := range storage {
			if slices.Contains(d.capabilities, c) {
				return
			}
		}
	}
	d.needCapability(t.String(), arithmetic)
}

func (d *deduction) addStruct(s *spirv.StructType, class spirv.StorageClass) {
	for _, a := range s.Annotations() {
		if a.Decoration() == spirv.DecorationBufferBlock && class == spirv.StorageClassUniform {
			class = spirv.StorageClassStorageBuffer
		}
	}
	for _, m := range s.Members() {
		d.addType(m.Declared(), class)
		for _, a := range m.Annotations() {
			// Compilers declare all of gl_PerVertex, and these members need their capability only where they are used.
			builtIn, ok := builtInOf(a.Decoration(), a.Value())
			if !ok || builtIn != spirv.BuiltInClipDistance && builtIn != spirv.BuiltInCullDistance {
				d.addDecoration(a.Decoration(), a.Value())
			}
		}
	}
}

// dimCapabilities gives the capabilities of a dimensionality when it is sampled and when it is a storage image.
var dimCapabilities = map[spirv.Dim]struct{ sampled, storage spirv.Capability }{
	spirv.DimDim1D:  {spirv.CapabilitySampled1D, spirv.CapabilityImage1D},
	spirv.DimRect:   {spirv.CapabilitySampledRect, spirv.CapabilityImageRect},
	spirv.DimBuffer: {spirv.CapabilitySampledBuffer, spirv.CapabilityImageBuffer},
}

func (d *deduction) addImage(t *spirv.ImageType) {
	reason, arrayed := "an image of Dim "+t.Dim().String(), t.Arrayed() == spirv.ImageArrayedInfoArrayed
	storage := t.SamplerUse() == spirv.ImageSamplerUseInfoNoSampler && t.Dim() != spirv.DimSubpassData
	dim, special := dimCapabilities[t.Dim()]
	if t.Dim() == spirv.DimCube && arrayed {
		dim.sampled, dim.storage, special = spirv.CapabilitySampledCubeArray, spirv.CapabilityImageCubeArray, true
	}
	switch {
	case !special:
		d.needCase(&spirv.DimGrammar, uint32(t.Dim()))
	case storage:
		d.needCapability(reason, dim.storage)
	case t.SamplerUse() == spirv.ImageSamplerUseInfoNeedSampler:
		d.needCapability(reason, dim.sampled, dim.storage)
	default:
		d.needCapability(reason, dim.storage, dim.sampled)
	}
	if storage && t.Sampling() == spirv.ImageSamplingInfoMultiSampled {
		if d.needCapability("a multisampled storage image", spirv.CapabilityStorageImageMultisample); arrayed {
			d.needCapability("an array of multisampled storage images", spirv.CapabilityImageMSArray)
		}
	}
	d.needCase(&spirv.ImageFormatGrammar, uint32(t.Format()))
	if integer, ok := t.Elem().(*ir.IntegerType); ok && integer.Width() == 64 {
		d.needCapability("an image of 64-bit integers", spirv.CapabilityInt64ImageEXT)
	}
	d.addType(t.Elem(), spirv.StorageClassFunction)
}
