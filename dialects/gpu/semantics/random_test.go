package semantics_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// statement is a piece of a kernel in three forms: as structured ops, as blocks, and as what it does when the lanes of
// a mask run it in lock step. Each lane has a state, which steers it and which each reduction changes.
type statement struct {
	structured, blocks string
	run                func(states []int32, mask []bool)
}

const statementPrelude = `
	%state = memref.alloca() : memref<i32>
	memref.store %x, %state[] : memref<i32>
`

func randomStatement(r *rand.Rand, depth int) statement {
	// Each # stands for a number of the statement's own.
	unique := strings.NewReplacer("#", fmt.Sprint(r.Uint64())).Replace
	const load = "%s# = memref.load %state[] : memref<i32>\n"
	narrowed := func(mask []bool, keeps func(lane int) bool) []bool {
		inner := slices.Clone(mask)
		for lane := range inner {
			inner[lane] = inner[lane] && keeps(lane)
		}
		return inner
	}
	if depth == 0 || r.IntN(5) == 0 {
		text := unique(load + `%a# = gpu.subgroup_reduce add %s# : (i32) -> i32
			%b# = arith.muli %s#, %i3 : i32
			%d# = arith.addi %a#, %b# : i32
			%h# = arith.shrui %d#, %i2 : i32
			%e# = arith.xori %d#, %h# : i32
			memref.store %e#, %state[] : memref<i32>
		`)
		return statement{text, text, func(states []int32, mask []bool) {
			sums := make([]int32, len(states))
			for lane, isActive := range mask {
				if isActive {
					sums[lane/4] += states[lane]
				}
			}
			for lane, isActive := range mask {
				if d := sums[lane/4] + 3*states[lane]; isActive {
					states[lane] = d ^ int32(uint32(d)>>2)
				}
			}
		}}
	}
	a, b := randomStatement(r, depth-1), randomStatement(r, depth-1)
	switch r.IntN(3) {
	case 0:
		test := load + "%p# = arith.trunci %s# : i32 to i1\n"
		return statement{
			unique(test + "scf.if %p# {\n" + a.structured + "} else {\n" + b.structured + "}\n"),
			unique(test + "cf.cond_br %p#, ^then#, ^else#\n^else#:\n" + b.blocks + "cf.br ^join#\n^then#:\n" + a.blocks +
				"cf.br ^join#\n^join#:\n"),
			func(states []int32, mask []bool) {
				odd := narrowed(mask, func(lane int) bool { return states[lane]&1 == 1 })
				a.run(states, odd)
				b.run(states, narrowed(mask, func(lane int) bool { return !odd[lane] }))
			},
		}
	case 1:
		count := load + "%n# = arith.andi %s#, %i3 : i32\n"
		return statement{
			unique(count + "scf.for %k# = %i0 to %n# step %i1 : i32 {\n" + a.structured + "}\n"),
			unique(count + "cf.br ^head#(%i0 : i32)\n^head#(%k#: i32):\n%p# = arith.cmpi ult, %k#, %n# : i32\n" +
				"cf.cond_br %p#, ^body#, ^exit#\n^body#:\n" + a.blocks +
				"%l# = arith.addi %k#, %i1 : i32\ncf.br ^head#(%l# : i32)\n^exit#:\n"),
			func(states []int32, mask []bool) {
				before := slices.Clone(states)
				for trip := range int32(3) {
					a.run(states, narrowed(mask, func(lane int) bool { return trip < before[lane]&3 }))
				}
			},
		}
	}
	return statement{a.structured + b.structured, a.blocks + b.blocks, func(states []int32, mask []bool) {
		a.run(states, mask)
		b.run(states, mask)
	}}
}

func TestLanesMeetAsIfInLockStep(t *testing.T) {
	const threads = 7
	for seed := range uint64(150) {
		s := randomStatement(rand.New(rand.NewPCG(seed, 0)), 5)
		want := []int32{0, 1, 2, 3, 4, 5, 6}
		s.run(want, slices.Repeat([]bool{true}, threads))
		for _, text := range []string{s.structured, s.blocks} {
			machine := kernelCase{body: statementPrelude + text + "%r = memref.load %state[] : memref<i32>"}.machine(t)
			got := make([]int32, threads)
			_, err := machine.Call(t.Context(), "main", 1, threads, got, []int32{0})
			require.NoError(t, err)
			require.Equal(t, want, got, "seed %d:\n%s", seed, text)
		}
	}
}

