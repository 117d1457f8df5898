package ir

import "slices"

// Mapping says what stands for each value and block in a copy. The zero Mapping is ready to use.
type Mapping struct {
	values map[*Value]*Value
	blocks map[*Block]*Block
}

// Map makes copies use to wherever the original uses from.
func (m *Mapping) Map(from, to *Value) {
	if m.values == nil {
		m.values = map[*Value]*Value{}
	}
	m.values[from] = to
}

// Value returns what stands for v, which is v itself unless it is mapped.
func (m *Mapping) Value(v *Value) *Value {
	if to, ok := m.values[v]; ok {
		return to
	}
	return v
}

// Clone returns a detached deep copy of op, and maps its results. m may be nil.
func (op *Op) Clone(m *Mapping) *Op {
	if m == nil {
		m = &Mapping{}
	}
	clone := op.copyTree(m)
	m.rewire(clone)
	return clone
}

// Clone returns a detached deep copy of the region. m may be nil.
func (r *Region) Clone(m *Mapping) *Region {
	if m == nil {
		m = &Mapping{}
	}
	clone := r.copyTree(m)
	for b := range clone.Blocks() {
		for op := range b.Ops() {
			m.rewire(op)
		}
	}
	return clone
}

// rewire runs after everything is copied, because a use may come before its definition.
func (m *Mapping) rewire(root *Op) {
	for op := range root.Walk() {
		for i := range op.operands {
			if to, ok := m.values[op.Operand(i)]; ok {
				op.SetOperand(i, to)
			}
		}
		for i, b := range op.Successors() {
			if to, ok := m.blocks[b]; ok {
				op.SetSuccessor(i, to)
			}
		}
	}
}

func (op *Op) copyTree(m *Mapping) *Op {
	clone := allocate(len(op.operands), len(op.results), len(op.slots))
	clone.info, clone.loc = op.info, op.loc
	copy(clone.slots, op.slots)
	clone.SetOperands(op.Operands()...)
	for i := range op.results {
		clone.results[i] = Value{typ: op.results[i].typ, op: clone}
		m.Map(&op.results[i], &clone.results[i])
	}
	if op.rare != nil {
		clone.rare = &rareParts{attrs: slices.Clone(op.rare.attrs), properties: op.rare.properties}
		clone.SetSuccessors(op.Successors()...)
		for _, r := range op.Regions() {
			copied := r.copyTree(m)
			copied.op, clone.rare.regions = clone, append(clone.rare.regions, copied)
		}
	}
	return clone
}

func (r *Region) copyTree(m *Mapping) *Region {
	if m.blocks == nil {
		m.blocks = map[*Block]*Block{}
	}
	clone := &Region{}
	for b := range r.Blocks() {
		copied := clone.AddBlock()
		m.blocks[b] = copied
		for _, arg := range b.args {
			m.Map(arg, copied.AddArg(arg.typ, arg.Loc()))
		}
		for op := range b.Ops() {
			copied.Insert(op.copyTree(m), nil)
		}
	}
	return clone
}
