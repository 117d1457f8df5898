package vulkan

import (
	"io"

	"github.com/odsgen/odsgen/vulkan/internal/vk"
)

// Option changes what [Open] does.
type Option func(*options)

type options struct {
	name   string
	number int
	report func(message string)
	output io.Writer
}

// Named chooses among the devices whose names hold this text, in upper or lower case.
func Named(text string) Option { return func(o *options) { o.name = text } }

// Numbered chooses the device at this place in the list of [Devices], or among those that [Named] leaves.
func Numbered(n int) Option { return func(o *options) { o.number = n } }

// Validated runs the device under Khronos's validation layer, with its checks of synchronization, and calls report
// with each warning and error. It must not use the device. If the layer is missing, the error is [ErrUnsupported].
func Validated(report func(message string)) Option { return func(o *options) { o.report = report } }

// Printing writes to w what kernels print, with gpu.printf or GLSL's debugPrintfEXT. Without it they print nothing.
// The validation layer does that work, in place of its checks of synchronization. If the layer is missing, the error
// is [ErrUnsupported].
func Printing(w io.Writer) Option { return func(o *options) { o.output = w } }

// listener returns nil if the layer is not needed.
func (o options) listener() *vk.Listener {
	if o.report == nil && o.output == nil {
		return nil
	}
	l := &vk.Listener{Complaint: o.report}
	if o.report == nil {
		l.Complaint = func(string) {}
	}
	if o.output != nil {
		l.Printed = func(text string) { _, _ = io.WriteString(o.output, text) }
	}
	return l
}
