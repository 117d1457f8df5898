package transform_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/dialects"
	"github.com/odsgen/odsgen/ir"
)

// farCall is a user's call. Its first operand is not an argument, and its callee may be in another symbol table.
type farCall struct{ *ir.Op }

func (farCall) OpName() string                { return "far.call" }
func (op farCall) CallTarget() ir.Mixed       { return ir.Mixed{Attr: op.Attr("callee")} }
func (op farCall) CallArguments() []*ir.Value { return op.Operands()[1:] }

// farDialect has such a call with any number of arguments and results, and one with exactly one of each.
func farDialect() *ir.Dialect {
	call := func(name string, arity ir.Arity) *ir.OpInfo {
		values := ir.ValueDef{Name: "values", Arity: arity}
		return &ir.OpInfo{
			OpDef: &ir.OpDef{Name: name, Operands: []ir.ValueDef{{Name: "device"}, values}, Results: []ir.ValueDef{values}},
			View:  func(op *ir.Op) ir.View { return farCall{op} },
		}
	}
	return &ir.Dialect{Name: "far", Ops: []*ir.OpInfo{call("far.call", ir.Variadic), call("far.call_one", ir.Single)}}
}

func TestValuesAreFollowedThroughAUsersCalls(t *testing.T) {
	const identity = "func.func private @g(%x: i32) -> i32 { return %x : i32 }\n"
	caller := func(call string) string {
		return "func.func @f(%d: i32) {\n%k = arith.constant 5 : i32\n" + call + "\nreturn\n}"
	}
	for _, tc := range []struct{ name, passes, text, want string }{
		{"a constant comes back", "sccp",
			identity + caller(`%r = "far.call"(%d, %k) {callee = @g} : (i32, i32) -> i32 "t.use"(%r) : (i32) -> ()`),
			`"t.use"(%c5_i32)`},
		{"a symbol stays in its table", "sccp", `module @m {
				func.func private @h()
				func.func @g() -> (() -> ()) { %h = constant @h : () -> () return %h : () -> () } }
			func.func private @h()` +
			caller(`%r = "far.call"(%d) {callee = @m::@g} : (i32) -> (() -> ()) "t.use"(%r) : (() -> ()) -> ()`),
			`"t.use"(%0)`},
		{"a call of other types is not followed", "sccp",
			identity + caller(`%r = "far.call"(%d, %k) {callee = @g} : (i32, i32) -> i8`), "return %arg0 : i32"},
		{"only the arguments go", "remove-dead-values",
			identity + caller(`%r = "far.call"(%k, %k) {callee = @g} : (i32, i32) -> i32`),
			`"far.call"(%c5_i32) {callee = @g} : (i32) -> ()`},
		{"a call of fixed size keeps the signature", "remove-dead-values",
			identity + caller(`%r = "far.call_one"(%d, %k) {callee = @g} : (i32, i32) -> i32`), "@g(%arg0: i32) -> i32"},
		{"a SPIR-V function keeps its result", "remove-dead-values", `spirv.module Logical GLSL450 {
				spirv.func @g(%x: i32, %y: f32) -> i32 "None" attributes {sym_visibility = "private"} {
					spirv.ReturnValue %x : i32 }
				spirv.func @f(%x: i32, %y: f32) "None" {
					%r = spirv.FunctionCall @g(%x, %y) : (i32, f32) -> i32
					spirv.Return } }`, "spirv.FunctionCall @g(%arg0) : (i32) -> i32"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			context := ir.NewContext(append(dialects.All(), farDialect())...)
			context.AllowUnregistered = true
			module, err := context.Parse("in.mlir", tc.text)
			require.NoError(t, err)
			require.NoError(t, trial{passes: tc.passes}.pipeline(t).Run(context, module))
			var text strings.Builder
			require.NoError(t, ir.Print(&text, module, ir.PrintOptions{}))
			assert.Contains(t, text.String(), tc.want)
		})
	}
}
