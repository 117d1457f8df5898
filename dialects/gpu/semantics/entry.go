package semantics

import (
	"fmt"

	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

// trialSizes are the grids and blocks on which a function of the device is started when no launch gives them. A kernel
// that ignores an axis races along it, so most axes have one thread.
var trialSizes = []struct{ grid, block triple }{
	{triple{1, 1, 1}, triple{1, 1, 1}},
	{triple{1, 1, 1}, triple{4, 1, 1}},
	{triple{3, 1, 1}, triple{1, 1, 1}},
	{triple{2, 1, 1}, triple{2, 1, 1}},
	{triple{1, 1, 1}, triple{2, 3, 1}},
	{triple{2, 3, 1}, triple{1, 1, 1}},
	{triple{2, 1, 2}, triple{1, 2, 2}},
	{triple{1, 1, 1}, triple{64, 1, 1}},
}

// enter starts any function of a gpu.module as a kernel. Its results are those of the last thread.
func (d device) enter(f *interp.Frame, op *ir.Op, variant uint64, args []interp.Value) ([]interp.Value, string) {
	if !ir.Is[gpu.GPUModuleOp](op.Parent()) {
		return nil, ""
	}
	sizes := trialSizes[variant%uint64(len(trialSizes))]
	l := &launch{device: d, grid: sizes.grid, cluster: triple{1, 1, 1}, block: sizes.block}
	l.dynamicSharedBytes = trialSharedBytes
	var buffers attributions
	if kernel, ok := ir.As[gpu.GPUFuncOp](op); ok {
		buffers = attributions{kernel.WorkgroupAttributions(), kernel.PrivateAttributions()}
		l.block = knownOr(kernel.KnownBlockSize, l.block)
		l.cluster = knownOr(kernel.KnownClusterSize, l.cluster)
		for axis := range l.grid {
			l.grid[axis] *= l.cluster[axis]
		}
		l.grid = knownOr(kernel.KnownGridSize, l.grid)
	}
	if refusal := buffers.refusal(); refusal != nil {
		refusal(f)
	}
	var results []interp.Value
	l.body = func(f *interp.Frame) {
		returned := f.Call(op, buffers.appendTo(f, args[:len(args):len(args)])...)
		if t := threadOf(f); t.blockIndex == l.grid.volume()-1 && t.index == l.block.volume()-1 {
			results = returned
		}
	}
	f.Fork(l)
	return results, fmt.Sprintf("on a grid of %s blocks of %s threads", l.grid, l.block)
}

const trialSharedBytes = 1 << 14

func knownOr(known func() ([]int32, bool), otherwise triple) triple {
	if stated, ok := known(); ok {
		return triple{max(int64(stated[0]), 1), max(int64(stated[1]), 1), max(int64(stated[2]), 1)}
	}
	return otherwise
}
