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

// Report writes each mistake in err to w. One that lies in the named file, whose contents are text,
// gets its source line and a caret.
func Report(w io.Writer, err error, file, text string) {
	input, _ := source.Decode(file, text) // Without the text, a mistake still has its line and column.
	var diagnostics source.Diagnostics
	for _, e := range Errors(err) {
		diagnostics = append(diagnostics, e.diagnostic(input, source.Error))
	}
	diagnostics.Print(w)
}
