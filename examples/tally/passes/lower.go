package passes

import (
	"slices"

	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/dialects/builtin"
	"github.com/odsgen/odsgen/dialects/funcs"
	"github.com/odsgen/odsgen/dialects/memref"
	"github.com/odsgen/odsgen/dialects/scf"
	"github.com/odsgen/odsgen/dialects/tensor"
	"github.com/odsgen/odsgen/examples/tally/dialects/tally"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/pass"
	"github.com/odsgen/odsgen/ir/pred"
)

// Show names the external function that a lowered program calls to print an array.
const Show = "tally.show"

// run replaces the ops in order, so the operands of each are already in memory.
func (lowerToLoopsPass) run(module builtin.ModuleOp, _ *pass.Env) error {
	b, anyArray := ir.AtEnd(module.Op.Region(0).Entry()), ir.UnrankedMemRefOf(ir.I64, nil)
	show := funcs.NewFuncOp(b, Show, ir.FunctionOf([]ir.Type{anyArray}, nil))
	show.SetSymVisibility("private")
	for _, op := range slices.Collect(module.Op.Walk()) {
		b.SetBefore(op)
		b.Loc = op.Loc()
		switch op := op.View().(type) {
		case tally.ShowOp:
			funcs.Call(b, show, memref.NewCastOp(b, anyArray, op.Input()).Dest())
			b.Erase(op)
		case tally.Shaper:
			array := memref.NewAllocaOp(b, ir.MemRefOf(op.InferShape(), ir.I64), nil).Memref()
			fill(b, array, op, nil)
			b.Replace(op, array)
		}
	}
	return b.Err()
}

// fill builds a loop for each dimension that has no index yet, and stores an element in the innermost.
func fill(b *ir.Builder, array *ir.Value, op tally.Shaper, at []*ir.Value) {
	shape := pred.Shape(array.Type())
	if len(at) == len(shape) {
		memref.NewStoreOp(b, element(b, op, at), array, at...)
		return
	}
	loop(b, shape[len(at)], nil, func(i *ir.Value, _ []*ir.Value) []*ir.Value {
		fill(b, array, op, append(slices.Clip(at), i))
		return nil
	})
}

func loop(b *ir.Builder, n int64, carried []*ir.Value, body func(*ir.Value, []*ir.Value) []*ir.Value) []*ir.Value {
	from, to, step := arith.NewIndexConstant(b, 0), arith.NewIndexConstant(b, n), arith.NewIndexConstant(b, 1)
	return scf.For(b, from, to, step, carried, body).Results()
}

// load uses as many of the indices as the array has dimensions.
func load(b *ir.Builder, array *ir.Value, at ...*ir.Value) *ir.Value {
	return memref.NewLoadOp(b, array, at[:len(pred.Shape(array.Type()))]...).Result()
}

// rowsIn counts the rows of an array.
func rowsIn(array *ir.Value) int64 { return slices.Concat(pred.Shape(array.Type()), []int64{1})[0] }

// element builds one element of an op's result.
func element(b *ir.Builder, op tally.Shaper, at []*ir.Value) *ir.Value {
	switch op := op.(type) {
	case tally.LiteralOp:
		return tensor.NewExtractOp(b, arith.NewConstantOp(b, op.Value()).Result(), at...).Result()
	case tally.UpToOp:
		i := arith.NewIndexCastOp(b, ir.I64, at[0]).Out()
		return arith.NewAddIOp(b, i, arith.NewIntConstant(b, ir.I64, 1)).Result()
	case tally.RepeatOp:
		return load(b, op.Input(), at[1:]...)
	case tally.FlipOp:
		return load(b, op.Input(), tally.Reversed(at)...)
	case tally.TurnOp:
		if len(at) == 0 {
			return load(b, op.Input())
		}
		n := rowsIn(op.Input())
		ahead := arith.NewAddIOp(b, at[0], arith.NewIndexConstant(b, op.Rows()%n+n)).Result()
		row := arith.NewRemUIOp(b, ahead, arith.NewIndexConstant(b, n)).Result()
		return load(b, op.Input(), append([]*ir.Value{row}, at[1:]...)...)
	case tally.SumOp:
		zero := []*ir.Value{arith.NewIntConstant(b, ir.I64, 0)}
		return loop(b, rowsIn(op.Input()), zero, func(row *ir.Value, total []*ir.Value) []*ir.Value {
			term := load(b, op.Input(), append([]*ir.Value{row}, at...)...)
			return []*ir.Value{arith.NewAddIOp(b, total[0], term).Result()}
		})[0]
	case tally.CombineOp:
		return combine(b, op.Operator(), load(b, op.Lhs(), at...), load(b, op.Rhs(), at...))
	}
	panic("no lowering for " + op.OpName())
}

func combine(b *ir.Builder, operator tally.Operator, x, y *ir.Value) *ir.Value {
	predicate := arith.CmpIPredicateEq
	switch operator {
	case tally.OperatorAdd:
		return arith.NewAddIOp(b, x, y).Result()
	case tally.OperatorSub:
		return arith.NewSubIOp(b, x, y).Result()
	case tally.OperatorMul:
		return arith.NewMulIOp(b, x, y).Result()
	case tally.OperatorDiv:
		return arith.NewDivSIOp(b, x, y).Result()
	case tally.OperatorRem:
		return arith.NewRemSIOp(b, x, y).Result()
	case tally.OperatorLess:
		predicate = arith.CmpIPredicateSlt
	}
	return arith.NewExtUIOp(b, ir.I64, arith.NewCmpIOp(b, predicate, x, y).Result()).Out()
}
