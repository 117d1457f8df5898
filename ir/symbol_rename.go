package ir

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Rename gives a symbol another name, in the op that defines it and in each use under the root. Uses from outside,
// which SeesAll warns of, are the caller's to mend. A dialect's own type or attribute is rebuilt from its text, which
// c reads.
//
// It changes nothing if it fails: if the name is taken or is mentioned already, if a use is doubtful, or if a use
// is in a type or attribute that cannot be rebuilt.
func (u *SymbolUses) Rename(c *Context, symbol *Op, name string) error {
	old, isNamed := symbol.SymbolName()
	table := u.tables[symbol.Parent()]
	switch {
	case !isNamed || table[old] != symbol:
		return symbol.Errorf("is not a symbol of a table under the root, so it cannot be renamed")
	case name == old:
		return nil
	case table[name] != nil:
		return symbol.Errorf("cannot be renamed to %s, which is taken", NewSymbolRef(name)).
			Notef(table[name].loc, "defined here")
	}
	refuse := func(user *Op, why any) error {
		return symbol.Errorf("cannot be renamed to %s: %v", NewSymbolRef(name), why).Notef(user.loc, "mentioned here")
	}
	for _, use := range u.loose[name] {
		if use.Part > 0 || symbol.Parent().Contains(use.User) {
			return refuse(use.User, "that would change what "+use.Ref.String()+" means")
		}
	}
	// Each table further out spells the symbol with one more name, and may use a shorter spelling for something else.
	byPart := map[int]*renamer{}
	for _, use := range u.bySymbol[symbol] {
		if use.Doubtful {
			return refuse(use.User, use.Ref.String()+" may mean another symbol")
		}
		if byPart[use.Part] == nil {
			byPart[use.Part] = &renamer{
				context: c, finder: &u.finder, renamed: map[*SymbolRefAttr]*SymbolRefAttr{}, done: map[entity]entity{},
			}
		}
		names := append([]string{use.Ref.root}, use.Ref.Nested()...)
		names[use.Part] = name
		byPart[use.Part].renamed[use.Ref] = NewSymbolRef(names[0], names[1:]...)
	}
	var users []*SymbolUse // One for each op and spelling.
	for _, use := range u.bySymbol[symbol] {
		if n := len(users); n > 0 && users[n-1].User == use.User && users[n-1].Part == use.Part {
			continue
		}
		users = append(users, use)
		r := byPart[use.Part]
		use.User.holdings(func(e entity) { r.rebuilt(e) })
		if r.err != nil {
			return refuse(use.User, r.err)
		}
	}
	for _, first := range users {
		r := byPart[first.Part]
		r.apply(first.User)
		for _, use := range u.byUser[first.User] {
			use.Ref = cmp.Or(r.renamed[use.Ref], use.Ref)
		}
	}
	symbol.SetAttr(symbolNameAttr, NewString(name))
	delete(table, old)
	table[name] = symbol
	return nil
}

// renamer rebuilds types and attributes with other references in them.
type renamer struct {
	context *Context
	finder  *refFinder
	renamed map[*SymbolRefAttr]*SymbolRefAttr
	// done also keeps a distinct attribute one attribute.
	done map[entity]entity
	err  error
}

// apply replaces all that holdings yields.
func (r *renamer) apply(op *Op) {
	for i, a := range op.slots {
		op.slots[i] = renamedIn(r, a)
	}
	for i := range op.results {
		op.results[i].typ = renamedIn(r, op.results[i].typ)
	}
	if op.rare == nil {
		return
	}
	op.rare.attrs = r.entries(op.rare.attrs)
	op.rare.properties = renamedIn(r, op.rare.properties)
	for _, region := range op.rare.regions {
		for b := range region.Blocks() {
			for _, arg := range b.args {
				arg.typ = renamedIn(r, arg.typ)
			}
		}
	}
}

func renamedIn[T entity](r *renamer, e T) T {
	if rebuilt, ok := r.rebuilt(e).(T); ok {
		return rebuilt
	}
	return e
}

func renamedInEach[T interface {
	entity
	comparable
}](r *renamer, list List[T]) List[T] {
	items := slices.Clone(list.Items())
	for i, item := range items {
		items[i] = renamedIn(r, item)
	}
	return ListOf(items)
}

