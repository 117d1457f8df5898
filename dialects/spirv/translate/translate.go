// Package translate is the driver behind odstranslate: it converts between IR text and SPIR-V binaries.
// A downstream tool is a main function that lists its dialects and calls Main.
package translate

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"

	"github.com/odsgen/odsgen/dialects/builtin"
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/dialects/spirv/binary"
	"github.com/odsgen/odsgen/internal/outfile"
	"github.com/odsgen/odsgen/internal/source"
	"github.com/odsgen/odsgen/ir"
)

// Tool is a translate command. The builtin and spirv dialects are loaded before those listed.
type Tool struct {
	Name     string
	Dialects []*ir.Dialect
}

type options struct {
	input, output                            string
	serialize, deserialize bool
	print                                    ir.PrintOptions
}

// Main runs the tool on the process's arguments, and exits.
func (t Tool) Main() { os.Exit(t.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }

// Run runs the tool and returns its exit code.
func (t Tool) Run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	context := ir.NewContext(append([]*ir.Dialect{builtin.Dialect(), spirv.Dialect()}, t.Dialects...)...)
	o, err := t.parseFlags(args, context, stderr)
	if errors.Is(err, flag.ErrHelp) {
		return 0
	} else if err != nil {
		return 1
	}
	name, in, err := read(o.input, stdin)
	var out []byte
	if err == nil && o.serialize {
		out, err = serialize(context, name, in)
	} else if err == nil {
		out, err = deserialize(context, in, o)
	}
	if err == nil && o.output == "-" {
		_, err = stdout.Write(out)
	} else if err == nil {
		err = outfile.Write(o.output, func(file io.Writer) error {
			_, err := file.Write(out)
			return err
		})
	}
	if err == nil {
		return 0
	}
	if bad, ok := errors.AsType[*binary.Error](err); ok {
		fmt.Fprintf(stderr, "%s: error: %v\n", name, bad)
	} else {
		ir.Report(stderr, err, name, string(in))
	}
	return 1
}

func (t Tool) parseFlags(args []string, context *ir.Context, stderr io.Writer) (options, error) {
	o := options{input: "-", print: ir.PrintOptions{Verified: true}}
	flags := flag.NewFlagSet(t.Name, flag.ContinueOnError)
	flags.SetOutput(stderr)
	flags.StringVar(&o.output, "o", "-", "write to this `file`")
	flags.BoolVar(&o.serialize, "serialize-spirv", false, "turn the text's one spirv.module into a binary")
	flags.BoolVar(&o.deserialize, "deserialize-spirv", false, "turn a binary into text")
	flags.Bool("no-implicit-module", false, "accepted as mlir-translate spells it; an spirv.module needs no module around it")
	flags.BoolVar(&o.print.Generic, "mlir-print-op-generic", false, "print every op in the generic form")
	flags.BoolVar(&context.AllowUnregistered, "allow-unregistered-dialect", false, "accept ops, types and attributes of unknown dialects")
	flags.BoolVar(&context.AllowStubs, "allow-stubs", false, "accept ops whose verifiers are not written yet")
	flags.BoolVar(&context.Strict, "strict-mlir", false, "refuse what MLIR would refuse")
	var files []string
	for {
		if err := flags.Parse(args); err != nil {
			return o, err
		} else if flags.NArg() == 0 {
			break
		}
		files, args = append(files, flags.Arg(0)), flags.Args()[1:]
	}
	var err error
	if len(files) > 1 {
		err = fmt.Errorf("%s reads one file, but '%s' is a second", t.Name, files[1])
	} else if o.serialize == o.deserialize {
		err = errors.New("give either --serialize-spirv or --deserialize-spirv")
	} else if len(files) == 1 {
		o.input = files[0]
	}
	ir.Report(stderr, err, "", "")
	return o, err
}

func read(path string, stdin io.Reader) (name string, data []byte, err error) {
	if path == "-" {
		data, err = io.ReadAll(stdin)
		return "<stdin>", data, err
	}
	data, err = os.ReadFile(path)
	return path, data, err
}

func serialize(context *ir.Context, name string, text []byte) ([]byte, error) {
	file, err := source.NewFile(name, text)
	if err != nil {
		return nil, err
	}
	root, err := context.Parse(name, file.Text)
	if err != nil {
		return nil, err
	}
	var found spirv.ModuleOp
	for module := range ir.All[spirv.ModuleOp](root) {
		if found.Op != nil {
			return nil, module.Op.Errorf("is a second, but a binary holds one").Notef(found.Op.Loc(), "the first is here")
		}
		found = module
	}
	if found.Op == nil {
		return nil, ir.Errorf(ir.FileLocation(name, 1, 1), "there is no spirv.module to serialize")
	}
	return binary.Write(found)
}

func deserialize(context *ir.Context, data []byte, o options) ([]byte, error) {
	module, err := binary.Read(context, data)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = ir.Print(&out, module.Op, o.print)
	return out.Bytes(), err
}
