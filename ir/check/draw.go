package check

// Numbers are easy to draw: any will do, and those at the edges do best. But most sizes and indices make a function
// undefined, which proves nothing. So these come from a random source of their own, the geometry, in a few styles that
// real functions ask for: all sizes equal, or those of a type that the function casts to; all indices zero, or one, or
// as large as the sizes. A geometry on which the function was defined is then used again, with other numbers.

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/odsgen/odsgen/internal/strided"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

// plan is all that decides one input.
type plan struct {
	geometry, data uint64
	numbers        numbering
	// isCautious keeps indices small, whatever the geometry.
	isCautious bool
}

// input is what one run is given. Its plan also decides what stand-ins return, and what public globals hold.
type input struct {
	plan
	args []argument
}

// argument is a value that no run can change.
type argument struct {
	typ ir.Type
	// A tensor, a vector or a memref has an array, and any other type a value.
	value interp.Value
	array *array
}

// array is a view of some elements. Two memrefs alias if they have one store.
type array struct {
	interp.MemRef
	store *store
}

type store struct{ elements []interp.Value }

// opaque is a value of a type of which nothing is known.
type opaque struct{ number uint64 }

func (o opaque) String() string { return fmt.Sprintf("<object %d>", o.number) }

// indexing is how the indices of an input are drawn.
type indexing uint8

const (
	zeroIndices indexing = iota
	oneIndices
	sizeIndices
	bitIndices
	smallIndices
	// likelyIndices are each 0, 1 or the size, which are the usual offset, stride and bound.
	likelyIndices
	constantIndices
	// wildIndices are drawn as other integers are.
	wildIndices
)

// drawer draws the values of one input, or of one call of a stand-in.
type drawer struct {
	*trial
	plan
	frame          *interp.Frame
	geometry, data *rand.Rand
	indices        indexing
	// size is that of most dynamic dimensions. With isUneven they vary, and with isLoose so do strides and offsets.
	size              int64
	isUneven, isLoose bool
}

// drawerFor returns a drawer in the plan's style. Each stream has its own values.
func (t *trial) drawerFor(f *interp.Frame, p plan, stream uint64) *drawer {
	d := &drawer{trial: t, plan: p, frame: f}
	style := rand.New(rand.NewPCG(p.geometry, 0))
	d.indices = min(indexing(style.IntN(int(wildIndices)+2)), wildIndices)
	if p.isCautious && d.indices >= constantIndices {
		d.indices = smallIndices
	}
	d.size = pick(style, t.sizes)
	d.isUneven, d.isLoose = style.IntN(3) == 0, style.IntN(2) == 0
	d.geometry, d.data = rand.New(rand.NewPCG(p.geometry, stream+1)), rand.New(rand.NewPCG(p.data, stream+1))
	return d
}

// maxSize is the most that a dynamic dimension is given.
const maxSize = 1024

// likelySizes returns a few small sizes, and those that a function mentions.
func likelySizes(s *survey, signature *ir.FunctionType) []int64 {
	mentioned := slices.Clone(s.integers)
	for _, t := range signature.Inputs() {
		if shaped, ok := t.(ir.ShapedType); ok && shaped.HasRank() {
			mentioned = append(mentioned, shaped.Shape()...)
		}
	}
	for _, shaped := range s.shapes {
		mentioned = append(mentioned, shaped.Shape()...)
	}
	mentioned = slices.DeleteFunc(mentioned, func(n int64) bool { return n < 2 || n > maxSize })
	sizes := addNew([]int64{1, 2, 3, 4, 4, 5, 8}, mentioned...)
	if len(mentioned) > 0 {
		sizes = append(sizes, slices.Max(mentioned), slices.Max(mentioned)+1, 2*slices.Max(mentioned))
	}
	return sizes
}

// arguments draws those of the function.
func (d *drawer) arguments() []argument {
	body, _ := ir.CallableRegion(d.function)
	var args []argument
	for i, v := range body.Entry().Args()[:min(len(d.signature.Inputs()), len(body.Entry().Args()))] {
		arg := d.argument(v.Type(), castsOf(v))
		if i > 0 {
			other := d.geometry.IntN(i)
			isShared := d.geometry.IntN(5) == 0 && !d.isRestricted(i) && !d.isRestricted(other)
			if isShared {
				arg = d.share(arg, args[other])
			}
		}
		args = append(args, arg)
	}
	return args
}

// isRestricted reports whether an attribute of an argument says that no other aliases it.
func (d *drawer) isRestricted(i int) bool {
	all, ok := d.function.Attr("arg_attrs").(*ir.ArrayAttr)
	if !ok || i >= len(all.Items()) {
		return false
	}
	text := strings.ToLower(ir.AttrText(all.Items()[i]))
	return strings.Contains(text, "noalias") || strings.Contains(text, "restrict")
}

