package vk

import (
	"cmp"
	"errors"
	"fmt"
)

// The kinds of failure that callers tell apart.
var (
	ErrNoLoader    = errors.New("Vulkan is not installed") //nolint:staticcheck // It is a name.
	ErrNoDevice    = errors.New("there is no Vulkan device")
	ErrUnsupported = errors.New("not supported")
	ErrOutOfMemory = errors.New("out of memory")
	ErrDeviceLost  = errors.New("the device is lost")
)

// Result is what a command returns.
type Result int32

var results = map[Result]struct {
	name string
	kind error
}{
	Timeout:                   {"VK_TIMEOUT", nil},
	Incomplete:                {"VK_INCOMPLETE", nil},
	ErrorOutOfHostMemory:      {"VK_ERROR_OUT_OF_HOST_MEMORY", ErrOutOfMemory},
	ErrorOutOfDeviceMemory:    {"VK_ERROR_OUT_OF_DEVICE_MEMORY", ErrOutOfMemory},
	ErrorInitializationFailed: {"VK_ERROR_INITIALIZATION_FAILED", nil},
	ErrorDeviceLost:           {"VK_ERROR_DEVICE_LOST", ErrDeviceLost},
	ErrorMemoryMapFailed:      {"VK_ERROR_MEMORY_MAP_FAILED", ErrOutOfMemory},
	ErrorLayerNotPresent:      {"VK_ERROR_LAYER_NOT_PRESENT", ErrUnsupported},
	ErrorExtensionNotPresent:  {"VK_ERROR_EXTENSION_NOT_PRESENT", ErrUnsupported},
	ErrorFeatureNotPresent:    {"VK_ERROR_FEATURE_NOT_PRESENT", ErrUnsupported},
	ErrorIncompatibleDriver:   {"VK_ERROR_INCOMPATIBLE_DRIVER", ErrNoDevice},
	ErrorTooManyObjects:       {"VK_ERROR_TOO_MANY_OBJECTS", ErrOutOfMemory},
	ErrorUnknown:              {"VK_ERROR_UNKNOWN", nil},
	ErrorOutOfPoolMemory:      {"VK_ERROR_OUT_OF_POOL_MEMORY", ErrOutOfMemory},
}

// Error is a command's result other than success. It wraps its kind, if it has one.
type Error struct {
	Command Command
	Result  Result
}

func (e Error) Error() string {
	text := fmt.Sprintf("%v returned %s", e.Command, cmp.Or(results[e.Result].name, fmt.Sprint(e.Result)))
	if e.Result == ErrorIncompatibleDriver {
		text = "no driver for Vulkan 1.1 is installed (" + text + ")"
	}
	if kind := e.Unwrap(); kind != nil {
		return kind.Error() + ": " + text
	}
	return text
}

func (e Error) Unwrap() error { return results[e.Result].kind }
