package index

import "github.com/odsgen/odsgen/internal/divisor"

// CanSpeculate implements ir.Speculatable.
func (op DivUOp) CanSpeculate() bool { return divisor.SafeUnsigned(op.Rhs()) }

// CanSpeculate implements ir.Speculatable.
func (op DivSOp) CanSpeculate() bool { return divisor.SafeSigned(op.Rhs()) }

// CanSpeculate implements ir.Speculatable.
func (op CeilDivUOp) CanSpeculate() bool { return divisor.SafeUnsigned(op.Rhs()) }

// CanSpeculate implements ir.Speculatable.
func (op CeilDivSOp) CanSpeculate() bool { return divisor.SafeSigned(op.Rhs()) }

// CanSpeculate implements ir.Speculatable.
func (op FloorDivSOp) CanSpeculate() bool { return divisor.SafeSigned(op.Rhs()) }

// CanSpeculate implements ir.Speculatable.
func (op RemUOp) CanSpeculate() bool { return divisor.SafeUnsigned(op.Rhs()) }

// CanSpeculate implements ir.Speculatable.
func (op RemSOp) CanSpeculate() bool { return divisor.SafeSigned(op.Rhs()) }
