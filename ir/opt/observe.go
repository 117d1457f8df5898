package opt

import (
	"fmt"
	"slices"
	"strings"
	"time"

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

// wantsAfter takes a filter that is given with no passes to be for all of them.
func (d dumpOptions) wantsAfter(pass string) bool {
	return d.afterAll || slices.Contains(d.after, pass) || d.after == nil && (d.onlyChanged || d.onlyFailed)
}

func (d dumpOptions) any() bool {
	return d.beforeAll || d.afterAll || d.onlyChanged || d.onlyFailed || d.before != nil || d.after != nil
}

func (s *session) runner() pass.Runner {
	runner := pass.Runner{Context: s.command.Context, Log: s.log, SkipVerify: !s.verifyEach}
	if s.explain {
		runner.Declined = s.declined
	}
	if s.timing || s.dumps.any() {
		runner.Around = s.observe
	}
	return runner
}

// logf writes to standard error. A log that cannot be written stops nothing.
func (s *session) logf(format string, args ...any) { _, _ = fmt.Fprintf(s.log, format, args...) }

func (s *session) declined(op *ir.Op, pattern, reason string) {
	place := ""
	if file, line, col, ok := op.Loc().Position(); ok {
		place = fmt.Sprintf("%s:%d:%d: ", file, line, col)
	}
	s.logf("%sremark: %s declines '%s': %s\n", place, pattern, op.Name(), reason)
}

func (s *session) observe(p pass.Pass, op *ir.Op, run func() error) error {
	// The text is in the generic form if the pass has left op invalid.
	text := func() string { return textOf(op, s.command.Print) }
	dump := func(title, text string) { s.logf("// -----// IR Dump %s //----- //\n%s\n", title, text) }
	if s.dumps.wantsBefore(p.Name) {
		dump("Before "+p.Name, text())
	}
	wanted, before := s.dumps.wantsAfter(p.Name), ""
	if wanted && s.dumps.onlyChanged {
		before = text()
	}
	err := s.clock.time(p.Name, run)
	if wanted && err != nil {
		dump("After "+p.Name+" Failed", text())
	} else if wanted && !s.dumps.onlyFailed {
		if after := text(); after != before {
			dump("After "+p.Name, after)
		}
	}
	return err
}

// clock adds up the wall time of each named step.
type clock struct {
	names []string // In order of first use.
	spent map[string]time.Duration
}

func (c *clock) time(name string, step func() error) error {
	if c.spent == nil {
		c.spent = map[string]time.Duration{}
	}
	if _, seen := c.spent[name]; !seen {
		c.names = append(c.names, name)
	}
	start := time.Now()
	err := step()
	c.spent[name] += time.Since(start)
	return err
}

func (c *clock) report() string {
	var total time.Duration
	for _, spent := range c.spent {
		total += spent
	}
	var text strings.Builder
	row := func(name string, spent time.Duration) {
		fmt.Fprintf(&text, "%10.4f s %6.1f%%  %s\n", spent.Seconds(), 100*float64(spent)/float64(max(total, 1)), name)
	}
	text.WriteString("Execution time report, by the wall clock:\n")
	for _, name := range c.names {
		row(name, c.spent[name])
	}
	row("Total", total)
	return text.String()
}
