package tospirv_test

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/conversion/tospirv"
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/internal/testkit/device"
)

// thread is where a thread ran, as it reported itself, so that no test assumes a size of subgroups.
type thread struct{ id, subgroup, lane, subgroupSize int }

// teamwork is ops that make %r from each thread's %x, both of the type $T. They may use %id and %lane, which are i32.
type teamwork[T any] struct {
	text string
	// want returns a thread's result, given all threads and their values, or false if it may be anything.
	want func(me thread, all []thread, x []T) (T, bool)
}

// element says how the values of a test come out of memory as a $T, and go back.
type element struct{ name, stored, narrow, widen string }

func (e element) convert(op, value, from, to string) string {
	if e.name == e.stored {
		op = "arith.bitcast"
	}
	return fmt.Sprintf("%s %s : %s to %s", op, value, from, to)
}

// checkTeamwork runs the cases one after another in a workgroup that has a thread for each value.
func checkTeamwork[T float32 | int64](
	t *testing.T, target tospirv.Target, dev device.Device, e element, x []T, cases []teamwork[T],
) {
	t.Helper()
	out := fmt.Sprintf("memref<%dx%dx%s>", len(cases), len(x), e.stored)
	var body strings.Builder
	for i, c := range cases {
		fmt.Fprintf(&body, "scf.execute_region {\n%s\n%%at = arith.constant %d : index\n%%wide = %s\n"+
			"memref.store %%wide, %%out[%%at, %%i] : %s\nscf.yield\n}\n",
			strings.ReplaceAll(c.text, "$T", e.name), i, e.convert(e.widen, "%r", e.name, e.stored), out)
	}
	// The workgroup has two dimensions, and OpenCL is not told its size.
	columns, size := len(x), ""
	if columns%2 == 0 {
		columns /= 2
	}
	if target.Platform != tospirv.OpenCL {
		size = fmt.Sprintf("attributes {known_block_size = array<i32: %d, %d, 1>}", columns, len(x)/columns)
	}
	text := fmt.Sprintf(`gpu.module @m {
	  gpu.func @run(%%in: memref<?x%s>, %%out: %s, %%places: memref<?x5xi32>) kernel %s {
	    %%tx = gpu.thread_id x
	    %%ty = gpu.thread_id y
	    %%columns = gpu.block_dim x
	    %%row = arith.muli %%ty, %%columns : index
	    %%i = arith.addi %%row, %%tx : index
	    %%id = arith.index_cast %%i : index to i32
	    %s
	    %%loaded = memref.load %%in[%%i] : memref<?x%[1]s>
	    %%x = %[5]s
	    %s gpu.return } }`, e.stored, out, size, reportPlace, e.convert(e.narrow, "%loaded", e.stored, e.name), &body)
	results, places := make([]T, len(cases)*len(x)), make([]place, len(x))
	dev.Run(t, device.Launch{
		Module: compile(t, text, target), Entry: "run", Threads: [3]int{columns, len(x) / columns},
		Arguments: []any{x, results, places},
	})
	all, leaders := make([]thread, len(x)), map[int32]int32{}
	for id, p := range places {
		all[id] = thread{id, int(p.Leader), int(p.Lane), int(p.Size)}
		if leader, isMet := leaders[p.Subgroup]; columns%8 == 0 { // Otherwise lavapipe 22 numbers subgroups wrongly.
			require.True(t, p.Subgroup < p.Subgroups && (!isMet || leader == p.Leader), "thread %d is at %+v", id, p)
			leaders[p.Subgroup] = p.Leader
		}
	}
	for i, c := range cases {
		var got, want []string // As text, NaNs are equal and the two zeros are not.
		for _, me := range all {
			if value, isDefined := c.want(me, all, x); isDefined {
				got, want = append(got, fmt.Sprint(results[i*len(x)+me.id])), append(want, fmt.Sprint(value))
			}
		}
		require.NotEmpty(t, want)
		assert.Equal(t, strings.Join(want, " "), strings.Join(got, " "), "%s of %s %v", c.text, e.name, x)
	}
}

// place is what a thread reports. Leader is the id of the first thread of its subgroup.
type place struct{ Subgroup, Lane, Size, Subgroups, Leader int32 }

