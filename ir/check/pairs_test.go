package check_test

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/dialects"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/check"
	"github.com/odsgen/odsgen/ir/pass"
	"github.com/odsgen/odsgen/semantics"
)

func looseContext() *ir.Context {
	context := ir.NewContext(dialects.All()...)
	context.AllowUnregistered = true
	return context
}

func parse(t *testing.T, text string) *ir.Op {
	t.Helper()
	module, err := looseContext().Parse("in.mlir", text)
	require.NoError(t, err)
	return module
}

// checked runs a pipeline on a text, and returns the checker with its error.
func checked(t *testing.T, text string, pipeline *pass.Pipeline) (*check.Checker, error) {
	t.Helper()
	checker := &check.Checker{Semantics: semantics.All(), Steps: 500_000}
	return checker, checker.Run(pass.Runner{Context: looseContext()}, pipeline, parse(t, text))
}

// becomes is a pass that makes any module into this one.
func becomes(after *ir.Op) pass.Pass {
	return pass.Pass{Name: "p", Run: func(root *ir.Op, _ *pass.Env) error {
		block := root.Region(0).Entry()
		for _, op := range slices.Collect(block.Ops()) {
			op.Erase()
		}
		for op := range after.Region(0).Entry().Ops() {
			block.Insert(op.Clone(nil), nil)
		}
		return nil
	}}
}

// In testdata/pairs.txt, a case starts with "== NAME: VERDICT TEXT". Where its IR has [[a|b]], a pass makes b of a.
// The verdict is "differs" with some of the error, "skips" with some of the summary, or "agrees".
func TestPairs(t *testing.T) {
	data, err := os.ReadFile("testdata/pairs.txt")
	require.NoError(t, err)
	choice := regexp.MustCompile(`(?s)\[\[(.*?)\|(.*?)\]\]`)
	for _, c := range strings.Split("\n"+string(data), "\n== ")[1:] {
		title, text, _ := strings.Cut(c, "\n")
		name, expected, _ := strings.Cut(title, ": ")
		verdict, want, _ := strings.Cut(expected, " ")
		t.Run(name, func(t *testing.T) {
			after := parse(t, choice.ReplaceAllString(text, "$2"))
			checker, err := checked(t, choice.ReplaceAllString(text, "$1"), pass.Of(becomes(after)))
			switch verdict {
			case "differs":
				require.ErrorContains(t, err, want, checker.Summary())
			case "skips":
				require.NoError(t, err)
				assert.Contains(t, checker.Summary(), want)
				assert.Positive(t, checker.Counts().NotRun)
			default:
				require.Equal(t, "agrees", verdict)
				require.NoError(t, err)
				assert.Zero(t, checker.Counts().NotRun, checker.Summary())
				assert.Positive(t, checker.Counts().Changed, checker.Summary())
			}
		})
	}
}
