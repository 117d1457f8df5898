package ir

import (
	"fmt"
	"slices"
)

// Draft collects the parts of an op, group by group in declared order. Generated builders fill it;
// so can code that knows an op only by its OpInfo.
type Draft struct {
	info         *OpInfo
	operands     []*Value
	operandSizes []int
	types        []Type
	resultSizes  []int
	slots        []Attribute
	attrs        []NamedAttr
	regions      []*Region
	successors   []*Block
	properties   Attribute
	err          error
}

// Keyed is the type of a blank field that makes a struct's literals name their fields, so that it can gain more.
type Keyed [0]func()

func (d *Draft) reset(info *OpInfo) {
	*d = Draft{
		info: info, operands: d.operands[:0], operandSizes: d.operandSizes[:0], types: d.types[:0],
		resultSizes: d.resultSizes[:0], slots: append(d.slots[:0], make([]Attribute, len(info.Attrs))...),
	}
}

func (d *Draft) failf(format string, args ...any) {
	if d.err == nil {
		d.err = fmt.Errorf(format, args...)
	}
}

// Operand adds a group of one operand, or of none if v is nil.
func (d *Draft) Operand(v *Value) {
	if v != nil {
		d.operands, d.operandSizes = append(d.operands, v), append(d.operandSizes, 1)
		return
	}
	if g := len(d.operandSizes); g < len(d.info.Operands) && d.info.Operands[g].Arity == Single {
		d.failf("operand '%s' is nil", d.info.Operands[g].Name)
	}
	d.operandSizes = append(d.operandSizes, 0)
}

// Operands adds a group of operands.
func (d *Draft) Operands(values []*Value) {
	if slices.Contains(values, nil) {
		d.failf("an operand is nil")
	}
	d.operands, d.operandSizes = append(d.operands, values...), append(d.operandSizes, len(values))
}

// OperandLists adds a group that is a list of lists.
func (d *Draft) OperandLists(lists [][]*Value) {
	d.slots[d.info.Operands[len(d.operandSizes)].SizesSlot] = listSizes(lists)
	d.Operands(slices.Concat(lists...))
}

// Result adds a group of one result. A nil type is inferred, or leaves an optional result out.
//
//go:noinline
func (d *Draft) Result(t Type) {
	if g := len(d.resultSizes); t == nil && g < len(d.info.Results) && d.info.Results[g].Arity == Optional {
		d.resultSizes = append(d.resultSizes, 0)
		return
	}
	d.types, d.resultSizes = append(d.types, t), append(d.resultSizes, 1)
}

// Results adds a group of results.
//
//go:noinline
func (d *Draft) Results(types []Type) {
	d.types, d.resultSizes = append(d.types, types...), append(d.resultSizes, len(types))
}

// InferResults leaves all result types to the op's hook, unless any was given.
func (d *Draft) InferResults() {
	if !slices.ContainsFunc(d.types, func(t Type) bool { return t != nil }) {
		d.types = append(d.types[:0], nil)
	}
}

// Slot sets a declared attribute, unless a is nil or the text's attribute dictionary has set it.
//
//go:noinline
func (d *Draft) Slot(i int, a Attribute) {
	if d.slots[i] == nil {
		d.slots[i] = a
	}
}

// Attr sets an attribute by name, declared or not.
func (d *Draft) Attr(name string, a Attribute) {
	i := d.info.slot(name)
	switch name { // The spellings of MLIR 16, which later versions still read.
	case "operand_segment_sizes":
		i = max(i, d.info.sizesSlot(SizedOperands))
	case "result_segment_sizes":
		i = max(i, d.info.sizesSlot(SizedResults))
	}
	if i >= 0 {
		d.slots[i] = a
	} else if a != nil {
		d.attrs = append(d.attrs, NamedAttr{name, a})
	}
}

// Regions adds regions. The op takes the blocks of each; nil gives an empty region,
// or for a symbol table such as a module the one block that it must have.
//
//go:noinline
func (d *Draft) Regions(regions ...*Region) { d.regions = append(d.regions, regions...) }

// Successors adds successors.
func (d *Draft) Successors(blocks ...*Block) {
	if slices.Contains(blocks, nil) {
		d.failf("a successor is nil")
		return
	}
	d.successors = append(d.successors, blocks...)
}

// create makes the detached op. It does so even after a mistake, so that a caller can go on.
func (d *Draft) create(loc Location) (*Op, error) {
	info := d.info
	op := allocate(len(d.operands), len(d.types), len(d.slots))
	op.info, op.loc = info, loc
	for i, v := range d.operands {
		op.operands[i].owner = op
		op.operands[i].Set(v)
	}
	op.initResults(d.types)
	d.storeSizes(SizedOperands, d.operandSizes, len(info.Operands))
	d.storeSizes(SizedResults, d.resultSizes, len(info.Results))
	for i, a := range d.slots {
		if op.slots[i] = a; a == nil && !info.Attrs[i].Optional {
			op.slots[i] = info.Attrs[i].defaultValue()
		}
	}
	if len(d.regions) > 0 || len(d.attrs) > 0 || d.properties != nil {
		op.rare = &rareParts{attrs: sortedAttrs(d.attrs), properties: d.properties}
		for _, given := range d.regions {
			r := &Region{op: op}
			if op.rare.regions = append(op.rare.regions, r); given != nil {
				r.Take(given)
			} else if op.Has(SymbolTable) {
				r.AddBlock()
			}
		}
	}
	op.SetSuccessors(d.successors...)
	if slices.Contains(d.types, nil) {
		d.infer(op)
	}
	if d.err != nil {
		return op, op.Errorf("%v", d.err)
	}
	return op, nil
}

func (d *Draft) storeSizes(trait Trait, sizes []int, groups int) {
	if i := d.info.sizesSlot(trait); i >= 0 && len(sizes) == groups {
		d.Slot(i, NewDenseArray(I32, sizes))
	}
}

func (op *Op) initResults(types []Type) {
	if len(types) != len(op.results) {
		op.results = make([]Value, len(types))
	}
	for i, t := range types {
		op.results[i] = Value{typ: t, op: op}
	}
}

// infer fills in the result types that were left nil.
func (d *Draft) infer(op *Op) {
	switch {
	case d.err != nil:
	case d.info.InferResults != nil:
		// The hook may rely on the declared constraints of all but the results.
		var types []Type
		if d.err = lenient().verifyInputs(op); d.err == nil {
			types, d.err = d.info.InferResults(op)
		}
		if d.err == nil {
			op.initResults(types)
		}
	case d.info.Infer != nil:
		d.info.Infer(op)
	}
	for i := range op.results {
		if r := &op.results[i]; r.typ == nil {
			r.typ = None
			d.failf("the type of result #%d is not given and cannot be inferred", i)
		}
	}
}

// Present returns a as an Attribute, which is nil if a is a nil pointer.
func Present[T interface {
	comparable
	Attribute
}](a T) Attribute {
	var absent T
	if a == absent {
		return nil
	}
	return a
}

// Flag returns Unit if set is true, and nil if it is not.
func Flag(set bool) Attribute {
	if set {
		return Unit
	}
	return nil
}

// InferResult gives result i the type t, unless the builder was given one. Generated code calls it.
func (op *Op) InferResult(i int, t Type) {
	if op.results[i].typ == nil {
		op.results[i].typ = t
	}
}
