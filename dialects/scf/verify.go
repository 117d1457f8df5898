package scf

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/odsgen/odsgen/ir"
)

// sameTypes checks that values can flow from one list into another.
func sameTypes(from string, given []*ir.Value, to string, taken []*ir.Value) error {
	if slices.EqualFunc(given, taken, func(a, b *ir.Value) bool { return a.Type() == b.Type() }) {
		return nil
	}
	return fmt.Errorf("has %s of types %v, but %s of types %v", from, ir.TypesOf(given), to, ir.TypesOf(taken))
}

func verifyNoArguments(op *ir.Op) error {
	for i, region := range op.Regions() {
		if len(region.Entry().Args()) > 0 {
			return fmt.Errorf("cannot have arguments in region #%d", i)
		}
	}
	return nil
}

func endsWith[T ir.View](r *ir.Region, what string) error {
	var wanted T
	if !ir.Is[T](r.Entry().Last()) {
		return fmt.Errorf("needs its %s to end with '%s'", what, wanted.OpName())
	}
	return nil
}

func (op ExecuteRegionOp) verify(*ir.Verifier) error {
	if op.Region().Entry() == nil {
		return errors.New("needs at least one block")
	}
	return verifyNoArguments(op.Op)
}

func (op IfOp) verify(*ir.Verifier) error {
	if op.Op.NumResults() > 0 && op.ElseRegion().Entry() == nil {
		return errors.New("has results, so it needs an else region")
	}
	return nil
}

func (op IndexSwitchOp) verify(*ir.Verifier) error {
	if cases, regions := len(op.Cases()), len(op.CaseRegions()); cases != regions {
		return fmt.Errorf("has %d case value(s), but %d case region(s)", cases, regions)
	}
	seen := map[int64]bool{}
	for _, n := range op.Cases() {
		if seen[n] {
			return fmt.Errorf("has the case %d twice", n)
		}
		seen[n] = true
	}
	for _, region := range op.Op.Regions() {
		if err := endsWith[YieldOp](region, "regions"); err != nil {
			return err
		}
	}
	return verifyNoArguments(op.Op)
}

func (op ForOp) verify(*ir.Verifier) error {
	if args := op.Body().Args(); len(args) == 0 || args[0].Type() != op.Step().Type() {
		return fmt.Errorf("needs a body whose first argument is a counter of type '%s'", op.Step().Type())
	}
	return cmp.Or(
		sameTypes("initial values", op.InitArgs(), "results", op.Results()),
		sameTypes("initial values", op.InitArgs(), "iter_args", op.IterArgs()))
}

func (op WhileOp) verify(*ir.Verifier) error {
	return cmp.Or(endsWith[ConditionOp](op.Before(), "first region"), endsWith[YieldOp](op.After(), "second region"))
}

func (op ParallelOp) verify(*ir.Verifier) error {
	steps := op.Step()
	if len(steps) == 0 || len(op.LowerBound()) != len(steps) || len(op.UpperBound()) != len(steps) {
		return errors.New("needs as many lower bounds as upper bounds and steps, and at least one")
	}
	for _, step := range steps {
		if n, ok := step.Int(); ok && n <= 0 {
			return fmt.Errorf("has the step %d, which is not positive", n)
		}
	}
	if err := sameTypes("steps", steps, "counters", op.Body().Args()); err != nil {
		return err
	}
	if err := endsWith[ReduceOp](op.Region(), "body"); err != nil {
		return err
	}
	return op.verifyReductions()
}

func (op ParallelOp) verifyReductions() error {
	reduce, results := op.Body().Last(), op.Op.NumResults()
	if reductions := len(reduce.Regions()); reductions != results {
		return fmt.Errorf("has %d result(s), but %d reduction(s)", results, reductions)
	}
	if inits := len(op.InitVals()); inits != results {
		return fmt.Errorf("has %d result(s), but %d initial value(s)", results, inits)
	}
	if err := sameTypes("reduced values", reduce.Operands(), "loop results", op.Results()); err != nil {
		return reduce.Errorf("%v", err)
	}
	return sameTypes("initial values", op.InitVals(), "results", op.Results())
}

