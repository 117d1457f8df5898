package vk

import (
	"errors"
	"fmt"
	"slices"
	"unsafe"
)

// Instance is a connection to the system's drivers.
type Instance struct {
	Commands Commands
	// Version is the newest version of Vulkan that may be used through it.
	Version           uint32
	handle, messenger Handle
	listener          *listener
	// layerRevision is the patch number of the validation layer, or 0 if that is not used.
	layerRevision uint32
}

const portabilityEnumeration = "VK_KHR_portability_enumeration"

// NewInstance starts Vulkan. Unless report is nil, it also starts the validation layer, whose complaints go there.
func NewInstance(report func(message string)) (*Instance, error) {
	getAddress, err := Loader()
	if err != nil {
		return nil, fmt.Errorf("%w: %v", ErrNoLoader, err)
	}
	in := &Instance{}
	if report != nil {
		in.listener = &listener{report: report}
	}
	in.Commands.load(getAddress, 0)
	if in.Commands[EnumerateInstanceVersion] == 0 {
		return nil, fmt.Errorf("%w: the loader is for version 1.0, and 1.1 is needed", ErrNoLoader)
	}
	if err := in.Commands.call(EnumerateInstanceVersion, uintptr(unsafe.Pointer(&in.Version))); err != nil {
		return nil, err
	}
	in.Version = min(withoutPatch(in.Version), APIVersion1_4)
	if report != nil {
		if err := in.findLayer(); err != nil {
			return nil, err
		}
	}
	if err := in.create(); err != nil {
		in.listener.stop()
		return nil, err
	}
	in.Commands.load(getAddress, in.handle)
	if in.listener != nil {
		err = in.Commands.call(CreateDebugUtilsMessengerEXT,
			in.handle, uintptr(unsafe.Pointer(in.listener.messenger())), 0, uintptr(unsafe.Pointer(&in.messenger)))
	}
	if err != nil {
		in.Destroy()
		return nil, err
	}
	return in, nil
}

const patchMask = 1<<12 - 1

func withoutPatch(version uint32) uint32 { return version &^ patchMask }

// findLayer keeps the instance to what the validation layer knows, since it takes anything newer for a mistake.
func (in *Instance) findLayer() error {
	layers, err := enumerate(LayerProperties{}, func(count *uint32, into *LayerProperties) error {
		return in.Commands.call(EnumerateInstanceLayerProperties,
			uintptr(unsafe.Pointer(count)), uintptr(unsafe.Pointer(into)))
	})
	if err != nil {
		return err
	}
	for _, layer := range layers {
		if untilZero(layer.LayerName[:]) == validationLayer {
			in.Version, in.layerRevision = min(in.Version, withoutPatch(layer.SpecVersion)), layer.SpecVersion&patchMask
			return nil
		}
	}
	return errNoLayer
}

var errNoLayer = fmt.Errorf("%w: the layer %s is not installed", ErrUnsupported, validationLayer)

func (in *Instance) create() error {
	offered, err := extensionNames(func(count *uint32, into *ExtensionProperties) error {
		return in.Commands.call(EnumerateInstanceExtensionProperties,
			0, uintptr(unsafe.Pointer(count)), uintptr(unsafe.Pointer(into)))
	})
	if err != nil {
		return err
	}
	info := InstanceCreateInfo{
		Header: Header{SType: StructureTypeInstanceCreateInfo},
		PApplicationInfo: &ApplicationInfo{
			Header:      Header{SType: StructureTypeApplicationInfo},
			PEngineName: CString("odsgen"),
			APIVersion:  in.Version,
		},
	}
	var extensions []string
	// Without this, the loader hides drivers that do not conform in full, such as MoltenVK.
	if slices.Contains(offered, portabilityEnumeration) {
		extensions = append(extensions, portabilityEnumeration)
		info.Flags = InstanceCreateEnumeratePortabilityBitKHR
	}
	if in.listener != nil {
		extensions = append(extensions, "VK_EXT_debug_utils", "VK_EXT_validation_features")
		info.EnabledLayerCount, info.PpEnabledLayerNames = 1, cStrings([]string{validationLayer})
		info.PNext = unsafe.Pointer(in.listener.start())
	}
	info.EnabledExtensionCount, info.PpEnabledExtensionNames = uint32(len(extensions)), cStrings(extensions)
	err = in.Commands.call(CreateInstance, uintptr(unsafe.Pointer(&info)), 0, uintptr(unsafe.Pointer(&in.handle)))
	switch {
	case errors.Is(err, Error{CreateInstance, ErrorLayerNotPresent}):
		return errNoLayer
	case errors.Is(err, Error{CreateInstance, ErrorInitializationFailed}):
		return fmt.Errorf("%w: %v", ErrNoDevice, err)
	}
	return err
}

// Destroy ends the instance, whose devices must have been destroyed.
func (in *Instance) Destroy() {
	if in.messenger != 0 {
		in.Commands.do(DestroyDebugUtilsMessengerEXT, in.handle, in.messenger, 0)
	}
	in.Commands.do(DestroyInstance, in.handle, 0)
	in.listener.stop()
}

// enumerate asks how long a list is, and then for the list. Each element starts as a copy of blank.
func enumerate[T any](blank T, ask func(count *uint32, into *T) error) ([]T, error) {
	for {
		var count uint32
		if err := ask(&count, nil); err != nil || count == 0 {
			return nil, err
		}
		all := slices.Repeat([]T{blank}, int(count))
		err := ask(&count, &all[0])
		if failure, _ := errors.AsType[Error](err); failure.Result != Incomplete { // Otherwise the list has grown.
			return all[:count], err
		}
	}
}

func extensionNames(ask func(count *uint32, into *ExtensionProperties) error) ([]string, error) {
	all, err := enumerate(ExtensionProperties{}, ask)
	names := make([]string, len(all))
	for i := range all {
		names[i] = untilZero(all[i].ExtensionName[:])
	}
	return names, err
}
