package semantics

import (
	"slices"

	"github.com/odsgen/odsgen/dialects/tensor"
	"github.com/odsgen/odsgen/internal/english"
	"github.com/odsgen/odsgen/internal/meaning"
	"github.com/odsgen/odsgen/internal/strided"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

func failOutOfBounds(f *interp.Frame, indices, sizes []int64) {
	f.Fail(interp.Undefined, "is out of bounds: its indices are %s, and the sizes are %s",
		english.List(indices), english.List(sizes))
}

// locate returns the position of the element whose indices are in these slots. Each must be in bounds.
func locate(f *interp.Frame, s *interp.Shaped, indices []interp.Slot) (position int64) {
	for d, size := range s.Sizes() {
		i := f.Index(indices[d])
		if i < 0 || i >= size {
			failOutOfBounds(f, f.Indices(indices), s.Sizes())
		}
		position = position*size + i
	}
	return position
}

func extract(c *interp.Compiler, op tensor.ExtractOp) interp.Step {
	indices := c.Slots(op.Indices())
	return onTensor(c, op.Op, op.Tensor(), func(f *interp.Frame, s *interp.Shaped) interp.Value {
		return s.Elements()[locate(f, s, indices)]
	})
}

func insert(c *interp.Compiler, op tensor.InsertOp) interp.Step {
	scalar, indices := c.Slot(op.Scalar()), c.Slots(op.Indices())
	return onTensor(c, op.Op, op.Dest(), func(f *interp.Frame, s *interp.Shaped) interp.Value {
		position := locate(f, s, indices)
		revised := f.Revise(s, 1)
		revised.Set(position, f.Get(scalar))
		return interp.Object(revised)
	})
}

// listing is the positions of a gather or a scatter.
type listing struct {
	indices interp.Slot
	elem    ir.Type
	dims    []int64
	// isReduced is whether the slices leave out the dimensions that are indexed.
	isReduced, isUnique bool
}

func newListing(c *interp.Compiler, part, whole, indices *ir.Value, dims []int64, isUnique bool) listing {
	rank := func(v *ir.Value) int { return v.Type().(*ir.TensorType).Rank() }
	isReduced := rank(part) < rank(indices)-1+rank(whole)
	return listing{c.Slot(indices), ir.ElemOrSelf(indices.Type()), dims, isReduced, isUnique}
}

// slicesOf returns the box of one slice of a tensor, where each slice starts, and the sizes of them all together.
func (l listing) slicesOf(f *interp.Frame, whole []int64) (slice strided.Box, starts, sizes []int64) {
	indices := f.Shaped(l.indices)
	sizes = slices.Clone(indices.Sizes()[:len(indices.Sizes())-1])
	slice = strided.Whole(whole)
	slice.Sizes = slices.Clone(whole)
	for d := range whole {
		isIndexed := slices.Contains(l.dims, int64(d))
		if isIndexed {
			slice.Sizes[d] = 1
		}
		if !isIndexed || !l.isReduced {
			sizes = append(sizes, slice.Sizes[d])
		}
	}
	if slices.Contains(sizes, 0) {
		return slice, nil, sizes
	}
	f.Spend(int64(len(indices.Elements())))
	f.Reserve(int64(len(indices.Elements())), 32)
	at, seen := make([]int64, len(whole)), map[int64]bool{}
	for coordinates := range slices.Chunk(indices.Elements(), len(l.dims)) {
		for i, d := range l.dims {
			f.Require(coordinates[i], "depends on an index")
			at[d] = coordinates[i].Int(l.elem)
		}
		if !strided.Holds(whole, at) {
			failOutOfBounds(f, at, whole)
		}
		start := strided.Dot(at, slice.Strides)
		if l.isUnique {
			if seen[start] {
				f.Fail(interp.Undefined, "is marked unique, but has the position %s twice", english.List(at))
			}
			seen[start] = true
		}
		starts = append(starts, start)
	}
	return slice, starts, sizes
}

func gather(c *interp.Compiler, op tensor.GatherOp) interp.Step {
	positions := newListing(c, op.Result(), op.Source(), op.Indices(), op.GatherDims(), op.Unique())
	return onTensor(c, op.Op, op.Source(), func(f *interp.Frame, source *interp.Shaped) interp.Value {
		slice, starts, sizes := positions.slicesOf(f, source.Sizes())
		gathered, length := f.NewShaped(sizes), strided.Count(slice.Sizes)
		for i, start := range starts {
			slice.Start = start
			strided.Read(slice, gathered.Elements()[int64(i)*length:], source.Elements())
		}
		return interp.Object(gathered)
	})
}

func scatter(c *interp.Compiler, op tensor.ScatterOp) interp.Step {
	positions := newListing(c, op.Source(), op.Dest(), op.Indices(), op.ScatterDims(), true)
	source := c.Slot(op.Source())
	return onTensor(c, op.Op, op.Dest(), func(f *interp.Frame, dest *interp.Shaped) interp.Value {
		undefinedIf(f, checkSizes(op.Result().Type(), dest.Sizes()))
		slice, starts, sizes := positions.slicesOf(f, dest.Sizes())
		elements, length := written(f, source, sizes, op.SourceType().Elem()), strided.Count(slice.Sizes)
		revised := f.Revise(dest, int64(len(elements)))
		for i, start := range starts {
			slice.Start = start
			for n, position := range slice.Positions() {
				revised.Set(position, elements[int64(i)*length+n])
			}
		}
		return interp.Object(revised)
	})
}

// written returns the elements of a tensor that is put into another, where it must have these sizes.
func written(f *interp.Frame, source interp.Slot, sizes []int64, elem ir.Type) []interp.Value {
	if v := f.Get(source); v.IsPoison() {
		return meaning.Filled(f, sizes, f.Fill(elem, v)).Elements()
	}
	s := f.Shaped(source)
	if !slices.Equal(s.Sizes(), sizes) {
		f.Fail(interp.Undefined, "needs a source of sizes %s, not %s", english.List(sizes), english.List(s.Sizes()))
	}
	return s.Elements()
}
