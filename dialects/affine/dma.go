package affine

import (
	"errors"
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/ir"
)

// Place is an element of a memref.
type Place struct {
	Memref     *ir.Value
	Subscripts Formula
}

// The attributes that hold the maps of each op's places.
var (
	startMaps = []string{"src_map", "dst_map", "tag_map"}
	waitMaps  = []string{"tag_map"}
)

// Transfer returns the three places, and the sizes: the number of elements, and then perhaps the stride and the
// number of elements for each step.
func (op DmaStartOp) Transfer() (source, target, tag Place, sizes []*ir.Value) {
	places, sizes, _ := cutPlaces(op.Op, startMaps)
	return places[0], places[1], places[2], sizes
}

// Transfer returns the tag and the number of elements.
func (op DmaWaitOp) Transfer() (tag Place, count *ir.Value) {
	places, sizes, _ := cutPlaces(op.Op, waitMaps)
	return places[0], sizes[0]
}

// cutPlaces splits the operands, which only the maps tell apart.
func cutPlaces(op *ir.Op, maps []string) (places []Place, sizes []*ir.Value, err error) {
	rest := op.Operands()
	for _, name := range maps {
		m, ok := op.Attr(name).(*ir.AffineMapAttr)
		if !ok {
			return nil, nil, fmt.Errorf("needs an affine map as its attribute '%s'", name)
		}
		end := 1 + numInputs(m)
		if _, isMemref := ir.First(ir.TypesOf(rest)).(*ir.MemRefType); !isMemref || len(rest) < end {
			return nil, nil, fmt.Errorf("needs a ranked memref for '%s', and then %d index operand(s)", name, end-1)
		}
		places = append(places, Place{rest[0], FormulaOf(m, rest[1:end:end]...)})
		rest = rest[end:]
	}
	return places, rest, nil
}

// verifyTransfer checks an op that may have each of these numbers of sizes.
func verifyTransfer(v *ir.Verifier, op *ir.Op, maps []string, counts ...int) error {
	places, sizes, err := cutPlaces(op, maps)
	if err != nil {
		return err
	}
	isNotIndex := func(size *ir.Value) bool { return size.Type() != ir.Index }
	if !slices.Contains(counts, len(sizes)) || slices.ContainsFunc(sizes, isNotIndex) {
		if len(counts) == 1 {
			return errors.New("needs the number of elements, as an index, after its tag")
		}
		return errors.New("needs the number of elements after its tag, and then both or neither of a stride and " +
			"the elements for each step, all as indices")
	}
	for _, place := range places {
		if err := verifyRoles(v, op, place.Subscripts.Operands(), nil); err != nil {
			return err
		}
	}
	return nil
}

func (op DmaStartOp) verify(v *ir.Verifier) error { return verifyTransfer(v, op.Op, startMaps, 1, 3) }
func (op DmaWaitOp) verify(v *ir.Verifier) error  { return verifyTransfer(v, op.Op, waitMaps, 1) }

// parseTransfer parses `%a[...], %b[...], %size, ... : types`, with a place and a type for each map.
func parseTransfer(p *ir.Parser, maps []string) []*ir.Value {
	var refs []ir.OperandRef
	var memrefs []int
	for _, name := range maps {
		memrefs = append(memrefs, len(refs))
		refs = append(refs, p.Operand())
		m, indices := parseSubscripts(p)
		p.SetAttr(name, m)
		refs = append(refs, indices...)
		p.Expect(",")
	}
	refs = append(refs, ir.Commas(p, p.Operand)...)
	p.Expect(":")
	given := p.Types()
	if len(given) != len(maps) {
		p.ErrorAt(p.OpPos(), "expected the types of %d memref(s), found %d", len(maps), len(given))
	}
	types := slices.Repeat([]ir.Type{ir.Index}, len(refs))
	for i, at := range memrefs {
		types[at] = given[i]
	}
	return p.ResolveAll(refs, types)
}

func printTransfer(p *ir.Printer, op *ir.Op, maps []string) {
	if op.HasOtherAttrs(maps...) { // MLIR's syntax has no room for them.
		p.UseGenericForm()
	}
	places, sizes, _ := cutPlaces(op, maps)
	p.Print(" ")
	for _, place := range places {
		p.Operand(place.Memref)
		printExprs(p, "[", place.Subscripts, "], ")
	}
	p.Operands(sizes)
	p.Print(" : ")
	ir.Each(p, places, func(place Place) { p.Type(place.Memref.Type()) })
}

func (DmaStartOp) parse(p *ir.Parser) DmaStartOpArgs {
	return DmaStartOpArgs{Operands: parseTransfer(p, startMaps)}
}

func (DmaWaitOp) parse(p *ir.Parser) DmaWaitOpArgs {
	return DmaWaitOpArgs{Operands: parseTransfer(p, waitMaps)}
}

func (op DmaStartOp) print(p *ir.Printer) { printTransfer(p, op.Op, startMaps) }
func (op DmaWaitOp) print(p *ir.Printer)  { printTransfer(p, op.Op, waitMaps) }
