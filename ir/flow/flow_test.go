package flow_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/dialects/builtin"
	"github.com/odsgen/odsgen/dialects/funcs"
	"github.com/odsgen/odsgen/dialects/memref"
	"github.com/odsgen/odsgen/dialects/scf"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/flow"
	"github.com/odsgen/odsgen/ir/pass"
	"github.com/odsgen/odsgen/ir/transform"
)

type edgesFunc func(op, from *ir.Op) []ir.RegionEdge

// userOp is an op of one region, whose edges each test gives.
type userOp struct {
	op    *ir.Op
	edges edgesFunc
}

func (u userOp) Operation() *ir.Op                       { return u.op }
func (userOp) OpName() string                            { return "user.op" }
func (u userOp) RegionEdges(from *ir.Op) []ir.RegionEdge { return u.edges(u.op, from) }

func loop(op, from *ir.Op) []ir.RegionEdge { return flow.Loop(op, from, op.Operands()) }

// contextWith loads the dialect user. change edits the definition of user.op, which has any operands and results.
func contextWith(edges edgesFunc, change func(*ir.OpDef)) *ir.Context {
	values := []ir.ValueDef{{Name: "values", Arity: ir.Variadic}}
	def := &ir.OpDef{Name: "user.op", Operands: values, Results: values, Regions: []ir.RegionDef{{Name: "body"}}}
	if change != nil {
		change(def)
	}
	return ir.NewContext(builtin.Dialect(), funcs.Dialect(), memref.Dialect(), scf.Dialect(), &ir.Dialect{
		Name: "user",
		Ops: []*ir.OpInfo{
			{
				OpDef: def, View: func(op *ir.Op) ir.View { return userOp{op, edges} },
				Patterns: func() []ir.Pattern { return flow.Patterns("user.op") },
			},
			{OpDef: &ir.OpDef{Name: "user.use", Operands: values}},
			{OpDef: &ir.OpDef{Name: "user.end", Operands: values, Traits: ir.Terminator | ir.ReturnLike}},
		},
	})
}

func parse(context *ir.Context, body string) (*ir.Op, error) {
	return context.Parse("user.mlir", "func.func @f(%x: i32, %y: i32, %m: memref<i32>) {\n"+body+"\nreturn }")
}

// run returns the text of a function with that body, before a pass and after.
func run(t *testing.T, context *ir.Context, body, name string) (before, after string) {
	module, err := parse(context, body)
	require.NoError(t, err)
	before = module.String()
	pipeline, err := pass.Parse("builtin.module("+name+")", transform.Passes())
	require.NoError(t, err)
	require.NoError(t, pipeline.Run(context, module))
	return before, module.String()
}

const carriesTwo = `%r:2 = "user.op"(%x, %y) ({
	^bb0(%a: i32, %b: i32):
		"user.use"(%a) : (i32) -> ()
		"user.end"(%a, %b) : (i32, i32) -> ()
	}) : (i32, i32) -> (i32, i32)`

func TestTheVerifierFindsMistakesInEdges(t *testing.T) {
	for message, spoil := range map[string]func(e *ir.RegionEdge){
		"passes (i32) from its operands to region #0, where (i32, i32) is expected": func(e *ir.RegionEdge) {
			e.Passed = e.Passed[1:]
		},
		"passes values other than the last operands": func(e *ir.RegionEdge) { slices.Reverse(e.Passed) },
		"has an input that is defined elsewhere":     func(e *ir.RegionEdge) { e.Inputs = e.Passed },
		"leads to no block of its own":               func(e *ir.RegionEdge) { e.To = ir.NewRegion() },
		"differs in its inputs from another":         func(e *ir.RegionEdge) { e.Passed, e.Inputs = nil, nil },
	} {
		context := contextWith(func(op, from *ir.Op) []ir.RegionEdge {
			edges := loop(op, from)
			if from == op {
				spoil(&edges[0])
			}
			return edges
		}, nil)
		_, err := parse(context, carriesTwo)
		assert.ErrorContains(t, err, message)
	}
}

func TestPatternsKeepToWhatTheDefinitionAllows(t *testing.T) {
	pair := []ir.ValueDef{{Name: "a"}, {Name: "b"}}
	for name, tc := range map[string]struct {
		change func(*ir.OpDef)
		want   string
	}{
		"variadic":       {nil, ": () -> ()\n    return"},
		"fixed operands": {func(def *ir.OpDef) { def.Operands = pair }, "(i32, i32) -> (i32, i32)"},
		"fixed results":  {func(def *ir.OpDef) { def.Results = pair }, "(i32, i32) -> (i32, i32)"},
		"isolated":       {func(def *ir.OpDef) { def.Traits = ir.IsolatedFromAbove }, "^bb0("},
	} {
		_, after := run(t, contextWith(loop, tc.change), carriesTwo, "canonicalize")
		assert.Contains(t, after, tc.want, name)
	}
}

func TestASlotPassesOnlyThroughAnOpThatCanCarryIt(t *testing.T) {
	const body = `%slot = memref.alloca() : memref<i32>
		memref.store %x, %slot[] : memref<i32>
		"user.op"() ({ memref.store %y, %slot[] : memref<i32> "user.end"() : () -> () }) : () -> ()
		%0 = memref.load %slot[] : memref<i32>
		memref.store %0, %m[] : memref<i32>`
	floats := []ir.ValueDef{{Name: "floats", Arity: ir.Variadic, Type: &ir.Constraint[ir.Type]{
		Test: func(_ *ir.Verifier, t ir.Type) bool { return t == ir.F32 },
	}}}
	passesNothing := func(op, _ *ir.Op) []ir.RegionEdge { return []ir.RegionEdge{{To: op.Region(0)}, {}} }
	for name, tc := range map[string]struct {
		edges  edgesFunc
		change func(*ir.OpDef)
		stays  bool
	}{
		"a loop":            {loop, nil, false},
		"run once":          {flow.Choice, func(def *ir.OpDef) { def.Operands = nil }, false},
		"no edges":          {func(_, _ *ir.Op) []ir.RegionEdge { return nil }, nil, true},
		"passes nothing":    {passesNothing, nil, true},
		"no operands":       {loop, func(def *ir.OpDef) { def.Operands = nil }, true},
		"no results":        {loop, func(def *ir.OpDef) { def.Results = nil }, true},
		"another type":      {loop, func(def *ir.OpDef) { def.Results = floats }, true},
		"no arguments":      {loop, func(def *ir.OpDef) { def.Traits = ir.NoRegionArguments }, true},
		"runs in parallel":  {loop, func(def *ir.OpDef) { def.Traits = ir.ParallelRegion }, true},
		"holds a graph":     {loop, func(def *ir.OpDef) { def.Traits = ir.GraphRegions }, true},
		"may not be edited": {loop, func(def *ir.OpDef) { def.Traits = ir.FixedBody }, true},
	} {
		before, after := run(t, contextWith(tc.edges, tc.change), body, "mem2reg")
		assert.Equal(t, tc.stays, strings.Contains(after, "alloca"), name)
		assert.Equal(t, tc.stays, before == after, name)
	}
}
