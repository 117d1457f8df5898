package spirv

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/pred"
)

// WhyNotInline implements inline.Guard.
func (op FuncOp) WhyNotInline() string {
	if op.FunctionControl()&FunctionControlDontInline != 0 {
		return "the callee is marked DontInline"
	}
	for _, a := range op.Op.DiscardableAttrs() {
		if d, ok := DecorationNamed(a.Name); ok && !slices.Contains(hints, d) {
			return fmt.Sprintf("the callee is decorated %v", d)
		}
	}
	for _, dict := range op.ArgAttrs().Items() {
		for _, a := range dict.(*ir.DictAttr).Entries() {
			d, isDecoration := DecorationNamed(a.Name)
			if given, ok := a.Value.(*DecorationAttr); ok {
				d, isDecoration = given.Value(), true
			}
			if isDecoration && !slices.Contains(hints, d) {
				return fmt.Sprintf("a parameter of the callee is decorated %v", d)
			}
		}
	}
	if isStraight(op.Body()) {
		return ""
	}
	if !pred.All(op.Signature().Results(), canMerge) {
		return "the callee has several ways out, and its result cannot pass through an OpPhi"
	}
	_, reason := whyNotLeave(op.Op)
	return reason
}

// hints are the decorations of a function or a parameter that only allow or promise something, and so may be lost.
var hints = []Decoration{
	DecorationRelaxedPrecision, DecorationRestrict, DecorationRestrictPointer, DecorationNonReadable,
	DecorationNonWritable, DecorationAlignment, DecorationMaxByteOffset,
}

// WhyNotInline implements inline.Guard.
func (op NonSemanticOp) WhyNotInline() string {
	if op.Set() == "NonSemantic.DebugPrintf" {
		return ""
	}
	return fmt.Sprintf("the callee has instructions of %s, which may describe the function that they are in", op.Set())
}

// canMerge reports whether an OpPhi may have the type, whatever the module's capabilities.
func canMerge(t ir.Type) bool {
	switch t := t.(type) {
	case *PointerType:
		addressed := []StorageClass{StorageClassPhysicalStorageBuffer, StorageClassCrossWorkgroup, StorageClassGeneric}
		return slices.Contains(addressed, t.StorageClass())
	case *ArrayType:
		return canMerge(t.Elem())
	case *StructType:
		n, _ := NumComponents(t)
		for i := range n {
			if !canMerge(TypeAt(t, i)) {
				return false
			}
		}
		return true
	case *MatrixType, *CooperativeMatrixType:
		return true
	}
	return IsScalar(t) || IsVector(t)
}

// isExit reports whether a terminator is one that inlining leads to the end of the call. OpUnreachable is, because it
// may not stand in a loop's continue construct, and may do anything.
func isExit(end *ir.Op) bool {
	switch end.View().(type) {
	case ReturnOp, ReturnValueOp, UnreachableOp:
		return true
	}
	return false
}

func isConstruct(op *ir.Op) bool { return ir.Is[SelectionOp](op) || ir.Is[LoopOp](op) }

// endsInvocation reports whether op is a terminator such as OpKill, which may not stand wherever a call may.
func endsInvocation(op *ir.Op) bool {
	if !op.Has(ir.Terminator) || len(op.Successors()) > 0 || isExit(op) || ir.Is[MergeOp](op) {
		return false
	}
	isOwn := op.Info().DialectName() == "spirv" && !ir.Is[YieldOp](op)
	return isOwn || isConstruct(op.Parent()) || ir.Is[FuncOp](op.Parent())
}

// isStraight reports whether a function's body is one block, which is left only by the return at its end.
func isStraight(body *ir.Region) bool {
	end := body.Entry().Last()
	if body.Entry() != body.Last() || !isExit(end) || ir.Is[UnreachableOp](end) {
		return false
	}
	for top := range body.Entry().Ops() {
		for op := range top.Walk() {
			if op != end && (isExit(op) || endsInvocation(op)) {
				return false
			}
		}
	}
	return true
}

// whyNotLeave reports whether there is an exit inside op, and says why not, if one cannot become a branch to the end of
// each construct around it in turn.
func whyNotLeave(op *ir.Op) (hasExit bool, reason string) {
	for _, region := range op.Regions() {
		var exits []*ir.Block
		for block := range region.Blocks() {
			for inner := range block.Ops() {
				leaves, reason := whyNotLeave(inner)
				if endsInvocation(inner) {
					reason = fmt.Sprintf("the callee has a '%s', which may not stand wherever a call may", inner.Name())
				}
				if reason != "" {
					return true, reason
				}
				if leaves || isExit(inner) {
					exits = append(exits, block)
				}
			}
		}
		if exits != nil && !canLeave(op, exits) {
			return true, "the callee returns from a place that no structured branch can leave"
		}
		hasExit = hasExit || exits != nil
	}
	return hasExit, ""
}

