package interp

import (
	"maps"
	"slices"

	"github.com/odsgen/odsgen/internal/english"
	"github.com/odsgen/odsgen/internal/source"
	"github.com/odsgen/odsgen/ir"
)

// Call calls a function. If it has no body, a [Meaning] must be bound to its name.
func (f *Frame) Call(function *ir.Op, args ...Value) []Value {
	compiled := f.machine.compile(function)
	if compiled == nil {
		return f.callExternal(function, args)
	}
	callee := f.push(compiled, len(args))
	results := compiled.body.Call(callee, args...)
	f.pop(callee)
	return results
}

// call compiles an op that has CallOpInterface.
func (c *Compiler) call(op ir.Call) Step {
	args, results := c.Slots(op.CallArguments()), c.Slots(op.Operation().Results())
	target := op.CallTarget()
	if target.Value != nil {
		pointer := c.Slot(target.Value)
		return func(f *Frame) {
			f.Require(f.slots[pointer], "calls a function")
			f.callFromSlots(f.slots[pointer].object.(*ir.Op), args, results)
		}
	}
	name, _ := target.Attr.(*ir.SymbolRefAttr)
	if name == nil {
		return Refuse("does not say what it calls")
	}
	function := c.Lookup(op.Operation(), name)
	if function == nil {
		return Refuse("calls %s, which is not declared", name)
	}
	// A call op of another dialect may have no verifier that compares the types.
	if declared, ok := ir.As[ir.Function](function); ok {
		var passed []ir.Type
		for _, v := range op.CallArguments() {
			passed = append(passed, v.Type())
		}
		used, signature := ir.FunctionOf(passed, op.Operation().ResultTypes()), declared.Signature()
		if !slices.EqualFunc(passed, signature.Inputs(), mayPassFor) ||
			!slices.EqualFunc(signature.Results(), used.Results(), mayPassFor) {
			return Refuse("calls %s as '%s', but its type is '%s'", name, used, signature)
		}
	}
	return func(f *Frame) { f.callFromSlots(function, args, results) }
}

// mayPassFor reports whether a call can pass a value of one type as one of another. Their shapes may differ, and
// so may types of a dialect's own.
func mayPassFor(a, b ir.Type) bool {
	_, isMemory := a.(ir.BaseMemRefType)
	_, isOtherMemory := b.(ir.BaseMemRefType)
	x, y := ir.ElemOrSelf(a), ir.ElemOrSelf(b)
	return isMemory == isOtherMemory && holdsElements(a) == holdsElements(b) &&
		(x == y || classOf(x) == notNumbers && classOf(y) == notNumbers)
}

// callFromSlots is Call without its allocations.
func (f *Frame) callFromSlots(function *ir.Op, args, results []Slot) {
	compiled := f.machine.compile(function)
	if compiled == nil {
		values := f.callExternal(function, f.GetAll(args))
		f.expectResults(len(results), len(values))
		f.SetAll(results, values)
		return
	}
	callee := f.push(compiled, len(args))
	for i, s := range compiled.body.Args() {
		callee.slots[s] = f.slots[args[i]]
	}
	returned := compiled.body.Run(callee)
	f.expectResults(len(results), len(returned))
	for i, s := range returned {
		f.slots[results[i]] = callee.slots[s]
	}
	f.pop(callee)
}

func (f *Frame) expectResults(wanted, returned int) {
	if wanted != returned {
		f.Fail(Undefined, "has %s, but its callee returns %d", english.Counted(wanted, "result"), returned)
	}
}

// compile returns a function's code, or nil if it has no body.
func (m *Machine) compile(function *ir.Op) *code {
	compiled, isKnown := m.functions[function]
	if isKnown {
		return compiled
	}
	if body, _ := ir.CallableRegion(function); body != nil && body.Entry() != nil {
		compiled = newCode(function)
		compiled.body = (&Compiler{machine: m, code: compiled}).Region(body)
		compiled.body.ownsStack = true
	}
	m.functions[function] = compiled
	return compiled
}

// push starts a call that has this many arguments.
func (f *Frame) push(compiled *code, args int) *Frame {
	t := f.thread
	if wanted := len(compiled.body.Args()); args != wanted {
		f.Fail(Undefined, "passes %s to a function that takes %d", english.Counted(args, "argument"), wanted)
	}
	if t.depth >= f.machine.limits.Depth {
		f.Fail(PastLimit, "goes past the limit of %d nested calls", f.machine.limits.Depth)
	}
	if t.nesting+compiled.nesting > maxNesting {
		f.Fail(PastLimit, "goes past the limit of %d nested calls and regions", maxNesting)
	}
	f.Reserve(1, compiled.frameSize())
	f.Spend(int64(len(compiled.slots)) / slotsPerStep)

	var callee *Frame
	if n := len(compiled.spare); n > 0 {
		callee, compiled.spare = compiled.spare[n-1], compiled.spare[:n-1]
	} else {
		callee = &Frame{slots: make([]Value, len(compiled.slots)), code: compiled, machine: f.machine}
	}
	callee.caller, callee.thread = f, t
	t.top = callee
	t.depth++
	t.nesting += compiled.nesting
	return callee
}

// maxSpare is how many frames a function keeps for its next calls.
const maxSpare = 64

func (f *Frame) pop(callee *Frame) {
	t, compiled := f.thread, callee.code
	t.top = f
	t.depth--
	t.nesting -= compiled.nesting
	if len(compiled.spare) < maxSpare {
		clear(callee.slots)
		callee.caller, callee.thread = nil, nil
		compiled.spare = append(compiled.spare, callee)
	}
}

func (f *Frame) callExternal(function *ir.Op, args []Value) []Value {
	name, _ := function.SymbolName()
	bound, isBound := f.machine.externals[name]
	declared, isFunction := ir.As[ir.Function](function)
	if !isBound || !isFunction {
		hint := source.Suggest(name, slices.Values(slices.Sorted(maps.Keys(f.machine.externals))))
		diagnostic := f.Op().Errorf("needs %s, which has no body and is not a function that the interpreter provides%s",
			ir.NewSymbolRef(name), hint)
		f.fail(Unsupported, diagnostic.Notef(function.Loc(),
			"it is declared here; no shared library is ever loaded, but a Go program can supply it with interp.Bind"))
	}
	signature := declared.Signature()
	if wanted := len(signature.Inputs()); len(args) != wanted {
		f.Fail(Undefined, "passes %s to a function that takes %d", english.Counted(len(args), "argument"), wanted)
	}
	return bound.call(f, signature, args)
}
