package tospirv

// A caller's pattern is as a rule tried after the library's. But the library's way with the ops below is a general one,
// such as unrolling or a loop of copies, and a caller who brings a pattern for one of them knows a better way for the
// device. So such an op reaches that pattern as it was written, and nothing of the library's touches it.

import (
	"errors"
	"slices"

	"github.com/odsgen/odsgen/conversion"
	"github.com/odsgen/odsgen/dialects/memref"
	"github.com/odsgen/odsgen/ir"
)

// claims holds the ops of a module that are left to the caller's patterns.
type claims map[*ir.Op]bool

var errClaimed = errors.New("it is left to the pattern that was given for it")

func claimsOf(module *ir.Op, patterns []conversion.Pattern) claims {
	if len(patterns) == 0 {
		return nil
	}
	claimed := claims{}
	for op := range module.Walk() {
		if canBeClaimed(op) && slices.ContainsFunc(patterns, func(p conversion.Pattern) bool { return p.Root == op.Name() }) {
			claimed[op] = true
		}
	}
	return claimed
}

func canBeClaimed(op *ir.Op) bool {
	switch op.Info().DialectName() {
	case "affine", "complex", "tensor", "vector":
		return true
	}
	return ir.Is[memref.DmaStartOp](op) || ir.Is[memref.DmaWaitOp](op)
}
