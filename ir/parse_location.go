package ir

import (
	"maps"
	"slices"
)

// laterAlias is a location alias that is used before the text defines it.
type laterAlias struct {
	standIn locationData
	pos     Pos
}

// TrailingLoc parses `loc(...)` if it comes next, and otherwise returns the location given.
func (p *Parser) TrailingLoc(otherwise Location) Location {
	if !p.Accept("loc") {
		return otherwise
	}
	return enclosed(p, "(", p.trailingLocation, ")")
}

func (p *Parser) trailingLocation() Location {
	if p.tok.kind != tokHash || !p.atAlias() {
		return p.location()
	}
	pos, name := p.Pos(), p.next()
	if _, defined := p.attrAliases[name]; defined {
		return p.locationAlias(pos, name)
	}
	if p.later == nil {
		p.later = map[string]*laterAlias{}
	}
	if p.later[name] == nil {
		p.later[name] = &laterAlias{locationData{kind: laterLocation, name: name}, pos}
	}
	return Location{data: &p.later[name].standIn}
}

func (p *Parser) locationAlias(pos Pos, name string) Location {
	a, defined := p.attrAliases[name]
	l, ok := a.value.(Location)
	if !defined {
		p.ErrorAt(pos, "the location '%.40s' is never defined", name)
	} else if !ok {
		p.ErrorAt(pos, "'%.40s' is not a location", name)
	}
	return l
}

// resolveLocations puts in the locations whose aliases came after their uses.
func (p *Parser) resolveLocations(top *Block) {
	if len(p.later) == 0 {
		return
	}
	for _, use := range slices.SortedFunc(maps.Values(p.later), func(a, b *laterAlias) int { return a.pos.offset - b.pos.offset }) {
		use.standIn.first = p.locationAlias(use.pos, use.standIn.name)
	}
	resolveBlockLocations(top)
}

func resolveBlockLocations(b *Block) {
	resolve := func(l *Location) {
		if l.data != nil && l.data.kind == laterLocation {
			*l = l.data.first
		}
	}
	for _, arg := range b.args {
		resolve(&arg.arg.loc)
	}
	for op := range b.Ops() {
		resolve(&op.loc)
		for _, r := range op.Regions() {
			for inner := range r.Blocks() {
				resolveBlockLocations(inner)
			}
		}
	}
}

// location parses what stands inside `loc(...)`.
func (p *Parser) location() Location {
	if p.tok.kind == tokHash {
		return AttrAs[Location](p, nil, "a location")
	}
	p.enter()
	defer p.leave()
	switch {
	case p.AtString():
		name := p.Quoted()
		if p.Accept(":") {
			return p.fileLocation(name)
		} else if p.At("(") {
			return NameLocation(name, enclosed(p, "(", p.location, ")"))
		}
		return NameLocation(name, Location{})
	case p.Accept("callsite"):
		callee, caller := enclosed(p, "(", p.location, "at"), p.location()
		p.Expect(")")
		return CallSiteLocation(callee, caller)
	case p.Accept("fused"):
		var metadata Attribute
		if p.At("<") {
			metadata = enclosed(p, "<", p.Attr, ">")
		}
		var members []Location
		p.List("[", "]", func() { members = append(members, p.location()) })
		return FuseLocations(metadata, members...)
	case !p.Accept("unknown"):
		p.expected("a location")
	}
	return Location{}
}

// fileLocation parses `line`, `line:col`, `line:col to :col` or `line:col to line:col`.
func (p *Parser) fileLocation(file string) Location {
	l, data := Location{line: uint32(p.unsigned(32, "a line number"))}, locationData{name: file}
	if p.Accept(":") {
		if l.col = uint32(p.unsigned(32, "a column number")); p.Accept("to") {
			line := l.line
			if p.tok.kind == tokInteger {
				line = uint32(p.unsigned(32, "a line number"))
			}
			p.Expect(":")
			if col := uint32(p.unsigned(32, "a column number")); line != l.line || col != l.col {
				data.isRange, data.endLine, data.endCol = true, line, col
			}
		}
	}
	l.data = Intern(data)
	return l
}
