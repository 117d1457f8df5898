// Package passes lists every pass of odsgen, for a tool to offer.
package passes

import (
	"slices"

	"github.com/odsgen/odsgen/conversion/tospirv"
	"github.com/odsgen/odsgen/ir/pass"
	"github.com/odsgen/odsgen/ir/transform"
)

// All returns every pass. A downstream tool appends its own.
func All() []pass.Pass {
	return slices.Concat(
		transform.Passes(),
		tospirv.Passes(),
	)
}
