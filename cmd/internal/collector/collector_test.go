package collector

import (
	"math"
	"runtime"
	"runtime/debug"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTheLimitGoesAfterTheFirstCollection(t *testing.T) {
	t.Setenv("GOGC", "")
	t.Setenv("GOMEMLIMIT", "")
	Tune()
	assert.EqualValues(t, firstCollection, debug.SetMemoryLimit(-1))
	for tries := 0; tries < 1000 && debug.SetMemoryLimit(-1) != math.MaxInt64; tries++ {
		runtime.GC()
	}
	assert.EqualValues(t, int64(math.MaxInt64), debug.SetMemoryLimit(-1))
	assert.Equal(t, laterPercent, debug.SetGCPercent(100))
}
