package ods

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/defs"
)

func TestADialectKeepsANameThatThePreludeTookLater(t *testing.T) {
	const use = ` def XOp : O<"x"> { let arguments = (ins Mine:$a); }`
	for name, text := range map[string]string{
		"def":              `def GraphType : I<7>; defvar Mine = GraphType;`,
		"variable":         `defvar I32Property = I<7>; defvar Mine = I32Property;`,
		"class":            `class NormalizeIndex<string unused> : I<7>; def Mine : NormalizeIndex<"">;`,
		"declared class":   `class ConstantProp; class ConstantProp : I<7>; def Mine : ConstantProp;`,
		"def and include":  `def ModuleOp : I<7>; include "mlir/IR/BuiltinOps.td" defvar Mine = ModuleOp;`,
		"class, and later": `class Builtin_Attr : I<7>; include "mlir/IR/BuiltinAttributes.td" def Mine : Builtin_Attr;`,
	} {
		t.Run(name, func(t *testing.T) {
			dialects, diagnostics := load(t, text+use)
			require.Empty(t, diagnostics)
			assert.Contains(t, dialects[0].Ops[0].Operands[0].Constraint.Test.Plain(), "7")
		})
	}
}

func TestOtherNamesAreStillDefinedOnce(t *testing.T) {
	for _, text := range []string{
		`def I32 : I<7>;`,
		`def GraphType : I<7>; def GraphType : I<8>;`,
		`class NormalizeIndex : I<7>; class NormalizeIndex : I<8>;`,
	} {
		_, diagnostics := load(t, text)
		require.Len(t, diagnostics, 1, text)
		assert.Contains(t, diagnostics[0].Message, "is already defined")
	}
}

func TestEachNameThatThePreludeGainsIsListed(t *testing.T) {
	const inFirstRelease = 825
	laterFiles := []string{"mlir/IR/BuiltinLocationAttributes.td", "odsgen/Passes.td"}
	inMLIR, _ := filepath.Glob("prelude/mlir/*/*.td")
	ours, _ := filepath.Glob("prelude/odsgen/*.td")
	var text strings.Builder
	for _, path := range slices.Concat(inMLIR, ours) {
		if file := strings.TrimPrefix(filepath.ToSlash(path), "prelude/"); !slices.Contains(laterFiles, file) {
			text.WriteString(`include "` + file + "\"\n")
		}
	}
	assert.Equal(t, inFirstRelease, unlistedNames(t, text.String(), laterNames),
		"add each new name to laterNames, and remove none")
}

func TestEachNameThatADialectOfTheLibraryGainsIsListed(t *testing.T) {
	for dialect, inFirstRelease := range map[string]int{
		"arith":   750,
		"builtin": 609,
		"cf":      599,
		"func":    614,
		"gpu":     719,
		"index":   698,
		"math":    731,
		"memref":  724,
		"scf":     610,
		"spirv":   1741,
		"ub":      597,
	} {
		assert.Equal(t, inFirstRelease, unlistedNames(t, `include "odsgen/`+dialect+`/Ops.td"`, replaceable),
			"add each name that %s gains to laterNames or laterIncluded", dialect)
	}
}

// unlistedNames counts the classes and defs that the text defines and the list lacks.
func unlistedNames(t *testing.T, text string, listed []string) int {
	path := filepath.Join(t.TempDir(), "all.td")
	require.NoError(t, os.WriteFile(path, []byte(text), 0o666))
	records, diagnostics := Config{Library: defs.Files}.Reader().Load(path)
	require.Empty(t, diagnostics)

	var dump bytes.Buffer
	require.NoError(t, records.WriteJSON(&dump))
	var classes struct {
		Instances map[string][]string `json:"!instanceof"`
	}
	require.NoError(t, json.Unmarshal(dump.Bytes(), &classes))
	names := map[string]bool{}
	for class := range classes.Instances {
		names[class] = true
	}
	for _, def := range records.Defs {
		if !def.Anonymous {
			names[def.Name] = true
		}
	}
	for _, name := range listed {
		delete(names, name)
	}
	return len(names)
}
