package tospirv_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/conversion"
	"github.com/odsgen/odsgen/conversion/tospirv"
	"github.com/odsgen/odsgen/dialects"
	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/pass"
)

// noting returns a pattern that lowers an op to undefined values, and counts its uses.
func noting(root string, applied map[string]int) conversion.Pattern {
	return conversion.Pattern{Root: root, Apply: func(r *conversion.Rewriter, op *ir.Op) error {
		applied[root]++
		var results []*ir.Value
		for _, t := range op.ResultTypes() {
			results = append(results, spirv.NewUndefOp(r.Builder, r.ConvertedType(t)).Result())
		}
		return r.Replace(op, results...)
	}}
}

func kernelAround(body string) string {
	return `gpu.module @m { gpu.func @k(%m: memref<4xf32>, %v: vector<4xf32>, %x: f32, %i: index) kernel
		attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [1, 1, 1]>} {
		` + body + `
		gpu.return
	} }`
}

func TestACallersPatternTakesThePlaceOfAGeneralLowering(t *testing.T) {
	for roots, body := range map[string]string{
		"vector.reduction":     `%r = vector.reduction <add>, %v : vector<4xf32> into f32`,
		"vector.transfer_read": `%r = vector.transfer_read %m[%i], %x : memref<4xf32>, vector<4xf32>`,
		"vector.print":         `vector.print %x : f32`,
		"tensor.splat":         `%r = tensor.splat %x : tensor<2xf32>`,
		"affine.apply":         `%r = affine.apply affine_map<()[n] -> (n * 3)>()[%i]`,
		"complex.create complex.exp": `%z = complex.create %x, %x : complex<f32>
			%r = complex.exp %z : complex<f32>`,
		"memref.dma_start memref.dma_wait": `%to = memref.alloca() : memref<4xf32>
			%tag = memref.alloca() : memref<i32>
			memref.dma_start %m[%i], %to[%i], %i, %tag[] : memref<4xf32>, memref<4xf32>, memref<i32>
			memref.dma_wait %tag[], %i : memref<i32>`,
	} {
		applied, want := map[string]int{}, map[string]int{}
		var patterns []conversion.Pattern
		for root := range strings.FieldsSeq(roots) {
			patterns = append(patterns, noting(root, applied))
			want[root] = 1
		}
		_, err := tospirv.Compile(first[gpu.GPUModuleOp](t, parse(t, kernelAround(body))), vulkan, patterns...)
		require.NoError(t, err, roots)
		assert.Equal(t, want, applied)
	}
}

func TestACallersPatternGetsAMaskWithItsOp(t *testing.T) {
	module := first[gpu.GPUModuleOp](t, parse(t, kernelAround(`%on = vector.create_mask %i : vector<4xi1>
		%r = vector.mask %on {
			vector.transfer_read %m[%i], %x : memref<4xf32>, vector<4xf32>
		} : vector<4xi1> -> vector<4xf32>`)))
	inner := conversion.Pattern{Root: "vector.mask", Apply: func(_ *conversion.Rewriter, op *ir.Op) error {
		return errors.New("it holds " + op.Region(0).Entry().First().Name())
	}}
	_, err := tospirv.Compile(module, vulkan, inner)
	assert.ErrorContains(t, err, "it holds vector.transfer_read")
}

func TestACallersPatternGetsTheTypeCastThatIsLoadedFrom(t *testing.T) {
	module := first[gpu.GPUModuleOp](t, parse(t, kernelAround(`
		%whole = vector.type_cast %m : memref<4xf32> to memref<vector<4xf32>>
		%r = memref.load %whole[] : memref<vector<4xf32>>`)))
	used := conversion.Pattern{Root: "vector.type_cast", Apply: func(_ *conversion.Rewriter, op *ir.Op) error {
		return fmt.Errorf("used: %v", op.IsUsed())
	}}
	_, err := tospirv.Compile(module, vulkan, used)
	assert.ErrorContains(t, err, "used: true")
}

