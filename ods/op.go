package ods

import (
	"cmp"
	"maps"
	"slices"

	"github.com/odsgen/odsgen/internal/source"
	"github.com/odsgen/odsgen/tdparse"
)

func fullName(r record) string { return r.def("opDialect").text("name") + "." + r.text("opName") }

func (l *loader) addOp(r record) {
	d := l.dialect
	op := &Op{Origin: l.origin(r), Dialect: d, Name: fullName(r), Hooks: map[HookKind]*Hook{}}
	if r.text("opName") == "" {
		l.errorf(r.Pos, "%s needs a mnemonic", r.label())
	} else if first := d.names["op "+op.Name]; first.owner != "" {
		l.errorf(r.Pos, "the op '%s' is already defined, by '%s'", op.Name, first.owner).Notef(first.pos, "first defined here")
	}
	if name := r.text("opName"); name != "" && !isKeyword("_"+name) && (r.str("assemblyFormat") != nil || r.flag("hasCustomAssemblyFormat")) {
		l.warnf(r.str("opName").Pos(0), "the mnemonic '%s' is not one word, so the op's custom form cannot be read back", name)
	}
	d.names["op "+op.Name] = claim{owner: r.Name, pos: r.Pos}
	op.GoName = l.nameOp(r)
	if !l.fewEnough(r, "arguments", "results", "regions", "successors") {
		return
	}
	traits, before := flatten(r.defs("traits")), l.errors
	l.members(op, r)
	op.flawed = l.errors > before
	l.segments(op, r, traits)
	l.nameMembers(op)
	l.traits(op, r, traits)
	for kind, field := range map[HookKind]string{
		VerifyHook: "hasVerifier", VerifyRegionsHook: "hasRegionVerifier", PatternsHook: "hasCanonicalizer", CanonicalizeHook: "hasCanonicalizeMethod",
	} {
		if r.flag(field) {
			op.addHook(kind)
		}
	}
	if r.flag("hasFolder") && len(op.Results) == 1 && op.Results[0].Arity == Single {
		op.addHook(FoldHook)
	} else if r.flag("hasFolder") {
		op.addHook(FoldAllHook)
	}
	if format := r.str("assemblyFormat"); format != nil {
		op.Syntax = format.Text
		l.opFormat(op, format)
	} else if r.flag("hasCustomAssemblyFormat") {
		op.addHook(ParseHook)
		op.addHook(PrintHook)
	}
	l.spirvOp(op, r)
	d.Ops = append(d.Ops, op)
}

func (l *loader) fewEnough(r record, fields ...string) bool {
	members := 0
	for _, field := range fields {
		members += len(r.dag(field).Args)
	}
	if members > maxMembers {
		l.errorf(r.Pos, "%s has %d members, but the limit is %d", r.label(), members, maxMembers)
	}
	return members <= maxMembers
}

// declared is one item of an op's arguments, results, regions or successors.
type declared struct {
	Member
	constraint record
	decorators []record
}

func (l *loader) declaredIn(r record, field, operator string, taken map[string]source.Pos) (items []declared) {
	dag := r.dag(field)
	if found := asRecord(dag.Operator.Value); found.exists() && found.Name != operator {
		l.errorf(found.at, "the %s must start with '%s', not '%s'", field, operator, found.Name)
	}
	for _, arg := range dag.Args {
		item := declared{constraint: asRecord(arg.Value)}
		if item.pos = item.constraint.at.Or(r.posOf(field)); arg.Name != nil {
			item.Name, item.pos = arg.Name.Text, arg.Name.Pos(0).Or(item.pos)
		}
		if first, repeated := taken[item.Name]; repeated && item.Name != "" {
			l.errorf(item.pos, "this op already has something named '%s'", item.Name).Notef(l.blame(first), "first used here")
		}
		taken[item.Name] = item.pos
		if variable := item.constraint; variable.isA("OpVariable") {
			item.Summary, item.decorators, item.constraint = variable.text("summary"), variable.defs("decorators"), variable.def("constraint")
		}
		if _, isText := arg.Value.(*tdparse.String); isText {
			l.errorf(item.pos, "'%s' needs a constraint such as I32 or I32Attr, not a C++ type", item.Name)
			continue
		}
		items = append(items, item)
	}
	return items
}

func (l *loader) members(op *Op, r record) {
	taken := map[string]source.Pos{}
	sizes := map[*Value]record{}
	for _, item := range l.declaredIn(r, "arguments", "ins", taken) {
		switch c := item.constraint; {
		case c.isA("TypeConstraint"):
			v := l.value(op, &op.Operands, item)
			op.Arguments, sizes[v] = append(op.Arguments, Argument{Operand: v}), c
		case !c.isA("Attr") && !c.isA("Property"):
			l.errorf(item.pos, "the argument '%s' needs a type constraint, an attribute or a property, but %s", item.Name, c.isNone())
		case item.Name == "":
			l.errorf(item.pos, "an attribute needs a name, as in I32Attr:$count")
		case !c.isA("DerivedAttr"):
			a := &Attr{Member: item.Member}
			a.Index, op.Attrs, op.Arguments = len(op.Attrs), append(op.Attrs, a), append(op.Arguments, Argument{Attr: a})
			l.attribute(a, c)
			op.addEffects(item.decorators, nil)
		}
	}
	for _, v := range op.Operands {
		if v.Arity == VariadicOfVariadic {
			l.listSizes(op, v, sizes[v])
		}
	}
	for _, item := range l.declaredIn(r, "results", "outs", taken) {
		if !item.constraint.isA("TypeConstraint") || item.constraint.isA("VariadicOfVariadic") {
			l.errorf(item.pos, "the result '%s' needs a type constraint, but %s", item.Name, item.constraint.isNone())
			continue
		}
		l.value(op, &op.Results, item).IsResult = true
	}
	op.Regions = l.trailingList(l.declaredIn(r, "regions", "region", taken), "Region")
	op.Successors = l.trailingList(l.declaredIn(r, "successors", "successor", taken), "Successor")
	op.eachMember(func(m *Member, _ string) { delete(taken, m.Name) })
	op.dropped = slices.Collect(maps.Keys(taken))
}

