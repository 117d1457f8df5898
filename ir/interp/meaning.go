package interp

import (
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/ir"
)

// Meaning says what one kind of op does, or what a function that has no body does.
// Of several for one op or function, the last wins, except that one for an op's own type wins
// over any for an interface. See [Define] for one op with several types.
type Meaning struct {
	// op is the name of the ops that it is for, or "" if it is for an interface.
	op string
	// compile returns nil for an op that it is not for.
	compile func(c *Compiler, op *ir.Op) Step
	// fit is set by Define.
	fit func(op *ir.Op) fit

	function string
	call     func(f *Frame, signature *ir.FunctionType, args []Value) []Value

	start func(f *Frame, function *ir.Op, variant uint64, args []Value) ([]Value, string)
}

// Step is an op that is ready to run. It reads its operands from the frame's slots, and sets its results there.
type Step func(f *Frame)

// Compile returns the meaning of the ops of type T, which is a generated op type or an interface. compile is called
// once for each such op, and does the work that does not depend on the operands' values. If it returns nil, the op is
// left to an earlier meaning.
func Compile[T ir.View](compile func(c *Compiler, op T) Step) Meaning {
	m := Meaning{compile: func(c *Compiler, op *ir.Op) Step {
		if view, ok := op.View().(T); ok {
			return compile(c, view)
		}
		return nil
	}}
	var zero T
	if ir.View(zero) != nil {
		m.op = zero.OpName()
	}
	return m
}

// Unregistered is [Compile] for the ops whose dialects are not loaded, which have no Go type.
func Unregistered(compile func(c *Compiler, op *ir.Op) Step) Meaning {
	return Meaning{compile: func(c *Compiler, op *ir.Op) Step {
		if op.Has(ir.Unregistered) {
			return compile(c, op)
		}
		return nil
	}}
}

// Refuse returns the step of an op that cannot be run. The message follows the op's name, as in "has no meaning".
func Refuse(format string, args ...any) Step {
	message := fmt.Sprintf(format, args...)
	return func(f *Frame) { f.Fail(Unsupported, "%s", message) }
}

// step compiles an op. It returns nil for a terminator that does nothing but pass its operands on.
func (c *Compiler) step(op *ir.Op) Step {
	for _, name := range []string{op.Name(), ""} {
		meanings := c.machine.ops[name]
		for i, meaning := range slices.Backward(meanings) {
			if meaning.isOutdone(meanings[:i], op) {
				continue
			}
			if step := meaning.compile(c, op); step != nil {
				return step
			}
		}
	}
	return c.implied(op)
}

// implied compiles an op whose traits and interfaces say all that it does.
func (c *Compiler) implied(op *ir.Op) Step {
	if call, ok := ir.As[ir.Call](op); ok && len(op.Successors()) == 0 {
		return c.call(call)
	}
	switch {
	case op.View() == nil:
		return Refuse("is not registered, so it cannot be run")
	case op.Has(ir.ConstantLike) && op.NumResults() == 1 && op.Result(0).Constant() != nil:
		return c.constant(op.Result(0), op.Result(0).Constant())
	case op.Name() == "builtin.unrealized_conversion_cast":
		return c.unrealizedCast(op)
	case op.Has(ir.Symbol|ir.SymbolTable) && op.NumResults() == 0: // It only declares something.
		return nil
	case op.Has(ir.Terminator) && op.NumResults() == 0 && len(op.Successors()) <= 1:
		return nil
	}
	return Refuse("has no meaning in the interpreter: give it one with interp.Define")
}
