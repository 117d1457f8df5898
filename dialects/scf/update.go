package scf

import "github.com/odsgen/odsgen/ir"

// Update is an op for scf.forall.in_parallel that has no results, and does nothing but write part of one shared output.
// Any other op there is taken to write each shared output that it uses.
type Update interface {
	ir.View
	// UpdatedOutput returns the operand that is written, or nil. It is called before the op is verified.
	UpdatedOutput() *ir.Value
}
