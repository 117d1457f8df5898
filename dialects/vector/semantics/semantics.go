package semantics

import "github.com/odsgen/odsgen/ir/interp"

// All returns the meanings of the dialect's ops.
func All() []interp.Meaning {
	return []interp.Meaning{
		interp.Compile(broadcast),
		interp.Compile(transpose),
		interp.Compile(shapeCast),
		interp.Compile(bitCast),
		interp.Compile(shuffle),
		interp.Compile(interleave),
		interp.Compile(deinterleave),

		interp.Compile(extract),
		interp.Compile(insert),
		interp.Compile(extractSlice),
		interp.Compile(insertSlice),
		interp.Compile(scalableExtract),
		interp.Compile(scalableInsert),
		interp.Compile(toElements),
		interp.Compile(fromElements),

		interp.Compile(vscale),
		interp.Compile(countLanes),
		interp.Compile(constantMask),
		interp.Compile(createMask),
		interp.Compile(underMask),

		interp.Compile(reduction),
		interp.Compile(multiReduction),
		interp.Compile(scan),
		interp.Compile(fma),
		interp.Compile(outerProduct),
		interp.Compile(contract),

		interp.Compile(load),
		interp.Compile(store),
		interp.Compile(maskedLoad),
		interp.Compile(maskedStore),
		interp.Compile(expandLoad),
		interp.Compile(compressStore),
		interp.Compile(gather),
		interp.Compile(scatter),
		interp.Compile(transferRead),
		interp.Compile(transferWrite),
		interp.Compile(typeCast),

		interp.Compile(printValue),
	}
}
