package interp

import "github.com/odsgen/odsgen/ir"

func (m *machine) vectorMemory(*ir.Op) []Value {
	m.unsupported()
	return nil
}
