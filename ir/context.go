package ir

import (
	"iter"
	"maps"
	"slices"
)

// Context is the dialects that text may use, and how strictly it is checked.
// Building IR needs none. Once its fields are set, goroutines may share it.
type Context struct {
	// AllowUnregistered accepts ops, types and attributes of dialects that are not loaded.
	AllowUnregistered bool
	// AllowStubs accepts ops whose verifier or constraints are stubs.
	AllowStubs bool
	// Strict refuses what odsgen's dialects accept and MLIR's do not.
	Strict bool

	dialects map[string]*Dialect
	ops      map[string]*OpInfo
	// hooks has those of each dialect, and then those of its extensions.
	hooks map[string][]Hooks
	// linesBefore is how many lines of its file precede the text to be parsed.
	linesBefore uint32
}

// NewContext loads the dialects and those that they require. Of two with one name the later wins,
// unless it extends the other.
func NewContext(dialects ...*Dialect) *Context {
	c := &Context{dialects: map[string]*Dialect{}, ops: map[string]*OpInfo{}, hooks: map[string][]Hooks{}}
	for _, d := range dialects {
		c.load(d)
	}
	for _, d := range c.dialects {
		for _, info := range d.Ops {
			c.ops[info.Name] = info
		}
	}
	return c
}

func (c *Context) load(d *Dialect) {
	for _, required := range d.Requires {
		if c.dialects[required.Name] == nil {
			c.load(required)
		}
	}
	if !d.Extends {
		delete(c.hooks, d.Name)
	}
	c.hooks[d.Name] = append(c.hooks[d.Name], d.Hooks)
	if base := c.dialects[d.Name]; d.Extends && base != nil {
		merged := *base
		merged.Ops, merged.Types, merged.Attrs = slices.Concat(base.Ops, d.Ops), union(base.Types, d.Types), union(base.Attrs, d.Attrs)
		merged.Requires = append(slices.Clip(base.Requires), d) // So that the extension's Hooks can be found.
		d = &merged
	}
	c.dialects[d.Name] = d
}

func union[V any](a, b map[string]V) map[string]V {
	all := map[string]V{}
	maps.Copy(all, a)
	maps.Copy(all, b)
	return all
}

// Dialect returns the loaded dialect of that name, or nil.
func (c *Context) Dialect(name string) *Dialect { return c.dialects[name] }

// Dialects yields the loaded dialects in order of name.
func (c *Context) Dialects() iter.Seq[*Dialect] {
	return func(yield func(*Dialect) bool) {
		for _, name := range slices.Sorted(maps.Keys(c.dialects)) {
			if !yield(c.dialects[name]) {
				return
			}
		}
	}
}

// Op returns the loaded op of that name, or nil.
func (c *Context) Op(name string) *OpInfo { return c.ops[name] }

// FromLine returns a copy of c for parsing text that starts at that line of its file, not at line 1.
func (c *Context) FromLine(line int) *Context {
	moved := *c
	moved.linesBefore = uint32(max(line, 1) - 1)
	return &moved
}
