package vulkan

import (
	"cmp"
	"context"
	"slices"
	"unsafe"

	"github.com/odsgen/odsgen/dialects/spirv/reflection"
	"github.com/odsgen/odsgen/vulkan/internal/vk"
)

// launch is all that one call of [Kernel.Run] passes.
type launch struct {
	*Kernel
	groups [3]int
	push   []byte
	// numbers has the contents of each of the kernel's bindings that holds numbers, and nil for any other.
	numbers [][]byte
	uses    []use
	// argument is the number of the one that is being passed.
	argument int
}

// use is some data that the kernel gets.
type use struct {
	data
	argument int
	// binding is where the data is bound. If it is nil, address takes the data's address.
	binding   *reflection.Binding
	address   []byte
	isWritten bool
	// offset is where data from the host lies in the device's scratch block.
	offset uint64
}

func newLaunch(k *Kernel) *launch {
	return &launch{
		Kernel: k, push: make([]byte, k.pushSize), numbers: make([][]byte, len(k.bindings)),
		uses: make([]use, 0, len(k.bindings)),
	}
}

// bindingAt returns an index of the kernel's bindings, or -1 if it does not use this one.
func (k *Kernel) bindingAt(p reflection.Place) int {
	return slices.IndexFunc(k.bindings, func(b reflection.Binding) bool {
		return b.Set == p.Set && b.Binding == p.Binding
	})
}

// room returns the bytes that go to a place in the push constants or in a buffer of numbers. If the kernel does not
// read them, they go nowhere.
func (l *launch) room(p reflection.Place) []byte {
	all := l.push
	if p.Kind != reflection.InPushConstants {
		all = nil
		if i := l.bindingAt(p); i >= 0 {
			if l.numbers[i] == nil {
				l.numbers[i] = make([]byte, l.bindings[i].MinSize)
			}
			all = l.numbers[i]
		}
	}
	if end := uint64(p.Offset) + uint64(p.Size); end <= uint64(len(all)) {
		return all[p.Offset:end]
	}
	return make([]byte, p.Size)
}

// boundSize is how many bytes to bind for some data. A kernel may access narrow integers by the words that hold them.
func boundSize(b *reflection.Binding, size uint64) uint64 {
	if b.Stride == 1 || b.Stride == 2 {
		return size
	}
	return roundUp(size, 4)
}

// use passes data by binding it to a place, or else by putting its address there.
func (l *launch) use(d data, p reflection.Place) error {
	if p.Kind != reflection.InBinding {
		l.uses = append(l.uses, use{data: d, argument: l.argument, address: l.room(p), isWritten: true})
		return nil
	}
	i := l.bindingAt(p)
	if i < 0 {
		return nil
	}
	b, api := &l.bindings[i], l.device.api
	if limit := maxRange(api.Physical, b.Kind); boundSize(b, d.size) > uint64(limit) {
		return fail(ErrUnsupported, "it has %d bytes, and %s binds at most %d", d.size, api.Name, limit)
	}
	l.uses = append(l.uses, use{data: d, argument: l.argument, binding: b, isWritten: !b.ReadOnly})
	return nil
}

func (l *launch) run(ctx context.Context) error {
	for i, contents := range l.numbers {
		if contents != nil {
			l.uses = append(l.uses, use{data: data{size: uint64(len(contents)), onHost: contents}, binding: &l.bindings[i]})
		}
	}
	d := l.device
	size, err := l.arrange()
	if err != nil {
		return err
	}
	near, err := d.reserveScratch(size)
	if err != nil {
		return err
	}
	pipeline, err := l.choosePipeline()
	if err != nil {
		return err
	}
	if err := l.bind(pipeline); err != nil {
		return err
	}
	results, err := l.send(near)
	if err != nil {
		return err
	}
	err = d.execute(ctx, func(q *vk.Queue) {
		if near != d.scratch && size > 0 {
			q.Copy(near.buffer, d.scratch.buffer, vk.BufferCopy{Size: size})
			q.Barrier()
		}
		q.Dispatch(pipeline, l.push, l.groups)
		if near != d.scratch && results != nil {
			q.Barrier()
			q.Copy(d.scratch.buffer, near.buffer, results...)
		}
	})
	if err != nil || results == nil {
		return err
	}
	return l.receive(near)
}

// reserveScratch makes room for a launch's slices, and returns the block through which the host reaches that room.
func (d *Device) reserveScratch(size uint64) (*block, error) {
	if err := d.reserve(&d.scratch, size, d.forKernels()); err != nil || !d.isStaged {
		return d.scratch, err
	}
	err := d.reserve(&d.staging, size, onHost)
	return d.staging, err
}

func (u *use) start() uint64 { return uint64(uintptr(unsafe.Pointer(unsafe.SliceData(u.onHost)))) }

