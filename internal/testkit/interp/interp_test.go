package interp_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/internal/testkit/interp"
)

// Each body computes %r from %x, which is 100, and %m, which holds 0 to 11.
func TestCall(t *testing.T) {
	const constants = `
		%c0 = arith.constant 0 : index
		%c1 = arith.constant 1 : index
		%c3 = arith.constant 3 : index
		%zero = arith.constant 0 : i8
		%minus7 = arith.constant -7 : i8
	`
	for name, tc := range map[string]struct {
		body      string
		want      interp.Value
		undefined string
	}{
		"a product wraps":      {body: `%r = arith.muli %x, %x : i8`, want: interp.Value{Bits: 16}},
		"a broken promise":     {body: `%r = arith.addi %x, %x overflow<nsw> : i8`, want: interp.Value{Poison: true}},
		"a kept promise":       {body: `%r = arith.addi %x, %x overflow<nuw> : i8`, want: interp.Value{Bits: 200}},
		"division rounds down": {body: `%r = arith.floordivsi %x, %minus7 : i8`, want: interp.Value{Bits: 256 - 15}},
		"the signed high half": {
			body: `%low, %r = arith.mulsi_extended %x, %minus7 : i8`, want: interp.Value{Bits: 256 - 3},
		},
		"division by zero": {body: `%r = arith.divui %x, %zero : i8`, undefined: "divides by zero"},
		"a load beyond the shape": {body: `
			%r = memref.load %m[%c3, %c0] : memref<3x4xi8>`, undefined: "out of its view's bounds"},
		"a counter does not wrap": {body: `
			%r = scf.for unsigned %i = %zero to %minus7 step %x iter_args(%last = %zero) -> i8 : i8 {
				scf.yield %i : i8
			}`, want: interp.Value{Bits: 200}},
		"a load after a dealloc": {body: `
			%new = memref.alloc() : memref<i8>
			memref.dealloc %new : memref<i8>
			%r = memref.load %new[] : memref<i8>`, undefined: "freed memory"},
		"a load after the scope of an alloca": {body: `
			%gone = memref.alloca_scope -> memref<i8> {
				%new = memref.alloca() : memref<i8>
				memref.alloca_scope.return %new : memref<i8>
			}
			%r = memref.load %gone[] : memref<i8>`, undefined: "freed memory"},
		"a loop sums a column": {body: `
			%r = scf.for %i = %c0 to %c3 step %c1 iter_args(%sum = %zero) -> i8 {
				%e = memref.load %m[%i, %c1] : memref<3x4xi8>
				%next = arith.addi %sum, %e : i8
				scf.yield %next : i8
			}`, want: interp.Value{Bits: 1 + 5 + 9}},
		"reinterpret_cast counts from the allocation": {body: `
			%row = memref.subview %m[2, 0] [1, 4] [1, 1] : memref<3x4xi8> to memref<4xi8, strided<[1], offset: 8>>
			%v = memref.reinterpret_cast %row to offset: [1], sizes: [2], strides: [5]
				: memref<4xi8, strided<[1], offset: 8>> to memref<2xi8, strided<[5], offset: 1>>
			%r = memref.load %v[%c1] : memref<2xi8, strided<[5], offset: 1>>`, want: interp.Value{Bits: 6}},
		"a cast that asserts the wrong size": {body: `
			%any = memref.cast %m : memref<3x4xi8> to memref<?x4xi8>
			%v = memref.cast %any : memref<?x4xi8> to memref<2x4xi8>
			%r = memref.load %v[%c0, %c0] : memref<2x4xi8>`, undefined: "its type does not describe"},
	} {
		t.Run(name, func(t *testing.T) {
			text := "func.func @f(%x: i8, %m: memref<3x4xi8>) -> i8 {" + constants + tc.body + "\nreturn %r : i8\n}"
			module, err := context.Parse(name, text)
			require.NoError(t, err)
			contents := make([]interp.Value, 12)
			for i := range contents {
				contents[i].Bits = uint64(i)
			}
			got, err := interp.Call(module, "f", interp.Value{Bits: 100}, interp.NewView(contents, 3, 4))
			if tc.undefined != "" {
				require.ErrorIs(t, err, interp.ErrUndefined)
				assert.ErrorContains(t, err, tc.undefined)
				return
			}
			require.NoError(t, err)
			assert.Equal(t, []interp.Value{tc.want}, got)
		})
	}
}

func TestArithmeticWorksOnEachLane(t *testing.T) {
	module, err := context.Parse("lanes.mlir", `func.func @main() -> vector<2xi8> {
		%a = arith.constant dense<[3, 127]> : vector<2xi8>
		%b = arith.constant dense<1> : vector<2xi8>
		%sum = arith.addi %a, %b overflow<nsw> : vector<2xi8>
		return %sum : vector<2xi8>
	}`)
	require.NoError(t, err)
	got, err := interp.Call(module, "main")
	require.NoError(t, err)
	assert.Equal(t, &interp.Shaped{Sizes: []int64{2}, Elements: []interp.Value{{Bits: 4}, {Poison: true}}}, got[0].Shaped)
}
