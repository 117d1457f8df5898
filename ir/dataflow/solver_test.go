package dataflow_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/dataflow"
)

// marked returns the ops inside root that have the attribute "mark".
func marked(root *ir.Op) (ops []*ir.Op) {
	for op := range root.Walk() {
		if op.Attr("mark") != nil {
			ops = append(ops, op)
		}
	}
	return ops
}

const unbounded, undefined = 1 << 40, -1

// greatest finds a bound on integers. Its facts can grow for ever.
var greatest = dataflow.Forward[int64]{
	Unknown: func(*ir.Value) int64 { return unbounded },
	Join:    func(a, b int64) int64 { return max(a, b) },
	Transfer: func(op *ir.Op, of func(*ir.Value) int64) []int64 {
		if n, ok := op.Result(0).Int(); ok {
			return []int64{n}
		}
		if add, ok := ir.As[arith.AddIOp](op); ok {
			return []int64{min(of(add.Lhs())+of(add.Rhs()), unbounded)}
		}
		return nil
	},
}

func TestForwardFollowsEachKindOfEdge(t *testing.T) {
	const use = "\n" + `"t.use"(%r) {mark} : (i32) -> ()` + "\n"
	const call = "%r = func.call @g(%one) : (i32) -> i32"
	const identity = " @g(%x: i32) -> i32 { return %x : i32 }"
	for _, tc := range []struct {
		name, body, others string
		want               int64
	}{
		{"branches", "cf.cond_br %c, ^a(%one : i32), ^a(%two : i32)\n^a(%r: i32):", "", 2},
		{"a decided branch", "cf.cond_br %true, ^a(%one : i32), ^a(%x : i32)\n^a(%r: i32):", "", 1},
		{"an unknown branch", `"t.br"(%one)[^a] : (i32) -> ()` + "\n^a(%r: i32):", "", unbounded},
		{"no branch", "return\n^a(%r: i32):", "", undefined},
		{"regions", "%r = scf.if %c -> i32 { scf.yield %one : i32 } else { scf.yield %two : i32 }", "", 2},
		{"a decided region", "%r = scf.if %true -> i32 { scf.yield %one : i32 } else { scf.yield %x : i32 }", "", 1},
		{"a counter", `%r = scf.for %i = %one to %x step %one iter_args(%a = %one) -> i32 : i32 { scf.yield %i : i32 }`,
			"", unbounded},
		{"a fact that keeps growing", `%r = scf.for %i = %one to %x step %one iter_args(%a = %one) -> i32 : i32 {
			%b = arith.addi %a, %one : i32
			scf.yield %b : i32 }`, "", unbounded},
		{"a reduction", `%r = scf.parallel (%i) = (%n) to (%n) step (%n) init (%one) -> i32 {
			scf.reduce(%one : i32) { ^bb0(%a: i32, %b: i32): scf.reduce.return %x : i32 } }`, "", unbounded},
		{"an unknown region", `%r = "t.op"(%one) ({ "t.yield"(%one) : (i32) -> () }) : (i32) -> i32`, "", unbounded},
		{"a cycle in a graph", `%q = "t.op"() ({
			%a = arith.addi %b, %one : i32
			%b = arith.addi %a, %one : i32
			%s = func.call @g(%b) : (i32) -> i32 }) : () -> i32` + "\n" + call, "func.func private" + identity, unbounded},
		{"a private function", call, "func.func private" + identity, 1},
		{"two calls", call + "\n%s = call @g(%two) : (i32) -> i32", "func.func private" + identity, 2},
		{"a public function", call, "func.func" + identity, unbounded},
		{"the result of a public function", call,
			"func.func @g(%x: i32) -> i32 { %k = arith.constant 7 : i32\nreturn %k : i32 }", 7},
		{"a taken address", call + "\n%f = func.constant @g : (i32) -> i32", "func.func private" + identity, unbounded},
		{"a mention", call + "\n" + `"t.op"() {f = [@g]} : () -> ()`, "func.func private" + identity, unbounded},
		{"a declaration", call, "func.func private @g(i32) -> i32", unbounded},
		{"an unknown return", call, `func.func private @g(%x: i32) -> i32 { "t.return"(%x) : (i32) -> () }`, unbounded},
		{"a return from a region", call, `func.func private @g(%x: i32) -> i32 {
			spirv.mlir.selection { %k = spirv.Constant 9 : i32
				spirv.ReturnValue %k : i32
			^merge: spirv.mlir.merge }
			return %x : i32 }`, unbounded},
		{"endless recursion", call,
			"func.func private @g(%x: i32) -> i32 { %r = call @g(%x) : (i32) -> i32\nreturn %r : i32 }", undefined},
	} {
		t.Run(tc.name, func(t *testing.T) {
			module := parse(`func.func @f(%x: i32, %c: i1, %n: index) {
				%one = arith.constant 1 : i32
				%two = arith.constant 2 : i32
				%true = arith.constant true
				` + tc.body + use + "return\n}\n" + tc.others)
			got, ok := greatest.Solve(module).Of(marked(module)[0].Operand(0))
			if !ok {
				got = undefined
			}
			assert.Equal(t, tc.want, got)
		})
	}
}

