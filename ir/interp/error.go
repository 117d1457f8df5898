package interp

import (
	"fmt"
	"runtime/debug"
	"strings"

	"github.com/odsgen/odsgen/ir"
)

// Kind is why a run ended early.
type Kind uint8

// The kinds of [Error].
const (
	// Undefined is undefined behaviour: the program has no defined result.
	Undefined Kind = iota + 1
	// Aborted is an end that the program defines, such as an assertion that fails.
	Aborted
	// PastLimit is a run that needs more than its [Limits].
	PastLimit
	// Unsupported is an op or a function that has no meaning, or an argument that does not fit.
	Unsupported
	// Interrupted is an error from Go: from the context, from a bound function, or from writing the output.
	Interrupted
	// Panicked is a panic in a meaning or a bound function.
	Panicked
)

var kindNames = [...]string{
	Undefined: "Undefined", Aborted: "Aborted", PastLimit: "PastLimit",
	Unsupported: "Unsupported", Interrupted: "Interrupted", Panicked: "Panicked",
}

// String returns the name of the constant.
func (k Kind) String() string {
	if k == 0 || int(k) >= len(kindNames) {
		return fmt.Sprintf("Kind(%d)", uint8(k))
	}
	return kindNames[k]
}

// Error is the end of a run. It wraps an *[ir.Error] at the op that was running, whose notes give the op's operands and
// the calls that led there, so [ir.Report] can show it.
type Error struct {
	Kind       Kind
	diagnostic *ir.Error
	cause      error
}

// Error returns the position, the message and the notes.
func (e *Error) Error() string { return e.diagnostic.Error() }

// Unwrap returns the error from Go that interrupted the run, or nil.
func (e *Error) Unwrap() error { return e.cause }

// As makes [errors.As] find the *[ir.Error].
func (e *Error) As(target any) bool {
	diagnostic, ok := target.(**ir.Error)
	if ok {
		*diagnostic = e.diagnostic
	}
	return ok
}

// Fail ends the run. The message follows the name of the running op, as in "divides by zero".
func (f *Frame) Fail(kind Kind, format string, args ...any) {
	f.fail(kind, f.Op().Errorf(format, args...))
}

// FailWith ends the run with an error that wraps cause.
func (f *Frame) FailWith(cause error) {
	err := f.traced(Interrupted, f.Op().Errorf("is stopped: %v", cause))
	err.cause = cause
	panic(err)
}

func (f *Frame) fail(kind Kind, diagnostic *ir.Error) { panic(f.traced(kind, diagnostic)) }

func (f *Frame) failOn(p *poison, use string) {
	diagnostic := f.Op().Errorf("%s that is poison", use)
	f.fail(Undefined, p.explain(diagnostic))
}

// explain adds a note on where the poison comes from.
func (p *poison) explain(diagnostic *ir.Error) *ir.Error {
	if p.origin == nil {
		return diagnostic
	}
	return diagnostic.Notef(p.origin.Loc(), "the poison comes from this '%s', which %s", p.origin.Name(), p.reason)
}

// recovered returns the error for what a panic carried while f was running.
func (f *Frame) recovered(cause any) *Error {
	if err, ok := cause.(*Error); ok {
		return err
	}
	return f.traced(Panicked, f.Op().Errorf("panics while it is run: %v\n%s", cause, debug.Stack()))
}

// maxCallNotes is how many places of a call stack an error shows.
const maxCallNotes = 16

// traced adds the running op's operands and the call stack to a diagnostic.
func (f *Frame) traced(kind Kind, diagnostic *ir.Error) *Error {
	if kind == Undefined || kind == Aborted {
		diagnostic = f.noteOperands(diagnostic)
	}
	if w := f.thread.worker; w != nil {
		origin := w.fork.origin
		diagnostic = f.noteCalls(diagnostic, origin.Op())
		diagnostic = diagnostic.Notef(origin.Op().Loc(), "this is in %s, started from here", w.fork.name(w.number()))
		f = origin
	}
	return &Error{Kind: kind, diagnostic: f.noteCalls(diagnostic, nil)}
}

// noteCalls adds the calls that the frame's own thread is in. launch is the op that started that thread, if any did.
func (f *Frame) noteCalls(diagnostic *ir.Error, launch *ir.Op) *ir.Error {
	isCall := func(caller *Frame) bool {
		return caller != nil && (caller.caller != nil || launch != nil && caller.Op() != launch)
	}
	for notes := 0; isCall(f.caller); notes++ {
		if notes == maxCallNotes {
			return diagnostic.Notef(f.caller.Op().Loc(), "more calls lead here")
		}
		call, times := f.caller.Op(), 0
		for ; f.caller != nil && f.caller.Op() == call; f = f.caller {
			times++
		}
		if times == 1 {
			diagnostic = diagnostic.Notef(call.Loc(), "called from here")
		} else {
			diagnostic = diagnostic.Notef(call.Loc(), "called from here, %d times over", times)
		}
	}
	return diagnostic
}

func (f *Frame) noteOperands(diagnostic *ir.Error) *ir.Error {
	var texts []string
	for _, operand := range f.Op().Operands() {
		slot, isRead := f.code.slots[operand]
		if !isRead {
			texts = append(texts, "_")
			continue
		}
		texts = append(texts, f.slots[slot].Text(operand.Type()))
	}
	switch len(texts) {
	case 0:
		return diagnostic
	case 1:
		return diagnostic.Notef(f.Op().Loc(), "its operand is %s", texts[0])
	}
	return diagnostic.Notef(f.Op().Loc(), "its operands are %s", strings.Join(texts, ", "))
}
