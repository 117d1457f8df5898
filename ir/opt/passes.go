package opt

import (
	"errors"
	"flag"
	"fmt"
	"io"

	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/pass"
)

func (t Tool) passFlags(flags *flag.FlagSet, o *options, context *ir.Context, stderr io.Writer) {
	o.pipeline, o.runner.Context = &pass.Pipeline{}, context
	single, whole := false, false
	errMixed := errors.New("--pass-pipeline must be the only flag that names passes")
	for _, p := range t.Passes {
		flags.BoolFunc(p.Name, p.Summary, func(options string) error {
			if single = true; whole {
				return errMixed
			} else if options == "true" { // What package flag passes when there is no '='.
				options = ""
			}
			return o.pipeline.Add(p, options)
		})
	}
	flags.Func("pass-pipeline", "run this `pipeline`", func(text string) (err error) {
		if single || whole {
			return errMixed
		}
		whole = true
		o.pipeline, err = pass.Parse(text, t.Passes)
		return err
	})
	flags.BoolFunc("explain-patterns", "say why each pattern that declined did so", func(string) error {
		o.runner.Declined = func(op *ir.Op, pattern, reason string) {
			file, line, col, _ := op.Loc().Position()
			fmt.Fprintf(stderr, "%s:%d:%d: remark: %s declines '%s': %s\n", file, line, col, pattern, op.Name(), reason)
		}
		return nil
	})
}
