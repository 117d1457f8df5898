package affine

import (
	"slices"

	"github.com/odsgen/odsgen/internal/affinemath"
	"github.com/odsgen/odsgen/ir"
)

// Formula is a list of affine expressions, together with the values of their dimensions and symbols.
type Formula struct {
	Results       []*ir.AffineExpr
	Dims, Symbols []*ir.Value
}

// FormulaOf applies a map to operands: first its dimensions, then its symbols.
func FormulaOf(m *ir.AffineMapAttr, operands ...*ir.Value) Formula {
	dims := min(m.NumDims(), len(operands))
	return Formula{Results: slices.Clone(m.Results()), Dims: operands[:dims:dims], Symbols: operands[dims:]}
}

// Map returns the expressions as a map.
func (f Formula) Map() *ir.AffineMapAttr {
	return ir.NewAffineMap(len(f.Dims), len(f.Symbols), f.Results...)
}

// Operands returns the dimensions, then the symbols.
func (f Formula) Operands() []*ir.Value { return slices.Concat(f.Dims, f.Symbols) }

// with returns a formula of other expressions over the same values.
func (f Formula) with(results ...*ir.AffineExpr) Formula {
	return Formula{Results: results, Dims: f.Dims, Symbols: f.Symbols}
}

// valueOf returns the value of a dimension or a symbol, and nil for any other expression.
func (f Formula) valueOf(e *ir.AffineExpr) *ir.Value {
	switch e.Kind() {
	case ir.AffineDim:
		return f.Dims[e.Value()]
	case ir.AffineSymbol:
		return f.Symbols[e.Value()]
	}
	return nil
}

func (f Formula) equals(g Formula) bool {
	return slices.Equal(f.Results, g.Results) && slices.Equal(f.Dims, g.Dims) && slices.Equal(f.Symbols, g.Symbols)
}

// inputs collects the values of a new formula, each once.
type inputs struct {
	dims, symbols []*ir.Value
	leaves        map[input]*ir.AffineExpr
}

type input struct {
	value *ir.Value
	kind  ir.AffineKind
}

// leaf returns the dimension or the symbol that stands for v.
func (in *inputs) leaf(v *ir.Value, kind ir.AffineKind) *ir.AffineExpr {
	if known := in.leaves[input{v, kind}]; known != nil {
		return known
	}
	list := &in.dims
	if kind == ir.AffineSymbol {
		list = &in.symbols
	}
	if in.leaves == nil {
		in.leaves = map[input]*ir.AffineExpr{}
	}
	leaf := ir.NewAffineLeaf(kind, int64(len(*list)))
	in.leaves[input{v, kind}] = leaf
	*list = append(*list, v)
	return leaf
}

func (in *inputs) formula(results ...*ir.AffineExpr) Formula {
	return Formula{Results: results, Dims: in.dims, Symbols: in.symbols}
}

// adopt returns the results of f over these inputs, to which it adds all of f's.
func (in *inputs) adopt(f Formula) []*ir.AffineExpr {
	for _, v := range f.Dims {
		in.leaf(v, ir.AffineDim)
	}
	for _, v := range f.Symbols {
		in.leaf(v, ir.AffineSymbol)
	}
	return f.substituted(in.leaf)
}

// substituted returns the results, with an expression in the place of each input.
func (f Formula) substituted(replace func(v *ir.Value, kind ir.AffineKind) *ir.AffineExpr) []*ir.AffineExpr {
	results := make([]*ir.AffineExpr, len(f.Results))
	for i, e := range f.Results {
		results[i] = affinemath.Substitute(e, func(leaf *ir.AffineExpr) *ir.AffineExpr {
			return replace(f.valueOf(leaf), leaf.Kind())
		})
	}
	return results
}

// Subscripts returns the formula for the indices of the element.
func (op LoadOp) Subscripts() Formula { return FormulaOf(op.Map(), op.Indices()...) }

// Subscripts returns the formula for the indices of the element.
func (op StoreOp) Subscripts() Formula { return FormulaOf(op.Map(), op.Indices()...) }

// Subscripts returns the formula for the indices of the first element.
func (op VectorLoadOp) Subscripts() Formula { return FormulaOf(op.Map(), op.Indices()...) }

