package arith

import "github.com/odsgen/odsgen/internal/divisor"

// CanSpeculate implements ir.Speculatable.
func (op DivUIOp) CanSpeculate() bool { return divisor.SafeUnsigned(op.Rhs()) }

// CanSpeculate implements ir.Speculatable.
func (op DivSIOp) CanSpeculate() bool { return divisor.SafeSigned(op.Rhs()) }

// CanSpeculate implements ir.Speculatable.
func (op CeilDivUIOp) CanSpeculate() bool { return divisor.SafeUnsigned(op.Rhs()) }

// CanSpeculate implements ir.Speculatable.
func (op CeilDivSIOp) CanSpeculate() bool { return divisor.SafeSigned(op.Rhs()) }

// CanSpeculate implements ir.Speculatable.
func (op FloorDivSIOp) CanSpeculate() bool { return divisor.SafeSigned(op.Rhs()) }

// CanSpeculate implements ir.Speculatable.
func (op RemUIOp) CanSpeculate() bool { return divisor.SafeUnsigned(op.Rhs()) }

// CanSpeculate implements ir.Speculatable.
func (op RemSIOp) CanSpeculate() bool { return divisor.SafeSigned(op.Rhs()) }
