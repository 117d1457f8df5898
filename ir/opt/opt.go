package opt

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"strings"

	"github.com/odsgen/odsgen/internal/cli"
	"github.com/odsgen/odsgen/internal/source"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/pass"
)

// Tool is an opt command.
type Tool struct {
	// Name is the command's name, for its help and messages.
	Name string
	// Dialects are those that the input may use. They must include builtin, which has the module op.
	Dialects []*ir.Dialect
	// Passes each get a flag, and may be named in --pass-pipeline. Of two with one name the later wins.
	Passes []pass.Pass
}

// Main runs the tool on the process's arguments, and exits.
func (t Tool) Main() {
	os.Exit(t.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

// Run runs the tool and returns its exit code: 0, or 1 for any refusal.
func (t Tool) Run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	s := &session{command: cli.New(t.Name, t.Dialects), log: stderr, quoted: &source.File{}}
	err := s.run(args, t.sortedPasses(), stdin, stdout)
	if err != nil {
		ir.Report(stderr, err, s.quoted.Name, s.quoted.Text)
		return 1
	}
	return 0
}

// session is one run of a tool.
type session struct {
	options
	command  *cli.Command
	pipeline *pass.Pipeline
	// quoted is the text whose lines an error may show: the pipeline's, and then the input's.
	quoted *source.File
	log    io.Writer
	clock  clock
}

func (s *session) run(args []string, passes []pass.Pass, stdin io.Reader, stdout io.Writer) (err error) {
	s.addFlags(s.command)
	if err := s.addPassFlags(s.command, passes); err != nil {
		return err
	} else if err := s.command.ParseArgs(args); err != nil {
		return err
	} else if text := s.information(s.command, passes); text != "" {
		_, err := io.WriteString(stdout, text)
		return err
	}
	s.quoted = &source.File{Name: "<pipeline>", Text: strings.Join(s.pipelines, "")}
	if s.pipeline, err = s.buildPipeline(passes); err != nil {
		return err
	} else if s.dumpPipeline {
		s.logf("%s\n", s.pipeline)
	}
	name, data, err := s.command.Read(stdin, s.log)
	if err != nil {
		return err
	}
	file, err := source.NewFile(name, data)
	if err != nil {
		return err
	}
	s.quoted = file
	if s.oneThread {
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	}
	if s.timing {
		defer func() { s.logf("%s", s.clock.report()) }()
	}
	return s.process(file, stdout)
}

// process prints the parts that succeed, but touches a file only if all do.
func (s *session) process(file *source.File, stdout io.Writer) error {
	var roots []*ir.Op // nil for a part that failed.
	var failures []error
	for part := range split(file.Text, s.splitMarker) {
		root, err := s.transform(file.Name, part)
		if s.expect != expectNothing {
			err = s.expect.check(file.Name, part, err)
		}
		roots, failures = append(roots, root), append(failures, err)
	}
	failure := errors.Join(failures...)
	if failure != nil && s.command.WritesFile() {
		return failure
	}
	return errors.Join(failure, s.clock.time("(print)", func() error {
		return s.command.Write(stdout, func(out io.Writer) error { return s.print(out, roots) })
	}))
}

// transform returns the part after the pipeline, or else nil and the mistakes.
func (s *session) transform(name string, p part) (root *ir.Op, err error) {
	context := s.command.Context
	err = s.clock.time("(parse and verify)", func() (err error) {
		root, err = s.parse(context.FromLine(p.line), name, p.text)
		return err
	})
	if err == nil && s.roundTrip {
		err = s.checkRoundTrip(root)
	}
	if err == nil {
		err = s.runner().Run(s.pipeline, root)
	}
	if err == nil && !s.verifyEach {
		err = context.Verify(root) // The printers rely on it.
	}
	if err != nil {
		return nil, err
	}
	return root, nil
}

func (s *session) parse(context *ir.Context, name, text string) (*ir.Op, error) {
	if s.noModule {
		return context.ParseOp(name, text)
	}
	return context.Parse(name, text)
}

func (s *session) checkRoundTrip(root *ir.Op) error {
	generic := ir.PrintOptions{Generic: true, DebugInfo: true}
	want := textOf(root, generic)
	for _, form := range []string{"generic", "custom"} {
		again, err := s.parse(s.command.Context, "<"+form+" form>", textOf(root, ir.PrintOptions{Generic: form == "generic", DebugInfo: true, Verified: true}))
		if err != nil {
			return errors.Join(fmt.Errorf("the %s form of the input cannot be read back", form), err)
		} else if got := textOf(again, generic); got != want {
			before, after := firstDifference(want, got)
			return ir.Errorf(ir.Location{}, "the %s form of the input reads back as something else", form).
				Notef(ir.Location{}, "it was:  %s", before).Notef(ir.Location{}, "and it is: %s", after)
		}
	}
	return nil
}

// firstDifference returns the first line of a that differs from b's, and that line of b.
func firstDifference(a, b string) (lineA, lineB string) {
	for lineA == lineB && (a != "" || b != "") {
		lineA, a, _ = strings.Cut(a, "\n")
		lineB, b, _ = strings.Cut(b, "\n")
	}
	return strings.TrimSpace(lineA), strings.TrimSpace(lineB)
}

func textOf(op *ir.Op, options ir.PrintOptions) string {
	var text strings.Builder
	_ = ir.Print(&text, op, options) // Writes to a strings.Builder do not fail.
	return text.String()
}

func (s *session) print(w io.Writer, roots []*ir.Op) error {
	options := s.command.Print
	options.Verified = true
	out := bufio.NewWriter(w) // It keeps its first error for Flush.
	for i, root := range roots {
		if i > 0 && s.outputMarker != "" {
			_, _ = out.WriteString(s.outputMarker + "\n")
		}
		if root == nil {
			continue
		} else if err := ir.Print(out, root, options); err != nil {
			return err
		} else if !options.LocalScope {
			_ = out.WriteByte('\n')
		}
	}
	return out.Flush()
}
