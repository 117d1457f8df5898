package interp_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/internal/testkit/draw"
	"github.com/odsgen/odsgen/ir/pass"
	"github.com/odsgen/odsgen/ir/transform"
)

func TestRewritesKeepTheMeaningOfTensors(t *testing.T) {
	for _, order := range []string{"top-down=true", "top-down=false"} {
		t.Run(order, func(t *testing.T) {
			pipeline, err := pass.Parse("builtin.module(canonicalize{test-convergence "+order+"})", transform.Passes())
			require.NoError(t, err)
			idle := watchRewrites(t, "tensor")
			for seed := *firstSeed; seed < *firstSeed+*programs*8; seed++ {
				checkTensors(t, pipeline, seed)
			}
			assert.Empty(t, idle(), "folds and patterns that no program reached")
		})
	}
}

// checkTensors runs one program before and after the pipeline. Each that is drawn has a defined result.
func checkTensors(t *testing.T, pipeline *pass.Pipeline, seed uint64) {
	text, args := draw.Tensors(seed)
	module, err := context.Parse("drawn.mlir", text)
	require.NoError(t, err, "seed %d\n%s", seed, text)
	require.NoError(t, context.Verify(module), "seed %d\n%s", seed, text)
	want, err := observe(module, args)
	require.NoError(t, err, "seed %d\n%s", seed, text)

	require.NoError(t, pipeline.Run(context, module), "seed %d\n%s", seed, text)
	_, args = draw.Tensors(seed)
	got, err := observe(module, args)
	if err != nil {
		require.FailNow(t, err.Error(), "seed %d\n%s\nbecame\n%s", seed, text, textOf(t, module))
	}
	for i := range want {
		if !got[i].Refines(want[i]) {
			require.FailNow(t, "a value differs", "#%d of seed %d\n%s\nbecame\n%s", i, seed, text, textOf(t, module))
		}
	}
}
