package opt

import (
	"iter"
	"strings"
)

// part is a piece of the input, and the line that it starts on.
type part struct {
	text string
	line int
}

// split yields the text between markers. What follows a marker on its line is dropped, so the header
// of an IR dump is one. A longer rule, which goes on with the marker's last character, is not.
// With no marker the whole text is one part.
func split(text, marker string) iter.Seq[part] {
	return func(yield func(part) bool) {
		if marker == "" {
			yield(part{text, 1})
			return
		}
		start, first, offset, number := 0, 1, 0, 1
		for line := range strings.Lines(text) {
			if before, after, found := strings.Cut(line, marker); found && !strings.HasPrefix(after, marker[len(marker)-1:]) {
				if !yield(part{text[start : offset+len(before)], first}) {
					return
				}
				start, first = offset+len(line), number+1
			}
			offset, number = offset+len(line), number+1
		}
		yield(part{text[start:], first})
	}
}
