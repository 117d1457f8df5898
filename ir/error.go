package ir

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/odsgen/odsgen/internal/english"
	"github.com/odsgen/odsgen/internal/source"
)

// Error is a mistake in IR, with its place.
type Error struct {
	Loc     Location
	Message string
	Notes   []*Error
}

// Errorf returns an error at a location.
func Errorf(loc Location, format string, args ...any) *Error {
	return &Error{Loc: loc, Message: fmt.Sprintf(format, args...)}
}

// Notef adds a second place to the error, and returns the error.
func (e *Error) Notef(loc Location, format string, args ...any) *Error {
	e.Notes = append(e.Notes, Errorf(loc, format, args...))
	return e
}

// Error returns `file:line:col: error: message`, and a line for each note.
func (e *Error) Error() string {
	var out strings.Builder
	source.Diagnostics{e.diagnostic(nil, source.Error)}.Print(&out)
	return strings.TrimSuffix(out.String(), "\n")
}

// diagnostic converts the error for printing. It can quote its source line only if it lies in file, which may be nil.
func (e *Error) diagnostic(file *source.File, severity source.Severity) *source.Diagnostic {
	d := &source.Diagnostic{Severity: severity, Message: e.Message}
	if name, line, col, ok := e.Loc.Position(); ok {
		if file != nil && file.Name == name {
			d.Pos, _ = file.AtLine(line, col)
		}
		if !d.Pos.IsValid() {
			d.Where = fmt.Sprintf("%s:%d:%d", name, line, col)
		}
	}
	for _, note := range e.Notes {
		d.Notes = append(d.Notes, *note.diagnostic(file, source.Note))
	}
	return d
}

// Errors returns each mistake that err holds. An error that has no place gets the unknown location.
func Errors(err error) (all []*Error) {
	if err == nil {
		return nil
	}
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		for _, part := range joined.Unwrap() {
			all = append(all, Errors(part)...)
		}
		return all
	}
	if located, ok := errors.AsType[*Error](err); ok {
		return []*Error{located}
	}
	return []*Error{{Message: err.Error()}}
}

const maxReported = 100

// Report writes the mistakes in err to w, up to 100. One that lies in the named file, whose contents are text,
// gets its source line and a caret. One in an op that was inlined gets a note at each call that led to it.
func Report(w io.Writer, err error, file, text string) { report(w, err, file, text, source.Error) }

// ReportWarnings is Report for what does not stop the work.
func ReportWarnings(w io.Writer, err error, file, text string) {
	report(w, err, file, text, source.Warning)
}

func report(w io.Writer, err error, file, text string, severity source.Severity) {
	input, _ := source.Decode(file, text) // Without the text, a mistake still has its line and column.
	var diagnostics source.Diagnostics
	all := Errors(err)
	for _, e := range all[:min(len(all), maxReported)] {
		diagnostics = append(diagnostics, e.withCallSites().diagnostic(input, severity))
	}
	if rest := len(all) - maxReported; rest > 0 {
		message := "and " + english.Counted(rest, "more "+severity.String())
		diagnostics = append(diagnostics, &source.Diagnostic{Severity: source.Note, Message: message})
	}
	diagnostics.Print(w)
}

// maxCallSites is how many of the calls in one location are reported.
const maxCallSites = 10

// withCallSites returns e with a note for each call that its location names, the innermost first.
func (e *Error) withCallSites() *Error {
	noted := &Error{Loc: e.Loc, Message: e.Message}
	waiting := []Location{e.Loc}
	for seen := 0; len(waiting) > 0 && seen <= maxCallSites; {
		l := waiting[len(waiting)-1]
		waiting = waiting[:len(waiting)-1]
		if l.data != nil && l.data.kind == callSiteLocation {
			callee, caller := l.data.children.Items()[0], l.data.children.Items()[1]
			waiting = append(waiting, caller, callee)
			continue
		}
		if place := l.inFile(); place.data != nil && place != e.Loc.inFile() {
			noted.Notes = append(noted.Notes, Errorf(l, "called from here"))
		}
		seen++
	}
	noted.Notes = append(noted.Notes, e.Notes...)
	return noted
}
