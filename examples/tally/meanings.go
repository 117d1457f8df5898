package main

import (
	"fmt"
	"math"
	"strings"

	"github.com/odsgen/odsgen/examples/tally/dialects/tally"
	"github.com/odsgen/odsgen/examples/tally/passes"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
	"github.com/odsgen/odsgen/semantics"
)

// array is how a Go function sees a tensor or a memref. Its Data is in row-major order.
type array = interp.Array[int64]

// meanings says what each op does. With it a program runs as soon as it is parsed, and at any later stage.
var meanings = append(semantics.All(),
	interp.Define(func(op tally.LiteralOp) (array, error) {
		data, err := ir.Elements[int64](op.Value())
		return array{Sizes: op.InferShape(), Data: data}, err
	}),
	interp.Define(func(f *interp.Frame, op tally.UpToOp) array {
		return tabulate(f, []int64{op.Last()}, func(i int64) int64 { return i + 1 })
	}),
	interp.Define(func(f *interp.Frame, op tally.RepeatOp, x array) array {
		return tabulate(f, append([]int64{op.Times()}, x.Sizes...), func(i int64) int64 { return x.Data[i%count(x.Sizes)] })
	}),
	interp.Define(func(f *interp.Frame, op tally.TurnOp, x array) array {
		all, row := count(x.Sizes), count(tally.Row(x.Sizes))
		return tabulate(f, x.Sizes, func(i int64) int64 { return x.Data[(i+op.Rows()*row%all+all)%all] })
	}),
	interp.Define(func(f *interp.Frame, _ tally.FlipOp, x array) array {
		return tabulate(f, tally.Reversed(x.Sizes), func(i int64) int64 {
			position := int64(0)
			for _, size := range x.Sizes {
				position, i = position*size+i%size, i/size
			}
			return x.Data[position]
		})
	}),
	interp.Define(func(f *interp.Frame, _ tally.SumOp, x array) array {
		return tabulate(f, tally.Row(x.Sizes), func(i int64) (total int64) {
			for ; i < count(x.Sizes); i += count(tally.Row(x.Sizes)) {
				total += x.Data[i]
			}
			return total
		})
	}),
	interp.Define(func(f *interp.Frame, op tally.CombineOp, x, y array) array {
		shape, err := tally.Agree(x.Sizes, y.Sizes)
		if err != nil {
			f.Fail(interp.Undefined, "%v", err)
		}
		at := func(a array, i int64) int64 { return a.Data[i/count(shape[len(a.Sizes):])] }
		return tabulate(f, shape, func(i int64) int64 { return combine(f, op.Operator(), at(x, i), at(y, i)) })
	}),
	interp.Define(func(f *interp.Frame, _ tally.ShowOp, x array) { show(f, x) }),
	interp.Bind(passes.Show, show),
)

func count(shape []int64) int64 {
	n := int64(1)
	for _, size := range shape {
		n *= size
	}
	return n
}

// tabulate returns the array that has element(i) at each position i.
func tabulate(f *interp.Frame, shape []int64, element func(i int64) int64) array {
	if err := tally.CheckSize(shape); err != nil {
		f.Fail(interp.PastLimit, "%v", err)
	}
	data := make([]int64, count(shape))
	for i := range data {
		data[i] = element(int64(i))
	}
	return array{Sizes: shape, Data: data}
}

func combine(f *interp.Frame, operator tally.Operator, x, y int64) int64 {
	isDivision := operator == tally.OperatorDiv || operator == tally.OperatorRem
	switch {
	case isDivision && (y == 0 || x == math.MinInt64 && y == -1):
		f.Fail(interp.Undefined, "cannot divide %d by %d", x, y)
	case operator == tally.OperatorAdd:
		return x + y
	case operator == tally.OperatorSub:
		return x - y
	case operator == tally.OperatorMul:
		return x * y
	case operator == tally.OperatorDiv:
		return x / y
	case operator == tally.OperatorRem:
		return x % y
	case operator == tally.OperatorEqual && x == y, operator == tally.OperatorLess && x < y:
		return 1
	}
	return 0
}

// show prints the last dimension along a line, and an empty line after each table.
func show(f *interp.Frame, x array) {
	var text strings.Builder
	rank := len(x.Sizes)
	for i, n := range x.Data {
		separator := " "
		switch done := int64(i + 1); {
		case rank >= 2 && done%count(x.Sizes[rank-2:]) == 0:
			separator = "\n\n"
		case rank == 0 || done%x.Sizes[rank-1] == 0:
			separator = "\n"
		}
		fmt.Fprint(&text, n, separator)
	}
	_, _ = fmt.Fprint(f.Stdout(), text.String()) // If this fails, the run ends.
}
