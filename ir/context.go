package ir

import (
	"iter"
	"maps"
	"slices"
)

// Context holds the dialects that text may use, and says how strictly IR is checked.
// Building IR does not need one. Once its fields are set, goroutines may share it.
type Context struct {
	// AllowUnregistered accepts ops, types and attributes of dialects that are not loaded.
	AllowUnregistered bool
	// AllowStubs accepts ops whose verifier or constraints are stubs, and keeps as text each type or attribute that
	// only a stub could read. With AllowUnregistered, it also accepts ops that a loaded dialect lacks.
	AllowStubs bool
	// Strict refuses what odsgen's dialects accept and MLIR's do not.
	Strict bool
	// Tolerated, if set, hears of each mistake for which a text was read without the dialects that give way.
	Tolerated func(mistake error)

	dialects map[string]*Dialect
	ops      map[string]*OpInfo
	// hooks maps a dialect's name to its own hooks, followed by those of its extensions.
	hooks map[string][]Hooks
	// linesBefore is how many lines of its file precede the text to be parsed.
	linesBefore uint32
}

// NewContext loads the dialects and those that they require. If two have the same name, the later one replaces
// the earlier, unless it extends it or gives way.
func NewContext(dialects ...*Dialect) *Context {
	c := &Context{dialects: map[string]*Dialect{}, ops: map[string]*OpInfo{}, hooks: map[string][]Hooks{}}
	for _, d := range dialects {
		c.load(d)
	}
	for _, d := range c.dialects {
		c.addOps(d)
	}
	return c
}

// With returns a copy of c that has also loaded those of the dialects whose names it does not know.
func (c *Context) With(dialects ...*Dialect) *Context {
	more := *c
	more.dialects, more.ops, more.hooks = union(c.dialects, nil), union(c.ops, nil), union(c.hooks, nil)
	for _, d := range dialects {
		if more.dialects[d.Name] == nil {
			more.load(d)
		}
	}
	for name, d := range more.dialects {
		if c.dialects[name] == nil {
			more.addOps(d)
		}
	}
	return &more
}

func (c *Context) addOps(d *Dialect) {
	for _, info := range d.Ops {
		c.ops[info.Name] = info
	}
}

func (c *Context) load(d *Dialect) {
	for _, required := range d.Requires {
		if loaded := c.dialects[required.Name]; loaded == nil || loaded.GivesWay && !required.GivesWay {
			c.load(required)
		}
	}
	if loaded := c.dialects[d.Name]; loaded != nil && d.GivesWay && !loaded.GivesWay {
		return
	}
	if !d.Extends {
		delete(c.hooks, d.Name)
	}
	c.hooks[d.Name] = append(c.hooks[d.Name], d.Hooks)
	if base := c.dialects[d.Name]; d.Extends && base != nil {
		d = extended(base, d)
	}
	c.dialects[d.Name] = d
}

// extended returns a copy of base that also has the extension's ops, types and attributes.
// Where both have a name, the extension's wins. The patterns of base's op go with it: they would misread the other.
func extended(base, extension *Dialect) *Dialect {
	merged := *base
	own := map[string]bool{}
	for _, info := range extension.Ops {
		own[info.Name] = true
	}
	kept := slices.DeleteFunc(slices.Clone(base.Ops), func(info *OpInfo) bool { return own[info.Name] })
	merged.Ops = append(kept, extension.Ops...)
	merged.Types = union(base.Types, extension.Types)
	merged.Attrs = union(base.Attrs, extension.Attrs)
	if extension.Patterns != nil {
		merged.Patterns = func() []Pattern { return slices.Concat(base.patterns(), extension.patterns()) }
	}
	merged.Requires = append(slices.Clip(base.Requires), extension) // So that the extension's Hooks can be found.
	return &merged
}

func (d *Dialect) patterns() []Pattern {
	if d.Patterns == nil {
		return nil
	}
	return d.Patterns()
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