// Subscripts returns the formula for the indices of the first element.
func (op VectorStoreOp) Subscripts() Formula { return FormulaOf(op.Map(), op.Indices()...) }

// Subscripts returns the formula for the indices of the element.
func (op PrefetchOp) Subscripts() Formula { return FormulaOf(op.Map(), op.Indices()...) }

// Bounds returns the formulas of the bounds. The counter runs from the greatest result of one to the least of the
// other.
func (op ForOp) Bounds() (from, to Formula) {
	from = FormulaOf(op.LowerBoundMap(), op.LowerBoundOperands()...)
	return from, FormulaOf(op.UpperBoundMap(), op.UpperBoundOperands()...)
}

// Bounds returns the bounds of each counter, as ForOp's does, and its step.
func (op ParallelOp) Bounds() (from, to []Formula, steps []int64) {
	lower, upper := op.allBounds()
	for _, step := range op.Steps().Items() {
		steps = append(steps, step.(*ir.IntegerAttr).Int())
	}
	return grouped(lower, op.LowerBoundsGroups()), grouped(upper, op.UpperBoundsGroups()), steps
}

// allBounds returns one formula for the lower bounds of all the counters, and one for the upper bounds.
func (op ParallelOp) allBounds() (lower, upper Formula) {
	operands := op.MapOperands()
	split := numInputs(op.LowerBoundsMap())
	return FormulaOf(op.LowerBoundsMap(), operands[:split:split]...), FormulaOf(op.UpperBoundsMap(), operands[split:]...)
}

// setBounds is the inverse of Bounds.
func (op ParallelOp) setBounds(from, to []Formula) {
	lower, lowerGroups := joined(from)
	upper, upperGroups := joined(to)
	op.SetLowerBoundsMap(lower.Map())
	op.SetLowerBoundsGroups(lowerGroups)
	op.SetUpperBoundsMap(upper.Map())
	op.SetUpperBoundsGroups(upperGroups)
	op.SetMapOperands(slices.Concat(lower.Operands(), upper.Operands()))
}

func groupSize(groups *ir.DenseAttr, i int) int { return int(groups.At(i).(*ir.IntegerAttr).Int()) }

// grouped splits the results of f into groups of the given sizes.
func grouped(f Formula, groups *ir.DenseAttr) []Formula {
	parts, rest := make([]Formula, groups.Len()), f.Results
	for i := range parts {
		size := groupSize(groups, i)
		parts[i], rest = f.with(rest[:size:size]...), rest[size:]
	}
	return parts
}

// joined is the inverse of grouped.
func joined(parts []Formula) (all Formula, groups *ir.DenseAttr) {
	var in inputs
	var results []*ir.AffineExpr
	sizes := make([]ir.Attribute, len(parts))
	for i, part := range parts {
		results = append(results, in.adopt(part)...)
		sizes[i] = ir.NewInt(ir.I32, int64(len(part.Results)))
	}
	return in.formula(results...), ir.NewDense(ir.TensorOf([]int64{int64(len(parts))}, ir.I32), sizes...)
}

// Constraints returns the left sides of the condition's constraints, each of which is compared with zero.
func (op IfOp) Constraints() Formula {
	set, operands := op.Condition(), op.Operands()
	f := Formula{Dims: operands[:set.NumDims():set.NumDims()], Symbols: operands[set.NumDims():]}
	for _, c := range set.Constraints() {
		f.Results = append(f.Results, c.Expr)
	}
	return f
}

// Body returns the loop's block.
func (op ForOp) Body() *ir.Block { return op.Region().Entry() }

// InductionVar returns the counter.
func (op ForOp) InductionVar() *ir.Value { return op.Body().Arg(0) }

// IterArgs returns the block arguments that carry values from one iteration to the next.
func (op ForOp) IterArgs() []*ir.Value { return op.Body().Args()[1:] }

// Body returns the loop's block, whose arguments are the counters.
func (op ParallelOp) Body() *ir.Block { return op.Region().Entry() }

// shape is what a map and a set have in common.
type shape interface {
	NumDims() int
	NumSymbols() int
}

func numInputs(s shape) int { return s.NumDims() + s.NumSymbols() }
