package opt

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/odsgen/odsgen/ir"
)

// expectMode is the value of --verify-diagnostics.
type expectMode uint8

const (
	expectNothing expectMode = iota
	expectAll                // Each error must be expected.
	expectSome               // Other errors are allowed.
)

func (m *expectMode) IsBoolFlag() bool { return true }
func (m *expectMode) String() string   { return "" }

func (m *expectMode) Set(text string) error {
	mode, ok := map[string]expectMode{"false": expectNothing, "true": expectAll, "all": expectAll, "only-expected": expectSome}[text]
	if !ok {
		return errors.New("it is 'all' or 'only-expected'")
	}
	*m = mode
	return nil
}

// expectation is a comment such as `expected-error @+1 {{text}}`.
type expectation struct {
	kind, text string
	matches    func(message string) bool
	at         ir.Location // Of the comment.
	line       int         // Where the diagnostic must be; 0 is in no file.
	met        bool
}

var expectationSyntax = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`expected-(error|warning|remark|note)(-re)? *(?:@([+-]\d+|above|below|unknown))? *\{\{(.*)\}\}`)
})

func expectations(file string, p part) (all []*expectation, err error) {
	var below []*expectation // Those that wait for the next line that is no expectation.
	number, above := p.line-1, p.line-1
	for line := range strings.Lines(p.text) {
		number++
		match := expectationSyntax().FindStringSubmatch(line)
		if match == nil {
			for _, x := range below {
				x.line = number
			}
			below, above = nil, number
			continue
		}
		x := &expectation{kind: match[1], text: match[4], at: ir.FileLocation(file, number, strings.Index(line, match[0])+1), line: number}
		x.matches = func(message string) bool { return strings.Contains(message, x.text) }
		if match[2] != "" {
			pattern, err := compileExpected(x.text)
			if err != nil {
				return nil, ir.Errorf(x.at, "%v", err)
			}
			x.matches = pattern.MatchString
		}
		switch match[3] {
		case "above":
			x.line = above
		case "below":
			below = append(below, x)
		case "unknown":
			x.line = 0
		default:
			offset, _ := strconv.Atoi(match[3]) // 0 if there is none.
			x.line += offset
		}
		all = append(all, x)
	}
	return all, nil
}

// compileExpected reads the text of `expected-error-re`: it is literal, but for a regular expression in each {{ }}.
func compileExpected(text string) (*regexp.Regexp, error) {
	var pattern strings.Builder
	for text != "" {
		literal, rest, opens := strings.Cut(text, "{{")
		inner, after, closes := strings.Cut(rest, "}}")
		if opens && !closes {
			return nil, errors.New("the regular expression has no closing '}}'")
		}
		pattern.WriteString(regexp.QuoteMeta(literal) + "(?:" + inner + ")")
		text = after
	}
	return regexp.Compile(pattern.String())
}

// check returns each error that no comment expects, and each expectation that was not met.
// A note need not be expected.
func (m expectMode) check(file string, p part, found error) error {
	all, err := expectations(file, p)
	if err != nil {
		return err
	}
	byLine := map[int][]*expectation{}
	for _, x := range all {
		byLine[x.line] = append(byLine[x.line], x)
	}
	meet := func(kind string, e *ir.Error) bool {
		_, line, _, _ := e.Loc.Position()
		i := slices.IndexFunc(byLine[line], func(x *expectation) bool { return !x.met && x.kind == kind && x.matches(e.Message) })
		if i >= 0 {
			byLine[line][i].met = true
		}
		return i >= 0
	}
	var mismatches []error
	for _, e := range ir.Errors(found) {
		if !meet("error", e) && m == expectAll {
			mismatches = append(mismatches, ir.Errorf(e.Loc, "unexpected error: %s", e.Message))
		}
		for _, note := range e.Notes {
			meet("note", note)
		}
	}
	for _, x := range all {
		if !x.met {
			mismatches = append(mismatches, ir.Errorf(x.at, "the expected %s \"%s\" did not occur", x.kind, x.text))
		}
	}
	return errors.Join(mismatches...)
}
