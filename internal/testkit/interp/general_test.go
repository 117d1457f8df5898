package interp_test

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/internal/testkit/draw"
	"github.com/odsgen/odsgen/internal/testkit/interp"
	"github.com/odsgen/odsgen/ir/pass"
	"github.com/odsgen/odsgen/passes"
)

var generalPasses = []string{
	"sccp", "func.func(sccp)", "remove-dead-values", "remove-dead-values{canonicalize=false}",
	"inline", "symbol-dce", "loop-invariant-code-motion", "mem2reg", "convert-scf-to-cf", "expand-strided-metadata",
	"inline{default-pipeline=}", "canonicalize", "cse",
}

// Each program goes through all the passes in an order of its own, and is run after each that changes it.
func TestGeneralPassesKeepTheMeaningInAnyOrder(t *testing.T) {
	pipelines := map[string]*pass.Pipeline{}
	for _, name := range generalPasses {
		pipeline, err := pass.Parse("builtin.module("+name+")", passes.All())
		require.NoError(t, err)
		pipelines[name] = pipeline
	}
	changes, defined := map[string]uint64{}, uint64(0)
	for seed := *firstSeed; seed < *firstSeed+*programs; seed++ {
		buffers := int(seed % 2 * 2)
		text, args := draw.Calling(seed, buffers)
		module, err := context.Parse("drawn.mlir", text)
		require.NoError(t, err, "seed %d\n%s", seed, text)
		require.NoError(t, context.Verify(module), "seed %d\n%s", seed, text)
		want, err := observe(module, args)
		if errors.Is(err, interp.ErrUndefined) {
			continue
		}
		require.NoError(t, err, "seed %d\n%s", seed, text)
		defined++
		var done []string
		for _, i := range rand.New(rand.NewPCG(seed, 1)).Perm(len(generalPasses)) {
			name, before := generalPasses[i], module.Clone(nil)
			done = append(done, name)
			err := pipelines[name].Run(context, module)
			if err == nil && !module.Equivalent(before) {
				changes[name]++
				_, args := draw.Calling(seed, buffers)
				err = refines(module, args, want)
			}
			if err != nil {
				require.FailNow(t, err.Error(), "seed %d, after %s\n%s\nbecame\n%s",
					seed, strings.Join(done, ","), textOf(t, before), textOf(t, module))
			}
		}
	}
	assert.GreaterOrEqual(t, defined, *programs/2, "programs with a defined result")
	for _, name := range generalPasses {
		assert.GreaterOrEqual(t, changes[name], defined/10, "programs that %s changed", name)
	}
	t.Log(defined, "programs; changed by", changes)
}
