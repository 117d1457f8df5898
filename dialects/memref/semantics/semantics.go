package semantics

import (
	"github.com/odsgen/odsgen/dialects/memref"
	"github.com/odsgen/odsgen/internal/meaning"
	"github.com/odsgen/odsgen/ir/interp"
)

// All returns the meanings of the dialect's ops.
func All() []interp.Meaning {
	return []interp.Meaning{
		interp.Compile(alloc),
		interp.Compile(alloca),
		interp.Compile(allocaScope),
		interp.Compile(realloc),
		interp.Compile(dealloc),
		interp.Compile(getGlobal),

		interp.Compile(load),
		interp.Compile(store),
		interp.Compile(atomicRMW),
		interp.Compile(genericAtomicRMW),
		interp.Compile(copyElements),
		interp.Compile(dmaStart),
		interp.Compile(meaning.NoEffect[memref.DmaWaitOp]),
		interp.Compile(meaning.NoEffect[memref.PrefetchOp]),

		interp.Compile(sameView[memref.CastOp]),
		interp.Compile(sameView[memref.MemorySpaceCastOp]),
		interp.Compile(sameView[memref.AssumeAlignmentOp]),
		interp.Compile(distinctObjects),
		interp.Compile(reinterpretCast),
		interp.Compile(subview),
		interp.Compile(transpose),
		interp.Compile(expandShape),
		interp.Compile(collapseShape),
		interp.Compile(reshape),
		interp.Compile(viewBytes),

		interp.Compile(dim),
		interp.Compile(rank),
		interp.Compile(stridedMetadata),
		interp.Compile(alignedPointer),
	}
}
