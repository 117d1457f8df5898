package chosen

import (
	"slices"

	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/dialects/memref"
	"github.com/odsgen/odsgen/dialects/scf"
	"github.com/odsgen/odsgen/dialects/vector"
	"github.com/odsgen/odsgen/ir"
)

// choice is a memref that is one of several views.
type choice struct {
	// which is the number of the root that it is a view of.
	which *ir.Value
	// views has the view of each of roots. They differ in nothing else.
	roots, views []*ir.Value
}

type rewriter struct {
	*plan
	b *ir.Builder
	// choices has each chosen value, and each view of one.
	choices map[*ir.Value]*choice
	numbers map[*ir.Value]int64
}

// Resolve leaves a function with no memref that is chosen as it runs, or else as it was.
func Resolve(function *ir.Op) error {
	p := planFor(function)
	if !p.isNeeded() || !p.findRoots() || !p.isPossible(function) {
		return nil
	}
	r := &rewriter{plan: p, b: new(ir.Builder), choices: map[*ir.Value]*choice{}, numbers: map[*ir.Value]int64{}}
	var flows []flow
	var views, accesses []*ir.Op
	for op := range function.Walk() {
		before := len(flows)
		for i := range op.NumOperands() {
			if p.flows[flow{op, i}] {
				flows = append(flows, flow{op, i})
			}
		}
		switch {
		case len(flows) > before || !slices.ContainsFunc(op.Operands(), p.isChosen):
		case isView(op):
			views = append(views, op)
		case ir.Is[vector.MaskOp](op.Parent()): // It holds only this op, so the branch goes around it.
			accesses = append(accesses, op.Parent())
		default:
			accesses = append(accesses, op)
		}
	}
	for _, v := range p.chosen {
		r.receive(v)
	}
	for _, op := range views {
		r.follow(op)
	}
	for _, f := range flows {
		f.op.SetOperand(f.index, r.describe(f.op, f.op.Operand(f.index)))
	}
	for _, op := range accesses {
		if !op.IsErased() { // It may have been in the body of another.
			r.dispatch(op)
		}
	}
	for _, v := range p.chosen {
		v.SetType(descriptorType(v.Type().(*ir.MemRefType)))
	}
	for _, op := range views {
		op.SetOperands()
	}
	for _, op := range views {
		op.Erase()
	}
	return r.b.Err()
}

// extents returns a memref's offset, sizes and strides.
func extents(t *ir.MemRefType) []int64 {
	strides, offset, _ := t.Strides()
	return slices.Concat([]int64{offset}, t.Shape(), strides)
}

func countDynamic(numbers []int64) (count int) {
	for _, n := range numbers {
		if n == ir.Dynamic {
			count++
		}
	}
	return count
}

func descriptorType(t *ir.MemRefType) *ir.VectorType {
	return ir.VectorOf([]int64{1 + int64(countDynamic(extents(t)))}, ir.Index)
}

func (r *rewriter) before(op *ir.Op) {
	r.b.SetBefore(op)
	r.b.Loc = op.Loc()
}

func (r *rewriter) number(root *ir.Value) *ir.Value {
	if _, isKnown := r.numbers[root]; !isKnown {
		r.numbers[root] = int64(len(r.numbers))
	}
	return arith.NewConstantOp(r.b, ir.NewInt(ir.Index, r.numbers[root])).Op.Result(0)
}

// receive takes the views that a chosen value may be from the descriptor that it will become.
func (r *rewriter) receive(v *ir.Value) {
	r.before(arrival(v))
	t := v.Type().(*ir.MemRefType)
	v.SetType(descriptorType(t))
	parts := vector.NewToElementsOp(r.b, slices.Repeat([]ir.Type{ir.Index}, 1+countDynamic(extents(t))), v).Op.Results()
	v.SetType(t)
	c := &choice{which: parts[0], roots: r.roots[v]}
	strides, offset, _ := t.Strides()
	view := memref.ReinterpretCastOpArgs{
		Result: t, StaticOffsets: []int64{offset}, StaticSizes: t.Shape(), StaticStrides: strides,
	}
	sizesAt := 1 + countDynamic(view.StaticOffsets)
	stridesAt := sizesAt + countDynamic(view.StaticSizes)
	view.Offsets, view.Sizes, view.Strides = parts[1:sizesAt], parts[sizesAt:stridesAt], parts[stridesAt:]
	for _, view.Source = range c.roots {
		c.views = append(c.views, view.Build(r.b).Op.Result(0))
	}
	r.choices[v] = c
}

// follow takes the view that op takes, of each that its source may be.
func (r *rewriter) follow(op *ir.Op) {
	if r.choices[op.Result(0)] != nil {
		return
	}
	source := op.Operand(0)
	if r.choices[source] == nil { // The order of blocks need not be that in which they run.
		r.follow(source.Def())
	}
	from := r.choices[source]
	c := &choice{which: from.which, roots: from.roots}
	r.before(op)
	for _, view := range from.views {
		clone := r.b.Insert(op.Clone(nil))
		clone.SetOperand(0, view)
		c.views = append(c.views, clone.Result(0))
		for i := 1; i < op.NumResults(); i++ {
			op.Result(i).ReplaceUses(clone.Result(i))
		}
	}
	r.choices[op.Result(0)] = c
}

// describe returns the descriptor of a memref that user passes on.
func (r *rewriter) describe(user *ir.Op, v *ir.Value) *ir.Value {
	r.before(user)
	var parts []*ir.Value
	if c := r.choices[v]; c != nil {
		parts, v = []*ir.Value{c.which}, c.views[0]
	} else {
		parts = []*ir.Value{r.number(origin(v))}
	}
	t := v.Type().(*ir.MemRefType)
	if all := extents(t); countDynamic(all) > 0 {
		metadata := memref.NewExtractStridedMetadataOp(r.b, v).Op
		for i, n := range all {
			if n == ir.Dynamic {
				parts = append(parts, metadata.Result(1+i))
			}
		}
	}
	return vector.NewFromElementsOp(r.b, descriptorType(t), parts...).Op.Result(0)
}

// dispatch replaces an op, if it accesses chosen memrefs, by a branch to a copy for each view that they may be.
// It returns what stands for the op's results.
func (r *rewriter) dispatch(op *ir.Op) []*ir.Value {
	for inner := range op.Walk() {
		for _, v := range inner.Operands() {
			if c := r.choices[v]; c != nil {
				defer r.b.Save()()
				r.before(op)
				results := r.branch(op, v, c, 0)
				r.b.Replace(op, results...)
				return results
			}
		}
	}
	return op.Results()
}

// branch builds op for a v that is one of c's views from number first on.
func (r *rewriter) branch(op *ir.Op, v *ir.Value, c *choice, first int) []*ir.Value {
	access := func() []*ir.Value {
		clone := r.b.Insert(op.Clone(nil))
		for inner := range clone.Walk() {
			for i, operand := range inner.Operands() {
				if operand == v {
					inner.SetOperand(i, c.views[first])
				}
			}
		}
		return r.dispatch(clone)
	}
	if first == len(c.views)-1 || ir.Is[memref.DimOp](op) {
		return access()
	}
	isFirst := arith.NewCmpIOp(r.b, arith.CmpIPredicateEq, c.which, r.number(c.roots[first])).Result()
	return scf.If(r.b, isFirst, op.ResultTypes(), access, func() []*ir.Value {
		return r.branch(op, v, c, first+1)
	}).Op.Results()
}
