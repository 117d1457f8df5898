package run

import (
	"context"
	"errors"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/odsgen/odsgen/internal/cli"
	"github.com/odsgen/odsgen/internal/source"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

// Tool is a command that runs programs.
type Tool struct {
	// Name is the command's name, for its help and messages.
	Name string
	// Dialects are those that the input may use. They must include builtin, which has the module op.
	Dialects []*ir.Dialect
	// Semantics says what their ops do, and gives bodies to external functions.
	Semantics []interp.Meaning
	// Devices are the choices for --device besides "cpu", which is the interpreter alone.
	Devices []Device
}

// Device is somewhere that a part of a program can run, such as its kernels.
type Device struct {
	// Name is what --device calls it.
	Name string
	// Open is called only if the device is chosen. Its meanings take the place of the tool's own, for the ops that
	// they are for. release is called when the program has ended, however it ends, and may be nil.
	Open func() (meanings []interp.Meaning, release func() error, err error)
}

// Main runs the tool on the process's arguments, and exits. An interrupt ends the program as an error does, so what it
// has printed is not lost.
func (t Tool) Main() {
	s := session{tool: t, catchesSignals: true}
	os.Exit(s.exitCode(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

// Run runs the tool and returns its exit code: 0, or 1 for any refusal, and for a program that fails.
func (t Tool) Run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	s := session{tool: t}
	return s.exitCode(args, stdin, stdout, stderr)
}

// session is one run of a tool.
type session struct {
	options
	tool           Tool
	catchesSignals bool
	// input is the text whose lines an error may show.
	input *source.File
	// resultTypes are those of the entry.
	resultTypes []ir.Type
}

func (s *session) exitCode(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	s.input = &source.File{}
	if err := s.run(args, stdin, stdout, stderr); err != nil {
		ir.Report(stderr, err, s.input.Name, s.input.Text)
		return 1
	}
	return 0
}

func (s *session) run(args []string, stdin io.Reader, stdout, stderr io.Writer) error {
	command := cli.NewReader(s.tool.Name, s.tool.Dialects)
	s.addFlags(command, s.tool.Devices)
	if err := command.ParseArgs(args); err != nil {
		return err
	}
	if text := information(command); text != "" {
		_, err := io.WriteString(stdout, text)
		return err
	}
	module, err := s.read(command, stdin, stderr)
	if err != nil {
		return err
	}
	if err := s.checkEntry(module); err != nil {
		return err
	}
	if s.device.Open == nil {
		return s.execute(interp.New(module, s.tool.Semantics), stdout, stderr)
	}
	meanings, release, err := s.device.Open()
	if err != nil {
		return err
	}
	err = s.execute(interp.New(module, s.tool.Semantics, meanings...), stdout, stderr)
	if release != nil {
		err = errors.Join(err, release())
	}
	return err
}

func (s *session) read(command *cli.Command, stdin io.Reader, stderr io.Writer) (*ir.Op, error) {
	name, data, err := command.Read(stdin, stderr)
	if err != nil {
		return nil, err
	}
	file, err := source.NewFile(name, data)
	if err != nil {
		return nil, err
	}
	s.input = file
	command.Context.Tolerated = func(mistake error) {
		ir.ReportWarnings(stderr, errors.Join(cli.Tolerated(mistake)...), file.Name, file.Text)
	}
	if s.noModule {
		return command.Context.ParseOp(file.Name, file.Text)
	}
	return command.Context.Parse(file.Name, file.Text)
}

// execute calls the entry, and prints its results.
func (s *session) execute(machine *interp.Machine, stdout, stderr io.Writer) error {
	ctx := context.Background()
	if s.catchesSignals {
		var stop func()
		ctx, stop = signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
		defer stop()
		// A second signal ends the process, in case the program waits for something that does not see the first.
		context.AfterFunc(ctx, stop)
	}
	out := newOutput(stdout)
	machine.Limits, machine.Stdout, machine.Stderr = s.limits, out, afterOutput{out, stderr}
	results, err := machine.Call(ctx, s.entry)
	for i, result := range results {
		_, _ = io.WriteString(out, resultText(result, s.resultTypes[i])+"\n") // Flush returns the error.
	}
	if flushErr := out.Flush(); !errors.Is(err, flushErr) {
		return errors.Join(err, flushErr)
	}
	return err
}
