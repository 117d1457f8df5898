package ir

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Aliased is a type or attribute that prints once, before the op, and by name wherever it is used.
type Aliased interface {
	// AliasName suggests the name, or is empty to print this one in place.
	AliasName() string
}

// AliasName is "map".
func (*AffineMapAttr) AliasName() string { return "map" }

// AliasName is "set".
func (*IntegerSetAttr) AliasName() string { return "set" }

// AliasName is "loc".
func (Location) AliasName() string { return "loc" }

// AliasName is "distinct", unless the attribute holds nothing.
func (a *DistinctAttr) AliasName() string {
	if a.value == Attribute(Unit) {
		return ""
	}
	return "distinct"
}

// AliasName is "tuple" for a long tuple.
func (t *TupleType) AliasName() string {
	if len(t.Types()) <= 16 {
		return ""
	}
	return "tuple"
}

// entity is a Type or an Attribute.
type entity interface{ fmt.Stringer }

func aliasName(e entity) string {
	if a, ok := e.(Aliased); ok {
		return a.AliasName()
	}
	return ""
}

// mention is a use, by an op, of something that has an alias or holds one.
type mention struct {
	entity     entity
	deferrable bool // An op's own location, which may be defined after the op.
}

// aliasPrinter is the part of Printer that finds and writes aliases. A file is first printed as a
// survey. Most files have no alias, and then that text is final; any other is printed again.
type aliasPrinter struct {
	surveying bool
	mentions  []mention
	found     int  // How many aliases the survey has met.
	inside    bool // A type or attribute is being written.
	aliases   map[entity]string
	// visit, if set, takes each type and attribute in place of printing it.
	visit func(e entity)
}

// entity writes the alias of e, or calls spell if it has none.
func (p *Printer) entity(e entity, spell func()) {
	switch {
	case p.surveying:
		found, inside := p.found, p.inside
		if aliasName(e) != "" {
			p.found++
		} else {
			p.inside = true
			spell()
			p.inside = inside
		}
		if !inside && p.found != found {
			p.mentions = append(p.mentions, mention{entity: e})
		}
	case p.visit != nil:
		p.visit(e)
	case p.aliases != nil && aliasName(e) != "" && p.aliases[e] != "":
		p.Print(p.aliases[e])
	default:
		spell()
	}
}

// forget drops the mentions from start on, and reports whether there were any.
func (p *Printer) forget(start int) bool {
	had := len(p.mentions) > start
	p.mentions = p.mentions[:start]
	return had
}

func (p *Printer) spell(e entity) {
	if t, ok := e.(Type); ok {
		p.spellType(t)
	} else if a, ok := e.(Attribute); ok {
		p.spellTypedAttr(a)
	}
}

// aliasNode is a type or attribute among those that the mentions lead to.
type aliasNode struct {
	mention
	name     string // With its sigil; empty if it has no alias.
	depth    int    // 0 if it neither has nor holds an alias.
	children []*aliasNode
}

type aliasGraph struct {
	nodes map[entity]*aliasNode
	named []*aliasNode
}

func (g *aliasGraph) add(m mention) *aliasNode {
	if n := g.nodes[m.entity]; n != nil {
		if !m.deferrable {
			n.hoist()
		}
		return n
	}
	n := &aliasNode{mention: m}
	g.nodes[m.entity] = n
	if name := aliasName(m.entity); name != "" {
		n.name, n.depth, g.named = legalAlias(m.entity, name), 1, append(g.named, n)
	}
	var p Printer
	p.visit = func(e entity) {
		child := g.add(mention{e, m.deferrable})
		if child.depth > 0 {
			n.depth, n.children = max(n.depth, child.depth+1), append(n.children, child)
		}
	}
	p.spell(m.entity)
	return n
}

func (n *aliasNode) hoist() {
	if n.deferrable {
		n.deferrable = false
		for _, child := range n.children {
			child.hoist()
		}
	}
}

// legalAlias makes a name that reads back as an alias, whatever number follows it.
func legalAlias(e entity, name string) string {
	if name = strings.ReplaceAll(legalName(name), ".", "2E"); charClass[name[len(name)-1]]&classDigit != 0 {
		name += "_"
	}
	if _, isType := e.(Type); isType {
		return "!" + name
	}
	return "#" + name
}

// nameAliases returns the aliases in an order in which each comes after those that it holds.
func nameAliases(mentions []mention) []*aliasNode {
	g := aliasGraph{nodes: map[entity]*aliasNode{}}
	for _, m := range mentions {
		g.add(m)
	}
	slices.SortStableFunc(g.named, func(a, b *aliasNode) int { return cmp.Or(a.depth-b.depth, strings.Compare(a.name, b.name)) })
	uses := map[string]int{}
	for _, n := range g.named {
		base := n.name[1:]
		if uses[base]++; uses[base] > 1 {
			n.name += strconv.Itoa(uses[base] - 1)
		}
	}
	return g.named
}

// printFile writes a top-level op with its aliases and resources.
func printFile(op *Op, options PrintOptions) *Printer {
	p := &Printer{options: options}
	p.surveying = true
	if p.root(op); p.found > 0 {
		aliases := nameAliases(p.mentions)
		p = &Printer{options: options, out: p.out[:0]}
		p.aliases = make(map[entity]string, len(aliases))
		for _, n := range aliases {
			p.aliases[n.entity] = n.name
		}
		p.defineAliases(aliases, false)
		p.root(op)
		p.defineAliases(aliases, true)
	}
	p.metadata(op.parts().external)
	return p
}

func (p *Printer) defineAliases(aliases []*aliasNode, deferred bool) {
	for _, n := range aliases {
		if n.deferrable == deferred {
			p.Print(n.name)
			p.Print(" = ")
			p.spell(n.entity)
			p.Print("\n")
		}
	}
}

// numbering numbers things in the order in which they are printed.
type numbering[T comparable] map[T]int

func (n *numbering[T]) number(x T) int {
	if *n == nil {
		*n = numbering[T]{}
	}
	number, ok := (*n)[x]
	if !ok {
		number = len(*n)
		(*n)[x] = number
	}
	return number
}
