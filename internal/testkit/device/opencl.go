package device

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/internal/testkit/testtool"
)

type openCL struct{ runner, gcc, translator, disassembler, compiler string }

// OpenCL returns a device for kernels with 64-bit addresses. It lasts as long as t.
func OpenCL(t testing.TB) Device {
	t.Helper()
	dir := sources(t)
	d := openCL{
		runner:       filepath.Join(dir, "opencl.o"),
		gcc:          testtool.Path(t, "gcc"),
		translator:   testtool.Path(t, "llvm-spirv-15"),
		disassembler: testtool.Path(t, "llvm-dis"),
		compiler:     testtool.Path(t, "llc"),
	}
	run(t, command(t, dir, d.gcc, "-c", "opencl.c"))
	return d
}

func (d openCL) Run(t testing.TB, launch Launch) {
	t.Helper()
	environment := "opencl2.1"
	// The validator knows no OpenCL that takes SPIR-V 1.3, which the extensions for subgroups need.
	if minor := launch.Module[5]; minor == 3 {
		environment = "spv1.3"
	}
	dir := validate(t, launch.Module, environment)
	run(t, command(t, dir, d.translator, "-r", moduleFile, "-o", "module.bc"))
	run(t, command(t, dir, d.disassembler, "module.bc", "-o", "module.ll"))
	text, err := os.ReadFile(filepath.Join(dir, "module.ll"))
	require.NoError(t, err)
	compile := command(t, dir, d.compiler, "-O0", "-filetype=obj", "-relocation-model=pic", "-o", "module.o")
	compile.Stdin = strings.NewReader(forHost(string(text), launch.Entry))
	run(t, compile)
	run(t, command(t, dir, d.gcc, "module.o", d.runner, "-lm", "-pthread", "-o", "kernel"))
	launch.start(t, dir, filepath.Join(dir, "kernel"))
}

var (
	spirOnly    = regexp.MustCompile(`spir_(kernel|func) |\ntarget .*`)
	declaration = regexp.MustCompile(`(?m)^declare (.*) @(_Z(\d+)(\w+))\((.*)\).*`)
)

// forHost turns the translator's LLVM IR into some that runs here, with its entry point named as opencl.c expects.
func forHost(text, entry string) string {
	text = strings.ReplaceAll(spirOnly.ReplaceAllString(text, ""), "@"+entry+"(", "@kernel(")
	text = declaration.ReplaceAllStringFunc(text, func(line string) string {
		match := declaration.FindStringSubmatch(line)
		length, _ := strconv.Atoi(match[3]) // It is digits.
		f := builtIn{name: match[4][:length], mangled: match[4][length:], result: match[1]}
		for i, t := range strings.Split(match[5], ", ") {
			f.parameters = append(f.parameters, fmt.Sprintf("%s %%a%d", t, i))
		}
		body := f.body()
		if body == "" {
			return line
		}
		return fmt.Sprintf("define %s @%s(%s) {\n%s\nret %[1]s %%r\n}", f.result, match[2], f.arguments(), body)
	})
	for _, name := range fromLibm {
		text += fmt.Sprintf("declare double @%s(double)\n", name)
	}
	return text
}
