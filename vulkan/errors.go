package vulkan

import (
	"errors"
	"fmt"

	"github.com/odsgen/odsgen/vulkan/internal/vk"
)

// The kinds of failure. Test for them with [errors.Is].
var (
	// ErrNoLoader means that the system has no Vulkan library, or that this package cannot call one on this platform.
	ErrNoLoader = vk.ErrNoLoader
	// ErrNoDevice means that no device has Vulkan 1.1 and can compute, or that none has the name that was asked for.
	ErrNoDevice = vk.ErrNoDevice
	// ErrUnsupported means that a kernel, a launch or an option needs a feature that is missing, or passes a limit.
	ErrUnsupported = vk.ErrUnsupported
	// ErrArgument means that what was passed does not fit the kernel or the buffer.
	ErrArgument = errors.New("wrong argument")
	// ErrOutOfMemory means that the device or its driver has no room. The device can still be used.
	ErrOutOfMemory = vk.ErrOutOfMemory
	// ErrDeviceLost means that the driver has given up, as it may after a kernel runs too long or out of bounds.
	// All later calls fail in the same way. Close the device, and open it again.
	ErrDeviceLost = vk.ErrDeviceLost
	// ErrClosed means that a device, a kernel or a buffer was used after Close.
	ErrClosed = errors.New("already closed")
)

// failure is an error of one of the kinds above, whose text stands by itself.
type failure struct {
	kind error
	text string
}

func (f *failure) Error() string { return f.text }
func (f *failure) Unwrap() error { return f.kind }

func fail(kind error, format string, values ...any) error {
	return &failure{kind, fmt.Sprintf(format, values...)}
}
