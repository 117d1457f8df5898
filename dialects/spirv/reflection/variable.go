package reflection

import (
	"cmp"
	"slices"
	"strings"

	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/ir"
)

// slot is the set and the number of a binding.
type slot struct{ set, binding uint32 }

func (b Binding) slot() slot { return slot{b.Set, b.Binding} }

func (s slot) compare(other slot) int {
	return cmp.Or(cmp.Compare(s.set, other.set), cmp.Compare(s.binding, other.binding))
}

// held returns a variable's storage class, and its type, which is nil if it has none.
func held(v spirv.GlobalVariableOp) (spirv.StorageClass, ir.Type) {
	class, _ := spirv.StorageClassOf(v.Type())
	if pointer, ok := v.Type().(*spirv.PointerType); ok {
		return class, pointer.Pointee()
	}
	t, _ := v.DataType()
	return class, t
}

func isResource(v spirv.GlobalVariableOp) bool {
	class, _ := held(v)
	_, isBound := v.Binding()
	isBuffer := class == spirv.StorageClassStorageBuffer || class == spirv.StorageClassUniform
	return isBuffer || class == spirv.StorageClassUniformConstant && isBound
}

// readVariables finds the kernel's bindings, push constants and workgroup memory.
func (r *reflector) readVariables(k *Kernel, entry spirv.EntryPointOp) {
	bindings := map[slot]*Binding{}
	used := map[string]bool{}
	var shared uint64
	for _, name := range r.variables.UsedBy(entry.Fn()) {
		v, ok := ir.As[spirv.GlobalVariableOp](r.symbol(name))
		if !ok {
			continue
		}
		r.spend(1)
		restore := r.blame(v.Op)
		used[name] = true
		switch class, t := held(v); {
		case isResource(v):
			r.merge(bindings, r.binding(v))
		case t == nil:
		case class == spirv.StorageClassPushConstant:
			if l := r.layout(t); k.PushConstants == nil || l.Size > k.PushConstants.Size {
				k.PushConstants = &l.Type
			}
		case class == spirv.StorageClassWorkgroup && isBlock(t, spirv.DecorationBlock): // Blocks overlap each other.
			shared = max(shared, r.layout(t).Size)
		case class == spirv.StorageClassWorkgroup:
			l := r.layout(t)
			k.WorkgroupMemory = r.span(1, roundUp(k.WorkgroupMemory, l.base), roundUp(l.Size, l.base))
		}
		restore()
	}
	k.WorkgroupMemory += shared
	for _, v := range r.declaredFor(entry) {
		if _, isBound := v.Binding(); !used[v.SymName()] && isResource(v) && isBound {
			b := r.binding(v)
			b.Unused, b.ReadOnly = true, true
			if bindings[b.slot()] == nil {
				bindings[b.slot()] = &b
			}
		}
	}
	for _, b := range bindings {
		k.Bindings = append(k.Bindings, *b)
	}
	slices.SortFunc(k.Bindings, func(a, b Binding) int { return a.slot().compare(b.slot()) })
}

// declaredFor returns the variables that are an entry point's even if it does not use them: those that it lists, or
// all if the module has no other.
func (r *reflector) declaredFor(entry spirv.EntryPointOp) (variables []spirv.GlobalVariableOp) {
	if len(r.entries) == 1 {
		return r.globals
	}
	for _, item := range entry.Interface().Items() {
		if ref, ok := item.(*ir.SymbolRefAttr); ok {
			if v, ok := ir.As[spirv.GlobalVariableOp](r.symbol(ref.Root())); ok {
				variables = append(variables, v)
			}
		}
	}
	return variables
}

func (r *reflector) merge(bindings map[slot]*Binding, b Binding) {
	old := bindings[b.slot()]
	if old == nil {
		bindings[b.slot()] = &b
		return
	}
	isSampling := func(kind BindingKind) bool {
		return kind == Sampler || kind == SampledImage || kind == CombinedImageSampler
	}
	switch {
	case old.Kind == b.Kind:
	case isSampling(old.Kind) && isSampling(b.Kind):
		old.Kind, old.Image, old.Elem = CombinedImageSampler, cmp.Or(old.Image, b.Image), cmp.Or(old.Elem, b.Elem)
	default:
		r.failf("is a %s at set %d, binding %d, where the same kernel has the %s @%s",
			b.Kind, b.Set, b.Binding, old.Kind, old.Name)
	}
	old.ReadOnly = old.ReadOnly && b.ReadOnly
	old.MinSize = max(old.MinSize, b.MinSize)
	if old.Count != 0 && (b.Count == 0 || b.Count > old.Count) {
		old.Count = b.Count
	}
}

