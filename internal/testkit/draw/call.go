package draw

import (
	"fmt"
	"strings"

	"github.com/odsgen/odsgen/internal/testkit/interp"
)

// Calling is Branching with local slots, and with functions that have several calls and may call each other.
// Some are public, some are called through their address, and some are never called.
func Calling(seed uint64, buffers int) (string, []interp.Value) {
	return (&program{branching: true, calling: true}).draw(seed, buffers, integerTypes)
}

// family is one or two functions of one signature, which may call each other.
//
// Each takes the log, the clock, a depth, a slot and its inputs. After those come the parameters that drawing the
// bodies has asked for, which a call inside the family passes on unchanged.
type family struct {
	members         []string
	inputs, outputs tuple
	extra           []named
	extraValues     []interp.Value
}

// These stand for the names and the types of a family's extra parameters, until those are known.
const extraNames, extraTypes = "«names»", "«types»"

func (f *family) typeWith(extra string) string {
	list := "memref<i32>, memref<i32>, i8, " + slotType(f.inputs.typ)
	if f.inputs.n > 0 {
		list += ", " + f.inputs.String()
	}
	return fmt.Sprintf("(%s%s) -> (%s)", list, extra, f.outputs)
}

func (f *family) extraTypes() string {
	return joined(f.extra, "", func(v named) string { return ", " + v.typ })
}

// callStatement writes a call of a new or an earlier function, and returns an integer that it computes.
func (p *program) callStatement(typ string) named {
	if len(p.families) == 0 || len(p.families) < 3 && p.oneIn(3) {
		p.families = append(p.families, p.newFamily(typ))
	}
	if p.oneIn(8) {
		return named{p.integer(typ, 1), typ}
	}
	f := pick(p, p.families...)
	var extra string
	for i, parameter := range f.extra {
		if value := f.extraValues[i]; value.View == nil && !value.Poison && !p.oneIn(4) {
			extra += ", " + p.constant(parameter.typ, int64(value.Bits))
		} else {
			extra += ", " + p.parameter(parameter.typ, value)
		}
	}
	for _, result := range p.call(f, p.known("i8", p.Int64N(3)), extra, f.extraTypes()) {
		p.scope = append(p.scope, result)
		if p.oneIn(2) {
			p.keep(result)
		}
	}
	return named{p.integer(typ, 0), typ}
}

func (p *program) call(f *family, depth, extra, typesOfExtra string, favourites ...named) []named {
	operands := append([]string{p.log, p.clock, depth, p.slot(f.inputs.typ).name}, p.values(f.inputs, favourites...)...)
	callee, op, typ := pick(p, f.members...), "func.call", f.typeWith(typesOfExtra)
	if p.oneIn(10) {
		callee, op = p.define("func.constant %s : %s", callee, typ), "func.call_indirect"
	}
	assignment, results := p.results(f.outputs)
	p.line("%s%s %s(%s%s) : %s", assignment, op, callee, strings.Join(operands, ", "), extra, typ)
	return results
}

func (p *program) newFamily(typ string) *family {
	f := &family{inputs: p.tuple(typ), outputs: p.tuple(typ)}
	for range 1 + p.IntN(2) {
		f.members = append(f.members, "@f"+p.prefixOfNames+p.fresh()[1:])
	}
	callee := &program{
		Rand: p.Rand, types: p.types, kinds: p.kinds, branching: true, calling: true, depth: 1,
		log: "%log", clock: "%clock", prefixOfNames: f.members[0][1:], nesting: p.nesting + 1,
	}
	depth, slot, inputs := named{"%depth", "i8"}, named{"%slot", slotType(typ)}, callee.arguments(f.inputs)
	var bodies []string
	for range f.members {
		callee.scope = append([]named{depth, slot}, inputs...)
		callee.member(f, inputs)
		bodies = append(bodies, callee.body.String())
		callee.body.Reset()
	}
	f.extra, f.extraValues = callee.parameters, callee.args
	extra := strings.NewReplacer(extraTypes, f.extraTypes(),
		extraNames, joined(f.extra, "", func(v named) string { return ", " + v.name }))
	first := append([]named{{"%log", "memref<i32>"}, {"%clock", "memref<i32>"}, depth, slot}, inputs...)
	callee.parameters = append(first, f.extra...)
	for i, name := range f.members {
		fmt.Fprintf(&p.functions, "func.func %s %s(%s) -> (%s) {\n%s}\n", pick(p, "private", "private", "private", ""),
			name, callee.signature(), f.outputs, extra.Replace(bodies[i]))
	}
	p.functions.WriteString(callee.functions.String())
	return f
}

// member writes the body of a function of the family. It calls one again only while the depth lasts.
func (p *program) member(f *family, inputs []named) {
	for range p.IntN(3) {
		p.scope = append(p.scope, p.statement())
	}
	leave := func(terminator string, recurses bool) {
		p.inside(nil, func() {
			favourites := inputs
			if recurses {
				less := p.define("arith.subi %%depth, %s : i8", p.constant("i8", 1))
				favourites = append(p.call(f, less, extraNames, extraTypes, inputs...), inputs...)
			}
			p.work()
			p.line("%s %s", terminator, f.outputs.typed(p.values(f.outputs, favourites...)))
		})
	}
	deeper := func() string { return p.define("arith.cmpi sgt, %%depth, %s : i8", p.constant("i8", 0)) }
	switch p.IntN(4) {
	case 0:
		condition := deeper()
		assignment, results := p.results(f.outputs)
		p.line("%sscf.if %s -> (%s) {", assignment, condition, f.outputs)
		leave("scf.yield", true)
		p.line("} else {")
		leave("scf.yield", false)
		p.line("}\nreturn %s", f.outputs.typed(names(results)))
	case 1:
		p.line("cf.cond_br %s, ^deeper, ^last\n^deeper:", deeper())
		leave("return", !p.oneIn(3))
		p.line("^last:")
		leave("return", false)
	default:
		leave("return", false)
	}
}
