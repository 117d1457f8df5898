package interp_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/internal/testkit/draw"
	"github.com/odsgen/odsgen/internal/testkit/interp"
	"github.com/odsgen/odsgen/ir/pass"
	"github.com/odsgen/odsgen/ir/transform"
)

var laneOps = strings.Fields(`extract insert extract_strided_slice insert_strided_slice to_elements from_elements
	broadcast shape_cast bitcast transpose shuffle interleave constant_mask create_mask step`)

func TestRewritesKeepEachLane(t *testing.T) {
	for _, order := range []string{"top-down=true", "top-down=false"} {
		t.Run(order, func(t *testing.T) {
			pipeline, err := pass.Parse("builtin.module(canonicalize{test-convergence "+order+"})", transform.Passes())
			require.NoError(t, err)
			idle := watchRewrites(t, "vector")
			for seed := *firstSeed; seed < *firstSeed+*programs*20; seed++ {
				checkLanes(t, pipeline, seed)
			}
			assert.Empty(t, slices.DeleteFunc(idle(), func(rewrite string) bool {
				op, _, _ := strings.Cut(strings.TrimPrefix(rewrite, "vector."), ":")
				return !slices.Contains(laneOps, op)
			}), "folds and patterns that no program reached")
		})
	}
}

func TestPropagatedConstantsKeepEachLane(t *testing.T) {
	pipeline, err := pass.Parse("builtin.module(sccp)", transform.Passes())
	require.NoError(t, err)
	for seed := *firstSeed; seed < *firstSeed+*programs*10; seed++ {
		checkLanes(t, pipeline, seed)
	}
}

func checkLanes(t *testing.T, pipeline *pass.Pipeline, seed uint64) {
	text, args := draw.Lanes(seed)
	module, err := context.Parse("drawn.mlir", text)
	require.NoError(t, err, "seed %d\n%s", seed, text)
	require.NoError(t, context.Verify(module), "seed %d\n%s", seed, text)
	want, err := interp.Call(module, "main", args...)
	require.NoError(t, err, "seed %d\n%s", seed, text)
	require.NoError(t, pipeline.Run(context, module), "seed %d\n%s", seed, text)
	got, err := interp.Call(module, "main", args...)
	require.NoError(t, err, "seed %d\n%s", seed, text)
	if !slices.EqualFunc(got, want, interp.Value.Refines) {
		require.FailNow(t, "a lane has changed", "seed %d\n%s\nbecame\n%s", seed, text, textOf(t, module))
	}
}
