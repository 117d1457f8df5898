package check

import (
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/ir"
)

// rewrite is one that a pass reported.
type rewrite struct {
	pattern, op string
	loc         ir.Location
}

func (r rewrite) String() string {
	switch r.pattern {
	case "fold":
		return fmt.Sprintf("the fold of this '%s'", r.op)
	case "":
		return fmt.Sprintf("a pattern with no name rewrites this '%s'", r.op)
	}
	return fmt.Sprintf("the pattern '%s' rewrites this '%s'", r.pattern, r.op)
}

// blame finds the rewrite after which a function first differs on a sample. It runs the pass again to list the
// rewrites, and then bisects: each further run copies the IR as it is after one of them, and the function is run in
// that copy. That works for a pass that keeps its IR valid as it goes, as the greedy driver does, and gives up
// otherwise.
func (c *change) blame(t *trial, function path, s sample) (culprit rewrite, ok bool) {
	var all []rewrite
	c.replay(func(_, op *ir.Op, pattern string) { all = append(all, rewrite{pattern, op.Name(), op.Loc()}) })
	// After good rewrites the function is as it was, and after bad ones it is not. One more than all stands for the end.
	good, bad := 0, len(all)+1
	for bad-good > 1 {
		middle := (good + bad) / 2
		differs, isKnown := c.differsAfter(middle, t, function, s)
		switch {
		case !isKnown:
			return rewrite{}, false
		case differs:
			bad = middle
		default:
			good = middle
		}
	}
	if bad > len(all) || c.isElsewhere(all[bad-1].loc, t.function) {
		return rewrite{}, false
	}
	return all[bad-1], true
}

// isElsewhere reports whether a place is in code that the function cannot run. The fault is then with a change that
// the pass made just before, and did not report.
func (c *change) isElsewhere(loc ir.Location, function *ir.Op) bool {
	holdsIt := func(root *ir.Op) bool {
		for op := range root.Walk() {
			if op.Loc() == loc {
				return true
			}
		}
		return false
	}
	reached, isAll := c.before.reach(function)
	return isAll && holdsIt(c.before.root) && !slices.ContainsFunc(reached, holdsIt)
}

func (c *change) replay(applied func(copied, op *ir.Op, pattern string)) {
	if result := c.rerun(c.before, applied); result != nil {
		result.release()
	}
}

// differsAfter runs the function as it is after the pass's first n rewrites.
func (c *change) differsAfter(n int, t *trial, function path, s sample) (differs, isKnown bool) {
	var state *ir.Op
	c.replay(func(copied, _ *ir.Op, _ string) {
		n--
		if n == 0 && t.runner.Context.Verify(copied) == nil {
			state = copied.Clone(nil)
		}
	})
	if state == nil {
		return false, false
	}
	v := c.setting.place(state)
	defer v.release()
	op := v.functions.at[function]
	if op == nil || !isConvertible(t.signature, signatureOf(op)) {
		return false, false
	}
	found, refusal := t.compare(s, v, op)
	return found != nil, refusal == ""
}
