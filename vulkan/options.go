package vulkan

import "io"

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
// The device then lacks the features that are newer than the layer.
func Validated(report func(message string)) Option { return func(o *options) { o.report = report } }

// Printing sends to w what kernels print with gpu.printf or GLSL's debugPrintfEXT, and not to standard output.
// That is written when a launch ends, in the order in which its threads happened to print.
func Printing(w io.Writer) Option { return func(o *options) { o.output = w } }
