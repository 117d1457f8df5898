package ir_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/dialects"
	"github.com/odsgen/odsgen/dialects/vector"
	"github.com/odsgen/odsgen/ir"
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
