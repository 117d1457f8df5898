package tospirv_test

import (
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/conversion/tospirv"
	"github.com/odsgen/odsgen/dialects/gpu"
	gpusemantics "github.com/odsgen/odsgen/dialects/gpu/semantics"
	"github.com/odsgen/odsgen/dialects/spirv/binary"
	"github.com/odsgen/odsgen/internal/testkit/device"
	"github.com/odsgen/odsgen/ir/interp"
	"github.com/odsgen/odsgen/semantics"
)

// teamKernel draws a launch in which each thread has one i32, its state. Each step makes a value of some type from the
// state, passes it through a collective op, and mixes the result back in. The states also steer the control flow, so
// an op that sees the wrong lanes changes the end result.
type teamKernel struct {
	*rand.Rand
	strings.Builder
	names int
	// leastLanes is the size of the smallest subgroup. A shuffle of that width reads no lane that is missing.
	leastLanes int
}

func (k *teamKernel) name() string {
	k.names++
	return fmt.Sprint("v", k.names)
}

func (k *teamKernel) line(format string, args ...any) { _, _ = fmt.Fprintf(k, format+"\n", args...) }

func (k *teamKernel) define(format string, args ...any) string {
	name := "%" + k.name()
	k.line("%s = %s", name, fmt.Sprintf(format, args...))
	return name
}

func (k *teamKernel) pick(choices ...string) string { return choices[k.IntN(len(choices))] }
func (k *teamKernel) number(n int) string           { return k.define("arith.constant %d : i32", n) }

// mix scrambles two integers into one.
func (k *teamKernel) mix(a, b string) string {
	product := k.define("arith.muli %s, %s : i32", k.define("arith.addi %s, %s : i32", a, b), k.number(0x2545f491))
	return k.define("arith.xori %s, %s : i32", product, k.define("arith.shrui %s, %s : i32", product, k.number(15)))
}

func (k *teamKernel) below(state string, n int) string {
	return k.define("arith.remui %s, %s : i32", state, k.number(n))
}

// scalar makes a value of a type from an integer. Floats are few and small, so that any order of adding is exact.
func (k *teamKernel) scalar(from, t string) string {
	switch t {
	case "i32":
		return from
	case "i64":
		wide := k.define("arith.extsi %s : i32 to i64", from)
		return k.define("arith.muli %s, %[1]s : i64", wide)
	case "f32", "f64":
		x := k.define("arith.sitofp %s : i32 to %s", k.define("arith.subi %s, %s : i32", k.below(from, 9), k.number(4)), t)
		isRare := k.define("arith.cmpi eq, %s, %s : i32", k.below(from, 23), k.number(0))
		rare := k.define("arith.constant %s : f32", k.pick("0x7FC00000", "0x7F800000", "0xFF800000"))
		if t == "f64" {
			rare = k.define("arith.extf %s : f32 to f64", rare)
		}
		return k.define("arith.select %s, %s, %s : %s", isRare, rare, x, t)
	}
	return k.define("arith.trunci %s : i32 to %s", from, t)
}

// digest makes an integer from a scalar. All NaNs give the same.
func (k *teamKernel) digest(x, t string) string {
	switch t {
	case "i32":
		return x
	case "i64":
		upper := k.define("arith.shrui %s, %s : i64", x, k.define("arith.constant 29 : i64"))
		return k.define("arith.trunci %s : i64 to i32", k.define("arith.xori %s, %s : i64", x, upper))
	case "f64":
		return k.digest(k.define("arith.truncf %s : f64 to f32", x), "f32")
	case "f32":
		isNaN := k.define("arith.cmpf uno, %s, %[1]s : f32", x)
		return k.define("arith.select %s, %s, %s : i32", isNaN, k.number(1), k.define("arith.bitcast %s : f32 to i32", x))
	}
	return k.define("arith.extsi %s : %s to i32", x, t)
}