func (op ReduceOp) verifyRegions(*ir.Verifier) error {
	values := op.Operands()
	if regions := len(op.Reductions()); regions != len(values) {
		return fmt.Errorf("has %d value(s), but %d region(s)", len(values), regions)
	}
	for i, region := range op.Reductions() {
		if t := values[i].Type(); !slices.Equal(ir.TypesOf(region.Entry().Args()), []ir.Type{t, t}) {
			return fmt.Errorf("needs two arguments of type '%s' in region #%d", t, i)
		}
		if err := endsWith[ReduceReturnOp](region, "regions"); err != nil {
			return err
		}
	}
	return nil
}

func (op ReduceReturnOp) verify(*ir.Verifier) error {
	if args := op.Op.Block().Args(); len(args) > 0 && args[0].Type() != op.Result().Type() {
		return fmt.Errorf("gives a '%s', but the values to combine are '%s'", op.Result().Type(), args[0].Type())
	}
	return nil
}

func (op ForallOp) verify(v *ir.Verifier) error {
	rank, args := len(op.StaticStep()), op.Body().Args()
	complete := isBoundList(rank, op.StaticLowerBound(), op.DynamicLowerBound()) &&
		isBoundList(rank, op.StaticUpperBound(), op.DynamicUpperBound()) &&
		isBoundList(rank, op.StaticStep(), op.DynamicStep())
	if !complete {
		return errors.New("needs a lower bound, an upper bound and a step for each counter, " +
			"and an operand for each that is dynamic")
	}
	if len(args) < rank || slices.ContainsFunc(args[:rank], func(v *ir.Value) bool { return v.Type() != ir.Index }) {
		return fmt.Errorf("needs a body whose first %d argument(s) are of type 'index'", rank)
	}
	return cmp.Or(
		sameTypes("outputs", op.Outputs(), "results", op.Results()),
		sameTypes("outputs", op.Outputs(), "shared_outs", op.SharedOutputs()),
		op.verifyMapping(v))
}

// isBoundList reports whether a list has an entry for each counter, and an operand for each dynamic entry.
func isBoundList(rank int, static []int64, dynamic []*ir.Value) bool {
	holes := 0
	for _, n := range static {
		if n == ir.Dynamic {
			holes++
		}
	}
	return len(static) == rank && holes == len(dynamic)
}

// gpuMappings are the attributes of gpu that MLIR takes in a mapping.
var gpuMappings = []string{
	"gpu.block", "gpu.warpgroup", "gpu.warp", "gpu.thread", "gpu.lane", "gpu.mask", "gpu.memory_space",
}

func (op ForallOp) verifyMapping(v *ir.Verifier) error {
	if !op.isMapped() {
		return nil
	}
	masks, processors := 0, 0
	for _, item := range op.Mapping().Items() {
		switch name := item.AttrName(); {
		case strings.HasPrefix(name, "builtin."),
			v.Strict() && strings.HasPrefix(name, "gpu.") && !slices.Contains(gpuMappings, name):
			return fmt.Errorf("has %s in its mapping, which names no processor of a device", item)
		case name == "gpu.mask":
			masks++
		default:
			processors++
		}
	}
	if processors != len(op.StaticStep()) {
		return fmt.Errorf("has %d counter(s), but maps %d", len(op.StaticStep()), processors)
	}
	if masks > 1 {
		return fmt.Errorf("may have one mask in its mapping, but has %d", masks)
	}
	return nil
}

// isMapped reports whether the counters are tied to the processors of a device.
func (op ForallOp) isMapped() bool { return op.Mapping() != nil && len(op.Mapping().Items()) > 0 }

func (op InParallelOp) verify(v *ir.Verifier) error {
	loop, _ := ir.As[ForallOp](op.Op.Parent())
	isShared := func(v *ir.Value) bool {
		return v != nil && v.Def() == nil && v.Block() == loop.Body() && v.Index() >= len(loop.StaticStep())
	}
	for inner := range op.Region().Entry().Ops() {
		if update, ok := ir.As[Update](inner); ok {
			if !isShared(update.UpdatedOutput()) {
				return inner.Errorf("may write only a shared output of the loop around it")
			}
			continue
		}
		// An op of a generated dialect may have MLIR's interface without being an Update.
		mayUpdate := !v.Strict() || inner.NumResults() == 0 && !inner.Has(ir.Unregistered)
		if !mayUpdate || !slices.ContainsFunc(inner.Operands(), isShared) {
			return fmt.Errorf("may hold only ops that update a shared output, which '%s' does not", inner.Name())
		}
	}
	return nil
}
