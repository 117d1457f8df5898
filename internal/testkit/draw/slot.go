package draw

import "slices"

func slotType(typ string) string { return "memref<" + typ + ">" }

// slot returns a local variable that holds the type. It is often one that is in scope, and seldom holds nothing yet.
func (p *program) slot(typ string) named {
	slots := slices.DeleteFunc(slices.Clone(p.scope), func(v named) bool { return v.typ != slotType(typ) })
	if len(slots) > 0 && !p.oneIn(6) {
		return pick(p, slots...)
	}
	slot := named{p.define("memref.alloca() : %s", slotType(typ)), slotType(typ)}
	if !p.oneIn(16) {
		p.store(p.integer(typ, 0), slot)
	}
	p.scope = append(p.scope, slot)
	return slot
}

func (p *program) store(value string, slot named) {
	p.line("memref.store %s, %s[] : %s", value, slot.name, slot.typ)
}

// slotStatement reads a slot, and may then update it. It returns what was read.
func (p *program) slotStatement(typ string) named {
	slot := p.slot(typ)
	old := named{p.define("memref.load %s[] : %s", slot.name, slot.typ), typ}
	p.scope = append(p.scope, old)
	switch p.IntN(3) {
	case 0:
		p.store(p.integer(typ, 1), slot)
	case 1:
		p.store(p.define("arith.addi %s, %s : %s", old.name, p.integer(typ, 0), typ), slot)
	}
	return old
}

// localStatement writes a call or a use of a slot.
func (p *program) localStatement(typ string) named {
	if p.nesting < 2 && p.oneIn(2+2*p.nesting) {
		return p.callStatement(typ)
	}
	return p.slotStatement(typ)
}
