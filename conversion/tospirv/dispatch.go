package tospirv

import (
	"errors"
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/dialects/cf"
	"github.com/odsgen/odsgen/dialects/scf"
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/dialects/ub"
	"github.com/odsgen/odsgen/internal/uses"
	"github.com/odsgen/odsgen/ir"
)

// dispatcher gives structure to blocks that branch freely, since a shader may only have nested
// selections and loops. It does so as an interpreter would, with a variable that names the next block.
//
// The blocks are numbered in reverse post-order, so only the branches of loops go to a lower number.
// The entry block runs first. Each other block becomes `if next == n { ... }`, and its branch becomes
// a store to next. One pass over those ifs follows any run of forward branches. If some branch goes
// back, they all stand in a loop, which ends when next is 0:
//
//	^entry: br ^test                  next = 1
//	^test:  cond_br %c, ^body, ^done  while next != 0 {
//	^body:  br ^test                    if next == 1 { next = %c ? 2 : 3 }
//	^done:  yield                       if next == 2 { next = 1 }
//	                                    if next == 3 { next = 0 }
//	                                  }
//
// After this no block but the entry dominates another. So block arguments, and values that one
// block defines and another uses, pass through variables.
type dispatcher struct {
	*lowering
	region *ir.Region
	blocks []*ir.Block
	// ends is that of a nesting, or nil if one loop stands around all blocks.
	ends map[*ir.Block]int
	// numbers gives each block's place in blocks. No branch goes to the entry block, so its 0 means "done".
	numbers map[*ir.Block]int64
	next    *ir.Value
	results outlets
	// inlets holds the variables for each block's arguments.
	inlets map[*ir.Block]outlets
}

// execute_region { blocks } -> selections in a loop
func (l *lowering) dispatch(op *ir.Op) (err error) {
	d := &dispatcher{
		lowering: l, region: op.Region(0), numbers: map[*ir.Block]int64{}, inlets: map[*ir.Block]outlets{},
	}
	d.blocks = reversePostOrder(d.region.Entry())
	if contains(op, isCollective) {
		n := nesting{ends: map[*ir.Block]int{}}
		n.add(d.blocks)
		d.blocks, d.ends = n.order, n.ends
	}
	for i, block := range d.blocks {
		d.numbers[block] = int64(i)
	}
	loops := d.ends == nil && slices.ContainsFunc(d.blocks, d.branchesBack)
	shared := d.sharedValues()
	if err := d.check(op, shared); err != nil {
		return err
	}
	d.results, err = l.outletsFor(op)
	if err != nil {
		return err
	}
	d.next = d.variableOf(op, ir.I32)
	for _, block := range d.blocks {
		for _, arg := range block.Args() {
			d.inlets[block] = append(d.inlets[block], d.variableOf(op, l.typeOf(arg)))
		}
	}
	for _, v := range shared {
		d.spill(v, d.variableOf(op, l.typeOf(v)))
	}

	d.place(d.blocks[0])
	round := func([]*ir.Value) []*ir.Value {
		d.placeRange(1, len(d.blocks))
		return nil
	}
	if loops {
		l.repeat(nil, func([]*ir.Value) *ir.Value { return d.nextIs(spirv.INotEqualOp{}, 0) }, round)
	} else {
		round(nil)
	}
	return d.results.replace(l, op)
}

func (d *dispatcher) branchesBack(from *ir.Block) bool {
	return slices.ContainsFunc(from.Successors(), func(to *ir.Block) bool { return d.numbers[to] <= d.numbers[from] })
}

// reversePostOrder returns the blocks that entry reaches, in an order in which only the branches of loops go back.
func reversePostOrder(entry *ir.Block) (order []*ir.Block) {
	seen := map[*ir.Block]bool{}
	var visit func(block *ir.Block)
	visit = func(block *ir.Block) {
		seen[block] = true
		for _, successor := range slices.Backward(block.Successors()) {
			if !seen[successor] {
				visit(successor)
			}
		}
		order = append(order, block)
	}
	visit(entry)
	slices.Reverse(order)
	return order
}

