package ods

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/defs"
)

// The first release had few of gpu's ops, so a module may have added the ones that it needed.
func TestAnExtensionOfGPUKeepsNamesThatTheLibraryTookLater(t *testing.T) {
	path := filepath.Join(t.TempDir(), "more.td")
	require.NoError(t, os.WriteFile(path, []byte(`include "odsgen/gpu/Ops.td"
		def GPU_MMAMatrix : I<7>;
		def GPU_ShuffleOp : GPU_Op<"shuffle"> { let arguments = (ins Variadic<GPU_MMAMatrix>:$x); }
		def LaneOp : GPU_Op<"lane_id">;`), 0o666))
	config := Config{Paths: []string{path}, Module: "m", Root: filepath.Dir(path), Library: defs.Files}
	dialects, diagnostics := Load(config)
	require.Empty(t, diagnostics)
	require.Len(t, dialects[0].Ops, 2)
	assert.Contains(t, dialects[0].Ops[0].Operands[0].Constraint.Test.Plain(), "7")
}
