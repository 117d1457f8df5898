package interp

import (
	"context"
	"errors"
	"reflect"

	"github.com/odsgen/odsgen/internal/english"
	"github.com/odsgen/odsgen/internal/source"
	"github.com/odsgen/odsgen/ir"
)

// Call runs the function of that name on Go's values, and returns its results. The error is an *[Error].
//
//	IR                      as an argument                        as a result
//	i1                      bool                                  bool
//	iN, index               any integer or *big.Int that fits     int8 to int64, uint8 to uint64, int, *big.Int
//	a float                 float32, float64, int                 float32, float64
//	complex                 complex64, complex128                 the same
//	memref, tensor, vector  a slice, or an Array with its sizes   a slice if its rank is 1, and otherwise an Array
//	any other               a Value                               a Value
//
// A memref views the slice itself, whose elements must have its size: a memref of f16 takes a []uint16. A result shares
// the memory of a memref if it can. Vectors and tensors are copied. Go has no poison, so it is an error to return any,
// or to leave it in a slice.
func (m *Machine) Call(ctx context.Context, name string, args ...any) ([]any, error) {
	op := m.symbols.In(m.module, name)
	function, ok := ir.As[ir.Function](op)
	if !ok {
		hint := source.Suggest(name, m.functionNames)
		diagnostic := ir.Errorf(m.module.Loc(), "there is no function %s%s", ir.NewSymbolRef(name), hint)
		return nil, &Error{Kind: Unsupported, diagnostic: diagnostic}
	}
	var results []any
	if err := m.do(ctx, op, func(f *Frame) { results = f.callFromGo(function, args) }); err != nil {
		return nil, err
	}
	return results, nil
}

// functionNames yields those of the functions that [Machine.Call] can run.
func (m *Machine) functionNames(yield func(string) bool) {
	for op := range m.module.Walk() {
		name, _ := op.SymbolName()
		if op.Parent() == m.module && ir.Is[ir.Function](op) && !yield(name) {
			return
		}
	}
}

func (f *Frame) callFromGo(function ir.Function, args []any) []any {
	inputs, outputs := function.Signature().Inputs(), function.Signature().Results()
	if len(args) != len(inputs) {
		f.Fail(Unsupported, "takes %s, but is given %d", english.Counted(len(inputs), "argument"), len(args))
	}
	values := make([]Value, len(args))
	var memory []*MemRef
	for i, arg := range args {
		var err error
		values[i], err = f.fromGo(reflect.ValueOf(arg), inputs[i])
		f.check(err, "cannot take its argument #%d as '%s'", i, inputs[i])
		if m, ok := values[i].object.(*MemRef); ok && sliceIn(reflect.TypeOf(arg)) != nil {
			memory = append(memory, m)
		}
	}
	joinOverlapping(memory)
	returned := f.Call(function.Operation(), values...)
	f.expectResults(len(outputs), len(returned))
	for i, v := range values {
		if m, ok := v.object.(*MemRef); ok && m.buffer.allocatedBy == nil {
			f.check(m.undefinedPart(f), "cannot give its argument #%d of type '%s' back to Go", i, inputs[i])
		}
	}
	results := make([]any, len(returned))
	for i, v := range returned {
		x := reflect.New(goType(outputs[i])).Elem()
		f.check(f.toGo(x, v, outputs[i]), "cannot give its result #%d of type '%s' to Go", i, outputs[i])
		results[i] = x.Interface()
	}
	return results
}

// check fails if a value could not pass between Go and the program. format takes the value's number and its type.
func (f *Frame) check(err error, format string, i int, t ir.Type) {
	if err == nil {
		return
	}
	diagnostic := f.Op().Errorf(format+": %v", i, t, err)
	if p, ok := errors.AsType[*poison](err); ok {
		f.fail(Undefined, p.explain(diagnostic))
	}
	f.fail(Unsupported, diagnostic)
}
