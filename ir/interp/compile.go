package interp

import "github.com/odsgen/odsgen/ir"

// Slot is the place in a [Frame] that holds one [ir.Value].
type Slot int32

// Compiler turns the ops of one function into steps.
type Compiler struct {
	machine *Machine
	code    *code
	// nesting counts the regions around the op that is being compiled.
	nesting int
}

// code is a compiled function.
type code struct {
	body  *Region
	slots map[*ir.Value]Slot
	// ops lists the function, and then what it holds. A frame says where it is by a position in this list.
	ops []*ir.Op
	// nesting is the depth of the deepest region.
	nesting int
	// spare holds the frames of calls that have returned.
	spare []*Frame
}

func newCode(function *ir.Op) *code {
	return &code{slots: map[*ir.Value]Slot{}, ops: []*ir.Op{function}}
}

// Slot returns the slot of an operand, a result or an argument.
func (c *Compiler) Slot(v *ir.Value) Slot {
	slot, ok := c.code.slots[v]
	if !ok {
		slot = Slot(len(c.code.slots))
		c.code.slots[v] = slot
	}
	return slot
}

// Slots returns the slot of each value.
func (c *Compiler) Slots(values []*ir.Value) []Slot {
	slots := make([]Slot, len(values))
	for i, v := range values {
		slots[i] = c.Slot(v)
	}
	return slots
}

// Lookup returns the symbol that an op names, or nil.
func (c *Compiler) Lookup(from *ir.Op, name *ir.SymbolRefAttr) *ir.Op {
	return c.machine.symbols.Lookup(from, name)
}

// Region compiles a region of the op that is being compiled.
func (c *Compiler) Region(r *ir.Region) *Region {
	c.nesting++
	c.code.nesting = max(c.code.nesting, c.nesting)
	defer func() { c.nesting-- }()

	blocks := map[*ir.Block]*block{nil: {}}
	for b := r.Entry(); b != nil; b = b.Next() {
		blocks[b] = &block{args: c.Slots(b.Args())}
	}
	for b := r.Entry(); b != nil; b = b.Next() {
		c.fill(blocks[b], b, blocks)
	}
	return &Region{entry: blocks[r.Entry()], ownsStack: r.Parent().Has(ir.AutomaticAllocationScope)}
}

func (c *Compiler) fill(compiled *block, source *ir.Block, blocks map[*ir.Block]*block) {
	for op := range source.Ops() {
		at := int32(len(c.code.ops))
		c.code.ops = append(c.code.ops, op)
		if step := c.checked(op); step != nil {
			compiled.steps = append(compiled.steps, placedStep{step, at})
		}
	}
	last := source.Last()
	if last == nil || !last.Has(ir.Terminator) {
		return
	}
	compiled.yields = c.Slots(last.Operands())
	for i, successor := range last.Successors() {
		edge := edge{to: blocks[successor]}
		if branch, ok := ir.As[ir.Branch](last); ok {
			edge.passed = c.Slots(branch.SuccessorOperands(i))
		}
		if len(edge.passed) != len(edge.to.args) {
			refusal := Refuse("does not say what it passes to its successors")
			compiled.steps = append(compiled.steps, placedStep{refusal, int32(len(c.code.ops))})
			c.code.ops = append(c.code.ops, last)
		}
		compiled.edges = append(compiled.edges, edge)
	}
}

// checked is step, but refuses an op that uses a value from outside its function.
func (c *Compiler) checked(op *ir.Op) Step {
	if function := c.code.ops[0]; !function.Has(ir.IsolatedFromAbove) {
		for _, operand := range op.Operands() {
			if !function.Contains(operand.Block().Parent()) {
				return Refuse("uses a value from outside its function")
			}
		}
	}
	return c.step(op)
}
