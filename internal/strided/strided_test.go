package strided_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/odsgen/odsgen/internal/strided"
)

func TestCountStopsAtTheGreatestInteger(t *testing.T) {
	assert.Equal(t, int64(1), strided.Count(nil))
	assert.Equal(t, int64(math.MaxInt64), strided.Count([]int64{1 << 32, 1 << 31}))
	assert.Equal(t, int64(math.MaxInt64), strided.Count([]int64{1 << 32, 1 << 32}))
	assert.Equal(t, int64(0), strided.Count([]int64{1 << 32, 1 << 32, 0}))
}

func TestEachWalkTakesTheSameOrder(t *testing.T) {
	box := strided.Box{Start: 100, Sizes: []int64{2, 1, 3}, Strides: []int64{-10, 7, 2}}
	want := []int64{100, 102, 104, 90, 92, 94}
	var byPositions, byIndices []int64
	for _, position := range box.Positions() {
		byPositions = append(byPositions, position)
	}
	for n, index := range strided.Indices(box.Sizes) {
		assert.Equal(t, index, strided.Index(int64(n), box.Sizes))
		byIndices = append(byIndices, box.Start+strided.Dot(index, box.Strides))
	}
	assert.Equal(t, want, byPositions)
	assert.Equal(t, want, byIndices)
}
