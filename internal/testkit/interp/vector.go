package interp

import "github.com/odsgen/odsgen/ir"

// vector runs the ops that make, move and reshape lanes.
func (m *machine) vector(op *ir.Op) []Value {
	return m.vectorMemory(op)
}
