package interp_test

import (
	"errors"
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/dialects"
	"github.com/odsgen/odsgen/internal/testkit/draw"
	"github.com/odsgen/odsgen/internal/testkit/interp"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/pass"
	"github.com/odsgen/odsgen/passes"
)

var (
	firstSeed = flag.Uint64("seed", 0, "the seed of the first random program")
	programs  = flag.Uint64("programs", 150, "how many random programs of each kind a test draws")
)

var context = ir.NewContext(dialects.All()...)

// observe runs @main, and returns its results and then the cells of each memref argument.
func observe(module *ir.Op, args []interp.Value) ([]interp.Value, error) {
	seen, err := interp.Call(module, "main", args...)
	for _, arg := range args {
		if arg.View != nil {
			seen = append(seen, arg.View.Cells...)
		}
	}
	return seen, err
}

func textOf(t *testing.T, module *ir.Op) string {
	var text strings.Builder
	require.NoError(t, ir.Print(&text, module, ir.PrintOptions{}))
	return text.String()
}

// sample is a drawn program, and what it does.
type sample struct {
	seed    uint64
	buffers int
	module  *ir.Op
	want    []interp.Value
}

// drawSamples returns the programs that have a defined result, which must be most.
func drawSamples(t *testing.T, buffers int) (samples []sample) {
	for seed := *firstSeed; seed < *firstSeed+*programs; seed++ {
		text, args := draw.Branching(seed, buffers)
		module, err := context.Parse("drawn.mlir", text)
		require.NoError(t, err, "seed %d\n%s", seed, text)
		require.NoError(t, context.Verify(module), "seed %d\n%s", seed, text)
		want, err := observe(module, args)
		if !errors.Is(err, interp.ErrUndefined) {
			require.NoError(t, err, "seed %d\n%s", seed, text)
			samples = append(samples, sample{seed, buffers, module, want})
		}
	}
	require.GreaterOrEqual(t, len(samples), int(*programs*3/4), "programs with a defined result")
	return samples
}

// check fails the test unless the pipeline keeps what the program does. It reports whether the program changed.
func (s sample) check(t *testing.T, pipeline *pass.Pipeline) (changed bool) {
	module := s.module.Clone(nil)
	if err := s.compare(pipeline, module); err != nil {
		require.FailNow(t, err.Error(), "seed %d\n%s\nbecame\n%s", s.seed, textOf(t, s.module), textOf(t, module))
	}
	return !module.Equivalent(s.module)
}

func (s sample) compare(pipeline *pass.Pipeline, module *ir.Op) error {
	if err := pipeline.Run(context, module); err != nil {
		return err
	}
	_, args := draw.Branching(s.seed, s.buffers)
	return refines(module, args, s.want)
}

// refines runs @main, and returns an error unless it does what was seen before.
func refines(module *ir.Op, args, before []interp.Value) error {
	got, err := observe(module, args)
	if err != nil {
		return err
	}
	for i, want := range before {
		if !got[i].Refines(want) {
			return fmt.Errorf("value %d was %+v and is %+v", i, want, got[i])
		}
	}
	return nil
}

func TestRewritesKeepTheMeaningOfRandomPrograms(t *testing.T) {
	withViews := drawSamples(t, 2)
	all := slices.Concat(drawSamples(t, 0), withViews)
	for _, tc := range []struct {
		name, passes string
		samples      []sample
		exhaustive   bool // Each fold and pattern must apply to some program.
	}{
		{"top-down", "canonicalize{test-convergence}", all, true},
		{"bottom-up", "canonicalize{test-convergence top-down=false}", all, true},
		{"merging blocks", "canonicalize{test-convergence region-simplify=aggressive}", all, false},
		{"keeping blocks", "canonicalize{region-simplify=disabled}", all, false},
		{"cse", "cse", withViews, false},
		{"fold aliases", "fold-memref-alias-ops", withViews, false},
		{"expand metadata", "expand-strided-metadata", withViews, false},
		{"to branches", "convert-scf-to-cf", all, false},
		{"elide casts", "memref-elide-reinterpret-cast", withViews, false},
		{"elide casts by function", "func.func(memref-elide-reinterpret-cast)", withViews, false},
		{"all", "cse,canonicalize,fold-memref-alias-ops,memref-elide-reinterpret-cast,canonicalize", withViews, false},
	} {
		t.Run(tc.name, func(t *testing.T) {
			pipeline, err := pass.Parse("builtin.module("+tc.passes+")", passes.All())
			require.NoError(t, err)
			idle := watchRewrites(t, "scf", "cf", "memref")
			changed := 0
			for _, s := range tc.samples {
				if s.check(t, pipeline) {
					changed++
				}
			}
			assert.GreaterOrEqual(t, changed, len(tc.samples)/2, "programs that the passes changed")
			if tc.exhaustive {
				assert.Empty(t, idle(), "folds and patterns that no program reached")
			}
		})
	}
}
