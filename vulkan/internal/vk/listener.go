package vk

import (
	"sync"
	"sync/atomic"
	"unsafe"
)

const validationLayer = "VK_LAYER_KHRONOS_validation"

// listener hears the validation layer of one instance, on any thread.
type listener struct {
	report func(message string)
	id     uintptr
}

// A callback is never freed, so all listeners share one. It finds each by a number, since C may keep no Go pointer.
var (
	listeners    sync.Map
	lastListener atomic.Uintptr
	callback     = sync.OnceValue(func() uintptr { return Callback(hear) })
)

func hear(_, _ uintptr, data *DebugUtilsMessengerCallbackDataEXT, id uintptr) uintptr {
	if found, isOpen := listeners.Load(id); isOpen {
		found.(*listener).report(goString(data.PMessage))
	}
	return 0
}

// start returns the structs that extend InstanceCreateInfo. With them, the listener also hears of the instance's
// start and end, which is when the layer reports leaks.
func (l *listener) start() *ValidationFeaturesEXT {
	l.id = lastListener.Add(1)
	listeners.Store(l.id, l)
	feature := uint32(ValidationFeatureEnableSynchronizationValidationEXT)
	return &ValidationFeaturesEXT{
		Header:                        Header{StructureTypeValidationFeaturesEXT, unsafe.Pointer(l.messenger())},
		EnabledValidationFeatureCount: 1,
		PEnabledValidationFeatures:    &feature,
	}
}

func (l *listener) stop() {
	if l != nil {
		listeners.Delete(l.id)
	}
}

func (l *listener) messenger() *DebugUtilsMessengerCreateInfoEXT {
	return &DebugUtilsMessengerCreateInfoEXT{
		Header:          Header{SType: StructureTypeDebugUtilsMessengerCreateInfoEXT},
		MessageSeverity: DebugUtilsMessageSeverityWarningBitEXT | DebugUtilsMessageSeverityErrorBitEXT,
		MessageType:     DebugUtilsMessageTypeValidationBitEXT | DebugUtilsMessageTypePerformanceBitEXT,
		PfnUserCallback: callback(),
		PUserData:       l.id,
	}
}
