package binary_test

import (
	"bytes"
	byteorder "encoding/binary"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/dialects/builtin"
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/dialects/spirv/binary"
	"github.com/odsgen/odsgen/internal/testtool"
	"github.com/odsgen/odsgen/ir"
)

var (
	update  = flag.Bool("update", false, "rewrite the golden files")
	context = ir.NewContext(builtin.Dialect(), spirv.Dialect())
)

func parse(t testing.TB, text string) spirv.ModuleOp {
	t.Helper()
	op, err := context.ParseOp("test.mlir", text)
	require.NoError(t, err)
	module, ok := ir.As[spirv.ModuleOp](op)
	require.True(t, ok)
	return module
}

func write(t testing.TB, text string) []byte {
	t.Helper()
	data, err := binary.Write(parse(t, text))
	require.NoError(t, err)
	return data
}

func read(t testing.TB, data []byte) string {
	t.Helper()
	module, err := binary.Read(context, data)
	require.NoError(t, err)
	var text strings.Builder
	require.NoError(t, ir.Print(&text, module.Op, ir.PrintOptions{}))
	return text.String()
}

// binaries returns each file of testdata as a binary, by its path without the extension.
func binaries(t testing.TB) map[string][]byte {
	paths, err := filepath.Glob("testdata/*.mlir")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	all := map[string][]byte{}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		all[strings.TrimSuffix(path, ".mlir")] = write(t, string(text))
	}
	return all
}

func TestRoundTrip(t *testing.T) {
	for name, data := range binaries(t) {
		t.Run(filepath.Base(name), func(t *testing.T) {
			text := read(t, data)
			if *update {
				require.NoError(t, os.WriteFile(name+".golden", []byte(text), 0o666))
			}
			golden, err := os.ReadFile(name + ".golden")
			require.NoError(t, err)
			assert.Equal(t, string(golden), text)
			second := read(t, write(t, text))
			assert.Equal(t, second, read(t, write(t, second)), "further trips must change nothing")
		})
	}
}

func TestWrittenBinariesAreValid(t *testing.T) {
	validator := testtool.Path(t, "spirv-val")
	for name, data := range binaries(t) {
		for _, data := range [][]byte{data, write(t, read(t, data))} {
			command := exec.Command(validator, "-")
			command.Stdin = bytes.NewReader(data)
			out, err := command.CombinedOutput()
			assert.NoError(t, err, "%s: %s", name, out)
		}
	}
}

func TestBigEndianReadsTheSame(t *testing.T) {
	for name, data := range binaries(t) {
		swapped := slices.Clone(data)
		for word := range slices.Chunk(swapped, 4) {
			slices.Reverse(word)
		}
		assert.Equal(t, read(t, data), read(t, swapped), name)
	}
}

// assemble returns a Shader module with these instructions, each an opcode and its operands, from word 10 on.
func assemble(instructions ...[]uint32) (data []byte) {
	words := []uint32{0x07230203, 0x10300, 0, 1000, 0, 2<<16 | 17, 1, 3<<16 | 14, 0, 1}
	for _, in := range instructions {
		words = append(append(words, uint32(len(in))<<16|in[0]), in[1:]...)
	}
	for _, word := range words {
		data = byteorder.LittleEndian.AppendUint32(data, word)
	}
	return data
}

// function is assemble for the body of a void function, from word 30 on. %3 is i32 and %4 is its 1.
func function(body ...[]uint32) []byte {
	head := [][]uint32{{19, 1}, {33, 2, 1}, {21, 3, 32, 0}, {43, 3, 4, 1}, {54, 1, 5, 0, 2}, {248, 6}}
	return assemble(slices.Concat(head, body, [][]uint32{{56}})...)
}

func TestBadBinaryGivesItsOffset(t *testing.T) {
	doubling := [][]uint32{{21, 1, 32, 0}}
	for i := uint32(1); i < 60; i++ {
		doubling = append(doubling, []uint32{30, i + 1, i, i})
	}
	for name, c := range map[string]struct {
		data []byte
		want string
	}{
		"empty":               {nil, "word 0: this is no SPIR-V binary"},
		"half a word":         {assemble()[:22], "word 5: the binary ends in the middle of a word"},
		"half a header":       {assemble()[:12], "word 3: the binary ends in the middle of its header"},
		"cut instruction":     {assemble()[:36], "word 7: this instruction (opcode 14) has 3 words"},
		"no words":            {append(assemble(), 0, 0, 0, 0), "word 10: this instruction (opcode 0) has a word count of 0"},
		"no memory model":     {assemble()[:28], "the module has no OpMemoryModel"},
		"unknown decoration":  {assemble([]uint32{71, 1, 999999}), "word 10: 999999 is no Decoration"},
		"id beyond the bound": {assemble([]uint32{19, 1000}), "word 10: 1000 is no id"},
		"id defined twice":    {assemble([]uint32{19, 1}, []uint32{20, 1}), "word 12: %1 is defined twice"},
		"endless string":      {assemble([]uint32{5, 1, 0x61616161}), "word 10: a string runs past"},
		"struct in itself":    {assemble([]uint32{30, 1, 1}, []uint32{71, 1, 2}), "word 10: the type %1 holds itself"},
		"vast type":           {assemble(append(doubling, []uint32{71, 60, 2})...), "parts when written out"},
		"open function":       {assemble([]uint32{19, 1}, []uint32{33, 2, 1}, []uint32{54, 1, 3, 0, 2}), "word 15: the binary ends inside this function"},
		"unknown instruction": {function([]uint32{60000}), "word 30: no op is defined for opcode 60000 here; `odsgen spirv add"},
		"undefined value":     {function([]uint32{128, 3, 7, 4, 8}, []uint32{253}), "word 30: %8 is no value"},
		"too few operands":    {function([]uint32{128, 3, 7, 4}, []uint32{253}), "word 30: this instruction (opcode 128) has too few operands"},
		"too many operands":   {function([]uint32{253, 4}), "word 30: this instruction (opcode 253) has 1 word(s) more"},
		"no terminator":       {function(), "word 28: the block %6 has no terminator"},
		"branch to a type":    {function([]uint32{249, 3}), "word 30: %3 is no block"},
		"phi without a value": {function([]uint32{249, 7}, []uint32{248, 7}, []uint32{245, 3, 8}, []uint32{253}), "word 30: an OpPhi of %7 has no value"},
		"ill-typed op":        {function([]uint32{129, 3, 7, 4, 4}, []uint32{253}), "word 30: 'spirv.FAdd'"},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := binary.Read(context, c.data)
			require.ErrorAs(t, err, new(*binary.Error))
			assert.ErrorContains(t, err, c.want)
		})
	}
}