var reportPlace = func() (text string) {
	asked := []string{"subgroup_id : index", "lane_id", "subgroup_size : index", "num_subgroups : index"}
	for i, name := range []string{"subgroup", "lane", "size", "subgroups"} {
		text += fmt.Sprintf(`%%asked%[1]d = gpu.%[2]s
			%%%[3]s = arith.index_cast %%asked%[1]d : index to i32
			%%c%[1]d = arith.constant %[1]d : index
			memref.store %%%[3]s, %%places[%%i, %%c%[1]d] : memref<?x5xi32>
			`, i, asked[i], name)
	}
	return text + `%c4 = arith.constant 4 : index
		%leader = gpu.subgroup_broadcast %id, first_active_lane : i32
		memref.store %leader, %places[%i, %c4] : memref<?x5xi32>`
}()

// reduction gives each thread the combination of the values of the threads that it is with.
func reduction[T any](text string, combine func(a, b T) T, isWith func(me, other thread) bool) teamwork[T] {
	return teamwork[T]{text, func(me thread, all []thread, x []T) (T, bool) {
		total := x[me.id]
		for _, other := range all {
			if other != me && isWith(me, other) {
				total = combine(total, x[other.id])
			}
		}
		return total, true
	}}
}

func inCluster(size, stride int) func(me, other thread) bool {
	return func(me, other thread) bool {
		return me.subgroup == other.subgroup && (me.lane^other.lane)&^((size-1)*stride) == 0
	}
}

func inWorkgroup(_, _ thread) bool { return true }

// reductionsBy gives each form of reduction. The stand-in for OpenCL runs only those that all lanes reach.
func reductionsBy[T any](kind string, combine func(a, b T) T, target tospirv.Target) []teamwork[T] {
	subgroup := func(options string) string { return "gpu.subgroup_reduce " + kind + " %x " + options + " : ($T) -> $T" }
	cases := []teamwork[T]{
		reduction("%r = "+subgroup(""), combine, inCluster(128, 1)),
		reduction("%r = "+subgroup("cluster(size = 4)"), combine, inCluster(4, 1)),
		reduction("%r = gpu.all_reduce "+kind+" %x {} : ($T) -> $T", combine, inWorkgroup),
	}
	if target.Platform == tospirv.OpenCL {
		return cases
	}
	apart := func(options string, isWith func(me, other thread) bool) teamwork[T] {
		return reduction(fmt.Sprintf(`%%three = arith.constant 3 : i32
			%%rest = arith.remui %%id, %%three : i32
			%%odd = arith.trunci %%rest : i32 to i1
			%%r = scf.if %%odd -> $T {
			  %%a = %[1]s
			  scf.yield %%a : $T
			} else {
			  %%b = %[1]s
			  scf.yield %%b : $T
			}`, subgroup(options)), combine, func(me, other thread) bool {
			return isWith(me, other) && me.id%3%2 == other.id%3%2
		})
	}
	return append(cases, apart("", inCluster(128, 1)), apart("cluster(size = 4, stride = 2)", inCluster(4, 2)))
}

func integers(width int) element {
	return element{fmt.Sprint("i", width), "i64", "arith.trunci", "arith.extsi"}
}

func TestIntegerReductions(t *testing.T) {
	onBoth(t, func(t *testing.T, target tospirv.Target, dev device.Device) {
		for _, width := range []int{1, 8, 32, 64} {
			wrap := func(n int64) int64 { return n << (64 - width) >> (64 - width) }
			var cases []teamwork[int64]
			for kind, combine := range map[string]func(a, b int64) int64{
				"add":   func(a, b int64) int64 { return wrap(a + b) },
				"mul":   func(a, b int64) int64 { return wrap(a * b) },
				"and":   func(a, b int64) int64 { return a & b },
				"or":    func(a, b int64) int64 { return a | b },
				"xor":   func(a, b int64) int64 { return a ^ b },
				"minsi": func(a, b int64) int64 { return min(a, b) },
				"maxsi": func(a, b int64) int64 { return max(a, b) },
				"minui": func(a, b int64) int64 { return int64(min(uint64(a), uint64(b))) },
				"maxui": func(a, b int64) int64 { return int64(max(uint64(a), uint64(b))) },
			} {
				cases = append(cases, reductionsBy(kind, combine, target)...)
			}
			random, x := rand.New(rand.NewPCG(1, 2)), make([]int64, 48)
			for i := range x {
				x[i] = wrap(int64(random.Uint64()) | int64(min(width-1, 1))) // Odd numbers have a product other than 0.
			}
			checkTeamwork(t, target, dev, integers(width), x, cases)
		}
	})
}

