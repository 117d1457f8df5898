package spirv_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/dialects/builtin"
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/dialects/spirv/binary"
	"github.com/odsgen/odsgen/internal/testkit/device"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/inline"
)

// shaderDrawer writes functions of nested selections and loops, which return from anywhere. Each takes a number whose
// bits decide its branches, and a pointer to a trace of the way that it takes.
type shaderDrawer struct {
	*rand.Rand
	strings.Builder
	names, function int
}

const tracePointer = "!spirv.ptr<i32, Function>"

func (d *shaderDrawer) line(format string, args ...any) {
	fmt.Fprintf(&d.Builder, format+"\n", args...)
}

func (d *shaderDrawer) fresh() int {
	d.names++
	return d.names
}

func (d *shaderDrawer) define(format string, args ...any) string {
	name := fmt.Sprintf("%%v%d", d.fresh())
	d.line("%s = %s", name, fmt.Sprintf(format, args...))
	return name
}

func (d *shaderDrawer) constant(n int) string { return d.define("spirv.Constant %d : i32", n) }

// note mixes a value into the trace, and returns the trace.
func (d *shaderDrawer) note(v string) string {
	old := d.define(`spirv.Load "Function" %%trace : i32`)
	scaled := d.define("spirv.IMul %s, %s : i32", old, d.constant(31))
	sum := d.define("spirv.IAdd %s, %s : i32", scaled, v)
	d.line(`spirv.Store "Function" %%trace, %s : i32`, sum)
	return sum
}

func (d *shaderDrawer) condition(v string) string {
	mixed := d.define("spirv.IAdd %%x, %s : i32", v)
	bit := d.define("spirv.BitwiseAnd %s, %s : i32", mixed, d.constant(1<<d.IntN(5)))
	return d.define("spirv.IEqual %s, %s : i32", bit, d.constant(0))
}

// arm writes statements, and then either a return or a branch that takes their value.
func (d *shaderDrawer) arm(v string, depth int, to string) {
	v = d.statements(v, depth)
	if d.IntN(4) == 0 {
		d.line("spirv.ReturnValue %s : i32", v)
	} else {
		d.line("spirv.Branch %s(%s : i32)", to, v)
	}
}

func (d *shaderDrawer) statements(v string, depth int) string {
	v = d.note(d.define("spirv.IAdd %s, %s : i32", v, d.constant(d.names)))
	for range d.IntN(3) {
		n := d.fresh()
		switch kind := d.IntN(6); {
		case kind == 0 && d.function > 0:
			v = d.call(d.IntN(d.function), v)
		case kind == 1:
			local := d.define("spirv.Variable init(%s) : %s", d.constant(7), tracePointer)
			d.note(d.define(`spirv.Load "Function" %s : i32`, local))
			d.line(`spirv.Store "Function" %s, %s : i32`, local, v)
		case depth == 0:
		case kind < 4:
			v = d.selection(n, v, depth-1, kind == 3)
		default:
			v = d.loop(n, v, depth-1)
		}
	}
	return v
}

func (d *shaderDrawer) call(callee int, v string) string {
	return d.define("spirv.FunctionCall @f%d(%s, %%trace) : (i32, %s) -> i32", callee, v, tracePointer)
}

func (d *shaderDrawer) selection(n int, v string, depth int, isSwitch bool) string {
	condition, choice := d.condition(v), d.define("spirv.BitwiseAnd %%x, %s : i32", d.constant(3))
	result := d.define("spirv.mlir.selection -> i32 {")
	if isSwitch {
		d.line("spirv.Switch %s : i32, [default: ^m%d(%s : i32), 1: ^a%[2]d, 2: ^b%[2]d]", choice, n, v)
	} else {
		d.line("spirv.BranchConditional %s, ^a%d, ^b%[2]d", condition, n)
	}
	for _, side := range "ab" {
		d.line("^%c%d:", side, n)
		d.arm(v, depth, fmt.Sprint("^m", n))
	}
	d.line("^m%d(%%r%[1]d: i32):\nspirv.mlir.merge %%r%[1]d : i32\n}", n)
	return result
}

