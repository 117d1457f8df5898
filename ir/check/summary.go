package check

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/odsgen/odsgen/internal/english"
	"github.com/odsgen/odsgen/ir"
)

// Counts says how much a [Checker] has done. A function counts once for each pass.
type Counts struct {
	// Ran counts the functions that were run, and Changed those of them that the pass had changed. Only these are run
	// twice and compared, on Inputs inputs in all.
	Ran, Changed, Inputs int
	// NotRun counts the others. Some of those may have been compared on some inputs.
	NotRun int
}

// tally is what was done for the passes of one name.
type tally struct {
	pass string
	Counts
	// obstacles has the names of the functions that were not run, by the reason.
	obstacles map[string][]string
}

func (c *Checker) tallyOf(pass string) *tally {
	at := slices.IndexFunc(c.tallies, func(t *tally) bool { return t.pass == pass })
	if at < 0 {
		at = len(c.tallies)
		c.tallies = append(c.tallies, &tally{pass: pass, obstacles: map[string][]string{}})
	}
	return c.tallies[at]
}

func (t *tally) add(v *verdict) {
	if v.obstacle != "" {
		t.NotRun++
		t.obstacles[v.obstacle] = append(t.obstacles[v.obstacle], v.name)
		return
	}
	t.Ran++
	t.Inputs += v.runs
	if v.isChanged {
		t.Changed++
	}
}

// addAll counts each function in root as not run.
func (t *tally) addAll(root *ir.Op, obstacle string) {
	all := functionsIn(root)
	for _, p := range all.order {
		t.add(&verdict{name: nameOf(all.at[p]), obstacle: obstacle})
	}
}

// Counts returns the totals over all passes.
func (c *Checker) Counts() (total Counts) {
	for _, t := range c.tallies {
		total.Ran += t.Ran
		total.Changed += t.Changed
		total.Inputs += t.Inputs
		total.NotRun += t.NotRun
	}
	return total
}

// maxNames is how many functions a summary names for one reason.
const maxNames = 3

// Summary says for each pass how many functions were run, and how many could not be and why. It ends with a warning
// if none was run.
func (c *Checker) Summary() string {
	var text strings.Builder
	for _, t := range c.tallies {
		fmt.Fprintf(&text, "check-results: %s: ran %s, and could not run %d",
			t.pass, english.Counted(t.Ran, "function"), t.NotRun)
		if t.Changed > 0 {
			fmt.Fprintf(&text, "; compared the %d that changed on %s", t.Changed, english.Counted(t.Inputs, "input"))
		} else if t.Ran > 0 {
			text.WriteString("; none that ran had changed")
		}
		text.WriteByte('\n')
		reasons := slices.SortedFunc(maps.Keys(t.obstacles), func(a, b string) int {
			return cmp.Or(len(t.obstacles[b])-len(t.obstacles[a]), strings.Compare(a, b))
		})
		for _, reason := range reasons {
			names := t.obstacles[reason]
			shown := strings.Join(names[:min(len(names), maxNames)], ", ")
			if len(names) > maxNames {
				shown += fmt.Sprintf(" and %d more", len(names)-maxNames)
			}
			fmt.Fprintf(&text, "  %s: %s\n", shown, reason)
		}
	}
	switch total := c.Counts(); {
	case len(c.tallies) == 0:
		text.WriteString("warning: no results were checked, because no pass ran\n")
	case total.Ran == 0 && total.NotRun == 0:
		text.WriteString("warning: no results were checked, because no pass met a function with a body\n")
	case total.Ran == 0:
		text.WriteString("warning: no results were checked, because no function could be run\n")
	}
	return text.String()
}