func (r *renamer) entries(entries []NamedAttr) []NamedAttr {
	entries = slices.Clone(entries)
	for i := range entries {
		entries[i].Value = renamedIn(r, entries[i].Value)
	}
	return entries
}

func (r *renamer) isIn(e entity) bool {
	return slices.ContainsFunc(r.finder.in(e), func(ref *SymbolRefAttr) bool { return r.renamed[ref] != nil })
}

func (r *renamer) rebuilt(e entity) entity {
	if r.done[e] == nil && r.isIn(e) {
		r.done[e] = r.rebuild(e)
	}
	if done := r.done[e]; done != nil {
		return done
	}
	return e
}

func (r *renamer) rebuild(e entity) entity {
	switch e := e.(type) {
	case *SymbolRefAttr:
		return r.renamed[e]
	case *ArrayAttr:
		return Intern(ArrayAttr{items: renamedInEach(r, e.items)})
	case *DictAttr:
		return NewDict(r.entries(e.Entries())...)
	case *TypeAttr:
		return NewTypeAttr(renamedIn(r, e.value))
	case *DistinctAttr:
		return NewDistinct(renamedIn(r, e.value))
	case *ResourceAttr:
		return NewDenseResource(renamedIn(r, e.typ), e.resource)
	case *DenseAttr:
		retyped := *e
		retyped.typ = renamedIn(r, e.typ)
		return Intern(retyped)
	case *OpaqueAttr:
		return r.text(e.opaque).asAttr(renamedIn(r, e.typ))
	case opaqueLayout:
		return opaqueLayout{renamedIn(r, e.OpaqueAttr)}
	case *OpaqueType:
		return r.text(e.opaque).asType()
	case *FunctionType:
		return Intern(FunctionType{inputs: renamedInEach(r, e.inputs), results: renamedInEach(r, e.results)})
	case *TupleType:
		return Intern(TupleType{types: renamedInEach(r, e.types)})
	case *TensorType:
		return TensorOf(e.Shape(), renamedIn(r, e.elem)).WithEncoding(renamedIn(r, e.encoding))
	case *MemRefType:
		plain := MemRefOf(e.Shape(), renamedIn(r, e.elem))
		return plain.WithLayout(renamedIn(r, e.layout)).WithSpace(renamedIn(r, e.space))
	case *UnrankedMemRefType:
		return UnrankedMemRefOf(renamedIn(r, e.elem), renamedIn(r, e.space))
	case *VectorType, *UnrankedTensorType:
		return WithElem(e.(Type), renamedIn(r, ElemOrSelf(e.(Type))))
	}
	return r.reread(e)
}

// text renames what is written in a body, and what its holes stand for.
func (r *renamer) text(o opaque) opaque {
	var body strings.Builder
	holes, done := slices.Clone(o.holes.Items()), 0
	for i, h := range holes {
		body.WriteString(r.inText(o.body[done:h.at]))
		holes[i] = hole{body.Len(), r.rebuilt(h.value)}
		done = h.at
	}
	o.body, o.holes = body.String()+r.inText(o.body[done:]), ListOf(holes)
	return o
}

func (r *renamer) inText(text string) string {
	var out strings.Builder
	done := 0
	for written := range refsInText(text) {
		if renamed := r.renamed[written.ref]; renamed != nil {
			out.WriteString(text[done:written.start] + renamed.String())
			done = written.end
		}
	}
	return out.String() + text[done:]
}

// reread rebuilds e from its text. That is sound only if the unchanged text reads back as e itself, which it does not
// if e holds a distinct attribute or a resource.
func (r *renamer) reread(e entity) entity {
	read := func(text string) (entity, error) {
		if _, isType := e.(Type); isType {
			return r.context.ParseType(text)
		}
		return r.context.ParseAttr(text)
	}
	text := render(func(p *Printer) { p.typeOrAttr(e) })
	if same, err := read(text); err == nil && same == e {
		if rebuilt, err := read(r.inText(text)); err == nil && !r.isIn(rebuilt) {
			return rebuilt
		}
	}
	r.err = fmt.Errorf("%s cannot be rebuilt from its text", e)
	return e
}
