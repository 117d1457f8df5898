package pass

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"iter"
	"sync"

	"github.com/odsgen/odsgen/internal/crash"
	"github.com/odsgen/odsgen/internal/parallel"
	"github.com/odsgen/odsgen/internal/source"
	"github.com/odsgen/odsgen/ir"
)

// Runner runs pipelines under observation.
// With Declined, Applied, Around or Audit set, one op is transformed at a time.
type Runner struct {
	// Context holds the dialects, and says how strictly to verify.
	Context *ir.Context
	// Passes are those that a pass's option may name, as the pipelines of --inline do.
	Passes []Pass
	// Log, if set, takes what passes report, in the order of the ops that they ran on.
	Log io.Writer
	// SkipVerify leaves out the verification after each pass.
	SkipVerify bool
	// Declined, if set, hears why a rewrite did not apply to an op.
	Declined func(op *ir.Op, pattern, reason string)
	// Applied, if set, hears of each rewrite that changed an op.
	Applied func(op *ir.Op, pattern string)
	// Warned, if set, takes the passes' warnings, in the order of the ops. Otherwise they are written to Log.
	Warned func(warning *ir.Error)
	// Around, if set, is called in place of each pass and its verification, and must call run.
	Around func(pass Pass, op *ir.Op, run func() error) error
	// Audit is like Around, and stands outside it. It can also run the pass again on a copy of the op, which is how
	// package check finds the rewrite that went wrong.
	Audit func(pass Pass, op *ir.Op, run func() error, again Rerun) error
	// Statistics, if set, collects what passes count.
	Statistics *Statistics
	// Recover turns a panic in a pass into an error, which names the pass, the pattern and the op, and ends with the
	// stack. Otherwise the panic reaches the caller, and the program prints the same if no one recovers it.
	Recover bool

	watcher *crash.Watcher
	// shared has what Once has made, by its onceKey.
	shared *sync.Map
}

// Run runs the pipeline on root, which must be valid, and stops at the first pass that fails.
// If a nested pipeline fails on one op, it still runs on the others, so the errors are the same on any number of cores.
func (r Runner) Run(p *Pipeline, root *ir.Op) error {
	r.Context = withDialectsOf(p, r.Context)
	if err := r.checkAnchors(p); err != nil {
		return err
	}
	if !p.takesAny() && p.anchor != root.Name() {
		return fmt.Errorf("the pipeline starts with '%s', but the top op is '%s', so it must start with '%[2]s('",
			p.anchor, root.Name())
	}
	r.Log = cmp.Or(r.Log, io.Discard)
	return r.firstPanic(r.runWatched(p, root), root)
}

func (r Runner) runWatched(p *Pipeline, root *ir.Op) error {
	watcher, stop := crash.Watch(root)
	defer stop()
	r.watcher, r.shared = watcher, &sync.Map{}
	return r.run(p, root, false)
}

// withDialectsOf returns a context that has the dialects which the passes need.
func withDialectsOf(p *Pipeline, context *ir.Context) *ir.Context {
	for s := range p.passes() {
		for _, dialect := range s.pass.Dialects {
			if d := dialect(); context.Dialect(d.Name) == nil {
				context = context.With(d)
			}
		}
	}
	return context
}

// checkAnchors refuses a name that no op can have, since the passes nested under it would silently never run.
func (r Runner) checkAnchors(p *Pipeline) error {
	def := ir.OpDef{Name: p.anchor}
	mayBeUnregistered := r.Context.AllowUnregistered && r.Context.Dialect(def.DialectName()) == nil
	if !p.takesAny() && !mayBeUnregistered && r.Context.Op(p.anchor) == nil {
		hint := source.Suggest(p.anchor, opNames(r.Context))
		return fmt.Errorf("the pipeline names an unknown op '%s'%s", p.anchor, hint)
	}
	for _, s := range p.steps {
		if s.nested == nil {
			continue
		}
		if err := r.checkAnchors(s.nested); err != nil {
			return err
		}
	}
	return nil
}

func opNames(context *ir.Context) iter.Seq[string] {
	return func(yield func(string) bool) {
		for d := range context.Dialects() {
			for _, op := range d.Ops {
				if !yield(op.Name) {
					return
				}
			}
		}
	}
}

// run runs each step on op.
func (r Runner) run(p *Pipeline, op *ir.Op, nested bool) error {
	for i, s := range p.steps {
		// The parent is verified right after a nested pipeline, and that includes op. Around cannot wait for it,
		// because it has to know whether this very pass failed.
		leftToParent := nested && i == len(p.steps)-1 && r.Around == nil && r.Audit == nil
		verify := !r.SkipVerify && !leftToParent
		if err := r.runStep(s, op, verify); err != nil {
			return err
		}
	}
	return nil
}

