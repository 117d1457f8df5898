// Package running tests the interpreter on IR that states what it does. Each function that has no arguments and is not
// private is a case. Comments in it say how it ends, and what it prints:
//
//	func.func @sum() -> (i32, f32) { ...
//	  return %a, %b : i32, f32 // gives: 3, 0.5
//	  %q = arith.divsi %a, %zero : i32 // fails: divides by zero
//	  vector.print %a : i32 // prints: 3
//
// An error must stand on the line of its comment, and hold that text in its message or its notes.
package running

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/dialects"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
	"github.com/odsgen/odsgen/semantics"
)

// Parse returns a module of the library's dialects, from the file "in.mlir".
func Parse(t testing.TB, text string) *ir.Op {
	t.Helper()
	module, err := ir.NewContext(dialects.All()...).Parse("in.mlir", text)
	require.NoError(t, err)
	return module
}

// Files runs the cases in each .mlir file of the folder testdata, with the library's meanings and then these.
func Files(t *testing.T, more ...interp.Meaning) {
	paths, err := filepath.Glob("testdata/*.mlir")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			text, err := os.ReadFile(path)
			require.NoError(t, err)
			module := Parse(t, string(text))
			expected := expectations(module, string(text))
			require.NotEmpty(t, expected)
			for _, e := range expected {
				name, _ := e.function.Operation().SymbolName()
				t.Run(name, func(t *testing.T) { e.check(t, interp.New(module, semantics.All(), more...)) })
			}
		})
	}
}

// expectation is what the comments in one function say.
type expectation struct {
	function             ir.Function
	gives, prints, fails string
	// place is where the error is, as "file:line:".
	place string
}

// expectations gives each comment to the last case that starts at or above its line.
func expectations(module *ir.Op, text string) (all []*expectation) {
	starts := map[int]ir.Function{}
	for op := range module.Region(0).Entry().Ops() {
		function, ok := ir.As[ir.Function](op)
		if ok && op.IsPublic() && len(function.Signature().Inputs()) == 0 {
			_, line, _, _ := op.Loc().Position()
			starts[line] = function
		}
	}
	current := new(expectation)
	for i, line := range strings.Split(text, "\n") {
		if function := starts[i+1]; function != nil {
			current = &expectation{function: function}
			all = append(all, current)
		}
		_, comment, _ := strings.Cut(line, "// ")
		switch word, rest, _ := strings.Cut(comment, ":"); word {
		case "gives":
			current.gives = strings.TrimSpace(rest)
		case "prints":
			current.prints += strings.TrimPrefix(rest, " ") + "\n"
		case "fails":
			current.fails, current.place = strings.TrimSpace(rest), fmt.Sprintf("in.mlir:%d:", i+1)
		}
	}
	return all
}

func (e *expectation) check(t *testing.T, machine *interp.Machine) {
	require.NotEmpty(t, e.gives+e.prints+e.fails, "the function says nothing of what it does")
	var printed strings.Builder
	machine.Stdout = &printed
	var results []string
	err := machine.Do(t.Context(), func(f *interp.Frame) {
		for i, v := range f.Call(e.function.Operation()) {
			results = append(results, v.Text(e.function.Signature().Results()[i]))
		}
	})
	if e.fails == "" {
		require.NoError(t, err)
	} else {
		require.ErrorContains(t, err, e.fails)
		assert.NotEqual(t, interp.Panicked, err.(*interp.Error).Kind)
		assert.Regexp(t, "^"+e.place, err.Error())
	}
	assert.Equal(t, e.gives, strings.Join(results, ", "))
	assert.Equal(t, e.prints, printed.String())
}

// Examples returns the text of each dialect's cases, for a test in a folder two below the module's.
func Examples(t testing.TB) (texts []string) {
	paths, err := filepath.Glob("../../dialects/*/semantics/testdata/*.mlir")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		texts = append(texts, string(text))
	}
	return texts
}
