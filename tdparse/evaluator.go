package tdparse

import (
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/internal/source"
	"github.com/odsgen/odsgen/tdparse/internal/ast"
)

// evaluator turns statements into records.
type evaluator struct {
	classes      map[string]*Record
	multiclasses map[string]*Record
	defs         map[string]*Record
	globals      map[string]Value
	typeAliases  map[string]*valueType
	broken       map[string]bool    // Names whose definition had a mistake.
	instances    map[string]*Record // By class and arguments.
	order        []*Record
	anonymous    int
	// whereIs returns the file to include for a name, if one is known.
	whereIs func(name string) string

	context
	steps       int
	suggestions int
	key         []byte
	diagnostics source.Diagnostics
}

// context is what the statement being evaluated stands inside. A mistake unwinds it.
type context struct {
	scope      *scope
	record     *Record // The class or def whose body this is.
	multiclass *Record
	loop       *loop
	lets       []assignment
	defsets    []*defset
	statement  source.Pos
	uses       []source.Pos // Of the classes being instantiated, outermost first.
	depth      int
}

// scope holds local variables, and the fields and template arguments of its record.
type scope struct {
	outer  *scope
	vars   map[string]Value
	record *Record
}

// abandon is the panic that drops the rest of a statement after a mistake.
type abandon struct{}

// attempt runs f and reports whether it ran to its end.
func (e *evaluator) attempt(f func()) (ok bool) {
	saved := e.context
	defer func() {
		e.context = saved
		if stop := recover(); stop != nil {
			if _, ours := stop.(abandon); !ours {
				panic(stop)
			}
		}
	}()
	f()
	return true
}

// errorf reports a mistake. One found inside another file's class is blamed on the use that led there.
func (e *evaluator) errorf(pos source.Pos, format string, args ...any) *source.Diagnostic {
	blamed := pos
	if pos.File != e.statement.File {
		blamed = e.statement
		for _, use := range e.uses {
			if use.File == e.statement.File {
				blamed = use
			}
		}
	}
	d := e.diagnostics.Addf(source.Error, blamed, format, args...)
	if blamed != pos && pos.IsValid() {
		d.Notef(pos, "found here")
	}
	return d
}

func (e *evaluator) failf(pos source.Pos, format string, args ...any) {
	e.errorf(pos, format, args...)
	panic(abandon{})
}

func (e *evaluator) redefined(pos source.Pos, what, name string, first source.Pos) {
	d := e.errorf(pos, "%s '%s' is already defined", what, name)
	if first.IsValid() {
		d.Notef(first, "first defined here")
	}
	panic(abandon{})
}

// maxSuggestions bounds the search for near names, which costs as much as there are names.
const maxSuggestions = 100

// unknown fails for a name that means nothing, in silence if its definition was already blamed.
func (e *evaluator) unknown(name ast.Name, what string, known func() []string) {
	if !e.broken[name.Text] {
		hint := ""
		if file := e.whereIs(name.Text); file != "" {
			hint = fmt.Sprintf("; add: include %q", file)
		} else if e.suggestions++; e.suggestions <= maxSuggestions {
			hint = source.Suggest(name.Text, slices.Values(known()))
		}
		e.errorf(name.Pos, "unknown %s '%s'%s", what, name.Text, hint)
	}
	panic(abandon{})
}

func (e *evaluator) anonymousName() string {
	e.anonymous++
	return fmt.Sprintf("anonymous_%d", e.anonymous-1)
}

// folder folds operators as they are written, with no variables to replace.
func (e *evaluator) folder() *resolver { return e.binder(e.record, nil) }

// qualify returns the name by which values refer to a template argument of r.
func qualify(r *Record, name string) string {
	if r.classType == nil {
		return r.Name + "::" + name
	}
	return r.Name + ":" + name
}

func (s *scope) find(name string) Value {
	for ; s != nil; s = s.outer {
		if v, ok := s.vars[name]; ok {
			return v
		}
		r := s.record
		if r == nil {
			continue
		}
		if f := r.Field(name); f != nil {
			return &variable{name, f.typ}
		}
		if i := r.paramIndex(name); i >= 0 {
			return &variable{r.params[i].Name, r.params[i].typ}
		}
		if name == "NAME" && r.nameVal == nil {
			return &variable{qualify(r, name), stringType}
		}
	}
	return nil
}

func (r *Record) paramName(i int) string { return r.params[i].Name[len(qualify(r, "")):] }

func (r *Record) paramIndex(name string) int {
	for i := range r.params {
		if r.paramName(i) == name {
			return i
		}
	}
	return -1
}

func (s *scope) define(name string, v Value) {
	if s.vars == nil {
		s.vars = map[string]Value{}
	}
	s.vars[name] = v
}

// nested runs f in a new scope.
func (e *evaluator) nested(record *Record, f func()) {
	e.scope = &scope{outer: e.scope, record: record}
	f()
	e.scope = e.scope.outer
}
