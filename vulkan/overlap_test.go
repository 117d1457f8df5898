package vulkan_test

import (
	"encoding/binary"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/dialects/spirv"
	spv "github.com/odsgen/odsgen/dialects/spirv/binary"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/vulkan"
)

func TestOnlyALaunchThatReadsWhatItWritesCompilesACopy(t *testing.T) {
	inEachMemory(t, func(t *testing.T, d *vulkan.Device) {
		x, y := counting[int32](8), counting[int32](8)
		a, b := upload(t, d, x...), upload(t, d, y...)
		for _, c := range []struct {
			arguments []any
			pipelines int
		}{
			{[]any{x, x, y}, 1}, {[]any{x[:4], y, x[4:]}, 1}, {[]any{a, a, b}, 1}, {[]any{a, x, y}, 1},
			{[]any{x, y, x}, 2}, {[]any{a, b, b}, 2},
		} {
			add := load(t, d, "add", packed)
			require.NoError(t, add.Run(t.Context(), one, c.arguments...))
			require.NoError(t, add.Run(t.Context(), one, c.arguments...))
			assert.Equal(t, c.pipelines, d.Pipelines())
			add.Close()
			assert.Zero(t, d.Pipelines())
		}
	})
}

func TestTheCopyLacksOnlyNonWritable(t *testing.T) {
	text := func(bytes []byte) string {
		module, err := spv.Read(ir.NewContext(spirv.Dialect()), bytes)
		require.NoError(t, err)
		return module.Op.String()
	}
	original := compile(t, "add", packed)
	stripped, err := binary.Append(nil, binary.LittleEndian, vulkan.WithoutNonWritable(original))
	require.NoError(t, err)
	require.Contains(t, text(original), ", non_writable")
	assert.Equal(t, strings.ReplaceAll(text(original), ", non_writable", ""), text(stripped))
}
