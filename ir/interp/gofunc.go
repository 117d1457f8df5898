package interp

import (
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/odsgen/odsgen/internal/english"
	"github.com/odsgen/odsgen/internal/strided"
	"github.com/odsgen/odsgen/ir"
)

// Bind gives a body to the function of that name, where a module only declares it. fn is a Go function:
//
//	interp.Bind("fill", func(out []float32, x float32) { ... })
//
// Its parameters and results have the types that [Machine.Call] lists. It may take a *[Frame] first, and may return an
// error last, which ends the run. A slice for a memref may be written, and all of it counts as written afterwards.
// To see poison, strides or other types, take a [Value] or a *[MemRef].
//
// Bind panics if fn is not a function.
func Bind(name string, fn any) Meaning {
	bound := goFuncOf(fn, "Bind")
	return Meaning{function: name, call: func(f *Frame, signature *ir.FunctionType, args []Value) []Value {
		return bound.call(f, goCall{args: args, inputs: signature.Inputs(), outputs: signature.Results()})
	}}
}

// Define returns the meaning of an op, as a Go function from the op and its operands to its results:
//
//	interp.Define(func(op demo.ClampOp, x, low, high int32) int32 { return min(max(x, low), high) })
//
// After the op, fn is written as for [Bind]. If an operand is poison and the op has no effects, so are its results.
// A function of numbers also serves vectors and tensors, element by element. Operands or results that are declared
// variadic or optional may be one slice. An op may be defined several times, and each use gets the last function of
// those that fit its types best.
//
// Define panics if fn is not a function whose first parameter, or first after a *[Frame], is an op.
func Define(fn any) Meaning {
	defined := goFuncOf(fn, "Define")
	if len(defined.params) == 0 || !defined.params[0].Implements(reflect.TypeFor[ir.View]()) {
		panic(fmt.Sprintf("interp.Define: %T does not take an op", fn))
	}
	opType := defined.params[0]
	defined.params = defined.params[1:]

	meaning := Compile(func(c *Compiler, op ir.View) Step {
		if !reflect.TypeOf(op).AssignableTo(opType) {
			return nil
		}
		return defined.spreadOver(op.Operation()).compile(c, op)
	})
	meaning.fit = func(op *ir.Op) fit {
		if op.View() == nil || !reflect.TypeOf(op.View()).AssignableTo(opType) {
			return noFit
		}
		return defined.spreadOver(op).fitFor(op)
	}
	if zero, ok := reflect.Zero(opType).Interface().(ir.View); ok {
		meaning.op = zero.OpName()
	}
	return meaning
}

// goFunc is a function that was given to [Bind] or [Define].
type goFunc struct {
	fn reflect.Value
	// params and results leave out the frame, the op and the error.
	params, results                      []reflect.Type
	takesFrame, returnsError, isVariadic bool
	// If these are not nil, params and results have a type for each value of one op. See spreadOver.
	operandGroups, resultGroups grouping
}

// goCall is one call of a goFunc.
type goCall struct {
	op              ir.View // Nil for a bound function.
	args            []Value
	inputs, outputs []ir.Type
	passesPoison    bool
}

func goFuncOf(fn any, caller string) goFunc {
	g := goFunc{fn: reflect.ValueOf(fn)}
	if g.fn.Kind() != reflect.Func || g.fn.IsNil() {
		panic(fmt.Sprintf("interp.%s: %T is not a function", caller, fn))
	}
	g.params, g.results = slices.Collect(g.fn.Type().Ins()), slices.Collect(g.fn.Type().Outs())
	g.isVariadic = g.fn.Type().IsVariadic()
	if len(g.params) > 0 && g.params[0] == frameType {
		g.takesFrame, g.params = true, g.params[1:]
	}
	if last := len(g.results) - 1; last >= 0 && g.results[last] == errorType {
		g.returnsError, g.results = true, g.results[:last]
	}
	return g
}

// param returns the Go type of argument i.
func (g goFunc) param(i int) reflect.Type {
	if last := len(g.params) - 1; g.isVariadic && i >= last {
		return g.params[last].Elem()
	}
	return g.params[i]
}

func (g goFunc) fits(args, results int) bool {
	if g.isVariadic {
		return args >= len(g.params)-1 && results == len(g.results)
	}
	return args == len(g.params) && results == len(g.results)
}

