package vulkan

import (
	"context"
	"encoding/binary"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/odsgen/odsgen/dialects/spirv/reflection"
	"github.com/odsgen/odsgen/internal/english"
	"github.com/odsgen/odsgen/vulkan/internal/vk"
)

// Kernel is an entry point of a shader, compiled for a device.
type Kernel struct {
	device      *Device
	description reflection.Kernel
	parameters  []parameter
	// bindings are those that the kernel uses. They and needs allow for the printer, which is nil unless it prints.
	bindings []reflection.Binding
	needs    reflection.Needs
	printer  *printer
	// pushSize is how many bytes of push constants it reads.
	pushSize uint64
	// pipeline is nil once the kernel is closed.
	pipeline *vk.Pipeline
	// source is what it was compiled from, and forOverlaps is nil until a launch needs that too.
	source      vk.PipelineInfo
	forOverlaps *vk.Pipeline
}

// Load compiles the entry point of this name in a SPIR-V binary. The name may be empty if there is only one. The values
// are for specialization constants. If the device lacks what the kernel needs, the error is [ErrUnsupported].
func (d *Device) Load(spv []byte, name string, values ...reflection.Specialization) (*Kernel, error) {
	all, err := reflection.Read(spv, values...)
	if err != nil {
		return nil, err
	}
	k := &Kernel{device: d}
	k.description, err = entryPoint(all, name)
	if err != nil {
		return nil, err
	}
	if err := checkSpecializations(k.description.SpecConstants, values); err != nil {
		return nil, k.blame(err)
	}
	k.bindings, k.needs = usedBindings(k.description), k.description.Needs
	spv, err = k.instrument(spv, values)
	if err != nil {
		return nil, k.blame(err)
	}
	if block := k.description.PushConstants; block != nil {
		k.pushSize = roundUp(block.Size, 4)
	}
	k.parameters = parametersOf(&k.description)
	if err := d.take(context.Background()); err != nil {
		return nil, err
	}
	defer d.leave()
	if err := k.checkSupport(); err != nil {
		return nil, err
	}
	k.source = k.pipelineInfo(spv, values)
	k.pipeline, err = d.api.NewPipeline(k.source)
	if err != nil {
		return nil, k.blame(d.note(err))
	}
	d.pipelines[k.pipeline] = true
	return k, nil
}

// checkSpecializations takes what fits a constant with a sign or without.
func checkSpecializations(constants []reflection.SpecConstant, values []reflection.Specialization) error {
	for _, v := range values {
		for _, c := range constants {
			width := 8 * c.Type.Size
			if c.Type.Kind == reflection.Bool {
				width = 1
			}
			isNegative := c.Type.Kind == reflection.Int && int64(v.Value)>>(width-1) == -1
			if c.ID == v.ID && v.Value>>width != 0 && !isNegative {
				return fail(ErrArgument, "the value %#x does not fit in the %s of specialization constant %d",
					v.Value, english.Counted(int(width), "bit"), v.ID)
			}
		}
	}
	return nil
}

func usedBindings(k reflection.Kernel) []reflection.Binding {
	return slices.DeleteFunc(slices.Clone(k.Bindings), func(b reflection.Binding) bool { return b.Unused })
}

func entryPoint(all []reflection.Kernel, name string) (reflection.Kernel, error) {
	var names []string
	for _, k := range all {
		if k.Name == name || name == "" && len(all) == 1 {
			return k, nil
		}
		names = append(names, strconv.Quote(k.Name))
	}
	return reflection.Kernel{}, fail(ErrArgument, "the module has no kernel %q, only %s", name, strings.Join(names, ", "))
}

var descriptorTypes = map[reflection.BindingKind]uint32{
	reflection.StorageBuffer: vk.DescriptorTypeStorageBuffer,
	reflection.UniformBuffer: vk.DescriptorTypeUniformBuffer,
}

