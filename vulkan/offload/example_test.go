package offload_test

import (
	"fmt"

	"github.com/odsgen/odsgen/dialects"
	"github.com/odsgen/odsgen/ir/run"
	"github.com/odsgen/odsgen/semantics"
	"github.com/odsgen/odsgen/vulkan/offload"
)

// A run tool lists the device. It is opened only if the tool is given --device=vulkan.
func Example() {
	tool := run.Tool{Dialects: dialects.All(), Semantics: semantics.All(), Devices: []run.Device{offload.Device()}}
	fmt.Println(tool.Devices[0].Name)
	// Output: vulkan
}
