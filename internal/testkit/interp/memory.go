package interp

import (
	"slices"

	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/dialects/memref"
	"github.com/odsgen/odsgen/ir"
)

// View is a memref: an allocation, and a way to index it.
type View struct {
	Cells          []Value
	Offset         int64
	Sizes, Strides []int64
	allocation     *allocation
}

// allocation is what the views of one piece of memory share, besides its cells.
type allocation struct{ onStack, freed bool }

// NewView returns a row-major view of cells.
func NewView(cells []Value, sizes ...int64) Value {
	return Value{View: &View{Cells: cells, Sizes: sizes, Strides: ir.RowMajorStrides(sizes), allocation: &allocation{}}}
}

// element returns the cell that a memref and its indices name.
func (m *machine) element(memref *ir.Value, indices []*ir.Value) *Value {
	return m.cell(m.view(memref), m.indices(indices))
}

func product(sizes []int64) int64 {
	n := int64(1)
	for _, size := range sizes {
		n *= size
	}
	return n
}

func (m *machine) view(v *ir.Value) *View {
	m.undefinedIf(m.values[v].Poison, "uses a poison memref")
	return m.values[v].View
}

func (m *machine) numbers(static []int64, dynamic []*ir.Value) []int64 {
	numbers := slices.Clone(static)
	for i, n := range numbers {
		if n == ir.Dynamic {
			numbers[i] = m.known(dynamic[0])
			dynamic = dynamic[1:]
		}
	}
	return numbers
}

func (m *machine) indices(values []*ir.Value) []int64 {
	return m.numbers(slices.Repeat([]int64{ir.Dynamic}, len(values)), values)
}

func (m *machine) cell(v *View, indices []int64) *Value {
	m.undefinedIf(v.allocation.freed, "touches freed memory")
	at := v.Offset
	for d, i := range indices {
		m.undefinedIf(i < 0 || i >= v.Sizes[d], "is out of its view's bounds")
		at += i * v.Strides[d]
	}
	m.undefinedIf(at < 0 || at >= int64(len(v.Cells)), "is out of its allocation's bounds")
	return &v.Cells[at]
}

func (m *machine) memory(op *ir.Op) []Value {
	switch op := op.View().(type) {
	case memref.LoadOp:
		return []Value{*m.element(op.Memref(), op.Indices())}
	case memref.StoreOp:
		*m.element(op.Memref(), op.Indices()) = m.values[op.Value()]
	case memref.AtomicRMWOp:
		return []Value{m.exchange(op)}
	case memref.CopyOp:
		m.copy(m.view(op.Source()), m.view(op.Target()), nil)
	case memref.DmaStartOp:
		m.transfer(op)
	case memref.PrefetchOp, memref.DmaWaitOp:
	case memref.DeallocOp:
		m.free(m.view(op.Memref()))
	case memref.AllocaScopeOp:
		return m.region(op.BodyRegion())
	case memref.GetGlobalOp:
		return []Value{m.constantGlobal(op)}
	case memref.RankOp:
		return []Value{{Bits: uint64(len(m.view(op.Memref()).Sizes))}}
	case memref.DimOp:
		sizes, d := m.view(op.Source()).Sizes, m.known(op.Index())
		m.undefinedIf(d < 0 || d >= int64(len(sizes)), "names no dimension")
		return []Value{{Bits: uint64(sizes[d])}}
	case memref.ExtractStridedMetadataOp:
		v := m.view(op.Source())
		results := []Value{{View: v.at(0)}}
		for _, n := range slices.Concat([]int64{v.Offset}, v.Sizes, v.Strides) {
			results = append(results, Value{Bits: uint64(n)})
		}
		return results
	default:
		v := m.newView()
		m.undefinedIf(!v.fits(m.op.Result(0).Type()), "gives a view that its type does not describe")
		return []Value{{View: v}}
	}
	return nil
}

// constantGlobal returns a fresh copy of a global, which serves only if nothing may write to it.
func (m *machine) constantGlobal(op memref.GetGlobalOp) Value {
	global, ok := ir.As[memref.GlobalOp](new(ir.Symbols).Lookup(op.Op, op.NameAttr()))
	if !ok || !global.Constant() {
		m.unsupported()
	}
	return NewView(m.constant(global.InitialValue()).Shaped.Elements, global.Type().Shape()...)
}

// exchange runs the one kind of atomic_rmw that needs no arithmetic.
func (m *machine) exchange(op memref.AtomicRMWOp) Value {
	if op.Kind() != arith.AtomicRMWKindAssign {
		m.unsupported()
	}
	cell := m.element(op.Memref(), op.Indices())
	old := *cell
	*cell = m.values[op.Value()]
	return old
}

// transfer runs a dma_start of one element, which ends at once.
func (m *machine) transfer(op memref.DmaStartOp) {
	rest := op.Operands()
	place := func() *Value {
		end := 1 + len(m.view(rest[0]).Sizes)
		cell := m.element(rest[0], rest[1:end])
		rest = rest[end:]
		return cell
	}
	from := place()
	to := place()
	if m.known(rest[0]) != 1 {
		m.unsupported()
	}
	*to = *from
}

// allocate returns new memory for the running op's result, which has these dynamic sizes.
func (m *machine) allocate(dynamic []*ir.Value) *View {
	sizes := m.numbers(m.op.Result(0).Type().(ir.ShapedType).Shape(), dynamic)
	m.undefinedIf(slices.ContainsFunc(sizes, func(n int64) bool { return n < 0 }), "has a negative size")
	return NewView(slices.Repeat([]Value{{Poison: true}}, int(product(sizes))), sizes...).View
}

func (m *machine) free(v *View) {
	m.undefinedIf(v.allocation.onStack || v.allocation.freed, "frees what is not on the heap")
	v.allocation.freed = true
}

// unwind frees all but the first n allocations on the stack.
func (m *machine) unwind(n int) {
	for _, a := range m.stack[n:] {
		a.freed = true
	}
	m.stack = m.stack[:n]
}

// copy copies the elements whose indices start with prefix.
func (m *machine) copy(from, to *View, prefix []int64) {
	m.undefinedIf(!slices.Equal(from.Sizes, to.Sizes), "has views of different shapes")
	if len(prefix) == len(from.Sizes) {
		*m.cell(to, prefix) = *m.cell(from, prefix)
		return
	}
	for i := range from.Sizes[len(prefix)] {
		m.copy(from, to, append(prefix, i))
	}
}