func (k *Kernel) pipelineInfo(spv []byte, values []reflection.Specialization) vk.PipelineInfo {
	info := vk.PipelineInfo{Code: wordsOf(spv), Entry: k.description.Name, PushConstants: uint32(k.pushSize)}
	if k.asksForFullSubgroups() {
		info.StageFlags = vk.PipelineShaderStageCreateRequireFullSubgroupsBit
	}
	for _, b := range k.bindings {
		for len(info.Sets) <= int(b.Set) {
			info.Sets = append(info.Sets, nil)
		}
		info.Sets[b.Set] = append(info.Sets[b.Set], vk.DescriptorSetLayoutBinding{
			Binding: b.Binding, DescriptorType: descriptorTypes[b.Kind], DescriptorCount: 1,
			StageFlags: vk.ShaderStageComputeBit,
		})
	}
	given := map[uint32]uint64{}
	for _, v := range values {
		given[v.ID] = v.Value
	}
	for _, c := range k.description.SpecConstants {
		value, isGiven := given[c.ID]
		if !isGiven {
			continue
		}
		delete(given, c.ID) // Several constants may share an ID.
		entry := vk.SpecializationMapEntry{ConstantID: c.ID, Offset: uint32(len(info.ConstantData)), Size: 4}
		if c.Type.Kind != reflection.Bool {
			entry.Size = uintptr(c.Type.Size)
		}
		info.Constants = append(info.Constants, entry)
		info.ConstantData = binary.LittleEndian.AppendUint64(info.ConstantData, value)
	}
	return info
}

// wordsOf takes a binary in either byte order, which its first byte tells.
func wordsOf(spv []byte) []uint32 {
	var order binary.ByteOrder = binary.LittleEndian
	if spv[0] == 0x07 {
		order = binary.BigEndian
	}
	words := make([]uint32, len(spv)/4)
	for i := range words {
		words[i] = order.Uint32(spv[4*i:])
	}
	return words
}

func (k *Kernel) blame(err error) error { return fmt.Errorf("kernel %s: %w", k.description.Name, err) }

// Reflection describes the kernel. Its slices and types must not be changed.
func (k *Kernel) Reflection() reflection.Kernel { return k.description }

// Close releases the kernel. To call it again, or after the device's Close, does nothing.
func (k *Kernel) Close() {
	d := k.device
	if d.take(context.Background()) != nil {
		return
	}
	defer d.leave()
	for _, p := range []*vk.Pipeline{k.pipeline, k.forOverlaps} {
		if p != nil {
			d.whenIdle(func() {
				delete(d.pipelines, p)
				d.api.DestroyPipeline(p)
			})
		}
	}
	k.pipeline, k.forOverlaps = nil, nil
}

// Grid is the number of workgroups along one, two or three axes.
type Grid []int

// GridFor returns the least grid that has this many threads along each axis. The kernel may get more, and must let
// those do nothing.
func (k *Kernel) GridFor(threads ...int) Grid {
	grid := Grid(slices.Clone(threads))
	for axis, n := range grid[:min(len(grid), 3)] {
		if n > 0 {
			grid[axis] = (n-1)/int(k.description.WorkgroupSize[axis]) + 1
		}
	}
	return grid
}

// Run launches the kernel, and returns when it has ended and its results are in the slices. A grid that has a 0 runs
// nothing.
//
// A kernel that odsgen compiled takes the arguments of its source. Any other takes one for each of its buffers, in
// the order of sets and bindings, and then one for each member of its push constants.
//
//   - A memref or a buffer takes a slice, a *[Buffer], or a pointer to one element. A memref with several dynamic
//     sizes, or with strides, takes a [View] of those. Elements must be laid out as the kernel's are. A uint16 stands
//     for the bits of a 16-bit float, and bytes stand for anything in a buffer of another compiler.
//   - A number takes any Go number that it can hold; a float is rounded. Here too a uint16 is the bits of a 16-bit
//     float. A vector or an array takes an array or a slice, and a struct takes a struct, member by member. So does
//     another compiler's buffer, if it is only read.
//
// Slices that overlap do so on the device too. If the kernel may write one, their starts must be a multiple of the
// device's alignment apart, which is at most 256 bytes.
//
// If ctx ends first, Run returns its error, and leaves the slices as they were. Vulkan cannot stop a kernel, so the
// next call that needs the device waits for it.
func (k *Kernel) Run(ctx context.Context, grid Grid, arguments ...any) error {
	d := k.device
	if err := d.enter(ctx); err != nil {
		return err
	}
	defer d.leave()
	if k.pipeline == nil {
		return k.blame(fail(ErrClosed, "it is closed"))
	}
	l, err := k.prepare(grid, arguments)
	switch {
	case err != nil, slices.Contains(l.groups[:], 0):
	case k.printer != nil:
		err = l.runAndPrint(ctx)
	default:
		err = l.run(ctx)
	}
	if err != nil && err != ctx.Err() {
		return k.blame(err)
	}
	return err
}
