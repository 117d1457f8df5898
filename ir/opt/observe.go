package opt

import (
	"cmp"
	"fmt"
	"runtime"
	"slices"

	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/pass"
)

// dumpOptions says around which passes the IR is written to the log.
type dumpOptions struct {
	beforeAll, afterAll, onlyChanged, onlyFailed bool
	before, after                                []string
}

func (d dumpOptions) wantsBefore(pass string) bool {
	return d.beforeAll || slices.Contains(d.before, pass)
}

// wantsAfter reports whether a dump may be wanted after the pass. If a filter such as onlyChanged is given and no
// passes are named, it applies to all of them.
func (d dumpOptions) wantsAfter(pass string) bool {
	onlyFilters := d.after == nil && (d.onlyChanged || d.onlyFailed)
	return d.afterAll || onlyFilters || slices.Contains(d.after, pass)
}

func (d dumpOptions) any() bool {
	return d.beforeAll || d.afterAll || d.onlyChanged || d.onlyFailed || d.before != nil || d.after != nil
}

// runRecipe runs a pipeline on root, under the observation that the flags ask for.
func (s *session) runRecipe(r recipe, root *ir.Op) error {
	if r.oneThread {
		cores := runtime.GOMAXPROCS(1)
		defer runtime.GOMAXPROCS(cores)
	}
	runner := s.runner()
	runner.SkipVerify = !r.verifyEach
	if s.statistics {
		runner.Statistics = &pass.Statistics{}
		defer s.logStatistics(runner.Statistics, r.pipeline)
	}
	var err error
	if s.check.isOn {
		err = s.check.checker.Run(runner, r.pipeline, root)
	} else {
		err = runner.Run(r.pipeline, root)
	}
	if err == nil && !r.verifyEach { // The custom printers rely on valid IR, so it is checked once at the end.
		return s.command.Context.Verify(root)
	}
	return err
}

func (s *session) logStatistics(counts *pass.Statistics, pipeline *pass.Pipeline) {
	report := counts.Report
	if s.totals {
		report = counts.Totals
	}
	s.logf("Pass statistics report:\n%s", report(pipeline))
}

func (s *session) runner() pass.Runner {
	runner := pass.Runner{Context: s.command.Context, Passes: s.passes, Log: s.log, Recover: true}
	runner.Warned = func(warning *ir.Error) { s.warnings = append(s.warnings, warning) }
	if s.explain {
		runner.Declined = func(op *ir.Op, pattern, reason string) {
			s.remark(op, "%s declines '%s': %s", pattern, op.Name(), reason)
		}
	}
	if s.trace {
		runner.Applied = func(op *ir.Op, pattern string) {
			s.remark(op, "%s rewrites '%s'", cmp.Or(pattern, "a pattern with no name"), op.Name())
		}
	}
	if s.timing || s.dumps.any() {
		runner.Around = s.observe
	}
	return runner
}

// logf writes to standard error. A log that cannot be written stops nothing.
func (s *session) logf(format string, args ...any) { _, _ = fmt.Fprintf(s.log, format, args...) }

func (s *session) remark(op *ir.Op, format string, args ...any) {
	place := ""
	if file, line, col, ok := op.Loc().Position(); ok {
		place = fmt.Sprintf("%s:%d:%d: ", file, line, col)
	}
	s.logf("%sremark: %s\n", place, fmt.Sprintf(format, args...))
}

// observe runs a pass, times it, and dumps the IR around it as the flags ask.
func (s *session) observe(p pass.Pass, op *ir.Op, run func() error) error {
	// The text is in the generic form if the pass has left op invalid.
	text := func() string { return textOf(op, s.command.Print) }
	dump := func(title, text string) { s.logf("// -----// IR Dump %s //----- //\n%s\n", title, text) }
	if s.dumps.wantsBefore(p.Name) {
		dump("Before "+p.Name, text())
	}
	if !s.dumps.wantsAfter(p.Name) {
		return s.clock.time(p.Name, run)
	}
	var before string
	if s.dumps.onlyChanged {
		before = text()
	}
	if err := s.clock.time(p.Name, run); err != nil {
		dump("After "+p.Name+" Failed", text())
		return err
	}
	if s.dumps.onlyFailed {
		return nil
	}
	if after := text(); !s.dumps.onlyChanged || after != before {
		dump("After "+p.Name, after)
	}
	return nil
}
