package tospirv

import (
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/internal/spirvneeds"
	"github.com/odsgen/odsgen/internal/uses"
	"github.com/odsgen/odsgen/ir"
)

// Platform is the API that will run a module.
type Platform int

// The platforms. OpenCL is version 2.1 or later, on a device with 64-bit addresses.
const (
	Vulkan1_1 Platform = iota
	Vulkan1_2
	Vulkan1_3
	Vulkan1_4
	OpenCL
)

var platforms = []struct {
	name    string
	version spirv.Version
}{
	Vulkan1_1: {"vulkan1.1", spirv.VersionV1_3},
	Vulkan1_2: {"vulkan1.2", spirv.VersionV1_5},
	Vulkan1_3: {"vulkan1.3", spirv.VersionV1_6},
	Vulkan1_4: {"vulkan1.4", spirv.VersionV1_6},
	OpenCL:    {"opencl", spirv.VersionV1_0},
}

func (p Platform) exists() bool { return p >= 0 && int(p) < len(platforms) }

// String returns the name that --compile-to-spirv takes, such as "vulkan1.1".
func (p Platform) String() string {
	if !p.exists() {
		return fmt.Sprintf("Platform(%d)", int(p))
	}
	return platforms[p].name
}

func platformNames() (names []string) {
	for _, p := range platforms {
		names = append(names, p.name)
	}
	return names
}

// Target is what [Compile] compiles for. The zero Target is Vulkan 1.1.
type Target struct {
	Platform Platform
	// Index64 makes index 64 bits wide in a shader. For OpenCL it always is.
	Index64 bool
	// Capabilities are used besides the platform's own. With Int8 and StorageBuffer8BitAccess,
	// for example, a shader accesses bytes singly and not by way of 32-bit words.
	Capabilities []spirv.Capability
	// FastMath compiles each float op as if it had all fastmath flags. A shader then uses the device's
	// own instructions, which are quicker and less precise, and need not honour NaN, infinity or -0.
	FastMath bool
	// PackArguments passes each kernel the dynamic offsets, sizes and strides of its memrefs, and a shader its numbers
	// in push constants. Without it, that is done only for a kernel that cannot be compiled otherwise.
	PackArguments bool
	// WorkgroupSize is for the kernels that do not state theirs. Unless all three are zero, a zero counts as 1.
	WorkgroupSize [3]int32
	// Warn, if it is not nil, is told of each shader that falls back to a workgroup of one thread.
	Warn func(warning *ir.Error) `json:"-"`
}

// A finished module declares only those of these capabilities that it uses.
var (
	vulkanCapabilities = []spirv.Capability{
		spirv.CapabilityShader, spirv.CapabilityInt64, spirv.CapabilityFloat64, spirv.CapabilityInt64Atomics,
		spirv.CapabilityAtomicFloat32AddEXT, spirv.CapabilityAtomicFloat64AddEXT,
		spirv.CapabilitySignedZeroInfNanPreserve,
	}
	openCLCapabilities = []spirv.Capability{
		spirv.CapabilityKernel, spirv.CapabilityAddresses, spirv.CapabilityLinkage, spirv.CapabilityGenericPointer,
		spirv.CapabilityInt8, spirv.CapabilityInt16, spirv.CapabilityInt64, spirv.CapabilityInt64Atomics,
		spirv.CapabilityFloat16, spirv.CapabilityFloat64, spirv.CapabilityVector16,
	}
)

// env returns the target environment in which to lower a module.
func (t Target) env(module *ir.Op) *spirv.TargetEnvAttr {
	capabilities := slices.Concat(openCLCapabilities, t.Capabilities)
	if t.Platform != OpenCL {
		capabilities = slices.Concat(vulkanCapabilities, t.Capabilities, unavoidable(module))
	}
	more := deviceOpNeedsOf(module, t.Platform)
	capabilities = append(capabilities, more.capabilities...)
	extensions := more.extensions
	for _, c := range capabilities {
		for _, needs := range spirv.CapabilityGrammar.Needs(uint32(c)) {
			if e, ok := spirv.ExtensionGrammar.Lookup(spirvneeds.PreferredExtension(needs.Extensions)); ok {
				extensions = append(extensions, spirv.Extension(e))
			}
		}
	}
	env := spirv.DefaultTargetEnv()
	triple := spirv.NewVerCapExtAttr(max(platforms[t.Platform].version, more.version), capabilities, extensions, nil)
	return spirv.NewTargetEnvAttr(triple, env.Api(), env.Vendor(), env.DeviceType(), env.DeviceID(), env.Limits())
}

// unavoidable returns the optional capabilities for the types in a shader that cannot be held exactly without them.
func unavoidable(module *ir.Op) (capabilities []spirv.Capability) {
	seen := map[ir.Type]bool{}
	spaces := spaceMapper{classes: vulkanSpaces}
	addressed := ir.Attribute(spirv.NewStorageClassAttr(spirv.StorageClassPhysicalStorageBuffer))
	addAsItIs := func(elem ir.Type) {
		if elem == ir.Type(ir.BF16) {
			capabilities = append(capabilities, spirv.CapabilityBFloat16TypeKHR)
		}
	}
	var add func(t ir.Type, inVector bool)
	add = func(t ir.Type, inVector bool) {
		switch t := t.(type) {
		case *ir.MemRefType:
			if spaces.mapSpace(t.Space()) == addressed {
				capabilities = append(capabilities, spirv.CapabilityPhysicalStorageBufferAddresses)
			}
			add(t.Elem(), false)
		case *ir.TensorType:
			add(t.Elem(), false)
		case *ir.ComplexType:
			addAsItIs(t.Elem())
			add(t.Elem(), true)
		case *ir.VectorType:
			add(t.Elem(), true)
		case *gpu.MMAMatrixType:
			addAsItIs(t.Elem())
			add(t.Elem(), true)
		case *ir.IntegerType:
			if inVector && (t.Width() == 8 || t.Width() == 16) {
				storage := narrowStorage[spirv.StorageClassStorageBuffer][t.Width()]
				capabilities = append(capabilities, integerCapabilities[t.Width()], storage)
			}
		case *ir.FloatType:
			if t == ir.BF16 { // It is held as its bits.
				capabilities = append(capabilities, spirv.CapabilityStorageBuffer16BitAccess)
				add(ir.I16, inVector)
			} else if t.Width() == 16 {
				capabilities = append(capabilities, floatCapabilities[t], spirv.CapabilityStorageBuffer16BitAccess)
			}
		}
	}
	for op := range module.Walk() {
		for _, v := range uses.DefinedBy(op) {
			if !seen[v.Type()] {
				seen[v.Type()] = true
				add(v.Type(), false)
			}
		}
	}
	return capabilities
}