// step is an access by one thread, or a barrier.
type step struct {
	kind            stepKind
	thread, element int
	// isUsed is whether the thread looks at what an update gives.
	isUsed bool
}

type stepKind int

const (
	loads stepKind = iota
	stores
	updates
	waits
)

const blocksInRace, threadsInRace = 3, 2

// hasRace runs the steps in the interpreter's order, with a full vector clock for each thread, and compares each access
// with all before it.
func hasRace(steps []step) bool {
	type clock [blocksInRace * threadsInRace]int
	join := func(to *clock, from clock) {
		for i := range to {
			to[i] = max(to[i], from[i])
		}
	}
	var clocks [len(clock{})]clock
	released, times := map[int]clock{}, map[step]int{}
	access := func(s step) (races bool) {
		now := &clocks[s.thread]
		now[s.thread]++
		for earlier, time := range times {
			clashes := earlier.element == s.element && (earlier.kind != s.kind || s.kind == stores)
			races = races || clashes && time > now[earlier.thread]
		}
		times[s] = now[s.thread]
		switch s.kind {
		case updates:
			both := released[s.element]
			join(&both, *now)
			released[s.element] = both
			if s.isUsed {
				*now = both
			}
		case stores:
			delete(released, s.element)
		}
		return races
	}
	for first := 0; first < len(clocks); first += threadsInRace {
		for rest := append(slices.Clone(steps), step{kind: waits}); len(rest) > 0; {
			end := slices.IndexFunc(rest, func(s step) bool { return s.kind == waits })
			for thread := first; thread < first+threadsInRace; thread++ {
				for _, s := range rest[:end] {
					if s.thread == thread && access(s) {
						return true
					}
				}
			}
			join(&clocks[first], clocks[first+1])
			clocks[first+1], rest = clocks[first], rest[end+1:]
		}
	}
	return false
}

func TestRacesAgreeWithVectorClocks(t *testing.T) {
	var raced, missed, ordered int
	for seed := range uint64(600) {
		r := rand.New(rand.NewPCG(seed, 1))
		var steps []step
		var body strings.Builder
		usesAtomics := seed%4 != 0
		for i := range 4 + r.IntN(24) {
			s := step{kind: stepKind(r.IntN(2)), thread: r.IntN(blocksInRace * threadsInRace), element: r.IntN(2)}
			text := "%v = memref.load %out[%c#] : memref<?xi32>"
			switch n := r.IntN(10); {
			case n < 4:
				steps = append(steps, step{kind: waits})
				body.WriteString(barrier)
				continue
			case n < 8 && usesAtomics:
				s.kind, s.element = updates, min(1+r.IntN(6), 3)
				text = "%v = memref.atomic_rmw addi %i1, %out[%c#] : (i32, memref<?xi32>) -> i32"
				s.isUsed = r.IntN(8) != 0
				if s.isUsed {
					text += " %w = arith.addi %v, %v : i32"
				}
			case s.kind == stores:
				text = fmt.Sprintf("%%v = arith.constant %d : i32 memref.store %%v, %%out[%%c#] : memref<?xi32>", 100*i+100)
			}
			steps = append(steps, s)
			fmt.Fprintf(&body, "\nscf.index_switch %%g case %d { %s scf.yield } default {}",
				s.thread, strings.ReplaceAll(text, "#", fmt.Sprint(s.element)))
		}
		machine := kernelCase{body: body.String()}.machine(t)
		_, err := machine.Call(t.Context(), "main", blocksInRace, threadsInRace, make([]int32, 4), []int32{0})
		switch {
		case !hasRace(steps):
			require.NoError(t, err, "seed %d:%s", seed, &body)
			if usesAtomics && hasRace(slices.DeleteFunc(steps, func(s step) bool { return s.kind == updates })) {
				ordered++
			}
		case err == nil && usesAtomics:
			missed++
		default:
			require.ErrorContains(t, err, "data race", "seed %d:%s", seed, &body)
			raced++
		}
	}
	t.Logf("%d races found, %d missed, %d programs ordered only by atomics", raced, missed, ordered)
	assert.Greater(t, raced, 100)
	assert.Greater(t, ordered, 10)
	assert.Less(t, missed, raced/50)
}
