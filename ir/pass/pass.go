package pass

import (
	"errors"
	"io"
	"slices"
	"sync/atomic"

	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/rewrite"
)

// Pass is a transformation of an op and all that it holds.
type Pass struct {
	// Name is the pass's flag, such as "cse".
	Name string
	// Summary is its line in --help.
	Summary string
	// Anchor, if set, names the op that the pass runs on. Given another op, it runs on each such op directly inside.
	Anchor string
	// RunsOn, if set, is an Anchor that picks ops by a test, such as [ir.Is] of an interface.
	RunsOn func(op *ir.Op) bool
	// Options lists each *Option and *Typed that Run reads.
	Options []Setting
	// Statistics lists what Run counts with [Env.Counter].
	Statistics []Statistic
	// Dialects are those that Run makes ops of. A pipeline loads any that its context lacks.
	Dialects []func() *ir.Dialect
	// GivesWay is for a pass whose name others may have used before it existed. Another of that name wins, wherever it
	// is listed.
	GivesWay bool
	// Run may change only what lies inside op, and op's attributes. It may be called on several ops at once.
	Run func(op *ir.Op, env *Env) error
}

// takes reports whether the pass runs on op itself, and not on the ops inside it.
func (p *Pass) takes(op *ir.Op) bool {
	return (p.Anchor == "" || p.Anchor == op.Name()) && (p.RunsOn == nil || p.RunsOn(op))
}

// RunAs calls run with op as a T, and fails if it is not one.
func RunAs[T ir.View](run func(op T, env *Env) error, op *ir.Op, env *Env) error {
	view, ok := ir.As[T](op)
	if !ok {
		return op.Errorf("is not what the pass '%s' runs on", env.pass)
	}
	return run(view, env)
}

// For returns a pass that runs on each op of the generated type T, which must be isolated from above.
func For[T ir.View](name, summary string, run func(op T, env *Env) error, options ...Setting) Pass {
	var zero T
	p := Pass{Name: name, Summary: summary, Options: options, Run: func(op *ir.Op, env *Env) error {
		view, ok := ir.As[T](op)
		if !ok {
			return op.Errorf("is not what the pass '%s' runs on", name)
		}
		return run(view, env)
	}}
	if ir.View(zero) != nil { // If T is an interface, its zero value is nil, and the pass has no anchor.
		p.Anchor = zero.OpName()
	}
	return p
}

// Env is what a running pass knows besides its op.
type Env struct {
	// Context holds the loaded dialects.
	Context *ir.Context
	// Log takes what the pass reports. An opt tool writes it to standard error.
	Log io.Writer
	// Declined, if set, hears why a rewrite did not apply to an op.
	Declined func(op *ir.Op, pattern, reason string)
	// Applied, if set, hears of each rewrite that changed an op.
	Applied func(op *ir.Op, pattern string)

	warned   func(warning *ir.Error)
	runner   Runner
	step     *step
	pass     string
	op       *ir.Op
	values   map[Setting]string
	counters map[string]*atomic.Int64
}

// PassName returns the name of the running pass.
func (env *Env) PassName() string { return env.pass }

// NotImplemented is the body of a pass's stub.
func (env *Env) NotImplemented(hook string) error {
	var at ir.Location
	if env.op != nil {
		at = env.op.Loc()
	}
	return ir.Errorf(at, "cannot run the pass '%s': %s is not implemented", env.pass, hook)
}

// Warn reports something that does not stop the pass.
func (env *Env) Warn(warning *ir.Error) {
	if env.warned != nil {
		env.warned(warning)
	} else if env.Log != nil {
		ir.ReportWarnings(env.Log, warning, "", "")
	}
}

// RewriteConfig returns the Config with which [rewrite.Apply] reports to whoever runs the pass.
func (env *Env) RewriteConfig() rewrite.Config {
	return rewrite.Config{Context: env.Context, Declined: env.Declined, Applied: env.Applied, Warn: env.Warn}
}

// Choose returns the patterns whose names are in enabled, or if that is empty all of them, less those in disabled.
func Choose(patterns []ir.Pattern, enabled, disabled []string) []ir.Pattern {
	return slices.DeleteFunc(slices.Clone(patterns), func(p ir.Pattern) bool {
		return len(enabled) > 0 && !slices.Contains(enabled, p.Name) || p.Name != "" && slices.Contains(disabled, p.Name)
	})
}

// Rewrite applies the patterns and all folds inside op. Stopping at a limit is only a warning: the IR is valid.
func (env *Env) Rewrite(op *ir.Op, patterns ...ir.Pattern) error {
	err := rewrite.Apply(op, patterns, env.RewriteConfig())
	if errors.Is(err, rewrite.ErrNotConverged) {
		return nil
	}
	return err
}
