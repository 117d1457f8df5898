package source

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"golang.org/x/term"
)

// Severity says whether a diagnostic stops the work.
type Severity uint8

// The severities, gravest first.
const (
	Error Severity = iota
	Warning
	Note
)

func (s Severity) String() string { return [...]string{"error", "warning", "note"}[s] }

// Diagnostic is one message about the input.
type Diagnostic struct {
	Pos Pos
	// Where stands in for Pos when the text that it names is not at hand.
	Where    string
	Severity Severity
	Message  string
	Notes    []Diagnostic
}

// Notef attaches a second position, such as that of an earlier definition.
func (d *Diagnostic) Notef(pos Pos, format string, args ...any) {
	d.Notes = append(d.Notes, Diagnostic{Pos: pos, Severity: Note, Message: fmt.Sprintf(format, args...)})
}

// Diagnostics is a list of messages in the order found.
type Diagnostics []*Diagnostic

// Addf appends a diagnostic, unless the list already has the same one.
func (ds *Diagnostics) Addf(severity Severity, pos Pos, format string, args ...any) *Diagnostic {
	d := &Diagnostic{Pos: pos, Severity: severity, Message: fmt.Sprintf(format, args...)}
	ds.Add(d)
	return d
}

// maxDiagnostics bounds the list, so that a mistake inside a huge loop is not reported for ever.
const maxDiagnostics = 1000

// Add appends each diagnostic that the list does not have yet.
func (ds *Diagnostics) Add(more ...*Diagnostic) {
	for _, d := range more {
		same := func(old *Diagnostic) bool { return old.Message == d.Message && old.Pos.String() == d.Pos.String() }
		full := len(*ds) >= maxDiagnostics && (d.Severity != Error || ds.Failed())
		if !full && !slices.ContainsFunc(*ds, same) {
			*ds = append(*ds, d)
		}
	}
}

// Failed reports whether any diagnostic is an error.
func (ds Diagnostics) Failed() bool {
	return slices.ContainsFunc(ds, func(d *Diagnostic) bool { return d.Severity == Error })
}

// Print writes each diagnostic with its source line and a caret, in colour if w is a terminal.
func (ds Diagnostics) Print(w io.Writer) {
	file, ok := w.(*os.File)
	colour := ok && term.IsTerminal(int(file.Fd())) && os.Getenv("NO_COLOR") == ""
	var out strings.Builder
	for _, d := range ds {
		d.render(&out, colour)
	}
	_, _ = io.WriteString(w, out.String()) // There is nowhere left to report a failure.
}

// Limits that keep a diagnostic short when a line of input is huge.
const (
	maxMessage = 2000
	maxContext = 120 // Bytes of the source line shown on each side of the caret.
)

func (d *Diagnostic) render(out *strings.Builder, colour bool) {
	paint := func(code, text string) string {
		if !colour {
			return text
		}
		return "\x1b[" + code + "m" + text + "\x1b[0m"
	}
	if where := d.Pos.String() + d.Where; where != "" {
		out.WriteString(paint("1", where+":") + " ")
	}
	label := paint([...]string{"1;31", "1;35", "1;36"}[d.Severity], d.Severity.String()+":")
	fmt.Fprintf(out, "%s %s\n", label, paint("1", clipEnd(d.Message, maxMessage)))
	if d.Pos.IsValid() {
		line := d.Pos.lineText()
		_, col := d.Pos.LineCol()
		before := line[:col-1]
		if len(before) > maxContext {
			before = "..." + before[len(before)-maxContext:]
		}
		indent := strings.Map(func(r rune) rune {
			if r == '\t' {
				return r
			}
			return ' '
		}, printable(before))
		fmt.Fprintf(out, "%s\n%s%s\n", printable(before+clipEnd(line[col-1:], maxContext)), indent, paint("1;32", "^"))
	}
	for _, note := range d.Notes {
		note.render(out, colour)
	}
}

func clipEnd(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	return strings.ToValidUTF8(text[:limit], "") + "..."
}

// printable keeps control characters of the input away from the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if r < ' ' && r != '\t' || r == 0x7f {
			return '?'
		}
		return r
	}, text)
}
