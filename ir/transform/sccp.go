package transform

import (
	"cmp"

	"github.com/odsgen/odsgen/internal/flowgraph"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/dataflow"
	"github.com/odsgen/odsgen/ir/pass"
	"github.com/odsgen/odsgen/ir/rewrite"
)

// constant is the fact that a value is always one attribute. The zero constant says that it may vary.
type constant struct {
	value ir.Attribute
	maker *ir.OpInfo // The kind of op that gave it, whose dialect can build it.
	table *ir.Op     // The symbol table in which it has its meaning, if it may name a symbol.
}

var constantPropagation = dataflow.Forward[constant]{
	Unknown: func(*ir.Value) constant { return constant{} },
	Join: func(a, b constant) constant {
		if a.value != b.value || a.table != b.table {
			return constant{}
		}
		return a
	},
	Transfer: evaluate,
	Constant: func(c constant) ir.Attribute { return c.value },
}

type typedValue struct {
	value ir.Attribute
	typ   ir.Type
}

func evaluate(op *ir.Op, of func(*ir.Value) constant) []constant {
	operands := make([]ir.Attribute, op.NumOperands())
	given := map[typedValue]constant{}
	for i := range operands {
		if c := of(op.Operand(i)); c.value != nil && (c.table == nil || c.table == tableAround(op)) {
			operands[i] = c.value
			given[typedValue{c.value, op.Operand(i).Type()}] = c
		}
	}
	var facts []constant
	for i, result := range op.Evaluate(operands) {
		if result.Value != nil {
			facts = append(facts, of(result.Value))
			continue
		}
		// An op such as a select may give a constant that its own dialect could not build.
		c, isOperand := given[typedValue{result.Attr, op.Result(i).Type()}]
		if !isOperand {
			c = constant{value: result.Attr, maker: op.Info()}
		}
		if !isOperand && mayNameSymbol(c.value) {
			c.table = tableAround(op)
		}
		facts = append(facts, c)
	}
	return facts
}

func mayNameSymbol(a ir.Attribute) bool {
	switch a.(type) {
	case *ir.IntegerAttr, *ir.FloatAttr, *ir.StringAttr, ir.ElementsAttr:
		return false
	}
	return true
}

func tableAround(op *ir.Op) *ir.Op {
	for op.Parent() != nil && !op.Has(ir.SymbolTable) {
		op = op.Parent()
	}
	return op
}

func (p sccpPass) run(root *ir.Op, env *pass.Env) error {
	r := &constantReplacer{
		facts: constantPropagation.Solve(root), pool: map[pooled]*ir.Value{}, last: map[*ir.Block]*ir.Op{},
		b: ir.Builder{Context: env.Context}, declined: declinerOf(env),
	}
	if r.declined != nil {
		graph := flowgraph.Of(root)
		r.declined.explainFlow(root, graph)
		r.declined.explainConstants(root, graph, r.facts)
	}
	for _, region := range root.Regions() {
		r.replaceIn(region, region.Entry())
	}
	p.Replaced.Add(r.replaced)
	return r.b.Err()
}

// constantReplacer builds each constant once, at the start of its home: the nearest region that may be isolated.
type constantReplacer struct {
	b        ir.Builder
	facts    *dataflow.Facts[constant]
	pool     map[pooled]*ir.Value
	last     map[*ir.Block]*ir.Op // The end of the run of constants in each home.
	replaced int64
	declined decliner
}

type pooled struct {
	typedValue
	dialect string
	home    *ir.Block
}

func (r *constantReplacer) replaceIn(region *ir.Region, home *ir.Block) {
	for block := range region.Blocks() {
		if !r.facts.Reaches(block) {
			continue
		}
		for _, arg := range block.Args() {
			r.replace(arg, home)
		}
		for op := range block.Ops() {
			r.visit(op, home)
		}
	}
}

func (r *constantReplacer) visit(op *ir.Op, home *ir.Block) {
	areConstant := op.NumResults() > 0
	for _, result := range op.Results() {
		areConstant = r.replace(result, home) && areConstant
	}
	if areConstant && rewrite.IsDead(op) {
		op.Erase()
		return
	}
	if op.Has(ir.FixedBody) {
		return
	}
	for _, region := range op.Regions() {
		if op.Has(ir.IsolatedFromAbove | ir.Unregistered) {
			home = region.Entry()
		}
		r.replaceIn(region, home)
	}
}

// replace gives the uses of v to a constant op if it can, and reports whether v is a constant that is not needed now.
func (r *constantReplacer) replace(v *ir.Value, home *ir.Block) bool {
	c, _ := r.facts.Of(v)
	if c.value == nil || !v.IsUsed() {
		return c.value != nil
	}
	if c.table != nil && c.table != tableAround(home.Parent()) {
		return false
	}
	key := pooled{typedValue{c.value, v.Type()}, c.maker.DialectName(), home}
	isLiteral := v.Constant() != nil && v.Def().NumOperands() == 0
	if r.pool[key] == nil {
		op := v.Def()
		if !isLiteral {
			op = r.build(c, v, home)
		}
		if op == nil {
			if r.declined != nil {
				r.declined(cmp.Or(v.Def(), v.Block().Parent()), whyNotBuilt(c, v))
			}
			return false
		}
		home.Insert(op, r.afterConstants(home))
		r.last[home] = op
		r.pool[key] = op.Result(0)
	}
	if r.pool[key] == v {
		return false
	}
	if !isLiteral {
		r.replaced++
	}
	v.ReplaceUses(r.pool[key])
	return true
}

func (r *constantReplacer) afterConstants(home *ir.Block) *ir.Op {
	if last := r.last[home]; last != nil {
		return last.Next()
	}
	return home.First()
}

// build returns a constant op for v, or nil if the dialect has none.
func (r *constantReplacer) build(c constant, v *ir.Value, home *ir.Block) *ir.Op {
	maker, ok := c.maker.Hooks.(ir.ConstantMaterializer)
	if !ok {
		return nil
	}
	r.b.SetStart(home)
	if last := r.last[home]; last != nil {
		r.b.SetAfter(last)
	}
	r.b.Loc = v.Loc()
	op := maker.MaterializeConstant(&r.b, c.value, v.Type())
	if op != nil && op.Result(0).Type() != v.Type() {
		op.Erase()
		return nil
	}
	return op
}
