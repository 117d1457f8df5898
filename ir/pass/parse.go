package pass

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/odsgen/odsgen/internal/source"
	"github.com/odsgen/odsgen/ir"
)

// Parse reads a pipeline such as "builtin.module(cse,func.func(canonicalize{top-down=false}))".
// known holds the passes that it may name. An error is an *ir.Error, placed in the file "<pipeline>".
func Parse(text string, known []Pass) (*Pipeline, error) {
	r := &reader{rest: text, known: map[string]Pass{}}
	for _, pass := range known {
		if earlier, isTaken := r.known[pass.Name]; !isTaken || earlier.GivesWay || !pass.GivesWay {
			r.known[pass.Name] = pass
		}
	}
	p, err := r.pipeline()
	if err != nil {
		before := text[:len(text)-len(r.rest)]
		line := strings.Count(before, "\n") + 1
		col := len(before) - strings.LastIndexByte(before, '\n')
		return nil, ir.Errorf(ir.FileLocation("<pipeline>", line, col), "%v", err)
	}
	return p, nil
}

func (r *reader) pipeline() (*Pipeline, error) {
	start := r.rest
	p := &Pipeline{anchor: r.name()}
	if p.anchor == "" || !r.accept("(") {
		r.rest = start
		return nil, errors.New("a pipeline starts with the op that it runs on, as in 'builtin.module(cse)'")
	}
	if err := r.steps(p); err != nil {
		return nil, err
	}
	r.skipSpace()
	if r.rest != "" {
		return nil, errors.New("expected the end of the pipeline")
	}
	return p, nil
}

// reader holds the text that is left to read. After an error, that text starts at the mistake.
type reader struct {
	rest  string
	known map[string]Pass
	depth int
}

// maxDepth limits the nesting of parentheses and braces, since a pipeline may come from a file.
const maxDepth = 1000

var errTooDeep = fmt.Errorf("a pipeline may nest at most %d deep", maxDepth)

func (r *reader) skipSpace() { r.rest = strings.TrimLeftFunc(r.rest, unicode.IsSpace) }

func (r *reader) accept(mark string) (found bool) {
	r.skipSpace()
	r.rest, found = strings.CutPrefix(r.rest, mark)
	return found
}

func (r *reader) name() string {
	r.skipSpace()
	return r.upTo(func(c rune) bool { return unicode.IsSpace(c) || strings.ContainsRune("(){},=", c) })
}

// upTo reads the text before the first character for which stop is true, or else all of it.
func (r *reader) upTo(stop func(c rune) bool) string {
	end := strings.IndexFunc(r.rest, stop)
	if end < 0 {
		end = len(r.rest)
	}
	text := r.rest[:end]
	r.rest = r.rest[end:]
	return text
}

// steps reads what follows an opening parenthesis, and the closing one.
func (r *reader) steps(p *Pipeline) error {
	if r.depth == maxDepth {
		return errTooDeep
	}
	r.depth++
	defer func() { r.depth-- }()
	for !r.accept(")") {
		if len(p.steps) > 0 && !r.accept(",") {
			return errors.New("expected ',' or ')'")
		}
		if err := r.step(p); err != nil {
			return err
		}
	}
	return nil
}

// step reads a pass with its options, or a nested pipeline, and appends it to p.
func (r *reader) step(p *Pipeline) (err error) {
	r.skipSpace()
	start := r.rest
	name := r.name()
	if name == "" {
		return errors.New("expected the name of a pass or an op")
	}
	if r.accept("(") {
		return r.steps(p.Nest(name))
	}
	options := ""
	if r.accept("{") {
		options, err = r.until('}')
		if err != nil {
			return err
		}
	}
	if err := r.addPass(p, name, options); err != nil {
		r.rest = start
		return err
	}
	return nil
}

func (r *reader) addPass(p *Pipeline, name, options string) error {
	pass, ok := r.known[name]
	if !ok {
		return fmt.Errorf("unknown pass '%s'%s", name, source.Suggest(name, maps.Keys(r.known)))
	}
	runsHere := pass.Anchor == "" || pass.Anchor == p.anchor
	mayHoldAnchor := p.takesAny() || p.anchor == "builtin.module" // Then the runner nests the pass itself.
	if !runsHere && !mayHoldAnchor {
		return fmt.Errorf("'%s' runs on '%s', not on '%s'; nest it, as in '%[2]s(%[1]s)'", name, pass.Anchor, p.anchor)
	}
	return p.Add(pass, options)
}

