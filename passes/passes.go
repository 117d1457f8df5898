package passes

import (
	"slices"

	"github.com/odsgen/odsgen/conversion/tospirv"
	memreftransform "github.com/odsgen/odsgen/dialects/memref/transform"
	spirvtransform "github.com/odsgen/odsgen/dialects/spirv/transform"
	"github.com/odsgen/odsgen/ir/pass"
	"github.com/odsgen/odsgen/ir/transform"
)

// All returns every pass. A downstream tool appends its own.
func All() []pass.Pass {
	return slices.Concat(
		transform.Passes(),
		memreftransform.Passes(),
		tospirv.Passes(),
		spirvtransform.Passes(),
	)
}