func (l *loader) value(op *Op, group *[]*Value, item declared) *Value {
	c := item.constraint
	v := &Value{Member: item.Member}
	v.Index, v.Constraint = len(*group), l.constraint(c, OfType)
	base := c
	switch {
	case c.isA("VariadicOfVariadic"):
		v.Arity, base = VariadicOfVariadic, c.def("baseType")
	case c.isA("Variadic"):
		v.Arity, base = Variadic, c.def("baseType")
	case c.isA("Optional"):
		v.Arity, base = Optional, c.def("baseType")
	}
	v.Fixed = v.Arity == Single && (v.Index == 0 || (*group)[v.Index-1].Fixed)
	v.build = l.buildable(base, true)
	if codec, _ := l.codec(c.text("cppType")); codec.kind == kindType && codec.Type != Go("ir.Type") {
		if v.def = codec.def; v.build == "" {
			v.GoType = codec.Type
		}
	}
	*group = append(*group, v)
	op.addEffects(item.decorators, v)
	return v
}

func (l *loader) listSizes(op *Op, v *Value, r record) {
	name := r.text("segmentAttrName")
	if v.Sizes = op.attr(name); v.Sizes == nil {
		l.errorf(r.at, "'%s' keeps its sizes in '%s', which is no attribute of this op%s", v.Name, name, op.suggest(name))
		v.Arity = Variadic
		return
	}
	if v.Sizes.Derived = true; v.Sizes.Storage != Go("*ir.DenseArrayAttr") {
		l.errorf(v.Sizes.pos, "'%s' holds the sizes of '%s', so it must be a DenseI32ArrayAttr", name, v.Name)
	}
}

// trailingList reads regions or successors, of which only the last may be variadic.
func (l *loader) trailingList(items []declared, class string) (members []*Member) {
	for i, item := range items {
		m := &item.Member
		if m.Index = i; !item.constraint.isA(class + "Constraint") {
			l.errorf(m.pos, "'%s' needs a constraint such as Any%s, but %s", m.Name, class, item.constraint.isNone())
		} else if class == "Region" {
			m.Constraint = l.constraint(item.constraint, OfRegion)
		}
		if item.constraint.isA("Variadic" + class) {
			if m.Arity = Variadic; i != len(items)-1 {
				l.errorf(m.pos, "'%s' is a Variadic%s, so it must be the last of its list", m.Name, class)
			}
		}
		members = append(members, m)
	}
	return members
}

// segments checks that the op's values can be dealt to their groups, and adds the attributes that say how.
func (l *loader) segments(op *Op, r record, traits []record) {
	for _, side := range []struct {
		groups            []*Value
		what, field, attr string
	}{{op.Operands, "Operand", "arguments", "operandSegmentSizes"}, {op.Results, "Result", "results", "resultSegmentSizes"}} {
		has := func(name string) bool {
			return slices.ContainsFunc(traits, func(t record) bool { return traitName(t) == name })
		}
		flexible := slices.DeleteFunc(slices.Clone(side.groups), func(v *Value) bool { return v.Arity == Single })
		sized, same := "AttrSized"+side.what+"Segments", "SameVariadic"+side.what+"Size"
		if has(sized) && has(same) {
			l.errorf(r.Pos, "%s has both %s and %s; keep one", r.label(), sized, same)
		} else if a := op.attr(side.attr); a != nil && has(sized) {
			l.errorf(a.pos, "the trait %s adds '%s' by itself; remove it here", sized, a.Name)
		}
		if has(sized) {
			op.Attrs = append(op.Attrs, &Attr{Member: Member{Name: side.attr, Index: len(op.Attrs)}, Derived: true})
		} else if len(flexible) > 1 && !has(same) {
			l.errorf(r.posOf(side.field), "nothing says where '%s' ends and '%s' begins; add the trait %s or %s", flexible[0].label(), flexible[1].label(), sized, same)
		}
	}
}

func (op *Op) attr(name string) *Attr {
	if i := slices.IndexFunc(op.Attrs, func(a *Attr) bool { return a.Name == name }); i >= 0 {
		return op.Attrs[i]
	}
	return nil
}

func (op *Op) value(name string) *Value {
	for _, group := range [][]*Value{op.Operands, op.Results} {
		for _, v := range group {
			if v.Name == name && name != "" {
				return v
			}
		}
	}
	return nil
}

func (op *Op) suggest(name string) string {
	var names []string
	op.eachMember(func(m *Member, _ string) { names = append(names, m.Name) })
	return source.Suggest(name, slices.Values(names))
}

func (m *Member) label() string { return cmp.Or(m.Name, "#"+string(number(m.Index))) }

// firstNamed reports whether m is the member that its name means, which it is unless the name is used twice.
func (op *Op) firstNamed(m *Member) bool {
	var first *Member
	op.eachMember(func(other *Member, _ string) {
		if first == nil && other.Name == m.Name {
			first = other
		}
	})
	return m.Name == "" || first == m
}
