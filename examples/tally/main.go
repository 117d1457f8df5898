// Command tally compiles and runs a small language of functions on arrays of integers.
//
//	tally [-stage STAGE] [-emit] PROGRAM
//
// It shows a whole compiler on odsgen. Read it in this order: defs/tally.td defines the ops, parse.go builds them,
// meanings.go lets them run, and defs/passes.td, with the folder passes, turns them into loops.
// ../README.md describes the language.
package main

//go:generate go run github.com/odsgen/odsgen/cmd/odsgen -o . defs

import (
	"context"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"slices"

	"github.com/odsgen/odsgen/dialects/builtin"
	"github.com/odsgen/odsgen/dialects/funcs"
	"github.com/odsgen/odsgen/examples/tally/dialects/tally"
	"github.com/odsgen/odsgen/examples/tally/passes"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
	"github.com/odsgen/odsgen/ir/pass"
	"github.com/odsgen/odsgen/ir/transform"
)

var loaded = ir.NewContext(builtin.Dialect(), funcs.Dialect(), tally.Dialect())

// stage is a form that a program has on its way, and the passes that make it from the one before.
type stage struct {
	name   string
	passes []pass.Pass
}

var stages = []stage{
	{"parsed", nil},
	{"inlined", []pass.Pass{inlineOnly()}},
	{"shaped", []pass.Pass{passes.InferShapes()}},
	{"simplified", []pass.Pass{passes.Simplify(), transform.CSE()}},
	{"loops", []pass.Pass{passes.LowerToLoops(), transform.Canonicalize()}},
}

// inlineOnly does not simplify, which would drop an unused argument before its shapes are checked.
func inlineOnly() pass.Pass {
	options := transform.DefaultInlineOptions()
	options.DefaultPipeline = ""
	return transform.InlineWith(options)
}

func main() {
	last := flag.String("stage", "loops", "stop at this `stage`: parsed, inlined, shaped, simplified or loops")
	emit := flag.Bool("emit", false, "print the IR, and do not run it")
	flag.Parse()
	log.SetFlags(0)
	if flag.NArg() != 1 {
		log.Fatal("usage: tally [-stage STAGE] [-emit] PROGRAM")
	}
	path := flag.Arg(0)
	text, err := os.ReadFile(path)
	if err != nil {
		log.Fatal(err)
	}
	module, err := compile(path, string(text), *last)
	if err == nil && *emit {
		_, err = fmt.Println(module)
	} else if err == nil {
		err = run(context.Background(), module, os.Stdout)
	}
	if err != nil {
		ir.Report(os.Stderr, err, path, string(text)) // It shows the source line and a caret.
		os.Exit(1)
	}
}

// compile returns a program's IR at a stage.
func compile(path, text, last string) (*ir.Op, error) {
	end := slices.IndexFunc(stages, func(s stage) bool { return s.name == last })
	if end < 0 {
		return nil, fmt.Errorf("there is no stage '%s'", last)
	}
	module, err := parse(path, text)
	if err != nil {
		return nil, err
	}
	return module, pass.Of(passesOf(stages[:end+1])...).Run(loaded, module)
}

func passesOf(stages []stage) (all []pass.Pass) {
	for _, s := range stages {
		all = append(all, s.passes...)
	}
	return all
}

func run(ctx context.Context, module *ir.Op, output io.Writer) error {
	machine := interp.New(module, meanings)
	machine.Stdout = output
	_, err := machine.Call(ctx, entry)
	return err
}
