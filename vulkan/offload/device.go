package offload

import (
	"bytes"
	"slices"
	"sync"

	"github.com/odsgen/odsgen/conversion/tospirv"
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/ir/interp"
	"github.com/odsgen/odsgen/ir/run"
	"github.com/odsgen/odsgen/vulkan"
)

// Device returns the choice "vulkan" for a run tool. Its Open passes the options to [vulkan.Open], and gives the
// meanings of gpu.launch and gpu.launch_func. Several machines may share those, if no module changes meanwhile.
func Device(options ...vulkan.Option) run.Device {
	return run.Device{Name: "vulkan", Open: func() ([]interp.Meaning, func() error, error) {
		s := &session{kernels: map[variant]*kernel{}}
		device, err := vulkan.Open(append(slices.Clip(options), vulkan.Printing(&s.printed))...)
		if err != nil {
			return nil, nil, err
		}
		s.device, s.target = device, targetFor(device.Info())
		return s.meanings(), s.close, nil
	}}
}

// session is an open device, and what has been compiled for it.
type session struct {
	device *vulkan.Device
	target tospirv.Target

	// mutex is held for all of a launch.
	mutex   sync.Mutex
	kernels map[variant]*kernel
	// printed is what the last kernel has printed, on its way to the output of the machine that launched it.
	printed bytes.Buffer
}

func (s *session) meanings() []interp.Meaning {
	return []interp.Meaning{interp.Compile(s.launch), interp.Compile(s.launchFunc)}
}

func (s *session) close() error {
	s.device.Close()
	return nil
}

// optional gives the capability that the lowering may use if the device has a feature.
var optional = []struct {
	feature    string
	capability spirv.Capability
}{
	{"shaderInt8", spirv.CapabilityInt8},
	{"shaderInt16", spirv.CapabilityInt16},
	{"shaderFloat16", spirv.CapabilityFloat16},
	{"storageBuffer16BitAccess", spirv.CapabilityStorageBuffer16BitAccess},
}

// targetFor comes as near to the interpreter as the device allows, whose index has 64 bits. It goes no further than
// Vulkan 1.2, after which a device may give each kernel another size of subgroup.
func targetFor(device vulkan.Info) tospirv.Target {
	target := tospirv.Target{PackArguments: true, Index64: slices.Contains(device.Features, "shaderInt64")}
	if device.Version != "1.1" {
		target.Platform = tospirv.Vulkan1_2
	}
	for _, o := range optional {
		if slices.Contains(device.Features, o.feature) {
			target.Capabilities = append(target.Capabilities, o.capability)
		}
	}
	return target
}
