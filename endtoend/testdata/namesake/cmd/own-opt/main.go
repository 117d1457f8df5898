// Command own-opt lists its own dialect and pass before the library's, which the first release allowed.
package main

import (
	library "github.com/odsgen/odsgen/dialects"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/opt"
	"github.com/odsgen/odsgen/ir/pass"
	"github.com/odsgen/odsgen/passes"

	"example.com/kit/dialects"
)

var inline = pass.Pass{Name: "inline", Run: func(op *ir.Op, _ *pass.Env) error {
	op.SetAttr("own.inlined", ir.Unit)
	return nil
}}

func main() {
	opt.Tool{
		Name:     "own-opt",
		Dialects: append(dialects.All(), library.All()...),
		Passes:   append([]pass.Pass{inline}, passes.All()...),
	}.Main()
}