// blockOf returns the block of the region in which op lies, at any depth.
func (d *dispatcher) blockOf(op *ir.Op) *ir.Block {
	for op.Block().Region() != d.region {
		op = op.Parent()
	}
	return op.Block()
}

// sharedValues returns the values that one block defines and another uses. Those of the entry block stay in reach.
func (d *dispatcher) sharedValues() (shared []*ir.Value) {
	for _, block := range d.blocks[1:] {
		defined := slices.Clone(block.Args())
		for op := range block.Ops() {
			defined = append(defined, op.Results()...)
		}
		for _, v := range defined {
			for use := range v.Uses() {
				if d.blockOf(use.Op()) != block {
					shared = append(shared, v)
					break
				}
			}
		}
	}
	return shared
}

func (d *dispatcher) check(op *ir.Op, shared []*ir.Value) error {
	for _, v := range slices.Concat(uses.DefinedBy(op), shared) {
		if isMemRef(v.Type()) && !d.types.target.isKernel() {
			return errors.New("in a shader, a memref can pass from one block to another only if the first block defines it")
		}
		d.typeOf(v) // This declines if the type does not convert.
	}
	for _, block := range d.blocks {
		switch block.Last().View().(type) {
		case cf.BranchOp, cf.CondBranchOp, scf.YieldOp, ub.UnreachableOp:
		case cf.SwitchOp:
			d.typeOf(block.Last().Operand(0))
		default:
			return fmt.Errorf("one of its blocks ends in %s", block.Last().Name())
		}
	}
	if err := d.checkLoops(); err != nil {
		return err
	}
	return d.Err()
}

func (d *dispatcher) variableOf(op *ir.Op, t ir.Type) *ir.Value {
	return d.variable(op, spirv.PointerTo(t, spirv.StorageClassFunction))
}

// spill stores v at the end of its block, and loads it before each use in another.
func (d *dispatcher) spill(v, variable *ir.Value) {
	defer d.Save()()
	for _, use := range slices.Collect(v.Uses()) {
		if d.blockOf(use.Op()) != v.Block() {
			d.SetBefore(use.Op())
			use.Set(d.Cast(d.read(variable), v.Type()))
		}
	}
	d.SetBefore(v.Block().Last())
	d.write(variable, d.Converted(v))
}

func (d *dispatcher) nextIs(test ir.View, n int64) *ir.Value {
	return d.test(test, d.read(d.next), d.integer(ir.I32, n))
}

// place moves a block's ops to the insertion point, and does what its terminator did.
func (d *dispatcher) place(block *ir.Block) {
	var args []*ir.Value
	for _, inlet := range d.inlets[block] {
		args = append(args, d.read(inlet))
	}
	last := block.Last()
	d.Inline(block, args...)
	jump := func(i int) func() {
		return func() {
			branch, _ := ir.As[ir.Branch](last)
			to := last.Successors()[i]
			d.inlets[to].fill(d.lowering, branch.SuccessorOperands(i))
			d.write(d.next, d.integer(ir.I32, d.numbers[to]))
		}
	}
	switch branch := last.View().(type) {
	case cf.BranchOp:
		jump(0)()
	case cf.CondBranchOp:
		d.either(branch.Condition(), jump(0), jump(1))
	case cf.SwitchOp:
		jump(0)()
		flag := d.number(branch.Flag(), signBits)
		for i, n := range slices.Backward(caseValues(branch)) {
			d.either(d.test(spirv.IEqualOp{}, flag, d.integer(flag.Type(), n)), jump(i+1), nil)
		}
	case scf.YieldOp:
		d.results.fill(d.lowering, last.Operands())
		d.write(d.next, d.integer(ir.I32, 0))
	default:
		d.write(d.next, d.integer(ir.I32, 0))
	}
	d.Erase(last)
}
