package semantics_test

import (
	"testing"

	"github.com/odsgen/odsgen/dialects/index"
	"github.com/odsgen/odsgen/dialects/index/semantics"
	"github.com/odsgen/odsgen/internal/testkit/refine"
	"github.com/odsgen/odsgen/internal/testkit/running"
	"github.com/odsgen/odsgen/ir"
)

func TestCases(t *testing.T) { running.Files(t) }

func TestOpsAgreeWithTheEvaluator(t *testing.T) {
	refine.Meanings(t, index.Dialect(), semantics.All(), []ir.Type{ir.Index, ir.I1, ir.I32, ir.I64})
}
