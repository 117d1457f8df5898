package interp_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/internal/testkit/interp"
	"github.com/odsgen/odsgen/ir/pass"
	"github.com/odsgen/odsgen/passes"
)

// launchWriter draws a program whose threads part and meet. Each thread mixes what it computes into a cell of its own.
type launchWriter struct {
	*rand.Rand
	strings.Builder
	names int
	// values are the i32 values in scope, and collectives the ops in scope that need other threads, to be repeated.
	values, collectives []string
}

func (w *launchWriter) linef(format string, args ...any) {
	fmt.Fprintf(&w.Builder, format+"\n", args...)
}

func (w *launchWriter) oneOf(choices ...string) string { return choices[w.IntN(len(choices))] }

func (w *launchWriter) value() string { return w.oneOf(w.values...) }

func (w *launchWriter) fresh(prefix string) string {
	w.names++
	return fmt.Sprint(prefix, w.names)
}

func (w *launchWriter) define(format string, args ...any) string {
	name := w.fresh("%v")
	w.linef("%s = %s", name, fmt.Sprintf(format, args...))
	return name
}

func (w *launchWriter) keep(v string) { w.linef("func.call @mix(%%out, %%cell, %s) : %s", v, mixType) }

const mixType = "(memref<?xi32>, index, i32) -> ()"

// varying gives a number from 0 to 3 that differs between the threads of a block.
func (w *launchWriter) varying() string {
	return w.define("arith.andi %s, %%i3 : i32", w.define("arith.addi %%lane, %%i%d : i32", w.IntN(4)))
}

func (w *launchWriter) collective() string {
	x := w.oneOf(w.value(), w.values[len(w.values)-1], "%lane")
	op := w.oneOf(
		"gpu.subgroup_broadcast "+x+", first_active_lane : i32",
		"gpu.subgroup_broadcast "+x+", first_active_lane : i32",
		"gpu.subgroup_broadcast "+x+", specific_lane %i1 : i32",
		"gpu.all_reduce add "+x+" {} : (i32) -> i32",
		"gpu.subgroup_reduce add "+x+w.oneOf("", " cluster(size = 1)", " cluster(size = 2, stride = 2)")+" : (i32) -> i32")
	if len(w.collectives) > 0 && w.IntN(2) == 0 {
		op = w.oneOf(w.collectives...)
	}
	w.collectives = append(w.collectives, op)
	return op
}

// nested draws a few statements whose values then go out of scope.
func (w *launchWriter) nested(depth int) {
	values, collectives := len(w.values), len(w.collectives)
	w.statements(depth)
	w.values, w.collectives = w.values[:values], w.collectives[:collectives]
}

func (w *launchWriter) statements(depth int) {
	for range 1 + w.IntN(3) {
		switch n := w.IntN(6); {
		case n == 0 && depth > 0:
			w.linef("scf.if %s {", w.define("arith.cmpi ugt, %s, %%i1 : i32", w.varying()))
			w.nested(depth - 1)
			w.linef("}")
		case n == 1 && depth > 0:
			trips := w.varying()
			w.linef("scf.for %s = %%i0 to %s step %%i1 : i32 {", w.fresh("%trip"), trips)
			w.nested(depth - 1)
			w.linef("}")
		case n == 2:
			w.values = append(w.values, w.define("arith.addi %s, %s : i32", w.value(), w.value()))
		default:
			w.values = append(w.values, w.define("%s", w.collective()))
		}
	}
	w.keep(w.values[len(w.values)-1])
}

// twinBlocks parts the threads between two blocks that do the same.
func (w *launchWriter) twinBlocks() {
	left, right, join := w.fresh("^left"), w.fresh("^right"), w.fresh("^join")
	w.linef("cf.cond_br %s, %s, %s", w.define("arith.cmpi ugt, %s, %%i1 : i32", w.varying()), left, right)
	op := w.collective()
	for _, block := range []string{left, right} {
		w.linef("%s:", block)
		w.keep(w.define("%s", op))
		w.linef("cf.br %s", join)
	}
	w.linef("%s:", join)
}

// loopOfBlocks lets the threads leave at different times, each with what was broadcast in its last trip.
func (w *launchWriter) loopOfBlocks() {
	loop, exit, trip, trips := w.fresh("^loop"), w.fresh("^exit"), w.fresh("%trip"), w.varying()
	w.linef("cf.br %s(%%i0 : i32)\n%s(%s: i32):", loop, loop, trip)
	last := w.define("gpu.subgroup_broadcast %s, first_active_lane : i32", trip)
	again := w.define("arith.cmpi ult, %s, %s : i32", trip, trips)
	w.linef("cf.cond_br %s, %s(%s : i32), %s\n%s:", again, loop, w.define("arith.addi %s, %%i1 : i32", trip), exit, exit)
	w.keep(w.define("gpu.subgroup_broadcast %s, first_active_lane : i32", last))
}