// collective draws one op. Unless all threads are together, it is one that any lanes may run.
func (k *teamKernel) collective(state string, together bool) string {
	elem, count := k.pick("i1", "i5", "i8", "i16", "i32", "i32", "i64", "f32", "f32", "f64"), 1
	kind := k.pick("add", "mul", "and", "or", "xor", "minsi", "maxsi", "minui", "maxui")
	if elem[0] == 'f' {
		kind = k.pick("add", "minimumf", "maximumf", "minnumf", "maxnumf")
	}
	form := k.IntN(3)
	if together {
		form = k.IntN(8)
	}
	t, x := elem, k.scalar(state, elem)
	if form < 6 && k.IntN(3) == 0 {
		count = 2 + k.IntN(4)
		t = fmt.Sprintf("vector<%dx%s>", count, elem)
		for i := range count - 1 {
			x += ", " + k.scalar(k.mix(state, k.number(i)), elem)
		}
		x = k.define("vector.from_elements %s : %s", x, t)
	}
	moved := func(format string, args ...any) string {
		name := "%" + k.name()
		k.line("%s:2 = %s : %s", name, fmt.Sprintf(format, args...), t)
		return k.define("arith.select %s#1, %[1]s#0, %s : %s", name, x, t)
	}
	var result string
	switch form {
	case 0:
		result = k.define("gpu.subgroup_reduce %s %s : (%s) -> %[3]s", kind, x, t)
	case 1:
		k.define("gpu.subgroup_size : index") // Without it, the launcher refuses a cluster that passes the subgroup's end.
		cluster := fmt.Sprintf("cluster(size = %d, stride = %d)", 1<<k.IntN(4), 1<<k.IntN(3))
		result = k.define("gpu.subgroup_reduce %s %s %s : (%s) -> %[4]s", kind, x, cluster, t)
	case 2:
		result = k.define("gpu.subgroup_broadcast %s, first_active_lane : %s", x, t)
	case 3:
		offset := k.pick(k.number(k.IntN(7)-2), k.below(state, 5))
		result = moved("gpu.shuffle %s %s, %s, %s", k.pick("xor", "up", "down", "idx"), x, offset, k.number(k.leastLanes))
	case 4:
		width := 1 << k.IntN(bits.Len(uint(k.leastLanes)))
		result = moved("gpu.rotate %s, %d, %d", x, k.IntN(width), width)
	case 5:
		result = k.define("gpu.subgroup_broadcast %s, specific_lane %s : %s", x, k.number(k.IntN(k.leastLanes)), t)
	case 6:
		result = k.define("gpu.all_reduce %s %s {} : (%s) -> %[3]s", kind, x, t)
	default:
		op := "arith." + kind
		if len(kind) <= 3 {
			op += elem[:1]
		}
		result = k.define("gpu.all_reduce %s { ^bb0(%%a: %s, %%b: %[2]s): %%c = %s %%a, %%b : %[2]s\n"+
			"gpu.yield %%c : %[2]s } : (%[2]s) -> %[2]s", x, t, op)
	}
	for i := range count {
		part := result
		if count > 1 {
			part = k.define("vector.extract %s[%d] : %s from %s", result, i, elem, t)
		}
		state = k.mix(state, k.digest(part, elem))
	}
	return state
}

// steps draws some ops and control flow, and returns the state after them.
func (k *teamKernel) steps(state string, depth int, together bool) string {
	for range 1 + k.IntN(2) + depth {
		if depth > 0 && k.IntN(2) == 0 {
			state = k.control(state, depth-1, together)
		} else {
			state = k.collective(state, together)
		}
	}
	return state
}

