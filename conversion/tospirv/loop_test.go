package tospirv_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/odsgen/odsgen/conversion/tospirv"
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/internal/testkit/device"
)

// loopRange is a loop of the type t. Its numbers are cut to that type.
type loopRange struct {
	kind, t        string
	from, to, step int64
	trips          int32
}

var loopSyntax = map[string]string{
	"for":      "scf.for %i = %from to %to step %step : $T {",
	"unsigned": "scf.for unsigned %i = %from to %to step %step : $T {",
	"parallel": "scf.parallel (%i) = (%from) to (%to) step (%step) {",
	"forall":   "scf.forall (%i) = (%from) to (%to) step (%step) {",
}

// text counts the loop's trips in an element of %trips. Unless the numbers are constant, %zero hides them.
func (r loopRange) text(at int, constant bool) string {
	var w strings.Builder
	w.WriteString("scf.execute_region {\n")
	for name, n := range map[string]int64{"from": r.from, "to": r.to, "step": r.step} {
		if constant {
			fmt.Fprintf(&w, "%%%s = arith.constant %d : $T\n", name, n)
			continue
		}
		fmt.Fprintf(&w, "%%%s_0 = arith.constant %d : i64\n%%%[1]s_1 = arith.addi %%%[1]s_0, %%zero : i64\n", name, n)
		fmt.Fprintf(&w, "%%%s = arith.%s %%%[1]s_1 : i64 to $T\n", name, castNamed(r.t, "trunci"))
	}
	fmt.Fprintf(&w, `%%at = arith.constant %d : index
		%s
		memref.atomic_rmw addi %%one, %%trips[%%at] : (i32, memref<?xi32>) -> i32
		}
		scf.yield }
		`, at, loopSyntax[r.kind])
	return strings.ReplaceAll(w.String(), "$T", r.t)
}

func TestALoopEndsWhereItsCounterWouldWrap(t *testing.T) {
	narrow := tospirv.Target{Capabilities: []spirv.Capability{spirv.CapabilityInt8, spirv.CapabilityInt16}}
	for _, target := range []tospirv.Target{vulkan, narrow, openCL} {
		lastIndex := int64(math.MaxInt32)
		if target.Platform == tospirv.OpenCL {
			lastIndex = math.MaxInt64
		}
		ranges := []loopRange{
			{"for", "i8", 0, 127, 100, 2},
			{"for", "i8", -128, 127, 127, 3},
			{"for", "i8", 125, 127, 1, 2},
			{"for", "i8", 5, -5, 100, 0},
			{"for", "i8", 0, 28, 100, 1},
			{"for", "i8", 28, 29, 100, 1},
			{"for", "i7", 0, 63, 40, 2},
			{"for", "i16", 1, 32767, 16383, 2},
			{"for", "i31", 0, 1<<30 - 1, 1<<30 - 2, 2},
			{"for", "i32", math.MinInt32, math.MaxInt32, 1 << 30, 4},
			{"for", "i32", 5, math.MaxInt32, 1 << 30, 2},
			{"for", "i32", 5, -1, math.MaxInt32, 0},
			{"for", "i64", math.MaxInt64 - 5, math.MaxInt64, 2, 3},
			{"unsigned", "i8", 0, -1, 100, 3},
			{"unsigned", "i8", 100, 120, -56, 1},
			{"unsigned", "i31", 0, -1, -2, 2},
			{"unsigned", "i32", -10, -1, 4, 3},
			{"parallel", "index", lastIndex - 5, lastIndex, 3, 2},
			{"forall", "index", lastIndex - 5, lastIndex, 4, 2},
		}
		var body strings.Builder
		var want []int32
		for _, r := range ranges {
			for _, constant := range []bool{false, true} {
				body.WriteString(r.text(len(want), constant))
				want = append(want, r.trips)
			}
		}
		text := `gpu.module @m { gpu.func @run(%trips: memref<?xi32>, %zero: i64) kernel {
			%one = arith.constant 1 : i32
			` + body.String() + "gpu.return } }"
		trips := make([]int32, len(want))
		deviceFor(t, target).Run(t, device.Launch{Module: compile(t, text, target), Entry: "run", Arguments: []any{trips, 0}})
		assert.Equal(t, want, trips, "%v", target)
	}
}

func TestALoopThatCannotWrapOnlyAdds(t *testing.T) {
	for _, loop := range []string{"%c0 to %n step %c1", "%n to %c100 step %c7", "%thread to %n step %c7"} {
		module := lowered(t, `gpu.module @m { gpu.func @run(%n: index) kernel {
			%c0 = arith.constant 0 : index
			%c1 = arith.constant 1 : index
			%c7 = arith.constant 7 : index
			%c100 = arith.constant 100 : index
			%thread = gpu.global_id x
			scf.for %i = `+loop+" {}\ngpu.return } }", vulkan)
		assert.NotContains(t, module.Operation().String(), "spirv.Select", loop)
	}
}
