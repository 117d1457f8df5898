package binary

import (
	"slices"

	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/ir"
)

// outBlock is a block of the binary. One IR block gives several if it holds selections or loops.
type outBlock struct {
	label id
	args  []*ir.Value
	edges []edge
	code  section
}

// edge is a way into a block, with a value for each of its arguments. values is nil if they are undefined.
type edge struct {
	from   id
	values []id
}

// functionWriter holds a function's blocks until its end, when every OpPhi is known.
type functionWriter struct {
	*writer
	entry     *ir.Block
	values    map[*ir.Value]id
	blocks    map[*ir.Block]*outBlock
	labels    map[int64]*outBlock
	order     []*outBlock
	block     *outBlock
	variables section
	// loop is the operands of an OpLoopMerge that waits for the end of the current block.
	loop []uint32
	// unreached holds the merge blocks and continue targets that only the binary needs.
	unreached []*outBlock
	// sampled has the block of the latest OpSampledImage for each such op.
	sampled map[*ir.Op]*outBlock
	words   []uint32
}

func (w *writer) newFunction(op *ir.Op) *functionWriter {
	return &functionWriter{
		writer: w, entry: op.Region(0).Entry(), values: map[*ir.Value]id{}, blocks: map[*ir.Block]*outBlock{},
		labels: map[int64]*outBlock{}, sampled: map[*ir.Op]*outBlock{},
	}
}

func (w *writer) function(op spirv.FuncOp) {
	f, signature, result := w.newFunction(op.Op), op.Signature(), w.symbolID(op.Op)
	to := &w.definitions
	if f.entry == nil {
		to = &w.declarations
	}
	w.name(result, op.SymName())
	w.decorateSymbol(result, op.Op)
	w.emit(to, opFunction, w.typeID(returnType(signature)), result, uint32(op.FunctionControl()), w.typeID(signature))
	argAttrs := op.ArgAttrs().Items()
	for i, t := range signature.Inputs() {
		parameter := w.newID()
		w.emit(to, opFunctionParameter, w.typeID(t), parameter)
		if f.entry != nil {
			f.values[f.entry.Arg(i)] = parameter
		}
		if i < len(argAttrs) {
			w.decorateArg(parameter, argAttrs[i].(*ir.DictAttr))
		}
	}
	if f.entry != nil {
		f.findLabels(op.Op)
		f.start(f.newBlock())
		f.region(op.Op.Region(0), nil)
		f.finish(to)
	}
	w.emit(to, opFunctionEnd)
}

func (f *functionWriter) newBlock() *outBlock { return &outBlock{label: f.newID()} }

func (f *functionWriter) target(b *ir.Block) *outBlock {
	if f.blocks[b] == nil {
		f.blocks[b] = &outBlock{label: f.newID(), args: b.Args()}
	}
	return f.blocks[b]
}

// findLabels gives each spirv.mlir.label the block that it opens, or a new one if it stands after other ops.
func (f *functionWriter) findLabels(function *ir.Op) {
	for label := range ir.All[spirv.LabelOp](function) {
		block, before := label.Op.Block(), label.Op.Prev()
		if f.labels[label.Number()] != nil {
			panic(label.Op.Errorf("repeats the number %d", label.Number()))
		}
		if other, ok := ir.As[spirv.LabelOp](before); ok {
			f.labels[label.Number()] = f.labels[other.Number()]
		} else if before == nil && block.Prev() != nil {
			f.labels[label.Number()] = f.target(block)
		} else {
			f.labels[label.Number()] = f.newBlock()
		}
	}
}

// labelled returns the label of a merge block or continue target. If it was removed as unreachable,
// it is made again, to end in a branch to header or, if that is nil, in OpUnreachable.
func (f *functionWriter) labelled(number int64, header *outBlock) id {
	if b := f.labels[number]; b != nil {
		return b.label
	}
	b := f.newBlock()
	f.unreached = append(f.unreached, b)
	if header == nil {
		f.emit(&b.code, opUnreachable)
	} else {
		f.emit(&b.code, opBranch, header.label)
		header.edges = append(header.edges, edge{from: b.label})
	}
	return b.label
}

func (f *functionWriter) start(b *outBlock) {
	f.block = b
	f.order = append(f.order, b)
}

