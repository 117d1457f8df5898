package check

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/odsgen/odsgen/internal/strided"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

// world is a module with the machine that runs it.
type world struct {
	module    *ir.Op
	semantics []interp.Meaning
	table     ir.Symbols
	surveys   map[*ir.Op]*survey
	// machine is made for the first run.
	machine *interp.Machine
	running *execution
}

func newWorld(module *ir.Op, semantics []interp.Meaning) *world {
	return &world{module: module, semantics: semantics, surveys: map[*ir.Op]*survey{}}
}

const (
	// maxElements is how many elements an argument may have, and how many of a result or a global are compared.
	maxElements = 1 << 21
	// A run before the pass may nest this many calls, and hold this many bytes. After the pass it gets more.
	maxDepth, maxMemory = 1000, 256 << 20
)

// preparing are the limits of the work before and after a run.
var preparing = interp.Limits{Steps: 16 * maxElements, Memory: 4 * maxMemory}

// do runs body on the machine, and returns how that ends and how many steps it takes.
func (w *world) do(limits interp.Limits, body func(f *interp.Frame)) (failure *interp.Error, steps int64) {
	if w.machine == nil {
		// The meanings that were given come last, and so a function that they bind has no stand-in.
		w.machine = interp.New(w.module, w.standIns(), w.semantics...)
		w.machine.Stdout, w.machine.Stderr = printed{w}, io.Discard
		w.machine.NewGlobal = func(f *interp.Frame, symbol *ir.Op, v interp.Value) { w.running.addGlobal(f, symbol, v) }
	}
	w.machine.Limits = limits
	failure, _ = errors.AsType[*interp.Error](w.machine.Do(context.Background(), body))
	return failure, min(w.machine.Steps(), limits.Steps)
}

// outcome is all that can be seen of one run.
type outcome struct {
	// failure is nil if the function returned. Otherwise only the events are set.
	failure *interp.Error
	events  []event
	results []sight
	memory  []*region
	// steps are those of the function, and cost has those of the work around it too.
	steps, cost int64
	// drew is set if the plan mattered for more than the arguments.
	drew bool
	// way is how the function was started, unless it was called.
	way string
}

// event is a call of a stand-in, or else all that was printed between two of those.
type event struct {
	callee string
	args   []sight
	text   []byte
}

// region is memory that outlives a run.
type region struct {
	title string
	// global and initial are set for a global.
	global         *ir.Op
	memref         *interp.MemRef
	initial, final sight
}

// execution is a run that has not ended.
type execution struct {
	outcome
	trial   *trial
	version *version
	plan    plan
	// stores has the memory of each argument that is a memref.
	stores []*interp.MemRef
	// calls counts those of each stand-in.
	calls map[string]uint64
}

// run runs a version of the trial's function.
func (t *trial) run(v *version, function *ir.Op, in input, limits interp.Limits) *outcome {
	e := &execution{trial: t, version: v, plan: in.plan, calls: map[string]uint64{}}
	v.running = e
	signature := signatureOf(function)
	var values []interp.Value
	e.do(preparing, func(f *interp.Frame) {
		v.machine.Reset()
		values = e.realizeAll(f, in.args, signature.Inputs())
	})
	e.steps = e.do(limits, func(f *interp.Frame) { values, e.way = f.Enter(function, in.geometry, values) })
	e.do(preparing, func(f *interp.Frame) {
		for i, value := range values[:min(len(values), len(signature.Results()))] {
			e.results = append(e.results, e.see(f, value, signature.Results()[i], maxElements))
		}
		for _, r := range e.memory {
			r.final = seeMemory(f, r.memref, maxElements)
		}
	})
	return &e.outcome
}

// do goes on with a run, unless that has failed.
func (e *execution) do(limits interp.Limits, body func(f *interp.Frame)) (steps int64) {
	if e.failure == nil {
		e.failure, steps = e.version.do(limits, body)
		e.cost += steps
	}
	return steps
}

func (e *execution) realizeAll(f *interp.Frame, args []argument, types []ir.Type) []interp.Value {
	values := make([]interp.Value, len(args))
	e.stores = make([]*interp.MemRef, len(args))
	for i, arg := range args {
		if !isMemRef(arg.typ) {
			values[i] = realize(f, arg, types[i], nil)
			continue
		}
		first := slices.IndexFunc(args, func(other argument) bool {
			return isMemRef(other.typ) && other.array.store == arg.array.store
		})
		if first == i {
			e.stores[i] = allocate(f, arg.array.store, types[i])
			e.memory = append(e.memory, &region{title: fmt.Sprintf("argument #%d", i), memref: e.stores[i]})
		}
		values[i] = realize(f, arg, types[i], e.stores[first])
	}
	return values
}

// allocate returns a copy of a store, for a memref of type t.
func allocate(f *interp.Frame, s *store, t ir.Type) *interp.MemRef {
	m := f.Allocate(t.(ir.ShapedType).Elem(), []int64{int64(len(s.elements))}, interp.Heap)
	f.Address(m) // Otherwise it would depend on which addresses the function asks for.
	for i, element := range s.elements {
		f.Store(m, int64(i), element)
	}
	return m
}

// realize returns an argument as a value of type t, which may not be the type that it was drawn for.
// memory is the copy of its store, if it has one already.
func realize(f *interp.Frame, arg argument, t ir.Type, memory *interp.MemRef) interp.Value {
	a := arg.array
	if a == nil {
		return arg.value
	}
	if t != arg.typ && !a.fits(t.(ir.ShapedType)) {
		f.Fail(interp.Unsupported, "takes a '%s' after the pass, which not each '%s' is", t, arg.typ)
	}
	if !isMemRef(t) {
		shaped := f.NewShaped(a.Sizes)
		copy(shaped.Elements(), a.store.elements)
		return interp.Object(shaped)
	}
	if memory == nil {
		memory = allocate(f, a.store, t)
	}
	return interp.Object(memory.View(a.Offset, a.Sizes, a.Strides))
}

// fits reports whether the array has the sizes and the layout that t states.
func (a *array) fits(t ir.ShapedType) bool {
	if !t.HasRank() {
		return true
	}
	strides, offset := layoutOf(t, a.Sizes)
	return strided.AllowsAll(interp.SizesOf(t), a.Sizes) && strided.AllowsAll(strides, a.Strides) &&
		strided.Allows(offset, a.Offset)
}

// addGlobal notes what a global holds at first. Anyone may have written a public one, so it gets seeded contents in
// half of the runs.
func (e *execution) addGlobal(f *interp.Frame, symbol *ir.Op, v interp.Value) {
	m, isMemory := v.Object().(*interp.MemRef)
	if _, isNamed := symbol.SymbolName(); !isMemory || !isNamed {
		return
	}
	title := nameOf(symbol)
	if symbol.IsPublic() {
		e.drew = true
		if e.plan.data%2 == 1 {
			e.trial.drawerFor(f, e.plan, hashOf(title)).overwrite(m)
		}
	}
	e.memory = append(e.memory, &region{title: title, global: symbol, memref: m, initial: seeMemory(f, m, maxGlanced)})
}

// printed adds what a program prints to the events.
type printed struct{ *world }

func (p printed) Write(text []byte) (int, error) {
	e := p.running
	if n := len(e.events); n == 0 || e.events[n-1].callee != "" {
		e.events = append(e.events, event{})
	}
	last := &e.events[len(e.events)-1]
	last.text = append(last.text, text...)
	return len(text), nil
}
