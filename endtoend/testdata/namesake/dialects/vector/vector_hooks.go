package vector

import "github.com/odsgen/odsgen/ir"

// broadcast(broadcast(x)) -> x
func (op BroadcastOp) fold() ir.Mixed {
	if inner, ok := ir.As[BroadcastOp](op.Lane().Def()); ok {
		return ir.Mixed{Value: inner.Lane()}
	}
	return ir.Mixed{}
}
