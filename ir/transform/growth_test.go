package transform_test

import (
	"fmt"
	"runtime"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/dialects"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/pass"
	"github.com/odsgen/odsgen/passes"
)

func newContext() *ir.Context {
	context := ir.NewContext(dialects.All()...)
	context.AllowUnregistered = true
	return context
}

// trial is a pipeline and a shape of input to run it on.
type trial struct {
	name, passes string
	shape
}

func trials() (all []trial) {
	dialectShapes := slices.Concat(affineShapes, viewShapes, tensorShapes, vectorShapes)
	for _, s := range slices.Concat(generalShapes, branchShapes, regionShapes, dialectShapes) {
		const aggressive = "region-simplify=aggressive test-convergence"
		all = append(all, trial{s.name, "reconcile-unrealized-casts,canonicalize{" + aggressive + "},cse", s})
		all = append(all, trial{s.name + ", bottom-up", "cse,canonicalize{top-down=false test-convergence}", s})
	}
	for _, s := range viewShapes {
		all = append(all, trial{s.name + ", aliases", "fold-memref-alias-ops", s})
		all = append(all, trial{s.name + ", elided", "memref-elide-reinterpret-cast", s})
		all = append(all, trial{s.name + ", expanded", "expand-strided-metadata", s})
	}
	for _, s := range regionShapes {
		all = append(all, trial{s.name + ", flattened", "convert-scf-to-cf", s})
	}
	for _, s := range slices.Concat(generalShapes, branchShapes, regionShapes, dataflowShapes) {
		all = append(all, trial{s.name + ", constants", "sccp", s}, trial{s.name + ", dead values", "remove-dead-values", s})
	}
	for _, s := range affineShapes {
		all = append(all, trial{s.name + ", lowered", "lower-affine", s})
	}
	for _, s := range motionShapes {
		all = append(all, trial{s.name, "mem2reg,loop-invariant-code-motion", s})
	}
	for _, s := range launchShapes {
		all = append(all, trial{s.name, "gpu-launch-sink-index-computations,gpu-kernel-outlining", s})
	}
	return append(all, callTrials()...)
}

func (tr trial) pipeline(t testing.TB) *pass.Pipeline {
	pipeline, err := pass.Parse("builtin.module("+tr.passes+")", passes.All())
	require.NoError(t, err)
	return pipeline
}

// BenchmarkPasses runs the passes on two sizes of each shape. Their ns/item should be alike.
func BenchmarkPasses(b *testing.B) {
	runner := pass.Runner{Context: newContext(), SkipVerify: true}
	for _, tr := range trials() {
		for _, n := range []int{5_000, 50_000} {
			b.Run(fmt.Sprint(tr.name, "/", n), func(b *testing.B) {
				pipeline := tr.pipeline(b)
				original, err := runner.Context.Parse(tr.name, tr.text(n))
				require.NoError(b, err)
				b.ReportAllocs()
				for b.Loop() {
					b.StopTimer()
					root := original.Clone(nil)
					b.StartTimer()
					require.NoError(b, runner.Run(pipeline, root))
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*n), "ns/item")
			})
		}
	}
}

// countLooks counts, until the test ends, how often any code asks what kind an op is.
func countLooks(t *testing.T, context *ir.Context) *atomic.Uint64 {
	var looks atomic.Uint64
	for dialect := range context.Dialects() {
		for _, info := range dialect.Ops {
			view := info.View
			t.Cleanup(func() { info.View = view })
			info.View = func(op *ir.Op) ir.View {
				looks.Add(1)
				return view(op)
			}
		}
	}
	return &looks
}

func allocatedBytes() uint64 {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.TotalAlloc
}

// No test can rely on time. Almost any step of a pass allocates or looks at an op, so those two are counted instead.
func TestWorkGrowsLinearly(t *testing.T) {
	const small, large = 200, 800
	context := newContext()
	looks := countLooks(t, context)
	for _, tr := range trials() {
		t.Run(tr.name, func(t *testing.T) {
			work := func(n int) (looked, bytes uint64) {
				root, err := context.Parse(tr.name, tr.text(n))
				require.NoError(t, err)
				require.NoError(t, context.Verify(root))
				looked, bytes = looks.Load(), allocatedBytes()
				require.NoError(t, pass.Runner{Context: context, SkipVerify: true}.Run(tr.pipeline(t), root))
				looked, bytes = looks.Load()-looked, allocatedBytes()-bytes
				require.NoError(t, context.Verify(root))
				return looked, bytes
			}
			fewLooks, fewBytes := work(small)
			manyLooks, manyBytes := work(large)
			// Linear work grows 4 times, and quadratic work 16 times.
			assert.LessOrEqual(t, manyLooks, 7*fewLooks, "looks")
			assert.LessOrEqual(t, manyBytes, 7*fewBytes, "bytes")
		})
	}
}
