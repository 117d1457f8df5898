package semantics

import (
	"cmp"
	"maps"
	"slices"

	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/internal/numeric"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

// product is A times B. As in MLIR's runtime for CUDA, it is added to C, unless all three are sparse.
type product struct {
	modeA, modeB gpu.TransposeMode
	computeType  ir.Type
}

// factor is a matrix as a product reads it, with its elements in the type of the computation.
type factor struct {
	*handle
	frame        *interp.Frame
	isTransposed bool
	read, write  numeric.Unary
}

// conversion returns the function that converts between two types of real numbers.
func conversion(f *interp.Frame, from, to ir.Type) numeric.Unary {
	for _, t := range []ir.Type{from, to} {
		if numeric.FMA(t) == nil || ir.ElemOrSelf(t) != t || ir.BitWidth(t) > 64 {
			f.Fail(interp.Unsupported, "cannot be run on elements of type '%s'", t)
		}
	}
	convert := numeric.Convert(from, to, numeric.Signed)
	if convert == nil {
		return func(interp.Value) interp.Value {
			f.Fail(interp.Unsupported, "cannot convert elements of type '%s' to '%s'", from, to)
			return interp.Value{}
		}
	}
	return convert
}

// factors reads A, B and C, whose sizes must agree.
func (p product) factors(o *operands) (a, b, c factor) {
	next := func(mode gpu.TransposeMode) factor {
		f, h := o.frame, o.handle()
		t := h.values(f).memref.Elem()
		isTransposed := mode != gpu.TransposeModeNonTranspose
		return factor{h, f, isTransposed, conversion(f, t, p.computeType), conversion(f, p.computeType, t)}
	}
	a, b, c = next(p.modeA), next(p.modeB), next(gpu.TransposeModeNonTranspose)
	aRows, aColumns := a.oriented(a.sizes())
	bRows, bColumns := b.oriented(b.sizes())
	if cRows, cColumns := c.sizes(); aColumns != bRows || aRows != cRows || bColumns != cColumns {
		o.frame.Fail(interp.Undefined, "cannot multiply %dx%d by %dx%d into %dx%d",
			aRows, aColumns, bRows, bColumns, cRows, cColumns)
	}
	return a, b, c
}

func (m factor) oriented(row, column int64) (int64, int64) {
	if m.isTransposed {
		return column, row
	}
	return row, column
}

// position returns where an element of a dense matrix is among its values.
func (m factor) position(row, column int64) int64 {
	row, column = m.oriented(row, column)
	return row*m.columns + column
}

func (m factor) at(position int64) interp.Value { return m.read(m.values(m.frame).at(position)) }

func (m factor) set(position int64, v interp.Value) { m.values(m.frame).set(position, m.write(v)) }

func (m factor) eachStored(visit visitor) {
	m.each(m.frame, func(row, column, position int64) {
		row, column = m.oriented(row, column)
		visit(row, column, position)
	})
}

func (p product) sparseByDense(o *operands) []interp.Value {
	a, b, c := p.factors(o)
	multiplyAdd := numeric.FMA(p.computeType)
	a.eachStored(func(row, k, position int64) {
		x := a.at(position)
		for column := range c.columns {
			sum := c.position(row, column)
			c.set(sum, multiplyAdd(x, b.at(b.position(k, column)), c.at(sum)))
		}
	})
	return nil
}

func (p product) sampled(o *operands) []interp.Value {
	a, b, c := p.factors(o)
	multiplyAdd := numeric.FMA(p.computeType)
	_, depth := a.oriented(a.sizes())
	c.eachStored(func(row, column, position int64) {
		sum := c.at(position)
		for k := range depth {
			sum = multiplyAdd(a.at(a.position(row, k)), b.at(b.position(k, column)), sum)
		}
		c.set(position, sum)
	})
	return nil
}

type place struct{ row, column int64 }

// entrySize is about how much memory an element takes while two sparse matrices are multiplied.
const entrySize = 128

// sparseBySparse tells C how many elements it will have. The product's handle keeps the row, the column and the value
// of each in turn, in row-major order.
func (p product) sparseBySparse(o *operands) []interp.Value {
	f, pending := o.frame, o.handle()
	a, b, c := p.factors(o)
	c.requireCompressedRows(f)
	type stored struct{ column, position int64 }
	rowsOfB, sums, entries := map[int64][]stored{}, map[place]interp.Value{}, int64(0)
	// No value holds these entries yet, so all are reserved again each time that their number doubles.
	addEntry := func() {
		entries++
		if entries&(entries-1) == 0 {
			f.Reserve(2*entries, entrySize)
		}
	}
	b.eachStored(func(row, column, position int64) {
		addEntry()
		rowsOfB[row] = append(rowsOfB[row], stored{column, position})
	})
	multiplyAdd := numeric.FMA(p.computeType)
	a.eachStored(func(row, k, position int64) {
		for _, y := range rowsOfB[k] {
			sum, isStarted := sums[place{row, y.column}]
			if !isStarted {
				addEntry()
			}
			sums[place{row, y.column}] = multiplyAdd(a.at(position), b.at(y.position), sum)
		}
	})
	c.count = int64(len(sums))
	list := f.NewShaped([]int64{c.count, 3})
	for i, at := range slices.SortedFunc(maps.Keys(sums), func(p, q place) int {
		return cmp.Or(cmp.Compare(p.row, q.row), cmp.Compare(p.column, q.column))
	}) {
		copy(list.Elements()[3*i:], []interp.Value{interp.Bits(uint64(at.row)), interp.Bits(uint64(at.column)), sums[at]})
	}
	pending.buffers = []interp.Value{interp.Object(list)}
	return nil
}

func (p product) copyOut(o *operands) []interp.Value {
	f, pending := o.frame, o.handle()
	_, _, c := p.factors(o)
	c.requireCompressedRows(f)
	if pending.buffers == nil {
		f.Fail(interp.Undefined, "copies a product that has not been computed")
	}
	entries := pending.buffers[0].Object().(*interp.Shaped).Elements()
	starts, columns, n := c.list(f, 0), c.list(f, 1), int64(0)
	for row := int64(0); row <= c.rows; row++ {
		f.Spend(1)
		starts.set(row, interp.Int(starts.requireIntegers(), n))
		for ; len(entries) > 0 && entries[0].Bits() == uint64(row); entries = entries[3:] {
			f.Spend(1)
			columns.set(n, interp.Int(columns.requireIntegers(), int64(entries[1].Bits())))
			c.set(n, entries[2])
			n++
		}
	}
	return nil
}
