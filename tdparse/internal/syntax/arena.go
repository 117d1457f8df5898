package syntax

// arenas holds the contexts of the rules that each value passes through. They are of no use once
// their statement is parsed, and would otherwise be most of what parsing allocates.
type arenas struct {
	argument  arena[ArgumentContext]
	atom      arena[AtomContext]
	operand   arena[OperandContext]
	piece     arena[PieceContext]
	reference arena[ReferenceContext]
	value     arena[ValueContext]
}

func (a *arenas) reset() {
	a.argument.used, a.atom.used, a.operand.used, a.piece.used, a.reference.used, a.value.used = 0, 0, 0, 0, 0, 0
}

// arenaSize bounds what is kept, so that a vast statement's contexts are still collected.
const arenaSize = 1024

type arena[T any] struct {
	items []*T
	used  int
}

// next returns a zero T, which is valid until the next reset.
func (a *arena[T]) next() *T {
	if a.used == arenaSize {
		return new(T)
	} else if a.used == len(a.items) {
		a.items = append(a.items, new(T))
	}
	item := a.items[a.used]
	a.used++
	*item = *new(T)
	return item
}
