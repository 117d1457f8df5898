// Command odstranslate converts between IR text and SPIR-V binaries.
package main

import (
	"github.com/odsgen/odsgen/cmd/internal/collector"
	"github.com/odsgen/odsgen/dialects"
	"github.com/odsgen/odsgen/dialects/spirv/translate"
)

func main() {
	collector.Tune()
	translate.Tool{Name: "odstranslate", Dialects: dialects.All()}.Main()
}
