package tospirv_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/conversion/tospirv"
	"github.com/odsgen/odsgen/dialects/funcs"
	"github.com/odsgen/odsgen/dialects/vector"
	"github.com/odsgen/odsgen/internal/testkit/device"
	"github.com/odsgen/odsgen/internal/testkit/draw"
	"github.com/odsgen/odsgen/internal/testkit/interp"
	"github.com/odsgen/odsgen/internal/uses"
	"github.com/odsgen/odsgen/ir"
)

// batch is a kernel that calls several drawn programs, since starting a device costs more than running one.
// Their integers, lanes and tensor elements pass through two buffers of i64. Each memref is a buffer of its own.
type batch struct {
	functions, body strings.Builder
	parameters      []string
	buffers         []any
	in              []uint64
	results         []expected
	cells           [][]expected
	names           int
}

type expected struct {
	interp.Value
	seed uint64
}

// maxBuffers leaves room for the two of the batch among the 16 that lavapipe binds.
const maxBuffers = 12

func (b *batch) define(format string, args ...any) string {
	b.names++
	fmt.Fprintf(&b.body, "%%v%d = %s\n", b.names, fmt.Sprintf(format, args...))
	return fmt.Sprintf("%%v%d", b.names)
}

func (b *batch) index(n int) string { return b.define("arith.constant %d : index", n) }

// pass returns the name of an argument.
func (b *batch) pass(t ir.Type, v interp.Value) string {
	switch {
	case v.View != nil:
		whole := ir.MemRefOf(v.View.Sizes, ir.ElemOrSelf(t))
		name := fmt.Sprintf("%%m%d", len(b.buffers))
		b.parameters = append(b.parameters, fmt.Sprintf("%s: %s", name, whole))
		b.buffers = append(b.buffers, bufferOf(whole.Elem(), v.View.Cells))
		return b.define("memref.cast %s : %s to %s", name, whole, t)
	case v.Shaped != nil:
		var elements []string
		for _, element := range v.Shaped.Elements {
			elements = append(elements, b.pass(ir.ElemOrSelf(t), element))
		}
		dialect, _, _ := strings.Cut(t.String(), "<")
		return b.define("%s.from_elements %s : %s", dialect, strings.Join(elements, ", "), t)
	}
	loaded := b.define("memref.load %%in[%s] : memref<?xi64>", b.index(len(b.in)))
	b.in = append(b.in, v.Bits)
	return b.define("arith.%s %s : i64 to %s", castNamed(t.String(), "trunci"), loaded, t)
}

// bufferOf returns the cells of a memref of i8 or i64, in whole words.
func bufferOf(elem ir.Type, cells []interp.Value) any {
	bytes, words := make([]uint8, (len(cells)+3)/4*4), make([]uint64, len(cells))
	for i, cell := range cells {
		bytes[i], words[i] = uint8(cell.Bits), cell.Bits
	}
	if elem == ir.I8 {
		return bytes
	}
	return words
}

// keep stores each element of a result.
func (b *batch) keep(name string, t ir.Type, want interp.Value, seed uint64) {
	if want.Shaped == nil {
		wide := b.define("arith.%s %s : %s to i64", castNamed(t.String(), "extui"), name, t)
		fmt.Fprintf(&b.body, "memref.store %s, %%out[%s] : memref<?xi64>\n", wide, b.index(len(b.results)))
		b.results = append(b.results, expected{want, seed})
		return
	}
	elem, strides := ir.ElemOrSelf(t), ir.RowMajorStrides(want.Shaped.Sizes)
	format := "tensor.extract %s[%s] : " + t.String()
	if _, isVector := t.(*ir.VectorType); isVector {
		format = fmt.Sprintf("vector.extract %%s[%%s] : %s from %s", elem, t)
	}
	for n, element := range want.Shaped.Elements {
		var at []string
		for d, size := range want.Shaped.Sizes {
			at = append(at, b.index(int(int64(n)/strides[d]%size)))
		}
		b.keep(b.define(format, name, strings.Join(at, ", ")), elem, element, seed)
	}
}

// isStatic is false for a program with scalable vectors or tensors of dynamic shape.
func isStatic(root *ir.Op) bool {
	for op := range root.Walk() {
		for _, v := range uses.DefinedBy(op) {
			switch t := v.Type().(type) {
			case *ir.VectorType:
				if t.Scalable() != nil {
					return false
				}
			case *ir.TensorType:
				if ir.NumElements(t) == ir.Dynamic {
					return false
				}
			}
		}
		if ir.Is[vector.VectorScaleOp](op) {
			return false
		}
	}
	return true
}