func TestFloatReductionsKeepNaNsAndSignedZeros(t *testing.T) {
	nan, inf, minusZero := float32(math.NaN()), float32(math.Inf(1)), float32(math.Copysign(0, -1))
	ofNumbers := func(extreme func(a, b float32) float32) func(a, b float32) float32 {
		return func(a, b float32) float32 {
			if math.IsNaN(float64(a)) {
				return b
			} else if math.IsNaN(float64(b)) {
				return a
			}
			return extreme(a, b)
		}
	}
	least, greatest := func(a, b float32) float32 { return min(a, b) }, func(a, b float32) float32 { return max(a, b) }
	kinds := map[string]func(a, b float32) float32{
		"add": func(a, b float32) float32 { return a + b }, "mul": func(a, b float32) float32 { return a * b },
		"minimumf": least, "maximumf": greatest, "minnumf": ofNumbers(least), "maxnumf": ofNumbers(greatest),
	}
	onBoth(t, func(t *testing.T, target tospirv.Target, dev device.Device) {
		check := func(e element, x []float32, names ...string) {
			var cases []teamwork[float32]
			for _, kind := range names {
				cases = append(cases, reductionsBy(kind, kinds[kind], target)...)
			}
			checkTeamwork(t, target, dev, e, x, cases)
		}
		single, double := element{name: "f32", stored: "f32"}, element{"f64", "f32", "arith.extf", "arith.truncf"}
		mixed := slices.Concat([]float32{2, -1, 0.5, 4, nan, 1, -2, -nan, -inf, 1, 1, 2}, slices.Repeat([]float32{nan}, 20))
		elements := []element{single, double}
		if target.Platform != tospirv.OpenCL { // Its stand-in has no halves.
			elements = append(elements, element{"f16", "f32", "arith.truncf", "arith.extf"})
		}
		for _, e := range elements {
			check(e, mixed, "add", "mul", "minimumf", "maximumf", "minnumf", "maxnumf")
		}
		check(single, []float32{nan, nan, nan}, "minnumf", "maxnumf")
		check(single, slices.Repeat([]float32{minusZero}, 16), "add", "minimumf", "maximumf")
		zeros := []float32{0, minusZero, 0, 0, minusZero, minusZero, 0, minusZero, 0, 0, 0, 0, minusZero}
		check(single, zeros, "add", "minimumf", "maximumf")
		target.FastMath = true
		check(single, []float32{2, -1, 0.5, 4, 1, 1, -2, 0.25, -8, 1, 1}, "add", "mul", "minimumf", "maxnumf")
	})
}

func TestWorkgroupsOfAnySizeAreReduced(t *testing.T) {
	// Each trip adds up what the one before gave, so a thread that ran ahead would be seen.
	const loop = `%%r = scf.for %%trip = %%c0 to %%c3 step %%c1 iter_args(%%own = %%x) -> $T {
		  %%total = gpu.all_reduce %s : ($T) -> $T
		  %%next = arith.xori %%total, %%x : $T
		  scf.yield %%next : $T
		}`
	want := func(me thread, _ []thread, x []int64) (int64, bool) {
		own := slices.Clone(x)
		for range 3 {
			var total int16
			for _, n := range own {
				total += int16(n)
			}
			for i := range own {
				own[i] = int64(total) ^ x[i]
			}
		}
		return own[me.id], true
	}
	cases := []teamwork[int64]{
		{fmt.Sprintf(loop, "add %own {}"), want},
		{fmt.Sprintf(loop, "%own { ^bb0(%a: $T, %b: $T): %s = arith.addi %a, %b : $T\n gpu.yield %s : $T }"), want},
		reduction(`%r = gpu.all_reduce %x {
			^bb0(%a: $T, %b: $T):
			  %less = arith.cmpi slt, %a, %b : $T
			  cf.cond_br %less, ^first, ^second
			^first:
			  gpu.yield %a : $T
			^second:
			  gpu.yield %b : $T
			} : ($T) -> $T`, func(a, b int64) int64 { return min(a, b) }, inWorkgroup),
	}
	onBoth(t, func(t *testing.T, target tospirv.Target, dev device.Device) {
		for _, threads := range []int{1, 3, 48, 250, 1008} {
			random, x := rand.New(rand.NewPCG(3, 4)), make([]int64, threads)
			for i := range x {
				x[i] = int64(int16(random.Uint32()))
			}
			checkTeamwork(t, target, dev, integers(16), x, cases)
		}
	})
}

