package transform_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/dialects/builtin"
	"github.com/odsgen/odsgen/dialects/gpu/transform"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/pass"
)

func TestTheLaunchOfAModulesOwnDialectIsRefused(t *testing.T) {
	own := &ir.Dialect{Name: "gpu", Ops: []*ir.OpInfo{{OpDef: &ir.OpDef{Name: "gpu.launch"}}}}
	context := ir.NewContext(builtin.Dialect(), own)
	root, err := context.Parse("in.mlir", `"gpu.launch"() : () -> ()`)
	require.NoError(t, err)
	for _, p := range transform.Passes() {
		err := pass.Runner{Context: context}.Run(pass.Of(p), root)
		assert.ErrorContains(t, err, "in.mlir:1:1: error: 'gpu.launch' op is not an op of the library's gpu", p.Name)
	}
}
