package semantics_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/dialects/vector/semantics"
	"github.com/odsgen/odsgen/internal/testkit/running"
	"github.com/odsgen/odsgen/ir/interp"
)

func TestALongVectorIsPrintedWhole(t *testing.T) {
	machine := interp.New(running.Parse(t, `func.func @main() {
	  %v = arith.constant dense<7> : vector<5000xi8>
	  vector.print %v : vector<5000xi8>
	  return
	}`), semantics.All())
	var printed strings.Builder
	machine.Stdout = &printed
	_, err := machine.Call(t.Context(), "main")
	require.NoError(t, err)
	assert.Equal(t, "( "+strings.Repeat("7, ", 4999)+"7 )\n", printed.String())
}
