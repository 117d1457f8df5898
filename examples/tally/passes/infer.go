// Package passes holds the passes of defs/passes.td.
package passes

import (
	"github.com/odsgen/odsgen/dialects/funcs"
	"github.com/odsgen/odsgen/examples/tally/dialects/tally"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/pass"
)

// run knows no op by name. Once the calls are inlined, each array comes from an earlier Shaper, so one sweep is enough.
func (inferShapesPass) run(function funcs.FuncOp, env *pass.Env) error {
	for op := range function.Op.Walk() {
		if ir.Is[ir.Call](op) {
			return op.Errorf("must be inlined before shapes can be inferred")
		}
		if shaper, ok := ir.As[tally.Shaper](op); ok {
			shape := shaper.InferShape()
			if err := tally.CheckSize(shape); err != nil {
				return op.Errorf("%v", err)
			}
			op.Result(0).SetType(ir.TensorOf(shape, ir.I64))
			if err := env.Context.Verify(op); err != nil {
				return err
			}
		}
	}
	return nil
}
