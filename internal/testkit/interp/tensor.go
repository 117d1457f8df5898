package interp

import (
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/dialects/tensor"
	"github.com/odsgen/odsgen/ir"
)

// tensor runs an op of that dialect. A result whose sizes are not those of its type is undefined.
func (m *machine) tensor(op *ir.Op) []Value {
	result := m.tensorResult(op)
	m.op = op
	if t, ok := op.Result(0).Type().(*ir.TensorType); ok {
		fits := func(stated, size int64) bool { return stated == ir.Dynamic || stated == size }
		m.undefinedIf(!slices.EqualFunc(t.Shape(), result.Shaped.Sizes, fits), "gives other sizes than its type states")
	}
	return []Value{result}
}

func (m *machine) tensorResult(op *ir.Op) Value {
	switch op := op.View().(type) {
	case tensor.EmptyOp:
		return NewShaped(m.madeSizes(op.Op, op.DynamicSizes()), func([]int64) Value { return Value{Poison: true} })
	case tensor.SplatOp:
		return NewShaped(m.madeSizes(op.Op, op.DynamicSizes()), func([]int64) Value { return m.values[op.Input()] })
	case tensor.FromElementsOp:
		return Value{Shaped: &Shaped{op.ResultType().Shape(), m.all(op.Elements())}}
	case tensor.GenerateOp:
		sizes := m.madeSizes(op.Op, op.DynamicExtents())
		return NewShaped(sizes, func(index []int64) Value { return m.computedAt(op.Body(), index) })
	case tensor.PadOp:
		return m.padTensor(op)
	case tensor.ConcatOp:
		return m.concatTensors(op)
	case tensor.ExtractOp:
		return m.tensorIn(op.Tensor()).at(m.tensorIndex(op.Tensor(), op.Indices()))
	case tensor.InsertOp:
		index := m.tensorIndex(op.Dest(), op.Indices())
		return m.overwritten(m.tensorIn(op.Dest()), [][]int64{index}, []Value{m.values[op.Scalar()]})
	case tensor.GatherOp:
		return m.gatherTensor(op)
	case tensor.ScatterOp:
		places, _ := m.gathered(m.tensorIn(op.Dest()), m.tensorIn(op.Indices()), op.ScatterDims(), false)
		return m.overwritten(m.tensorIn(op.Dest()), places, m.tensorIn(op.Source()).Elements)
	case tensor.ExtractSliceOp:
		places, sizes := m.sliced(op, op.ResultType())
		return m.collected(m.tensorIn(op.Source()), places, sizes)
	case tensor.InsertSliceOp:
		return m.writeOutput(op.Op, m.values[op.Dest()])
	}
	return m.tensorShape(op)
}

func (m *machine) tensorShape(op *ir.Op) Value {
	source := m.tensorIn(op.Operand(0))
	var sizes []int64
	switch op := op.View().(type) {
	case tensor.RankOp:
		return Value{Bits: uint64(len(source.Sizes))}
	case tensor.DimOp:
		dim := m.known(op.Index())
		m.undefinedIf(dim < 0 || dim >= int64(len(source.Sizes)), "asks for a dimension that is not there")
		return Value{Bits: uint64(source.Sizes[dim])}
	case tensor.CastOp, tensor.BitcastOp:
		sizes = source.Sizes
	case tensor.ReshapeOp:
		for _, size := range m.tensorIn(op.Shape()).Elements {
			m.undefinedIf(size.Poison, "depends on poison")
			sizes = append(sizes, signExtend(size.Bits, ir.BitWidth(op.ShapeType().Elem())))
		}
	case tensor.CollapseShapeOp:
		sizes = mergedSizes(op.Groups(), source.Sizes)
	case tensor.ExpandShapeOp:
		sizes = m.entries(op.StaticOutputShape(), op.OutputShape())
		m.undefinedIf(!slices.Equal(mergedSizes(op.Groups(), sizes), source.Sizes), "splits a size wrongly")
	default:
		m.unsupported()
	}
	m.undefinedIf(hasNegative(sizes) || product(sizes) != product(source.Sizes), "changes the number of elements")
	return Value{Shaped: &Shaped{sizes, source.Elements}}
}

func mergedSizes(groups [][]int, sizes []int64) (products []int64) {
	for _, group := range groups {
		products = append(products, product(sizes[group[0]:][:len(group)]))
	}
	return products
}

func hasNegative(list []int64) bool {
	return slices.ContainsFunc(list, func(n int64) bool { return n < 0 })
}

func (m *machine) tensorIn(v *ir.Value) *Shaped {
	if m.values[v].Shaped == nil {
		m.unsupported()
	}
	return m.values[v].Shaped
}

// entries returns a static list with the next of the values in each dynamic place.
func (m *machine) entries(static []int64, dynamic []*ir.Value) []int64 {
	list := slices.Clone(static)
	for i := range list {
		if list[i] == ir.Dynamic {
			list[i], dynamic = m.known(dynamic[0]), dynamic[1:]
		}
	}
	return list
}

func (m *machine) madeSizes(op *ir.Op, dynamic []*ir.Value) []int64 {
	sizes := m.entries(op.Result(0).Type().(*ir.TensorType).Shape(), dynamic)
	m.undefinedIf(hasNegative(sizes), "has a negative size")
	return sizes
}

func (m *machine) tensorIndex(t *ir.Value, indices []*ir.Value) []int64 {
	index := m.entries(slices.Repeat([]int64{ir.Dynamic}, len(indices)), indices)
	m.undefinedIf(!m.tensorIn(t).holds(index), "is out of bounds")
	return index
}

