// Command odstranslate converts between IR text and SPIR-V binaries.
package main

import (
	"github.com/odsgen/odsgen/dialects"
	"github.com/odsgen/odsgen/dialects/spirv/translate"
)

func main() { translate.Tool{Name: "odstranslate", Dialects: dialects.All()}.Main() }
