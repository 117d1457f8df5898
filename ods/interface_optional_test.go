package ods

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const slotInclude = `include "mlir/Interfaces/MemorySlotInterfaces.td" `

func TestOnlyAPlainDefinitionImpliesTheMethodsOfASlot(t *testing.T) {
	const (
		access     = "PromotableMemOpInterface"
		allocation = "PromotableAllocationOpInterface"
		read       = `Arg<Index, "", [MemRead]>:$p`
		write      = `Arg<Index, "", [MemWrite]>:$p`
		fresh      = `Res<Index, "", [MemAlloc]>:$p`
	)
	withEachPrelude(t, func(t *testing.T, includeDirs ...string) {
		for _, tc := range []struct{ traits, ins, outs, body string }{
			{access, read, "I32:$v", "return op.Op.Operand(0), nil"},
			{access, write + ", I32:$v", "", "return op.Op.Operand(0), op.Op.Operand(1)"},
			{access, "I32:$v, " + write, "", "return op.Op.Operand(1), op.Op.Operand(0)"},
			{allocation, "TypeAttr:$held", fresh, "return true"},

			{access, "Index:$p", "I32:$v", ""},
			{access, read + ", UnitAttr:$isVolatile", "I32:$v", ""},
			{access, read + ", Index:$offset", "I32:$v", ""},
			{access, read, "Variadic<I32>:$v", ""},
			{access, `Arg<Index, "", [MemRead, MemWrite]>:$p, I32:$v`, "", ""},
			{access + ", MemoryEffects<[MemWrite]>", read, "I32:$v", ""},
			{allocation, "UnitAttr:$isShared", fresh, ""},
			{allocation, "", "Index:$p", ""},
		} {
			text := `def A : O<"a", [` + tc.traits + `]> {
				let arguments = (ins ` + tc.ins + `); let results = (outs ` + tc.outs + `); }`
			module := readModule(t, slotInclude+text, includeDirs...)
			op := module.Dialects[0].Ops[0]
			if tc.body == "" {
				assert.Empty(t, op.Methods, text)
				assert.Empty(t, op.Implements, text)
				require.Len(t, module.Omissions, 1, text)
				assert.Contains(t, module.Omissions[0].Message, "passes cannot use the interface Promotable")
				continue
			}
			require.NotEmpty(t, op.Methods, text)
			assert.Equal(t, tc.body, op.Methods[0].Body[0].Plain(), text)
			assert.Empty(t, module.Omissions, text)
		}
	})
}

// A module may have given the method's name to something else before the interface had any.
func TestAnOpHasAnOptionalInterfaceOnlyWithItsSignature(t *testing.T) {
	for method, implements := range map[string]int{"CanSpeculate() bool": 1, "CanSpeculate(int) bool": 0} {
		root := t.TempDir()
		config := Config{Paths: []string{filepath.Join(root, "d.td")}, Module: "m", Root: root, Audit: true}
		text := header + moreIncludes + `def A : O<"a", [ConditionallySpeculatable]>;`
		require.NoError(t, os.WriteFile(config.Paths[0], []byte(text), 0o666))
		d := Read(config).Dialects[0]
		folder := filepath.Join(root, d.folder())
		require.NoError(t, os.MkdirAll(folder, 0o777))
		code := "package d\nfunc (" + d.Ops[0].GoName + ") " + method + " { return true }"
		require.NoError(t, os.WriteFile(filepath.Join(folder, "a.go"), []byte(code), 0o666))
		module := Read(config)
		assert.Len(t, module.Dialects[0].Ops[0].Implements, implements, method)
		assert.Len(t, module.Omissions, 1-implements, method)
	}
}
