package semantics

import (
	"iter"
	"slices"

	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/internal/meaning"
	"github.com/odsgen/odsgen/internal/numeric"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

// Each lane holds a whole matrix, as an interp.Shaped, of which only its own share counts. The shares are equal runs of
// the elements in row-major order. The lanes hold the very same object until an op works on each apart.

func matrixType(v *ir.Value) *gpu.MMAMatrixType { return v.Type().(*gpu.MMAMatrixType) }

func newMatrix(f *interp.Frame, t *gpu.MMAMatrixType) *interp.Shaped {
	return f.NewShaped([]int64{t.Rows(), t.Columns()})
}

func filledMatrix(f *interp.Frame, t *gpu.MMAMatrixType, v interp.Value) *interp.Shaped {
	return meaning.Filled(f, []int64{t.Rows(), t.Columns()}, v)
}

// ownMatrix returns a lane's matrix, even if all of it is poison.
func ownMatrix(f *interp.Frame, s interp.Slot, t *gpu.MMAMatrixType) *interp.Shaped {
	if v := f.Get(s); v.IsPoison() {
		return filledMatrix(f, t, v)
	}
	return f.Shaped(s)
}

// shareOf returns the positions of a lane's elements, from first up to end.
func shareOf(f *interp.Frame, m *interp.Shaped) (first, end int64) {
	t, n := threadOf(f), int64(len(m.Elements()))
	each := (n-1)/t.lanes + 1
	first = min(t.lane()*each, n)
	return first, min(first+each, n)
}

// matrix joins the lanes' shares.
func (active activeLanes) matrix(s interp.Slot, t *gpu.MMAMatrixType) []interp.Value {
	first := ownMatrix(active[0], s, t)
	differs := func(f *interp.Frame) bool { return f.Get(s).Object() != first }
	if !slices.ContainsFunc(active, differs) {
		return first.Elements()
	}
	joined := newMatrix(active[0], t).Elements()
	copy(joined, first.Elements())
	for _, f := range active {
		own := ownMatrix(f, s, t)
		from, end := shareOf(f, own)
		copy(joined[from:end], own.Elements()[from:end])
	}
	return joined
}

// tile is where a matrix lies in memory.
type tile struct {
	t             *gpu.MMAMatrixType
	memref        interp.Slot
	indices       []interp.Slot
	leadDimension int64
	isTransposed  bool
}

// locate returns a view of the memory whose elements are the matrix's, and each element's position in it. The leading
// dimension counts elements of the memref, which may be vectors.
func (t tile) locate(active activeLanes) (*interp.MemRef, iter.Seq2[int, int64]) {
	f := active[0]
	m := f.MemRef(t.memref)
	start := f.Locate(m, t.indices)
	for _, other := range active[1:] {
		own := other.MemRef(t.memref)
		if !own.Aliases(m) || other.Locate(own, t.indices) != start {
			other.Fail(interp.Undefined, "has a place in memory that differs between the lanes of its subgroup")
		}
	}
	view := f.Reinterpret(m, 0, t.t.Elem(), nil)
	if m.ElemSize()%view.ElemSize() != 0 {
		f.Fail(interp.Unsupported, "cannot keep a matrix of '%s' in a memref of '%s'", t.t.Elem(), m.Elem())
	}
	scale := m.ElemSize() / view.ElemSize()
	rowStride, columnStride := t.leadDimension*scale, int64(1)
	if t.isTransposed {
		rowStride, columnStride = columnStride, rowStride
	}
	view = view.View(start*scale, []int64{t.t.Rows(), t.t.Columns()}, []int64{rowStride, columnStride})
	return view, func(yield func(int, int64) bool) {
		i := 0
		for position := range f.Positions(view) {
			if !yield(i, position) {
				return
			}
			i++
		}
	}
}

func loadMatrix(c *interp.Compiler, op gpu.SubgroupMmaLoadMatrixOp) interp.Step {
	source := tile{matrixType(op.Res()), c.Slot(op.SrcMemref()), c.Slots(op.Indices()), op.LeadDimension(), op.Transpose()}
	if len(op.Indices()) != op.SrcMemrefType().Rank() {
		return refuseIndices(op.Indices(), op.SrcMemrefType())
	}
	result := c.Slot(op.Res())
	return amongLanes(true, func(active activeLanes) {
		loaded := newMatrix(active[0], source.t)
		m, positions := source.locate(active)
		for i, position := range positions {
			loaded.Elements()[i] = active[0].Load(m, position)
		}
		for _, f := range active {
			f.Set(result, interp.Object(loaded))
		}
	})
}

func storeMatrix(c *interp.Compiler, op gpu.SubgroupMmaStoreMatrixOp) interp.Step {
	target := tile{matrixType(op.Src()), c.Slot(op.DstMemref()), c.Slots(op.Indices()), op.LeadDimension(), op.Transpose()}
	if len(op.Indices()) != op.DstMemrefType().Rank() {
		return refuseIndices(op.Indices(), op.DstMemrefType())
	}
	value := c.Slot(op.Src())
	return amongLanes(true, func(active activeLanes) {
		stored := active.matrix(value, target.t)
		m, positions := target.locate(active)
		for i, position := range positions {
			active[0].Store(m, position, stored[i])
		}
	})
}

func refuseIndices(indices []*ir.Value, t *ir.MemRefType) interp.Step {
	return interp.Refuse("has %d indices for a '%s'", len(indices), t)
}

// multiplyMatrices adds each product to the sum in turn, in the type of the sum and with one rounding. Its attributes
// only say how the factors were loaded.
func multiplyMatrices(c *interp.Compiler, op gpu.SubgroupMmaComputeOp) interp.Step {
	aType, bType, cType := matrixType(op.OpA()), matrixType(op.OpB()), matrixType(op.OpC())
	widenA, widenB := widening(aType.Elem(), cType.Elem()), widening(bType.Elem(), cType.Elem())
	if widenA == nil || widenB == nil {
		return interp.Refuse("cannot add products of '%s' and '%s' to '%s'", aType.Elem(), bType.Elem(), cType.Elem())
	}
	multiplyAdd := numeric.FMA(cType.Elem())
	aSlot, bSlot, cSlot, result := c.Slot(op.OpA()), c.Slot(op.OpB()), c.Slot(op.OpC()), c.Slot(op.Res())
	columns, depth := cType.Columns(), aType.Columns()
	return amongLanes(true, func(active activeLanes) {
		a, b, sums := active.matrix(aSlot, aType), active.matrix(bSlot, bType), newMatrix(active[0], cType)
		for i, sum := range active.matrix(cSlot, cType) {
			active[0].Spend(depth)
			row, column := int64(i)/columns, int64(i)%columns
			for k := range depth {
				sum = multiplyAdd(widenA(a[row*depth+k]), widenB(b[k*columns+column]), sum)
			}
			sums.Elements()[i] = sum
		}
		for _, f := range active {
			f.Set(result, interp.Object(sums))
		}
	})
}

// widening converts between two types of floats, or two of integers. Otherwise it is nil.
func widening(from, to ir.Type) numeric.Unary {
	integer, isInteger := from.(*ir.IntegerType)
	if _, toInteger := to.(*ir.IntegerType); isInteger != toInteger {
		return nil
	}
	if isInteger && integer.Signedness() == ir.Unsigned {
		return numeric.Convert(from, to, numeric.Unsigned)
	}
	return numeric.Convert(from, to, numeric.Signed)
}
