package ods

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestADefinitionSaysWhatTheInlinerAsks(t *testing.T) {
	const includes = `include "mlir/Interfaces/FunctionInterfaces.td"` + "\n"
	for _, tc := range []struct {
		traits, trait string
		has           bool
	}{
		{"CallableOpInterface", "Callable", true},
		{"FunctionOpInterface", "Callable", false},
		{"MemoryEffects<[MemAlloc<AutomaticAllocationScopeResource>]>", "StackAllocation", true},
		{"MemoryEffects<[MemRead<AutomaticAllocationScopeResource>]>", "StackAllocation", false},
		{"MemoryEffects<[MemAlloc]>", "StackAllocation", false},
	} {
		dialects, diagnostics := load(t, moreIncludes+includes+`def A : O<"a", [`+tc.traits+`]>;`)
		require.NotEmpty(t, dialects, "%v", diagnostics)
		assert.Equal(t, tc.has, slices.Contains(dialects[0].Ops[0].Traits, tc.trait), tc.traits)
	}
}
