package vulkan

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"

	"github.com/odsgen/odsgen/dialects/spirv/reflection"
)

func TestAViewIsTakenJustIfEachElementIsInItsData(t *testing.T) {
	dynamic := reflection.Extent{Dynamic: true}
	both := []reflection.Extent{dynamic, dynamic}
	rapid.Check(t, func(t *rapid.T) {
		v := View{
			Offset:  rapid.IntRange(-2, 12).Draw(t, "offset"),
			Sizes:   rapid.SliceOfN(rapid.IntRange(0, 3), 2, 2).Draw(t, "sizes"),
			Strides: rapid.SliceOfN(rapid.IntRange(-4, 4), 2, 2).Draw(t, "strides"),
		}
		room, fits := rapid.IntRange(0, 16).Draw(t, "room"), true
		for i := range v.Sizes[0] {
			for j := range v.Sizes[1] {
				at := v.Offset + i*v.Strides[0] + j*v.Strides[1]
				fits = fits && at >= 0 && at < room
			}
		}
		err := v.complete(&reflection.MemRef{Offset: dynamic, Sizes: both, Strides: both}, int64(room))
		assert.Equal(t, fits, err == nil, "%v", err)
	})
}
