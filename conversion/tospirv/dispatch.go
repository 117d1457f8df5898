package tospirv

import (
	"errors"
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/dialects/cf"
	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/dialects/scf"
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/dialects/ub"
	"github.com/odsgen/odsgen/internal/uses"
	"github.com/odsgen/odsgen/ir"
)

// dispatcher gives structure to blocks that branch freely. The entry block runs first. Each other
// block becomes `if next == n { ... }`, where a branch sets next, and all of those stand in a loop
// if any branch goes back. Values that pass between those blocks do so through variables.
type dispatcher struct {
	*lowering
	region *ir.Region
	blocks []*ir.Block
	// numbers gives each block's place in blocks. No branch goes to the entry block, so its 0 means "done".
	numbers map[*ir.Block]int64
	next    *ir.Value
	results outlets
	// inlets holds the variables for each block's arguments.
	inlets map[*ir.Block]outlets
}

// execute_region { blocks } -> selections in a loop
func (l *lowering) dispatch(op *ir.Op) (err error) {
	d := &dispatcher{lowering: l, region: op.Region(0), numbers: map[*ir.Block]int64{}, inlets: map[*ir.Block]outlets{}}
	d.blocks = reversePostOrder(d.region.Entry())
	for i, block := range d.blocks {
		d.numbers[block] = int64(i)
	}
	loops := slices.ContainsFunc(d.blocks, func(from *ir.Block) bool {
		return slices.ContainsFunc(from.Successors(), func(to *ir.Block) bool { return d.numbers[to] <= d.numbers[from] })
	})
	shared := d.sharedValues()
	if err := d.check(op, shared, loops); err != nil {
		return err
	}
	if d.results, err = l.outletsFor(op); err != nil {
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
		for _, block := range d.blocks[1:] {
			l.either(d.nextIs(spirv.IEqualOp{}, d.numbers[block]), func() { d.place(block) }, nil)
		}
		return nil
	}
	if loops {
		l.repeat(nil, func([]*ir.Value) *ir.Value { return d.nextIs(spirv.INotEqualOp{}, 0) }, round)
	} else {
		round(nil)
	}
	return d.results.replace(l, op)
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

func (d *dispatcher) check(op *ir.Op, shared []*ir.Value, loops bool) error {
	for _, v := range slices.Concat(uses.DefinedBy(op), shared) {
		if isMemRef(v.Type()) && !d.types.target.isKernel() {
			return errors.New("in a shader, a memref can pass from one block to another only if the first block defines it")
		}
		d.typeOf(v)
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
	for range ir.All[gpu.BarrierOp](op) {
		if loops { // A thread that left an inner loop early would come to the barrier alone.
			return errors.New("it has a barrier, so its loops must be scf loops and not branches")
		}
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
