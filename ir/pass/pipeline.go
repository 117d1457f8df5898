package pass

import (
	"cmp"
	"errors"
	"fmt"
	"io"

	"github.com/odsgen/odsgen/internal/parallel"
	"github.com/odsgen/odsgen/ir"
)

// anyOp is the anchor of a pipeline that takes every isolated op.
const anyOp = "any"

// Pipeline is a list of passes and nested pipelines. The zero Pipeline is empty and runs on any op.
type Pipeline struct {
	anchor string
	steps  []step
}

// step is a pass with its options, or a nested pipeline.
type step struct {
	pass   Pass
	values map[Setting]string
	nested *Pipeline
}

// Of returns a pipeline of the passes, with their default options.
func Of(passes ...Pass) *Pipeline {
	p := &Pipeline{}
	for _, pass := range passes {
		p.steps = append(p.steps, step{pass: pass})
	}
	return p
}

// Add appends a pass. options is a list such as "top-down=false max-iterations=3".
func (p *Pipeline) Add(pass Pass, options string) error {
	values, err := parseOptions(pass, options)
	if err != nil {
		return fmt.Errorf("in '%s': %w", pass.Name, err)
	}
	p.steps = append(p.steps, step{pass: pass, values: values})
	return nil
}

// Nest appends and returns an empty pipeline, which runs on each op of that name directly inside the current one.
func (p *Pipeline) Nest(opName string) *Pipeline {
	nested := &Pipeline{anchor: opName}
	p.steps = append(p.steps, step{nested: nested})
	return nested
}

// Run runs the pipeline on root, which must be valid, and stops at the first pass that fails.
func (p *Pipeline) Run(context *ir.Context, root *ir.Op) error {
	return Runner{Context: context}.Run(p, root)
}

// Runner runs pipelines under observation. With Declined or Around set, one op is transformed at a time.
type Runner struct {
	Context *ir.Context
	// Log takes what passes report, and must allow concurrent writes. If it is nil, that is dropped.
	Log io.Writer
	// SkipVerify leaves out the verification after each pass.
	SkipVerify bool
	// Declined, if set, hears why a rewrite did not apply to an op.
	Declined func(op *ir.Op, pattern, reason string)
	// Around, if set, is called in place of each pass, and must call run.
	Around func(pass Pass, op *ir.Op, run func() error) error
}

// Run runs the pipeline on root, which must be valid, and stops at the first pass that fails.
func (r Runner) Run(p *Pipeline, root *ir.Op) error {
	if p.anchor != "" && p.anchor != anyOp && p.anchor != root.Name() {
		return root.Errorf("cannot be given to a pipeline for '%s'", p.anchor)
	}
	for _, s := range p.steps {
		var err error
		switch {
		case s.nested != nil:
			err = r.runInside(s.nested, root)
		case s.pass.Anchor != "" && s.pass.Anchor != root.Name():
			err = r.runInside(&Pipeline{anchor: s.pass.Anchor, steps: []step{s}}, root)
		case r.Around != nil:
			err = r.Around(s.pass, root, func() error { return r.runPass(s, root) })
		default:
			err = r.runPass(s, root)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (r Runner) runPass(s step, op *ir.Op) error {
	if err := s.pass.Run(op, &Env{Context: r.Context, Log: cmp.Or(r.Log, io.Discard), Declined: r.Declined, values: s.values}); err != nil || r.SkipVerify {
		return err
	}
	var mistakes []error
	for _, e := range ir.Errors(r.Context.Verify(op)) {
		mistakes = append(mistakes, e.Notef(op.Loc(), "found after the pass '%s' ran here", s.pass.Name))
	}
	return errors.Join(mistakes...)
}

func (r Runner) runInside(p *Pipeline, parent *ir.Op) error {
	var ops []*ir.Op
	for _, region := range parent.Regions() {
		for block := range region.Blocks() {
			for op := range block.Ops() {
				if isolated := op.Has(ir.IsolatedFromAbove); op.Name() == p.anchor && !isolated {
					return op.Errorf("is not isolated from above, so no pipeline can run on it")
				} else if isolated && (op.Name() == p.anchor || p.anchor == anyOp) {
					ops = append(ops, op)
				}
			}
		}
	}
	run := func(op *ir.Op) error { return r.Run(p, op) }
	if r.Declined != nil || r.Around != nil {
		return parallel.InOrder(ops, run)
	}
	return parallel.Each(ops, run)
}
