package tospirv_test

import (
	"bytes"
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/conversion/tospirv"
	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/dialects/math"
	"github.com/odsgen/odsgen/dialects/spirv/binary"
	"github.com/odsgen/odsgen/internal/testkit/testtool"
	"github.com/odsgen/odsgen/ir"
)

// opShapes are the ways to write an op on %x of the type $T, but for its name and results.
// $S and $W are an f32 and an i32 for each element of %x, $B is an i1, and $N is an integer of the same width.
var opShapes = []string{
	"%x : $T", "%x, %x : $T", "%x, %x, %x : $T", "%x, %x : $T, $B", "%x, %w : $T, $W", "%x to [%x, %x] : $T",
	"slt, %x, %x : $T", "uno, %x, %x : $T", "%b, %x, %x : $B, $T",
	"%x : $T to $S", "%s : $S to $T", "%x : $T to $W", "%w : $W to $T", "%x : $T to $B", "%b : $B to $T", "%x : $T to $N",
	"%s upward : $S to $T", "%x to_nearest_away : $T to $S",
}

const opKernel = `gpu.module @m { gpu.func @run(%m: memref<4x$T>, %ss: memref<4x$S>, %ws: memref<4x$W>) kernel
	attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [1, 1, 1]>} {
	%i = gpu.global_id x
	%x = memref.load %m[%i] : memref<4x$T>
	%s = memref.load %ss[%i] : memref<4x$S>
	%w = memref.load %ws[%i] : memref<4x$W>
	%b = arith.cmpi eq, %w, %w : $W
	memref.store %x, %m[%i] : memref<4x$T>
	$OPS
	gpu.return } }`

// kernelOf returns a kernel with some ops on elements of one type, in scalars or vectors.
func kernelOf(elem string, lanes int, ops ...string) string {
	shaped := func(elem string) string {
		if lanes == 1 {
			return elem
		}
		return fmt.Sprintf("vector<%dx%s>", lanes, elem)
	}
	same := "i" + elem[1:]
	if lanes > 1 && same == "i16" {
		same = "i32" // A vector of i16 does ask for Int16.
	}
	return strings.NewReplacer("$T", shaped(elem), "$S", shaped("f32"), "$W", shaped("i32"), "$B", shaped("i1"),
		"$N", shaped(same)).Replace(strings.Replace(opKernel, "$OPS", strings.Join(ops, "\n"), 1))
}

// everyOp returns each op of arith and math in each of the shapes that is valid, and marks the ops in found.
func everyOp(elem string, lanes int, found map[string]bool) (ops []string) {
	for _, info := range slices.Concat(arith.Dialect().Ops, math.Dialect().Ops) {
		for _, shape := range opShapes {
			if _, err := context.Parse("op.mlir", kernelOf(elem, lanes, info.Name+" "+shape)); err == nil {
				ops = append(ops, info.Name+" "+shape)
				found[info.Name] = true
			}
		}
	}
	return ops
}

// withoutRefused drops the ops that the target does not have, and checks that those are functions of an f64.
func withoutRefused(t *testing.T, elem string, lanes int, ops []string) []string {
	return slices.DeleteFunc(ops, func(op string) bool {
		if elem != "f64" {
			return strings.HasPrefix(op, "arith.bitcast") && elem == "f16" && strings.HasSuffix(op, "$S")
		}
		_, err := tospirv.CompileAsWritten(first[gpu.GPUModuleOp](t, parse(t, kernelOf(elem, lanes, op))), vulkan)
		if err != nil {
			assert.ErrorContains(t, err, "only for floats of 16 and 32 bits")
		}
		return err != nil || strings.HasSuffix(op, "$N")
	})
}

func validate(t *testing.T, module []byte, environment string) {
	t.Helper()
	cmd := exec.Command(testtool.Path(t, "spirv-val"), "--target-env", environment, "-")
	cmd.Stdin = bytes.NewReader(module)
	output, err := cmd.CombinedOutput()
	assert.NoError(t, err, "%s", output)
}

func TestNoOpNeedsACapabilityThatItsTypesDoNot(t *testing.T) {
	found := map[string]bool{}
	for _, tc := range []struct {
		elem  string
		lanes int
		asked string
	}{
		{"f16", 1, "Float16 StorageBuffer16BitAccess"}, {"f16", 3, "Float16 StorageBuffer16BitAccess"},
		{"f32", 1, ""}, {"f32", 4, ""}, {"f64", 1, "Float64"}, {"f64", 3, "Float64"},
		{"i1", 1, ""}, {"i8", 1, ""}, {"i16", 1, ""}, {"i32", 1, ""}, {"i32", 2, ""}, {"i64", 1, "Int64"},
		{"i16", 2, "Int16 StorageBuffer16BitAccess"},
	} {
		ops := withoutRefused(t, tc.elem, tc.lanes, everyOp(tc.elem, tc.lanes, found))
		for _, fast := range []bool{false, true} {
			t.Run(fmt.Sprintf("%dx%s fast=%v", tc.lanes, tc.elem, fast), func(t *testing.T) {
				module := lowered(t, kernelOf(tc.elem, tc.lanes, ops...), tospirv.Target{FastMath: fast})
				allowed := append(strings.Fields(tc.asked), "Shader")
				if !fast {
					allowed = append(allowed, "SignedZeroInfNanPreserve")
				}
				for _, c := range module.VceTriple().Capabilities() {
					assert.Contains(t, allowed, c.String())
				}
				data, err := binary.Write(module)
				require.NoError(t, err)
				validate(t, data, "vulkan1.1")
			})
		}
	}
	untried := slices.DeleteFunc(slices.Concat(arith.Dialect().Ops, math.Dialect().Ops), func(info *ir.OpInfo) bool {
		return found[info.Name]
	})
	assert.ElementsMatch(t, []string{
		"arith.constant", "arith.index_cast", "arith.index_castui", "arith.scaling_extf", "arith.scaling_truncf",
	}, mapped(untried, func(info *ir.OpInfo) string { return info.Name }))
}

func TestMLIRReadsWhatTheSeparatePassesGive(t *testing.T) {
	mlirOpt := testtool.Path(t, "mlir-opt")
	for _, elem := range []string{"f16", "f32"} {
		ops := slices.DeleteFunc(everyOp(elem, 2, map[string]bool{}), func(op string) bool {
			return strings.HasPrefix(op, "math.erfc")
		})
		ops = append(ops, "memref.atomic_rmw muli %one, %counter[] : (i32, memref<i32>) -> i32")
		text := kernelOf(elem, 2, slices.Insert(ops, 0, "%one = arith.constant 1 : i32")...)
		text = strings.Replace(text, "@run(", "@run(%counter: memref<i32>, ", 1)
		for _, env := range []string{shaderEnv, kernelEnv} {
			for _, options := range []string{"fast-math=false", "fast-math=true"} {
				cmd := exec.Command(mlirOpt, "-o", "/dev/null")
				cmd.Stdin = strings.NewReader(convert(t, text, env, options).Operation().String())
				output, err := cmd.CombinedOutput()
				assert.NoError(t, err, "%s on %s with %s: %s", elem, env, options, output)
			}
		}
	}
}
