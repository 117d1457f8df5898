package main

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/internal/testkit/device"
)

const inputs = "input a[10, 12]\ninput b[10, 12]\n"

// numbers returns small multiples of a quarter, with which the programs below compute exactly.
func numbers(count, seed int) []float32 {
	all := make([]float32, count)
	for i := range all {
		all[i] = float32((i*i*seed+3*i)%23-11) / 4
	}
	return all
}

func total(count int, term func(k int) float32) (sum float32) {
	for k := range count {
		sum += term(k)
	}
	return sum
}

func TestProgramsComputeWhatGoDoes(t *testing.T) {
	layer, err := os.ReadFile("testdata/layer.array")
	require.NoError(t, err)
	a, b := numbers(120, 5), numbers(120, 7)
	for name, tc := range map[string]struct {
		program string
		size    int
		want    func(i int) float32
	}{
		"element by element": {inputs + "out = relu(a * b + 0.5)", 120, func(i int) float32 { return max(a[i]*b[i]+0.5, 0) }},
		"slices": {inputs + "out = (a - b)[1:9, 2:][2:5, :4] * -b[:3, 8:]", 12, func(i int) float32 {
			at := (i/4+3)*12 + i%4 + 2
			return (a[at] - b[at]) * -b[i/4*12+i%4+8]
		}},
		"a reshape between slices": {inputs + "out = reshape(a[:, 3:9], 15, 4)[5:, 1:2]", 10, func(i int) float32 {
			place := (i+5)*4 + 1
			return a[place/6*12+place%6+3]
		}},
		"a sum of sums": {inputs + "dot = sum(sum(a * b))\nout = dot / 4", 1, func(int) float32 {
			return total(120, func(k int) float32 { return a[k] * b[k] }) / 4
		}},
		"layer.array": {string(layer), 4, func(i int) float32 {
			return total(8, func(k int) float32 { return max(a[8*i+k]*b[8*i+k]+0.5, 0) }) - (a[8*i]+a[8*i+1])/2
		}},
	} {
		t.Run(name, func(t *testing.T) {
			p, _, err := compile("in.array", tc.program, "")
			require.NoError(t, err)
			want := make([]float32, tc.size)
			for i := range want {
				want[i] = tc.want(i)
			}
			runOn := func(choice string) {
				arrays, err := p.arrays(nil)
				require.NoError(t, err)
				copy(arrays[0].Data, a)
				copy(arrays[1].Data, b)
				require.NoError(t, p.run(t.Context(), choice, arrays))
				assert.Equal(t, want, arrays[2].Data, choice)
			}
			runOn("cpu")

			// Spare threads must leave the last element alone.
			got, groups := make([]float32, tc.size+1), (tc.size+blockSize-1)/blockSize
			launch := device.Launch{Module: p.shader, Entry: "main", Groups: [3]int{groups}, Arguments: []any{a, b, got}}
			device.Vulkan(t, "vulkan1.1").Run(t, launch)
			assert.Equal(t, append(want, 0), got)
			runOn("vulkan")
		})
	}
}

const doubles = "input a[2, 2]\ninput b[2, 2]\nout = a * 2 + b"

// printed returns what arrayc prints, in a new current folder.
func printed(t *testing.T, o options) (string, error) {
	t.Chdir(t.TempDir())
	var output strings.Builder
	err := o.process(&output, "in.array", doubles)
	return output.String(), err
}

func TestTheResultIsPrinted(t *testing.T) {
	for want, inputs := range map[string][]string{"[0 3]\n[6 9]\n": nil, "[1 -1]\n[3 1]\n": {"0.5, -1"}} {
		got, err := printed(t, options{inputs: inputs})
		require.NoError(t, err)
		assert.Equal(t, want, got)
		assert.FileExists(t, "out.spv")
	}
	got, err := printed(t, options{output: "named.spv"})
	require.NoError(t, err)
	assert.Empty(t, got)
	assert.FileExists(t, "named.spv")

	for want, o := range map[string]options{
		"there is no device 'tpu'":                              {device: "tpu"},
		"input 2: 'x' is not a 32-bit float":                    {inputs: []string{"1", "x"}},
		"3 numbers do not fill 4 elements evenly":               {inputs: []string{"1,2,3"}},
		"there are numbers for 3 inputs, and the program has 2": {inputs: []string{"1", "2", "3"}},
	} {
		_, err := printed(t, o)
		assert.ErrorContains(t, err, want)
	}
}

func TestWithNoDeviceTheInterpreterRunsIt(t *testing.T) {
	t.Setenv("VK_DRIVER_FILES", t.TempDir())
	t.Setenv("VK_ICD_FILENAMES", t.TempDir())
	if _, err := printed(t, options{device: "vulkan"}); err == nil {
		t.Skip("this loader does not heed the variables that hide its drivers")
	}
	got, err := printed(t, options{})
	require.NoError(t, err)
	assert.Equal(t, "[0 3]\n[6 9]\n", got)
}

func TestFolds(t *testing.T) {
	for long, short := range map[string]string{
		"1 * (a + 0) / (3 - 2)":                  "a",
		"relu(relu(a)) * relu(2 * 3 - 4)":        "relu(a) * 2",
		"a[2:8, 1:][1:3, :5]":                    "a[3:5, 1:6]",
		"reshape(reshape(a, 120), 10, 12)[:, :]": "a",
	} {
		_, got, err := compile("in.array", inputs+"out = "+long, "array")
		require.NoError(t, err)
		_, want, err := compile("in.array", inputs+"out = "+short, "array")
		require.NoError(t, err)
		assert.Equal(t, want.String(), got.String(), long)
	}
}

func TestMistakesAreReportedInTheSource(t *testing.T) {
	for statement, want := range map[string]string{
		"out = a + b[1:]":       "3:9: error: 'array.add' op",
		"out = a[2:11]":         "3:8: error: 'array.slice' op cannot take 2:11 of a dimension of size 10",
		"out = reshape(a, 7)":   "3:7: error: 'array.reshape' op cannot make 7 elements of 120",
		"out = relu(sum(3))[:]": "3:12: error: 'array.sum' op needs a dimension to add along",
		"out = a * c":           "3:11: error: 'c' has no value",
		"out = tanh(a)":         "3:7: error: there is no function 'tanh'",
		"out = (a b":            `3:10: error: expected ")"`,
		"input c[4, 0]":         "3:12: error: an array has from 1 to",
		"x = a":                 "error: the program must give 'out' a value",

		"out = " + strings.Repeat("(", 2*maxDepth): "error: the expression is nested too deeply",
	} {
		_, _, err := compile("in.array", inputs+statement, "")
		assert.ErrorContains(t, err, want)
	}
}

func FuzzCompile(f *testing.F) {
	f.Add(inputs + "x = sum(a[1:3] * 2)\nout = reshape(relu(-x), 1, 2) / 0.5")
	f.Fuzz(func(t *testing.T, program string) {
		if _, err := parse("in.array", program); err == nil {
			_, _, err := compile("in.array", program, "")
			require.NoError(t, err, "what parses must compile")
		}
	})
}