func (w *launchWriter) launch() {
	size := func() string { return w.oneOf("%c1", "%c1", "%c2", "%two") }
	indices := []string{"%bx", "%by", "%bz", "%tx", "%ty", "%tz", "%gx", "%gy", "%sx", "%sy", "%dim", "%chosen", "%c3"}
	clusters := ""
	if w.IntN(3) == 0 {
		clusters = "clusters(%cx, %cy, %cz) in (%nx = %c2, %ny = %c1, %nz = %c1) "
		indices = append(indices, "%cx", "%nx", "%nx")
	}
	w.linef("gpu.launch %sblocks(%%bx, %%by, %%bz) in (%%gx = %%c2, %%gy = %s, %%gz = %%c1)", clusters, size())
	w.linef("threads(%%tx, %%ty, %%tz) in (%%sx = %s, %%sy = %s, %%sz = %%c1) %s",
		w.oneOf("%c1", "%two", "%c3", "%c3"), size(), w.oneOf("", "module(@shared)", "function(@mix)"))
	w.WriteString(`workgroup(%tile: memref<8xi32>) private(%own: memref<i32>) {
		%row = arith.muli %ty, %sx : index
		%inBlock = arith.addi %row, %tx : index
		%column = arith.muli %by, %c2 : index
		%block = arith.addi %column, %bx : index
		%start = arith.muli %block, %c8 : index
		%cell = arith.addi %start, %inBlock : index
		%lane = arith.index_cast %inBlock : index to i32
		memref.store %lane, %own[] : memref<i32>
		memref.store %seed, %tile[%inBlock] : memref<8xi32>
		gpu.barrier
	`)
	w.values = []string{"%seed", "%lane", w.define("memref.load %%tile[%%c0] : memref<8xi32>")}
	w.collectives = nil
	for range 3 {
		v := w.define("arith.index_cast %s : index to i32", w.oneOf(indices...))
		w.values = append(w.values, v)
		w.keep(v)
	}
	for range 3 {
		w.statements(2)
		[]func(){w.twinBlocks, w.loopOfBlocks, func() {}}[w.IntN(3)]()
	}
	w.keep(w.define("memref.load %%own[] : memref<i32>"))
	w.linef("gpu.terminator\n}")
}

func drawLaunches(seed uint64) string {
	w := launchWriter{Rand: rand.New(rand.NewPCG(seed, 0))}
	w.WriteString(`func.func private @scale(%x: i32) -> i32 {
		%factor = arith.constant 31 : i32
		%scaled = arith.muli %x, %factor : i32
		return %scaled : i32
	}
	func.func private @mix(%out: memref<?xi32>, %cell: index, %x: i32) {
		%old = memref.load %out[%cell] : memref<?xi32>
		%scaled = func.call @scale(%old) : (i32) -> i32
		%new = arith.addi %scaled, %x : i32
		memref.store %new, %out[%cell] : memref<?xi32>
		return
	}
	func.func @main(%out: memref<?xi32>, %two: index, %seed: i32) {
	`)
	for _, n := range []int{0, 1, 2, 3, 8} {
		w.linef("%%c%d = arith.constant %[1]d : index\n%%i%[1]d = arith.constant %[1]d : i32", n)
	}
	w.WriteString(`%dim = memref.dim %out, %c0 : memref<?xi32>
		%isLong = arith.cmpi ugt, %dim, %c8 : index
		%chosen = arith.select %isLong, %c3, %dim : index
	`)
	for range 1 + w.IntN(2) {
		w.launch()
	}
	w.linef("return\n}")
	return w.String()
}

func launchArgs() []interp.Value {
	return []interp.Value{interp.NewView(make([]interp.Value, 32), 32), {Bits: 2}, {Bits: 7}}
}

func TestPassesKeepTheMeaningOfLaunches(t *testing.T) {
	var pipelines []*pass.Pipeline
	for _, flags := range []string{
		"canonicalize{test-convergence region-simplify=aggressive}",
		"cse,canonicalize,cse",
		"inline,mem2reg,sccp,loop-invariant-code-motion,cse,remove-dead-values,symbol-dce",
		"gpu-kernel-outlining",
		"gpu-launch-sink-index-computations,gpu-kernel-outlining,inline,mem2reg,remove-dead-values,canonicalize",
	} {
		pipeline, err := pass.Parse("builtin.module("+flags+")", passes.All())
		require.NoError(t, err)
		pipelines = append(pipelines, pipeline)
	}
	idle := watchRewrites(t, "gpu")
	for seed := *firstSeed; seed < *firstSeed+*programs/3; seed++ {
		text := drawLaunches(seed)
		module, err := context.Parse("drawn.mlir", text)
		require.NoError(t, err, "seed %d\n%s", seed, text)
		want, err := observe(module, launchArgs())
		require.NoError(t, err, "seed %d\n%s", seed, text)
		for _, pipeline := range pipelines {
			after := module.Clone(nil)
			require.NoError(t, pipeline.Run(context, after), "seed %d, %s\n%s", seed, pipeline, text)
			got, err := observe(after, launchArgs())
			if err != nil || !slices.EqualFunc(got, want, interp.Value.Refines) {
				require.FailNow(t, "the result changed", "seed %d, %s: %v\n%s\nbecame\n%s",
					seed, pipeline, err, textOf(t, module), textOf(t, after))
			}
		}
	}
	for _, name := range idle() {
		assert.NotRegexp(t, `^gpu\.(launch|all_reduce|subgroup_)`, name, "no program reached it")
	}
}
