package memref

import (
	"fmt"

	"github.com/odsgen/odsgen/ir"
)

// ViewSource implements ir.ViewLike.
func (op ReinterpretCastOp) ViewSource() *ir.Value { return op.Source() }

func (op ReinterpretCastOp) verify(*ir.Verifier) error {
	source, result := op.SourceType(), op.ResultType()
	if err := verifySameMemory(source, result); err != nil {
		return err
	} else if len(op.StaticSizes()) != result.Rank() {
		return fmt.Errorf("has %d sizes for a result of rank %d", len(op.StaticSizes()), result.Rank())
	}
	strides, offset, _ := result.Strides()
	for _, list := range []struct {
		what            string
		given, promised []int64
	}{{"size", op.StaticSizes(), result.Shape()}, {"offset", op.StaticOffsets(), []int64{offset}}, {"stride", op.StaticStrides(), strides}} {
		for i, promised := range list.promised {
			if given := list.given[i]; promised != ir.Dynamic && given == ir.Dynamic {
				return fmt.Errorf("has a dynamic %s where its result type promises %d", list.what, promised)
			} else if promised != ir.Dynamic && given != promised {
				return fmt.Errorf("has the %s %d where its result type promises %d", list.what, given, promised)
			}
		}
	}
	return nil
}
