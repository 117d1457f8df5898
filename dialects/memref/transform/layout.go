package transform

import (
	"slices"

	"github.com/odsgen/odsgen/dialects/memref"
	"github.com/odsgen/odsgen/ir"
)

// layout is where the elements of a memref lie.
type layout struct {
	// memory is any memref of the same allocation.
	memory         *ir.Value
	offset         ir.Mixed
	sizes, strides []ir.Mixed
}

// stated returns what a memref's type says of its layout. The numbers that it leaves open are none.
func stated(v *ir.Value) layout {
	t := v.Type().(*ir.MemRefType)
	strides, offset, _ := t.Strides()
	known := func(numbers ...int64) []ir.Mixed {
		list := make([]ir.Mixed, len(numbers))
		for i, n := range numbers {
			if n != ir.Dynamic {
				list[i] = ir.Static(n)
			}
		}
		return list
	}
	return layout{v, known(offset)[0], known(t.Shape()...), known(strides...)}
}

func (l layout) numbers() []ir.Mixed { return slices.Concat([]ir.Mixed{l.offset}, l.sizes, l.strides) }

// or takes from other its memory, and the numbers that l lacks.
func (l layout) or(other layout) layout {
	numbers := l.numbers()
	for i, m := range other.numbers() {
		if numbers[i].IsNone() {
			numbers[i] = m
		}
	}
	rank := len(l.sizes)
	return layout{other.memory, numbers[0], numbers[1 : 1+rank], numbers[1+rank:]}
}

func isStrided(v *ir.Value) bool {
	t, ok := v.Type().(*ir.MemRefType)
	if ok {
		_, _, ok = t.Strides()
	}
	return ok
}

// layoutOf returns the layout of a strided memref. It asks at run time only for what no type or op tells.
func (c calculator) layoutOf(v *ir.Value) layout {
	if l, ok := c.layoutFromOrigin(v); ok {
		return l
	}
	l := stated(v)
	if !slices.ContainsFunc(l.numbers(), ir.Mixed.IsNone) {
		return l
	}
	asked := memref.NewExtractStridedMetadataOp(c.Builder, v)
	return l.or(layout{asked.BaseBuffer(), ir.Mixed{Value: asked.Offset()}, mixed(asked.Sizes()), mixed(asked.Strides())})
}

// layoutFromOrigin returns the layout of a strided memref if the op that made it tells. Otherwise it builds nothing.
func (c calculator) layoutFromOrigin(v *ir.Value) (layout, bool) {
	switch op := v.Def().View().(type) {
	case memref.ReinterpretCastOp:
		w := memref.WindowOf(op)
		return stated(v).or(layout{op.Source(), w.Offsets[0], w.Sizes, w.Strides}), true
	case memref.AllocOp, memref.AllocaOp, memref.GetGlobalOp:
		if v.Type().(*ir.MemRefType).Layout() == nil {
			return stated(v).or(c.rowMajor(v)), true
		}
	}
	return layout{}, false
}

func (c calculator) rowMajor(v *ir.Value) layout {
	l := stated(v)
	for d := range l.sizes {
		l.sizes[d] = c.size(v, d)
	}
	c.fillStrides(l.strides, l.sizes, ir.Static(1))
	return l
}

// fillStrides sets the strides that are none to those of contiguous dimensions, the last of which has this stride.
func (c calculator) fillStrides(strides, sizes []ir.Mixed, last ir.Mixed) {
	for d := len(sizes) - 1; d >= 0; d-- {
		switch {
		case !strides[d].IsNone():
		case d == len(sizes)-1:
			strides[d] = last
		default:
			strides[d] = c.mul(strides[d+1], sizes[d+1])
		}
	}
}

// reinterpret builds a t that has this layout.
func (c calculator) reinterpret(t ir.Type, l layout) *ir.Value {
	args := memref.ReinterpretCastOpArgs{Result: t, Source: l.memory}
	args.StaticOffsets, args.Offsets = c.splitNatural(l.offset)
	args.StaticSizes, args.Sizes = c.splitNatural(l.sizes...)
	args.StaticStrides, args.Strides = ir.SplitMixed(l.strides)
	return args.Build(c.Builder).Result()
}

// splitNatural is ir.SplitMixed for a list whose static numbers may not be negative, as one that overflowed is.
func (c calculator) splitNatural(list ...ir.Mixed) ([]int64, []*ir.Value) {
	list = slices.Clone(list)
	for i, m := range list {
		if isNegative(m) {
			list[i] = ir.Mixed{Value: c.value(m)}
		}
	}
	return ir.SplitMixed(list)
}

func isNegative(m ir.Mixed) bool {
	n, ok := m.Attr.(*ir.IntegerAttr)
	return ok && n.Int() < 0
}