func TestReadKeepsWhatTextCannotSayDirectly(t *testing.T) {
	for name, c := range map[string]struct {
		data []byte
		want []string
	}{
		"structs that look alike": {
			assemble([]uint32{21, 1, 32, 0}, []uint32{30, 2, 1}, []uint32{30, 3, 1}, []uint32{32, 4, 6, 2}, []uint32{32, 5, 6, 3}, []uint32{59, 4, 6, 6}, []uint32{59, 5, 7, 6}),
			[]string{"@spirv_var_6 : !spirv.ptr<!spirv.struct<(i32)>", `@spirv_var_7 : !spirv.ptr<!spirv.struct<"#1", (i32)>`},
		},
		"decoration group": {
			assemble([]uint32{71, 9, 0}, []uint32{73, 9}, []uint32{74, 9, 3}, []uint32{22, 1, 32}, []uint32{32, 2, 6, 1}, []uint32{59, 2, 3, 6}),
			[]string{"@spirv_var_3 {relaxed_precision}"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			text := read(t, write(t, read(t, c.data)))
			for _, want := range c.want {
				assert.Contains(t, text, want)
			}
		})
	}
}

func TestWriteRefusesWhatABinaryCannotHold(t *testing.T) {
	const head = "spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader], []> {\n"
	for name, c := range map[string]struct{ text, want string }{
		"no version":          {"spirv.module Logical GLSL450 {", "--spirv-update-vce"},
		"misspelt decoration": {head + "spirv.GlobalVariable @v {flatt} : !spirv.ptr<f32, Input>", "test.mlir:2:1: error: 'spirv.GlobalVariable' op has the attribute 'flatt'"},
		"missing parameter":   {head + "spirv.GlobalVariable @v {component} : !spirv.ptr<f32, Input>", "takes 1 parameter(s)"},
		"circular constant":   {head + `spirv.GlobalSpecConstantOp @a = "spirv.SNegate" [@a] : i32`, "is defined in terms of itself"},
		"zero byte":           {head + `spirv.SpecConstant @"a\00" = 1 : i32`, "a zero byte"},
		"constant too long": {
			head + "spirv.GlobalConstant @a : !spirv.array<70000 x i32> = dense<1> : tensor<70000xi32>", "more than an instruction holds",
		},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := binary.Write(parse(t, c.text+"\n}"))
			assert.ErrorContains(t, err, c.want)
		})
	}
}

// FuzzRead checks that no input panics the reader, and that none that it accepts panics the printer or the writer.
func FuzzRead(f *testing.F) {
	for _, data := range binaries(f) {
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		module, err := binary.Read(context, data)
		if err != nil {
			require.ErrorAs(t, err, new(*binary.Error))
			return
		}
		parse(t, module.Op.String())
		if _, err := binary.Write(module); err != nil {
			require.ErrorAs(t, err, new(*ir.Error))
		}
	})
}

// chain is a function with n selections, one after another.
func chain(n int) string {
	var text strings.Builder
	text.WriteString("spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage], []> {\nspirv.func @f(%c: i1, %x0: f32) -> f32 \"None\" {\n")
	for i := range n {
		fmt.Fprintf(&text, `%%x%[2]d = spirv.mlir.selection -> f32 {
			spirv.BranchConditional %%c, ^then, ^merge(%%x%[1]d : f32)
		^then:
			%%square = spirv.FMul %%x%[1]d, %%x%[1]d : f32
			%%root = spirv.GL.Sqrt %%square : f32
			spirv.Branch ^merge(%%root : f32)
		^merge(%%y: f32):
			spirv.mlir.merge %%y : f32
		}
		`, i, i+1)
	}
	return text.String() + fmt.Sprintf("spirv.ReturnValue %%x%d : f32\n}\n}", n)
}

func BenchmarkWrite(b *testing.B) {
	for _, n := range []int{100, 10000} {
		b.Run(fmt.Sprint(n, "selections"), func(b *testing.B) {
			module := parse(b, chain(n))
			for b.Loop() {
				data, err := binary.Write(module)
				require.NoError(b, err)
				b.SetBytes(int64(len(data)))
			}
		})
	}
}

func BenchmarkRead(b *testing.B) {
	for _, n := range []int{100, 10000} {
		b.Run(fmt.Sprint(n, "selections"), func(b *testing.B) {
			data := write(b, chain(n))
			b.SetBytes(int64(len(data)))
			for b.Loop() {
				_, err := binary.Read(context, data)
				require.NoError(b, err)
			}
		})
	}
}