// loop runs twice. It may hold an if of plain blocks, which breaks or returns, and may call in its continue block.
func (d *shaderDrawer) loop(n int, v string, depth int) string {
	zero, one, two := d.constant(0), d.constant(1), d.constant(2)
	result := d.define("spirv.mlir.loop -> i32 {")
	d.line("spirv.Branch ^h%d(%s, %s : i32, i32)\n^h%[1]d(%%i%[1]d: i32, %%s%[1]d: i32):", n, zero, v)
	more := d.define("spirv.SLessThan %%i%d, %s : i32", n, two)
	d.line("spirv.BranchConditional %s, ^a%d, ^m%[2]d(%%s%[2]d : i32)\n^a%[2]d:", more, n)
	v = fmt.Sprintf("%%s%d", n)
	if d.IntN(2) == 0 {
		d.line("spirv.SelectionMerge %d <None>\nspirv.BranchConditional %s, ^b%[1]d, ^p%[1]d\n^b%[1]d:", n, d.condition(v))
		d.arm(v, depth, fmt.Sprint("^m", n))
		d.line("^p%d:\nspirv.mlir.label %[1]d", n)
	}
	v = d.statements(v, depth)
	d.line("spirv.Branch ^c%d\n^c%[1]d:", n)
	if d.function > 0 && d.IntN(3) == 0 {
		v = d.call(d.IntN(d.function), v)
	}
	d.line("spirv.Branch ^h%d(%s, %s : i32, i32)", n, d.define("spirv.IAdd %%i%d, %s : i32", n, one), v)
	d.line("^m%d(%%r%[1]d: i32):\nspirv.mlir.merge %%r%[1]d : i32\n}", n)
	return result
}

// shader returns a module whose entry point replaces each number of a buffer by a trace of calling each function.
func (d *shaderDrawer) shader(functions int) string {
	const buffer = "!spirv.ptr<!spirv.struct<(!spirv.rtarray<i32, stride=4> [0]), Block>, StorageBuffer>"
	const ids = "!spirv.ptr<vector<3xi32>, Input>"
	d.line("spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader], []> {")
	d.line("spirv.GlobalVariable @data bind(0, 0) : %s", buffer)
	d.line(`spirv.GlobalVariable @id built_in("GlobalInvocationId") : %s`, ids)
	for d.function = 0; d.function < functions; d.function++ {
		d.line(`spirv.func @f%d(%%x: i32, %%trace: %s) -> i32 "None" {`, d.function, tracePointer)
		d.line("spirv.ReturnValue %s : i32\n}", d.statements("%x", 2))
	}
	d.line(`spirv.func @main() "None" {`)
	d.line("%%trace = spirv.Variable init(%s) : %s", d.constant(0), tracePointer)
	id := d.define(`spirv.Load "Input" %s : vector<3xi32>`, d.define("spirv.mlir.addressof @id : %s", ids))
	x := d.define("spirv.CompositeExtract %s[0 : i32] : vector<3xi32>", id)
	trace := x
	for f := range functions {
		trace = d.note(d.call(f, x))
	}
	cell := d.define("spirv.AccessChain %s[%s, %s] : %s, i32, i32 -> !spirv.ptr<i32, StorageBuffer>",
		d.define("spirv.mlir.addressof @data : %s", buffer), d.constant(0), x, buffer)
	d.line(`spirv.Store "StorageBuffer" %s, %s : i32`+"\nspirv.Return\n}", cell, trace)
	d.line(`spirv.EntryPoint "GLCompute" @main, @id` + "\n" + `spirv.ExecutionMode @main "LocalSize", 1, 1, 1` + "\n}")
	return d.String()
}

func TestInlinedShadersAreValidAndDoTheSame(t *testing.T) {
	dev, c := device.Vulkan(t, "vulkan1.1"), ir.NewContext(builtin.Dialect(), spirv.Dialect())
	for seed := range uint64(12) {
		text := (&shaderDrawer{Rand: rand.New(rand.NewPCG(seed, 0))}).shader(4)
		root, err := c.ParseOp("drawn.mlir", text)
		require.NoError(t, err, "seed %d\n%s", seed, text)
		run := func() []int32 {
			data, err := binary.Write(root.View().(spirv.ModuleOp))
			require.NoError(t, err)
			out := make([]int32, 32)
			dev.Run(t, device.Launch{Module: data, Entry: "main", Groups: [3]int{len(out)}, Arguments: []any{out}})
			return out
		}
		want := run()
		require.NoError(t, inline.Calls(root, inline.Config{Context: c}))
		require.NoError(t, c.Verify(root), "seed %d\n%s", seed, text)
		assert.Empty(t, slices.Collect(ir.All[spirv.FunctionCallOp](root)), "seed %d", seed)
		assert.Equal(t, want, run(), "seed %d\n%s", seed, text)
	}
}
