package semantics

import (
	"github.com/odsgen/odsgen/dialects/affine"
	"github.com/odsgen/odsgen/internal/meaning"
	"github.com/odsgen/odsgen/ir/interp"
)

// All returns the meanings of the dialect's ops. The iterations of affine.parallel run in order.
func All() []interp.Meaning {
	return []interp.Meaning{
		interp.Compile(apply),
		interp.Compile(least),
		interp.Compile(greatest),
		interp.Compile(linearize),
		interp.Compile(delinearize),

		interp.Compile(forLoop),
		interp.Compile(ifElse),
		interp.Compile(parallelLoop),

		interp.Compile(load),
		interp.Compile(store),
		interp.Compile(vectorLoad),
		interp.Compile(vectorStore),
		interp.Compile(dmaStart),
		interp.Compile(meaning.NoEffect[affine.DmaWaitOp]),
		interp.Compile(meaning.NoEffect[affine.PrefetchOp]),
	}
}
