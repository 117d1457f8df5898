package vk

import "unsafe"

// PipelineInfo is what a pipeline is made from.
type PipelineInfo struct {
	Code       []uint32
	Entry      string
	StageFlags uint32
	// Sets has the bindings of each set, from set 0 on.
	Sets          [][]DescriptorSetLayoutBinding
	PushConstants uint32
	// Constants says which specialization constants have values, and where in ConstantData.
	Constants    []SpecializationMapEntry
	ConstantData []byte
}

// Pipeline is a compiled shader, with one descriptor set for each that it uses.
type Pipeline struct {
	Sets                 []Handle
	handle, layout, pool Handle
	setLayouts           []Handle
}

// NewPipeline compiles a shader.
func (d *Device) NewPipeline(info PipelineInfo) (*Pipeline, error) {
	p := &Pipeline{}
	for _, step := range []func(*Pipeline, PipelineInfo) error{d.layOut, d.allocateSets, d.compile} {
		if err := step(p, info); err != nil {
			d.DestroyPipeline(p)
			return nil, err
		}
	}
	return p, nil
}

// DestroyPipeline frees a pipeline, or as much of one as was made.
func (d *Device) DestroyPipeline(p *Pipeline) {
	d.Destroy(DestroyPipeline, p.handle)
	d.Destroy(DestroyDescriptorPool, p.pool)
	d.Destroy(DestroyPipelineLayout, p.layout)
	for _, layout := range p.setLayouts {
		d.Destroy(DestroyDescriptorSetLayout, layout)
	}
}

func (d *Device) layOut(p *Pipeline, info PipelineInfo) (err error) {
	for _, bindings := range info.Sets {
		layout, err := d.create(CreateDescriptorSetLayout, unsafe.Pointer(&DescriptorSetLayoutCreateInfo{
			Header:       Header{SType: StructureTypeDescriptorSetLayoutCreateInfo},
			BindingCount: uint32(len(bindings)),
			PBindings:    unsafe.SliceData(bindings),
		}))
		if err != nil {
			return err
		}
		p.setLayouts = append(p.setLayouts, layout)
	}
	p.layout, err = d.create(CreatePipelineLayout, unsafe.Pointer(&PipelineLayoutCreateInfo{
		Header:                 Header{SType: StructureTypePipelineLayoutCreateInfo},
		SetLayoutCount:         uint32(len(p.setLayouts)),
		PSetLayouts:            unsafe.SliceData(p.setLayouts),
		PushConstantRangeCount: min(info.PushConstants, 1),
		PPushConstantRanges:    &PushConstantRange{StageFlags: ShaderStageComputeBit, Size: info.PushConstants},
	}))
	return err
}

func (d *Device) allocateSets(p *Pipeline, info PipelineInfo) (err error) {
	var sizes []DescriptorPoolSize
	for _, bindings := range info.Sets {
		for _, b := range bindings {
			sizes = append(sizes, DescriptorPoolSize{b.DescriptorType, b.DescriptorCount})
		}
	}
	if sizes == nil {
		return nil
	}
	p.pool, err = d.create(CreateDescriptorPool, unsafe.Pointer(&DescriptorPoolCreateInfo{
		Header:        Header{SType: StructureTypeDescriptorPoolCreateInfo},
		MaxSets:       uint32(len(info.Sets)),
		PoolSizeCount: uint32(len(sizes)),
		PPoolSizes:    &sizes[0],
	}))
	if err != nil {
		return err
	}
	p.Sets = make([]Handle, len(info.Sets))
	request := DescriptorSetAllocateInfo{
		Header{SType: StructureTypeDescriptorSetAllocateInfo}, p.pool, uint32(len(p.Sets)), &p.setLayouts[0],
	}
	return d.Commands.call(AllocateDescriptorSets,
		d.handle, uintptr(unsafe.Pointer(&request)), uintptr(unsafe.Pointer(&p.Sets[0])))
}

func (d *Device) compile(p *Pipeline, info PipelineInfo) error {
	module, err := d.create(CreateShaderModule, unsafe.Pointer(&ShaderModuleCreateInfo{
		Header:   Header{SType: StructureTypeShaderModuleCreateInfo},
		CodeSize: uintptr(4 * len(info.Code)),
		PCode:    unsafe.SliceData(info.Code),
	}))
	if err != nil {
		return err
	}
	defer d.Destroy(DestroyShaderModule, module)
	request := ComputePipelineCreateInfo{
		Header: Header{SType: StructureTypeComputePipelineCreateInfo},
		Stage: PipelineShaderStageCreateInfo{
			Header: Header{SType: StructureTypePipelineShaderStageCreateInfo},
			Flags:  info.StageFlags,
			Stage:  ShaderStageComputeBit,
			Module: module,
			PName:  CString(info.Entry),
		},
		Layout: p.layout,
	}
	if len(info.Constants) > 0 {
		request.Stage.PSpecializationInfo = &SpecializationInfo{
			uint32(len(info.Constants)), &info.Constants[0], uintptr(len(info.ConstantData)), &info.ConstantData[0],
		}
	}
	return d.Commands.call(CreateComputePipelines,
		d.handle, 0, 1, uintptr(unsafe.Pointer(&request)), 0, uintptr(unsafe.Pointer(&p.handle)))
}

// Update points descriptors at buffers.
func (d *Device) Update(writes []WriteDescriptorSet) {
	if len(writes) > 0 {
		d.Commands.do(UpdateDescriptorSets, d.handle, uintptr(len(writes)), uintptr(unsafe.Pointer(&writes[0])), 0, 0)
	}
}
