package ir

import (
	"iter"
	"slices"
)

// SymbolUse is a mention of a symbol by an op: in an attribute, or in the type of a result or of a block's argument.
// It may stand at any depth in those, in a dialect's own, or in one that is kept as text.
type SymbolUse struct {
	User *Op
	Ref  *SymbolRefAttr
	// Symbol is the op that defines the symbol, or nil if there is none. A reference such as @m::@f is two uses: one
	// of the table @m, and one of @f.
	Symbol *Op
	// Part says which name in Ref is the symbol's, counting from 0.
	Part int
	// Doubtful is set if the reference may mean something else: if the symbol is not in the nearest symbol table, or
	// if two tables could be the nearest and both have the name.
	Doubtful bool
	// Repeated is set if more than one of the op's attributes and types has the reference.
	Repeated bool
}

// SymbolUses knows which ops mention which symbols. It sees no change to the IR but those that Rename makes.
// Goroutines may share it until then.
type SymbolUses struct {
	root     *Op
	tables   map[*Op]map[string]*Op
	byUser   map[*Op][]*SymbolUse
	bySymbol map[*Op][]*SymbolUse
	// loose has, by the name looked up, the uses that a new symbol of that name could take over.
	loose  map[string][]*SymbolUse
	finder refFinder
}

// FindSymbolUses looks at root and at each op inside it, in time that is linear in their number. It reads no op outside
// root, so a pass may call it on its own op. A symbol that is defined out there is not found.
func FindSymbolUses(root *Op) *SymbolUses {
	u := &SymbolUses{
		root:     root,
		tables:   map[*Op]map[string]*Op{},
		byUser:   map[*Op][]*SymbolUse{},
		bySymbol: map[*Op][]*SymbolUse{},
		loose:    map[string][]*SymbolUse{},
	}
	u.visit(root, nil)
	return u
}

// visit adds the uses in op. around has the ops around it that may be symbol tables, innermost last.
func (u *SymbolUses) visit(op *Op, around []*Op) {
	if op.Has(SymbolTable|Unregistered) && len(op.Regions()) > 0 {
		if index := indexSymbols(op); len(index) > 0 || op.Has(SymbolTable) {
			u.tables[op] = index
			around = append(around, op)
		}
	}
	var refs []*SymbolRefAttr
	var counts map[*SymbolRefAttr]int
	op.holdings(func(e entity) {
		for _, ref := range u.finder.in(e) {
			if counts == nil {
				counts = map[*SymbolRefAttr]int{}
			}
			if counts[ref] == 0 {
				refs = append(refs, ref)
			}
			counts[ref]++
		}
	})
	for _, ref := range refs {
		u.resolve(SymbolUse{User: op, Ref: ref, Repeated: counts[ref] > 1}, around)
	}
	for _, r := range op.Regions() {
		for b := r.first; b != nil; b = b.next {
			for inner := b.first; inner != nil; inner = inner.next {
				u.visit(inner, around)
			}
		}
	}
}

// resolve adds the uses that a reference makes. It is looked up in the nearest table, but two kinds of op leave open
// which that is: an unregistered op may not be a table, and the attributes of a table may speak of the one around it.
// A name that those lack is looked for further out, since a dialect may have its own rule.
func (u *SymbolUses) resolve(mention SymbolUse, around []*Op) {
	user, ref := mention.User, mention.Ref
	var firsts []*Op
	isPastNearest, isFar := false, false
	for _, table := range slices.Backward(around) {
		if first := u.tables[table][ref.root]; first != nil {
			firsts = append(firsts, first)
			isFar = isPastNearest
		}
		isPastNearest = isPastNearest || table != user && table.Has(SymbolTable)
		if isPastNearest && firsts != nil {
			break
		}
	}
	if firsts == nil {
		u.add(new(mention))
	}
	for _, symbol := range firsts {
		use := mention
		use.Symbol, use.Doubtful = symbol, isFar || len(firsts) > 1
		u.add(new(use))
		for _, name := range ref.Nested() {
			if use.Symbol == nil {
				break
			}
			if u.tables[use.Symbol] == nil && len(use.Symbol.Regions()) > 0 && use.Symbol.Has(SymbolTable|Unregistered) {
				u.tables[use.Symbol] = indexSymbols(use.Symbol) // It has not been visited yet.
			}
			use.Symbol = u.tables[use.Symbol][name]
			use.Part++
			u.add(new(use))
		}
	}
}

func (u *SymbolUses) add(use *SymbolUse) {
	u.byUser[use.User] = append(u.byUser[use.User], use)
	if use.Symbol != nil {
		u.bySymbol[use.Symbol] = append(u.bySymbol[use.Symbol], use)
	}
	if use.Symbol == nil || use.Doubtful {
		name := use.Ref.root
		if use.Part > 0 {
			name = use.Ref.Nested()[use.Part-1]
		}
		u.loose[name] = append(u.loose[name], use)
	}
}

func eachUse(uses []*SymbolUse) iter.Seq[SymbolUse] {
	return func(yield func(SymbolUse) bool) {
		for _, use := range uses {
			if !yield(*use) {
				return
			}
		}
	}
}

// Of yields the uses of the symbol that an op defines, in the order of the text.
func (u *SymbolUses) Of(symbol *Op) iter.Seq[SymbolUse] { return eachUse(u.bySymbol[symbol]) }

// By yields the uses that one op makes. Those of the ops inside it do not count.
func (u *SymbolUses) By(user *Op) iter.Seq[SymbolUse] { return eachUse(u.byUser[user]) }

// IsUsed reports whether any op mentions the symbol.
func (u *SymbolUses) IsUsed(symbol *Op) bool { return len(u.bySymbol[symbol]) > 0 }

// SeesAll reports whether Of yields every use that the symbol has. It does not for a public symbol, which another
// program may use, nor for a nested one that can be named from outside the root, nor for one that is
// [Discardable] and says that it is not.
func (u *SymbolUses) SeesAll(symbol *Op) bool {
	if symbol == u.root || symbol.IsPublic() || isPinned(symbol) {
		return false
	}
	for op := symbol; op != nil; op = op.Parent() {
		visibility, _ := op.Attr(symbolVisibilityAttr).(*StringAttr)
		_, isNamed := op.SymbolName()
		if !isNamed || op.Parent() == nil || visibility != nil && visibility.value == "private" {
			return true
		}
		if op == u.root {
			break
		}
	}
	return false
}

// Discardable is a symbol that may be needed though it is not public and nothing mentions it, as a constructor of a
// module is. An op is one by having the method, which is MLIR's canDiscardOnUseEmpty.
type Discardable interface {
	View
	// CanDiscard reports whether the symbol matters only to the ops that mention it.
	CanDiscard() bool
}

func isPinned(symbol *Op) bool {
	own, ok := symbol.View().(Discardable)
	return ok && (symbol.PartlyUnread() || !own.CanDiscard())
}