func (r Runner) runStep(s *step, op *ir.Op, verify bool) error {
	inner := s.nested
	if !s.pass.takes(op) {
		inner = &Pipeline{anchor: s.pass.Anchor, runsOn: s.pass.RunsOn, steps: []*step{s}}
	}
	if inner != nil {
		ran, err := r.runInside(inner, op)
		if err != nil || !ran || !verify {
			return err
		}
		// Uses of symbols are checked by their symbol table, so verifying the inner ops alone is not enough.
		return r.verify(op, inner.String())
	}
	run := func() error {
		err := r.call(s, op)
		if err != nil || !verify {
			return err
		}
		return r.verify(op, s.pass.Name)
	}
	observed := run
	if r.Around != nil {
		observed = func() error { return r.Around(s.pass, op, run) }
	}
	if r.Audit != nil {
		return r.Audit(s.pass, op, observed, r.rerun(s))
	}
	return observed()
}

// Rerun runs a pass once more, with the same options, on another op, and verifies that. Only applied hears of it, and
// may be nil.
type Rerun func(op *ir.Op, applied func(op *ir.Op, pattern string)) error

func (r Runner) rerun(s *step) Rerun {
	return func(op *ir.Op, applied func(op *ir.Op, pattern string)) error {
		quiet := Runner{Context: r.Context, Passes: r.Passes, Applied: applied, Recover: true}
		return quiet.Run(&Pipeline{steps: []*step{s}}, op)
	}
}

func (r Runner) envFor(s *step, op *ir.Op) *Env {
	return &Env{
		Context:  r.Context,
		Log:      r.Log,
		Declined: r.Declined,
		Applied:  r.Applied,
		warned:   r.Warned,
		runner:   r,
		step:     s,
		pass:     s.pass.Name,
		op:       op,
		values:   s.values,
		counters: r.Statistics.countersOf(s),
	}
}

func (r Runner) verify(op *ir.Op, after string) error {
	var mistakes []error
	for _, e := range ir.Errors(r.Context.Verify(op)) {
		mistakes = append(mistakes, e.Notef(ir.Location{}, "the IR was valid before '%s' ran", after))
	}
	return errors.Join(mistakes...)
}

// job is one op of a nested pipeline, with what its passes report.
type job struct {
	op       *ir.Op
	log      bytes.Buffer
	warnings []*ir.Error
}

// jobsInside returns a job for each op directly inside parent that p runs on.
func jobsInside(p *Pipeline, parent *ir.Op) (jobs []*job, err error) {
	for _, region := range parent.Regions() {
		for block := range region.Blocks() {
			for op := range block.Ops() {
				named, isolated := op.Name() == p.anchor, op.Has(ir.IsolatedFromAbove)
				if named && !isolated {
					return nil, op.Errorf("is not isolated from above, so no pipeline can run on it")
				}
				if isolated && (named || p.takesAny()) && (p.runsOn == nil || p.runsOn(op)) {
					jobs = append(jobs, &job{op: op})
				}
			}
		}
	}
	return jobs, nil
}

// runInside runs p on the ops inside parent, and reports whether there were any.
func (r Runner) runInside(p *Pipeline, parent *ir.Op) (ran bool, err error) {
	jobs, err := jobsInside(p, parent)
	if err != nil || len(jobs) == 0 {
		return false, err
	}
	return true, r.runJobs(p, jobs)
}

// runJobs runs p on each op. When they run in parallel, each has a log of its own, and these are written in order
// afterwards.
func (r Runner) runJobs(p *Pipeline, jobs []*job) error {
	if r.Declined != nil || r.Applied != nil || r.Around != nil || r.Audit != nil {
		return parallel.InOrder(jobs, func(j *job) error { return r.run(p, j.op, true) })
	}
	err := parallel.Each(jobs, func(j *job) error {
		own := r
		own.Log = &j.log
		if r.Warned != nil {
			own.Warned = func(warning *ir.Error) { j.warnings = append(j.warnings, warning) }
		}
		return own.run(p, j.op, true)
	})
	for _, j := range jobs {
		for _, warning := range j.warnings {
			r.Warned(warning)
		}
		if _, failure := j.log.WriteTo(r.Log); failure != nil {
			return errors.Join(err, failure)
		}
	}
	return err
}
