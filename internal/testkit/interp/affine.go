package interp

import "github.com/odsgen/odsgen/ir"

func (m *machine) affine(*ir.Op) []Value {
	m.unsupported()
	return nil
}