func TestACallersPatternIsNotGivenWhatTheLibraryLowersOrBuilds(t *testing.T) {
	module := first[gpu.GPUModuleOp](t, parse(t, kernelAround(`%y = arith.addf %x, %x : f32
		vector.transfer_write %v, %m[%i] : vector<4xf32>, memref<4xf32>`)))
	applied := map[string]int{}
	_, err := tospirv.Compile(module, vulkan, noting("arith.addf", applied), noting("vector.extract", applied))
	require.NoError(t, err)
	assert.Empty(t, applied)
}

// firstGPUOps are those that the first release's gpu dialect had. A module may have added any other itself.
var firstGPUOps = strings.Fields(`module func return thread_id block_id block_dim grid_dim global_id barrier launch_func
	wait alloc dealloc memcpy memset`)

// namesakes returns a context whose ops have the names of the library's later ones, and a kernel that has each.
func namesakes(t *testing.T) (own *ir.Context, root *ir.Op, names []string) {
	list := dialects.All()
	var body strings.Builder
	for _, name := range []string{"affine", "complex", "gpu", "tensor", "vector"} {
		d := &ir.Dialect{Name: name, Extends: name == "gpu"}
		for _, info := range context.Dialect(name).Ops {
			if slices.Contains(firstGPUOps, strings.TrimPrefix(info.Name, "gpu.")) {
				continue
			}
			d.Ops = append(d.Ops, &ir.OpInfo{OpDef: &ir.OpDef{Name: info.Name}})
			names = append(names, info.Name)
			fmt.Fprintf(&body, "%q() : () -> ()\n", info.Name)
		}
		list = append(list, d)
	}
	own = ir.NewContext(list...)
	root, err := own.Parse("in.mlir", kernelAround(body.String()))
	require.NoError(t, err)
	return own, root, names
}

func TestAModulesOwnOpsMayHaveTheNamesOfTheLibrarys(t *testing.T) {
	for way, lower := range map[string]func(*ir.Op, []conversion.Pattern) error{
		"Compile": func(root *ir.Op, patterns []conversion.Pattern) error {
			_, err := tospirv.Compile(first[gpu.GPUModuleOp](t, root), vulkan, patterns...)
			return err
		},
		"NewConverter": func(root *ir.Op, patterns []conversion.Pattern) error {
			c := tospirv.NewConverter(spirv.DefaultTargetEnv(), tospirv.Options{})
			c.Patterns = append(c.Patterns, patterns...)
			return c.Apply(first[gpu.GPUFuncOp](t, root))
		},
	} {
		_, root, names := namesakes(t)
		applied := map[string]int{}
		var patterns []conversion.Pattern
		for _, name := range names {
			patterns = append(patterns, noting(name, applied))
		}
		require.NoError(t, lower(root, patterns), way)
		for _, name := range names {
			assert.Equal(t, 1, applied[name], "%s: %s", way, name)
		}
	}
}

func TestThePassesDoNotLowerAModulesOwnOpsByTheirNames(t *testing.T) {
	for _, p := range tospirv.Passes() {
		own, root, names := namesakes(t)
		switch {
		case p.Name == "compile-to-spirv" || p.Name == "convert-gpu-to-spirv":
			assert.Len(t, ir.Errors(pass.Of(p).Run(own, root)), len(names), p.Name)
		case strings.HasPrefix(p.Name, "convert-"):
			before := root.String()
			require.NoError(t, pass.Of(p).Run(own, root), p.Name)
			assert.Equal(t, before, root.String(), p.Name)
		}
	}
}

func TestATargetCanBeStoredAsJSON(t *testing.T) {
	want := tospirv.Target{Platform: tospirv.OpenCL, Index64: true}
	data, err := json.Marshal(want)
	require.NoError(t, err)
	var got tospirv.Target
	require.NoError(t, json.Unmarshal(data, &got))
	assert.Equal(t, want, got)
}
