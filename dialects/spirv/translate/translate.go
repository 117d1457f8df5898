package translate

import (
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/odsgen/odsgen/dialects/builtin"
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/dialects/spirv/binary"
	"github.com/odsgen/odsgen/internal/cli"
	"github.com/odsgen/odsgen/internal/source"
	"github.com/odsgen/odsgen/ir"
)

// Tool is a translate command. The builtin and spirv dialects are loaded before those listed.
type Tool struct {
	Name     string
	Dialects []*ir.Dialect
}

const introduction = `NAME converts between IR text and SPIR-V binaries.

Usage:
  NAME [FILE] [-o FILE] --serialize-spirv | --deserialize-spirv | --reflect-spirv

Examples:
  NAME --deserialize-spirv shader.spv
  NAME --serialize-spirv shader.mlir -o shader.spv
  NAME --reflect-spirv kernel.spv
`

// Main runs the tool on the process's arguments, and exits.
func (t Tool) Main() { os.Exit(t.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }

// Run runs the tool and returns its exit code: 0, or 1 for any refusal.
func (t Tool) Run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	s := &session{Command: cli.New(t.Name, append([]*ir.Dialect{builtin.Dialect(), spirv.Dialect()}, t.Dialects...))}
	err := s.run(args, stdin, stdout, stderr)
	if err == nil {
		return 0
	}
	if bad, ok := errors.AsType[*binary.Error](err); ok {
		_, _ = fmt.Fprintf(stderr, "%s: error: %v\n", s.name, bad) // There is nowhere left to report a failure.
	} else {
		ir.Report(stderr, err, s.name, s.text)
	}
	return 1
}

// session is one run of a tool.
type session struct {
	*cli.Command
	// The input's name, and its text unless it is a binary.
	name, text string
}

func (s *session) run(args []string, stdin io.Reader, stdout, stderr io.Writer) (err error) {
	serialize := s.Bool("serialize-spirv", false, "turn the text's one spirv.module into a binary")
	deserialize := s.Bool("deserialize-spirv", false, "turn a binary into text")
	reflect := s.Bool("reflect-spirv", false, "describe the compute kernels of a binary or a text, as JSON")
	s.Bool("no-implicit-module", false, "accepted as mlir-translate spells it; an spirv.module needs no module around it")
	err = s.ParseArgs(args)
	switch {
	case err != nil:
		return err
	case s.Help:
		_, err = io.WriteString(stdout, s.HelpText(introduction))
		return err
	case s.Version:
		_, err = io.WriteString(stdout, s.VersionText())
		return err
	case *serialize && *deserialize, *reflect == (*serialize || *deserialize):
		return errors.New("give either --serialize-spirv, --deserialize-spirv or --reflect-spirv")
	}
	var data []byte
	s.name, data, err = s.Read(stdin, stderr)
	if err != nil {
		return err
	}
	if *deserialize {
		return s.deserialize(data, stdout)
	}
	s.Context.Tolerated = func(mistake error) {
		ir.ReportWarnings(stderr, errors.Join(cli.Tolerated(mistake)...), s.name, s.text)
	}
	if *reflect {
		data, err = s.reflect(data)
	} else {
		data, err = s.serialize(data)
	}
	if err != nil {
		return err
	}
	return s.Write(stdout, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

func (s *session) parse(data []byte) (*ir.Op, error) {
	file, err := source.NewFile(s.name, data)
	if err != nil {
		return nil, err
	}
	s.text = file.Text
	return s.Context.Parse(s.name, s.text)
}

func (s *session) serialize(data []byte) ([]byte, error) {
	root, err := s.parse(data)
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
		return nil, ir.Errorf(ir.FileLocation(s.name, 1, 1), "there is no spirv.module to serialize")
	}
	return binary.Write(found)
}

func (s *session) deserialize(data []byte, stdout io.Writer) error {
	module, err := binary.Read(s.Context, data)
	if err != nil {
		return err
	}
	s.Print.Verified = true
	return s.Write(stdout, func(w io.Writer) error { return ir.Print(w, module.Op, s.Print) })
}
