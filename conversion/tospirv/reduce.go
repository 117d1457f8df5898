package tospirv

import (
	"fmt"
	"math"

	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/ir"
)

// groupInstructions are those that reduce by one kind of arithmetic. One needs all of its group to take part, and may
// be nil. The other reduces the active lanes of a subgroup.
type groupInstructions struct{ whole, active ir.View }

var groupReductions = map[arith.AtomicRMWKind]groupInstructions{
	arith.AtomicRMWKindAddi:     {spirv.GroupIAddOp{}, spirv.GroupNonUniformIAddOp{}},
	arith.AtomicRMWKindMuli:     {spirv.GroupIMulKHROp{}, spirv.GroupNonUniformIMulOp{}},
	arith.AtomicRMWKindMins:     {spirv.GroupSMinOp{}, spirv.GroupNonUniformSMinOp{}},
	arith.AtomicRMWKindMaxs:     {spirv.GroupSMaxOp{}, spirv.GroupNonUniformSMaxOp{}},
	arith.AtomicRMWKindMinu:     {spirv.GroupUMinOp{}, spirv.GroupNonUniformUMinOp{}},
	arith.AtomicRMWKindMaxu:     {spirv.GroupUMaxOp{}, spirv.GroupNonUniformUMaxOp{}},
	arith.AtomicRMWKindAndi:     {nil, spirv.GroupNonUniformBitwiseAndOp{}},
	arith.AtomicRMWKindOri:      {nil, spirv.GroupNonUniformBitwiseOrOp{}},
	arith.AtomicRMWKindXori:     {nil, spirv.GroupNonUniformBitwiseXorOp{}},
	arith.AtomicRMWKindAddf:     {spirv.GroupFAddOp{}, spirv.GroupNonUniformFAddOp{}},
	arith.AtomicRMWKindMulf:     {spirv.GroupFMulKHROp{}, spirv.GroupNonUniformFMulOp{}},
	arith.AtomicRMWKindMinnumf:  {spirv.GroupFMinOp{}, spirv.GroupNonUniformFMinOp{}},
	arith.AtomicRMWKindMaxnumf:  {spirv.GroupFMaxOp{}, spirv.GroupNonUniformFMaxOp{}},
	arith.AtomicRMWKindMinimumf: {spirv.GroupFMinOp{}, spirv.GroupNonUniformFMinOp{}},
	arith.AtomicRMWKindMaximumf: {spirv.GroupFMaxOp{}, spirv.GroupNonUniformFMaxOp{}},
}

// reductionKinds gives the arithmetic of each operation on integers, and on floats.
var reductionKinds = map[gpu.AllReduceOperation]struct{ integers, floats arith.AtomicRMWKind }{
	gpu.AllReduceOperationAdd:      {arith.AtomicRMWKindAddi, arith.AtomicRMWKindAddf},
	gpu.AllReduceOperationMul:      {arith.AtomicRMWKindMuli, arith.AtomicRMWKindMulf},
	gpu.AllReduceOperationMinSI:    {integers: arith.AtomicRMWKindMins},
	gpu.AllReduceOperationMaxSI:    {integers: arith.AtomicRMWKindMaxs},
	gpu.AllReduceOperationMinUI:    {integers: arith.AtomicRMWKindMinu},
	gpu.AllReduceOperationMaxUI:    {integers: arith.AtomicRMWKindMaxu},
	gpu.AllReduceOperationAnd:      {integers: arith.AtomicRMWKindAndi},
	gpu.AllReduceOperationOr:       {integers: arith.AtomicRMWKindOri},
	gpu.AllReduceOperationXor:      {integers: arith.AtomicRMWKindXori},
	gpu.AllReduceOperationMinNumF:  {floats: arith.AtomicRMWKindMinnumf},
	gpu.AllReduceOperationMaxNumF:  {floats: arith.AtomicRMWKindMaxnumf},
	gpu.AllReduceOperationMinimumF: {floats: arith.AtomicRMWKindMinimumf},
	gpu.AllReduceOperationMaximumF: {floats: arith.AtomicRMWKindMaximumf},
}

// reducer builds the reduction of one op. Its integers have at least 32 bits, for which no device needs a feature.
type reducer struct {
	*floatContext
	*globals
	kind arith.AtomicRMWKind
}

