package interp_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/internal/testkit/draw"
	"github.com/odsgen/odsgen/internal/testkit/interp"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/pass"
	"github.com/odsgen/odsgen/ir/transform"
)

func TestPromotionAndHoistingKeepTheMeaningOfRandomPrograms(t *testing.T) {
	var pipelines []*pass.Pipeline
	for _, name := range []string{"mem2reg", "loop-invariant-code-motion", "canonicalize"} {
		pipeline, err := pass.Parse("builtin.module("+name+")", transform.Passes())
		require.NoError(t, err)
		pipelines = append(pipelines, pipeline)
	}
	run := func(seed uint64, module *ir.Op) ([]interp.Value, error) {
		_, args := draw.Slots(seed)
		return observe(module, args)
	}
	defined, slots, left := 0, 0, 0
	changed := make([]int, len(pipelines))
	for seed := *firstSeed; seed < *firstSeed+*programs*2; seed++ {
		text, _ := draw.Slots(seed)
		module, err := context.Parse("drawn.mlir", text)
		require.NoError(t, err, "seed %d\n%s", seed, text)
		require.NoError(t, context.Verify(module), "seed %d\n%s", seed, text)
		want, err := run(seed, module)
		if errors.Is(err, interp.ErrUndefined) {
			continue
		}
		require.NoError(t, err, "seed %d\n%s", seed, text)
		for i, pipeline := range pipelines {
			before := module.Clone(nil)
			require.NoError(t, pipeline.Run(context, module), "seed %d\n%s", seed, text)
			got, err := run(seed, module)
			if err != nil || !slices.EqualFunc(got, want, interp.Value.Refines) {
				require.FailNow(t, "the meaning has changed", "seed %d: %v\n%s\nbecame\n%s",
					seed, err, textOf(t, before), textOf(t, module))
			}
			if !module.Equivalent(before) {
				changed[i]++
			}
		}
		defined++
		slots += strings.Count(text, "alloca()")
		left += strings.Count(textOf(t, module), "alloca()")
	}
	assert.Greater(t, defined, int(*programs), "programs with a defined result")
	assert.Greater(t, slices.Min(changed), defined/2, "programs that each pass changed")
	assert.Less(t, left, slots/3, "slots left in memory")
}
