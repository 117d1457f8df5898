package vk

import (
	"errors"
	"fmt"
	"slices"
	"unsafe"
)

// Physical is a device that can be opened.
type Physical struct {
	Name string
	// Version is the newest version of Vulkan that may be used with it.
	Version, Type uint32
	Limits        PhysicalDeviceLimits
	Memory        PhysicalDeviceMemoryProperties
	SubgroupSize  uint32
	MaxAllocation uint64
	// Has holds the features, properties and extensions that kernels can use on it, by their names in C.
	Has map[string]bool

	instance            *Instance
	handle              Handle
	family              uint32
	offered, extensions []string
	features            []flags
}

// Devices returns each device that has Vulkan 1.1 and can compute. It is an error if there is none.
func (in *Instance) Devices() ([]*Physical, error) {
	handles, err := enumerate(0, func(count *uint32, into *Handle) error {
		return in.Commands.call(EnumeratePhysicalDevices,
			in.handle, uintptr(unsafe.Pointer(count)), uintptr(unsafe.Pointer(into)))
	})
	if err != nil {
		return nil, fmt.Errorf("%w: %v", ErrNoDevice, err)
	}
	var usable []*Physical
	var reasons []error
	for _, handle := range handles {
		p := &Physical{instance: in, handle: handle, Has: map[string]bool{}}
		if err := p.read(); err != nil {
			reasons = append(reasons, fmt.Errorf("%s: %w", p.Name, err))
		} else {
			usable = append(usable, p)
		}
	}
	if usable == nil {
		return nil, errors.Join(ErrNoDevice, errors.Join(reasons...))
	}
	return usable, nil
}

func (p *Physical) read() (err error) {
	c := &p.instance.Commands
	var properties PhysicalDeviceProperties
	c.do(GetPhysicalDeviceProperties, p.handle, uintptr(unsafe.Pointer(&properties)))
	p.Name, p.Type, p.Limits = untilZero(properties.DeviceName[:]), properties.DeviceType, properties.Limits
	p.Version = min(withoutPatch(properties.APIVersion), p.instance.Version)
	if p.Version < APIVersion1_1 {
		return errors.New("it has Vulkan 1.0, and 1.1 is needed")
	}
	families, _ := enumerate(QueueFamilyProperties{}, func(count *uint32, into *QueueFamilyProperties) error {
		c.do(GetPhysicalDeviceQueueFamilyProperties,
			p.handle, uintptr(unsafe.Pointer(count)), uintptr(unsafe.Pointer(into)))
		return nil
	})
	family := slices.IndexFunc(families, func(f QueueFamilyProperties) bool { return f.QueueFlags&QueueComputeBit != 0 })
	if family < 0 {
		return errors.New("it has no queue that can compute")
	}
	p.family = uint32(family)
	p.offered, err = extensionNames(func(count *uint32, into *ExtensionProperties) error {
		return c.call(EnumerateDeviceExtensionProperties,
			p.handle, 0, uintptr(unsafe.Pointer(count)), uintptr(unsafe.Pointer(into)))
	})
	if err != nil {
		return err
	}
	c.do(GetPhysicalDeviceMemoryProperties, p.handle, uintptr(unsafe.Pointer(&p.Memory)))
	p.readProperties()
	p.readFeatures()
	return nil
}

func (p *Physical) readProperties() {
	floats := flags{Header: Header{SType: floatControls.sType}}
	sizes := PhysicalDeviceMaintenance3Properties{Header: Header{SType: StructureTypePhysicalDeviceMaintenance3Properties}}
	if p.adopt(floatControls) {
		sizes.PNext = unsafe.Pointer(&floats)
	}
	subgroups := PhysicalDeviceSubgroupProperties{
		Header: Header{StructureTypePhysicalDeviceSubgroupProperties, unsafe.Pointer(&sizes)},
	}
	all := PhysicalDeviceProperties2{Header: Header{StructureTypePhysicalDeviceProperties2, unsafe.Pointer(&subgroups)}}
	p.instance.Commands.do(GetPhysicalDeviceProperties2, p.handle, uintptr(unsafe.Pointer(&all)))
	p.keep(floatControls, &floats)
	p.MaxAllocation, p.SubgroupSize = sizes.MaxMemoryAllocationSize, subgroups.SubgroupSize
	for bit, name := range subgroupOperations {
		if subgroups.SupportedOperations>>bit&1 != 0 && subgroups.SupportedStages&ShaderStageComputeBit != 0 {
			p.Has[subgroupFeature(name)] = true
		}
	}
}

// Matrices returns the products of cooperative matrices that the device can compute.
func (p *Physical) Matrices() ([]CooperativeMatrixPropertiesKHR, error) {
	if !p.Has["cooperativeMatrix"] {
		return nil, nil
	}
	blank := CooperativeMatrixPropertiesKHR{Header: Header{SType: StructureTypeCooperativeMatrixPropertiesKHR}}
	return enumerate(blank, func(count *uint32, into *CooperativeMatrixPropertiesKHR) error {
		return p.instance.Commands.call(GetPhysicalDeviceCooperativeMatrixPropertiesKHR,
			p.handle, uintptr(unsafe.Pointer(count)), uintptr(unsafe.Pointer(into)))
	})
}

// Open starts the device, with one queue and all that it has.
func (p *Physical) Open() (*Device, error) {
	info := DeviceCreateInfo{
		Header:               Header{StructureTypeDeviceCreateInfo, unsafe.Pointer(&p.features[0])},
		QueueCreateInfoCount: 1,
		PQueueCreateInfos: &DeviceQueueCreateInfo{
			Header:           Header{SType: StructureTypeDeviceQueueCreateInfo},
			QueueFamilyIndex: p.family,
			QueueCount:       1,
			PQueuePriorities: new(float32(1)),
		},
		EnabledExtensionCount:   uint32(len(p.extensions)),
		PpEnabledExtensionNames: cStrings(p.extensions),
	}
	d := &Device{Physical: p, Commands: &p.instance.Commands}
	err := d.Commands.call(CreateDevice, p.handle, uintptr(unsafe.Pointer(&info)), 0, uintptr(unsafe.Pointer(&d.handle)))
	if err != nil {
		return nil, err
	}
	return d, nil
}