func (f *functionWriter) closeLoopHeader() {
	if f.loop != nil {
		f.emit(&f.block.code, opLoopMerge, f.loop...)
		f.loop = nil
	}
}

// continueIn ends the current block with a branch to next.
func (f *functionWriter) continueIn(next *outBlock) {
	f.closeLoopHeader()
	f.emit(&f.block.code, opBranch, next.label)
	f.start(next)
}

// region writes r's entry block into the current block, and then its other blocks. If r belongs to a
// selection or loop, its merge block comes last and is left open. construct is nil for a function's body.
func (f *functionWriter) region(r *ir.Region, construct ir.View) {
	var selection []uint32
	var merge *ir.Block
	if construct != nil {
		merge = r.Last()
	}
	if op, ok := construct.(spirv.SelectionOp); ok && merge != r.Entry() {
		if f.loop != nil { // One block cannot head two constructs.
			f.continueIn(f.newBlock())
		}
		selection = []uint32{f.target(merge).label, uint32(op.SelectionControl())}
	}
	f.ops(r.Entry(), selection)
	for _, b := range dominatorsFirst(r, merge) {
		f.start(f.target(b))
		if op, ok := construct.(spirv.LoopOp); ok && b == r.Entry().Next() {
			f.loop = []uint32{f.target(merge).label, f.target(merge.Prev()).label, uint32(op.LoopControl())}
			f.loop = f.appendLiterals(f.loop, op.LoopParameters())
		}
		f.ops(b, nil)
	}
}

// dominatorsFirst returns the blocks after r's entry, with last at the end unless it is nil. They keep
// their order, except that a block waits for one of its predecessors, and so for all of its dominators.
func dominatorsFirst(r *ir.Region, last *ir.Block) (order []*ir.Block) {
	const (
		reached = 1 << iota // A block that has been placed branches to it.
		waiting             // Its turn has passed, so it is placed as soon as it is reached.
		placed
	)
	state := map[*ir.Block]int{}
	for b := range r.Blocks() {
		if b == last || b != r.Entry() && state[b]&reached == 0 && len(b.Branches()) > 0 {
			state[b] |= waiting
			continue
		}
		state[b] |= placed
		order = append(order, b)
		for next := len(order) - 1; next < len(order); next++ {
			for _, successor := range order[next].Successors() {
				state[successor] |= reached
				if state[successor] == reached|waiting && successor != last {
					state[successor] |= placed
					order = append(order, successor)
				}
			}
		}
	}
	for b := range r.Blocks() {
		if state[b]&placed == 0 {
			order = append(order, b)
		}
	}
	return order[1:]
}

// ops writes the ops of b. selection is the operands of the OpSelectionMerge before its terminator, if it has one.
func (f *functionWriter) ops(b *ir.Block, selection []uint32) {
	for op := range b.Ops() {
		f.at = op
		switch view := op.View().(type) {
		case spirv.SelectionOp, spirv.LoopOp:
			if op.Region(0).Entry() != nil {
				f.region(op.Region(0), view)
			}
		case spirv.MergeOp:
		case spirv.LabelOp:
			if labelled := f.labels[view.Number()]; labelled != f.block {
				f.continueIn(labelled)
			}
		case spirv.SelectionMergeOp:
			selection = []uint32{f.labelled(view.Merge(), nil), uint32(view.Control())}
		case spirv.LoopMergeOp:
			merge := f.labelled(view.Merge(), nil)
			latch := f.labelled(view.ContinueTarget(), f.block)
			f.loop = f.appendLiterals([]uint32{merge, latch, uint32(view.Control())}, view.Parameters())
		case spirv.VariableOp:
			f.variable(op, view.Initializer())
		case spirv.KHRUntypedVariableOp:
			f.variable(op, view.Initializer())
		case spirv.NonSemanticOp:
			f.nonSemantic(view)
		case spirv.BranchOp, spirv.BranchConditionalOp, spirv.SwitchOp:
			f.branch(op, selection)
		default:
			f.plain(op)
		}
	}
}

func (f *functionWriter) plain(op *ir.Op) {
	if result := f.moduleLevelValue(op, f); result != 0 {
		f.values[op.Result(0)] = result
		return
	}
	if op.Has(ir.Terminator) && f.loop != nil {
		f.continueIn(f.newBlock())
	}
	f.resample(op)
	f.instruction(op)
}

