package ods

import (
	"slices"
	"strings"
)

// spacer decides where a printer writes spaces, as MLIR's does, so that the text is the same.
// Unlike MLIR's, it never lets two words run together.
type spacer struct {
	suppressed, afterPunctuation bool
	// afterWord is set if the text so far may end in a letter or digit, and afterNumber if it ends in a number.
	afterWord, afterNumber bool
	// forDef is set for a type or attribute, whose white space and else branches MLIR treats a little differently.
	forDef bool
}

func layOut(elements []*Element, forDef bool) {
	(&spacer{afterWord: true, forDef: forDef}).layOut(elements)
}

func (s *spacer) layOut(elements []*Element) {
	for _, e := range elements {
		switch e.Kind {
		case Literal:
			s.literal(e)
		case Whitespace:
			if s.afterWord = s.afterWord && e.Text == ""; s.forDef {
				s.suppressed, s.afterPunctuation = true, s.afterPunctuation || e.Text == ""
			} else if e.Text != "\n" {
				s.suppressed, s.afterPunctuation = true, e.Text == ""
			}
		case Group:
			s.group(e)
		case Clauses:
			s.layOut(e.Args)
		case AttrDict, KeywordAttrDict, PropDict:
			s.afterPunctuation = false
		default:
			if !e.Silent {
				s.variable(e)
			}
		}
	}
}

func (s *spacer) group(e *Element) {
	before := *s
	s.layOut(e.Then)
	afterThen := s.afterWord
	if s.afterWord, s.afterNumber = before.afterWord, before.afterNumber; e.Else != nil && s.forDef {
		*s = before
	}
	s.layOut(e.Else)
	s.afterWord, s.afterNumber = s.afterWord || afterThen, false
}

func (s *spacer) variable(e *Element) {
	first, _ := starts(e)
	e.Space = !s.suppressed || !s.afterPunctuation
	// An attribute with a format of its own writes the space before its first word.
	spacesItself := e.Kind == Attribute && strings.Contains(string(e.Attr.Print), "p.StrippedAttr(")
	startsWord := slices.ContainsFunc(first, func(token string) bool { return identifierLength(token) > 0 })
	e.Apart = !e.Space && s.afterWord && startsWord && !spacesItself && !slices.Contains(first, "<")
	// What follows a directive with no space is meant to touch it, as in 2x3xf32.
	s.afterWord = e.Kind != Custom
	s.suppressed, s.afterPunctuation, s.afterNumber = false, false, slices.Equal(first, []string{anyNumber})
}

func (s *spacer) literal(e *Element) {
	hugs, isWord := "<>(){}[],", identifierLength(e.Text) > 0
	if s.afterPunctuation {
		hugs = ">)}],"
	}
	e.Space = !s.suppressed && (len(e.Text) > 1 || !strings.Contains(hugs, e.Text))
	e.Apart = !e.Space && isWord && s.afterWord && !s.afterNumber
	s.suppressed, s.afterPunctuation, s.afterWord, s.afterNumber = strings.Contains("<({[", e.Text) && len(e.Text) == 1, !isWord, isWord, false
}

// findAnchor sets the anchor of a group, and reports whether it has exactly one.
func (l *loader) findAnchor(group *Element) bool {
	for i, e := range slices.Concat(group.Then, group.Else) {
		if !e.isAnchor {
			continue
		} else if group.Anchor != nil {
			l.errorf(e.pos, "this group already has an anchor")
			return false
		}
		group.Anchor, group.AnchorInElse = e, i >= len(group.Then)
	}
	if group.Anchor == nil {
		l.errorf(group.pos, "this optional group needs an anchor: put ^ after the variable whose presence decides whether it is printed")
	} else if group.Leader() < 0 {
		l.errorf(group.pos, "this optional group is empty")
	}
	return group.Anchor != nil && group.Leader() >= 0
}

// markUnguarded finds the optional attributes and parameters that a parser must look for by itself.
func markUnguarded(elements []*Element, group *Element) {
	for _, e := range elements {
		guarded := group != nil && (e == group.Anchor || e == group.Then[group.Leader()])
		e.MayBeMissing = (e.Kind == Attribute || e.Kind == Parameter) && e.CanBeAbsent() && !guarded
		if e.Kind == Group {
			markUnguarded(slices.Concat(e.Then, e.Else), e)
		}
	}
}

func (l *loader) refuseAnchors(elements []*Element) {
	for _, e := range elements {
		if e.isAnchor {
			l.errorf(e.pos, "^ marks the anchor of an optional group, but this stands in none")
		}
	}
}

// Walk calls f for each element and all that it holds, in the order of the text.
func Walk(elements []*Element, f func(*Element)) {
	for _, e := range elements {
		f(e)
		Walk(e.Args, f)
		Walk(e.Then, f)
		Walk(e.Else, f)
	}
}
