package interp_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/internal/testkit/draw"
	"github.com/odsgen/odsgen/internal/testkit/interp"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/pass"
	"github.com/odsgen/odsgen/passes"
)

func drawAffineSamples(t *testing.T) (samples []sample) {
	for seed := *firstSeed; seed < *firstSeed+*programs; seed++ {
		text, args := draw.Affine(seed)
		module, err := context.Parse("drawn.mlir", text)
		require.NoError(t, err, "seed %d\n%s", seed, text)
		require.NoError(t, context.Verify(module), "seed %d\n%s", seed, text)
		want, err := observe(module, args)
		if !errors.Is(err, interp.ErrUndefined) {
			require.NoError(t, err, "seed %d\n%s", seed, text)
			samples = append(samples, sample{seed: seed, module: module, want: want})
		}
	}
	require.GreaterOrEqual(t, len(samples), int(*programs*2/3), "programs with a defined result")
	return samples
}

// checkAffine returns what the pipeline makes of a sample, which must read back and do what the sample does.
func checkAffine(t *testing.T, s sample, pipeline *pass.Pipeline) *ir.Op {
	module := s.module.Clone(nil)
	check := func(err error) {
		if err != nil {
			require.FailNow(t, err.Error(), "seed %d\n%s\nbecame\n%s", s.seed, textOf(t, s.module), textOf(t, module))
		}
	}
	check(pipeline.Run(context, module))
	read, err := context.Parse("printed.mlir", textOf(t, module))
	check(err)
	_, args := draw.Affine(s.seed)
	got, err := observe(read, args)
	check(err)
	for i, want := range s.want {
		if !got[i].Refines(want) {
			check(fmt.Errorf("value %d was %+v and is %+v", i, want, got[i]))
		}
	}
	return module
}

func TestPassesKeepTheMeaningOfAffinePrograms(t *testing.T) {
	samples := drawAffineSamples(t)
	for _, tc := range []struct {
		name, passes string
		exhaustive   bool // Each fold and pattern must apply to some program.
		lowers       bool
	}{
		{"top-down", "canonicalize{test-convergence}", true, false},
		{"bottom-up", "canonicalize{test-convergence top-down=false}", true, false},
		{"fold aliases", "fold-memref-alias-ops", false, false},
		{"lowered", "lower-affine", false, true},
		{"all", "inline,mem2reg,fold-memref-alias-ops,canonicalize,loop-invariant-code-motion,lower-affine", false, true},
		{"general", "inline{default-pipeline=},mem2reg,sccp,loop-invariant-code-motion,remove-dead-values,cse", false, false},
	} {
		t.Run(tc.name, func(t *testing.T) {
			pipeline, err := pass.Parse("builtin.module("+tc.passes+")", passes.All())
			require.NoError(t, err)
			idle := watchRewrites(t, "affine")
			changed := 0
			for _, s := range samples {
				module := checkAffine(t, s, pipeline)
				if !module.Equivalent(s.module) {
					changed++
				}
				for op := range module.Walk() {
					if tc.lowers && op.Info().DialectName() == "affine" {
						t.Fatalf("seed %d: %s is left", s.seed, op.Name())
					}
				}
			}
			assert.GreaterOrEqual(t, changed, len(samples)/2, "programs that the passes changed")
			if tc.exhaustive {
				assert.Empty(t, idle(), "folds and patterns that no program reached")
			}
		})
	}
}
