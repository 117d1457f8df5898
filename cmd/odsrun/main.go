// Command odsrun runs a program in odsgen's dialects, with no compiler.
package main

import (
	"github.com/odsgen/odsgen/cmd/internal/collector"
	"github.com/odsgen/odsgen/dialects"
	"github.com/odsgen/odsgen/ir/run"
	"github.com/odsgen/odsgen/semantics"
	"github.com/odsgen/odsgen/vulkan/offload"
)

func main() {
	collector.Tune()
	run.Tool{
		Name: "odsrun", Dialects: dialects.All(), Semantics: semantics.All(), Devices: []run.Device{offload.Device()},
	}.Main()
}
