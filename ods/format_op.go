package ods

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/odsgen/odsgen/internal/source"
	"github.com/odsgen/odsgen/tdparse"
)

// opBinder gives the names in an op's format their meaning, and checks that the format covers the op.
type opBinder struct {
	*loader
	op *Op
	// written has each member that the format reads, and typed each value whose type it reads.
	written map[*Member]bool
	typed   map[*Value]bool
	dicts   map[ElementKind]bool
	// misspelt is set after an unknown name, which is probably what the format seems to lack.
	misspelt bool
}

func (l *loader) opFormat(op *Op, text *tdparse.String) {
	elements, ok := l.parseFormat(text)
	if !ok {
		return
	}
	b := &opBinder{loader: l, op: op, written: map[*Member]bool{}, typed: map[*Value]bool{}, dicts: map[ElementKind]bool{}}
	before := l.errors
	l.refuseAnchors(elements)
	b.bindAll(elements)
	format := &Format{Elements: elements}
	if !b.dicts[AttrDict] {
		b.errorf(text.Pos(0), "the format needs attr-dict, for the attributes that it does not name")
	}
	if !b.misspelt {
		b.checkCoverage(format, text.Pos(0))
	}
	if l.errors > before || b.misspelt || op.flawed {
		return
	}
	for _, a := range op.Attrs {
		// Segment sizes must stay in the text if `operands` hides how the operands are grouped.
		needed := a.Storage == "" && b.hidesGroups(elements, strings.HasPrefix(a.Name, "result"))
		if b.written[&a.Member] || a.Derived && !needed || b.dicts[PropDict] && !needed {
			format.Elided = append(format.Elided, a.Name)
		}
	}
	Walk(elements, func(e *Element) {
		if e.Kind == PropDict {
			e.Text = b.namesOfWrittenAttrs()
		}
	})
	markUnguarded(elements, nil)
	l.findAmbiguities(elements, op)
	layOut(elements, false)
	op.Format = l.shareFormat(op, format)
}

// namesOfWrittenAttrs lists, with spaces between them, what prop-dict leaves out.
func (b *opBinder) namesOfWrittenAttrs() string {
	var names []string
	for _, a := range b.op.Attrs {
		if b.written[&a.Member] || a.Derived {
			names = append(names, a.Name)
		}
	}
	return strings.Join(names, " ")
}

func (b *opBinder) hidesGroups(elements []*Element, ofResults bool) (hides bool) {
	Walk(elements, func(e *Element) {
		whole := e.Value == nil && (e.Kind == Operands && !ofResults || e.Kind == Types && e.OfResults && ofResults)
		hides = hides || whole
	})
	return hides
}

func (b *opBinder) bindAll(elements []*Element) {
	for _, e := range elements {
		if refersBack(e) || e.Kind == CppArgument {
			b.errorf(e.pos, "this may stand only among the arguments of custom<...>")
		} else {
			b.bind(e)
		}
	}
}

// refersBack reports whether e is a ref, or the type of one.
func refersBack(e *Element) bool {
	return e.IsRef || (e.Kind == Types || e.Kind == FunctionalType) && slices.ContainsFunc(e.Args, refersBack)
}

func (b *opBinder) lookUpName(e *Element) {
	named := func(members []*Member) *Member {
		if i := slices.IndexFunc(members, func(m *Member) bool { return m.Name == e.Text }); i >= 0 {
			return members[i]
		}
		return nil
	}
	if e.Value = b.op.value(e.Text); e.Value != nil {
		e.Kind, e.OfResults = Operands, e.Value.IsResult
	} else if a := b.op.attr(e.Text); a != nil && a.Storage != "" {
		e.Kind, e.Attr = Attribute, a
	} else if e.Member = named(b.op.Regions); e.Member != nil {
		e.Kind = Regions
	} else if e.Member = named(b.op.Successors); e.Member != nil {
		e.Kind = Successors
	} else {
		if !slices.Contains(b.op.dropped, e.Text) {
			b.errorf(e.pos, "this op has nothing named '%s'%s", e.Text, b.op.suggest(e.Text))
		}
		b.misspelt = true
	}
}

// values returns the groups that an element of kind Operands or Types stands for.
func (b *opBinder) values(e *Element) []*Value {
	switch {
	case e.Value != nil:
		return []*Value{e.Value}
	case e.OfResults:
		return b.op.Results
	}
	return b.op.Operands
}

// use notes that the format reads something, or for a ref checks that it has.
func use[K comparable](b *opBinder, seen map[K]bool, key K, e *Element, what string) {
	switch {
	case e.IsRef && !seen[key]:
		b.errorf(e.pos, "ref() needs %s to come earlier in the format", what)
	case !e.IsRef && seen[key]:
		b.errorf(e.pos, "%s is already in the format", what)
	}
	seen[key] = seen[key] || !e.IsRef
}

