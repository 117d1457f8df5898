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

// accumulate writes a loop that updates slots, with values that often do not vary. One divides by the number of trips,
// which is defined only inside the loop.
func (p *program) accumulate(typ string) named {
	slot, counter := p.slot(typ), named{p.fresh(), "index"}
	trips, dividend := p.known("index", p.Int64N(3)), p.known("index", p.Int64N(9))
	p.line("scf.for %s = %s to %s step %s {", counter.name, p.constant("index", 0), trips, p.known("index", 1))
	p.inside([]named{counter}, func() {
		share := p.define("arith.divui %s, %s : index", dividend, trips)
		p.scope = append(p.scope, named{share, "index"})
		p.keep(p.localStatement(typ))
		p.store(p.integer(typ, 2), slot)
	})
	p.line("}")
	return p.slotStatement(typ)
}

// localStatement writes a call or a use of slots.
func (p *program) localStatement(typ string) named {
	if p.depth < 2 && p.oneIn(5) {
		return p.accumulate(typ)
	}
	if p.nesting < 2 && p.oneIn(2+2*p.nesting) {
		return p.callStatement(typ)
	}
	return p.slotStatement(typ)
}
