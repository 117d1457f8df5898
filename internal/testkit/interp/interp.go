// Package interp runs programs on integers of up to 64 bits, and on memrefs, vectors and tensors of them, so that a
// test can compare a program before and after a rewrite. It shares no arithmetic with the folds that it checks.
// It moves floats as bits, and does not compute with them.
//
// It is strict where a real machine forgives. Memory that was never written is poison, and so is a result that breaks
// an overflow flag. To branch on poison, to index outside a view, or to touch freed memory is undefined.
package interp

import (
	"errors"
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/dialects/cf"
	"github.com/odsgen/odsgen/dialects/funcs"
	"github.com/odsgen/odsgen/dialects/scf"
	"github.com/odsgen/odsgen/dialects/ub"
	"github.com/odsgen/odsgen/ir"
)

// ErrUndefined is wrapped by the error of a program that has no defined result.
var ErrUndefined = errors.New("undefined behaviour")

// maxSteps ends a program that a rewrite has made endless.
const maxSteps = 1 << 20

// Value is an integer, a memref if View is set, or a vector or tensor if Shaped is.
type Value struct {
	// Bits is zero above the type's width.
	Bits   uint64
	Poison bool
	View   *View
	Shaped *Shaped
	// Function is the name of the function that the value stands for, if it does.
	Function string
}

// Refines reports whether a rewrite may turn before into v.
func (v Value) Refines(before Value) bool {
	if v.Shaped != nil && before.Shaped != nil {
		return v.Shaped.refines(before.Shaped)
	}
	return before.Poison || v == before
}

// Call runs the function of that name in module. It changes the memory that args view.
func Call(module *ir.Op, name string, args ...Value) (results []Value, err error) {
	defer func() {
		if r := recover(); r != nil {
			s, ok := r.(stop)
			if !ok {
				panic(r)
			}
			err = s.err
		}
	}()
	m := machine{module: module, steps: new(int)}
	return m.call(name, args), nil
}

// stop unwinds to Call.
type stop struct{ err error }

// machine is one call of a function.
type machine struct {
	module *ir.Op
	steps  *int
	values map[*ir.Value]Value
	op     *ir.Op // The op that is running.
	stack  []*allocation
	thread *thread // Nil on the host.
}

func (m *machine) undefinedIf(condition bool, what string) {
	if condition {
		panic(stop{fmt.Errorf("%w: %s %s", ErrUndefined, m.op.Name(), what)})
	}
}

func (m *machine) unsupported() { panic(stop{fmt.Errorf("cannot run this %s", m.op.Name())}) }

func (m *machine) call(name string, args []Value) []Value {
	for f := range ir.All[funcs.FuncOp](m.module) {
		if f.SymName() == name && f.Body().Entry() != nil && len(args) == len(f.Signature().Inputs()) {
			callee := machine{module: m.module, steps: m.steps, thread: m.thread, values: map[*ir.Value]Value{}}
			return callee.region(f.Body(), args...)
		}
	}
	panic(stop{fmt.Errorf("no function @%s has a body and takes %d arguments", name, len(args))})
}

func (m *machine) all(values []*ir.Value) []Value {
	all := make([]Value, len(values))
	for i, v := range values {
		all[i] = m.values[v]
	}
	return all
}

// known returns the signed number that v holds, where poison would be undefined.
func (m *machine) known(v *ir.Value) int64 {
	m.undefinedIf(m.values[v].Poison, "depends on poison")
	return signExtend(m.values[v].Bits, ir.BitWidth(v.Type()))
}

func (m *machine) bind(names []*ir.Value, values []Value) {
	for i, name := range names {
		m.values[name] = values[i]
	}
}

// region returns the operands of the terminator that leaves r.
func (m *machine) region(r *ir.Region, args ...Value) []Value {
	if r.Parent().Has(ir.AutomaticAllocationScope) {
		defer m.unwind(len(m.stack))
	}
	for block := r.Entry(); block != nil; {
		m.bind(block.Args(), args)
		for op := range block.Ops() {
			*m.steps++
			if *m.steps > maxSteps {
				panic(stop{errors.New("the program runs too long")})
			}
			m.op = op
			if !op.Has(ir.Terminator) {
				m.bind(op.Results(), m.run(op))
			}
		}
		m.undefinedIf(ir.Is[ub.UnreachableOp](block.Last()), "is reached")
		branch, ok := ir.As[ir.Branch](block.Last())
		if !ok {
			return m.all(block.Last().Operands())
		}
		taken := m.successor(branch)
		args = m.all(branch.SuccessorOperands(taken))
		block = block.Last().Successors()[taken]
	}
	return nil
}

func (m *machine) successor(branch ir.Branch) int {
	switch branch := branch.(type) {
	case cf.BranchOp:
	case cf.CondBranchOp:
		if m.known(branch.Condition()) == 0 {
			return 1
		}
	case cf.SwitchOp:
		flag := m.known(branch.Flag())
		for i := range branch.CaseDestinations() {
			if branch.CaseValues().At(i).(*ir.IntegerAttr).Int() == flag {
				return i + 1
			}
		}
	default:
		m.unsupported()
	}
	return 0
}

func (m *machine) run(op *ir.Op) []Value {
	switch op := op.View().(type) {
	case funcs.CallOp:
		return m.call(op.Callee(), m.all(op.Operands()))
	case funcs.ConstantOp:
		return []Value{{Function: op.Value()}}
	case funcs.CallIndirectOp:
		return m.call(m.values[op.Callee()].Function, m.all(op.CalleeOperands()))
	case arith.ConstantOp:
		return []Value{m.constant(op.Value())}
	case ub.PoisonOp:
		return []Value{m.filled(op.Result().Type(), Value{Poison: true})}
	case arith.SelectOp:
		return m.elementwise(choose)
	case cf.AssertOp:
		if m.known(op.Arg()) == 0 {
			panic(stop{fmt.Errorf("an assertion fails: %s", op.Msg())})
		}
		return nil
	case scf.ExecuteRegionOp:
		return m.region(op.Region())
	case scf.IfOp:
		if m.known(op.Condition()) == 0 {
			return m.region(op.ElseRegion())
		}
		return m.region(op.ThenRegion())
	case scf.IndexSwitchOp:
		if i := slices.Index(op.Cases(), m.known(op.Arg())); i >= 0 {
			return m.region(op.CaseRegions()[i])
		}
		return m.region(op.DefaultRegion())
	case scf.ForOp:
		return m.forLoop(op)
	case scf.WhileOp:
		return m.whileLoop(op)
	case scf.ParallelOp:
		return m.parallelLoop(op)
	case scf.ForallOp:
		return m.forallLoop(op)
	}
	switch op.Info().DialectName() {
	case "affine":
		return m.affine(op)
	case "gpu":
		return m.gpu(op)
	case "memref":
		return m.memory(op)
	case "tensor":
		return m.tensor(op)
	case "vector":
		return m.vector(op)
	}
	return m.elementwise(m.integer)
}

// choose is arith.select.
func choose(operands []Value) []Value {
	switch condition := operands[0]; {
	case condition.Poison:
		return operands[:1]
	case condition.Bits == 0:
		return operands[2:]
	}
	return operands[1:2]
}
