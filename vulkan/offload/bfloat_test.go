package offload

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/conversion/tospirv"
	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/dialects/spirv/binary"
	"github.com/odsgen/odsgen/internal/testkit/device"
	"github.com/odsgen/odsgen/ir"
)

// bfloatSteps each give %rN from an integer %n and a float %d. An N stands for the number of the step.
var bfloatSteps = []string{
	"%rN = arith.truncf %d : f64 to bf16",
	"%rN = arith.sitofp %n : i64 to bf16",
	"%rN = arith.uitofp %n : i64 to bf16",
	"%w = arith.trunci %n : i64 to i32  %rN = arith.sitofp %w : i32 to bf16",
	"%f = arith.truncf %d : f64 to f32  %rN = arith.truncf %f : f32 to bf16",
	"%rN = arith.truncf %d upward : f64 to bf16",
	"%rN = arith.truncf %d downward : f64 to bf16",
	"%rN = arith.truncf %d toward_zero : f64 to bf16",
	"%rN = arith.truncf %d to_nearest_away : f64 to bf16",
	"%rN = arith.addf %r0, %r3 : bf16",
	"%k = arith.constant 1.7 : bf16  %rN = arith.mulf %r0, %k : bf16",
	"%less = arith.cmpf olt, %r0, %r1 : bf16  %rN = arith.select %less, %r0, %r1 : bf16",
	"%e = arith.extf %r0 : bf16 to f64  %g = arith.negf %e : f64  %rN = arith.truncf %g : f64 to bf16",
	`%v = vector.from_elements %r1, %r2, %r3, %r1, %r2, %r1 : vector<6xbf16>  %u = arith.addf %v, %v : vector<6xbf16>
	 %rN = vector.reduction <add>, %u : vector<6xbf16> into bf16`,
	`%p = vector.from_elements %r1, %r2, %r1 : vector<3xbf16>
	 %rN = vector.reduction <add>, %p, %r2 : vector<3xbf16> into bf16`,
	"%rN = gpu.all_reduce minimumf %r1 uniform {} : (bf16) -> bf16",
}

// nearHalfway draws numbers that lie on or just beside the middle between two bf16, where rounding twice goes wrong.
func nearHalfway(count int) (integers, floats []string) {
	random := rand.New(rand.NewPCG(1, 2))
	special := []float64{0, math.Copysign(0, -1), math.Inf(1), math.NaN(), math.MaxFloat32, -1e300}
	for i := range count {
		n := (256+random.Int64N(256))<<random.IntN(55) + random.Int64N(3) - 1
		n *= 1 - 2*random.Int64N(2)
		x := math.Ldexp(float64(n), random.IntN(80)-60)
		if i < len(special) {
			x = special[i]
		}
		integers, floats = append(integers, fmt.Sprint(n)), append(floats, fmt.Sprintf("0x%016X", math.Float64bits(x)))
	}
	return integers, floats
}

func TestBFloatsNeedNoExtensionAndRoundOnce(t *testing.T) {
	integers, floats := nearHalfway(256)
	var body strings.Builder
	for i, step := range bfloatSteps {
		step += "  %cN_ = arith.constant N : index  memref.store %rN, %out[%x, %cN_] : !results\n"
		body.WriteString(strings.ReplaceAll(step, "N", fmt.Sprint(i)))
	}
	module := parse(t, fmt.Sprintf(`!results = memref<256x%dxbf16>
	memref.global constant @integers : memref<256xi64> = dense<[%s]>
	memref.global constant @floats : memref<256xf64> = dense<[%s]>
	func.func @main() {
	  %%one = arith.constant 1 : index  %%all = arith.constant 256 : index  %%out = memref.alloc() : !results
	  %%ns = memref.get_global @integers : memref<256xi64>  %%ds = memref.get_global @floats : memref<256xf64>
	  gpu.launch blocks(%%bx, %%by, %%bz) in (%%gx = %%one, %%gy = %%one, %%gz = %%one)
	      threads(%%x, %%y, %%z) in (%%sx = %%all, %%sy = %%one, %%sz = %%one) {
	    %%n = memref.load %%ns[%%x] : memref<256xi64>  %%d = memref.load %%ds[%%x] : memref<256xf64>
	    %s gpu.terminator
	  }
	  affine.for %%i = 0 to 256 { affine.for %%j = 0 to %[1]d {
	    %%r = memref.load %%out[%%i, %%j] : !results  vector.print %%r : bf16
	  } }
	  return
	}`, len(bfloatSteps), strings.Join(integers, ","), strings.Join(floats, ","), &body))
	want, err := printedBy(t.Context(), module)
	require.NoError(t, err)
	got, err := printedBy(t.Context(), module, newSession(t).meanings()...)
	require.NoError(t, err)
	words := func(text string) []string { return strings.Fields(strings.ReplaceAll(text, "-nan", "nan")) }
	assert.Equal(t, words(want), words(got))

	native := tospirv.Target{Capabilities: []spirv.Capability{spirv.CapabilityBFloat16TypeKHR}}
	for environment, target := range map[string]tospirv.Target{"spv1.3": {Platform: tospirv.OpenCL}, "vulkan1.1": native} {
		for launch := range ir.All[gpu.LaunchOp](module) {
			compiled, _, err := tospirv.CompileLaunch(launch, target)
			require.NoError(t, err)
			spv, err := binary.Write(compiled)
			require.NoError(t, err)
			device.Validate(t, spv, environment)
		}
	}
}
