package math

import "github.com/odsgen/odsgen/internal/divisor"

// CanSpeculate implements ir.Speculatable.
func (op IPowIOp) CanSpeculate() bool { return divisor.SafePower(op.Lhs(), op.Rhs()) }
