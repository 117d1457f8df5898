package memref

import (
	"slices"

	"github.com/odsgen/odsgen/internal/dma"
	"github.com/odsgen/odsgen/ir"
)

func (op DmaStartOp) verify(*ir.Verifier) error {
	_, err := dma.Split(op.Operands())
	return err
}

func (DmaStartOp) parse(p *ir.Parser) (args DmaStartOpArgs) {
	var refs []ir.OperandRef
	var memrefs []int
	place := func() {
		memrefs = append(memrefs, len(refs))
		refs = append(refs, p.Operand())
		p.List("[", "]", func() { refs = append(refs, p.Operand()) })
	}
	place()
	p.Expect(",")
	place()
	p.Expect(",")
	refs = append(refs, p.Operand())
	p.Expect(",")
	place()
	for p.Accept(",") {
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
	t, _ := dma.Split(op.Operands())
	place := func(before string, values []*ir.Value) {
		p.Print(before)
		p.Operand(values[0])
		p.Print("[")
		p.Operands(values[1:])
		p.Print("]")
	}
	place(" ", t.Source)
	place(", ", t.Target)
	p.Print(", ")
	p.Operand(t.Count)
	place(", ", t.Tag)
	if len(t.Stride) > 0 {
		p.Print(", ")
		p.Operands(t.Stride)
	}
	p.AttrDict(op.Op)
	p.Print(" : ")
	p.Types([]ir.Type{t.Source[0].Type(), t.Target[0].Type(), t.Tag[0].Type()})
}

func (op DmaWaitOp) verify(*ir.Verifier) error {
	return verifyIndices(op.TagMemRefType(), op.TagIndices())
}
