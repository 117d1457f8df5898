package offload

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/conversion/tospirv"
	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/dialects/spirv/binary"
	"github.com/odsgen/odsgen/internal/testkit/device"
	"github.com/odsgen/odsgen/ir"
)

func TestChosenMemRefsKeepTheirSizesInOpenCL(t *testing.T) {
	text, err := programs.ReadFile("testdata/chosen_memrefs.mlir")
	require.NoError(t, err)
	module := parse(t, string(text))
	var spv []byte
	for launch := range ir.All[gpu.LaunchOp](module) {
		compiled, _, err := tospirv.CompileLaunch(launch, tospirv.Target{Platform: tospirv.OpenCL})
		require.NoError(t, err)
		spv, err = binary.Write(compiled)
		require.NoError(t, err)
	}
	device.Validate(t, spv, "spv1.3")
}

func TestAShaderChoosesAmongSixteenBuffers(t *testing.T) {
	s := newSession(t)
	for buffers, fits := range map[int]bool{16: true, 17: false} {
		var body strings.Builder
		body.WriteString("%s0 = memref.alloca() : memref<2xi32, 6>\n")
		for n := 1; n < buffers; n++ {
			fmt.Fprintf(&body, "%%a%d = memref.alloca() : memref<2xi32, 6>\n", n)
			fmt.Fprintf(&body, "%%old%d = memref.atomic_rmw addi %%x, %%m[%%i] : (i32, memref<2xi32>) -> i32\n", n)
			fmt.Fprintf(&body, "%%p%d = arith.cmpi eq, %%old%[1]d, %%x : i32\n", n)
			fmt.Fprintf(&body, "%%s%d = arith.select %%p%[1]d, %%a%[1]d, %%s%d : memref<2xi32, 6>\n", n, n-1)
		}
		fmt.Fprintf(&body, "memref.store %%x, %%s%d[%%i] : memref<2xi32, 6>", buffers-1)
		_, err := printedBy(t.Context(), launchWith(t, "BODY", body.String()), s.meanings()...)
		if fits {
			assert.NoError(t, err)
		} else {
			assert.ErrorContains(t, err, "at most 16 buffers")
		}
	}
}
