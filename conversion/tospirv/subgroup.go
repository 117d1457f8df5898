package tospirv

import (
	"fmt"

	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/ir"
)

// Each of these may read a built-in variable, which it declares in the module.
func subgroupRules() []rule {
	return []rule{
		subgroupIndex(gpu.LaneIdOp{}, spirv.BuiltInSubgroupLocalInvocationId),
		subgroupIndex(gpu.SubgroupIdOp{}, spirv.BuiltInSubgroupId),
		subgroupIndex(gpu.NumSubgroupsOp{}, spirv.BuiltInNumSubgroups),
		subgroupIndex(gpu.SubgroupSizeOp{}, spirv.BuiltInSubgroupSize),
		collective((*lowering).subgroupShuffle),
		collective((*lowering).subgroupRotate),
		collective((*lowering).subgroupBroadcast),
		collective((*lowering).subgroupReduce),
		collective((*lowering).allReduce),
	}
}

// collective is the rule for an op that needs the variables of its module.
func collective[T ir.View](lower func(l *lowering, g *globals, op T) error) rule {
	return global(on(func(l *lowering, op T) error {
		g, err := l.globalsAround(op.Operation())
		if err != nil {
			return err
		}
		return lower(l, g, op)
	}))
}

// isCollective reports whether what op does depends on which other threads run it at the same time.
func isCollective(op *ir.Op) bool {
	switch op.View().(type) {
	case gpu.BarrierOp, gpu.AllReduceOp, gpu.SubgroupReduceOp, gpu.ShuffleOp, gpu.RotateOp, gpu.SubgroupBroadcastOp,
		gpu.SubgroupMmaLoadMatrixOp, gpu.SubgroupMmaStoreMatrixOp, gpu.SubgroupMmaComputeOp:
		return true
	}
	return false
}

// gpu.lane_id -> a built-in variable, which has 32 bits on every target
func subgroupIndex(kind ir.View, builtIn spirv.BuiltIn) rule {
	return global(named(kind, func(l *lowering, op *ir.Op) error {
		g, err := l.globalsAround(op)
		if err != nil {
			return err
		}
		read := builtIn
		if read == spirv.BuiltInSubgroupSize && l.types.finishing && l.types.target.isKernel() {
			read = spirv.BuiltInSubgroupMaxSize // OpenCL's SubgroupSize is less in a subgroup that is not full.
		}
		return l.Replace(op, l.resize(g.builtIn(l, read, ir.I32), l.types.index, zeroBits))
	}))
}

func (g *globals) lane(l *lowering) *ir.Value {
	return g.builtIn(l, spirv.BuiltInSubgroupLocalInvocationId, ir.I32)
}

// inSubgroup is emit for an instruction that the lanes of a subgroup run together.
func (l *lowering) inSubgroup(kind ir.View, t ir.Type, operands ...*ir.Value) *ir.Value {
	result := l.emit(kind, t, operands...)
	result.Def().SetAttr("execution_scope", spirv.NewScopeAttr(spirv.ScopeSubgroup))
	return result
}

// activeLanes returns a mask of 128 bits.
func (l *lowering) activeLanes() *ir.Value {
	mask := ir.VectorOf([]int64{4}, ir.I32)
	return l.inSubgroup(spirv.GroupNonUniformBallotOp{}, mask, l.splat(ir.I1, ir.NewBool(true)))
}

// fromLane applies an instruction that gives another lane's x. Narrow integers, booleans and bf16 travel in 32 bits,
// which needs no optional feature of the device. OpenCL moves only scalars.
func (l *lowering) fromLane(kind ir.View, x *ir.Value, which ...*ir.Value) *ir.Value {
	t := x.Type()
	again := func(part *ir.Value) *ir.Value { return l.fromLane(kind, part, which...) }
	switch {
	case isArray(t):
		parts := l.members(x)
		for i, part := range parts {
			parts[i] = again(part)
		}
		return l.compose(t, parts...)
	case spirv.IsVector(t) && l.types.target.isKernel():
		return l.eachLane(func(parts ...*ir.Value) *ir.Value { return again(parts[0]) }, x)
	case ir.ElemOrSelf(t) == ir.Type(ir.BF16):
		return l.emit(spirv.FConvertOp{}, t, again(l.emit(spirv.FConvertOp{}, ir.WithElem(t, ir.F32), x)))
	case !isFloat(t) && elemWidth(t) < 32:
		return l.resize(again(l.resize(x, ir.WithElem(t, ir.I32), zeroBits)), t, anyBits)
	}
	return l.inSubgroup(kind, t, append([]*ir.Value{x}, which...)...)
}