// canLeave reports whether each of the blocks may branch to the end of op, which is a construct or a function.
func canLeave(op *ir.Op, exits []*ir.Block) bool {
	body, isFunction := op.Region(0), ir.Is[FuncOp](op)
	if !isFunction && !isConstruct(op) {
		return false
	}
	isShut := shutBlocks(op)
	if !isFunction {
		merge := body.Last()
		isShut[body.Entry()] = true
		if ir.Is[LoopOp](op) {
			isShut[body.Entry().Next()], isShut[merge.Prev()] = true, true
		}
		passesWell := func(v *ir.Value) bool { return dominatesExits(op, v) || canMerge(v.Type()) }
		if !pred.All(merge.First().Operands(), passesWell) || !pred.All(merge.Branches(), ir.Is[ir.Branch]) {
			return false
		}
	}
	return pred.All(exits, func(block *ir.Block) bool { return !isShut[block] })
}

// shutBlocks finds the blocks of op that are in a construct of plain blocks, and for that reason may not branch to the
// end of op. A branch may leave an if for the switch or the loop around it, and a switch for a loop, but no more.
func shutBlocks(op *ir.Op) map[*ir.Block]bool {
	body := op.Region(0)
	isLoop := ir.Is[LoopOp](op)
	isIf := ir.Is[SelectionOp](op) && !ir.Is[SwitchOp](body.Entry().Last())
	labelled := map[int64]*ir.Block{}
	for block := range body.Blocks() {
		if label, ok := ir.As[LabelOp](block.First()); ok {
			labelled[label.Number()] = block
		}
	}
	isShut := map[*ir.Block]bool{}
	var pending []*ir.Block
	reach := func(block *ir.Block, shut bool) {
		if _, isReached := isShut[block]; block != nil && !isReached {
			isShut[block] = shut
			pending = append(pending, block)
		}
	}
	// A merge block is reached from its header before any way through the construct leads there.
	for reach(body.Entry(), false); len(pending) > 0; pending = pending[1:] {
		block := pending[0]
		inside := isShut[block]
		for inner := range block.Ops() {
			switch inner := inner.View().(type) {
			case SelectionMergeOp:
				reach(labelled[inner.Merge()], inside)
				inside = inside || isIf || !isLoop && ir.Is[SwitchOp](block.Last())
			case LoopMergeOp:
				reach(labelled[inner.Merge()], inside)
				reach(labelled[inner.ContinueTarget()], true)
				inside, isShut[block] = true, true
			}
		}
		for _, next := range block.Successors() {
			reach(next, inside)
		}
	}
	return isShut
}

// InlineAdapter implements inline.Adapter.
func (FuncOp) InlineAdapter(caller *ir.Op) func(body *ir.Region, results []ir.Type) {
	var labels labelCounter
	return func(body *ir.Region, results []ir.Type) {
		labels.renumber(body, caller)
		if !isStraight(body) {
			straighten(body, results)
		}
	}
}

// labelCounter gives out numbers that no label of a function has.
type labelCounter struct {
	isCounted bool
	last      int64
}

// eachLabel calls change with each number of a label that op has, and stores what that returns.
func eachLabel(op *ir.Op, change func(int64) int64) {
	switch op := op.View().(type) {
	case LabelOp:
		op.SetNumber(change(op.Number()))
	case SelectionMergeOp:
		op.SetMerge(change(op.Merge()))
	case LoopMergeOp:
		op.SetMerge(change(op.Merge()))
		op.SetContinueTarget(change(op.ContinueTarget()))
	}
}

// renumber gives the labels in body numbers that are new to the caller.
func (c *labelCounter) renumber(body *ir.Region, caller *ir.Op) {
	fresh := map[int64]int64{}
	change := func(old int64) int64 {
		if !c.isCounted {
			c.isCounted = true
			for op := range caller.Walk() {
				eachLabel(op, func(n int64) int64 {
					c.last = max(c.last, n)
					return n
				})
			}
		}
		fresh[old] = cmp.Or(fresh[old], c.last+1)
		c.last = max(c.last, fresh[old])
		return fresh[old]
	}
	for block := range body.Blocks() {
		for top := range block.Ops() {
			for op := range top.Walk() {
				eachLabel(op, change)
			}
		}
	}
}
