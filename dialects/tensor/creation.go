package tensor

import (
	"errors"
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/internal/shapes"
	"github.com/odsgen/odsgen/ir"
)

func verifySizes(t *ir.TensorType, sizes []*ir.Value) error {
	if needed := shapes.CountDynamic(t.Shape()); needed != len(sizes) {
		return fmt.Errorf("needs %d dynamic size(s) for '%s', but has %d", needed, t, len(sizes))
	}
	return nil
}

func verifySameElem(source, result ir.ShapedType) error {
	if source.Elem() != result.Elem() {
		return fmt.Errorf("must keep the element type of '%s', but gives '%s'", source, result)
	}
	return nil
}

// verifyElementBody checks a region that computes an element of t from its indices.
func verifyElementBody(body *ir.Region, t *ir.TensorType) error {
	if !slices.Equal(ir.TypesOf(body.Entry().Args()), slices.Repeat([]ir.Type{ir.Index}, t.Rank())) {
		return fmt.Errorf("needs a body with %d argument(s) of type 'index', one for each dimension", t.Rank())
	}
	if given := yielded(body).Type(); given != t.Elem() {
		return fmt.Errorf("yields a '%s' as an element of '%s'", given, t)
	}
	return nil
}

// yielded returns the element that the body of a generate or a pad gives.
func yielded(body *ir.Region) *ir.Value { return body.Entry().Last().Operand(0) }

func (op EmptyOp) verify(*ir.Verifier) error { return verifySizes(op.ResultType(), op.DynamicSizes()) }

func (op SplatOp) verify(*ir.Verifier) error {
	return verifySizes(op.AggregateType(), op.DynamicSizes())
}

// The count is checked here, because the definition's list of types is empty for a tensor that is vast.
func (op FromElementsOp) verify(*ir.Verifier) error {
	if given := op.Op.NumOperands(); int64(given) != ir.NumElements(op.ResultType()) {
		return fmt.Errorf("cannot fill '%s' with %d element(s)", op.ResultType(), given)
	}
	return nil
}

func (op GenerateOp) verify(*ir.Verifier) error {
	return verifySizes(op.ResultType(), op.DynamicExtents())
}

func (op GenerateOp) verifyRegions(*ir.Verifier) error {
	return verifyElementBody(op.Body(), op.ResultType())
}

// Padding returns how many elements the op adds before and after each dimension.
func (op PadOp) Padding() (low, high []ir.Mixed) {
	return ir.JoinMixed(op.StaticLow(), op.Low()), ir.JoinMixed(op.StaticHigh(), op.High())
}

func paddedShape(shape, low, high []int64) []int64 {
	padded := make([]int64, len(shape))
	for i, size := range shape {
		padded[i] = shapes.Plus(size, shapes.Plus(low[i], high[i]))
	}
	return padded
}

// saysAllOf reports whether a shape has the rank of another, and each of its static sizes.
func saysAllOf(shape, other []int64) bool {
	return slices.EqualFunc(shape, other, func(a, b int64) bool { return a == b || b == ir.Dynamic })
}

func (op PadOp) verify(*ir.Verifier) error {
	source, low, high := op.SourceType(), op.StaticLow(), op.StaticHigh()
	if len(low) != source.Rank() || len(high) != source.Rank() {
		return fmt.Errorf("has %d low and %d high amounts for a source of rank %d", len(low), len(high), source.Rank())
	}
	if shapes.CountDynamic(low) != len(op.Low()) || shapes.CountDynamic(high) != len(op.High()) {
		return errors.New("needs an operand for each dynamic amount, and no others")
	}
	shape := paddedShape(source.Shape(), low, high)
	if dim := slices.IndexFunc(shape, isNegative); dim >= 0 {
		return fmt.Errorf("takes more from dimension %d than it has", dim)
	}
	if !saysAllOf(op.ResultType().Shape(), shape) {
		return fmt.Errorf("must give '%s', or that with more static sizes, but gives '%s'",
			shapes.WithShape(source, shape), op.ResultType())
	}
	return verifySameElem(source, op.ResultType())
}

func isNegative(size int64) bool { return size < 0 && size != ir.Dynamic }

func (op PadOp) verifyRegions(*ir.Verifier) error {
	return verifyElementBody(op.Region(), op.ResultType())
}

// joinedShape returns what the inputs tell of the result's shape.
func (op ConcatOp) joinedShape() ([]int64, error) {
	along := int(op.Dim())
	shape := slices.Repeat([]int64{ir.Dynamic}, op.ResultType().Rank())
	shape[along] = 0
	for _, input := range op.Inputs() {
		for dim, size := range shapeOf(input) {
			switch {
			case dim == along:
				shape[dim] = shapes.Plus(shape[dim], size)
			case !shapes.MayEqual(shape[dim], size):
				return nil, fmt.Errorf("has inputs of sizes %d and %d in dimension %d", shape[dim], size, dim)
			case size != ir.Dynamic:
				shape[dim] = size
			}
		}
	}
	return shape, nil
}

func (op ConcatOp) verify(*ir.Verifier) error {
	result := op.ResultType()
	if op.Op.NumOperands() == 0 {
		return errors.New("needs at least one input")
	}
	if op.Dim() < 0 || op.Dim() >= int64(result.Rank()) {
		return fmt.Errorf("joins along dimension %d, which '%s' does not have", op.Dim(), result)
	}
	for _, input := range op.Inputs() {
		if t := typeOf(input); t.Rank() != result.Rank() || t.Elem() != result.Elem() {
			return fmt.Errorf("needs inputs with the rank and element type of '%s', but has a '%s'", result, t)
		}
	}
	shape, err := op.joinedShape()
	if err != nil {
		return err
	}
	if !slices.EqualFunc(shape, result.Shape(), shapes.MayEqual) {
		return fmt.Errorf("has inputs that make '%s', but gives '%s'", shapes.WithShape(result, shape), result)
	}
	return nil
}
