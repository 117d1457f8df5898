// Package transform holds the passes that turn accesses through a view into accesses of the memref
// behind it. They compute the new indices with arith, and build loops with scf.
package transform

import "github.com/odsgen/odsgen/ir/pass"

// Passes returns every pass of the package.
func Passes() []pass.Pass { return []pass.Pass{ElideReinterpretCast(), FoldAliasOps()} }
