package check

import (
	"strings"

	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
	"github.com/odsgen/odsgen/ir/pass"
)

// T is what [Test] needs of a *testing.T.
type T interface {
	Helper()
	Logf(format string, args ...any)
	Errorf(format string, args ...any)
}

// Test runs a pipeline on IR text, and fails the test if a pass changes what a function does. So that it cannot pass by
// doing nothing, it also fails unless a pass changed a function that could be run. It logs the summary.
func Test(t T, context *ir.Context, semantics []interp.Meaning, text string, pipeline *pass.Pipeline) Counts {
	t.Helper()
	const file = "<text>"
	checker := Checker{Semantics: semantics}
	root, err := context.Parse(file, text)
	if err == nil {
		err = checker.Run(pass.Runner{Context: context}, pipeline, root)
	}
	switch {
	case err != nil:
		var report strings.Builder
		ir.Report(&report, err, file, text)
		t.Errorf("%s", report.String())
	case checker.Counts().Changed == 0:
		t.Errorf("nothing was compared, because no pass changed a function that could be run\n%s", checker.Summary())
	default:
		t.Logf("%s", checker.Summary())
	}
	return checker.Counts()
}
