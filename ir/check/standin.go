package check

import (
	"fmt"
	"hash/fnv"
	"reflect"
	"slices"

	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

const (
	// maxGlanced is how many elements of a memref a stand-in looks at and overwrites.
	maxGlanced = 4096
	// maxRegions is how many of the memrefs that stand-ins return are compared at the end of a run.
	maxRegions = 64
)

func titleOfOp(op *ir.Op) string         { return "'" + op.Name() + "'" }
func titleOfFunction(name string) string { return ir.NewSymbolRef(name).String() }

func hashOf(text string) uint64 {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(text)) // It never fails.
	return hash.Sum64()
}

// standIns returns meanings for the unregistered ops, and for each function that the module only declares.
func (w *world) standIns() []interp.Meaning {
	meanings := []interp.Meaning{interp.Unregistered(w.compileUnregistered), interp.Compile(refuseStaleCall)}
	eachSymbol(w.module, "", func(op *ir.Op, _ path) {
		if name, _ := op.SymbolName(); isDeclaration(op) {
			meanings = append(meanings, w.bind(name, signatureOf(op)))
		}
	})
	return meanings
}

// refuseStaleCall refuses a call in a nested pipeline that changes the types of functions one at a time.
func refuseStaleCall(c *interp.Compiler, call ir.Call) interp.Step {
	name, _ := call.CallTarget().Attr.(*ir.SymbolRefAttr)
	callee, isFunction := ir.As[ir.Function](c.Lookup(call.Operation(), name))
	if !isFunction || len(call.Operation().Successors()) > 0 {
		return nil
	}
	signature := callee.Signature()
	isLike := func(a, b ir.Type) bool { return isMemRef(a) == isMemRef(b) && holdsTheSame(a, b) }
	if slices.EqualFunc(ir.TypesOf(call.CallArguments()), signature.Inputs(), isLike) &&
		slices.EqualFunc(call.Operation().ResultTypes(), signature.Results(), isLike) {
		return nil
	}
	return interp.Refuse("does not have the type of its callee")
}

// bind returns the stand-in for a function. Its Go type depends on the number of results.
func (w *world) bind(name string, signature *ir.FunctionType) interp.Meaning {
	takes := []reflect.Type{reflect.TypeFor[*interp.Frame](), reflect.TypeFor[[]interp.Value]()}
	gives := slices.Repeat([]reflect.Type{reflect.TypeFor[interp.Value]()}, min(len(signature.Results()), maxResults))
	title := titleOfFunction(name)
	fn := reflect.MakeFunc(reflect.FuncOf(takes, gives, true), func(in []reflect.Value) (out []reflect.Value) {
		f, args := in[0].Interface().(*interp.Frame), in[1].Interface().([]interp.Value)
		if w.running.trial.survey.externals[title] != signature {
			f.Fail(interp.Unsupported, "calls %s, which has no body, and which the pass brings in or changes", title)
		}
		for _, v := range w.running.call(f, title, args, signature.Inputs(), f.Op().Results()) {
			out = append(out, reflect.ValueOf(v))
		}
		return out
	})
	return interp.Bind(name, fn.Interface())
}

// maxResults keeps a stand-in's type within what package reflect can make.
const maxResults = 100

// compileUnregistered makes an op a call of a stand-in. Nothing is known of it, so any meaning is one that a pass must
// keep. Each of its regions runs once, on what another call returns.
func (w *world) compileUnregistered(c *interp.Compiler, op *ir.Op) interp.Step {
	if len(op.Successors()) > 0 {
		return interp.Refuse("is not registered, so it is not known what it passes to its successors")
	}
	if parent := op.Parent(); op.Next() == nil && parent.NumResults() > 0 && !parent.Has(ir.Unregistered) {
		return interp.Refuse("is not registered, so it is not known what its region yields")
	}
	title, operands, results := titleOfOp(op), c.Slots(op.Operands()), c.Slots(op.Results())
	var bodies []*interp.Region
	var entries []*ir.Block
	for _, region := range op.Regions() {
		if region.Entry() != nil {
			bodies, entries = append(bodies, c.Region(region)), append(entries, region.Entry())
		}
	}
	return func(f *interp.Frame) {
		e := w.running
		if _, isKnown := e.trial.survey.externals[title]; !isKnown {
			f.Fail(interp.Unsupported, "is not registered, and the pass brings it in")
		}
		for i, body := range bodies {
			yielded := body.Call(f, e.call(f, title, nil, nil, entries[i].Args())...)
			if last := entries[i].Last(); entries[i].Next() == nil && len(yielded) > 0 {
				e.call(f, title, yielded, last.OperandTypes(), nil)
			}
		}
		f.SetAll(results, e.call(f, title, f.GetAll(operands), op.OperandTypes(), op.Results()))
	}
}

// call is what a stand-in does. What it returns depends on how often it was called, and not on its arguments, which a
// pass may refine.
func (e *execution) call(
	f *interp.Frame, title string, args []interp.Value, types []ir.Type, results []*ir.Value,
) []interp.Value {
	const cost = 100 // In steps, by the time that a call takes and the memory that its event keeps.
	f.Spend(cost)
	seen := make([]sight, len(args))
	for i, arg := range args {
		if isMemRef(types[i]) {
			f.Require(arg, "passes on a memref") // What it is refined to would be overwritten.
		}
		seen[i] = e.see(f, arg, types[i], maxGlanced)
	}
	e.events = append(e.events, event{callee: title, args: seen})
	e.calls[title]++
	if len(results) == 0 && !slices.ContainsFunc(types, isMemRef) {
		return nil
	}

	e.drew = true
	d := e.trial.drawerFor(f, e.plan, hashOf(title)+e.calls[title])
	for _, s := range seen {
		if s.view != nil {
			d.overwrite(s.view)
		}
	}
	values := make([]interp.Value, len(results))
	for i, result := range results {
		// The users of a result are no guide to its sizes, since the pass changes them.
		arg := d.argument(result.Type(), nil)
		var memory *interp.MemRef
		if isMemRef(arg.typ) {
			memory = allocate(f, arg.array.store, arg.typ)
		}
		if memory != nil && len(e.memory) < maxRegions {
			name := fmt.Sprintf("result #%d of call %d of %s", i, e.calls[title], title)
			e.memory = append(e.memory, &region{title: name, memref: memory})
		}
		values[i] = realize(f, arg, arg.typ, memory)
	}
	return values
}

// overwrite gives new values to the first elements of a memref, if it may be written.
func (d *drawer) overwrite(m *interp.MemRef) {
	untilUndefined(func() {
		n := 0
		for position := range d.frame.Positions(m) {
			if n == maxGlanced {
				break
			}
			n++
			d.frame.Store(m, position, d.element(m.Elem()))
		}
	})
}
