package vk

import (
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"unsafe"
)

const validationLayer = "VK_LAYER_KHRONOS_validation"

// Listener hears the validation layer of one instance. Its functions may be called on any thread.
type Listener struct {
	// Complaint gets each warning and error.
	Complaint func(message string)
	// Printed gets what shaders print. If it is set, the layer prints, and does not check synchronization.
	Printed func(message string)

	id uintptr
}

// A callback is never freed, so all listeners share one. It finds each by a number, since C may keep no Go pointer.
var (
	listeners    sync.Map
	lastListener atomic.Uintptr
	callback     = sync.OnceValue(func() uintptr { return Callback(hear) })
)

func hear(severity, _ uintptr, data *DebugUtilsMessengerCallbackDataEXT, id uintptr) uintptr {
	found, isOpen := listeners.Load(id)
	if !isOpen {
		return 0
	}
	l := found.(*Listener)
	if uint32(severity) != DebugUtilsMessageSeverityInfoBitEXT {
		l.Complaint(goString(data.PMessage))
	} else if text, isPrinted := printedText(goString(data.PMessageIDName), goString(data.PMessage)); isPrinted {
		l.Printed(text)
	}
	return 0
}

// printedText takes what a shader printed out of a message, where the layer puts it after a heading.
func printedText(id, message string) (string, bool) {
	if !strings.HasSuffix(id, "DEBUG-PRINTF") {
		return "", false
	}
	return message[len(heading.FindString(message)):], true
}

var heading = regexp.MustCompile(`^(?s:.*?MessageID = 0x[0-9a-f]+ \| )?(vkQueueSubmit\(\): [^\n]*DebugPrintf:\n)?`)

// start returns the structs that extend InstanceCreateInfo. With them, the listener also hears of the instance's
// start and end, which is when the layer reports leaks.
func (l *Listener) start() *ValidationFeaturesEXT {
	l.id = lastListener.Add(1)
	listeners.Store(l.id, l)
	feature := uint32(ValidationFeatureEnableSynchronizationValidationEXT)
	if l.Printed != nil {
		feature = ValidationFeatureEnableDebugPrintfEXT
	}
	return &ValidationFeaturesEXT{
		Header:                        Header{StructureTypeValidationFeaturesEXT, unsafe.Pointer(l.messenger())},
		EnabledValidationFeatureCount: 1,
		PEnabledValidationFeatures:    &feature,
	}
}

func (l *Listener) stop() {
	if l != nil {
		listeners.Delete(l.id)
	}
}

func (l *Listener) messenger() *DebugUtilsMessengerCreateInfoEXT {
	info := &DebugUtilsMessengerCreateInfoEXT{
		Header:          Header{SType: StructureTypeDebugUtilsMessengerCreateInfoEXT},
		MessageSeverity: DebugUtilsMessageSeverityWarningBitEXT | DebugUtilsMessageSeverityErrorBitEXT,
		MessageType:     DebugUtilsMessageTypeValidationBitEXT | DebugUtilsMessageTypePerformanceBitEXT,
		PfnUserCallback: callback(),
		PUserData:       l.id,
	}
	if l.Printed != nil {
		info.MessageSeverity |= DebugUtilsMessageSeverityInfoBitEXT
	}
	return info
}
