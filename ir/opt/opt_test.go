package opt_test

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/odsgen/odsgen/dialects"
	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/dialects/builtin"
	"github.com/odsgen/odsgen/dialects/funcs"
	"github.com/odsgen/odsgen/internal/testkit/testtool"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/opt"
	"github.com/odsgen/odsgen/ir/pass"
	"github.com/odsgen/odsgen/ir/transform"
)

var tool = opt.Tool{
	Name:     "tool",
	Dialects: []*ir.Dialect{builtin.Dialect(), funcs.Dialect(), arith.Dialect()},
	Passes: append(transform.Passes(), pass.Pass{Name: "drop-returns", Run: func(root *ir.Op, _ *pass.Env) error {
		for op := range ir.All[funcs.ReturnOp](root) {
			op.Operation().Erase()
		}
		return nil
	}}),
}

const (
	twice = `func.func @f(%a: i32) -> (i32, i32) {
  %0 = arith.muli %a, %a : i32
  %1 = arith.muli %a, %a : i32
  return %0, %1 : i32, i32
}
`
	empty = "func.func @g() {\n  return\n}\n"
	wrong = "func.func @h() {\n  return %x : i32\n}\n"
)

func run(stdin string, args ...string) (code int, stdout, stderr string) {
	var out, errs strings.Builder
	code = tool.Run(args, strings.NewReader(stdin), &out, &errs)
	return code, out.String(), errs.String()
}

func TestInformation(t *testing.T) {
	for flag, wants := range map[string][]string{
		"--help":          {"tool in.mlir --canonicalize", "-o FILE", "--pass-pipeline PIPELINE", "--cse ", "top-down"},
		"-h":              {"Examples:"},
		"--list-passes":   {"--view-op-graph", "one of disabled, normal, aggressive"},
		"--show-dialects": {"Available Dialects: arith,builtin,func"},
		"-version":        {"tool, from odsgen version"},
	} {
		code, stdout, stderr := run(wrong, flag)
		assert.Zero(t, code, flag)
		assert.Empty(t, stderr, flag)
		for _, want := range wants {
			assert.Contains(t, stdout, want, flag)
		}
	}
}

func TestRefusals(t *testing.T) {
	const misspeltPass = "<pipeline>:1:20: error: unknown pass 'cze'; did you mean 'cse'?\n" +
		"builtin.module(cse,cze)\n" +
		"                   ^\n"
	for args, want := range map[string]string{
		"--canonicalise":                      "did you mean '--canonicalize'?",
		"-print-op-generic":                   "did you mean '--mlir-print-op-generic'?",
		"--emit-bytecode":                     "unknown flag '--emit-bytecode'; see --help",
		"--canonicalize=topdown":              "did you mean 'top-down'?",
		"--cse=deep":                          "the pass has none",
		"--mlir-print-ir-after=cse,canonical": "did you mean 'canonicalize'?",
		"--verify-diagnostics=some":           "'all' or 'only-expected'",
		"-o":                                  "needs an argument",
		"-o=":                                 "-o needs a file's name",
		"a.mlir b.mlir":                       "'b.mlir' is a second",
		"absent.mlir":                         "absent.mlir",
		"--cse -p any(cse)":                   "must be the only flag",
		"-p builtin.module(cse,cze)":          misspeltPass,
		"-p builtin.module(func.fun(cse))":    "did you mean 'func.func'?",
		"-p func.func(cse)":                   "must start with 'builtin.module('",
		"--drop-returns":                      "note: the IR was valid before 'drop-returns' ran",
		"--drop-returns --verify-each=false":  "is not a terminator",
	} {
		code, stdout, stderr := run(twice, strings.Fields(args)...)
		assert.Equal(t, 1, code, args)
		assert.Empty(t, stdout, args)
		assert.Contains(t, stderr, want, args)
	}
}

func TestAPassMustHaveAUsableName(t *testing.T) {
	for _, name := range []string{"", "-x", "a=b", "help"} {
		var stderr strings.Builder
		assert.Equal(t, 1, opt.Tool{Passes: []pass.Pass{{Name: name}}}.Run(nil, nil, nil, &stderr))
		assert.Contains(t, stderr.String(), "'"+name+"'")
	}
}

