package check

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
	"github.com/odsgen/odsgen/ir/pass"
)

// Checker runs pipelines, and checks each of their passes. It counts what it ran over all of them.
// It serves one goroutine at a time.
type Checker struct {
	// Semantics are the meanings of the ops, and any functions that are bound.
	Semantics []interp.Meaning
	// Seed chooses the inputs. A function gets the same ones wherever it stands.
	Seed uint64
	// Inputs is how many inputs each function gets, at most. A costly function gets fewer. The default is 200.
	Inputs int
	// Steps is how long a function may run, as [interp.Limits] counts. It gets a hundredth of that on each input, and
	// all of it once if no input ends sooner. The default is 5 million.
	Steps int64

	// tallies has one for each name of a pass, in the order in which they first ran.
	tallies []*tally
}

const (
	defaultInputs = 200
	defaultSteps  = 5_000_000
)

// Run runs the pipeline on root, as the runner does. A pass that changes what a function does fails, with an
// *[ir.Error] at that function. One that cannot be run is no error: see [Checker.Counts] and [Checker.Summary].
func (c *Checker) Run(runner pass.Runner, pipeline *pass.Pipeline, root *ir.Op) error {
	if c.Inputs < 0 || c.Steps < 0 {
		return errors.New("the numbers of inputs and of steps cannot be negative")
	}
	a := &auditor{
		Checker: c,
		inputs:  cmp.Or(c.Inputs, defaultInputs),
		steps:   cmp.Or(c.Steps, defaultSteps),
		runner:  runner,
		known:   map[*ir.Op]verdict{},
	}
	runner.Audit = a.audit
	return runner.Run(pipeline, root)
}

// auditor is one run of a pipeline.
type auditor struct {
	*Checker
	inputs int
	steps  int64
	runner pass.Runner
	// setting is that of the last op that a pass ran on.
	setting *setting
	// known says of each function of the real IR that was left as it was whether it can be run.
	known map[*ir.Op]verdict
	// blamed counts the differences whose rewrite has been looked for.
	blamed int
}

// change is what one pass did to one op.
type change struct {
	pass          string
	again         pass.Rerun
	setting       *setting
	before, after *version
	// gained has the names of the functions that the pass made. It is filled when it is first needed.
	gained map[string]bool
}

func (a *auditor) audit(p pass.Pass, op *ir.Op, run func() error, again pass.Rerun) error {
	tally := a.tallyOf(p.Name)
	if !a.isValid(op) {
		tally.addAll(op, "the IR was not valid before the pass")
		return run()
	}
	a.setting = a.settingFor(op)
	before := a.setting.place(op.Clone(nil))
	defer before.release()
	if err := run(); err != nil {
		return err
	}
	if !a.isValid(op) {
		tally.addAll(before.root, "the IR is not valid after the pass")
		return nil
	}
	after := a.setting.view(op)
	defer after.release()

	c := &change{pass: p.Name, again: again, setting: a.setting, before: before, after: after}
	verdicts := a.judgeAll(c, functionsIn(op))
	a.settleDoubts(c, verdicts)
	var mistakes []error
	for _, v := range verdicts {
		tally.add(v)
		mistakes = append(mistakes, v.mistake)
	}
	return errors.Join(mistakes...)
}

// isValid reports whether op verifies, which the runner has seen to unless it skips that.
func (a *auditor) isValid(op *ir.Op) bool {
	return !a.runner.SkipVerify || a.runner.Context.Verify(op) == nil
}

// verdict is what became of one function in one pass.
type verdict struct {
	path      path
	name      string
	isChanged bool
	// runs is how many inputs were compared, and obstacle is why the function does not count as run.
	runs     int
	obstacle string
	// isDoubted is set for a private function that differs, which may be the pass's right.
	isDoubted bool
	mistake   error
}

// judgeAll gives a verdict on each function that had a body before the pass. real has those of the real IR.
func (a *auditor) judgeAll(c *change, real functions) (verdicts []*verdict) {
	for _, path := range c.before.functions.order {
		before, op := c.before.functions.at[path], real.at[path]
		if c.isChanged(before) {
			delete(a.known, op)
			verdicts = append(verdicts, a.judge(c, path, c.before.isPrivate(before)))
			continue
		}
		v, isKnown := a.known[op]
		if !isKnown {
			v = verdict{path: path, name: nameOf(before), obstacle: a.trial(c.before, before).try()}
			a.known[op] = v
		}
		verdicts = append(verdicts, &v)
	}
	return verdicts
}

// judge compares the two versions of a function that has changed.
func (a *auditor) judge(c *change, path path, isPrivate bool) *verdict {
	before, after := c.before.functions.at[path], c.after.functions.at[path]
	v := &verdict{path: path, name: nameOf(before), isChanged: true}
	switch {
	case after == nil && isPrivate:
		v.obstacle = "it is private, and the pass erases it"
	case after == nil:
		v.obstacle = "the pass erases it, or leaves no function with a body in its place"
	case c.reachesStub(before):
		v.obstacle = "the pass moves it or a function that it needs, and leaves a stub in that place"
	case isPrivate && signatureOf(before) != signatureOf(after):
		v.obstacle, v.isDoubted = "it is private and the pass changes its type, so only its callers check it", true
	case !isConvertible(signatureOf(before), signatureOf(after)):
		v.obstacle = "the pass changes its type to one that cannot take the same inputs"
	default:
		t := a.trial(c.before, before)
		var found *difference
		found, v.runs, v.obstacle = t.compareWith(c.after, after)
		if found != nil && isPrivate {
			v.obstacle, v.isDoubted = "it is private and the pass relies on its callers, so only they check it", true
		} else if found != nil {
			v.mistake = a.report(c, t, path, found)
		}
	}
	return v
}

// settleDoubts makes the doubted functions public in a copy, runs the pass on that, and judges them there.
// One that cannot be made public, or has no such trouble there, is still only checked through its callers.
func (a *auditor) settleDoubts(c *change, verdicts []*verdict) {
	var doubted []*verdict
	for _, v := range verdicts {
		if v.isDoubted {
			doubted = append(doubted, v)
		}
	}
	if doubted == nil {
		return
	}
	before := c.setting.place(c.before.root.Clone(nil))
	defer before.release()
	for _, v := range doubted {
		publish(before.functions.at[v.path], before.root)
	}
	after := c.rerun(before, nil)
	if after == nil {
		return
	}
	defer after.release()
	public := &change{pass: c.pass, again: c.again, setting: c.setting, before: before, after: after}
	for _, v := range doubted {
		if second := a.judge(public, v.path, false); second.mistake != nil {
			note := fmt.Sprintf("%s is private, but differs even if the pass cannot rely on its callers", v.name)
			second.mistake = ir.Errors(second.mistake)[0].Notef(ir.Location{}, "%s", note)
			*v = *second
		}
	}
}

// publish makes a function visible from outside root.
func publish(function, root *ir.Op) {
	for op := function; op != nil && op != root; op = op.Parent() {
		if !op.IsPublic() {
			op.SetAttr("sym_visibility", nil)
		}
	}
}

// rerun returns what the pass makes of a copy of a version, or nil if it fails.
func (c *change) rerun(from *version, applied func(copied, op *ir.Op, pattern string)) *version {
	copied := from.root.Clone(nil)
	c.setting.insert(copied)
	var listener func(op *ir.Op, pattern string)
	if applied != nil {
		listener = func(op *ir.Op, pattern string) { applied(copied, op, pattern) }
	}
	err := c.again(copied, listener)
	c.setting.remove(copied)
	if err != nil {
		return nil
	}
	return c.setting.place(copied)
}