// resample repeats each OpSampledImage that op uses from another block. SPIR-V forbids such a use,
// but a rewrite as plain as --cse can make one.
func (f *functionWriter) resample(op *ir.Op) {
	for i := range op.NumOperands() {
		v := op.Operand(i)
		if at := f.sampled[v.Def()]; at != nil && at != f.block {
			f.values[v] = f.newID()
			f.sampled[v.Def()] = f.block
			f.instruction(v.Def())
		}
	}
	if ir.Is[spirv.SampledImageOp](op) {
		f.sampled[op] = f.block
	}
}

func (f *functionWriter) branch(op *ir.Op, selection []uint32) {
	if ir.Is[spirv.BranchOp](op) {
		selection = nil
	}
	if f.loop != nil && (selection != nil || ir.Is[spirv.SwitchOp](op)) {
		f.continueIn(f.newBlock())
	}
	f.closeLoopHeader()
	if selection != nil {
		f.emit(&f.block.code, opSelectionMerge, selection...)
	}
	from, targets := f.block, f.edges(op)
	switch view := op.View().(type) {
	case spirv.BranchOp:
		f.emit(&from.code, opBranch, targets[0])
	case spirv.BranchConditionalOp:
		// From version 1.6 the two labels must differ. They can become one when a rewrite drops a block's arguments.
		if targets[0] == targets[1] && f.version >= spirv.VersionV1_6 {
			if selection == nil {
				f.emit(&from.code, opBranch, targets[0])
				return
			}
			to := f.target(op.Successors()[1])
			targets[1] = f.detour(to, len(to.edges)-1, to.edges[len(to.edges)-1].values)
		}
		operands := []uint32{f.value(view.Condition(), f), targets[0], targets[1]}
		f.emit(&from.code, opBranchConditional, f.appendLiterals(operands, view.BranchWeights())...)
	case spirv.SwitchOp:
		operands := []uint32{f.value(view.Selector(), f), targets[0]}
		literals, _ := op.Attr("literals").(*ir.DenseAttr)
		if len(targets) > 1 && literals == nil {
			f.failf("needs its literals as a dense attribute")
		}
		for i, target := range targets[1:] {
			operands = append(appendNumber(operands, literals.At(i), view.Selector().Type()), target)
		}
		f.emit(&from.code, opSwitch, operands...)
	}
}

// edges records the values that a branch passes, and returns the label to branch to for each successor.
// OpPhi has one value for each predecessor, so a second edge with other values goes through a block of its own.
func (f *functionWriter) edges(op *ir.Op) (targets []id) {
	from := f.block
	for i, successor := range op.Successors() {
		to, values := f.target(successor), []id{}
		for _, v := range op.View().(ir.Branch).SuccessorOperands(i) {
			values = append(values, f.value(v, f))
		}
		first := len(to.edges)
		for first > 0 && to.edges[first-1].from == from.label {
			first--
		}
		label := to.label
		if first == len(to.edges) {
			to.edges = append(to.edges, edge{from.label, values})
		} else if !slices.Equal(to.edges[first].values, values) {
			label = f.detour(to, first, values)
		}
		targets = append(targets, label)
	}
	return targets
}

// detour adds a block that only passes values to another, as the edge at that position, and returns its label.
func (f *functionWriter) detour(to *outBlock, position int, values []id) id {
	b := f.newBlock()
	f.emit(&b.code, opBranch, to.label)
	to.edges = slices.Insert(to.edges, position, edge{b.label, values})
	f.order = append(f.order, b)
	return b.label
}

// finish writes the blocks, each with an OpPhi for each argument.
func (f *functionWriter) finish(to *section) {
	for i, b := range slices.Concat(f.order, f.unreached) {
		f.emit(to, opLabel, b.label)
		if i == 0 {
			*to = append(*to, f.variables...)
		}
		for a, arg := range b.args {
			operands := []uint32{f.typeID(arg.Type()), f.value(arg, f)}
			for _, e := range b.edges {
				if e.values == nil {
					operands = append(operands, f.define(arg.Type(), opUndef), e.from)
				} else {
					operands = append(operands, e.values[a], e.from)
				}
			}
			if len(b.edges) == 0 {
				f.emit(to, opUndef, operands...)
			} else {
				f.emit(to, opPhi, operands...)
			}
		}
		*to = append(*to, b.code...)
	}
}
