package semantics

import (
	"github.com/odsgen/odsgen/dialects/memref"
	"github.com/odsgen/odsgen/internal/numeric"
	"github.com/odsgen/odsgen/ir/interp"
)

func atomicRMW(c *interp.Compiler, op memref.AtomicRMWOp) interp.Step {
	combine := func(_, v interp.Value) interp.Value { return v }
	if kind, combines := numeric.KindOf(op.Kind()); combines {
		combine = numeric.Combine(kind, op.Result().Type())
	}
	if combine == nil {
		return interp.Refuse("cannot combine values of type '%s' with %s", op.Result().Type(), op.Kind())
	}
	value, target, indices, result := c.Slot(op.Value()), c.Slot(op.Memref()), c.Slots(op.Indices()), c.Slot(op.Result())
	cost := numeric.CostOf(op.Result().Type())
	return func(f *interp.Frame) {
		cost.Pay(f, 1, 1)
		m := f.MemRef(target)
		change := func(old interp.Value) interp.Value { return combine(old, f.Get(value)) }
		f.Set(result, f.Update(m, f.Locate(m, indices), change))
	}
}

// genericAtomicRMW gives the value that its body was given, as MLIR's lowering to a compare-and-swap loop does.
func genericAtomicRMW(c *interp.Compiler, op memref.GenericAtomicRMWOp) interp.Step {
	target, indices, result := c.Slot(op.Memref()), c.Slots(op.Indices()), c.Slot(op.Result())
	body := c.Region(op.AtomicBody())
	return func(f *interp.Frame) {
		m := f.MemRef(target)
		f.Set(result, f.Update(m, f.Locate(m, indices), func(old interp.Value) interp.Value {
			f.Set(body.Args()[0], old)
			return f.Get(body.Run(f)[0])
		}))
	}
}
