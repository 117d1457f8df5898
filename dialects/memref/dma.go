package memref

import (
	"errors"
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/ir"
)

// transfer is the operands of a dma_start. Each place is a memref and its indices.
type transfer struct {
	source, target, tag []*ir.Value
	count               *ir.Value
	stride              []*ir.Value
}

// transfer splits the operands, which only the ranks of the memrefs tell apart.
func (op DmaStartOp) transfer() (t transfer, err error) {
	rest := op.Operands()
	place := func(role string) (values []*ir.Value) {
		if err != nil {
			return nil
		}
		m, ok := ir.First(ir.TypesOf(rest)).(*ir.MemRefType)
		if !ok || len(rest) <= m.Rank() || !areIndices(rest[1:m.Rank()+1]) {
			err = fmt.Errorf("needs a ranked memref as its %s, then an index for each dimension", role)
			return nil
		}
		values, rest = rest[:m.Rank()+1], rest[m.Rank()+1:]
		return values
	}
	if t.source, t.target = place("source"), place("destination"); err != nil {
		return t, err
	} else if len(rest) == 0 || !areIndices(rest[:1]) {
		return t, errors.New("needs the number of elements, as an index, after its destination")
	}
	t.count, rest = rest[0], rest[1:]
	if t.tag = place("tag"); err == nil && (len(rest) != 0 && len(rest) != 2 || !areIndices(rest)) {
		err = errors.New("takes nothing after its tag, or two indices: a stride and the elements for each step")
	}
	t.stride = rest
	return t, err
}

func areIndices(values []*ir.Value) bool {
	return !slices.ContainsFunc(values, func(v *ir.Value) bool { return v.Type() != ir.Index })
}

func (op DmaStartOp) verify(*ir.Verifier) error {
	_, err := op.transfer()
	return err
}

func (DmaStartOp) parse(p *ir.Parser) (args DmaStartOpArgs) {
	var refs []ir.OperandRef
	var memrefs []int
	place := func() {
		memrefs, refs = append(memrefs, len(refs)), append(refs, p.Operand())
		p.List("[", "]", func() { refs = append(refs, p.Operand()) })
	}
	place()
	p.Expect(",")
	place()
	p.Expect(",")
	refs = append(refs, p.Operand())
	p.Expect(",")
	for place(); p.Accept(","); {
		refs = append(refs, p.Operand())
	}
	p.AttrDict()
	p.Expect(":")
	types := slices.Repeat([]ir.Type{ir.Index}, len(refs))
	first := true
	for _, at := range memrefs {
		p.Comma(&first)
		types[at] = p.Type()
	}
	return DmaStartOpArgs{Operands: p.ResolveAll(refs, types)}
}

func (op DmaStartOp) print(p *ir.Printer) {
	t, _ := op.transfer()
	place := func(before string, values []*ir.Value) {
		p.Print(before)
		p.Operand(values[0])
		p.Print("[")
		p.Operands(values[1:])
		p.Print("]")
	}
	place(" ", t.source)
	place(", ", t.target)
	p.Print(", ")
	p.Operand(t.count)
	if place(", ", t.tag); len(t.stride) > 0 {
		p.Print(", ")
		p.Operands(t.stride)
	}
	p.AttrDict(op.Op)
	p.Print(" : ")
	p.Types([]ir.Type{t.source[0].Type(), t.target[0].Type(), t.tag[0].Type()})
}

func (op DmaWaitOp) verify(*ir.Verifier) error {
	return verifyIndices(op.TagMemRefType(), op.TagIndices())
}
