package opt

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"runtime/debug"
	"strings"
	"sync"

	"github.com/odsgen/odsgen/internal/outfile"
	"github.com/odsgen/odsgen/internal/source"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/pass"
)

// Tool is an opt command.
type Tool struct {
	Name     string
	Dialects []*ir.Dialect
	// Passes each get a flag, and may be named in --pass-pipeline. Of two with one name the later wins.
	Passes []pass.Pass
}

// Main runs the tool on the process's arguments, and exits.
func (t Tool) Main() {
	// Most of what a run allocates is the IR, which lives until the end.
	debug.SetGCPercent(400)
	os.Exit(t.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

// errReported stands for mistakes that have been printed already.
var errReported = errors.New("reported")

// Run runs the tool and returns its exit code.
func (t Tool) Run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	s := &session{tool: t, context: ir.NewContext(t.Dialects...), log: &lockedWriter{w: stderr}}
	err := s.parseFlags(args)
	if err == nil {
		err = s.run(stdin, stdout)
	}
	if err == nil {
		return 0
	} else if !errors.Is(err, errReported) {
		ir.Report(stderr, err, "", "")
	}
	return 1
}

// session is one run of a tool.
type session struct {
	options
	tool    Tool
	context *ir.Context
	log     io.Writer
	clock   clock
}

type lockedWriter struct {
	sync.Mutex
	w io.Writer
}

func (l *lockedWriter) Write(p []byte) (int, error) {
	l.Lock()
	defer l.Unlock()
	return l.w.Write(p)
}

func (s *session) run(stdin io.Reader, stdout io.Writer) error {
	if text := s.information(); text != "" {
		_, err := io.WriteString(stdout, text)
		return err
	}
	file, err := read(s.input, stdin)
	if err != nil {
		return err
	}
	if s.oneThread {
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	}
	if s.timing {
		defer s.clock.report(s.log)
	}
	if s.output == "-" {
		return s.processAll(file, stdout)
	}
	return outfile.Write(s.output, func(w io.Writer) error { return s.processAll(file, w) })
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

func (s *session) processAll(file *source.File, out io.Writer) (failure error) {
	parts := []string{file.Text}
	if s.split {
		parts = strings.Split(strings.ReplaceAll(file.Text, "\r\n", "\n"), splitMarker+"\n")
	}
	lines := 0
	for i, text := range parts {
		if i > 0 {
			// Blank lines stand in for what came before, so positions stay true.
			lines += strings.Count(parts[i-1], "\n") + 1
			text = strings.Repeat("\n", lines) + text
			if _, err := io.WriteString(out, splitMarker+"\n"); err != nil {
				return err
			}
		}
		module, err := s.transform(file.Name, text)
		if err == nil {
			if err := s.clock.time("(print)", func() error { return s.write(out, module) }); err != nil {
				return err
			}
		}
		if s.verifyDiagnostics {
			err = checkExpectations(file.Name, text, err)
		}
		if err != nil {
			ir.Report(s.log, err, file.Name, text)
			failure = errReported
		}
	}
	return failure
}

func (s *session) transform(name, text string) (module *ir.Op, err error) {
	parse := s.context.Parse
	if s.noModule {
		parse = s.context.ParseOp
	}
	if s.clock.time("(parse and verify)", func() error { module, err = parse(name, text); return err }) != nil {
		return nil, err
	}
	runner := pass.Runner{Context: s.context, Log: s.log, SkipVerify: !s.verifyEach}
	if s.explain {
		runner.Declined = s.declined
	}
	if s.timing || s.printBefore || s.printAfter {
		runner.Around = s.observe
	}
	if err = runner.Run(s.pipeline, module); err == nil && !s.verifyEach {
		err = s.context.Verify(module) // The printers rely on it.
	}
	return module, err
}

func (s *session) write(out io.Writer, module *ir.Op) error {
	options := s.print
	options.Verified = true
	if err := ir.Print(out, module, options); err != nil || options.LocalScope {
		return err
	}
	_, err := fmt.Fprintln(out)
	return err
}
