package interp_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/ir/interp"
)

const matrixProduct = `
func.func @scf(%a: memref<?x?xf32>, %b: memref<?x?xf32>, %c: memref<?x?xf32>, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %n step %c1 {
    scf.for %j = %c0 to %n step %c1 {
      scf.for %k = %c0 to %n step %c1 {
        %x = memref.load %a[%i, %k] : memref<?x?xf32>
        %y = memref.load %b[%k, %j] : memref<?x?xf32>
        %old = memref.load %c[%i, %j] : memref<?x?xf32>
        %product = arith.mulf %x, %y : f32
        %sum = arith.addf %old, %product : f32
        memref.store %sum, %c[%i, %j] : memref<?x?xf32>
      }
    }
  }
  return
}
func.func @carried(%a: memref<?x?xf32>, %b: memref<?x?xf32>, %c: memref<?x?xf32>, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %n step %c1 {
    scf.for %j = %c0 to %n step %c1 {
      %first = memref.load %c[%i, %j] : memref<?x?xf32>
      %last = scf.for %k = %c0 to %n step %c1 iter_args(%old = %first) -> f32 {
        %x = memref.load %a[%i, %k] : memref<?x?xf32>
        %y = memref.load %b[%k, %j] : memref<?x?xf32>
        %product = arith.mulf %x, %y : f32
        %sum = arith.addf %old, %product : f32
        scf.yield %sum : f32
      }
      memref.store %last, %c[%i, %j] : memref<?x?xf32>
    }
  }
  return
}
func.func @affine(%a: memref<?x?xf32>, %b: memref<?x?xf32>, %c: memref<?x?xf32>, %n: index) {
  affine.for %i = 0 to %n {
    affine.for %j = 0 to %n {
      affine.for %k = 0 to %n {
        %x = affine.load %a[%i, %k] : memref<?x?xf32>
        %y = affine.load %b[%k, %j] : memref<?x?xf32>
        %old = affine.load %c[%i, %j] : memref<?x?xf32>
        %product = arith.mulf %x, %y : f32
        %sum = arith.addf %old, %product : f32
        affine.store %sum, %c[%i, %j] : memref<?x?xf32>
      }
    }
  }
  return
}`

// products lists each function of matrixProduct with the same loops in Go.
var products = []struct {
	function string
	inGo     func(a, b, c []float32, n int)
}{{"scf", multiply}, {"affine", multiply}, {"carried", multiplyCarrying}}

func multiply(a, b, c []float32, n int) {
	for i := range n {
		for j := range n {
			for k := range n {
				c[i*n+j] += float32(a[i*n+k] * b[k*n+j])
			}
		}
	}
}

func multiplyCarrying(a, b, c []float32, n int) {
	for i := range n {
		for j := range n {
			sum := c[i*n+j]
			for k := range n {
				sum += float32(a[i*n+k] * b[k*n+j])
			}
			c[i*n+j] = sum
		}
	}
}

func matrix(n int) interp.Array[float32] {
	m := array(make([]float32, n*n), int64(n), int64(n))
	for i := range m.Data {
		m.Data[i] = float32(i%7) / 3
	}
	return m
}

func TestAMatrixProductAllocatesNothingForEachStep(t *testing.T) {
	machine := machineFor(t, matrixProduct)
	for _, product := range products {
		allocations := func(n int) float64 {
			a, c, want := matrix(n), matrix(n), matrix(n)
			count := testing.AllocsPerRun(1, func() {
				_, err := machine.Call(t.Context(), product.function, a, a, c, n)
				require.NoError(t, err)
				product.inGo(a.Data, a.Data, want.Data, n)
			})
			assert.Equal(t, want, c)
			return count
		}
		assert.Equal(t, allocations(2), allocations(24), product.function)
	}
}

// BenchmarkMatrixProduct reports how many times as long the interpreter takes as the same loops in Go.
func BenchmarkMatrixProduct(b *testing.B) {
	const n = 128
	for _, product := range products {
		b.Run(product.function, func(b *testing.B) {
			machine := machineFor(b, matrixProduct)
			x, ours, theirs := matrix(n), matrix(n), matrix(n)
			var interpreted, compiled time.Duration
			b.ReportAllocs()
			for b.Loop() {
				start := time.Now()
				_, err := machine.Call(b.Context(), product.function, x, x, ours, n)
				middle := time.Now()
				product.inGo(x.Data, x.Data, theirs.Data, n)
				interpreted += middle.Sub(start)
				compiled += time.Since(middle)
				require.NoError(b, err)
			}
			require.Equal(b, theirs, ours)
			b.ReportMetric(float64(interpreted)/float64(compiled), "x-Go")
		})
	}
}
