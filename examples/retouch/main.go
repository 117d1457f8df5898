// Command retouch edits a compiled shader. It moves each resource to a later binding, and replaces
// each division by a square root with a cheaper product.
//
//	retouch [-shift N] IN.spv OUT.spv
package main

import (
	"flag"
	"log"
	"os"

	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/dialects/spirv/binary"
	"github.com/odsgen/odsgen/ir"
)

func main() {
	shift := flag.Int64("shift", 0, "add this `number` to each binding")
	flag.Parse()
	log.SetFlags(0)
	if flag.NArg() != 2 || *shift < 0 {
		log.Fatal("usage: retouch [-shift N] IN.spv OUT.spv")
	}
	shader, err := os.ReadFile(flag.Arg(0))
	if err == nil {
		shader, err = retouch(shader, *shift)
	}
	if err == nil {
		err = os.WriteFile(flag.Arg(1), shader, 0o666)
	}
	if err != nil {
		log.Fatal(err)
	}
}

var context = ir.NewContext(spirv.Dialect())

func retouch(shader []byte, shift int64) ([]byte, error) {
	module, err := binary.Read(context, shader)
	if err != nil {
		return nil, err
	}

	for variable := range ir.All[spirv.GlobalVariableOp](module.Op) {
		if binding, ok := variable.Binding(); ok {
			variable.SetBinding(binding + shift)
		}
	}

	// x / sqrt(y) -> x * inversesqrt(y)
	for division := range ir.All[spirv.FDivOp](module.Op) {
		root, ok := ir.As[spirv.GLSqrtOp](division.Operand2().Def())
		if !ok || !root.Result().HasOneUse() {
			continue
		}
		b := ir.Before(division)
		inverse := spirv.NewGLInverseSqrtOp(b, root.Operand())
		b.Replace(division, spirv.NewFMulOp(b, division.Operand1(), inverse.Result()).Result())
		b.Erase(root)
	}

	if err := context.Verify(module.Op); err != nil {
		return nil, err
	}
	return binary.Write(module)
}