func TestForwardAssumesNothingOfWhatLiesOutsideItsRoot(t *testing.T) {
	module := parse(`func.func private @f(%x: i32) {
		scf.execute_region {
			%one = arith.constant 1 : i32
			%r = arith.addi %x, %one {mark} : i32
			scf.yield
		} {mark}
		return
	}`)
	sum, holder := marked(module)[0], marked(module)[1]
	assert.False(t, greatest.Solve(module).Reaches(sum.Block()), "nothing calls the function")
	for _, root := range []*ir.Op{holder, holder.Parent()} {
		got, _ := greatest.Solve(root).Of(sum.Result(0))
		assert.EqualValues(t, unbounded, got, root.Name())
	}
}

func TestAWrongNumberOfFactsIsReported(t *testing.T) {
	wrong := greatest
	wrong.Transfer = func(*ir.Op, func(*ir.Value) int64) []int64 { return []int64{1, 2} }
	module := parse("%k = arith.constant 1 : i32")
	defer func() { assert.ErrorContains(t, recover().(error), "has 1 results, but the analysis gave 2 facts") }()
	wrong.Solve(module)
}

func TestBackwardFollowsEachKindOfEdge(t *testing.T) {
	const call = "%r = func.call @g(%x) : (i32) -> i32"
	const identity = " @g(%x: i32) -> i32 { return %x : i32 }"
	for _, tc := range []struct {
		name, body, others string
		want               int
	}{
		{"a branch", "cf.cond_br %c, ^a(%x : i32), ^a(%y : i32)\n^a(%r: i32):", "", 8},
		{"a value that is read and passed", "cf.switch %x : i32, [default: ^a(%x : i32)]\n^a(%r: i32):", "", 32},
		{"an unknown branch", `"t.br"(%x)[^a] : (i32) -> ()` + "\n^a(%r: i32):", "", 32},
		{"a loop", `%r, %s = scf.for %i = %y to %z step %y iter_args(%a = %y, %b = %x) -> (i32, i32) : i32 {
			scf.yield %b, %y : i32, i32 }`, "", 8},
		{"a loop that ignores it", `%r, %s = scf.for %i = %y to %z step %y iter_args(%a = %y, %b = %x) -> (i32, i32) : i32 {
			scf.yield %a, %b : i32, i32 }`, "", 0},
		{"a bound", `%r = scf.for %i = %y to %x step %y iter_args(%a = %y) -> i32 : i32 { scf.yield %a : i32 }`, "", 32},
		{"an unknown region", `%r = "t.op"() ({ "t.yield"(%x) : (i32) -> () }) : () -> i32`, "", 32},
		{"a private function", call, "func.func private" + identity, 8},
		{"a public function", call, "func.func" + identity, 32},
		{"a declaration", call, "func.func private @g(i32) -> i32", 32},
	} {
		t.Run(tc.name, func(t *testing.T) {
			module := parse("func.func @f(%x: i32, %y: i32, %z: i32, %c: i1) -> i8 {\n" + tc.body + `
				%low = arith.trunci %r : i32 to i8
				return %low : i8 }` + "\n" + tc.others)
			got, _ := lowBits.Solve(module).Of(module.Region(0).Entry().First().Region(0).Entry().Arg(0))
			assert.Equal(t, tc.want, got)
		})
	}
}