// until reads a braced or quoted text, and consumes the mark that ends it. Braces may hold braces and quotes.
func (r *reader) until(end byte) (string, error) {
	if r.depth == maxDepth {
		return "", errTooDeep
	}
	r.depth++
	defer func() { r.depth-- }()
	start := r.rest
	for r.rest != "" {
		c := r.rest[0]
		r.rest = r.rest[1:]
		if c == end {
			return start[:len(start)-len(r.rest)-1], nil
		}
		if inner, opens := closer(c); opens && end == '}' {
			if _, err := r.until(inner); err != nil {
				return "", err
			}
		}
	}
	return "", fmt.Errorf("expected a closing %c", end)
}

// closer reports whether c opens a braced or quoted text, and returns the mark that ends it.
func closer(c byte) (end byte, opens bool) {
	if c == '{' {
		return '}', true
	}
	return c, c == '"' || c == '\''
}

// value reads up to the next space that is outside braces and quotes, and takes off those that are around all of it.
func (r *reader) value() (value string, err error) {
	start := r.rest
	if r.rest != "" {
		if end, opens := closer(r.rest[0]); opens {
			r.rest = r.rest[1:]
			value, err = r.until(end)
			if err != nil || !strings.HasPrefix(r.rest, ",") { // Otherwise that was the first item of a list.
				return value, err
			}
		}
	}
	r.rest = start
	return r.balanced(unicode.IsSpace), nil
}

// balanced is upTo, but passes over braces, and over quotes at the start of a list's item. From the first one that is
// not closed, all of them are ordinary characters.
func (r *reader) balanced(stop func(c rune) bool) string {
	start, startsItem, isBroken := r.rest, true, false
	for r.rest != "" {
		c, size := utf8.DecodeRuneInString(r.rest)
		if stop(c) {
			break
		}
		end, opens := closer(r.rest[0])
		r.rest = r.rest[size:]
		if after := r.rest; opens && (startsItem || c == '{') && !isBroken {
			if _, err := r.until(end); err != nil {
				r.rest, isBroken = after, true
			}
		}
		startsItem = c == ','
	}
	return start[:len(start)-len(r.rest)]
}

// bare takes off the braces or quotes that are around all of a text.
func bare(text string) string {
	if text == "" {
		return ""
	}
	r := &reader{rest: text[1:]}
	if end, opens := closer(text[0]); opens {
		if inner, err := r.until(end); err == nil && r.rest == "" {
			return inner
		}
	}
	return text
}

// parseOptions checks a list such as "top-down=false max-iterations=3", and returns the text of each value.
func parseOptions(pass Pass, text string) (map[Setting]string, error) {
	known := map[string]Setting{}
	for _, option := range pass.Options {
		name, _ := option.Describe()
		known[name] = option
	}
	values := map[Setting]string{}
	r := &reader{rest: text}
	for r.skipSpace(); r.rest != ""; r.skipSpace() {
		option, value, err := r.option(known)
		if err != nil {
			return nil, err
		}
		if earlier := values[option]; option.isList() && earlier != "" {
			value = strings.TrimSuffix(earlier+","+value, ",")
		}
		values[option] = value
	}
	return values, nil
}

// option reads `name` or `name=value`.
func (r *reader) option(known map[string]Setting) (option Setting, value string, err error) {
	name := r.name()
	if name == "" {
		return nil, "", fmt.Errorf("expected the name of an option before '%s'; spaces separate options", r.rest)
	}
	option = known[name]
	if option == nil {
		hint := cmp.Or(source.Suggest(name, maps.Keys(known)), listed(known))
		return nil, "", fmt.Errorf("unknown option '%s'%s", name, hint)
	}
	if r.accept("=") {
		value, err = r.value()
		if err != nil {
			return nil, "", err
		}
	}
	return option, value, option.check(value)
}

func listed(options map[string]Setting) string {
	if len(options) == 0 {
		return "; the pass has none"
	}
	return "; the pass has " + strings.Join(slices.Sorted(maps.Keys(options)), ", ")
}