// move gives each thread the value of the lane that source names, or -1 where %valid is false.
func move(text string, source func(me thread) (lane int, isValid bool)) teamwork[int64] {
	text += "\n%none = arith.constant -1 : $T\n%r = arith.select %valid, %moved, %none : $T"
	return teamwork[int64]{text, func(me thread, all []thread, x []int64) (int64, bool) {
		lane, isValid := source(me)
		i := slices.IndexFunc(all, func(other thread) bool { return other.subgroup == me.subgroup && other.lane == lane })
		if !isValid || i < 0 {
			return -1, !isValid
		}
		return x[i], true
	}}
}

func TestValuesMoveBetweenLanes(t *testing.T) {
	var cases []teamwork[int64]
	for mode, step := range map[string]func(lane, offset int) int{
		"xor":  func(lane, offset int) int { return lane ^ offset },
		"idx":  func(_, offset int) int { return offset },
		"down": func(lane, offset int) int { return lane + offset },
		"up":   func(lane, offset int) int { return lane - offset },
	} {
		for _, c := range [][2]int{{1, 3}, {2, 4}, {-1, 4}, {5, 0}} {
			text := fmt.Sprintf("%%offset = arith.constant %d : i32\n%%few = arith.constant %d : i32\n", c[0], c[1])
			width := "%few"
			if c[1] == 0 {
				width = "%size"
			}
			text += fmt.Sprintf("%%moved, %%valid = gpu.shuffle %s %%x, %%offset, %s : $T", mode, width)
			cases = append(cases, move(text, func(me thread) (int, bool) {
				lane, width := step(me.lane, c[0]), cmp.Or(c[1], me.subgroupSize)
				return lane, me.lane < width && lane >= 0 && lane < width
			}))
		}
	}
	const isValid = "%valid = arith.constant true\n"
	cases = append(cases,
		move("%moved, %valid = gpu.rotate %x, 3, 4 : $T",
			func(me thread) (int, bool) { return (me.lane + 3) % 4, me.lane < 4 }),
		move(isValid+"%moved = gpu.subgroup_broadcast %x, first_active_lane : $T",
			func(thread) (int, bool) { return 0, true }),
		move(isValid+"%two = arith.constant 2 : i32\n%moved = gpu.subgroup_broadcast %x, specific_lane %two : $T",
			func(thread) (int, bool) { return 2, true }),
		move(isValid+"%half = arith.constant 2 : i32\n%mid = arith.divui %size, %half : i32\n"+
			"%moved = gpu.subgroup_broadcast %x, specific_lane %mid : $T",
			func(me thread) (int, bool) { return me.subgroupSize / 2, true }),
	)
	onBoth(t, func(t *testing.T, target tospirv.Target, dev device.Device) {
		for _, width := range []int{1, 8, 32, 64} {
			random, x := rand.New(rand.NewPCG(5, 6)), make([]int64, 70)
			for i := range x {
				x[i] = int64(random.Uint64()) >> (64 - width)
			}
			checkTeamwork(t, target, dev, integers(width), x, cases)
		}
	})
}

