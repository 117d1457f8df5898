package pass

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/odsgen/odsgen/internal/source"
	"github.com/odsgen/odsgen/ir"
)

// Parse reads a pipeline such as "builtin.module(cse,func.func(canonicalize{top-down=false}))".
// known holds the passes that it may name. An error is an *ir.Error, placed in the file "<pipeline>".
func Parse(text string, known []Pass) (*Pipeline, error) {
	r := &reader{rest: text, known: map[string]Pass{}}
	for _, pass := range known {
		r.known[pass.Name] = pass
	}
	p, err := r.pipeline()
	if err != nil {
		before := text[:len(text)-len(r.rest)]
		line, col := strings.Count(before, "\n")+1, len(before)-strings.LastIndexByte(before, '\n')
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
	} else if err := r.steps(p); err != nil {
		return nil, err
	} else if r.skipSpace(); r.rest != "" {
		return nil, errors.New("expected the end of the pipeline")
	}
	return p, nil
}

// reader holds what is left to read. After an error, that starts at the mistake.
type reader struct {
	rest  string
	known map[string]Pass
}

func (r *reader) skipSpace() { r.rest = strings.TrimLeftFunc(r.rest, unicode.IsSpace) }

func (r *reader) accept(mark string) (found bool) {
	r.skipSpace()
	r.rest, found = strings.CutPrefix(r.rest, mark)
	return found
}

func (r *reader) name() (name string) {
	r.skipSpace()
	after := strings.TrimLeftFunc(r.rest, func(c rune) bool { return !unicode.IsSpace(c) && !strings.ContainsRune("(){},=", c) })
	name, r.rest = r.rest[:len(r.rest)-len(after)], after
	return name
}

// steps reads what follows an opening parenthesis, and the closing one.
func (r *reader) steps(p *Pipeline) error {
	for more := !r.accept(")"); more; more = !r.accept(")") {
		if len(p.steps) > 0 && !r.accept(",") {
			return errors.New("expected ',' or ')'")
		} else if err := r.step(p); err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) step(p *Pipeline) (err error) {
	r.skipSpace()
	start := r.rest
	name := r.name()
	if name == "" {
		return errors.New("expected the name of a pass or an op")
	} else if r.accept("(") {
		return r.steps(p.Nest(name))
	}
	options := ""
	if r.accept("{") {
		if options, err = r.until('}'); err != nil {
			return err
		}
	}
	switch pass, ok := r.known[name]; {
	case !ok:
		err = fmt.Errorf("unknown pass '%s'%s", name, source.Suggest(name, maps.Keys(r.known)))
	case pass.Anchor != "" && pass.Anchor != p.anchor && !p.takesAny() && p.anchor != "builtin.module":
		err = fmt.Errorf("'%s' runs on '%s', not on '%s'; nest it, as in '%[2]s(%[1]s)'", name, pass.Anchor, p.anchor)
	default:
		err = p.Add(pass, options)
	}
	if err != nil {
		r.rest = start
	}
	return err
}

// until reads up to and past the mark that ends a braced or quoted text.
func (r *reader) until(end byte) (string, error) {
	start := r.rest
	for r.rest != "" {
		c := r.rest[0]
		if r.rest = r.rest[1:]; c == end {
			return start[:len(start)-len(r.rest)-1], nil
		} else if inner, opens := closer(c); opens && end == '}' {
			if _, err := r.until(inner); err != nil {
				return "", err
			}
		}
	}
	return "", fmt.Errorf("expected a closing %c", end)
}

func closer(c byte) (end byte, opens bool) {
	if c == '{' {
		return '}', true
	}
	return c, c == '"' || c == '\''
}

// value reads a braced or quoted text, or else up to the next space.
func (r *reader) value() (value string, err error) {
	if r.rest != "" {
		if end, opens := closer(r.rest[0]); opens {
			r.rest = r.rest[1:]
			return r.until(end)
		}
	}
	after := strings.TrimLeftFunc(r.rest, func(c rune) bool { return !unicode.IsSpace(c) })
	value, r.rest = r.rest[:len(r.rest)-len(after)], after
	return value, nil
}

func parseOptions(pass Pass, text string) (values map[Setting]string, err error) {
	known := map[string]Setting{}
	for _, option := range pass.Options {
		name, _ := option.Describe()
		known[name] = option
	}
	values = map[Setting]string{}
	r := &reader{rest: text}
	for r.skipSpace(); r.rest != ""; r.skipSpace() {
		name, value := r.name(), ""
		option := known[name]
		if name == "" {
			return nil, fmt.Errorf("expected the name of an option before '%s'; spaces separate options", r.rest)
		} else if option == nil {
			return nil, fmt.Errorf("unknown option '%s'%s", name, cmp.Or(source.Suggest(name, maps.Keys(known)), listed(known)))
		}
		if r.accept("=") {
			value, err = r.value()
		}
		if err == nil {
			err = option.check(value)
		}
		if err != nil {
			return nil, err
		}
		values[option] = value
	}
	return values, nil
}

func listed(options map[string]Setting) string {
	if len(options) == 0 {
		return "; the pass has none"
	}
	return "; the pass has " + strings.Join(slices.Sorted(maps.Keys(options)), ", ")
}
