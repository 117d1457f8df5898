package semantics_test

import (
	"testing"

	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/dialects/arith/semantics"
	"github.com/odsgen/odsgen/internal/testkit/refine"
	"github.com/odsgen/odsgen/internal/testkit/running"
	"github.com/odsgen/odsgen/ir"
)

func TestCases(t *testing.T) { running.Files(t) }

func TestOpsAgreeWithTheEvaluator(t *testing.T) {
	types := append(refine.Floats(), ir.Index)
	for _, width := range []int{0, 1, 2, 4, 8, 32, 33, 63, 64} {
		types = append(types, ir.IntegerOf(width, ir.Signless))
	}
	refine.Meanings(t, arith.Dialect(), semantics.All(), types,
		"arith.bitcast", "arith.scaling_extf", "arith.scaling_truncf")
}
