// Package counting holds what the lowerings of loops share about their counters.
package counting

import (
	"math"

	"github.com/odsgen/odsgen/ir"
)

// MayWrap reports whether the step from a counter that is below its bound may overflow an integer of this width.
func MayWrap(bound, step ir.Mixed, width int) bool {
	if step.Is(1) {
		return false
	}
	end, endIsStatic := bound.Int()
	stride, strideIsStatic := step.Int()
	// A negative number may be a large unsigned one. What fits as a signed sum fits as an unsigned one too.
	if !endIsStatic || !strideIsStatic || end < 0 || stride < 1 {
		return true
	}
	limit := int64(math.MaxInt64) >> (64 - min(width, 64))
	return end-1 > limit-stride
}
