package transform

import "github.com/odsgen/odsgen/ir/pass"

// Passes returns every pass of the package.
func Passes() []pass.Pass { return []pass.Pass{ElideReinterpretCast(), FoldAliasOps()} }
