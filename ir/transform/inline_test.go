package transform_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/pass"
	"github.com/odsgen/odsgen/ir/transform"
)

// The callee has 3 ops and the caller 2.
const smallCall = `
func.func @g(%x: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %0 = arith.addi %x, %zero : i32
  return %0 : i32
}
func.func @f(%x: i32) -> i32 {
  %0 = call @g(%x) : (i32) -> i32
  return %0 : i32
}`

func TestOptionsOfInline(t *testing.T) {
	mark := pass.Pass{Name: "mark", Run: func(op *ir.Op, env *pass.Env) error {
		op.SetAttr("t.marked", pass.Once(env, func() ir.Attribute { return ir.NewDistinct(ir.Unit) }))
		return nil
	}}
	for options, want := range map[string]struct {
		text  string
		count int
		err   string
	}{
		"":                  {text: "addi", count: 0},
		"default-pipeline=": {text: "addi", count: 2},
		"default-pipeline= inlining-threshold=150":               {text: "call", count: 0},
		"default-pipeline= inlining-threshold=149":               {text: "call", count: 1},
		"inlining-threshold=0":                                   {text: "call", count: 1},
		"max-iterations=0":                                       {text: "call", count: 0},
		"default-pipeline=mark":                                  {text: "t.marked = distinct[0]", count: 2},
		"op-pipelines=spirv.func(canonicalize),func.func(cse)":   {text: "addi", count: 2},
		"default-pipeline=mark op-pipelines=func.func(cse,sccp)": {text: "t.marked", count: 0},

		"default-pipeline=cs":         {err: "in the option 'default-pipeline' of 'inline': unknown pass 'cs'"},
		"op-pipelines=func.funk(cse)": {err: "in the option 'op-pipelines' of 'inline': the pipeline names an unknown op"},
	} {
		runner := pass.Runner{Context: newContext(), Passes: []pass.Pass{mark}}
		module, err := runner.Context.Parse("in.mlir", smallCall)
		require.NoError(t, err)
		pipeline := pass.Of()
		require.NoError(t, pipeline.Add(transform.Inline(), options))
		err = runner.Run(pipeline, module)
		if want.err != "" {
			assert.ErrorContains(t, err, want.err)
			continue
		}
		require.NoError(t, err, options)
		assert.Equal(t, want.count, strings.Count(module.String(), want.text), options)
	}
}