// share makes an argument equal to an earlier one, or a view of the same memory, if their types allow it.
func (d *drawer) share(arg, earlier argument) argument {
	if arg.typ == earlier.typ && (!startsAnywhere(arg) || d.geometry.IntN(4) == 0) {
		return earlier
	}
	own, isMemory := arg.typ.(ir.BaseMemRefType)
	other, isOtherMemory := earlier.typ.(ir.BaseMemRefType)
	if !isMemory || !isOtherMemory || own.Elem() != other.Elem() || own.Space() != other.Space() {
		return arg
	}
	// Only a view that may start anywhere is given an allocation that is longer than it needs.
	_, end := arg.array.Span()
	switch length := len(earlier.array.store.elements); {
	case startsAnywhere(arg) && end <= int64(length):
		arg.array.store = earlier.array.store
		arg.array.Offset += d.geometry.Int64N(int64(length) - end + 1)
	case len(arg.array.store.elements) == length:
		arg.array.store = earlier.array.store
	}
	return arg
}

// startsAnywhere reports whether an argument is a memref with a dynamic offset.
func startsAnywhere(arg argument) bool {
	if !isMemRef(arg.typ) {
		return false
	}
	_, offset := layoutOf(arg.typ, arg.array.Sizes)
	return offset == ir.Dynamic
}

// argument draws a value of a type, which the function may cast to these others.
func (d *drawer) argument(of ir.Type, casts []ir.ShapedType) argument {
	t, isShaped := of.(ir.ShapedType)
	if !isShaped {
		return argument{typ: of, value: d.element(of)}
	}
	hint := d.hintFor(t, casts)
	a := &array{store: &store{}}
	a.Sizes = d.sizesFor(t, hint)
	d.layOut(&a.MemRef, t, hint)
	_, end := a.Span()
	if startsAnywhere(argument{typ: t, array: a}) {
		end += 2 // This leaves room for a later argument to overlap it in part.
	}
	if isMemRef(t) && t.HasRank() && len(a.Sizes) == 0 && d.isLoose {
		end += 2 * d.size // A pass may take an argument for all of its allocation, unless it could be a base buffer.
	}
	weight := strided.Times(end, weightOf(t.Elem()))
	if weight > maxElements {
		d.frame.Fail(interp.PastLimit, "needs more than %d elements for a value of type '%s'", maxElements, t)
	}
	d.frame.Spend(weight)
	a.store.elements = make([]interp.Value, end)
	for i := range a.store.elements {
		a.store.elements[i] = d.element(t.Elem())
	}
	return argument{typ: t, array: a}
}

// weightOf returns how many plain numbers take about as much memory, and time to draw, as one element of a type.
func weightOf(t ir.Type) int64 {
	switch t := t.(type) {
	case *ir.IntegerType, *ir.FloatType:
		if width := int64(ir.BitWidth(t)); width > 64 {
			return 8 + width/64
		}
	case *ir.ComplexType:
		return 2 * weightOf(t.Elem())
	case *ir.VectorType:
		return strided.Times(strided.Count(interp.SizesOf(t)), weightOf(t.Elem()))
	}
	return 1
}

// element draws a number, or anything else that an array may hold.
func (d *drawer) element(t ir.Type) interp.Value {
	switch t := t.(type) {
	case *ir.IndexType:
		return d.index()
	case *ir.IntegerType, *ir.FloatType:
		return d.number(t)
	case *ir.ComplexType:
		return interp.Complex(d.element(t.Elem()), d.element(t.Elem()))
	case *ir.VectorType:
		vector := d.frame.NewShaped(interp.SizesOf(t))
		for i := range vector.Elements() {
			vector.Elements()[i] = d.element(t.Elem())
		}
		return interp.Object(vector)
	case ir.ShapedType:
		return interp.Poison(nil, "")
	}
	d.unknown = t
	return interp.Object(opaque{d.data.Uint64N(1000)})
}

func (d *drawer) index() interp.Value {
	var n int64
	switch d.indices {
	case zeroIndices:
	case oneIndices:
		n = 1
	case sizeIndices:
		n = d.size
	case bitIndices:
		n = d.geometry.Int64N(2)
	case smallIndices:
		n = d.geometry.Int64N(min(d.size, 8) + 1)
	case likelyIndices:
		n = pick(d.geometry, []int64{0, 1, d.size})
	case constantIndices:
		n = pick(d.geometry, d.sizes) - d.geometry.Int64N(2)
	case wildIndices:
		return d.number(ir.Index)
	}
	return interp.Int(ir.Index, n)
}
