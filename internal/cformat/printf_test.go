package cformat_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/dialects/builtin"
	"github.com/odsgen/odsgen/internal/cformat"
	"github.com/odsgen/odsgen/internal/testkit/testtool"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

type arg struct {
	t ir.Type
	v interp.Value
}

func integer(t ir.Type, n int64) arg { return arg{t, interp.Int(t, n)} }
func double(x float64) arg           { return arg{ir.F64, interp.Float(ir.F64, x)} }

func sprintf(t testing.TB, text string, args ...arg) (string, error) {
	var types []ir.Type
	var values []interp.Value
	for _, a := range args {
		types, values = append(types, a.t), append(values, a.v)
	}
	format, err := cformat.Parse(text, types)
	if err != nil {
		return "", err
	}
	module, err := ir.NewContext(builtin.Dialect()).Parse("in.mlir", "")
	require.NoError(t, err)
	var out strings.Builder
	machine := interp.New(module, nil)
	machine.Stdout, machine.Limits.Steps = &out, 100_000
	err = machine.Do(t.Context(), func(f *interp.Frame) { format.Print(f, values) })
	return out.String(), err
}

func TestPrintfTakesWhatCCannotPass(t *testing.T) {
	text, err := sprintf(t, "%d %u %d %u %d %lld|%7X|%.1f 100%%\x00%s",
		integer(ir.I8, -1), integer(ir.I8, -1), integer(ir.IntegerOf(8, ir.Unsigned), -1),
		integer(ir.IntegerOf(8, ir.Signed), -1), integer(ir.I1, 1), integer(ir.IntegerOf(128, ir.Signless), -5),
		arg{ir.I32, interp.Poison(nil, "")}, arg{ir.F16, interp.Float(ir.F16, 1.5)})
	require.NoError(t, err)
	assert.Equal(t, "-1 255 255 4294967295 1 -5| poison|1.5 100%", text)
}

func TestPrintfRefuses(t *testing.T) {
	for format, message := range map[string]string{
		"%s":            "not a conversion for a number",
		"a %":           "not a conversion for a number",
		"%d %d":         "no argument is left",
		"%g":            "does not suit argument #0",
		"%99999999999d": "too large",
		"%999999999d":   "past the limit",
	} {
		_, err := sprintf(t, format, integer(ir.I32, 1))
		assert.ErrorContains(t, err, message, format)
	}
}

func TestPrintfAgreesWithC(t *testing.T) {
	compiler := testtool.Path(t, "g++")
	r := rand.New(rand.NewPCG(1, 2))
	pick := func(choices ...string) string { return choices[r.IntN(len(choices))] }
	integers := []int64{0, 1, -1, 65, 300, -70000, math.MaxInt64, math.MinInt64}
	floats := []float64{
		0, math.Copysign(0, -1), 1, -2.5, 0.1, 1e-5, 123456, 1234567.875, 1e100, math.Inf(-1), math.NaN(),
	}
	var program, want strings.Builder
	for range 1000 {
		format := "%" + pick("", "-", "0") + pick("", "+", " ") + pick("", "#") + pick("", "3", "12", "*") +
			pick("", "", ".", ".2", ".9", ".*")
		var args []arg
		var texts string
		for range strings.Count(format, "*") {
			n := r.Int64N(21) - 10
			args, texts = append(args, integer(ir.I32, n)), texts+fmt.Sprintf(", %d", n)
		}
		if r.IntN(2) == 0 {
			n := integers[r.IntN(len(integers))]
			format += pick("hh", "h", "", "l", "ll", "z") + pick("d", "i", "u", "o", "x", "X")
			args, texts = append(args, integer(ir.I64, n)), texts+fmt.Sprintf(", %dULL", uint64(n))
		} else {
			x := floats[r.IntN(len(floats))]
			verbs := []string{"e", "E", "f", "F", "g", "G"}
			// C leaves open how %a shows a number that rounds up to the next power of two.
			if !strings.HasSuffix(format, ".") && !strings.HasSuffix(format, ".*") {
				verbs = append(verbs, "a", "A")
			}
			format += pick(verbs...)
			args = append(args, double(x))
			texts += fmt.Sprintf(", __builtin_bit_cast(double, %dULL)", math.Float64bits(x))
		}
		format = strings.ReplaceAll(format, "%", "%%") + " [" + format + "]\n"
		text, err := sprintf(t, format, args...)
		require.NoError(t, err)
		want.WriteString(text)
		fmt.Fprintf(&program, "__builtin_printf(%q%s);\n", format, texts)
	}
	binary := filepath.Join(t.TempDir(), "printf")
	build := exec.Command(compiler, "-w", "-x", "c++", "-", "-o", binary)
	build.Stdin = strings.NewReader("int main() {\n" + program.String() + "}")
	output, err := build.CombinedOutput()
	require.NoError(t, err, string(output))
	output, err = exec.Command(binary).Output()
	require.NoError(t, err)
	assert.Equal(t, string(output), want.String())
}

func FuzzPrintf(f *testing.F) {
	f.Add("%-+#08.3lld %*.*a %c%%", int64(7), 0.5)
	f.Fuzz(func(t *testing.T, format string, n int64, x float64) {
		_, err := sprintf(t, format, integer(ir.I64, n), integer(ir.I32, n), integer(ir.I8, n), double(x), integer(ir.I8, n))
		if failure, ok := err.(*interp.Error); ok {
			assert.Equal(t, interp.PastLimit, failure.Kind, err)
		}
	})
}
