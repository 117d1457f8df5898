package tospirv

import (
	"maps"
	"slices"

	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/dialects/memref"
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/dialects/vector"
	"github.com/odsgen/odsgen/ir"
)

const (
	noNaNs        = arith.FastMathFlagsNnan
	noInfinities  = arith.FastMathFlagsNinf
	noSignedZeros = arith.FastMathFlagsNsz
	approximation = arith.FastMathFlagsAfn

	// plainNumbers excuses every special value.
	plainNumbers = noNaNs | noInfinities | noSignedZeros
	// regrouping is what a shader's driver may do to an instruction without NoContraction. It needs both flags.
	regrouping = arith.FastMathFlagsContract | arith.FastMathFlagsReassoc
	// Any one of roundsTwice lets fma round its product, and any one of roughQuotients lets divf use a reciprocal.
	roundsTwice    = regrouping | approximation
	roughQuotients = arith.FastMathFlagsArcp | approximation
)

// allows reports whether the op has all of the flags.
func (c *floatContext) allows(flags arith.FastMathFlags) bool { return c.flags&flags == flags }

// fastMathOf returns an op's flags, and whether it computes with floats in a way that flags could loosen.
func fastMathOf(op *ir.Op, options Options) (flags arith.FastMathFlags, computes bool) {
	switch view := op.View().(type) {
	case vector.ReductionOp:
		if !isFloat(view.Dest().Type()) {
			return 0, false
		}
		flags = view.Fastmath()
	case interface{ Fastmath() arith.FastMathFlags }:
		flags = view.Fastmath()
	case interface {
		Fastmath() (arith.FastMathFlags, bool)
	}:
		flags, _ = view.Fastmath()
	case vector.FMAOp:
	case memref.AtomicRMWOp:
		if floatAtomics[view.Kind()] == nil {
			return 0, false
		}
	case gpu.AllReduceOp, gpu.SubgroupReduceOp:
		if !isFloat(op.Result(0).Type()) {
			return 0, false
		}
	case gpu.SubgroupMmaElementwiseOp:
	default:
		return 0, false
	}
	if options.FastMath {
		return arith.FastMathFlagsFast, true
	}
	return flags, true
}

// floatControls is what the float ops of a module ask of its entry points.
type floatControls struct {
	// widths holds those of the floats that are computed with. It maps each to whether its NaNs,
	// infinities and signed zeros matter, which a Vulkan driver may otherwise assume away.
	widths map[int]bool
	// exact is set if some op may not be contracted, as OpenCL otherwise allows.
	exact bool
}

// floatControlsOf reads a module that is not lowered yet.
func floatControlsOf(module *ir.Op, types *typeConverter) floatControls {
	controls := floatControls{widths: map[int]bool{}}
	for op := range module.Walk() {
		flags, computes := fastMathOf(op, types.options)
		if !computes {
			continue
		}
		controls.exact = controls.exact || flags&arith.FastMathFlagsContract == 0
		for i := range numValues(op) {
			held, err := types.ConvertType(scalarOf(valueAt(op, i).Type()))
			if err != nil || !isFloat(held) {
				continue
			}
			// A 16-bit float may be computed in 32 bits. SPIR-V has no controls for a bf16.
			for _, t := range []ir.Type{held, widenedType(held)} {
				if t != ir.Type(ir.BF16) {
					controls.widths[elemWidth(t)] = controls.widths[elemWidth(t)] || flags&plainNumbers != plainNumbers
				}
			}
		}
	}
	return controls
}

func widenedType(float ir.Type) ir.Type {
	if elemWidth(float) < 32 {
		return ir.F32
	}
	return float
}

// declare gives each entry point of the lowered module the execution modes that it needs and the target has.
func (f floatControls) declare(module spirv.ModuleOp, t *target) {
	b := ir.AtEnd(module.Body().Entry())
	for _, function := range entryFunctions(module) {
		b.Loc = function.Operation().Loc()
		if t.isKernel() {
			if f.exact {
				declareMode(b, function, spirv.ExecutionModeContractionOff)
			}
			continue
		}
		for _, width := range slices.Sorted(maps.Keys(f.widths)) {
			// --spirv-lower-abi-attrs declares the mode for the width that the attribute names.
			stated := entryABI(function.Operation()).TargetWidth() == ir.Some(int32(width))
			if f.widths[width] && t.has(spirv.CapabilitySignedZeroInfNanPreserve) && !stated {
				declareMode(b, function, spirv.ExecutionModeSignedZeroInfNanPreserve, int64(width))
			}
			if t.has(spirv.CapabilityRoundingModeRTE) {
				declareMode(b, function, spirv.ExecutionModeRoundingModeRTE, int64(width))
			}
			if t.has(spirv.CapabilityDenormPreserve) {
				declareMode(b, function, spirv.ExecutionModeDenormPreserve, int64(width))
			}
		}
	}
}