// arrange gives each slice its offset in the scratch block, and returns how many bytes they take.
//
// Slices that overlap on the host form a cluster, in which they keep their distances, so that the kernel sees through
// one what it wrote through another. But Vulkan binds only at multiples of an alignment. A cluster that does not fit
// those is taken apart, which is right only if nothing in it is written.
func (l *launch) arrange() (size uint64, err error) {
	limits := &l.device.api.Limits
	const ofAddresses = 16
	alignment := max(limits.MinStorageBufferOffsetAlignment, ofAddresses)
	if slices.ContainsFunc(l.bindings, func(b reflection.Binding) bool { return b.Kind == reflection.UniformBuffer }) {
		alignment = max(alignment, limits.MinUniformBufferOffsetAlignment)
	}
	slices.SortStableFunc(l.uses, func(a, b use) int { return cmp.Compare(a.start(), b.start()) })
	var rest []*use
	for i := range l.uses {
		if len(l.uses[i].onHost) > 0 {
			rest = append(rest, &l.uses[i])
		}
	}
	for len(rest) > 0 {
		first, cluster, length := rest[0], 0, uint64(1)
		for ; cluster < len(rest) && rest[cluster].start()-first.start() < length; cluster++ {
			length = max(length, rest[cluster].start()-first.start()+rest[cluster].size)
		}
		odd := slices.IndexFunc(rest[:cluster], func(u *use) bool { return (u.start()-first.start())%alignment != 0 })
		if odd >= 0 && slices.ContainsFunc(rest[:cluster], func(u *use) bool { return u.isWritten }) {
			return 0, fail(ErrUnsupported, "arguments %d and %d overlap and start %d bytes apart, which is not a multiple "+
				"of %d; pass Views of one slice, with offsets",
				first.argument, rest[odd].argument, rest[odd].start()-first.start(), alignment)
		} else if odd >= 0 {
			cluster, length = 1, first.size
		}
		for _, u := range rest[:cluster] {
			u.offset = size + u.start() - first.start()
		}
		size += roundUp(length, alignment)
		rest = rest[cluster:]
	}
	return size, nil
}

// bind points the descriptors and the addresses at the data.
func (l *launch) bind(pipeline *vk.Pipeline) error {
	writes, ranges := make([]vk.WriteDescriptorSet, 0, len(l.uses)), make([]vk.DescriptorBufferInfo, len(l.uses))
	for i, u := range l.uses {
		holder := l.device.scratch
		if u.onDevice != nil {
			holder = u.onDevice.block
		}
		if u.binding == nil {
			putInteger(u.address, holder.address+u.offset)
			continue
		}
		// Vulkan binds at least one byte. That is an array of no elements, unless they are bytes.
		if u.size == 0 && u.binding.Stride == 1 && !l.parameters[u.argument].isToldSize() {
			return fail(ErrUnsupported, "argument %d is empty, and Vulkan cannot bind an array of no bytes", u.argument)
		}
		size := max(boundSize(u.binding, u.size), 1)
		ranges[i] = vk.DescriptorBufferInfo{Buffer: holder.buffer, Offset: u.offset, Range: size}
		writes = append(writes, vk.WriteDescriptorSet{
			Header: vk.Header{SType: vk.StructureTypeWriteDescriptorSet},
			DstSet: pipeline.Sets[u.binding.Set], DstBinding: u.binding.Binding,
			DescriptorCount: 1, DescriptorType: descriptorTypes[u.binding.Kind], PBufferInfo: &ranges[i],
		})
	}
	if len(writes) != len(l.bindings) {
		return fail(ErrUnsupported, "the arguments that its binary lists do not match its buffers")
	}
	l.device.api.Update(writes)
	return nil
}

// send copies the slices to a mapped block. It returns the ranges that must come back, which do not overlap.
func (l *launch) send(near *block) (results []vk.BufferCopy, err error) {
	if err := l.device.refresh(near); err != nil {
		return nil, err
	}
	for _, u := range l.uses {
		copy(near.mapped[u.offset:], u.onHost)
		if !u.isWritten || len(u.onHost) == 0 {
			continue
		}
		if n := len(results); n > 0 && u.offset <= results[n-1].SrcOffset+results[n-1].Size {
			last := &results[n-1]
			last.Size = max(last.Size, u.offset+u.size-last.SrcOffset)
		} else {
			results = append(results, vk.BufferCopy{SrcOffset: u.offset, DstOffset: u.offset, Size: u.size})
		}
	}
	return results, l.device.flush(near)
}

// receive copies back the slices that the kernel may have written.
func (l *launch) receive(near *block) error {
	if err := l.device.refresh(near); err != nil {
		return err
	}
	for _, u := range l.uses {
		if u.isWritten {
			copy(u.onHost, near.mapped[u.offset:])
		}
	}
	return nil
}
