package inline

import "github.com/odsgen/odsgen/ir"

// maxFrames limits the calls that one location names, since printing and parsing it takes a level for each.
const maxFrames = 64

// callFrames makes the locations of inlined ops, and knows those that it has made.
type callFrames map[ir.Location]frames

// frames says how many places a location names, and which are the first and the last.
type frames struct {
	count                int
	innermost, outermost ir.Location
}

func (f callFrames) of(loc ir.Location) frames {
	if known, ok := f[loc]; ok {
		return known
	}
	return frames{1, loc, loc}
}

// at returns callsite(loc at call). Past the limit, it keeps only the op's own place and the outermost call.
func (f callFrames) at(loc, call ir.Location) ir.Location {
	if call == (ir.Location{}) {
		return loc
	}
	inner, outer := f.of(loc), f.of(call)
	if inner.count+outer.count > maxFrames {
		loc, call = inner.innermost, outer.outermost
	}
	joined := ir.CallSiteLocation(loc, call)
	f[joined] = frames{min(inner.count+outer.count, maxFrames), inner.innermost, outer.outermost}
	return joined
}

// relocate says of each op and argument in a region that it was inlined at a call.
func (f callFrames) relocate(region *ir.Region, call ir.Location) {
	for block := range region.Blocks() {
		for _, arg := range block.Args() {
			if len(block.Branches()) > 0 || region.Parent() != nil {
				arg.SetLoc(f.at(arg.Loc(), call))
			}
		}
		for op := range block.Ops() {
			op.SetLoc(f.at(op.Loc(), call))
			for _, inner := range op.Regions() {
				f.relocate(inner, call)
			}
		}
	}
}