func (b *opBinder) bind(e *Element) {
	if e.Kind == variable {
		b.lookUpName(e)
	}
	switch e.Kind {
	case Operands:
		if e.OfResults {
			b.errorf(e.pos, "the result '%s' has no text of its own; write type(...) around it", cmp.Or(e.Text, "results"))
			b.misspelt = true
		}
		for _, v := range b.values(e) {
			use(b, b.written, &v.Member, e, "'"+v.label()+"'")
		}
	case Attribute:
		use(b, b.written, &e.Attr.Member, e, "'"+e.Attr.Name+"'")
	case Regions, Successors:
		members := map[ElementKind][]*Member{Regions: b.op.Regions, Successors: b.op.Successors}[e.Kind]
		if e.Member != nil {
			members = []*Member{e.Member}
		}
		for _, m := range members {
			use(b, b.written, m, e, "'"+m.label()+"'")
		}
		if e.Member == nil { // The generator reads and writes each in turn.
			for _, m := range members {
				e.Args = append(e.Args, &Element{Kind: e.Kind, Member: m, IsRef: e.IsRef})
			}
		}
	case Types:
		b.bindTypes(e)
	case FunctionalType:
		b.bindTypes(e.Args[0])
		b.bindTypes(e.Args[1])
	case AttrDict, KeywordAttrDict:
		use(b, b.dicts, AttrDict, e, "attr-dict")
	case PropDict:
		use(b, b.dicts, PropDict, e, "prop-dict")
	case Custom:
		b.bindCustom(e)
	case Group:
		b.bindGroup(e)
	case Clauses:
		b.bindClauses(e)
	case Parameters, Struct:
		b.errorf(e.pos, "this directive is for types and attributes, not ops")
	}
}

func (b *opBinder) bindTypes(e *Element) {
	of := e.Args[0]
	if e.Args, e.IsRef = nil, e.IsRef || of.IsRef; of.Kind == variable {
		b.lookUpName(of)
	}
	if of.Kind != Operands {
		if of.Kind != variable {
			b.errorf(of.pos, "only an operand or a result has a type here, and %s is neither", describe(of))
			b.misspelt = true
		}
		e.Kind = variable
		return
	}
	e.Value, e.OfResults = of.Value, of.OfResults
	for _, v := range b.values(e) {
		use(b, b.typed, v, e, "the type of '"+v.label()+"'")
	}
	if v := e.Value; v != nil && v.Arity == Single && v.def != nil && v.def.hasBody && !e.Qualified && !of.Qualified {
		e.Def = v.def
	}
}

// canBeAbsent reports whether an element can anchor a group.
func canBeAbsent(e *Element) bool {
	switch e.Kind {
	case Operands, Types:
		return e.Value == nil || e.Value.Arity != Single
	case Attribute:
		return e.Attr.Optional || e.Attr.Default != ""
	case Successors:
		return e.Member != nil && e.Member.Arity != Single
	case FunctionalType, Custom:
		return slices.ContainsFunc(e.Args, canBeAbsent)
	}
	return e.Kind == Regions || e.Kind == variable
}

// CanBeAbsent reports whether the element may have nothing to print.
func (e *Element) CanBeAbsent() bool {
	return canBeAbsent(e) || e.Kind == Parameter && e.Param.Default != ""
}

func (b *opBinder) bindGroup(group *Element) {
	if leader := group.Leader(); leader >= 0 && group.Then[leader].Kind == Custom {
		group.Then[leader].Directive = &Directive{MayBeAbsent: true}
	}
	b.bindAll(group.Then)
	b.bindAll(group.Else)
	if !b.findAnchor(group) {
		return
	}
	leader, anchor := group.Then[group.Leader()], group.Anchor
	if !slices.Contains([]ElementKind{Literal, Attribute, Operands, Regions, Successors, Types, Custom, variable}, leader.Kind) {
		b.errorf(leader.pos, "a parser cannot tell from this whether the group is there; start the group with a keyword or a variable")
	}
	if !canBeAbsent(anchor) {
		b.errorf(anchor.pos, "%s is always there, so it cannot be the anchor of an optional group", describe(anchor))
	}
	anchor.Silent = anchor.Kind == Attribute && anchor.Attr.IsFlag && anchor != leader
	for _, e := range slices.Concat(group.Then, group.Else) {
		if e.Kind == Operands && !canBeAbsent(e) && e != anchor {
			b.errorf(e.pos, "operand '%s' is required, so it cannot stand in an optional group", e.Value.Name)
		} else if (e.Kind == Attribute || e.Kind == Successors && e.Member != nil || e.Kind == Types) && !canBeAbsent(e) && e != anchor {
			b.warnf(e.pos, "%s is required, but the text of an op that skips this group does not have it", describe(e))
		}
	}
}

