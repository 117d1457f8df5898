package interp

import "github.com/odsgen/odsgen/ir"

func (m *machine) tensor(*ir.Op) []Value {
	m.unsupported()
	return nil
}
