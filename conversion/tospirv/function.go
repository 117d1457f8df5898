package tospirv

import (
	"errors"
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/dialects/cf"
	"github.com/odsgen/odsgen/dialects/funcs"
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/ir"
)

var errManyResults = errors.New("a SPIR-V function has at most one result")

func functionRules() []rule {
	return []rule{
		on(func(l *lowering, op funcs.FuncOp) error {
			_, err := l.function(op)
			return err
		}),
		named(funcs.ReturnOp{}, (*lowering).leave), on((*lowering).call),
		refuse(funcs.ConstantOp{}, "SPIR-V has no function pointers"), refuse(funcs.CallIndirectOp{}, "SPIR-V has no function pointers"),
	}
}

// function replaces a function of any dialect by a spirv.func with the same body and attributes.
func (l *lowering) function(from ir.Function) (*ir.Op, error) {
	op := from.Operation()
	if len(from.Signature().Results()) > 1 {
		return nil, errManyResults
	}
	signature := l.ConvertedSignature(from.Signature())
	if err := l.Err(); err != nil {
		return nil, fmt.Errorf("in its signature, %w", err)
	}
	if entry := op.Region(0).Entry(); entry != nil {
		if err := l.ConvertBlock(entry); err != nil {
			return nil, err
		}
	}
	name, _ := op.SymbolName()
	to := spirv.FuncOpArgs{SymName: name, FunctionType: signature, FunctionControl: spirv.FunctionControlNone}.Build(l.Builder).Operation()
	to.Region(0).Take(op.Region(0))
	for _, a := range op.DiscardableAttrs() {
		to.SetAttr(a.Name, a.Value)
	}
	for _, name := range []string{"arg_attrs", "res_attrs", "sym_visibility"} {
		to.SetAttr(name, op.Attr(name))
	}
	return to, l.Replace(op)
}

// return -> Return, return x -> ReturnValue x
func (l *lowering) leave(op *ir.Op) error {
	values := l.AllConverted(op.Operands())
	switch {
	case len(values) > 1:
		return errManyResults
	case len(values) == 0:
		spirv.NewReturnOp(l.Builder)
	case !ir.Is[spirv.FuncOp](op.Parent()) && values[0] != op.Operand(0):
		return errors.New("its function is not lowered")
	default:
		spirv.NewReturnValueOp(l.Builder, values[0])
	}
	return l.Replace(op)
}

// call @f(x) -> FunctionCall @f(x)
func (l *lowering) call(op funcs.CallOp) error {
	results, arguments := l.ConvertedTypes(op.Operation().ResultTypes()), l.AllConverted(op.Operation().Operands())
	if len(results) > 1 {
		return errManyResults
	}
	call := spirv.FunctionCallOpArgs{ReturnValue: ir.First(results), Callee: op.Callee(), Arguments: arguments}.Build(l.Builder)
	return l.Replace(op, call.Operation().Results()...)
}

func branchRules() []rule {
	return []rule{
		on(func(l *lowering, op cf.BranchOp) error {
			passed, err := l.edges(op)
			if err != nil {
				return err
			}
			spirv.BranchOpArgs{Target: op.Dest(), TargetOperands: passed[0]}.Build(l.Builder)
			return l.Replace(op)
		}),
		on(func(l *lowering, op cf.CondBranchOp) error {
			passed, err := l.edges(op)
			if err != nil {
				return err
			}
			spirv.BranchConditionalOpArgs{
				Condition:  l.Converted(op.Condition()),
				TrueTarget: op.TrueDest(), TrueTargetOperands: passed[0],
				FalseTarget: op.FalseDest(), FalseTargetOperands: passed[1],
			}.Build(l.Builder)
			return l.Replace(op)
		}),
		on((*lowering).branchOnCase),
		refuse(cf.AssertOp{}, "a device cannot stop with a message"),
	}
}

// cf.switch -> Switch
func (l *lowering) branchOnCase(op cf.SwitchOp) error {
	selector := l.number(op.Flag(), signBits)
	var literals *ir.DenseAttr
	if cases := caseValues(op); len(cases) > 0 {
		numbers := make([]ir.Attribute, len(cases))
		for i, n := range cases {
			numbers[i] = ir.NewInt(selector.Type(), n)
		}
		literals = ir.NewDense(ir.VectorOf([]int64{int64(len(cases))}, selector.Type()), numbers...)
	}
	passed, err := l.edges(op)
	if err != nil {
		return err
	}
	spirv.SwitchOpArgs{
		Selector: selector, Literals: literals,
		DefaultTarget: op.DefaultDestination(), DefaultOperands: passed[0], Targets: op.CaseDestinations(), TargetOperands: passed[1:],
	}.Build(l.Builder)
	return l.Replace(op)
}

// caseValues returns the number for each case, sign-extended.
func caseValues(op cf.SwitchOp) []int64 {
	cases, spare := make([]int64, len(op.CaseDestinations())), 64-min(64, op.FlagType().Width())
	for i := range cases {
		cases[i] = op.CaseValues().At(i).(*ir.IntegerAttr).Int() << spare >> spare
	}
	return cases
}

// edges converts the blocks to which op branches, and returns the converted values that it passes to each.
func (l *lowering) edges(op ir.Branch) (passed [][]*ir.Value, err error) {
	successors := op.Operation().Successors()
	for i := range successors {
		passed = append(passed, l.AllConverted(op.SuccessorOperands(i)))
	}
	if err := l.Err(); err != nil {
		return nil, err
	}
	for i, block := range successors {
		if slices.Equal(ir.TypesOf(block.Args()), ir.TypesOf(passed[i])) {
			continue
		}
		if err := l.ConvertBlock(block); err != nil {
			return nil, err
		}
		l.retypeEdges(block)
	}
	return passed, nil
}

// retypeEdges casts what every branch passes to a converted block, since not all of them may have a rule.
func (l *lowering) retypeEdges(block *ir.Block) {
	for _, op := range block.Branches() {
		branch, ok := ir.As[ir.Branch](op)
		for i, successor := range op.Successors() {
			if !ok || successor != block {
				continue
			}
			values := branch.SuccessorOperands(i)
			for k, arg := range block.Args() {
				values[k] = l.Cast(values[k], arg.Type())
			}
			branch.SetSuccessorOperands(i, values)
		}
	}
}
