package opt

import (
	"bufio"
	"errors"
	"io"
	"os"
	"runtime"
	"strings"

	"github.com/odsgen/odsgen/internal/cli"
	"github.com/odsgen/odsgen/internal/crash"
	"github.com/odsgen/odsgen/internal/source"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
	"github.com/odsgen/odsgen/ir/pass"
)

// Tool is an opt command.
type Tool struct {
	// Name is the command's name, for its help and messages.
	Name string
	// Dialects are those that the input may use. They must include builtin, which has the module op.
	Dialects []*ir.Dialect
	// Passes each get a flag, and may be named in --pass-pipeline. If two share a name, the later wins,
	// unless it gives way.
	Passes []pass.Pass
	// Semantics say what ops do. --check-results needs them.
	Semantics []interp.Meaning
}

// Main runs the tool on the process's arguments, and exits.
func (t Tool) Main() {
	os.Exit(t.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

// Run runs the tool and returns its exit code: 0, or 1 for any refusal, and for a panic in a pass.
func (t Tool) Run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	s := &session{command: cli.New(t.Name, t.Dialects), passes: t.sortedPasses(), log: stderr, quoted: &source.File{}}
	s.semantics = t.Semantics
	defer func() {
		if s.summary != "" {
			s.logf("%s", s.summary)
		}
		if s.afterword != "" {
			s.logf("%s\n", s.afterword)
		}
	}()
	err := s.run(args, stdin, stdout)
	if len(s.warnings) > 0 {
		ir.ReportWarnings(stderr, errors.Join(s.warnings...), s.quoted.Name, s.quoted.Text)
	}
	if err == nil {
		return 0
	}
	ir.Report(stderr, err, s.quoted.Name, s.quoted.Text)
	if report, panicked := errors.AsType[*crash.Report](err); panicked {
		s.logf("\n%s\n", report.Stack)
	}
	return 1
}

// session is one run of a tool.
type session struct {
	options
	command   *cli.Command
	passes    []pass.Pass
	semantics []interp.Meaning
	pipeline  *pass.Pipeline
	// quoted is the text whose lines an error may show: the pipeline's, and then the input's.
	quoted *source.File
	log    io.Writer
	clock  clock
	// warnings are written before the errors. After them come the summary of --check-results, and afterword, which is
	// about the reproducer.
	warnings           []error
	summary, afterword string
	reproduced         bool
}

func (s *session) run(args []string, stdin io.Reader, stdout io.Writer) (err error) {
	s.addFlags(s.command)
	if err := s.addPassFlags(s.command, s.passes); err != nil {
		return err
	}
	s.check.addFlags(s.command)
	if err := s.command.ParseArgs(args); err != nil {
		return err
	}
	if text := s.information(s.command, s.passes); text != "" {
		_, err := io.WriteString(stdout, text)
		return err
	}
	if err := s.check.prepare(s.semantics); err != nil {
		return err
	}
	s.quoted = &source.File{Name: "<pipeline>", Text: strings.Join(s.pipelines, "")}
	s.pipeline, err = s.buildPipeline(s.passes)
	if err != nil {
		return err
	}
	if s.dumpPipeline && !s.runReproducer {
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
		cores := runtime.GOMAXPROCS(1)
		defer runtime.GOMAXPROCS(cores)
	}
	if s.timing {
		defer func() { s.logf("%s", s.clock.report()) }()
	}
	if s.check.isOn {
		defer func() { s.summary = s.check.checker.Summary() }()
	}
	return s.process(file, stdout)
}

// process transforms each part of the input, and prints those that succeed. If the output is a file, it is written
// only if all of them do.
func (s *session) process(file *source.File, stdout io.Writer) error {
	var roots []*ir.Op // nil for a part that failed.
	var failures []error
	for part := range split(file.Text, s.splitMarker) {
		earlier := len(s.warnings)
		root, err := s.transform(file.Name, part)
		if _, panicked := errors.AsType[*crash.Report](err); s.expect != expectNothing && !panicked {
			var unexpected []error
			unexpected, err = s.expect.check(file.Name, part, err, s.warnings[earlier:])
			s.warnings = append(s.warnings[:earlier], unexpected...)
		}
		roots = append(roots, root)
		failures = append(failures, err)
	}
	failure := errors.Join(failures...)
	if failure != nil && s.command.WritesFile() {
		return failure
	}
	err := s.clock.time("(print)", func() error {
		return s.command.Write(stdout, func(out io.Writer) error { return s.print(out, roots) })
	})
	return errors.Join(failure, err)
}

// transform parses a part and runs the pipeline on it. It returns the result, or else nil and the mistakes.
func (s *session) transform(name string, p part) (*ir.Op, error) {
	var root *ir.Op
	err := s.clock.time("(parse and verify)", func() (err error) {
		root, err = s.parsePart(name, p)
		return err
	})
	if err != nil {
		return nil, err
	}
	if s.roundTrip {
		if err := s.checkRoundTrip(root); err != nil {
			return nil, err
		}
	}
	r, err := s.recipeFor(root)
	if err != nil {
		return nil, err
	}
	if s.dumpPipeline && s.runReproducer {
		s.logf("%s\n", r.pipeline)
	}
	if err := s.runReproducibly(r, root); err != nil {
		return nil, err
	}
	return root, nil
}

// parsePart warns of a mistake that the context tolerates. In a test that expects an error, it stays one.
func (s *session) parsePart(name string, p part) (*ir.Op, error) {
	var tolerated error
	context := s.command.Context.FromLine(p.line)
	context.Tolerated = func(mistake error) { tolerated = mistake }
	root, err := s.parse(context, name, p.text)
	if tolerated != nil && s.expect != expectNothing && strings.Contains(p.text, "expected-error") {
		return nil, tolerated
	}
	s.warnings = append(s.warnings, cli.Tolerated(tolerated)...)
	return root, err
}

func (s *session) parse(context *ir.Context, name, text string) (*ir.Op, error) {
	if s.noModule {
		return context.ParseOp(name, text)
	}
	return context.Parse(name, text)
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
		}
		if err := ir.Print(out, root, options); err != nil {
			return err
		}
		if !options.LocalScope {
			_ = out.WriteByte('\n')
		}
	}
	return out.Flush()
}
