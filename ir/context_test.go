package ir_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/dialects"
	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/dialects/vector"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/rewrite"
)

func TestAModulesOwnDialectWinsOverOneThatGivesWay(t *testing.T) {
	own := &ir.Dialect{Name: "vector"}
	needsOwn := &ir.Dialect{Name: "a", Requires: []*ir.Dialect{own}}
	needsLibrary := &ir.Dialect{Name: "b", Requires: []*ir.Dialect{vector.Dialect()}}
	for name, list := range map[string][]*ir.Dialect{
		"after the library":          append(dialects.All(), own),
		"before the library":         append([]*ir.Dialect{own}, dialects.All()...),
		"when it is only required":   append(dialects.All(), needsOwn),
		"when the other is required": {own, needsLibrary},
	} {
		context := ir.NewContext(list...)
		assert.Same(t, own, context.Dialect("vector"), name)
		assert.Nil(t, context.Op("vector.extract"), name)
	}
}

func TestADialectThatGivesWayKeepsWhatItDoesNotDefine(t *testing.T) {
	for _, line := range []string{
		`"tensor.mine"() : () -> ()`,
		`"t.op"() {a = #vector.mine<1, 2>} : () -> ()`,
		`"t.op"() {a = #vector<"mine">} : () -> ()`,
		`"t.op"() {a = !complex.number} : () -> ()`,
	} {
		context := ir.NewContext(dialects.All()...)
		context.AllowUnregistered = true
		module, err := context.Parse("in.mlir", line)
		require.NoError(t, err)
		assert.Contains(t, module.String(), line)

		context.Strict = true
		_, err = context.Parse("in.mlir", line)
		assert.Error(t, err, line)
	}
}

func TestADialectThatGivesWayStillReadsWhatItDefines(t *testing.T) {
	context := ir.NewContext(dialects.All()...)
	context.AllowUnregistered = true
	for _, text := range []string{"#vector.kind<add>", "#vector<kind<add>>", "#vector< kind <add>>"} {
		module, err := context.Parse("in.mlir", `"t.op"() {a = `+text+`} : () -> ()`)
		require.NoError(t, err)
		assert.IsType(t, &vector.CombiningKindAttr{}, module.Region(0).Entry().First().Attr("a"))
	}
}

func TestTextThatUsedADialectsNamesForOtherThingsStillOpens(t *testing.T) {
	for _, line := range []string{
		`%0 = "tensor.empty"() : () -> i32`,
		`"affine.for"() {lower_bound = 0 : i64} : () -> ()`,
		`"t.op"() {a = #vector.kind<mine>} : () -> ()`,
	} {
		var tolerated []error
		context := ir.NewContext(dialects.All()...)
		context.AllowUnregistered = true
		context.Tolerated = func(mistake error) { tolerated = append(tolerated, mistake) }
		module, err := context.Parse("in.mlir", line)
		require.NoError(t, err)
		assert.Contains(t, module.String(), line)
		assert.NoError(t, context.Verify(module))
		assert.NoError(t, rewrite.Apply(module, rewrite.Canonical(context), rewrite.Config{}))
		assert.Contains(t, module.String(), line, "no pattern takes it for the dialect's own")
		require.Len(t, tolerated, 1)

		context.Strict = true
		_, err = context.Parse("in.mlir", line)
		assert.EqualError(t, err, tolerated[0].Error())
	}
}

func TestOnlyTextThatCouldBeOlderThanADialectIsTolerated(t *testing.T) {
	const misfit = `%0 = "tensor.empty"() : () -> i32` + "\n"
	context := ir.NewContext(dialects.All()...)
	_, err := context.Parse("in.mlir", misfit)
	require.ErrorContains(t, err, "'tensor.empty' op result #0")

	context.AllowUnregistered = true
	for _, other := range []string{`%1 = tensor.empty() : tensor<2xf32>`, `"arith.addi"() : () -> ()`} {
		_, err = context.Parse("in.mlir", misfit+other)
		assert.ErrorContains(t, err, "'tensor.empty' op result #0", other)
	}
	a, err := context.ParseAttr("#vector.kind<mine>")
	require.NoError(t, err)
	assert.Equal(t, "#vector.kind<mine>", a.String())
}

func TestAnExtensionsOpIsSparedThePatternsOfTheOneThatItReplaces(t *testing.T) {
	launch := &ir.OpInfo{OpDef: &ir.OpDef{Name: "gpu.launch"}}
	extension := &ir.Dialect{Name: "gpu", Extends: true, Ops: []*ir.OpInfo{launch}, Requires: []*ir.Dialect{gpu.Dialect()}}
	context := ir.NewContext(append(dialects.All(), extension)...)
	module, err := context.Parse("in.mlir", `"gpu.launch"() : () -> ()`)
	require.NoError(t, err)
	require.NoError(t, rewrite.Apply(module, rewrite.Canonical(context), rewrite.Config{}))
	assert.Same(t, launch, module.Region(0).Entry().First().Info())
}
