package vector

import (
	"errors"
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/ir"
)

// loopsOf returns the loop that indexes each dimension of operand i, if its map is one that a contraction may have.
func (op ContractionOp) loopsOf(i int) (loops []int, ok bool) {
	m := op.IndexingMaps().Items()[i].(*ir.AffineMapAttr)
	loops, ok = dimsOfMap(m)
	return loops, ok && m.NumDims() == len(op.IteratorTypes().Items()) && !slices.Contains(loops, repeated)
}

func (op ContractionOp) reduces(loop int) bool {
	return op.IteratorTypes().Items()[loop].(*IteratorTypeAttr).Value() == IteratorTypeReduction
}

func (op ContractionOp) verify(*ir.Verifier) error {
	elem := op.LhsType().Elem()
	if op.RhsType().Elem() != elem {
		return fmt.Errorf("cannot multiply '%s' by '%s'", elem, op.RhsType().Elem())
	}
	if integer, ok := elem.(*ir.IntegerType); ok && integer.Signedness() != ir.Signless {
		return fmt.Errorf("needs signless integers, not '%s'", elem)
	}
	if n := len(op.IndexingMaps().Items()); n != 3 {
		return fmt.Errorf("needs an indexing map for each of its 3 operands, but has %d", n)
	}
	if err := op.verifyLoopSizes(); err != nil {
		return err
	}
	lhs, _ := op.loopsOf(0)
	rhs, _ := op.loopsOf(1)
	summed := slices.DeleteFunc(slices.Clone(lhs), func(loop int) bool {
		return !op.reduces(loop) || !slices.Contains(rhs, loop)
	})
	if len(summed) == 0 {
		return errors.New("needs a reduction loop that indexes both 'lhs' and 'rhs'")
	}
	scalar := op.Result().Type()
	result, isVector := scalar.(*ir.VectorType)
	if sumsAll := len(summed) == len(op.IteratorTypes().Items()); sumsAll == isVector {
		return errors.New("gives a scalar if it sums over every loop in both operands, and otherwise a vector")
	}
	if isVector {
		scalar = result.Elem()
	}
	return verifyCombines(op.Kind(), scalar)
}

// verifyLoopSizes checks that the factors give each loop one size, with which the accumulator agrees.
func (op ContractionOp) verifyLoopSizes() error {
	sizes := make([]int64, len(op.IteratorTypes().Items()))
	for i, name := range []string{"lhs", "rhs", "acc"} {
		if loop := slices.Index(sizes, 0); name == "acc" && loop >= 0 {
			return fmt.Errorf("has a loop d%d that indexes neither 'lhs' nor 'rhs'", loop)
		}
		var shape []int64
		if t, ok := op.Op.Operand(i).Type().(*ir.VectorType); ok {
			shape = t.Shape()
		}
		loops, ok := op.loopsOf(i)
		if !ok || len(loops) != len(shape) {
			return fmt.Errorf("needs the map of '%s' to pick %d of its %d loops, each once", name, len(shape), len(sizes))
		}
		for dim, loop := range loops {
			if sizes[loop] != 0 && sizes[loop] != shape[dim] {
				return fmt.Errorf("has a loop d%d of size %d, but of size %d in '%s'", loop, sizes[loop], shape[dim], name)
			}
			sizes[loop] = shape[dim]
		}
	}
	return nil
}

// ExpectedMaskType returns the type of a mask with a dimension for each loop.
func (op ContractionOp) ExpectedMaskType() ir.Type {
	extents := make([]extent, len(op.IteratorTypes().Items()))
	for i, t := range []*ir.VectorType{op.LhsType(), op.RhsType()} {
		loops, _ := op.loopsOf(i)
		for dim, size := range extentsOf(t) {
			extents[loops[dim]] = size
		}
	}
	return vectorOfExtents(extents, ir.I1)
}

// The declared attributes come first, as a dictionary that may be an alias. There the iterator types are strings.
func (ContractionOp) parse(p *ir.Parser) (args ContractionOpArgs) {
	start := p.Pos()
	attrs := ir.AttrAs[*ir.DictAttr](p, nil, "a dictionary with indexing_maps and iterator_types").Entries()
	refs := p.Operands()
	if p.At("{") {
		attrs = slices.Concat(attrs, p.Dict())
	}
	lhs := p.ColonType()
	p.Expect(",")
	rhs := p.Type()
	p.Expect("into")
	args.Result = p.Type()
	if len(refs) != 3 {
		p.ErrorAt(p.OpPos(), "a contraction has three operands; to mask one, put it in a vector.mask")
	}
	args.Lhs = p.Resolve(refs[0], lhs)
	args.Rhs = p.Resolve(refs[1], rhs)
	args.Acc = p.Resolve(refs[2], args.Result)

	given := map[string]ir.Attribute{}
	for _, a := range attrs {
		if given[a.Name] != nil {
			p.ErrorAt(start, "the attribute '%s' is given twice", a.Name)
		}
		given[a.Name] = a.Value
		p.SetAttr(a.Name, a.Value)
	}
	p.SetAttr("iterator_types", iteratorsFromNames(p, start, given["iterator_types"]))
	return args
}

func iteratorsFromNames(p *ir.Parser, at ir.Pos, names ir.Attribute) *ir.ArrayAttr {
	list, ok := names.(*ir.ArrayAttr)
	if !ok {
		p.ErrorAt(at, "a contraction needs a list of iterator_types")
	}
	items := slices.Clone(list.Items())
	for i, item := range items {
		for _, kind := range []IteratorType{IteratorTypeParallel, IteratorTypeReduction} {
			if item == ir.NewString(kind.String()) {
				items[i] = NewIteratorTypeAttr(kind)
			}
		}
		if _, ok := items[i].(*IteratorTypeAttr); !ok {
			p.ErrorAt(at, `an iterator type is "parallel" or "reduction", not %s`, item)
		}
	}
	return ir.NewArray(items...)
}

func (op ContractionOp) print(p *ir.Printer) {
	var names []ir.Attribute
	for _, item := range op.IteratorTypes().Items() {
		names = append(names, ir.NewString(item.(*IteratorTypeAttr).Value().String()))
	}
	p.Print(" ")
	p.Dict([]ir.NamedAttr{
		{Name: "indexing_maps", Value: op.IndexingMaps()},
		{Name: "iterator_types", Value: ir.NewArray(names...)},
		{Name: "kind", Value: NewCombiningKindAttr(op.Kind())},
	})
	p.Print(" ")
	p.Operands(op.Op.Operands())
	p.AttrDict(op.Op, "indexing_maps", "iterator_types", "kind")
	p.Print(" : ")
	p.Types([]ir.Type{op.LhsType(), op.RhsType()})
	p.Print(" into ")
	p.Type(op.Result().Type())
}
