package ir_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/odsgen/odsgen/ir"
)

func reported(err error) string {
	var text strings.Builder
	ir.Report(&text, err, "other.mlir", "")
	return text.String()
}

func TestReportShowsTheCallsThatAnOpWasInlinedAt(t *testing.T) {
	line := func(n int) ir.Location { return ir.FileLocation("in.mlir", n, 1) }
	inner, outer := ir.CallSiteLocation(line(1), line(2)), ir.CallSiteLocation(ir.Location{}, line(3))
	assert.Equal(t, `in.mlir:1:1: error: is wrong
in.mlir:2:1: note: called from here
in.mlir:3:1: note: called from here
in.mlir:4:1: note: see this
`, reported(ir.Errorf(ir.CallSiteLocation(inner, outer), "is wrong").Notef(line(4), "see this")))

	// This names 2^60 calls.
	calls := line(2)
	for range 60 {
		calls = ir.CallSiteLocation(calls, calls)
	}
	assert.Equal(t, 10, strings.Count(reported(ir.Errorf(ir.CallSiteLocation(line(1), calls), "is wrong")), "note"))
}
