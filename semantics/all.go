package semantics

import (
	"slices"

	affine "github.com/odsgen/odsgen/dialects/affine/semantics"
	arith "github.com/odsgen/odsgen/dialects/arith/semantics"
	cf "github.com/odsgen/odsgen/dialects/cf/semantics"
	complexes "github.com/odsgen/odsgen/dialects/complexes/semantics"
	funcs "github.com/odsgen/odsgen/dialects/funcs/semantics"
	gpu "github.com/odsgen/odsgen/dialects/gpu/semantics"
	index "github.com/odsgen/odsgen/dialects/index/semantics"
	math "github.com/odsgen/odsgen/dialects/math/semantics"
	memref "github.com/odsgen/odsgen/dialects/memref/semantics"
	scf "github.com/odsgen/odsgen/dialects/scf/semantics"
	tensor "github.com/odsgen/odsgen/dialects/tensor/semantics"
	ub "github.com/odsgen/odsgen/dialects/ub/semantics"
	vector "github.com/odsgen/odsgen/dialects/vector/semantics"
	"github.com/odsgen/odsgen/ir/interp"
	"github.com/odsgen/odsgen/semantics/runner"
)

// All returns the meanings of all the library's ops, and the functions of package runner.
func All() []interp.Meaning {
	return slices.Concat(
		affine.All(),
		arith.All(),
		cf.All(),
		complexes.All(),
		funcs.All(),
		index.All(),
		math.All(),
		memref.All(),
		gpu.All(), // It says more of some ops of memref.
		scf.All(),
		tensor.All(),
		ub.All(),
		vector.All(),
		runner.All(),
	)
}
