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
	"github.com/odsgen/odsgen/passes"
)

// drawVectorAccesses returns the programs that have a defined result, which must be most.
func drawVectorAccesses(t *testing.T) (samples []sample) {
	count := *programs * 25
	for seed := *firstSeed; seed < *firstSeed+count; seed++ {
		text, args := draw.VectorAccesses(seed)
		module, err := context.Parse("drawn.mlir", text)
		require.NoError(t, err, "seed %d\n%s", seed, text)
		require.NoError(t, context.Verify(module), "seed %d\n%s", seed, text)
		want, err := observe(module, args)
		if !errors.Is(err, interp.ErrUndefined) {
			require.NoError(t, err, "seed %d\n%s", seed, text)
			samples = append(samples, sample{seed: seed, module: module, want: want})
		}
	}
	require.GreaterOrEqual(t, len(samples), int(count*9/10), "programs with a defined result")
	return samples
}

// checkVectorAccesses fails the test unless the passes keep what each program does. It returns what they became.
func checkVectorAccesses(t *testing.T, samples []sample, flags string) (modules []*ir.Op) {
	pipeline, err := pass.Parse("builtin.module("+flags+")", passes.All())
	require.NoError(t, err)
	for _, s := range samples {
		module := s.module.Clone(nil)
		require.NoError(t, pipeline.Run(context, module), "seed %d\n%s", s.seed, s.module)
		_, args := draw.VectorAccesses(s.seed)
		got, err := observe(module, args)
		if err != nil || !slices.EqualFunc(got, s.want, interp.Value.Refines) {
			require.FailNow(t, "the result changed", "seed %d: %v\n%s\nbecame\n%s", s.seed, err, s.module, module)
		}
		modules = append(modules, module)
	}
	return modules
}

// accessesOfViews counts, by the names of both ops, the accesses whose memref is a view.
func accessesOfViews(counts map[string]int, module *ir.Op) {
	for view := range ir.All[ir.ViewLike](module) {
		for use := range view.Operation().Result(0).Uses() {
			counts[use.Op().Name()+" of "+view.Operation().Name()]++
			counts[use.Op().Parent().Name()+" around "+view.Operation().Name()]++
		}
	}
}

func TestRewritesKeepTheMeaningOfVectorAccesses(t *testing.T) {
	samples := drawVectorAccesses(t)
	for _, order := range []string{"top-down=true", "top-down=false"} {
		t.Run(order, func(t *testing.T) {
			idle := watchRewrites(t, "vector")
			checkVectorAccesses(t, samples, "canonicalize{test-convergence "+order+"}")
			assert.Empty(t, slices.DeleteFunc(idle(), func(rewrite string) bool {
				op, name, _ := strings.Cut(strings.TrimPrefix(rewrite, "vector."), ": ")
				// The interpreter has no floats. That pattern is the same function as addi-of-contract.
				return slices.Contains(laneOps, op) || name == "addf-of-contract"
			}), "folds and patterns that no program reached")
		})
	}
	t.Run("general passes", func(t *testing.T) {
		checkVectorAccesses(t, samples, "sccp,loop-invariant-code-motion,remove-dead-values,cse")
	})
	t.Run("fold aliases", func(t *testing.T) {
		before, after := map[string]int{}, map[string]int{}
		for i, module := range checkVectorAccesses(t, samples, "fold-memref-alias-ops") {
			accessesOfViews(before, samples[i].module)
			accessesOfViews(after, module)
		}
		for _, view := range []string{"memref.subview", "memref.expand_shape", "memref.collapse_shape"} {
			for _, access := range []string{
				"load of", "store of", "maskedload of", "maskedstore of", "expandload of", "compressstore of",
				"transfer_read of", "transfer_write of", "mask around",
			} {
				pair := "vector." + access + " " + view
				assert.Less(t, after[pair], before[pair], pair)
			}
		}
	})
}
