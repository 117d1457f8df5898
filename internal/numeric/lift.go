package numeric

import (
	"slices"

	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/internal/strided"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

// Elementwise makes the step of an op from a function of one element of each operand. The op may have scalars, vectors
// or tensors, and a scalar among the others stands for each element. The function never sees poison, which is passed
// on, nor what the op's fastmath flags rule out.
type Elementwise struct {
	Op       *ir.Op
	Compiler *interp.Compiler
	result   *ir.Value
	// words is the size of the op's widest number, or 0 if each fits in a word. steps is the price of one element.
	words, steps int64
	ruledOut     arith.FastMathFlags
}

// Meanings returns the meanings of a dialect whose ops work element by element. Each family compiles some of the ops
// that are not constants, and returns nil for the others.
func Meanings(dialect *ir.Dialect, families ...func(e Elementwise) interp.Step) []interp.Meaning {
	return []interp.Meaning{interp.Compile(func(c *interp.Compiler, view ir.View) interp.Step {
		op := view.Operation()
		if !slices.Contains(dialect.Ops, op.Info()) || op.Has(ir.ConstantLike) {
			return nil
		}
		e := lift(c, op)
		for _, family := range families {
			if step := family(e); step != nil {
				return step
			}
		}
		return nil
	})}
}

// lift returns the Elementwise of an op's first result.
func lift(c *interp.Compiler, op *ir.Op) Elementwise {
	e := Elementwise{Op: op, Compiler: c, result: op.Result(0), ruledOut: ruledOut(op)}
	for _, v := range slices.Concat(op.Operands(), op.Results()) {
		e.words = max(e.words, wordsIn(numberIn(v.Type())))
	}
	e.steps = e.words
	return e
}

// numberIn returns the type of t's elements, or of their parts if they are complex.
func numberIn(t ir.Type) ir.Type {
	t = ir.ElemOrSelf(t)
	if z, isComplex := t.(*ir.ComplexType); isComplex {
		return z.Elem()
	}
	return t
}

// Second returns the Elementwise of the op's second result.
func (e Elementwise) Second() Elementwise {
	e.result = e.Op.Result(1)
	return e
}

// Costing returns e, with each element counting as so many more steps.
func (e Elementwise) Costing(steps int64) Elementwise {
	e.steps += steps
	return e
}

// ProductCost is about how many steps it takes to multiply or divide the op's numbers, if they are wide.
func (e Elementwise) ProductCost() int64 { return productSteps(e.words) }

// Poison returns the poison that the op makes for a reason, such as "overflows".
func (e Elementwise) Poison(reason string) interp.Value { return interp.Poison(e.Op, reason) }

// isPlain reports whether the op's result is one element, which costs only the op's own step and needs no screening.
func (e Elementwise) isPlain() bool {
	_, isShaped := e.result.Type().(ir.ShapedType)
	return !isShaped && e.steps == 0 && e.ruledOut == arith.FastMathFlagsNone
}

func (e Elementwise) slot(operand int) interp.Slot { return e.Compiler.Slot(e.Op.Operand(operand)) }

// Unary returns the step of an op that has one operand.
func (e Elementwise) Unary(fn Unary) interp.Step {
	if !e.isPlain() {
		fn = fn.PassingPoison()
		return e.Lazy(func(a, _, _ interp.Value) interp.Value { return fn(a) })
	}
	operand, result := e.slot(0), e.Compiler.Slot(e.result)
	return func(f *interp.Frame) {
		a := f.Get(operand)
		if !a.IsPoison() {
			a = fn(a)
		}
		f.Set(result, a)
	}
}

// Binary returns the step of an op that has two operands.
func (e Elementwise) Binary(fn Binary) interp.Step {
	if !e.isPlain() {
		return e.Lazy(func(a, b, _ interp.Value) interp.Value {
			if a.IsPoison() || b.IsPoison() {
				return poisonAmong(a, b)
			}
			return fn(a, b)
		})
	}
	lhs, rhs, result := e.slot(0), e.slot(1), e.Compiler.Slot(e.result)
	return func(f *interp.Frame) {
		a, b := f.Get(lhs), f.Get(rhs)
		if a.IsPoison() || b.IsPoison() {
			f.Set(result, poisonAmong(a, b))
			return
		}
		f.Set(result, fn(a, b))
	}
}

// poisonAmong returns whichever of a and b is poison. One of them must be.
func poisonAmong(a, b interp.Value) interp.Value {
	if a.IsPoison() {
		return a
	}
	return b
}

// Ternary returns the step of an op that has three operands.
func (e Elementwise) Ternary(fn Ternary) interp.Step { return e.Lazy(fn.PassingPoison()) }

// Lazy returns the step of an op that has up to three operands, for a function that does see poison.
func (e Elementwise) Lazy(fn Ternary) interp.Step {
	fn = e.screened(fn)
	slots, result := e.Compiler.Slots(e.Op.Operands()), e.Compiler.Slot(e.result)
	t, isShaped := e.result.Type().(ir.ShapedType)
	if !isShaped {
		return func(f *interp.Frame) {
			var in [3]interp.Value
			for i, s := range slots {
				in[i] = f.Get(s)
			}
			e.reserve(f, 1)
			f.Spend(e.steps)
			f.Set(result, fn(in[0], in[1], in[2]))
		}
	}
	stated, mismatch := interp.SizesOf(t), e.Poison("has operands whose sizes differ, from each other or from its type")
	return func(f *interp.Frame) {
		var in [3]operand
		for i, s := range slots {
			in[i] = operandOf(f.Get(s))
		}
		switch sizes, count, agree := commonSizes(in[:len(slots)]); {
		case count < 0:
			// Each tensor is poison as a whole, and has no sizes.
			f.Set(result, f.Fill(t, poisonAmong(in[0].whole, poisonAmong(in[1].whole, in[2].whole))))
		case !agree || t.HasRank() && !strided.AllowsAll(stated, sizes):
			f.Set(result, f.Fill(t, mismatch))
		default:
			e.reserve(f, int64(count))
			shaped := f.NewShaped(sizes)
			out := shaped.Elements()
			for i := range out {
				f.Spend(e.steps) // Not all at once, so that a long op can be cancelled.
				out[i] = fn(in[0].at(i), in[1].at(i), in[2].at(i))
			}
			f.Set(result, interp.Object(shaped))
		}
	}
}

func (e *Elementwise) reserve(f *interp.Frame, elements int64) {
	if e.words > 0 {
		f.Reserve(elements, e.words*wordWidth/8)
	}
}

// Guarded returns a step that shows each pair of elements of the op's two operands to check, poison too, and then does
// step. check may end the run.
func (e Elementwise) Guarded(step interp.Step, check func(f *interp.Frame, a, b interp.Value)) interp.Step {
	lhs, rhs := e.slot(0), e.slot(1)
	if e.isPlain() {
		return func(f *interp.Frame) {
			check(f, f.Get(lhs), f.Get(rhs))
			step(f)
		}
	}
	return func(f *interp.Frame) {
		in := [...]operand{operandOf(f.Get(lhs)), operandOf(f.Get(rhs))}
		_, count, agree := commonSizes(in[:])
		if !agree {
			f.Fail(interp.Undefined, "has operands whose sizes differ")
		}
		if count < 0 {
			count = 1
		}
		for i := range count {
			check(f, in[0].at(i), in[1].at(i))
		}
		step(f)
	}
}

// Both returns the step that does one and then another, for an op that has two results.
func Both(first, second interp.Step) interp.Step {
	return func(f *interp.Frame) {
		first(f)
		second(f)
	}
}

// operand is a vector or a tensor, or else one value that stands for each element.
type operand struct {
	whole    interp.Value
	shaped   *interp.Shaped
	elements []interp.Value
}

func operandOf(v interp.Value) operand {
	if shaped, ok := v.Object().(*interp.Shaped); ok {
		return operand{shaped: shaped, elements: shaped.Elements()}
	}
	return operand{whole: v}
}

func (o *operand) at(i int) interp.Value {
	if i < len(o.elements) {
		return o.elements[i]
	}
	return o.whole
}

// commonSizes returns the sizes of the operands that have any, and their number of elements, which is -1 if none has.
func commonSizes(operands []operand) (sizes []int64, count int, agree bool) {
	count = -1
	for i := range operands {
		switch o := &operands[i]; {
		case o.shaped == nil:
		case count < 0:
			sizes, count = o.shaped.Sizes(), len(o.elements)
		case !slices.Equal(sizes, o.shaped.Sizes()):
			return nil, 0, false
		}
	}
	return sizes, count, true
}
