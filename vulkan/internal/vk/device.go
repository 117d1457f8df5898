package vk

import "unsafe"

// Device is an open device.
type Device struct {
	*Physical
	Commands *Commands
	handle   Handle
}

// Close ends the device, whose objects must have been destroyed.
func (d *Device) Close() { d.Commands.do(DestroyDevice, d.handle, 0) }

// create runs a command of the usual form for making an object.
func (d *Device) create(command Command, info unsafe.Pointer) (Handle, error) {
	var made Handle
	if err := d.Commands.call(command, d.handle, uintptr(info), 0, uintptr(unsafe.Pointer(&made))); err != nil {
		return 0, err
	}
	return made, nil
}

// Destroy runs a command of the usual form for destroying an object, unless the object is 0.
func (d *Device) Destroy(command Command, object Handle) {
	if object != 0 {
		d.Commands.do(command, d.handle, object, 0)
	}
}

// NewBuffer returns a buffer that has no memory yet, and what that memory must be like.
func (d *Device) NewBuffer(size uint64, usage uint32) (buffer Handle, needs MemoryRequirements, err error) {
	info := BufferCreateInfo{Header: Header{SType: StructureTypeBufferCreateInfo}, Size: size, Usage: usage}
	buffer, err = d.create(CreateBuffer, unsafe.Pointer(&info))
	if err == nil {
		d.Commands.do(GetBufferMemoryRequirements, d.handle, buffer, uintptr(unsafe.Pointer(&needs)))
	}
	return buffer, needs, err
}

// Allocate returns memory of the type with this index.
func (d *Device) Allocate(size uint64, memoryType int, hasAddress bool) (Handle, error) {
	info := MemoryAllocateInfo{Header{SType: StructureTypeMemoryAllocateInfo}, size, uint32(memoryType)}
	if hasAddress {
		info.PNext = unsafe.Pointer(&MemoryAllocateFlagsInfo{
			Header: Header{SType: StructureTypeMemoryAllocateFlagsInfo},
			Flags:  MemoryAllocateDeviceAddressBit,
		})
	}
	return d.create(AllocateMemory, unsafe.Pointer(&info))
}

// Bind gives a buffer its memory.
func (d *Device) Bind(buffer, memory Handle) error {
	return d.Commands.call(BindBufferMemory, d.handle, buffer, memory, 0)
}

// Address returns where shaders find a buffer.
func (d *Device) Address(buffer Handle) uint64 {
	command := GetBufferDeviceAddress
	if d.Version < APIVersion1_2 {
		command = GetBufferDeviceAddressKHR
	}
	info := BufferDeviceAddressInfo{Header{SType: StructureTypeBufferDeviceAddressInfo}, buffer}
	return uint64(callC(d.Commands[command], d.handle, uintptr(unsafe.Pointer(&info))))
}

// Map maps all of a memory until it is freed, and returns its first size bytes.
func (d *Device) Map(memory Handle, size uint64) ([]byte, error) {
	var start *byte
	const whole = ^uintptr(0)
	if err := d.Commands.call(MapMemory, d.handle, memory, 0, whole, 0, uintptr(unsafe.Pointer(&start))); err != nil {
		return nil, err
	}
	return unsafe.Slice(start, size), nil
}

// Synchronize runs FlushMappedMemoryRanges or InvalidateMappedMemoryRanges on all of a memory.
func (d *Device) Synchronize(command Command, memory Handle) error {
	all := MappedMemoryRange{Header{SType: StructureTypeMappedMemoryRange}, memory, 0, WholeSize}
	return d.Commands.call(command, d.handle, 1, uintptr(unsafe.Pointer(&all)))
}
