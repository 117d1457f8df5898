package ir

import (
	"maps"
	"strings"
)

// A dialect that gives way is younger than some text that uses its name. Such text was written for AllowUnregistered,
// so its ops are in the generic form, and they may mean anything. It must still open. An op, type or attribute that
// the dialect lacks is simply unregistered. One that it has under other rules is a mistake at first. Then the whole
// text is read again without such dialects, since an op's validity depends on those around it.

// acceptsStrangers reports whether an op, type or attribute that d does not define is read as if d were not loaded.
func (c *Context) acceptsStrangers(d *Dialect) bool {
	return d != nil && d.GivesWay && c.AllowUnregistered && !c.Strict
}

// readTolerantly calls read with c, and if that fails, without the dialects that give way.
// If both fail, it returns the first mistake.
func (c *Context) readTolerantly(text string, read func(c *Context) error) error {
	mistake := read(c)
	if mistake == nil {
		return nil
	}
	older := c.withoutYounger(text)
	if older == nil || read(older) != nil {
		return mistake
	}
	if c.Tolerated != nil {
		c.Tolerated(mistake)
	}
	return nil
}

// withoutYounger returns a copy of c that lacks the dialects which give way to the text, or nil if there is none.
func (c *Context) withoutYounger(text string) *Context {
	isYounger := func(name string, d *Dialect) bool {
		return c.acceptsStrangers(d) &&
			(strings.Contains(text, `"`+name+".") || strings.Contains(text, "#"+name) || strings.Contains(text, "!"+name))
	}
	older := *c
	older.dialects = maps.Clone(c.dialects)
	maps.DeleteFunc(older.dialects, isYounger)
	if len(older.dialects) == len(c.dialects) {
		return nil
	}
	older.ops = map[string]*OpInfo{}
	for _, d := range older.dialects {
		older.addOps(d)
	}
	return &older
}
