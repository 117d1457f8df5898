package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/check"
	"github.com/odsgen/odsgen/ir/interp"
	"github.com/odsgen/odsgen/ir/pass"
)

func read(t testing.TB, path string) string {
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(text)
}

// programs returns what each program in testdata prints, by its text.
func programs(t testing.TB) map[string]string {
	paths, _ := filepath.Glob("testdata/*.tally")
	require.NotEmpty(t, paths)
	outputs := map[string]string{}
	for _, path := range paths {
		outputs[read(t, path)] = read(t, strings.TrimSuffix(path, ".tally")+".out")
	}
	return outputs
}

// outputAt compiles a program up to a stage, and runs it.
func outputAt(t *testing.T, text, stage string) (string, error) {
	module, err := compile("in.tally", text, stage)
	if err != nil {
		return "", err
	}
	var output strings.Builder
	err = run(t.Context(), module, &output)
	return output.String(), err
}

func TestEveryStagePrintsTheSame(t *testing.T) {
	for text, want := range programs(t) {
		for _, stage := range stages {
			got, err := outputAt(t, text, stage.name)
			require.NoError(t, err, stage.name)
			assert.Equal(t, want, got, stage.name)
		}
	}
}

// If a pass or a rule is wrong, this test says which.
func TestNoPassChangesWhatAProgramDoes(t *testing.T) {
	for text := range programs(t) {
		module, err := parse("in.tally", text)
		require.NoError(t, err)
		check.Test(t, loaded, meanings, module.String(), pass.Of(passesOf(stages)...))
	}
}

func TestEachStageDoesItsWork(t *testing.T) {
	const text = "f(x) = x.flip.turn(2)\nshow upto(3).flip.f.turn(-2)\nshow upto(3).turn(1).sum"
	gone := map[string]string{"inlined": "call", "shaped": `\*`, "simplified": `\.(flip|turn)`, "loops": "= tally"}
	before := ""
	for _, stage := range stages {
		module, err := compile("in.tally", text, stage.name)
		require.NoError(t, err)
		if pattern := gone[stage.name]; pattern != "" {
			assert.Regexp(t, pattern, before)
			assert.NotRegexp(t, pattern, module.String())
		}
		before = module.String()
	}
}

func TestMistakesHavePositions(t *testing.T) {
	doubling := "f0(x) = x + x\n"
	for i := range 20 {
		doubling += fmt.Sprintf("f%d(x) = x.f%d.f%[2]d\n", i+1, i)
	}
	for text, want := range map[string]string{
		"show":                             "1:5: error: expected a whole number",
		"show (1":                          "1:8: error: expected ')'",
		"3 = 4":                            "1:1: error: expected a name",
		"show x":                           "1:6: error: 'x' is not defined above this",
		"f(x) = x.f":                       "1:10: error: 'f' is not defined above this",
		"f(x) = x\nshow f(1, 2)":           "2:6: error: 'f' takes 1 argument(s), but is given 2",
		"f(x, x) = 1":                      "1:6: error: 'x' already has a meaning",
		"sum = 1":                          "1:1: error: 'sum' already has a meaning",
		"show sum(1)":                      "1:6: error: 'sum' cannot be used here",
		"show [[1, 2], [3]]":               "1:15: error: this row has the shape [1], but the first has [2]",
		"show [[[[[[[[[1]]]]]]]]]":         "1:14: error: an array has at most 8 dimensions",
		"show 9223372036854775808":         "1:6: error: expected a whole number of up to 64 bits",
		"show upto(0)":                     "1:6: error: 'tally.upto' op",
		"show 1 \xff":                      "1:8: error: invalid UTF-8",
		"show " + strings.Repeat("(", 999): "1:206: error: expressions may be nested 200 deep",
		doubling:                           "error: a program may have 10000 terms",
		"show [1, 2] + upto(3)":            "1:13: error: 'tally.combine' op cannot pair the shapes [2] and [3]",
		"f(x) = 1\nshow f([1] + [1, 2])":   "2:12: error: 'tally.combine' op cannot pair",
		"show upto(2000).repeat(2000)":     "1:17: error: 'tally.repeat' op needs the shape [2000 2000], but",
		"show 1 / [1, 0]":                  "1:8: error: ",
		"show -9223372036854775808 % -1":   "1:27: error: ",
	} {
		for _, stage := range stages {
			_, err := outputAt(t, text, stage.name)
			assert.ErrorContains(t, err, want, "%.40q, %s", text, stage.name)
		}
	}
}

func TestAMistakeInAFunctionNamesItsCalls(t *testing.T) {
	const text = "add(a, b) = a + b\nshow [1, 2].add(upto(3))\n"
	_, err := compile("in.tally", text, "loops")
	var report strings.Builder
	ir.Report(&report, err, "in.tally", text)
	assert.Equal(t, `in.tally:1:15: error: 'tally.combine' op cannot pair the shapes [2] and [3]
add(a, b) = a + b
              ^
in.tally:2:13: note: called from here
show [1, 2].add(upto(3))
            ^
`, report.String())
}

func TestAFileFromWindowsMeansTheSame(t *testing.T) {
	got, err := outputAt(t, "\uFEFF// two\r\nx = 2\r\nshow x\r\n", "loops")
	require.NoError(t, err)
	assert.Equal(t, "2\n", got)
}

// FuzzProgram holds that each mistake has a position, and that lowering does not change what a program prints.
func FuzzProgram(f *testing.F) {
	for text := range programs(f) {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		briefly := func(stage string, output io.Writer) error {
			module, err := compile("in.tally", text, stage)
			if err == nil {
				machine := interp.New(module, meanings)
				machine.Stdout, machine.Limits.Steps = output, 100_000
				_, err = machine.Call(t.Context(), entry)
			}
			if err != nil {
				require.Regexp(t, `^in\.tally:\d+:\d+: error`, err.Error())
				require.NotContains(t, err.Error(), "panics")
			}
			return err
		}
		var first, last strings.Builder
		if firstErr, lastErr := briefly("parsed", &first), briefly("loops", &last); firstErr == nil && lastErr == nil {
			assert.Equal(t, first.String(), last.String())
		}
	})
}