func (m *machine) computedAt(body *ir.Region, index []int64) Value {
	var args []Value
	for _, i := range index {
		args = append(args, Value{Bits: uint64(i)})
	}
	return m.region(body, args...)[0]
}

// collected returns the tensor of these sizes that has the elements of source at the places, in order.
func (m *machine) collected(source *Shaped, places [][]int64, sizes []int64) Value {
	result := &Shaped{Sizes: sizes}
	for _, place := range places {
		m.undefinedIf(!source.holds(place), "is out of bounds")
		result.Elements = append(result.Elements, source.at(place))
	}
	return Value{Shaped: result}
}

// overwritten returns dest with the elements at the places, which must all differ.
func (m *machine) overwritten(dest *Shaped, places [][]int64, elements []Value) Value {
	m.undefinedIf(len(places) != len(elements), "has a source of another size")
	changes := map[string]Value{}
	for i, place := range places {
		m.undefinedIf(!dest.holds(place), "is out of bounds")
		changes[fmt.Sprint(place)] = elements[i]
	}
	m.undefinedIf(len(changes) < len(places), "writes an element twice")
	return NewShaped(dest.Sizes, func(index []int64) Value {
		if element, ok := changes[fmt.Sprint(index)]; ok {
			return element
		}
		return dest.at(index)
	})
}

// sliced returns the places in a window, and the sizes of a slice of type t.
func (m *machine) sliced(op ir.Sliced, t *ir.TensorType) (places [][]int64, kept []int64) {
	offsets, sizes := m.entries(op.StaticOffsets(), op.Offsets()), m.entries(op.StaticSizes(), op.Sizes())
	strides := m.entries(op.StaticStrides(), op.Strides())
	m.undefinedIf(hasNegative(sizes), "has a negative size")
	for place := range eachIndex(sizes) {
		for d := range place {
			place[d] = offsets[d] + place[d]*strides[d]
		}
		places = append(places, place)
	}
	for d, stated := range op.StaticSizes() {
		if len(kept) < t.Rank() && t.Shape()[len(kept)] == stated {
			kept = append(kept, sizes[d])
		}
	}
	return places, kept
}

// writeOutput returns dest with the slice that an insert_slice or a parallel_insert_slice gives.
func (m *machine) writeOutput(op *ir.Op, dest Value) Value {
	m.op = op
	window, ok := ir.As[ir.Sliced](op)
	if !ok {
		m.unsupported()
	}
	source := m.tensorIn(op.Operand(0))
	places, sizes := m.sliced(window, op.Operand(0).Type().(*ir.TensorType))
	m.undefinedIf(!slices.Equal(sizes, source.Sizes), "has a source of other sizes")
	return m.overwritten(dest.Shaped, places, source.Elements)
}

// gathered returns the places that a gather or a scatter reaches, and their shape, with or without the sizes of 1.
func (m *machine) gathered(whole, indices *Shaped, dims []int64, reduced bool) (places [][]int64, sizes []int64) {
	batch, slice := indices.Sizes[:len(indices.Sizes)-1], slices.Clone(whole.Sizes)
	sizes = slices.Clone(batch)
	for d := range slice {
		isIndexed := slices.Contains(dims, int64(d))
		if isIndexed {
			slice[d] = 1
		}
		if !isIndexed || !reduced {
			sizes = append(sizes, slice[d])
		}
	}
	for which := range eachIndex(batch) {
		for place := range eachIndex(slice) {
			for i, d := range dims {
				coordinate := indices.at(append(which, int64(i)))
				m.undefinedIf(coordinate.Poison, "depends on poison")
				place[d] = int64(coordinate.Bits)
			}
			places = append(places, place)
		}
	}
	return places, sizes
}

func (m *machine) gatherTensor(op tensor.GatherOp) Value {
	source, indices := m.tensorIn(op.Source()), m.tensorIn(op.Indices())
	reduced := op.ResultType().Rank() < len(indices.Sizes)-1+len(source.Sizes)
	places, sizes := m.gathered(source, indices, op.GatherDims(), reduced)
	return m.collected(source, places, sizes)
}

func (m *machine) padTensor(op tensor.PadOp) Value {
	source := m.tensorIn(op.Source())
	low, high := m.entries(op.StaticLow(), op.Low()), m.entries(op.StaticHigh(), op.High())
	m.undefinedIf(hasNegative(low) || hasNegative(high), "has a negative amount")
	sizes := slices.Clone(source.Sizes)
	for d := range sizes {
		sizes[d] += low[d] + high[d]
	}
	return NewShaped(sizes, func(index []int64) Value {
		inner := slices.Clone(index)
		for d := range inner {
			inner[d] -= low[d]
		}
		if source.holds(inner) {
			return source.at(inner)
		}
		return m.computedAt(op.Region(), index)
	})
}

func (m *machine) concatTensors(op tensor.ConcatOp) Value {
	inputs, dim := m.all(op.Inputs()), op.Dim()
	sizes := slices.Clone(inputs[0].Shaped.Sizes)
	var total int64
	for _, input := range inputs {
		sizes[dim] = input.Shaped.Sizes[dim]
		total += sizes[dim]
		m.undefinedIf(!slices.Equal(sizes, input.Shaped.Sizes), "has inputs of different sizes")
	}
	sizes[dim] = total
	return NewShaped(sizes, func(index []int64) Value {
		rest := inputs
		for !rest[0].Shaped.holds(index) {
			index[dim] -= rest[0].Shaped.Sizes[dim]
			rest = rest[1:]
		}
		return rest[0].Shaped.at(index)
	})
}
