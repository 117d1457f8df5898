package ir

import (
	"sync"

	"github.com/odsgen/odsgen/internal/parallel"
)

const (
	symbolNameAttr       = "sym_name"
	symbolVisibilityAttr = "sym_visibility"
)

// SymbolName returns the name that the op defines, if it has one.
func (op *Op) SymbolName() (string, bool) {
	name, ok := op.Attr(symbolNameAttr).(*StringAttr)
	if !ok {
		return "", false
	}
	return name.value, true
}

// IsPublic reports whether the symbol that the op defines is visible outside its symbol table.
func (op *Op) IsPublic() bool {
	visibility, ok := op.Attr(symbolVisibilityAttr).(*StringAttr)
	return !ok || visibility.value == "public"
}

// Symbols looks symbols up, and indexes each symbol table once. The zero Symbols is ready to use,
// by any number of goroutines. It does not see later changes to a table.
type Symbols struct {
	tables sync.Map // From *Op to map[string]*Op.
}

// In returns the op that defines name directly in a symbol table, or nil.
func (s *Symbols) In(table *Op, name string) *Op {
	index, ok := s.tables.Load(table)
	if !ok {
		names := map[string]*Op{}
		if regions := table.Regions(); len(regions) > 0 && regions[0].first != nil {
			for op := regions[0].first.last; op != nil; op = op.prev {
				if name, ok := op.SymbolName(); ok {
					names[name] = op
				}
			}
		}
		index, _ = s.tables.LoadOrStore(table, names)
	}
	return index.(map[string]*Op)[name]
}

// Lookup resolves ref in the nearest symbol table at or around from. It returns nil if there is no such symbol.
func (s *Symbols) Lookup(from *Op, ref *SymbolRefAttr) *Op {
	for from != nil && !from.Has(SymbolTable) {
		from = from.Parent()
	}
	if from == nil || ref == nil {
		return nil
	}
	op := s.In(from, ref.root)
	for _, name := range ref.Nested() {
		if op == nil || !op.Has(SymbolTable) {
			return nil
		}
		op = s.In(op, name)
	}
	return op
}

func verifySymbol(op *Op) error {
	if _, named := op.SymbolName(); !named {
		if op.Has(OptionalSymbol) && op.Attr(symbolNameAttr) == nil {
			return nil
		}
		return op.Errorf("needs the string attribute '%s'", symbolNameAttr)
	}
	if a := op.Attr(symbolVisibilityAttr); a != nil {
		if s, ok := a.(*StringAttr); !ok || s.value != "public" && s.value != "private" && s.value != "nested" {
			return op.Errorf(`has the visibility %s, which is not "public", "private" or "nested"`, a)
		}
	}
	if parent := op.Parent(); parent != nil && !parent.Has(SymbolTable|Unregistered) {
		return op.Errorf("defines a symbol, but its parent '%s' is no symbol table", parent.Name())
	}
	return nil
}

// verifySymbolTable takes the isolated ops that stand directly in the table, in order.
func (v *Verifier) verifySymbolTable(table *Op, isolated []*isolatedOp) error {
	if regions := table.Regions(); len(regions) != 1 || regions[0].NumBlocks() != 1 {
		return table.Errorf("is a symbol table, so it needs exactly one region of one block")
	}
	var users []*Op
	for op := range table.Region(0).first.Ops() {
		mayUse := true
		if len(isolated) > 0 && isolated[0].op == op {
			mayUse, isolated = isolated[0].usesSymbols, isolated[1:]
		}
		if mayUse {
			users = append(users, op)
		}
		if name, ok := op.SymbolName(); ok {
			if first := v.In(table, name); first != op {
				return Errorf(op.loc, "the symbol '%s' is already defined", name).Notef(first.loc, "first defined here")
			}
		}
	}
	err := parallel.Each(users, func(op *Op) error { return v.fork().verifySymbolUses(op) })
	if err != nil {
		return Errors(err)[0]
	}
	return nil
}

// verifySymbolUses checks the op and those inside it, but not those inside a nested symbol table.
func (v *Verifier) verifySymbolUses(op *Op) error {
	if err := v.runHook(op, op.info.VerifySymbolUses); err != nil || op.Has(SymbolTable) {
		return err
	}
	for _, r := range op.Regions() {
		for b := r.first; b != nil; b = b.next {
			for inner := b.first; inner != nil; inner = inner.next {
				if err := v.verifySymbolUses(inner); err != nil {
					return err
				}
			}
		}
	}
	return nil
}