// reducerFor also returns the op's operand, as the reducer takes it.
func (l *lowering) reducerFor(g *globals, op *ir.Op, operation gpu.AllReduceOperation) (reducer, *ir.Value, error) {
	v := op.Operand(0)
	r := reducer{l.floatsOf(op), g, reductionKinds[operation].integers}
	if !isFloat(v.Type()) {
		how := integerAtomics[r.kind].reads
		return r, l.atLeast32Bits(l.number(v, how), how), nil
	}
	if held := l.typeOf(v); !isFloat(held) || ir.ElemOrSelf(held) == ir.Type(ir.BF16) {
		return r, nil, fmt.Errorf("the target can store %s, but not compute with it", v.Type())
	}
	r.kind = reductionKinds[operation].floats
	return r, l.Converted(v), nil
}

// finish replaces the op by the reduced value.
func (r reducer) finish(x *ir.Value) error {
	return r.Replace(r.op, r.resize(x, r.typeOf(r.op.Result(0)), anyBits))
}

func (r reducer) combine(a, b *ir.Value) *ir.Value {
	if compute, ok := floatAtomics[r.kind]; ok {
		return compute(num{r.floatContext, a}, num{r.floatContext, b}).v
	}
	return integerAtomics[r.kind].compute(r.lowering, a, b)
}

// threadGroup says which threads an instruction reduces.
type threadGroup struct {
	scope spirv.Scope
	// isWhole picks the instructions for which all of the group take part.
	isWhole bool
	// cluster, if it is not 0, is the number of neighbouring lanes that are reduced together.
	cluster int64
}

// canReduceWhole reports whether the target has the instruction for a whole group.
func (r reducer) canReduceWhole() bool {
	needs := spirv.CapabilityGroups
	if r.kind == arith.AtomicRMWKindMuli || r.kind == arith.AtomicRMWKindMulf {
		needs = spirv.CapabilityGroupUniformArithmeticKHR
	}
	return groupReductions[r.kind].whole != nil && r.types.target.has(needs)
}

// groupInstruction builds one reduction as the device does it. OpenCL reduces only scalars.
func (l *lowering) groupInstruction(group threadGroup, kind arith.AtomicRMWKind, x *ir.Value) *ir.Value {
	if spirv.IsVector(x.Type()) && l.types.target.isKernel() {
		return l.eachLane(func(parts ...*ir.Value) *ir.Value { return l.groupInstruction(group, kind, parts[0]) }, x)
	}
	instruction, operation, operands := groupReductions[kind].active, spirv.GroupOperationReduce, []*ir.Value{x}
	if group.isWhole {
		instruction = groupReductions[kind].whole
	}
	if group.cluster != 0 {
		operation, operands = spirv.GroupOperationClusteredReduce, append(operands, l.integer(ir.I32, group.cluster))
	}
	result := l.apply(instruction, operands...)
	result.Def().SetAttr("execution_scope", spirv.NewScopeAttr(group.scope))
	result.Def().SetAttr("group_operation", spirv.NewGroupOperationAttr(operation))
	return result
}

// across reduces x over a group with the device's instruction. That leaves open what becomes of NaNs and of the signs
// of zeros, and a sum may start from +0. So unless fastmath flags excuse it, each thread also says in a small integer
// what is special about its value, and a second reduction finds the greatest of those.
func (r reducer) across(group threadGroup, x *ir.Value) *ir.Value {
	plain := func(y num) num { return num{y.c, r.groupInstruction(group, r.kind, y.v)} }
	value := num{r.floatContext, x}
	if !isFloat(x.Type()) || r.kind == arith.AtomicRMWKindMulf || r.allows(noNaNs|noSignedZeros) {
		return plain(value).v
	}
	none := word{r.floatContext, r.integer(ir.WithElem(x.Type(), ir.I32), 0)}
	rank := func(holds cond, n int64, otherwise word) word { return holds.chooseWord(none.constant(n), otherwise) }
	highest := func(w word) word { return word{w.c, r.groupInstruction(group, arith.AtomicRMWKindMaxu, w.v)} }
	negativeZero := math.Copysign(0, -1)
	if r.kind == arith.AtomicRMWKindAddf {
		allAreNegativeZero := highest(rank(value.is(0).and(value.hasSignBit()).not(), 1, none)).below(1)
		return plain(value).unless(allAreNegativeZero, negativeZero).v
	}
	isLeast := r.kind == arith.AtomicRMWKindMinnumf || r.kind == arith.AtomicRMWKindMinimumf
	loser, zero, hasWinningSign := -infinity, 0.0, value.hasSignBit().not()
	if isLeast {
		loser, zero, hasWinningSign = infinity, negativeZero, value.hasSignBit()
	}
	isNaN := value.isNaN()
	result := plain(value.unless(isNaN, loser))
	if r.kind == arith.AtomicRMWKindMinnumf || r.kind == arith.AtomicRMWKindMaxnumf {
		return result.unless(highest(rank(isNaN.not(), 1, none)).below(1), math.NaN()).v
	}
	const winningZero, notANumber = 1, 2
	special := highest(rank(isNaN, notANumber, rank(value.is(0).and(hasWinningSign), winningZero, none)))
	return result.unless(result.is(0).and(special.hasBit(winningZero)), zero).
		unless(special.hasBit(notANumber), math.NaN()).v
}

