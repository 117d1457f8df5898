package codegen

import (
	"slices"

	"github.com/dave/jennifer/jen"

	"github.com/odsgen/odsgen/ods"
)

// This file has what the formats of ops share with those of types and attributes: literals,
// white space and optional groups.

// reader writes the parser for the variables of one kind of format.
type reader interface {
	read(g *jen.Group, e *ods.Element)
	// at returns the test for whether e comes next.
	at(e *ods.Element) ods.Code
	// custom returns the statement that calls a directive, and those that store what it gives.
	custom(e *ods.Element) (call jen.Code, store []jen.Code)
}

func readAll(r reader, g *jen.Group, elements []*ods.Element) {
	for _, e := range elements {
		switch e.Kind {
		case ods.Whitespace:
		case ods.Literal:
			g.Add(line("p.Expect($0)", ods.Quote(e.Text)))
		case ods.Group:
			readGroup(r, g, e)
		case ods.Custom:
			if call, store := r.custom(e); store == nil {
				g.Add(call)
			} else {
				g.Block(append([]jen.Code{call}, store...)...)
			}
		default:
			r.read(g, e)
		}
	}
}

func readGroup(r reader, g *jen.Group, group *ods.Element) {
	var condition, first []jen.Code
	rest := group.Then[group.Leader():]
	switch leader := rest[0]; leader.Kind {
	case ods.Literal:
		condition, rest = []jen.Code{line("p.Accept($0)", ods.Quote(leader.Text))}, rest[1:]
	case ods.Custom:
		call, store := r.custom(leader)
		condition, first, rest = []jen.Code{call, jen.Id("present")}, store, rest[1:]
	default:
		condition = []jen.Code{code(r.at(leader))}
	}
	branch := g.If(condition...).BlockFunc(func(g *jen.Group) {
		for _, statement := range first {
			g.Add(statement)
		}
		readAll(r, g, rest)
	})
	if group.Else != nil {
		branch.Else().BlockFunc(func(g *jen.Group) { readAll(r, g, group.Else) })
	}
}

// callDirective returns the call of a directive's parser, with a new variable for each thing that it gives.
func callDirective(e *ods.Element, hooks ods.Code, input func(*ods.Element) ods.Code, store func(*ods.Element, ods.Code) jen.Code) (jen.Code, []jen.Code) {
	args := []ods.Code{"p"}
	var outputs []ods.Code
	var stores []jen.Code
	for _, arg := range e.Args {
		if arg.IsRef {
			args = append(args, input(arg))
		} else {
			name := "x" + num(len(outputs))
			outputs, stores = append(outputs, name), append(stores, store(arg, name))
		}
	}
	if e.Directive.MayBeAbsent {
		outputs = append(outputs, "present")
	}
	call := e.Directive.Parse.WithHooks(hooks) + "(" + join(args, ", ") + ")"
	if outputs != nil {
		call = join(outputs, ", ") + " := " + call
	}
	return code(call), stores
}

// writer writes the printer for the variables of one kind of format.
type writer interface {
	write(g *jen.Group, e *ods.Element)
	// present returns the test for whether e has anything to print.
	present(e *ods.Element) ods.Code
	// hazard is present for a format that can fall back on the generic form, and gives "" for any other.
	hazard(e *ods.Element) ods.Code
}

