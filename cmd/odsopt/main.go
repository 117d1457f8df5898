// Command odsopt reads, verifies, transforms and prints IR in odsgen's dialects.
package main

import (
	"github.com/odsgen/odsgen/dialects"
	"github.com/odsgen/odsgen/ir/opt"
)

func main() { opt.Tool{Name: "odsopt", Dialects: dialects.All()}.Main() }
