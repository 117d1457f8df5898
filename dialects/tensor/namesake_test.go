package tensor_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/dialects"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/pass"
	"github.com/odsgen/odsgen/ir/transform"
)

const twoPads = `func.func @f(%t: tensor<?xf32>, %m: index, %n: index, %x: f32) -> tensor<?xf32> {
	%a = tensor.pad %t low[%m] high[0] { ^bb0(%i: index): tensor.yield %x : f32 } : tensor<?xf32> to tensor<?xf32>
	%b = tensor.pad %a low[%n] high[0] { ^bb0(%i: index): tensor.yield %x : f32 } : tensor<?xf32> to tensor<?xf32>
	return %b : tensor<?xf32>
}`

const complexElement = `func.func @f() -> complex<f32> {
	%t = arith.constant dense<(1.0, 2.0)> : tensor<complex<f32>>
	%x = tensor.extract %t[] : tensor<complex<f32>>
	return %x : complex<f32>
}`

func TestNoRewriteBuildsAnOpOfADialectThatAModuleHasReplaced(t *testing.T) {
	for _, c := range []struct {
		dialect, op, text string
		pass              pass.Pass
	}{
		{"affine", "affine.apply", twoPads, transform.Canonicalize()},
		{"complex", "complex.constant", complexElement, transform.Canonicalize()},
		{"complex", "complex.constant", complexElement, transform.SCCP()},
	} {
		result := func(own ...*ir.Dialect) string {
			context := ir.NewContext(append(dialects.All(), own...)...)
			root, err := context.Parse("in.mlir", c.text)
			require.NoError(t, err)
			require.NoError(t, pass.Runner{Context: context}.Run(pass.Of(c.pass), root))
			return root.String()
		}
		assert.Contains(t, result(), c.op, c.pass.Name)
		assert.NotContains(t, result(&ir.Dialect{Name: c.dialect}), c.op, c.pass.Name)
	}
}