func TestOutputIsMLIRs(t *testing.T) {
	mlirOpt := testtool.Path(t, "mlir-opt")
	parts := twice + "// -----  \n" + wrong + "  // -----// a header //----- //\n" + empty + "// -----\n"
	for _, c := range []struct{ input, args string }{
		{twice, "-cse"},
		{twice, "--cse --mlir-print-op-generic --verify-roundtrip"},
		{twice, "--mlir-print-debuginfo"},
		{twice, "--mlir-print-debuginfo --mlir-print-local-scope"},
		{twice, "--no-implicit-module --pass-pipeline=func.func(cse)"},
		{twice + empty, "-p any(any(cse,canonicalize{top-down=0}),func.func(cse))"},
		{parts, "--split-input-file"},
		{empty + "// -----\nmodule {\n" + twice + "}", "--split-input-file --mlir-print-debuginfo --mlir-print-local-scope"},
		{empty + "//===\n" + empty, "--split-input-file=//=== --output-split-marker=//X"},
	} {
		theirs := exec.Command(mlirOpt, strings.Fields(c.args)...)
		theirs.Stdin = strings.NewReader(c.input)
		want, err := theirs.Output()
		if _, exited := errors.AsType[*exec.ExitError](err); !exited {
			require.NoError(t, err)
		}
		code, stdout, _ := run(c.input, strings.Fields(c.args)...)
		assert.Equal(t, theirs.ProcessState.ExitCode(), code, c.args)
		assert.Equal(t, string(want), stdout, c.args)
	}
}

func TestSplitKeepsLineNumbers(t *testing.T) {
	code, stdout, stderr := run(empty+"// -----\n// ----------\n"+wrong+"// -----\n"+empty, "--split-input-file")
	assert.Equal(t, 1, code)
	assert.Equal(t, 2, strings.Count(stdout, "func.func @g"))
	assert.Equal(t, 2, strings.Count(stdout, "// -----\n"), "a longer rule is a comment")
	assert.Regexp(t, `^<stdin>:7:10: error: .*\n  return %x : i32\n {9}\^\n$`, stderr)
}

func TestVerifyDiagnostics(t *testing.T) {
	const bad = "func.fun @f()" // An unknown op.
	for _, c := range []struct{ name, input, flag, want string }{
		{"on the line", bad + " // expected-error {{func.fun}}", "", ""},
		{"by offset", "// expected-error@+2 {{func.fun}}\n\n" + bad, "", ""},
		{"below", "// expected-error @below {{func.fun}}\n" + bad, "", ""},
		{"above", bad + "\n// expected-error @above {{func.fun}}", "", ""},
		{"in a later part", empty + "// -----\n// expected-error @+1 {{func.fun}}\n" + bad, "", ""},
		{"a regular expression", bad + " // expected-error-re {{'func.{{[a-z]+}}'}}", "", ""},
		{"its literal text", bad + " // expected-error-re {{f.nc}}", "", "did not occur"},
		{"a broken one", bad + " // expected-error-re {{a{{(}}}}", "", "missing closing )"},
		{"another text", bad + " // expected-error {{other}}", "", "unexpected error"},
		{"another line", "// expected-error {{func.fun}}\n" + bad, "",
			"<stdin>:1:4: error: the expected error \"func.fun\" did not occur"},
		{"one error meets one comment", strings.Repeat("// expected-error @below {{func.fun}}\n", 2) + bad, "",
			"<stdin>:2:4"},
		{"a warning", "// expected-warning {{w}}", "", "the expected warning"},
		{"others allowed", bad, "=only-expected", ""},
	} {
		code, _, stderr := run(c.input, "--split-input-file", "--verify-diagnostics"+c.flag)
		assert.Equal(t, c.want != "", code == 1, "%s: %s", c.name, stderr)
		assert.Contains(t, stderr, c.want, c.name)
	}
}

func TestDumps(t *testing.T) {
	const nested = " -p builtin.module(func.func(cse,canonicalize))"
	for args, want := range map[string][]string{
		"--mlir-print-ir-before-all --cse --canonicalize": {"Before cse", "Before canonicalize"},
		"--mlir-print-ir-after-all" + nested: {
			"After cse", "After canonicalize", "After cse", "After canonicalize",
		},
		"--mlir-print-ir-after=cse --mlir-print-ir-before=cse -cse": {"Before cse", "After cse"},
		"--mlir-print-ir-after-change" + nested:                     {"After cse"},
		"--mlir-print-ir-after-failure --cse --drop-returns":        {"After drop-returns Failed"},
	} {
		_, _, stderr := run(twice+empty, strings.Fields(args)...)
		var titles []string
		for line := range strings.Lines(stderr) {
			if title, ok := strings.CutPrefix(line, "// -----// IR Dump "); ok {
				titles = append(titles, strings.TrimSuffix(title, " //----- //\n"))
			}
		}
		assert.Equal(t, want, titles, args)
	}
	_, _, dumps := run(twice, "--cse", "--mlir-print-ir-before-all", "--mlir-print-ir-after-all")
	code, again, _ := run(dumps, "--split-input-file")
	assert.Zero(t, code, "dumps can be read back")
	assert.Equal(t, 3, strings.Count(again, "arith.muli"))
}

