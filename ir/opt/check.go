package opt

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/odsgen/odsgen/internal/cli"
	"github.com/odsgen/odsgen/ir/check"
	"github.com/odsgen/odsgen/ir/interp"
)

// checkOptions holds the flags of --check-results.
type checkOptions struct {
	isOn    bool
	checker check.Checker
	// tuning has the flags that were given, and that mean nothing without --check-results.
	tuning []string
}

// addFlags leaves a name to any pass that has it, since a tool may be older than these flags.
func (o *checkOptions) addFlags(c *cli.Command) {
	if c.Lookup("check-results") == nil {
		c.Switch(&o.isOn, "check-results", "run each function before and after each pass, and fail if it differs")
	}
	number := func(name, help string, least int64, set func(n int64)) {
		if c.Lookup(name) != nil {
			return
		}
		c.Func(name, help, func(text string) error {
			n, err := strconv.ParseInt(text, 10, 64)
			if err != nil || n < least || n > maxNumber {
				return fmt.Errorf("it must be a whole number from %d to %d", least, maxNumber)
			}
			o.tuning = append(o.tuning, "--"+name+"="+text)
			set(n)
			return nil
		})
	}
	number("check-results-seed", "draw the inputs from this `SEED`, and not from 0", 0,
		func(n int64) { o.checker.Seed = uint64(n) })
	number("check-results-inputs", "try up to `N` inputs on each function, and not 200", 1,
		func(n int64) { o.checker.Inputs = int(min(n, 1<<30)) })
	number("check-results-steps", "let a function run for `N` steps, and not 5000000", 1,
		func(n int64) { o.checker.Steps = n })
}

// maxNumber is far from where a count of steps would overflow.
const maxNumber int64 = 1e15

// prepare gives the checker the tool's meanings.
func (o *checkOptions) prepare(semantics []interp.Meaning) error {
	switch {
	case !o.isOn && o.tuning != nil:
		return fmt.Errorf("%s does nothing without --check-results", o.tuning[0])
	case o.isOn && len(semantics) == 0:
		return errors.New("--check-results needs to know what ops do: add 'Semantics: semantics.All()' to this " +
			"program's opt.Tool, and import \"github.com/odsgen/odsgen/semantics\"")
	}
	o.checker.Semantics = semantics
	return nil
}

// args returns the flags that give the same check.
func (o *checkOptions) args() []string {
	if !o.isOn {
		return nil
	}
	return append([]string{"--check-results"}, o.tuning...)
}