func (k *teamKernel) control(state string, depth int, together bool) string {
	// What steers is the same in all threads, or else differs. It is 0, 1 or 2.
	together = together && k.IntN(2) == 0
	way := k.below(state, 3)
	if together {
		way = k.below("%group", 3)
	}
	zero, one := k.number(0), k.number(1)
	isFirst, carried, counter := k.define("arith.cmpi eq, %s, %s : i32", way, zero), "%"+k.name(), "%"+k.name()
	arm := func(state string) { k.line("scf.yield %s : i32", k.steps(state, depth, together)) }
	var result string
	switch k.IntN(4) {
	case 0:
		result = k.define("scf.if %s -> i32 {", isFirst)
		arm(state)
		k.line("} else {")
		arm(state)
	case 1:
		result = k.define("scf.for %s = %s to %s step %s iter_args(%s = %s) -> i32 : i32 {",
			counter, zero, way, one, carried, state)
		arm(carried)
	case 2:
		result = k.define("scf.index_switch %s -> i32 case 1 {", k.define("arith.index_cast %s : i32 to index", way))
		arm(state)
		k.line("} default {")
		arm(state)
	default:
		// A loop of branches that some threads skip, and that the others leave after one trip or two.
		loop, after, joined := k.name(), k.name(), "%"+k.name()
		result = k.define("scf.execute_region -> i32 {")
		k.line("cf.cond_br %s, ^%s(%s : i32), ^%s(%[3]s, %[5]s : i32, i32)", isFirst, after, state, loop, one)
		k.line("^%s(%s: i32, %s: i32):", loop, carried, counter)
		next, again := k.steps(carried, depth, together), k.define("arith.cmpi ult, %s, %s : i32", counter, way)
		k.line("cf.cond_br %s, ^%s(%s, %s : i32, i32), ^%s(%[3]s : i32)", again, loop, next, k.number(2), after)
		k.line("^%s(%s: i32):", after, joined)
		arm(joined)
	}
	k.line("}")
	return result
}

const teamGroups = 3

// drawTeamKernel returns a function @main that launches a kernel on a memref, which has a state for each thread.
func drawTeamKernel(seed uint64, lanes int) (text string, threads int) {
	k := &teamKernel{Rand: rand.New(rand.NewPCG(seed, 19))}
	columns, rows := 1+k.IntN(4*lanes), 1
	if k.IntN(2) == 0 {
		columns, rows = lanes*(1+k.IntN(3)), 1+k.IntN(2)
	}
	k.leastLanes = (columns-1)%lanes + 1
	t := fmt.Sprintf("memref<%dx%dx%dxi32>", teamGroups, rows, columns)
	k.line("func.func @main(%%states: %s) {", t)
	size := func(n int) string { return k.define("arith.constant %d : index", n) }
	k.line("gpu.launch blocks(%%bx, %%by, %%bz) in (%%gx = %s, %%gy = %s, %%gz = %[2]s)\n"+
		"threads(%%x, %%y, %%z) in (%%sx = %s, %%sy = %s, %%sz = %[2]s) {",
		size(teamGroups), size(1), size(columns), size(rows))
	k.line("%%group = arith.index_cast %%bx : index to i32")
	end := k.steps(k.define("memref.load %%states[%%bx, %%y, %%x] : %s", t), 2, true)
	k.line("memref.store %s, %%states[%%bx, %%y, %%x] : %s\ngpu.terminator }\nreturn }", end, t)
	return k.String(), teamGroups * rows * columns
}

func TestRandomCollectivesComputeWhatTheInterpreterDoes(t *testing.T) {
	lanes, dev := device.Open(t).Info().SubgroupSize, deviceFor(t, vulkan)
	for seed := *firstSeed; seed < *firstSeed+*programs; seed++ {
		text, threads := drawTeamKernel(seed, lanes)
		root, random := parse(t, text), rand.New(rand.NewPCG(seed, 20))
		got := make([]int32, threads)
		for i := range got {
			got[i] = int32(random.Uint32())
		}
		want := slices.Clone(got)
		_, err := interp.New(root, semantics.All(), gpusemantics.SubgroupSize(lanes)...).Call(t.Context(), "main", want)
		require.NoError(t, err, "seed %d", seed)

		module, _, err := tospirv.CompileLaunch(first[gpu.LaunchOp](t, root), vulkan)
		require.NoError(t, err, "seed %d", seed)
		data, err := binary.Write(module)
		require.NoError(t, err)
		dev.Run(t, device.Launch{Module: data, Entry: "main_kernel", Groups: [3]int{teamGroups}, Arguments: []any{got}})
		require.Equal(t, want, got, "seed %d", seed)
	}
}
