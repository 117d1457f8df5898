package semantics_test

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	gpu "github.com/odsgen/odsgen/dialects/gpu/semantics"
	"github.com/odsgen/odsgen/internal/testkit/running"
	"github.com/odsgen/odsgen/ir/interp"
	"github.com/odsgen/odsgen/semantics"
)

// kernelCase is the body of a launch along x, whose subgroups have four lanes. The body has:
//
//	%b, %t, %g      the positions of the block, of the thread in it, and of the thread among all
//	%x, %first      %t as an i32, and whether it is 0
//	%c0..., %i0...  constants up to 4, as indices and as i32
//	%out, %flag     memrefs of i32 that start as zeros, with an element for each thread and with just one
//	%shared         a memref<8xi32, 3> that the block shares
//
// If it defines %r, that is stored in its own element of %out.
type kernelCase struct {
	name            string
	blocks, threads int64
	body            string
	// functions are added to the module.
	functions string
	// gives is what %out holds in the end, and fails has parts of the error.
	gives []int32
	fails []string
}

func (k kernelCase) machine(t testing.TB, more ...interp.Meaning) *interp.Machine {
	var constants strings.Builder
	for n := range 5 {
		fmt.Fprintf(&constants, "%%c%d = arith.constant %[1]d : index %%i%[1]d = arith.constant %[1]d : i32 ", n)
	}
	body := k.body
	if strings.Contains(body, "%r =") || strings.Contains(body, "%r,") || strings.Contains(body, "%r:") {
		body += "\nmemref.store %r, %out[%g] : memref<?xi32>"
	}
	// The body starts on line 2, and so on line n of its literal.
	text := `func.func @main(%blocks: index, %threads: index, %out: memref<?xi32>, %flag: memref<i32>) { ` +
		constants.String() + `gpu.launch blocks(%b, %by, %bz) in (%gx = %blocks, %gy = %c1, %gz = %c1) ` +
		`threads(%t, %ty, %tz) in (%sx = %threads, %sy = %c1, %sz = %c1) workgroup(%shared: memref<8xi32, 3>) { ` +
		`%g = gpu.global_id x %x = arith.index_cast %t : index to i32 %first = arith.cmpi eq, %t, %c0 : index` +
		body + "\ngpu.terminator }\nreturn }\n" + k.functions
	machine := interp.New(running.Parse(t, text), semantics.All(), append(more, gpu.SubgroupSize(4)...)...)
	machine.Stdout = io.Discard
	return machine
}

func runCases(t *testing.T, cases []kernelCase) {
	for _, k := range cases {
		t.Run(k.name, func(t *testing.T) {
			machine := k.machine(t)
			machine.Limits.Steps = 10_000_000
			out := make([]int32, k.blocks*k.threads)
			_, err := machine.Call(t.Context(), "main", k.blocks, k.threads, out, []int32{0})
			if k.fails == nil {
				require.NoError(t, err)
				assert.Equal(t, k.gives, out)
				return
			}
			require.Error(t, err)
			assert.Equal(t, interp.Undefined, err.(*interp.Error).Kind, err)
			for _, part := range k.fails {
				assert.Regexp(t, part, err.Error())
			}
		})
	}
}

func TestFiles(t *testing.T) { running.Files(t) }
