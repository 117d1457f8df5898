package pass

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"iter"

	"github.com/odsgen/odsgen/internal/parallel"
	"github.com/odsgen/odsgen/internal/source"
	"github.com/odsgen/odsgen/ir"
)

// Runner runs pipelines under observation. With Declined or Around set, one op is transformed at a time.
type Runner struct {
	// Context holds the dialects, and says how strictly to verify.
	Context *ir.Context
	// Log, if set, takes what passes report, in the order of the ops that they ran on.
	Log io.Writer
	// SkipVerify leaves out the verification after each pass.
	SkipVerify bool
	// Declined, if set, hears why a rewrite did not apply to an op.
	Declined func(op *ir.Op, pattern, reason string)
	// Around, if set, is called in place of each pass and its verification, and must call run.
	Around func(pass Pass, op *ir.Op, run func() error) error
}

// Run runs the pipeline on root, which must be valid, and stops at the first pass that fails.
// A nested pipeline is first finished on each of its ops, so the errors are the same on any number of cores.
func (r Runner) Run(p *Pipeline, root *ir.Op) error {
	if err := r.checkAnchors(p); err != nil {
		return err
	} else if !p.takesAny() && p.anchor != root.Name() {
		return fmt.Errorf("the pipeline starts with '%s', but the top op is '%s', so it must start with '%[2]s('", p.anchor, root.Name())
	}
	r.Log = cmp.Or(r.Log, io.Discard)
	return r.run(p, root, false)
}

// checkAnchors refuses a name that no op could answer to, since its passes would be skipped in silence.
func (r Runner) checkAnchors(p *Pipeline) error {
	def := ir.OpDef{Name: p.anchor}
	unknowable := r.Context.AllowUnregistered && r.Context.Dialect(def.DialectName()) == nil
	if !p.takesAny() && !unknowable && r.Context.Op(p.anchor) == nil {
		return fmt.Errorf("the pipeline names an unknown op '%s'%s", p.anchor, source.Suggest(p.anchor, opNames(r.Context)))
	}
	for _, s := range p.steps {
		if s.nested == nil {
			continue
		} else if err := r.checkAnchors(s.nested); err != nil {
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

// run runs each step on op. If op is nested, its parent is verified next, which covers the last step.
func (r Runner) run(p *Pipeline, op *ir.Op, nested bool) error {
	for i, s := range p.steps {
		verify := !r.SkipVerify && (!nested || i < len(p.steps)-1 || r.Around != nil)
		if err := r.runStep(s, op, verify); err != nil {
			return err
		}
	}
	return nil
}

func (r Runner) runStep(s step, op *ir.Op, verify bool) error {
	inner := s.nested
	if s.pass.Anchor != "" && s.pass.Anchor != op.Name() {
		inner = &Pipeline{anchor: s.pass.Anchor, steps: []step{s}}
	}
	if inner != nil {
		// Only op can tell whether the symbols that the ops inside it use still fit.
		ran, err := r.runInside(inner, op)
		if err != nil || !ran || !verify {
			return err
		}
		return r.verify(op, inner.String())
	}
	run := func() error {
		err := s.pass.Run(op, &Env{Context: r.Context, Log: r.Log, Declined: r.Declined, values: s.values})
		if err != nil || !verify {
			return err
		}
		return r.verify(op, s.pass.Name)
	}
	if r.Around != nil {
		return r.Around(s.pass, op, run)
	}
	return run()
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
	op  *ir.Op
	log bytes.Buffer
}

func (r Runner) runInside(p *Pipeline, parent *ir.Op) (ran bool, err error) {
	var jobs []*job
	for _, region := range parent.Regions() {
		for block := range region.Blocks() {
			for op := range block.Ops() {
				if isolated := op.Has(ir.IsolatedFromAbove); op.Name() == p.anchor && !isolated {
					return false, op.Errorf("is not isolated from above, so no pipeline can run on it")
				} else if isolated && (op.Name() == p.anchor || p.takesAny()) {
					jobs = append(jobs, &job{op: op})
				}
			}
		}
	}
	if r.Declined != nil || r.Around != nil {
		return jobs != nil, parallel.InOrder(jobs, func(j *job) error { return r.run(p, j.op, true) })
	}
	err = parallel.Each(jobs, func(j *job) error {
		own := r
		own.Log = &j.log
		return own.run(p, j.op, true)
	})
	for _, j := range jobs {
		if _, failure := j.log.WriteTo(r.Log); failure != nil {
			return true, errors.Join(err, failure)
		}
	}
	return jobs != nil, err
}
