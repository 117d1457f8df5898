package tospirv_test

import (
	"fmt"
	"math"
	"math/cmplx"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/ir/interp"
	"github.com/odsgen/odsgen/semantics"
)

// interpreted returns what the interpreter gives for a text that computes %r from %x and %y.
func interpreted(t *testing.T, text string) func(z, w complex128) complex128 {
	function := "func.func @f(%x: $T, %y: $T) -> $T {\n" + text + "\nreturn %r : $T }"
	machine := interp.New(parse(t, strings.ReplaceAll(function, "$T", "complex<f32>")), semantics.All())
	return func(z, w complex128) complex128 {
		results, err := machine.Call(t.Context(), "f", complex64(z), complex64(w))
		require.NoError(t, err)
		return complex128(results[0].(complex64))
	}
}

// drawComplexChain has only ops that both must round alike.
func drawComplexChain(random *rand.Rand) string {
	values := []string{"%x", "%y"}
	pick := func() string { return values[max(random.IntN(len(values)), random.IntN(len(values)))] }
	var text strings.Builder
	for i := range 8 {
		name := fmt.Sprintf("%%v%d", i)
		switch kind := random.IntN(7); kind {
		case 0, 1, 2:
			fmt.Fprintf(&text, "%s = complex.%s %s, %s : $T\n", name, []string{"add", "sub", "mul"}[kind], pick(), pick())
		case 3, 4:
			fmt.Fprintf(&text, "%s = complex.%s %s : $T\n", name, []string{"neg", "conj"}[kind-3], pick())
		case 5:
			fmt.Fprintf(&text, "%s_is = complex.neq %s, %s : $T\n%[1]s = arith.select %[1]s_is, %[4]s, %s : $T\n",
				name, pick(), pick(), pick(), pick())
		default:
			fmt.Fprintf(&text, "%s_a = complex.im %s : $T\n%[1]s_b = complex.re %[3]s : $T\n", name, pick(), pick())
			fmt.Fprintf(&text, "%s = complex.create %[1]s_a, %[1]s_b : $T\n", name)
		}
		values = append(values, name)
	}
	return text.String() + "%r = complex.conj %v7 : $T"
}

func TestRandomComplexChainsAgreeWithTheInterpreter(t *testing.T) {
	var texts []string
	for seed := range uint64(30) {
		texts = append(texts, drawComplexChain(rand.New(rand.NewPCG(seed, 0))))
	}
	pairs := singles.draw(20, -1, 1)
	results := singles.run(t, vulkan, deviceFor(t, vulkan), texts, pairs)
	for i, text := range texts {
		want := interpreted(t, text)
		for p, pair := range pairs {
			require.Equal(t, want(pair[0], pair[1]), results[p][i], "%v:\n%s", pair, text)
		}
	}
}

// This holds the ops that Go lacks to the same edges too.
func TestComplexEdgesAgreeWithTheInterpreter(t *testing.T) {
	edges := []float64{0, math.Copysign(0, -1), 1, -2, math.Inf(1), math.Inf(-1), math.NaN()}
	var pairs [][2]complex128
	for _, re := range edges {
		for _, im := range edges {
			for _, w := range []complex128{0, 1, 2, -0.5, 1i} {
				pairs = append(pairs, [2]complex128{complex(re, im), w})
			}
		}
	}
	all := append([]complexCase{{name: "pow"}, {name: "atan2"}}, complexCases...)
	cases := mapped(all, func(c complexCase) complexCase {
		return complexCase{name: c.name, want: interpreted(t, c.text("f32", "")), ulps: 32}
	})
	singles.check(t, vulkan, deviceFor(t, vulkan), cases, "", pairs, func(c complexCase, z, w complex128) bool {
		switch c.name {
		case "pow": // No standard says what the power of an infinity is.
			return !cmplx.IsInf(z)
		case "atan2": // Nor what a pole is.
			return z*z+w*w != 0
		case "sin", "cos": // Go is the oracle where neither part is finite.
			return !math.IsInf(imag(z), 0) || math.Abs(real(z)) < 3
		}
		return true
	})
}
