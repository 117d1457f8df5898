package uses

import (
	"slices"

	"github.com/odsgen/odsgen/ir"
)

// TakesMoreBlocks reports whether a rewrite may split the blocks of a region, and put others between the halves.
func TakesMoreBlocks(b *ir.Builder, region *ir.Region) bool {
	op := region.Parent()
	const fixed = ir.SingleBlock | ir.GraphRegions | ir.NoTerminator | ir.FixedBlocks | ir.FixedBody
	switch {
	case op == nil || op.Has(fixed):
		return false
	case op.Has(ir.Unregistered):
		return region.Entry() != region.Last()
	}
	declared := op.Info().Regions
	shape := declared[min(slices.Index(op.Regions(), region), len(declared)-1)].Shape
	if shape == nil {
		return true
	}
	extra := region.AddBlock()
	defer extra.Detach()
	return shape.Test(b.Verifier(), region)
}