func TestReportsGoToStandardError(t *testing.T) {
	const timings = `.*%  \(parse and verify\)\n.*%  view-op-graph\n.*%  \(print\)\n.*100.0%  Total\n$`
	_, plain, _ := run(twice)
	for args, want := range map[string]string{
		"--mlir-timing --view-op-graph":                       `(?s)^digraph G` + timings,
		"--dump-pass-pipeline --view-op-graph=print-attrs=0":  `^any\(view-op-graph\{print-attrs=0\}\)\n`,
		"--mlir-disable-threading -p any(any(view-op-graph))": `^digraph G`,
	} {
		code, stdout, stderr := run(twice, strings.Fields(args)...)
		assert.Zero(t, code, args)
		assert.Equal(t, plain, stdout, args)
		assert.Regexp(t, want, stderr, args)
	}
}

func TestVerifyRoundTripFindsAPrinterThatLoses(t *testing.T) {
	forgetful := func(text string) opt.Tool {
		info := &ir.OpInfo{OpDef: &ir.OpDef{
			Name:  "my.op",
			Parse: func(*ir.Parser, *ir.Syntax) {},
			Print: func(p *ir.Printer, _ *ir.Op) { p.Print(text) },
		}}
		return opt.Tool{Dialects: []*ir.Dialect{builtin.Dialect(), {Name: "my", Ops: []*ir.OpInfo{info}}}}
	}
	for text, want := range map[string]string{
		"":   `it was:  "my.op"() {kept}`,
		" )": "the custom form of the input cannot be read back",
	} {
		var stderr strings.Builder
		stdin := strings.NewReader(`"my.op"() {kept} : () -> ()`)
		code := forgetful(text).Run([]string{"--verify-roundtrip"}, stdin, &stderr, &stderr)
		assert.Equal(t, 1, code)
		assert.Contains(t, stderr.String(), want)
	}
}

func TestVerifyRoundTripAcceptsAnImplicitTerminator(t *testing.T) {
	var out strings.Builder
	stdin := strings.NewReader("func.func @f(%c: i1) {\n  scf.if %c {}\n  return\n}")
	assert.Zero(t, opt.Tool{Dialects: dialects.All()}.Run([]string{"--verify-roundtrip"}, stdin, &out, &out), "%s", &out)
}

func TestTextAsPeopleSaveIt(t *testing.T) {
	utf16 := func(order unicode.Endianness, text string) string {
		encoded, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text)
		require.NoError(t, err)
		return encoded
	}
	clean := "// größer\nfunc.func private @\"é\"()\n// -----\n" + wrong
	windows := strings.ReplaceAll(clean, "\n", "\r\n")
	_, stdout, stderr := run(clean, "--split-input-file")
	require.Contains(t, stdout, "func.func private")
	require.Contains(t, stderr, "<stdin>:5:10: error:")
	for name, text := range map[string]string{
		"CRLF": windows, "CR": strings.ReplaceAll(clean, "\n", "\r"),
		"a byte order mark": "\ufeff" + clean, "no last newline": strings.TrimSpace(clean),
		"PowerShell's": utf16(unicode.LittleEndian, windows), "big-endian": utf16(unicode.BigEndian, clean),
	} {
		_, out, errs := run(text, "--split-input-file")
		assert.Equal(t, stdout, out, name)
		assert.Equal(t, stderr, errs, name)
	}
}

func TestABinaryIsNamed(t *testing.T) {
	for data, want := range map[string]string{
		"\x03\x02\x23\x07\x00\x00\x01\x00": "<stdin> is a SPIR-V binary",
		"\x07\x23\x02\x03\x00\x01\x00\x00": "<stdin> is a SPIR-V binary",
		"ML\xefR\rMLIR22\x00":              "<stdin> is MLIR bytecode",
		"\x7fELF\x02\x01\x01\x00":          "a binary",
		"m\x00o\x00":                       "UTF-16 with no byte order mark",
	} {
		code, _, stderr := run(data)
		assert.Equal(t, 1, code)
		assert.Contains(t, stderr, want)
	}
}

func TestOutputFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "in and out.mlir")
	contents := func() string {
		data, err := os.ReadFile(path)
		require.NoError(t, err)
		return string(data)
	}
	require.NoError(t, os.WriteFile(path, []byte(twice), 0o666))
	for _, failing := range [][]string{{path, "--drop-returns"}, {"--split-input-file"}, {"--cze"}} {
		code, _, _ := run(empty+"// -----\n"+wrong, append(failing, "-o", path)...)
		assert.Equal(t, 1, code)
		assert.Equal(t, twice, contents(), "a failure leaves the file alone")
	}
	_, want, _ := run(twice, "--cse")
	code, stdout, _ := run("", "-o", path, path, "--cse")
	assert.Zero(t, code)
	assert.Empty(t, stdout)
	assert.Equal(t, want, contents(), "the output may be the input")
}

func BenchmarkManyParts(b *testing.B) {
	input := strings.Repeat(twice+"// -----\n", 10_000)
	for b.Loop() {
		code, _, _ := run(input, "--split-input-file", "--verify-diagnostics")
		require.Zero(b, code)
	}
}
