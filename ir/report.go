package ir

import (
	"errors"
	"io"

	"github.com/odsgen/odsgen/internal/source"
)

// Errors returns each mistake that err holds. An error that has no place gets the unknown location.
func Errors(err error) (all []*Error) {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		for _, part := range joined.Unwrap() {
			all = append(all, Errors(part)...)
		}
	} else if located, ok := errors.AsType[*Error](err); ok {
		all = append(all, located)
	} else if err != nil {
		all = append(all, &Error{Message: err.Error()})
	}
	return all
}

const maxReported = 100

// Report writes the mistakes in err to w, up to 100. One that lies in the named file, whose contents are text,
// gets its source line and a caret.
func Report(w io.Writer, err error, file, text string) {
	input, _ := source.Decode(file, text) // Without the text, a mistake still has its line and column.
	var diagnostics source.Diagnostics
	all := Errors(err)
	for _, e := range all[:min(len(all), maxReported)] {
		diagnostics = append(diagnostics, e.diagnostic(input, source.Error))
	}
	if rest := len(all) - maxReported; rest > 0 {
		diagnostics = append(diagnostics, &source.Diagnostic{Severity: source.Note, Message: "and " + counted(rest, "more error")})
	}
	diagnostics.Print(w)
}
