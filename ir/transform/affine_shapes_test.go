package transform_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// inLoop returns a shape of one affine loop, whose counter is %i0. %s0 is a symbol.
func inLoop(body string) func(n int) string {
	return function("%s0 = arith.addi %n, %n : index\naffine.for %i0 = 0 to %n {\n" + body + "\n}")
}

var affineShapes = []shape{
	{"applies", inLoop(`«%i{i} = affine.apply affine_map<(d0) -> (d0 + 1)>(%i{p})
		affine.store %v0, %m0[%i{i}] : M64»`)},
	{"applies that double", inLoop(`«%i{i} = affine.apply affine_map<(d0) -> (d0 floordiv 3 + d0 mod 5)>(%i{p})
		affine.store %v0, %m0[%i{i}] : M64»`)},
	{"symbols in a loop", inLoop(`«%s{i} = arith.muli %s{p}, %s{p} : index
		affine.store %v0, %m0[%s{i} + symbol(%s{p})] : M64»`)},
	{"minima", inLoop(`«%i{i} = affine.min affine_map<(d0)[s0] -> (d0, s0 * {i})>(%i{p})[%n]
		"t.use"(%i{i}) : (index) -> ()»`)},
	{"positions", inLoop(`«%a{i}, %b{i} = affine.delinearize_index %i{p} into (4) : index, index
		%i{i} = affine.linearize_index disjoint [%a{i}, %b{i}] by (4) : index
		affine.store %v0, %m0[%a{i} * 4 + %b{i}] : M64»`)},
	{"affine conditionals", inLoop(`«affine.if affine_set<(d0) : (d0 + {i} >= 0)>(%i0) {
		affine.store %v0, %m0[%i0] : M64
		}»`)},
	{"constant globals", func(n int) string {
		return repeat(n, `memref.global constant @g{i} : memref<2xi32> = dense<{i}>`) +
			function(`«%g{i} = memref.get_global @g{i} : memref<2xi32>
			%x{i} = affine.load %g{i}[%n] : memref<2xi32>
			"t.use"(%x{i}) : (i32) -> ()»`)(n)
	}},
}

func TestVerifyingDimensionsAndSymbolsTakesLinearWork(t *testing.T) {
	context := newContext()
	looks := countLooks(t, context)
	for _, s := range affineShapes {
		work := func(n int) uint64 {
			root, err := context.Parse(s.name, s.text(n))
			require.NoError(t, err)
			before := looks.Load()
			require.NoError(t, context.Verify(root))
			return looks.Load() - before
		}
		assert.LessOrEqual(t, work(800), 5*work(200), s.name)
	}
}
