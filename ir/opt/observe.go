package opt

import (
	"fmt"
	"io"
	"time"

	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/pass"
)

func (s *session) declined(op *ir.Op, pattern, reason string) {
	place := ""
	if file, line, col, ok := op.Loc().Position(); ok {
		place = fmt.Sprintf("%s:%d:%d: ", file, line, col)
	}
	_, _ = fmt.Fprintf(s.log, "%sremark: %s declines '%s': %s\n", place, pattern, op.Name(), reason)
}

func (s *session) observe(p pass.Pass, op *ir.Op, run func() error) error {
	if s.printBefore {
		s.dump("Before", p, op)
	}
	err := s.clock.time(p.Name, run)
	if s.printAfter {
		s.dump("After", p, op)
	}
	return err
}

// dump prints the generic form if the pass has left op invalid. A log that cannot be written stops nothing.
func (s *session) dump(when string, p pass.Pass, op *ir.Op) {
	_, _ = fmt.Fprintf(s.log, "// -----// IR Dump %s %s //----- //\n", when, p.Name)
	_ = ir.Print(s.log, op, s.print)
	_, _ = fmt.Fprintln(s.log)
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

func (c *clock) report(w io.Writer) {
	var total time.Duration
	for _, name := range c.names {
		total += c.spent[name]
		_, _ = fmt.Fprintf(w, "%10.4f s  %s\n", c.spent[name].Seconds(), name)
	}
	_, _ = fmt.Fprintf(w, "%10.4f s  total\n", total.Seconds())
}
