package inline_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/dialects/builtin"
	"github.com/odsgen/odsgen/dialects/cf"
	"github.com/odsgen/odsgen/dialects/funcs"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/inline"
)

// The dialect toy has what the library lacks: a callable value, a call that casts, and ops that object.
type (
	toyOp struct{ op *ir.Op }
	apply struct{ toyOp }
	pin   struct{ toyOp }
	fence struct{ toyOp }
)

func (o toyOp) Operation() *ir.Op { return o.op }
func (toyOp) OpName() string      { return "toy" }

func (o apply) CallTarget() ir.Mixed {
	if callee := o.op.Attr("callee"); callee != nil {
		return ir.Mixed{Attr: callee}
	}
	return ir.Mixed{Value: o.op.Operand(0)}
}

func (o apply) CallArguments() []*ir.Value {
	if o.op.Attr("callee") != nil {
		return o.op.Operands()
	}
	return o.op.Operands()[1:]
}

func (apply) CastInlined(b *ir.Builder, v *ir.Value, t ir.Type) *ir.Value {
	return builtin.NewUnrealizedConversionCastOp(b, []ir.Type{t}, v).Op.Result(0)
}

func (pin) WhyNotInline() string            { return "it is pinned" }
func (fence) WhyNotHost(_, _ *ir.Op) string { return "it is fenced" }

func toyContext() *ir.Context {
	toy := &ir.Dialect{Name: "toy"}
	add := func(name string, traits ir.Trait, regions int, view func(toyOp) ir.View, parents ...string) {
		values := []ir.ValueDef{{Arity: ir.Variadic}}
		def := &ir.OpDef{
			Name: "toy." + name, Traits: traits, Operands: values, Results: values,
			Regions: make([]ir.RegionDef, regions), Parents: parents,
		}
		toy.Ops = append(toy.Ops, &ir.OpInfo{OpDef: def, View: func(op *ir.Op) ir.View { return view(toyOp{op}) }})
	}
	plain := func(o toyOp) ir.View { return o }
	add("lambda", ir.Callable, 1, plain)
	add("proc", ir.Callable|ir.Symbol, 1, plain)
	add("give", ir.Terminator|ir.KnownEffects|ir.AlwaysSpeculatable, 0, plain)
	add("throw", ir.Terminator, 0, plain)
	add("block", ir.SingleBlock, 1, plain)
	add("graph", ir.GraphRegions, 1, plain)
	add("prologue", 0, 0, plain, "func.func")
	add("apply", 0, 0, func(o toyOp) ir.View { return apply{o} })
	add("pin", 0, 0, func(o toyOp) ir.View { return pin{o} })
	add("fence", 0, 1, func(o toyOp) ir.View { return fence{o} })
	c := ir.NewContext(builtin.Dialect(), funcs.Dialect(), arith.Dialect(), cf.Dialect(), toy)
	c.AllowUnregistered = true
	return c
}

// inlined returns the IR after inlining, and why calls stay.
func inlined(t *testing.T, text string, config inline.Config) (root *ir.Op, reasons []string) {
	config.Context = toyContext()
	config.Declined = func(_, _ *ir.Op, reason string) { reasons = append(reasons, reason) }
	root, err := config.Context.Parse("in.mlir", text)
	require.NoError(t, err)
	require.NoError(t, inline.Calls(root, config))
	require.NoError(t, config.Context.Verify(root))
	return root, reasons
}

func TestACallableValueIsInlinedWithCasts(t *testing.T) {
	root, reasons := inlined(t, `func.func @f(%x: i64, %k: i32) -> i64 {
		%f = "toy.lambda"() ({
		^bb(%y: i32):
		  %0 = arith.addi %y, %k : i32
		  "toy.give"(%0) : (i32) -> ()
		}) : () -> none
		%0 = "toy.apply"(%f, %x) : (none, i64) -> i64
		return %0 : i64
	}`, inline.Config{})
	assert.Empty(t, reasons)
	assert.Contains(t, root.String(), `
    %1 = builtin.unrealized_conversion_cast %arg0 : i64 to i32
    %2 = arith.addi %1, %arg1 : i32
    %3 = builtin.unrealized_conversion_cast %2 : i32 to i64
    return %3 : i64`)
}

