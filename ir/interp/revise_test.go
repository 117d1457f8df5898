package interp_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/ir/interp"
)

func TestEachVersionOfATensorKeepsItsElements(t *testing.T) {
	const size = 40
	random := rand.New(rand.NewPCG(1, 2))
	var versions []*interp.Shaped
	var want [][]interp.Value
	// The second machine starts from the versions that the first has left.
	for range 2 {
		require.NoError(t, machineFor(t, "").Do(t.Context(), func(f *interp.Frame) {
			if versions == nil {
				versions, want = append(versions, f.NewShaped([]int64{size})), append(want, make([]interp.Value, size))
			}
			for step := range 2000 {
				which := len(versions) - 1
				if random.IntN(8) == 0 {
					which -= random.IntN(min(len(versions), 12))
				}
				next, elements := versions[which], slices.Clone(want[which])
				switch n := random.Int64N(6); n {
				case 4:
					assert.Equal(t, elements, next.Elements())
					continue
				case 5:
					next = next.Reshape([]int64{2, size / 2})
				default:
					next = f.Revise(next, n)
					for range n {
						position := random.Int64N(size)
						elements[position] = interp.Bits(uint64(step))
						next.Set(position, elements[position])
					}
				}
				versions, want = append(versions, next), append(want, elements)
			}
		}))
	}
	for i, version := range versions {
		require.Equal(t, want[i], version.Elements(), "version %d", i)
	}
}

const insertions = `
func.func @fill(%n: index, %trips: index) -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zeros = tensor.splat %c0[%n] : tensor<?xindex>
  %first = tensor.insert %c1 into %zeros[%c0] : tensor<?xindex>
  %last = scf.for %trip = %c0 to %trips step %c1 iter_args(%t = %first) -> tensor<?xindex> {
    %i = arith.remui %trip, %n : index
    %inserted = tensor.insert %i into %t[%i] : tensor<?xindex>
    %size = tensor.dim %t, %c0 : tensor<?xindex>
    %one = tensor.extract_slice %first[0] [1] [1] : tensor<?xindex> to tensor<1xindex>
    %sliced = tensor.insert_slice %one into %inserted[%i] [1] [1] : tensor<1xindex> into tensor<?xindex>
    %column = tensor.expand_shape %sliced [[0, 1]] output_shape [%size, 1] : tensor<?xindex> into tensor<?x1xindex>
    %v = vector.broadcast %trip : index to vector<1xindex>
    %written = vector.transfer_write %v, %column[%i, %c0] : vector<1xindex>, tensor<?x1xindex>
    %flat = tensor.collapse_shape %written [[0, 1]] : tensor<?x1xindex> into tensor<?xindex>
    scf.yield %flat : tensor<?xindex>
  }
  %x = tensor.extract %last[%c1] : tensor<?xindex>
  return %x : index
}
func.func @keep(%t: tensor<?xindex>, %depth: index, %reads: i1) -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %more = arith.cmpi ugt, %depth, %c0 : index
  %x = scf.if %more -> index {
    %next = tensor.insert %depth into %t[%c0] : tensor<?xindex>
    scf.if %reads {
      %old = tensor.extract %t[%c0] : tensor<?xindex>
    }
    %less = arith.subi %depth, %c1 : index
    %inner = func.call @keep(%next, %less, %reads) : (tensor<?xindex>, index, i1) -> index
    scf.yield %inner : index
  } else {
    %scratch = memref.alloca() : memref<600000xi8>
    scf.yield %c0 : index
  }
  return %x : index
}`

func TestALoopOfInsertsCostsLittleForEachTrip(t *testing.T) {
	const size, trips = 5000, 30_000
	machine := machineFor(t, insertions)
	machine.Limits = interp.Limits{Steps: 40 * trips, Memory: 1 << 20}
	results, err := machine.Call(t.Context(), "fill", size, trips)
	require.NoError(t, err)
	assert.EqualValues(t, trips-size+1, results[0])
}

func TestVersionsCountAsMemoryOnceTheyAreRead(t *testing.T) {
	machine := machineFor(t, insertions)
	machine.Limits.Memory = 1 << 21
	for range 2 { // The second run passes the limit with what the first has left, and so counts afresh.
		_, err := machine.Call(t.Context(), "keep", make([]int64, 5000), 100, false)
		require.NoError(t, err)
	}
	_, err := machine.Call(t.Context(), "keep", make([]int64, 5000), 100, true)
	assert.ErrorContains(t, err, "'tensor.extract' op goes past the limit")
}
