package directive_test

import (
	"fmt"

	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/directive"
)

// A type's parser can use a directive, as an op's hook can.
func ExampleParseSignature() {
	demo := &ir.Dialect{Name: "demo", Types: map[string]func(*ir.Parser) ir.Type{"fn": func(p *ir.Parser) ir.Type {
		p.Expect("<")
		signature := directive.ParseSignature(p)
		p.Expect(">")
		fmt.Println(signature.ArgAttrs)
		return signature.Type
	}}}
	fmt.Println(ir.NewContext(demo).ParseType("!demo.fn<(i32 {demo.kept}, f32) -> i1>"))
	// Output:
	// [{demo.kept}, {}]
	// (i32, f32) -> i1 <nil>
}