// maxLanes is the most that a subgroup may have: a ballot has a bit for each.
const maxLanes = 128

// subgroup_reduce x -> the instruction, or shuffles for clusters that the target has none for
func (l *lowering) subgroupReduce(g *globals, op gpu.SubgroupReduceOp) error {
	r, x, err := l.reducerFor(g, op.Op, op.OpAttribute())
	if err != nil {
		return err
	}
	size, isClustered := op.ClusterSize()
	size, stride := int64(uint32(size)), int64(uint32(op.ClusterStride()))
	switch {
	case !isClustered:
		return r.finish(r.across(threadGroup{scope: spirv.ScopeSubgroup, isWhole: op.Uniform() && r.canReduceWhole()}, x))
	case size*stride > maxLanes:
		return fmt.Errorf("its clusters span %d lanes, and a subgroup has at most %d", size*stride, maxLanes)
	case size == 1:
		return r.finish(x)
	case stride == 1 && l.types.target.has(spirv.CapabilityGroupNonUniformClustered):
		return r.finish(r.across(threadGroup{scope: spirv.ScopeSubgroup, cluster: size}, x))
	}
	return r.finish(r.butterfly(x, size, stride))
}

// butterfly reduces each cluster by shuffles. Before a step, each active lane holds the reduction of its own part of
// the cluster: of the lanes whose numbers differ from its own only in the bits that the steps so far have covered. The
// step joins that part with the one across the next bit. The lane straight across may be inactive, and then has no
// value to give. But any active lane of that part will do, so a ballot finds the first, if there is one.
func (r reducer) butterfly(x *ir.Value, size, stride int64) *ir.Value {
	const wordBits = 32
	active, lane := r.activeLanes(), word{r.floatContext, r.lane(r.lowering)}
	part := int64(1) // A bit for each lane of a part that starts at lane 0, as far as one word goes.
	for distance := stride; distance < size*stride; distance *= 2 {
		covered := distance - stride
		start := lane.apply(spirv.BitwiseXorOp{}, lane.constant(distance)).mask(^covered)
		firstFrom := func(start word) (first word, exists cond) {
			bits := word{lane.c, r.emit(spirv.VectorExtractDynamicOp{}, ir.I32, active, start.right(5).v)}
			bits = bits.apply(spirv.ShiftRightLogicalOp{}, start.mask(wordBits-1)).mask(int64(int32(part)))
			return start.add(r.lowestBit(bits)), bits.hasBit(-1)
		}
		source, exists := firstFrom(start)
		if covered&wordBits != 0 {
			upper, isInUpper := firstFrom(start.plus(wordBits))
			source, exists = exists.chooseWord(source, upper), exists.or(isInUpper)
		}
		other := r.fromLane(spirv.GroupNonUniformShuffleOp{}, x, exists.chooseWord(source, lane).v)
		x = r.chooseWhole(exists.v, r.combine(x, other), x)
		part |= part << distance
	}
	return x
}

// lowestBit returns the place of the lowest bit that is set.
func (r reducer) lowestBit(w word) word {
	return word{w.c, r.apply(spirv.BitCountOp{}, w.and(w.neg()).plus(-1).v)}
}
