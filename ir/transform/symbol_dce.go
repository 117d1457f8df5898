package transform

import (
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/pass"
)

// liveSymbols marks the ops that must stay. The root must, and so must each op inside one that must, unless it is a
// symbol that could go. Such a symbol stays only if an op that stays mentions it.
type liveSymbols struct {
	uses *ir.SymbolUses
	// isLive has each symbol that could go and has been met, or that has been mentioned.
	isLive  map[*ir.Op]bool
	met     []*ir.Op
	pending []*ir.Op
}

func (p symbolDCEPass) run(root *ir.Op, _ *pass.Env) error {
	l := &liveSymbols{uses: ir.FindSymbolUses(root), isLive: map[*ir.Op]bool{}, pending: []*ir.Op{root}}
	for ; len(l.pending) > 0; l.pending = l.pending[1:] {
		l.keep(l.pending[0])
	}
	for _, op := range l.met {
		if !l.isLive[op] {
			op.Erase()
			p.Dead.Add(1)
		}
	}
	return nil
}

func (l *liveSymbols) couldGo(op *ir.Op) bool {
	_, isNamed := op.SymbolName()
	return op.Has(ir.Symbol) && isNamed && !op.Has(ir.Terminator) && !op.IsUsed() &&
		op.Parent() != nil && op.Parent().Has(ir.SymbolTable) && l.uses.SeesAll(op)
}

func (l *liveSymbols) keep(op *ir.Op) {
	for use := range l.uses.By(op) {
		if symbol := use.Symbol; symbol != nil && !l.isLive[symbol] && l.couldGo(symbol) {
			l.isLive[symbol] = true
			l.pending = append(l.pending, symbol)
		}
	}
	for _, region := range op.Regions() {
		for block := range region.Blocks() {
			for inner := range block.Ops() {
				if inner.Has(ir.Symbol) && l.couldGo(inner) {
					l.met = append(l.met, inner)
				} else {
					l.keep(inner)
				}
			}
		}
	}
}
