// Package opt is the driver behind odsopt: it reads IR text, runs passes on it and prints it.
// A downstream tool is a main function that lists its dialects and passes, and calls Main.
package opt

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/odsgen/odsgen/internal/source"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/pass"
)

// Tool is an opt command.
type Tool struct {
	Name     string
	Dialects []*ir.Dialect
	Passes   []pass.Pass
}

type options struct {
	input, output            string
	split, verifyDiagnostics bool
	print                    ir.PrintOptions
	pipeline                 *pass.Pipeline
	runner                   pass.Runner
}

// Main runs the tool on the process's arguments, and exits.
func (t Tool) Main() { os.Exit(t.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }

// Run runs the tool and returns its exit code.
func (t Tool) Run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	context := ir.NewContext(t.Dialects...)
	o, err := t.parseFlags(args, context, stderr)
	if err != nil {
		if errors.Is(err, flag.ErrHelp) {
			return 0
		}
		return 1
	}
	file, err := read(o.input, stdin)
	if err != nil {
		ir.Report(stderr, err, "", "")
		return 1
	}
	var out bytes.Buffer
	failed := false
	for i, text := range chunks(file.Text, o.split) {
		if i > 0 {
			out.WriteString(splitMarker + "\n")
		}
		err := process(context, file.Name, text, o, &out)
		if o.verifyDiagnostics {
			err = checkExpectations(file.Name, text, err)
		}
		ir.Report(stderr, err, file.Name, text)
		failed = failed || err != nil
	}
	if o.output == "-" {
		_, err = stdout.Write(out.Bytes())
	} else if !failed {
		err = os.WriteFile(o.output, out.Bytes(), 0o666)
	}
	if ir.Report(stderr, err, "", ""); failed || err != nil {
		return 1
	}
	return 0
}

func (t Tool) parseFlags(args []string, context *ir.Context, stderr io.Writer) (options, error) {
	o := options{input: "-", print: ir.PrintOptions{Verified: true}}
	flags := flag.NewFlagSet(t.Name, flag.ContinueOnError)
	flags.SetOutput(stderr)
	flags.StringVar(&o.output, "o", "-", "write to this `file`")
	flags.BoolVar(&o.print.Generic, "mlir-print-op-generic", false, "print every op in the generic form")
	flags.BoolVar(&o.split, "split-input-file", false, "treat each part between lines of '"+splitMarker+"' on its own")
	flags.BoolVar(&o.verifyDiagnostics, "verify-diagnostics", false, "compare the errors with the input's expected-error comments")
	flags.BoolVar(&context.AllowUnregistered, "allow-unregistered-dialect", false, "accept ops, types and attributes of unknown dialects")
	flags.BoolVar(&context.AllowStubs, "allow-stubs", false, "accept ops whose verifiers are not written yet")
	flags.BoolVar(&context.Strict, "strict-mlir", false, "refuse what MLIR would refuse")
	t.passFlags(flags, &o, context, stderr)
	for files := 0; ; files++ {
		if err := flags.Parse(args); err != nil || flags.NArg() == 0 {
			return o, err
		} else if files > 0 {
			err = fmt.Errorf("%s reads one file, but '%s' is a second", t.Name, flags.Arg(0))
			ir.Report(stderr, err, "", "")
			return o, err
		}
		o.input, args = flags.Arg(0), flags.Args()[1:]
	}
}

func read(path string, stdin io.Reader) (*source.File, error) {
	load := func() ([]byte, error) { return os.ReadFile(path) }
	if path == "-" {
		path, load = "<stdin>", func() ([]byte, error) { return io.ReadAll(stdin) }
	}
	data, err := load()
	if err != nil {
		return nil, err
	}
	return source.NewFile(path, data)
}

const splitMarker = "// -----"

// chunks splits text at each marker. Blank lines stand in for what came before, so positions stay true.
func chunks(text string, split bool) []string {
	if !split {
		return []string{text}
	}
	parts, lines := strings.Split(text, splitMarker+"\n"), 0
	for i, part := range parts {
		parts[i] = strings.Repeat("\n", lines) + part
		lines += strings.Count(part, "\n") + 1
	}
	return parts
}

func process(context *ir.Context, name, text string, o options, out *bytes.Buffer) error {
	module, err := context.Parse(name, text)
	if err == nil {
		err = o.runner.Run(o.pipeline, module)
	}
	if err != nil {
		return err
	}
	err = ir.Print(out, module, o.print)
	out.WriteString("\n")
	return err
}
