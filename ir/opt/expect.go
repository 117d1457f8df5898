package opt

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/odsgen/odsgen/ir"
)

// expectation is a comment such as `expected-error @+1 {{text}}`.
type expectation struct {
	kind, text string
	line, at   int // Where the diagnostic must be, and where the comment is.
}

func expectations(text string) (all []expectation) {
	pattern := regexp.MustCompile(`expected-(error|note) *(?:@([+-]\d+|above|below))? *\{\{(.*)\}\}`)
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		match := pattern.FindStringSubmatch(line)
		if match == nil {
			continue
		}
		offset, _ := strconv.Atoi(match[2]) // 0 unless it is a number.
		step := map[string]int{"above": -1, "below": 1}[match[2]]
		for step != 0 && i+offset >= 0 && i+offset < len(lines) && pattern.MatchString(lines[i+offset]) {
			offset += step
		}
		all = append(all, expectation{match[1], match[3], i + 1 + offset, i + 1})
	}
	return all
}

// checkExpectations returns each error that no comment expects, and each expectation that was not met.
// A note need not be expected.
func checkExpectations(file, text string, err error) error {
	waiting := expectations(text)
	meet := func(kind string, e *ir.Error) bool {
		_, line, _, _ := e.Loc.Position()
		i := slices.IndexFunc(waiting, func(x expectation) bool {
			return x.kind == kind && x.line == line && strings.Contains(e.Message, x.text)
		})
		if i >= 0 {
			waiting = slices.Delete(waiting, i, i+1)
		}
		return i >= 0
	}
	var mismatches []error
	for _, e := range ir.Errors(err) {
		if !meet("error", e) {
			mismatches = append(mismatches, ir.Errorf(e.Loc, "unexpected error: %s", e.Message))
		}
		for _, note := range e.Notes {
			meet("note", note)
		}
	}
	for _, x := range waiting {
		mismatches = append(mismatches, ir.Errorf(ir.FileLocation(file, x.at, 1), "the expected %s \"%s\" did not occur", x.kind, x.text))
	}
	return errors.Join(mismatches...)
}
