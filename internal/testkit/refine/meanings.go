package refine

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/dialects/funcs"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

// Meanings compares what the interpreter does with this package's evaluator: for each of a dialect's ops but those
// named, with each choice of its flags, on each type that it takes of those given, and on every sample input.
func Meanings(t *testing.T, dialect *ir.Dialect, meanings []interp.Meaning, types []ir.Type, except ...string) {
	s := &Suite{context: ir.NewContext(dialect, funcs.Dialect())}
	for _, info := range dialect.Ops {
		if len(info.Operands) == 0 || slices.Contains(except, info.Name) {
			continue
		}
		t.Run(info.Name, func(t *testing.T) {
			tried := 0
			for _, kind := range s.Kinds(info.Name) {
				for _, function := range s.functionsOf(kind, types) {
					require.NoError(t, compare(t, function, meanings), "%v", function.Op)
					tried++
				}
			}
			require.NotZero(t, tried, "the op takes none of the types")
		})
	}
}

// functionsOf returns each valid function that applies the op to arguments of one of the types.
func (s *Suite) functionsOf(kind Kind, types []ir.Type) (functions []funcs.FuncOp) {
	_, isCast := kind.info.View(nil).(ir.Cast)
	for _, from := range types {
		inputs := slices.Repeat([]ir.Type{from}, len(kind.info.Operands))
		if kind.info.Name == "arith.select" {
			inputs[0] = ir.I1
		}
		for _, to := range types {
			if isCast && !kind.CanCast(from, to) || !isCast && to != from {
				continue
			}
			block := ir.NewBlock(inputs...)
			p := &Program{builder: ir.AtEnd(block)}
			if isCast {
				p.root = p.Cast(kind, block.Arg(0), to)
			} else {
				p.root = p.Build(kind, block.Args()...)
			}
			funcs.NewReturnOp(p.builder, p.root.Results()...)
			function := funcs.NewFuncOp(&ir.Builder{}, "f", ir.FunctionOf(inputs, p.root.ResultTypes()))
			function.Op.Region(0).Insert(block, nil)
			if s.context.Verify(function.Op) == nil {
				functions = append(functions, function)
			}
		}
	}
	return functions
}

func compare(t *testing.T, function funcs.FuncOp, meanings []interp.Meaning) error {
	block, target := function.Op.Region(0).Entry(), target{indexWidth: 64}
	op := block.First()
	oracle, err := target.compile(block)
	if err != nil {
		return err
	}
	machine := interp.New(function, meanings)
	return target.eachInput(block.Args(), nil, func(args []value) error {
		operands := make([]interp.Value, len(args))
		for i, arg := range args {
			operands[i] = arg.forInterpreter(block.Arg(i).Type())
		}
		var results []interp.Value
		err := machine.Do(t.Context(), func(f *interp.Frame) { results = f.Call(function.Op, operands...) })
		isDefined := oracle.run(args) && !target.overflowsInRemainder(op, args)
		if failure, _ := err.(*interp.Error); isDefined != (err == nil) || err != nil && failure.Kind != interp.Undefined {
			return fmt.Errorf("for the arguments %v, defined is %v, but the error is %v", args, isDefined, err)
		}
		for i, result := range results {
			want, got := oracle.slots[oracle.returns[i]], fromInterpreter(result, op.Result(i).Type())
			if !want.allows(got) || want.state != got.state && !lacksAnAnswer(op.Result(i)) {
				return fmt.Errorf("for the arguments %v, result #%d is %v and not %v", args, i, got, want)
			}
		}
		return nil
	})
}

// overflowsInRemainder reports the one case that the evaluator defines, as the folds do, and the interpreter does not.
func (t target) overflowsInRemainder(op *ir.Op, args []value) bool {
	w := t.widthOf(op.Operand(0))
	return mnemonicOf(op) == "remsi" && args[1] == w.of(-1) && (args[0] == poison || args[0].bits == w.least())
}

// lacksAnAnswer reports whether v's type lacks a NaN or a sign. The evaluator gives poison where it needs one.
func lacksAnAnswer(v *ir.Value) bool { return formatOf(v.Type()).lacks&(noNaN|noSignOrZero) != 0 }

func (v value) forInterpreter(t ir.Type) interp.Value {
	if v.state == isPoison {
		return interp.Poison(nil, "")
	}
	if _, isFloat := t.(*ir.FloatType); isFloat {
		return interp.Float(t, math.Float64frombits(v.bits))
	}
	return interp.Bits(v.bits)
}

func fromInterpreter(v interp.Value, t ir.Type) value {
	if v.IsPoison() {
		return poison
	}
	if _, isFloat := t.(*ir.FloatType); isFloat {
		return floatValue(v.Float(t))
	}
	return defined(v.Bits())
}