func TestACallThatStaysChangesNothing(t *testing.T) {
	const call, give = `"toy.apply"() {callee = @g} : () -> ()` + "\n", `"toy.give"() : () -> ()`
	caller := func(body string) string { return "func.func @f() {\n" + body + "\nreturn }\n" }
	inside := func(op string) string { return caller(`"` + op + `"() ({ ` + call + give + " }) : () -> ()") }
	callee := func(body string) string { return "func.func @g() {\n" + body + "\nreturn }" }
	proc := func(body string) string { return `"toy.proc"() ({ ` + body + ` }) {sym_name = "g"} : () -> ()` }
	for want, text := range map[string]string{
		"it is pinned":                caller(call) + callee(`"toy.pin"() : () -> ()`),
		"it is fenced":                inside("toy.fence") + callee(""),
		"is in a graph region":        inside("toy.graph") + callee(""),
		"it is in 'other.op'":         inside("other.op") + callee(""),
		"holds 'other.op'":            caller(call) + callee(`"other.op"() : () -> ()`),
		"would not be valid there":    inside("toy.block") + callee(`"toy.prologue"() : () -> ()`),
		"no loaded op can hold them":  inside("toy.block") + callee("cf.br ^next\n^next:"),
		"neither ReturnLike nor Pure": caller(call) + proc(`"toy.throw"() : () -> ()`),
		"may return from inside":      caller(call) + proc(`"toy.block"() ({ `+give+" }) : () -> ()\n"+give),
		"are not the callee's":        caller(call) + proc("^bb(%x: i32): "+give),
		"uses a value from outside": "%k = arith.constant 1 : i32\n" + caller(call) +
			proc("%0 = arith.addi %k, %k : i32\n"+give),
		"takes its own result": `func.func @g(%x: i32) -> i32 { return %x : i32 }
			func.func @f() { return
			^never: %0 = call @g(%0) : (i32) -> i32
			return }`,
		"in another symbol table": caller(`"toy.apply"() {callee = @m::@g} : () -> ()`) +
			"module @m { func.func private @h()\n" + callee("%h = constant @h : () -> ()") + "}",
	} {
		t.Run(want, func(t *testing.T) {
			before, err := toyContext().Parse("in.mlir", text)
			require.NoError(t, err)
			root, reasons := inlined(t, text, inline.Config{})
			require.Len(t, reasons, 1)
			assert.Contains(t, reasons[0], want)
			assert.Equal(t, before.String(), root.String())
		})
	}
}

// chain returns functions that each multiply, and call the one before so many times.
func chain(n, calls int, visibility string) string {
	var text strings.Builder
	text.WriteString("func.func private @f0(i32) -> i32\n")
	for i := 1; i <= n; i++ {
		if i == n {
			visibility = ""
		}
		fmt.Fprintf(&text, "func.func %s @f%d(%%x: i32) -> i32 {\n%%r0 = arith.muli %%x, %%x : i32\n", visibility, i)
		for c := range calls {
			fmt.Fprintf(&text, "%%r%d = call @f%d(%%r%d) : (i32) -> i32\n", c+1, i-1, c)
		}
		fmt.Fprintf(&text, "return %%r%d : i32 }\n", calls)
	}
	return text.String()
}

func TestGrowthIsBounded(t *testing.T) {
	for name, text := range map[string]string{"doubling": chain(100, 2, "private"), "quadratic": chain(1000, 1, "")} {
		warnings := 0
		root, _ := inlined(t, text, inline.Config{Warn: func(*ir.Error) { warnings++ }})
		before := strings.Count(text, "\n")
		assert.LessOrEqual(t, len(slices.Collect(root.Walk())), 50_000+11*before, name)
		assert.Equal(t, 1, warnings, name)
	}
}

func TestALongChainIsFreeAndItsLocationsReadBack(t *testing.T) {
	root, reasons := inlined(t, chain(3000, 1, "private"), inline.Config{MaxCopied: 1})
	assert.Equal(t, []string{"the callee has no body"}, slices.Compact(reasons))
	assert.Len(t, slices.Collect(ir.All[funcs.FuncOp](root)), 2)
	deepest := slices.Collect(ir.All[arith.MulIOp](root))[2999].Op.Loc()
	assert.Equal(t, `loc(callsite("in.mlir":3:7 at "in.mlir":12000:7))`, deepest.String())
	var text strings.Builder
	require.NoError(t, ir.Print(&text, root, ir.PrintOptions{DebugInfo: true}))
	_, err := toyContext().Parse("out.mlir", text.String())
	require.NoError(t, err)
}