// writeAll gathers neighbouring text into one call. Within a group, anchor is known to be there.
func writeAll(w writer, g *jen.Group, elements []*ods.Element, anchor *ods.Element) {
	text := ""
	flush := func() {
		if text != "" {
			g.Add(line("p.Print($0)", ods.Quote(text)))
		}
		text = ""
	}
	for _, e := range elements {
		if e.IfAbsent != nil || e.IfPresent != nil {
			flush()
		}
		guard(w, g, e, e.IfAbsent, true)
		mayBeAbsent := (e.Kind == ods.Attribute && e.Attr.Default == "" || e.Kind == ods.Parameter) && e != anchor && e.CanBeAbsent()
		if e.Space && !mayBeAbsent {
			text += " "
		} else if e.Apart && !mayBeAbsent {
			flush()
			g.Op("p.Apart()")
		}
		if e.Kind == ods.Literal || e.Kind == ods.Whitespace && e.Text != "\n" {
			text += e.Text
			continue
		} else if e.Silent {
			continue
		}
		switch flush(); {
		case e.Kind == ods.Whitespace:
			g.Op("p.Newline()")
		case e.Kind == ods.Group:
			writeGroup(w, g, e)
		case e.Kind == ods.Clauses:
			writeAll(w, g, e.Args, nil)
		case mayBeAbsent:
			g.If(code(w.present(e))).BlockFunc(func(g *jen.Group) {
				alone := *e
				alone.IfAbsent, alone.IfPresent = nil, nil
				writeAll(w, g, []*ods.Element{&alone}, &alone)
			})
		default:
			w.write(g, e)
		}
		guard(w, g, e, e.IfPresent, false)
	}
	flush()
}

// guard makes the printer give up if one of the tokens comes next, while e is absent or else present.
func guard(w writer, g *jen.Group, e *ods.Element, tokens []string, absent bool) {
	if tokens == nil {
		return
	}
	check := line("defer p.NotBefore(op, $0)()", join(quoteAll(tokens), ", "))
	test := w.hazard(e)
	if e.Kind == ods.Attribute && !absent {
		test = ods.Go("pred.AttrType(op.Slot($0)) == ir.None", num(e.Attr.Index))
	}
	if test != "" && absent {
		g.If(code("!(" + test + ")")).Block(check)
	} else if test != "" {
		g.If(code(test)).Block(check)
	}
}

func writeGroup(w writer, g *jen.Group, group *ods.Element) {
	condition := w.present(group.Anchor)
	if group.AnchorInElse {
		condition = "!(" + condition + ")"
	}
	branch := g.If(code(condition)).BlockFunc(func(g *jen.Group) {
		lost := unprinted(w, group, group.Else)
		if leader := group.Then[group.Leader()]; leader != group.Anchor && leader.Kind != ods.Custom && leader.CanBeAbsent() {
			if test := w.hazard(leader); test != "" && test != condition {
				lost = append(lost, "!("+test+")") // A parser would not enter the group.
			}
		}
		giveUpIf(g, lost)
		writeAll(w, g, group.Then, group.Anchor)
	})
	if lost := unprinted(w, group, group.Then); group.Else != nil || lost != nil {
		branch.Else().BlockFunc(func(g *jen.Group) {
			giveUpIf(g, lost)
			writeAll(w, g, group.Else, group.Anchor)
		})
	}
}

// unprinted returns a test for each thing in a group's branch that the op may have although the other branch is taken.
func unprinted(w writer, group *ods.Element, branch []*ods.Element) (tests []ods.Code) {
	known := []ods.Code{"", w.hazard(group.Anchor)}
	for _, arg := range group.Anchor.Args {
		if arg.CanBeAbsent() {
			known = append(known, w.hazard(arg))
		}
	}
	var visit func(elements []*ods.Element)
	visit = func(elements []*ods.Element) {
		for _, e := range elements {
			switch e.Kind {
			case ods.Attribute, ods.Operands, ods.Types, ods.Regions, ods.Successors:
				if test := w.hazard(e); !slices.Contains(known, test) {
					tests, known = append(tests, test), append(known, test)
				}
			case ods.Group:
				visit(e.Then)
				visit(e.Else)
			}
		}
	}
	visit(branch)
	return tests
}

func giveUpIf(g *jen.Group, tests []ods.Code) {
	if tests != nil {
		g.If(code(join(tests, " || "))).Block(jen.Op("p.UseGenericForm()"))
	}
}

// anyPresent is the test for an element that stands for its arguments.
func anyPresent(w writer, e *ods.Element) ods.Code {
	var tests []ods.Code
	seen := map[ods.Code]bool{}
	for _, arg := range e.Args {
		if !arg.CanBeAbsent() {
			continue
		} else if test := w.present(arg); !seen[test] {
			tests, seen[test] = append(tests, test), true
		}
	}
	if tests == nil {
		return "false"
	}
	return join(tests, " || ")
}
