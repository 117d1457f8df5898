package pass

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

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
	// Options lists each *Option that Run reads.
	Options []Setting
	// Run may change only what lies inside op, and op's attributes. It may be called on several ops at once.
	Run func(op *ir.Op, env *Env) error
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
	if ir.View(zero) != nil { // An interface names no op.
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

	values map[Setting]string
}

// Rewrite applies the patterns and all folds inside op. Stopping at a limit is no error: the IR is valid.
func (env *Env) Rewrite(op *ir.Op, patterns ...ir.Pattern) error {
	err := rewrite.Apply(op, patterns, rewrite.Config{Declined: env.Declined})
	if errors.Is(err, rewrite.ErrNotConverged) {
		return nil
	}
	return err
}

// Setting is a *Option of any type.
type Setting interface {
	// Describe returns the option's name, and a line of help.
	Describe() (name, help string)
	check(text string) error
}

// Option is a setting of a pass. Keep a pointer to it, list that in Pass.Options, and call Get in Run.
type Option[T bool | int | string] struct {
	// Name is what stands before the '=', and Summary is the line in --help.
	Name, Summary string
	// Default is the value when none is given.
	Default T
	// Choices, if set, lists the values allowed.
	Choices []T
}

// Get returns the option's value in the running pass.
func (o *Option[T]) Get(env *Env) T {
	text, given := env.values[o]
	if !given {
		return o.Default
	}
	value, _ := o.parse(text) // It was checked when the pipeline was built.
	return value
}

// Describe returns the option's name, and a line of help.
func (o *Option[T]) Describe() (name, help string) {
	help = o.Summary
	if o.Choices != nil {
		help += ": one of " + o.choices()
	}
	return o.Name, fmt.Sprintf("%s (default %#v)", help, o.Default)
}

func (o *Option[T]) choices() string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(o.Choices), "[]"), " ", ", ")
}

func (o *Option[T]) parse(text string) (value T, err error) {
	switch target := any(&value).(type) {
	case *bool:
		if *target = true; text != "" {
			*target, err = strconv.ParseBool(text)
		}
	case *int:
		var n int64
		n, err = strconv.ParseInt(text, 0, 0)
		*target = int(n)
	case *string:
		*target = text
	}
	return value, err
}

func (o *Option[T]) check(text string) error {
	if value, err := o.parse(text); err != nil {
		return fmt.Errorf("the option '%s' needs a value of type %T, not '%s'", o.Name, value, text)
	} else if o.Choices != nil && !slices.Contains(o.Choices, value) {
		return fmt.Errorf("the option '%s' needs one of %s, not '%s'", o.Name, o.choices(), text)
	}
	return nil
}