func (g goFunc) compile(c *Compiler, view ir.View) Step {
	op := view.Operation()
	operands, results := c.Slots(op.Operands()), c.Slots(op.Results())
	effects, areKnown := op.Effects()
	call := goCall{op: view, inputs: op.OperandTypes(), outputs: op.ResultTypes()}
	call.passesPoison = areKnown && len(effects) == 0
	run := g.call
	if g.fits(len(operands), len(results)) && g.isElementwise(call) {
		run = g.callOnElements
	}
	return func(f *Frame) {
		call := call
		call.args = f.GetAll(operands)
		f.SetAll(results, run(f, call))
	}
}

// isElementwise reports whether the function takes and returns numbers, where the op has vectors or tensors.
func (g goFunc) isElementwise(call goCall) bool {
	for i := range call.inputs {
		if !isNumber(g.param(i)) {
			return false
		}
	}
	for i, t := range call.outputs {
		if !isNumber(g.results[i]) || !holdsElements(t) {
			return false
		}
	}
	return slices.ContainsFunc(call.inputs, holdsElements)
}

func isNumber(t reflect.Type) bool { return t.Kind() <= reflect.Complex128 || t == bigType }

func (g goFunc) callOnElements(f *Frame, whole goCall) []Value {
	var sizes []int64
	isFirst := true
	for i, arg := range whole.args {
		if !holdsElements(whole.inputs[i]) {
			continue
		}
		if arg.IsPoison() && whole.passesPoison {
			return f.fillAll(whole.outputs, arg)
		}
		f.Require(arg, "needs the sizes of a tensor")
		own := arg.object.(*Shaped).sizes
		if !isFirst && !slices.Equal(own, sizes) {
			f.Fail(Undefined, "has operands of the sizes %s and %s", english.List(sizes), english.List(own))
		}
		sizes, isFirst = own, false
	}
	results := make([]Value, len(whole.outputs))
	for i := range results {
		results[i] = Object(f.NewShaped(sizes))
	}
	one := whole
	one.args = slices.Clone(whole.args)
	one.inputs, one.outputs = elementTypes(whole.inputs), elementTypes(whole.outputs)
	for n := range strided.Count(sizes) {
		f.Spend(1)
		for i, arg := range whole.args {
			if s, ok := arg.object.(*Shaped); ok {
				one.args[i] = s.Elements()[n]
			}
		}
		for i, v := range g.call(f, one) {
			results[i].object.(*Shaped).elements[n] = v
		}
	}
	return results
}

// fillAll returns a value of each type that is all x.
func (f *Frame) fillAll(types []ir.Type, x Value) []Value {
	values := make([]Value, len(types))
	for i, t := range types {
		values[i] = f.Fill(t, x)
	}
	return values
}

func elementTypes(types []ir.Type) []ir.Type {
	elements := make([]ir.Type, len(types))
	for i, t := range types {
		elements[i] = ir.ElemOrSelf(t)
	}
	return elements
}

func (g goFunc) call(f *Frame, call goCall) []Value {
	if !g.fits(len(call.args), len(call.outputs)) {
		f.Fail(Unsupported, "has the type '%s', which its Go function, a %s, does not fit",
			ir.FunctionOf(call.inputs, call.outputs), g.fn.Type())
	}
	var in []reflect.Value
	if g.takesFrame {
		in = append(in, reflect.ValueOf(f))
	}
	if call.op != nil {
		in = append(in, reflect.ValueOf(call.op))
	}
	var loans []loan
	for i, arg := range call.args {
		x := reflect.New(g.param(i)).Elem()
		var err error
		if m, ok := arg.object.(*MemRef); ok && sliceIn(x.Type()) != nil {
			// Which elements the function reads is not known, so none counts toward a race.
			f.unwatched(func() Value {
				loans, err = f.lend(loans, x, m)
				return arg
			})
		} else {
			err = f.toGo(x, arg, call.inputs[i])
		}
		if p, ok := errors.AsType[*poison](err); ok && call.passesPoison {
			return f.fillAll(call.outputs, Value{object: p})
		}
		f.check(err, "cannot pass its operand #%d of type '%s' to Go", i, call.inputs[i])
		in = append(in, x)
	}

	out := g.invoke(in)
	if g.returnsError && !out[len(out)-1].IsNil() {
		f.FailWith(out[len(out)-1].Interface().(error))
	}
	out = g.scatter(f, out)
	for _, l := range loans {
		f.takeBack(l)
	}
	results := make([]Value, len(call.outputs))
	for i, t := range call.outputs {
		var err error
		results[i], err = f.fromGo(out[i], t)
		f.check(err, "cannot take its result #%d from Go as '%s'", i, t)
	}
	return results
}
