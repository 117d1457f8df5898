package gpu_test

import (
	"reflect"
	"testing"

	"github.com/stretchr/testify/assert"

	gen "github.com/odsgen/odsgen/generated/gpu"
)

// A program may implement the interface, so it has only DialectName and the nine frozen methods.
func TestHooksDoesNotGrow(t *testing.T) {
	assert.Equal(t, 10, reflect.TypeFor[gen.Hooks]().NumMethod())
}