// shuffle mode x, offset, width -> a shuffle, and whether this lane and the one that it reads are among the first width
func (l *lowering) subgroupShuffle(g *globals, op gpu.ShuffleOp) error {
	x, offset := l.Converted(op.Value()), l.Converted(op.Offset())
	var kind, step ir.View = spirv.GroupNonUniformShuffleOp{}, nil
	switch op.Mode() {
	case gpu.ShuffleModeXor:
		kind, step = spirv.GroupNonUniformShuffleXorOp{}, spirv.BitwiseXorOp{}
	case gpu.ShuffleModeDown:
		kind, step = spirv.GroupNonUniformShuffleDownOp{}, spirv.IAddOp{}
	case gpu.ShuffleModeUp:
		kind, step = spirv.GroupNonUniformShuffleUpOp{}, spirv.ISubOp{}
	}
	source := func() *ir.Value {
		if step == nil {
			return offset
		}
		return l.apply(step, g.lane(l), offset)
	}
	// The instructions for up and down take no negative offset.
	n, isKnown := op.Offset().Int()
	isRelative := op.Mode() == gpu.ShuffleModeDown || op.Mode() == gpu.ShuffleModeUp
	suits := isKnown && n >= 0 && l.types.target.has(spirv.CapabilityGroupNonUniformShuffleRelative)
	var result *ir.Value
	if isRelative && !suits && l.types.target.has(spirv.CapabilityGroupNonUniformShuffle) {
		result = l.fromLane(spirv.GroupNonUniformShuffleOp{}, x, source())
	} else {
		result = l.fromLane(kind, x, offset)
	}
	if !op.Valid().IsUsed() {
		return l.Replace(op, result, l.splat(ir.I1, ir.NewBool(true)))
	}
	width := l.Converted(op.Width())
	takesPart, isThere := l.test(spirv.ULessThanOp{}, g.lane(l), width), l.test(spirv.ULessThanOp{}, source(), width)
	return l.Replace(op, result, l.apply(spirv.LogicalAndOp{}, takesPart, isThere))
}

// rotate x, offset, width -> the instruction if the target has it, or else a shuffle
func (l *lowering) subgroupRotate(g *globals, op gpu.RotateOp) error {
	x, offset, width := l.Converted(op.Value()), l.integer(ir.I32, op.Offset()), l.integer(ir.I32, op.Width())
	lane := g.lane(l)
	var result *ir.Value
	if l.types.target.has(spirv.CapabilityGroupNonUniformRotateKHR) {
		result = l.fromLane(spirv.GroupNonUniformRotateKHROp{}, x, offset, width)
	} else {
		source := l.apply(spirv.BitwiseAndOp{}, l.apply(spirv.IAddOp{}, lane, offset), l.integer(ir.I32, op.Width()-1))
		result = l.fromLane(spirv.GroupNonUniformShuffleOp{}, x, source)
	}
	return l.Replace(op, result, l.test(spirv.ULessThanOp{}, lane, width))
}

// subgroup_broadcast x, lane -> a broadcast, or a shuffle, since before SPIR-V 1.5 a broadcast needs a constant lane
func (l *lowering) subgroupBroadcast(_ *globals, op gpu.SubgroupBroadcastOp) error {
	t := l.typeOf(op.Src())
	if !isArray(t) && !spirv.IsScalar(t) && !spirv.IsVector(t) {
		return fmt.Errorf("lanes pass each other numbers, vectors and tensors, and not %s", op.Src().Type())
	}
	x := l.Converted(op.Src())
	var lane *ir.Value
	switch {
	case op.Lane() != nil:
		lane = l.Converted(op.Lane())
	case l.types.finishing:
		return l.Replace(op, l.fromLane(spirv.GroupNonUniformBroadcastFirstOp{}, x))
	default:
		lane = l.inSubgroup(spirv.GroupNonUniformBallotFindLSBOp{}, ir.I32, l.activeLanes())
	}
	target := l.types.target
	_, isKnown := lane.Int()
	suits := isKnown && target.has(spirv.CapabilityGroupNonUniformBallot)
	if suits || !target.has(spirv.CapabilityGroupNonUniformShuffle) {
		return l.Replace(op, l.fromLane(spirv.GroupNonUniformBroadcastOp{}, x, lane))
	}
	return l.Replace(op, l.fromLane(spirv.GroupNonUniformShuffleOp{}, x, lane))
}
