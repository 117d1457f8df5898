package interp

import (
	"reflect"
	"slices"

	"github.com/odsgen/odsgen/ir"
)

// An op declares groups of operands and of results, and a Go function may have a slice for each group that is variadic
// or optional. For one op the size of each group is known, so that function can be treated as one that has a parameter
// or a result for each value.

// grouping says how many values each parameter, or each result, of a function stands for.
type grouping []int

// single is in a grouping for what is not a slice of values.
const single = -1

// groupingOf matches Go's types with the groups that an op declares, and returns the type of each value. The grouping
// is nil if there is not one type for each group.
func groupingOf(types []reflect.Type, groups []ir.ValueDef, in func(g int) []*ir.Value) (grouping, []reflect.Type) {
	if len(types) != len(groups) {
		return nil, types
	}
	var counts grouping
	var flat []reflect.Type
	for g, t := range types {
		values := in(g)
		if groups[g].Arity != ir.Single && isSliceOf(t, values) {
			counts = append(counts, len(values))
			flat = append(flat, slices.Repeat([]reflect.Type{t.Elem()}, len(values))...)
		} else {
			counts, flat = append(counts, single), append(flat, t)
		}
	}
	return counts, flat
}

// isSliceOf reports whether t has an item for each value of a group. It may instead hold the numbers of its only value.
func isSliceOf(t reflect.Type, values []*ir.Value) bool {
	if t.Kind() != reflect.Slice {
		return false
	}
	if len(values) != 1 {
		return true
	}
	_, isShaped := values[0].Type().(ir.ShapedType)
	return !isShaped || !isNumber(t.Elem())
}

// spreadOver returns the function as one of the single operands and results of op.
func (g goFunc) spreadOver(op *ir.Op) goFunc {
	g.resultGroups, g.results = groupingOf(g.results, op.Info().Results, op.ResultsIn)
	groups, flat := groupingOf(g.params, op.Info().Operands, op.OperandsIn)
	// The last parameter of a variadic function takes what is left, in any case.
	if groups != nil && (!g.isVariadic || groups[len(groups)-1] != single) {
		g.operandGroups, g.params, g.isVariadic = groups, flat, false
	}
	return g
}

// invoke calls the function with its frame and its op, if it takes them, and then one argument for each operand.
func (g goFunc) invoke(in []reflect.Value) []reflect.Value {
	if g.operandGroups == nil {
		return g.fn.Call(in)
	}
	first := len(in) - len(g.params)
	gathered, rest := slices.Clone(in[:first]), in[first:]
	for _, n := range g.operandGroups {
		if n == single {
			gathered, rest = append(gathered, rest[0]), rest[1:]
			continue
		}
		empty := reflect.Zero(g.fn.Type().In(len(gathered)))
		gathered, rest = append(gathered, reflect.Append(empty, rest[:n]...)), rest[n:]
	}
	if g.fn.Type().IsVariadic() {
		return g.fn.CallSlice(gathered)
	}
	return g.fn.Call(gathered)
}

// scatter returns one of Go's values for each result of the op.
func (g goFunc) scatter(f *Frame, out []reflect.Value) (flat []reflect.Value) {
	if g.resultGroups == nil {
		return out
	}
	for i, n := range g.resultGroups {
		if n == single {
			flat = append(flat, out[i])
			continue
		}
		if out[i].Len() != n {
			f.Fail(Unsupported, "has %d of its results in '%s', but its Go function gives %d",
				n, f.Op().Info().Results[i].Name, out[i].Len())
		}
		for _, item := range out[i].Seq2() {
			flat = append(flat, item)
		}
	}
	return flat
}
