// Package interp runs IR, with only Go installed. It knows no dialect: what an op does is a [Meaning], and package
// semantics lists those of the library.
//
//	machine := interp.New(module, semantics.All())
//	results, err := machine.Call(ctx, "scale", []float32{1, 2, 3}, 0.5)
//
// [Define] gives an op of your own a meaning in Go's types, and [Bind] gives a body to an external function.
// Constants, calls, returns and plain branches need none, because their traits and interfaces say what they do.
//
// What a compiled program leaves undefined is an [Error] here, at the op that does it.
//
// # How it works
//
// A function is compiled once. Each of its values gets a [Slot] in a [Frame], and each op becomes a [Step]: a closure
// that reads and sets slots. A meaning that must be fast, or whose op has regions, makes that closure itself, with
// [Compile]:
//
//	interp.Compile(func(c *interp.Compiler, op demo.TwiceOp) interp.Step {
//		body := c.Region(op.Body())
//		return func(f *interp.Frame) {
//			body.Run(f)
//			body.Run(f)
//		}
//	})
package interp
