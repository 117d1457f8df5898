package ir

import (
	"iter"
	"slices"
)

// View is an op seen through its generated type, such as memref.CastOp.
type View interface {
	// Operation returns the op itself.
	Operation() *Op
	// OpName returns the name of the ops of this type. It may be called on the zero view.
	OpName() string
}

// View returns the op as its generated type, for a type switch. It is nil for an unregistered or nil op.
func (op *Op) View() View {
	if op == nil || op.info.View == nil {
		return nil
	}
	return op.info.View(op)
}

// As returns op as a T, which is a generated op type or an interface. op may be nil. It does not allocate.
func As[T View](op *Op) (T, bool) {
	view, ok := op.View().(T)
	return view, ok
}

// Is reports whether op is a T.
func Is[T View](op *Op) bool {
	_, ok := As[T](op)
	return ok
}

// Enclosing returns the nearest op around op that is a T.
func Enclosing[T View](op *Op) (view T, ok bool) {
	for op = op.Parent(); op != nil && !ok; op = op.Parent() {
		view, ok = As[T](op)
	}
	return view, ok
}

// All yields each T in root, root included, in the order of Walk.
func All[T View](root *Op) iter.Seq[T] {
	return func(yield func(T) bool) {
		for op := range root.Walk() {
			if view, ok := As[T](op); ok && !yield(view) {
				return
			}
		}
	}
}

// Walk yields op and all ops inside it, each after those that it holds.
// The loop may erase or replace the op that it is given.
func (op *Op) Walk() iter.Seq[*Op] {
	return func(yield func(*Op) bool) { op.walk(yield) }
}

func (op *Op) walk(yield func(*Op) bool) bool {
	for _, r := range op.Regions() {
		for b := r.first; b != nil; b = b.next {
			for inner := b.first; inner != nil; {
				next := inner.next
				if !inner.walk(yield) {
					return false
				}
				inner = next
			}
		}
	}
	return yield(op)
}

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