func TestLanesMeetAgainAfterALoop(t *testing.T) {
	add := func(a, b int64) int64 { return a + b }
	// Each lane goes round once more than the one before, and the lanes of a trip are those that have not left.
	stayers := func(me thread, all []thread, x []int64) (total int64, _ bool) {
		for _, other := range all {
			if other.subgroup == me.subgroup && other.lane >= me.lane {
				total += x[other.id]
			}
		}
		return total, true
	}
	const branches = `%%r = scf.execute_region -> $T {
		  %%zero = arith.constant 0 : i32
		  %%one = arith.constant 1 : i32
		  cf.br ^outer(%%zero : i32)
		^outer(%%round: i32):
		  cf.br ^inner(%%zero : i32)
		^inner(%%trip: i32):
		  %%inside = gpu.subgroup_reduce add %%x : ($T) -> $T
		  %%next = arith.addi %%trip, %%one : i32
		  %%stays = arith.cmpi ult, %%trip, %%lane : i32
		  cf.cond_br %%stays, ^inner(%%next : i32), ^after
		^after:
		  %%after = gpu.subgroup_reduce add %%x : ($T) -> $T
		  %%all = gpu.all_reduce add %%x uniform {} : ($T) -> $T
		  %%again = arith.cmpi eq, %%round, %%zero : i32
		  cf.cond_br %%again, ^outer(%%one : i32), ^done
		^done:
		  scf.yield %s : $T
		}`
	const loop = `%%last = arith.addi %%asked1, %%c1 : index
		%%inside = scf.for %%trip = %%c0 to %%last step %%c1 iter_args(%%own = %%x) -> $T {
		  %%sum = gpu.subgroup_reduce add %%x : ($T) -> $T
		  scf.yield %%sum : $T
		}
		%%after = gpu.subgroup_reduce add %%x : ($T) -> $T
		%%r = arith.bitcast %s : $T to $T`
	x := make([]int64, 48)
	for i := range x {
		x[i] = 1 << (i % 24)
	}
	checkTeamwork(t, vulkan, deviceFor(t, vulkan), integers(32), x, []teamwork[int64]{
		{fmt.Sprintf(branches, "%inside"), stayers},
		reduction(fmt.Sprintf(branches, "%after"), add, inCluster(128, 1)),
		reduction(fmt.Sprintf(branches, "%all"), add, inWorkgroup),
		{fmt.Sprintf(loop, "%inside"), stayers},
		reduction(fmt.Sprintf(loop, "%after"), add, inCluster(128, 1)),
	})
}

func TestClustersAndRotationsUseInstructionsThatTheTargetIsGiven(t *testing.T) {
	target := tospirv.Target{Capabilities: []spirv.Capability{
		spirv.CapabilityGroupNonUniformClustered, spirv.CapabilityGroupNonUniformRotateKHR,
	}}
	const text = `gpu.module @m {
		gpu.func @run(%m: memref<4xi32>) kernel attributes {known_block_size = array<i32: 4, 1, 1>} {
		%i = gpu.thread_id x
		%x = memref.load %m[%i] : memref<4xi32>
		%turned, %valid = gpu.rotate %x, 1, 4 : i32
		%pair = gpu.subgroup_reduce add %turned cluster(size = 2) : (i32) -> i32
		memref.store %pair, %m[%i] : memref<4xi32>
		gpu.return } }`
	module := lowered(t, text, target).Op.String()
	assert.Contains(t, module, "<ClusteredReduce>")
	assert.Contains(t, module, "GroupNonUniformRotateKHR <Subgroup>")
	launch := device.Launch{Module: compile(t, text, target), Entry: "run", Arguments: []any{[]int32{1, 10, 100, 1000}}}
	device.Validate(t, launch.Module, "vulkan1.1")
	if !device.IsLavapipe() { // Version 22 has neither.
		deviceFor(t, target).Run(t, launch)
		assert.Equal(t, []int32{110, 110, 1001, 1001}, launch.Arguments[0])
	}
}

func TestAReductionLeavesBuffersAndAtomicsPlain(t *testing.T) {
	module := lowered(t, `gpu.module @m { gpu.func @run(%m: memref<i32>, %x: i32) kernel {
		memref.store %x, %m[] : memref<i32>
		%sum = gpu.all_reduce add %x {} : (i32) -> i32
		%0 = memref.atomic_rmw addi %sum, %m[] : (i32, memref<i32>) -> i32
		gpu.return } }`, vulkan).Op.String()
	assert.NotContains(t, module, "coherent")
	assert.Contains(t, module, "AtomicIAdd <Device> <None>")
}
