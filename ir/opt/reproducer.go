package opt

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/odsgen/odsgen/internal/outfile"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/pass"
)

// reproducerOwner is the key under which a file's external_resources say how to run it, here and in MLIR.
const reproducerOwner = "mlir_reproducer"

// recipe is how one part of the input is transformed. A reproducer is that part's IR with its recipe.
type recipe struct {
	pipeline              *pass.Pipeline
	oneThread, verifyEach bool
}

// recipeFor returns what the flags ask for. With --run-reproducer, it takes the recipe out of root, and the passes of
// the flags run after that one's.
func (s *session) recipeFor(root *ir.Op) (recipe, error) {
	r := recipe{s.pipeline, s.oneThread, s.verifyEach}
	if !s.runReproducer {
		return r, nil
	}
	var text *ir.StringAttr
	for _, entry := range root.ToolResources(reproducerOwner) {
		asText, isText := entry.Value.(*ir.StringAttr)
		isTrue := entry.Value == ir.NewBool(true)
		switch {
		case entry.Name == "pipeline" && isText:
			text = asText
		case entry.Name == "disable_threading" && !isText:
			r.oneThread = r.oneThread || isTrue
		case entry.Name == "verify_each" && !isText:
			r.verifyEach = isTrue
		default:
			return r, ir.Errorf(root.Loc(), "a reproducer has the string 'pipeline' and the truth values "+
				"'disable_threading' and 'verify_each', not '%s: %s'", entry.Name, ir.AttrText(entry.Value))
		}
	}
	if text == nil {
		return r, ir.Errorf(root.Loc(), "this is not a reproducer: its external_resources have no '%s' with a 'pipeline'",
			reproducerOwner)
	}
	root.SetToolResources(reproducerOwner)
	var err error
	r.pipeline, err = pass.Parse(text.Value(), s.passes)
	if mistake, ok := errors.AsType[*ir.Error](err); ok {
		return r, mistake.Notef(root.Loc(), "the pipeline of this reproducer is %s", text.Value())
	}
	return r, s.addSinglePasses(r.pipeline)
}

// runReproducibly runs the recipe on root. If that fails, or panics past the runner as a verifier may, it writes the
// reproducer. Only the first part that fails gets one.
func (s *session) runReproducibly(r recipe, root *ir.Op) (err error) {
	if s.reproducer == "" || s.reproduced {
		return s.runRecipe(r, root)
	}
	before, returned := root.Clone(nil), false
	defer func() {
		if err == nil && returned {
			return
		}
		s.reproduced = true
		if failure := s.writeReproducer(r, before); failure != nil {
			s.afterword = fmt.Sprintf("error: cannot write the reproducer: %v", failure)
		} else {
			s.afterword = "note: to see this failure again, run " + s.replayCommand()
		}
	}()
	err = s.runRecipe(r, root)
	returned = true
	return err
}

func (s *session) writeReproducer(r recipe, root *ir.Op) error {
	root.SetToolResources(reproducerOwner,
		ir.NamedAttr{Name: "pipeline", Value: ir.NewString(r.pipeline.On(root.Name()).String())},
		ir.NamedAttr{Name: "disable_threading", Value: ir.NewBool(r.oneThread)},
		ir.NamedAttr{Name: "verify_each", Value: ir.NewBool(r.verifyEach)})
	options := s.command.Print
	options.LocalScope = false // It would leave out the resources.
	return outfile.Write(s.reproducer, func(w io.Writer) error { return ir.Print(w, root, options) })
}

// replayCommand has the flags that a reproducer needs and cannot hold.
func (s *session) replayCommand() string {
	words := []string{s.command.Name(), s.reproducer, "--run-reproducer"}
	for _, name := range []string{"allow-stubs", "allow-unregistered-dialect", "no-implicit-module", "strict-mlir"} {
		if s.command.Lookup(name).Value.String() == "true" {
			words = append(words, "--"+name)
		}
	}
	return strings.Join(append(words, s.check.args()...), " ")
}
