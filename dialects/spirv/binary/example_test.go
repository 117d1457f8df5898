package binary_test

import (
	"fmt"
	"log"

	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/dialects/spirv/binary"
	"github.com/odsgen/odsgen/ir"
)

func Example() {
	context := ir.NewContext(spirv.Dialect())
	op, err := context.ParseOp("empty.mlir", `
		spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader], []> {
			spirv.func @main() "None" { spirv.Return }
			spirv.EntryPoint "Vertex" @main
		}`)
	if err != nil {
		log.Fatal(err)
	}
	module, _ := ir.As[spirv.ModuleOp](op)
	data, err := binary.Write(module)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%d words, starting % x\n", len(data)/4, data[:4])

	_, err = binary.Read(context, data[:len(data)-4])
	fmt.Println(err)
	// Output:
	// 33 words, starting 03 02 23 07
	// word 24: the binary ends inside this function
}