func (b *opBinder) bindClauses(list *Element) {
	keywords := map[string]bool{}
	for _, clause := range list.Args {
		if len(clause.Then) == 0 || clause.Then[0].Kind != Literal {
			b.errorf(clause.pos, "each clause of an oilist must start with a keyword")
			b.misspelt = true
			continue
		}
		if keyword := clause.Then[0].Text; keywords[keyword] {
			b.warnf(clause.pos, "this clause cannot be read back: `%s` starts an earlier one too", keyword)
		}
		keywords[clause.Then[0].Text] = true
		b.bindAll(clause.Then)
		// The clause is printed if anything in it is there.
		clause.Anchor = &Element{Kind: Custom}
		Walk(clause.Then, func(e *Element) {
			if e.Kind != Custom && e.Kind != FunctionalType && canBeAbsent(e) && !e.IsRef {
				clause.Anchor.Args = append(clause.Anchor.Args, e)
			} else if e.Kind == Operands && !e.IsRef || e.Kind == Attribute && slices.Contains(clause.Then, e) {
				b.errorf(e.pos, "%s is required, so it cannot stand in an oilist", describe(e))
			}
		})
		if last := clause.Then[len(clause.Then)-1]; len(clause.Then) == 2 && last.Kind == Attribute && last.Attr.IsFlag {
			last.Silent = true
		}
	}
}

func (b *opBinder) checkCoverage(format *Format, start source.Pos) {
	op := b.op
	missing := func(m *Member, what string) {
		if !b.written[m] && b.op.firstNamed(m) {
			b.errorf(start, "the format leaves out the %s '%s'", what, m.label())
		}
	}
	for _, v := range op.Operands {
		missing(&v.Member, "operand")
	}
	for _, m := range op.Regions {
		missing(m, "region")
	}
	for _, m := range op.Successors {
		missing(m, "successor")
	}
	format.InferAll = op.Hooks[InferHook] != nil && !slices.ContainsFunc(op.Results, func(v *Value) bool { return b.typed[v] })
	for _, step := range b.deduce(op, b.typed) {
		if !format.InferAll || !step.Target.IsResult {
			format.Infer = append(format.Infer, step)
		}
	}
	for _, v := range slices.Concat(op.Operands, op.Results) {
		if !op.flawed && !b.typed[v] && (!v.IsResult || !format.InferAll) && (v.IsResult || b.written[&v.Member]) {
			b.errorf(start, "the type of '%s' is not in the format and does not follow from any that is; add type($%s) or a trait such as AllTypesMatch", v.label(), v.label())
		}
	}
}

// shareFormat returns the dialect's one format that generates the same code as this one.
func (l *loader) shareFormat(op *Op, format *Format) *Format {
	var key strings.Builder
	place := func(v *Value) string {
		if v == nil {
			return ""
		}
		if v.Sizes != nil {
			return fmt.Sprint(v.Index, "sized by", v.Sizes.Index)
		}
		return fmt.Sprint(v.Index, v.IsResult, v.Arity, v.Fixed)
	}
	attr := func(a *Attr) string {
		if a == nil {
			return ""
		}
		return fmt.Sprint(a.Index, a.Optional, a.Default != "", a.Storage, a.Parse, a.At, a.Print)
	}
	Walk(format.Elements, func(e *Element) {
		fmt.Fprint(&key, "|", e.Kind, e.Space, e.Apart, e.isAnchor, e.Silent, e.IsRef, e.Qualified, e.IfPresent, e.IfAbsent, e.OfResults, len(e.Args), len(e.Then), len(e.Else), place(e.Value), attr(e.Attr))
		if e.Member != nil {
			fmt.Fprint(&key, e.Member.Index, e.Member.Arity, op.ImplicitTerminator != "")
		} else if e.Def != nil {
			key.WriteString(e.Def.Name())
		} else if e.Directive != nil {
			key.WriteString(string(e.Directive.Parse + e.Directive.Print))
		} else if e.Value == nil && e.Attr == nil {
			key.WriteString(e.Text)
		}
	})
	for _, step := range format.Infer {
		fmt.Fprint(&key, place(step.Target), "<", place(step.From), attr(step.FromAttr), step.Type, step.ReadsList, step.IsList)
	}
	fmt.Fprint(&key, format.InferAll, format.Elided)
	d := l.dialect
	if d.formats[key.String()] == nil {
		format.GoName, format.HidesTerminator = op.GoName, op.ImplicitTerminator != ""
		d.formats[key.String()], d.Formats = format, append(d.Formats, format)
	}
	return d.formats[key.String()]
}
