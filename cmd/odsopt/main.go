// Command odsopt reads, verifies, transforms and prints IR in odsgen's dialects.
package main

import (
	"github.com/odsgen/odsgen/cmd/internal/collector"
	"github.com/odsgen/odsgen/dialects"
	"github.com/odsgen/odsgen/ir/opt"
	"github.com/odsgen/odsgen/passes"
	"github.com/odsgen/odsgen/semantics"
)

func main() {
	collector.Tune()
	opt.Tool{Name: "odsopt", Dialects: dialects.All(), Passes: passes.All(), Semantics: semantics.All()}.Main()
}
