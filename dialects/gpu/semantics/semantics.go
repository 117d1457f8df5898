package semantics

import (
	"slices"

	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/internal/meaning"
	"github.com/odsgen/odsgen/ir/interp"
)

// All returns the meanings of the dialect's ops, with subgroups of 32 lanes. They must come after those of memref,
// because they also say what its allocations and globals are in workgroup memory.
func All() []interp.Meaning {
	return slices.Concat(SubgroupSize(32), []interp.Meaning{
		interp.Compile(axisIndex),
		interp.Compile(subgroupIndex),
		interp.Compile(printf),

		interp.Compile(barrier),
		interp.Compile(allReduce),
		interp.Compile(subgroupReduce),
		interp.Compile(shuffle),
		interp.Compile(rotate),
		interp.Compile(broadcast),
		interp.Compile(onLaneZero),

		interp.Compile(loadMatrix),
		interp.Compile(storeMatrix),
		interp.Compile(multiplyMatrices),
		interp.Compile(constantMatrix),
		interp.Compile(extractLocal),
		interp.Compile(insertLocal),
		interp.Compile(elementwise),

		interp.Compile(dynamicSharedMemory),
		interp.Compile(workgroupAlloc),
		interp.Compile(workgroupAlloca),
		interp.Compile(workgroupDealloc),
		interp.Compile(deviceGlobal),

		interp.Compile(alloc),
		interp.Compile(dealloc),
		interp.Compile(memcpy),
		interp.Compile(memset),
		// All work is done when its op ends, so a token holds nothing.
		interp.Compile(meaning.NoEffect[gpu.WaitOp]),
		interp.Compile(meaning.NoEffect[gpu.HostRegisterOp]),
		interp.Compile(meaning.NoEffect[gpu.HostUnregisterOp]),
		interp.Compile(meaning.NoEffect[gpu.SetDefaultDeviceOp]),
		interp.Compile(sparseOp),
	})
}

// SubgroupSize returns meanings for launches whose subgroups have that many lanes, to follow those of [All].
// It panics unless lanes is positive.
func SubgroupSize(lanes int) []interp.Meaning {
	if lanes <= 0 {
		panic("semantics.SubgroupSize: a subgroup needs at least one lane")
	}
	d := device{lanes: int64(lanes)}
	return []interp.Meaning{interp.Compile(d.launchBody), interp.Compile(d.launchKernel), interp.Entry(d.enter)}
}
