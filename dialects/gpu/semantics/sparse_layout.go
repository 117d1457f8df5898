package semantics

import (
	"cmp"
	"math"
	"slices"

	"github.com/odsgen/odsgen/internal/strided"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

type layout uint8

const (
	// A dense matrix is row-major, and so is each block of compressedBlocks.
	dense layout = iota
	coordinates
	pairedCoordinates
	compressedRows
	compressedColumns
	compressedBlocks
	// These are dense in memory. Of each four elements in a row, two must be zero, or are taken to be.
	twoOfFour
	largestTwoOfFour
)

// list is a buffer as a device's library sees it: elements that follow each other from its first.
type list struct {
	frame  *interp.Frame
	memref *interp.MemRef
}

func (l list) at(i int64) interp.Value {
	l.frame.Spend(1)
	return l.frame.Load(l.memref, l.memref.Offset+i)
}

func (l list) set(i int64, v interp.Value) { l.frame.Store(l.memref, l.memref.Offset+i, v) }

// requireIntegers returns the type of a list of positions.
func (l list) requireIntegers() ir.Type {
	t := l.memref.Elem()
	if _, isInteger := t.(*ir.IntegerType); !isInteger && t != ir.Index {
		l.frame.Fail(interp.Unsupported, "has a matrix whose positions are of type '%s'", t)
	}
	return t
}

// index returns an element that must be from least to greatest.
func (l list) index(i, least, greatest int64) int64 {
	t, v := l.requireIntegers(), l.at(i)
	l.frame.Require(v, "has a matrix with a position")
	n := v.Int(t)
	if n < least || n > greatest {
		l.frame.Fail(interp.Undefined, "has a matrix with the position %d, which is not from %d to %d", n, least, greatest)
	}
	return n
}

func (h *handle) list(f *interp.Frame, i int) list {
	return list{f, h.buffers[i].Object().(*interp.MemRef)}
}

func (h *handle) values(f *interp.Frame) list { return h.list(f, len(h.buffers)-1) }

func (h *handle) sizes() (rows, columns int64) {
	return strided.Times(h.rows, h.blockRows), strided.Times(h.columns, h.blockColumns)
}

func (h *handle) requireCompressedRows(f *interp.Frame) {
	if h.layout != compressedRows {
		f.Fail(interp.Undefined, "needs a matrix of compressed rows")
	}
}

// visitor is given an element of a sparse matrix, and its position among the values.
type visitor func(row, column, position int64)

// each visits the elements that a sparse matrix stores.
func (h *handle) each(f *interp.Frame, visit visitor) {
	switch h.layout {
	case coordinates:
		for i := range h.count {
			visit(h.list(f, 0).index(i, 0, h.rows-1), h.list(f, 1).index(i, 0, h.columns-1), i)
		}
	case pairedCoordinates:
		for i := range h.count {
			visit(h.list(f, 0).index(2*i, 0, h.rows-1), h.list(f, 0).index(2*i+1, 0, h.columns-1), i)
		}
	case compressedColumns:
		h.eachCompressed(f, h.columns, h.rows, func(column, row, i int64) { visit(row, column, i) })
	case compressedRows, compressedBlocks:
		size := strided.Times(h.blockRows, h.blockColumns)
		h.eachCompressed(f, h.rows, h.columns, func(row, column, i int64) {
			for j := range size {
				f.Spend(1)
				visit(row*h.blockRows+j/h.blockColumns, column*h.blockColumns+j%h.blockColumns, i*size+j)
			}
		})
	default:
		h.eachTwoOfFour(f, visit)
	}
}

func (h *handle) eachCompressed(f *interp.Frame, lines, length int64, visit visitor) {
	starts, places := h.list(f, 0), h.list(f, 1)
	for line := range lines {
		first := starts.index(line, 0, h.count)
		for i, end := first, starts.index(line+1, first, h.count); i < end; i++ {
			visit(line, places.index(i, 0, length-1), i)
		}
	}
}

func (h *handle) eachTwoOfFour(f *interp.Frame, visit visitor) {
	if h.columns%4 != 0 {
		f.Fail(interp.Undefined, "has a matrix of %d columns, which do not make groups of four", h.columns)
	}
	values := h.values(f)
	read := conversion(f, values.memref.Elem(), ir.F64)
	for group := range h.count / 2 {
		var magnitudes [4]float64
		for i := range magnitudes {
			v := read(values.at(4*group + int64(i)))
			f.Require(v, "prunes an element")
			magnitudes[i] = math.Abs(v.Float(ir.F64))
		}
		order := []int64{0, 1, 2, 3}
		slices.SortStableFunc(order, func(i, j int64) int { return cmp.Compare(magnitudes[j], magnitudes[i]) })
		if h.layout == twoOfFour && magnitudes[order[2]] != 0 {
			f.Fail(interp.Undefined, "has a matrix in which fewer than two of four elements are zero, in row %d",
				4*group/h.columns)
		}
		for _, i := range order[:2] {
			visit((4*group+i)/h.columns, (4*group+i)%h.columns, 4*group+i)
		}
	}
}