// needsWideIndex finds the extremes that the programs use for the bounds of masks.
func needsWideIndex(text string, args []interp.Value) bool {
	isExtreme := func(v interp.Value) bool { return int64(v.Bits) != int64(int32(v.Bits)) }
	return strings.Contains(text, "922337203685477580") || slices.ContainsFunc(args, isExtreme)
}

// add calls a program, unless a device cannot run it or its result is undefined.
func (b *batch) add(t *testing.T, seed uint64, text string, args []interp.Value) bool {
	root := parse(t, text)
	if !isStatic(root) {
		return false
	}
	var before []interp.Value
	for _, arg := range args {
		if arg.View != nil {
			arg = interp.NewView(slices.Clone(arg.View.Cells), arg.View.Sizes...)
		}
		before = append(before, arg)
	}
	results, err := interp.Call(root, "main", args...)
	if errors.Is(err, interp.ErrUndefined) {
		return false
	}
	require.NoError(t, err)

	var signature *ir.FunctionType
	for function := range ir.All[funcs.FuncOp](root) {
		if function.SymName() == "main" {
			signature = function.Signature()
		}
	}
	prefix := fmt.Sprintf("@seed%d_", seed)
	b.functions.WriteString(strings.ReplaceAll(text, "@", prefix))
	var passed []string
	for i, input := range signature.Inputs() {
		passed = append(passed, b.pass(input, before[i]))
		if view := args[i].View; view != nil {
			var cells []expected
			for _, cell := range view.Cells {
				cells = append(cells, expected{cell, seed})
			}
			b.cells = append(b.cells, cells)
		}
	}
	if len(results) > 0 {
		fmt.Fprintf(&b.body, "%%r%d:%d = ", seed, len(results))
	}
	fmt.Fprintf(&b.body, "func.call %smain(%s) : %s\n", prefix, strings.Join(passed, ", "), signature)
	for i, want := range results {
		b.keep(fmt.Sprintf("%%r%d#%d", seed, i), signature.Results()[i], want, seed)
	}
	return true
}

func (b *batch) run(t *testing.T, target tospirv.Target, dev device.Device) {
	parameters := slices.Concat(b.parameters, []string{"%in: memref<?xi64>", "%out: memref<?xi64>"})
	text := fmt.Sprintf("gpu.module @drawn {\n%sgpu.func @run(%s) kernel {\n%sgpu.return\n}\n}",
		&b.functions, strings.Join(parameters, ", "), &b.body)
	out := make([]uint64, len(b.results)+1)
	arguments := slices.Concat(b.buffers, []any{append(b.in, 0), out})
	dev.Run(t, device.Launch{Module: compile(t, text, target), Entry: "run", Arguments: arguments})

	check := func(got uint64, want expected) {
		assert.True(t, interp.Value{Bits: got}.Refines(want.Value), "seed %d gives %#x for %#x", want.seed, got, want.Bits)
	}
	for i, want := range b.results {
		check(out[i], want)
	}
	for k, cells := range b.cells {
		for i, want := range cells {
			switch buffer := b.buffers[k].(type) {
			case []uint8:
				check(uint64(buffer[i]), want)
			case []uint64:
				check(buffer[i], want)
			}
		}
	}
}

func TestRandomVectorsAndAffineOpsComputeWhatTheInterpreterDoes(t *testing.T) {
	const perBatch = 10
	kinds := []struct {
		name  string
		draw  func(seed uint64) (string, []interp.Value)
		count uint64
	}{
		{"lanes", draw.Lanes, *programs * 5},
		{"accesses", draw.VectorAccesses, *programs * 3},
		{"affine", draw.Affine, *programs / 3},
	}
	onBoth(t, func(t *testing.T, target tospirv.Target, dev device.Device) {
		for _, kind := range kinds {
			t.Run(kind.name, func(t *testing.T) {
				for seed, ran := *firstSeed, uint64(0); ran < kind.count; {
					var b batch
					for end := min(ran+perBatch, kind.count); ran < end && len(b.buffers) < maxBuffers; seed++ {
						text, args := kind.draw(seed)
						if (target.Platform == tospirv.OpenCL || !needsWideIndex(text, args)) && b.add(t, seed, text, args) {
							ran++
						}
					}
					b.run(t, target, dev)
				}
			})
		}
	})
}
