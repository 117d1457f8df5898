package tospirv_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/conversion"
	"github.com/odsgen/odsgen/conversion/tospirv"
	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/ir"
)

func TestACallersPatternSeesTheSourceAsItWasWritten(t *testing.T) {
	loose := *context
	loose.AllowUnregistered = true
	root, err := loose.Parse("in.mlir", `gpu.module @m {
		func.func @helper(%x: i32) -> i32 {
			%y = "other.look"(%x) : (i32) -> i32
			return %y : i32
		}
		gpu.func @k(%out: memref<i32>) kernel {
			%one = arith.constant 1 : i32
			%slot = memref.alloca() : memref<i32>
			memref.store %one, %slot[] : memref<i32>
			%x = memref.load %slot[] : memref<i32>
			%y = "other.look"(%x) : (i32) -> i32
			%z = func.call @helper(%y) : (i32) -> i32
			memref.store %z, %out[] : memref<i32>
			gpu.return
		}
	}`)
	require.NoError(t, err)
	var seen []string
	look := conversion.Pattern{Root: "other.look", Apply: func(r *conversion.Rewriter, op *ir.Op) error {
		operand, origin := r.Converted(op.Operand(0)), "an argument"
		if operand.Def() != nil {
			origin = operand.Def().Name()
		}
		seen = append(seen, origin)
		return r.Replace(op, operand)
	}}
	_, err = tospirv.Compile(first[gpu.GPUModuleOp](t, root), vulkan, look)
	require.NoError(t, err)
	assert.ElementsMatch(t, []string{"an argument", "spirv.Load"}, seen)
}

func TestAFunctionThatIsNamedButNotCalledNeedNotBeLowered(t *testing.T) {
	module := first[gpu.GPUModuleOp](t, parse(t, `gpu.module @m {
		func.func @host(%n: index) -> memref<?xf32> {
			%m = memref.alloc(%n) : memref<?xf32>
			return %m : memref<?xf32>
		}
		gpu.func @k() kernel attributes {my.fallback = @host} { gpu.return }
	}`))
	compiled, err := tospirv.Compile(module, vulkan)
	require.NoError(t, err)
	assert.NotContains(t, compiled.Operation().String(), "spirv.func @host")
}
