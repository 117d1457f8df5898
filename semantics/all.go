package semantics

import (
	"slices"

	cf "github.com/odsgen/odsgen/dialects/cf/semantics"
	funcs "github.com/odsgen/odsgen/dialects/funcs/semantics"
	memref "github.com/odsgen/odsgen/dialects/memref/semantics"
	scf "github.com/odsgen/odsgen/dialects/scf/semantics"
	vector "github.com/odsgen/odsgen/dialects/vector/semantics"
	"github.com/odsgen/odsgen/ir/interp"
	"github.com/odsgen/odsgen/semantics/runner"
)

// All returns the meanings of all the library's ops, and the functions of package runner.
func All() []interp.Meaning {
	return slices.Concat(
		cf.All(),
		funcs.All(),
		memref.All(),
		scf.All(),
		vector.All(),
		runner.All(),
	)
}
