package translate_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/dialects/spirv/translate"
)

const module = `spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader], []> {
  spirv.SpecConstant @n = 4 : i32
}
`

func run(stdin string, args ...string) (code int, stdout, stderr string) {
	var out, errs strings.Builder
	code = translate.Tool{Name: "tool"}.Run(args, strings.NewReader(stdin), &out, &errs)
	return code, out.String(), errs.String()
}

func TestRoundTripThroughAFile(t *testing.T) {
	for _, text := range []string{module, "module {\n" + module + "}"} {
		path := filepath.Join(t.TempDir(), "out.spv")
		code, _, stderr := run(text, "-no-implicit-module", "-serialize-spirv", "-o", path)
		require.Zero(t, code, stderr)
		code, stdout, stderr := run("", path, "--deserialize-spirv")
		require.Zero(t, code, stderr)
		assert.Equal(t, module, stdout)
	}
}

func TestRefusals(t *testing.T) {
	for name, c := range map[string]struct{ stdin, args, want string }{
		"no direction":    {"", "", "give either"},
		"both directions": {"", "--serialize-spirv --deserialize-spirv", "give either"},
		"two files":       {"", "--serialize-spirv a b", "'b' is a second"},
		"no module":       {"", "--serialize-spirv", "there is no spirv.module"},
		"two modules":     {module + module, "--serialize-spirv", "<stdin>:4:1: error: 'spirv.module' op is a second"},
		"text as binary":  {module, "--deserialize-spirv", "<stdin>: error: word 0: this is text, not a SPIR-V binary"},
	} {
		t.Run(name, func(t *testing.T) {
			code, stdout, stderr := run(c.stdin, strings.Fields(c.args)...)
			assert.Equal(t, 1, code)
			assert.Empty(t, stdout)
			assert.Contains(t, stderr, c.want)
		})
	}
}

func ExampleTool_Run() {
	tool := translate.Tool{Name: "my-translate"}
	var binary bytes.Buffer
	tool.Run([]string{"--serialize-spirv"}, strings.NewReader(module), &binary, os.Stderr)
	tool.Run([]string{"--deserialize-spirv"}, &binary, os.Stdout, os.Stderr)
	// Output:
	// spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader], []> {
	//   spirv.SpecConstant @n = 4 : i32
	// }
}

func TestReflectionTakesTextOrABinary(t *testing.T) {
	const kernel = `spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader], []> {
	  spirv.func @k() "None" { spirv.Return }
	  spirv.EntryPoint "GLCompute" @k
	  spirv.ExecutionMode @k "LocalSize", 8, 2, 1
	}`
	const described = `{"name": "k", "workgroupSize": [8, 2, 1], "workgroupMemory": 0,
		"needs": {"spirv": "1.0", "vulkan": "1.0", "capabilities": ["Shader"]}}`
	_, data, _ := run(kernel, "--serialize-spirv")
	for input, want := range map[string]string{data: described, kernel + kernel: described + "," + described} {
		code, stdout, stderr := run(input, "--reflect-spirv")
		require.Zero(t, code, stderr)
		assert.JSONEq(t, `{"kernels": [`+want+`]}`, stdout)
	}
	_, data, _ = run(module, "--serialize-spirv")
	for input, want := range map[string]string{
		data: "<stdin>: error: word ", module: "<stdin>:1:1: error: 'spirv.module' op has no entry point",
		"": "there is no spirv.module", data[:len(data)-1]: "<stdin>: error: word ",
	} {
		code, stdout, stderr := run(input, "--reflect-spirv")
		assert.Equal(t, 1, code)
		assert.Empty(t, stdout)
		assert.Contains(t, stderr, want)
	}
}
