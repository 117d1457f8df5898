package semantics_test

import (
	"strings"
	"testing"

	"github.com/odsgen/odsgen/dialects/math"
	"github.com/odsgen/odsgen/dialects/math/semantics"
	"github.com/odsgen/odsgen/internal/testkit/refine"
	"github.com/odsgen/odsgen/internal/testkit/running"
	"github.com/odsgen/odsgen/ir"
)

func TestCases(t *testing.T) { running.Files(t) }

// The evaluator has only the ops whose results are exact. The others are compared with the C library, in numeric.
func TestExactOpsAgreeWithTheEvaluator(t *testing.T) {
	types := append(refine.Floats(), ir.Index)
	for _, width := range []int{0, 1, 2, 4, 8, 33, 64} {
		types = append(types, ir.IntegerOf(width, ir.Signless))
	}
	inexact := `sqrt rsqrt cbrt powf fpowi fma clampf exp exp2 expm1 log log2 log10 log1p erf erfc
		sin cos sincos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh`
	var except []string
	for name := range strings.FieldsSeq(inexact) {
		except = append(except, "math."+name)
	}
	refine.Meanings(t, math.Dialect(), semantics.All(), types, except...)
}
