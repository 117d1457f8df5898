package tospirv_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/conversion/tospirv"
	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/internal/testkit/device"
	"github.com/odsgen/odsgen/internal/testkit/testtool"
	"github.com/odsgen/odsgen/ir"
)

// instructionsInFunctions counts those of a binary from its first OpFunction on.
func instructionsInFunctions(module []byte) (n int) {
	const headerBytes, opFunction = 20, 54
	for rest := module[headerBytes:]; len(rest) > 0; {
		word := binary.LittleEndian.Uint32(rest)
		if n > 0 || word&0xffff == opFunction {
			n++
		}
		rest = rest[word>>16*4:]
	}
	return n
}

func TestSPIRVOptFindsLittleToRemove(t *testing.T) {
	text, err := os.ReadFile("testdata/kernels.mlir")
	require.NoError(t, err)
	for module := range ir.All[gpu.GPUModuleOp](parse(t, string(text))) {
		for _, target := range []tospirv.Target{vulkan, openCL} {
			if only := kernelRuns()[module.SymName()].only; only != nil && only.Platform != target.Platform {
				continue
			}
			t.Run(fmt.Sprint(module.SymName(), " for ", target.Platform), func(t *testing.T) {
				ours := binaryOf(t, module, target)
				cmd := exec.Command(testtool.Path(t, "spirv-opt"), "-O", "-", "-o", "-")
				cmd.Stdin = bytes.NewReader(ours)
				theirs, err := cmd.Output()
				require.NoError(t, err)
				before, after := instructionsInFunctions(ours), instructionsInFunctions(theirs)
				t.Log(before, "instructions, and", after, "after spirv-opt")
				assert.GreaterOrEqual(t, 100*after, 95*before)
			})
		}
	}
}

// Each stanza narrowly meets or misses one of the rewrites that follow the lowering.
const tidiedKernel = `gpu.module @m {
  func.func @kept(%x: i32) -> i32 attributes {no_inline} {
    return %x : i32
  }
  func.func @put(%m: memref<8xi32>, %at: index, %x: i32) attributes {no_inline} {
    memref.store %x, %m[%at] : memref<8xi32>
    return
  }
  gpu.func @run(%out: memref<8xi32>, %one: index) kernel {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %c4 = arith.constant 4 : index
    %five = arith.constant 5 : i32
    %false = arith.constant false
    %n = arith.index_cast %one : index to i32
    %apart = memref.alloca() : memref<2xi32>
    memref.store %five, %apart[%c0] : memref<2xi32>
    memref.store %n, %apart[%c1] : memref<2xi32>
    %a = memref.load %apart[%c0] : memref<2xi32>
    func.call @put(%out, %c0, %a) : (memref<8xi32>, index, i32) -> ()
    %whole = memref.alloca() : memref<2xi32>
    memref.store %five, %whole[%c1] : memref<2xi32>
    memref.store %n, %whole[%one] : memref<2xi32>
    %b = memref.load %whole[%c1] : memref<2xi32>
    memref.store %b, %out[%c1] : memref<8xi32>
    %known = scf.if %false -> i32 {
      memref.store %five, %out[%c4] : memref<8xi32>
      scf.yield %five : i32
    } else {
      %0 = func.call @kept(%n) : (i32) -> i32
      scf.yield %0 : i32
    }
    memref.store %known, %out[%c2] : memref<8xi32>
    %odd = arith.trunci %n : i32 to i1
    %chosen = scf.if %odd -> i32 {
      %0 = arith.addi %n, %five : i32
      scf.yield %0 : i32
    } else {
      scf.yield %n : i32
    }
    memref.store %chosen, %out[%c3] : memref<8xi32>
    gpu.return
  }
}`

func TestWhatFollowsTheLoweringKeepsTheMeaning(t *testing.T) {
	onBoth(t, func(t *testing.T, target tospirv.Target, dev device.Device) {
		module, err := tospirv.Compile(first[gpu.GPUModuleOp](t, parse(t, tidiedKernel)), target)
		require.NoError(t, err)
		text := module.Operation().String()
		assert.NotContains(t, text, "spirv.mlir.selection")
		assert.Equal(t, 1, strings.Count(text, "spirv.FunctionCall"), "calls")
		if target.Platform != tospirv.OpenCL {
			assert.Equal(t, 1, strings.Count(text, "spirv.Variable"), "variables")
		}
		out := make([]int32, 8)
		dev.Run(t, device.Launch{Module: compile(t, tidiedKernel, target), Entry: "run", Arguments: []any{out, 1}})
		assert.Equal(t, []int32{5, 1, 1, 6, 0, 0, 0, 0}, out)
	})
}