func isBlock(t ir.Type, d spirv.Decoration) bool {
	s, ok := t.(*spirv.StructType)
	return ok && annotation(s.Annotations(), d) != nil
}

// descriptor returns what one descriptor of a resource holds, and how many there are.
func (r *reflector) descriptor(t ir.Type) (ir.Type, uint32) {
	count := uint64(1)
	for {
		switch array := t.(type) {
		case *spirv.ArrayType:
			t, count = array.Elem(), count*uint64(r.length(array))
		case *spirv.RuntimeArrayType:
			t, count = array.Elem(), 0
		default:
			return t, uint32(count)
		}
		if count != uint64(uint32(count)) {
			r.failf("is an array of %d descriptors or more", count)
		}
	}
}

func isStorageBuffer(class spirv.StorageClass, t ir.Type) bool {
	return class == spirv.StorageClassStorageBuffer || isBlock(t, spirv.DecorationBufferBlock)
}

func (r *reflector) binding(v spirv.GlobalVariableOp) Binding {
	defer r.blame(v.Op)()
	r.spend(1)
	set, _ := v.DescriptorSet()
	number, isBound := v.Binding()
	if !isBound {
		r.failf("is a buffer that has no binding")
	}
	b := Binding{Set: uint32(set), Binding: uint32(number), Name: r.text(v.SymName()), ReadOnly: true}
	class, t := held(v)
	t, b.Count = r.descriptor(t)
	isDeclaredReadOnly := v.Op.Attr("non_writable") != nil
	if class != spirv.StorageClassUniformConstant {
		b.Kind = UniformBuffer
		if isStorageBuffer(class, t) {
			b.Kind, b.ReadOnly = StorageBuffer, isDeclaredReadOnly || !r.written[v.SymName()] || hasNoWritableMember(t)
		}
		if t != nil {
			b.describeBlock(r.layout(t).Type)
		}
		return b
	}
	switch t := t.(type) {
	case *spirv.SamplerType:
		b.Kind = Sampler
	case *spirv.AccelerationStructureType:
		b.Kind = AccelerationStructure
	case *spirv.TensorArmType:
		b.Kind, b.ReadOnly = Tensor, isDeclaredReadOnly
	case *spirv.SampledImageType:
		r.describeImage(&b, t.Image(), CombinedImageSampler, UniformTexelBuffer)
	case *spirv.ImageType:
		if t.SamplerUse() == spirv.ImageSamplerUseInfoNoSampler {
			r.describeImage(&b, t, StorageImage, StorageTexelBuffer)
			b.ReadOnly = isDeclaredReadOnly
		} else {
			r.describeImage(&b, t, SampledImage, UniformTexelBuffer)
		}
	default:
		r.failf("has a binding, but no kind of descriptor holds its type")
	}
	return b
}

func hasNoWritableMember(t ir.Type) bool {
	s, ok := t.(*spirv.StructType)
	return ok && !slices.ContainsFunc(s.Members(), func(m *spirv.MemberAttr) bool {
		return annotation(m.Annotations(), spirv.DecorationNonWritable) == nil
	})
}

func (b *Binding) describeBlock(block Type) {
	b.Block, b.MinSize = &block, block.Size
	if len(block.Fields) == 0 {
		return
	}
	switch last := &block.Fields[len(block.Fields)-1].Type; {
	case last.Kind == Array:
		b.Elem, b.Stride = last.Elem, last.Stride
	case len(block.Fields) == 1:
		b.Elem = last
	}
}

func (r *reflector) describeImage(b *Binding, t *spirv.ImageType, kind, bufferKind BindingKind) {
	b.Kind = kind
	if t.Dim() == spirv.DimBuffer {
		b.Kind = bufferKind
	}
	component := r.layout(t.Elem()).Type
	b.Elem = &component
	b.Image = &Image{
		Dim: strings.TrimPrefix(t.Dim().String(), "Dim"), Format: t.Format().String(),
		Arrayed:      t.Arrayed() == spirv.ImageArrayedInfoArrayed,
		Multisampled: t.Sampling() == spirv.ImageSamplingInfoMultiSampled,
	}
}
