package offload

import (
	"slices"
	"unsafe"

	"github.com/odsgen/odsgen/dialects/spirv/reflection"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
	"github.com/odsgen/odsgen/vulkan"
)

// argument is a value that the program passes to a kernel.
type argument struct {
	typ  ir.Type
	slot interp.Slot
}

// call is the arguments of one launch, as package vulkan takes them.
type call struct {
	arguments []any
	loans     []*loan
}

// loan is a memref's memory, while a kernel has it.
type loan struct {
	argument  int
	memref    *interp.MemRef
	packing   packing
	isWritten bool
	giveBack  func()
	// memory is the interpreter's. If the kernel lays out its elements otherwise, it gets the copy packed.
	memory, packed []byte
}

func prepare(f *interp.Frame, k reflection.Kernel, arguments []argument) *call {
	if len(k.Arguments) != len(arguments) {
		f.Fail(interp.Unsupported, "cannot run on Vulkan, which takes only numbers, vectors and strided memrefs of those")
	}
	c := &call{arguments: make([]any, len(arguments))}
	for i, a := range arguments {
		described := k.Arguments[i]
		if described.MemRef == nil {
			c.arguments[i] = number(f.Get(a.slot), a.typ)
			continue
		}
		m := f.MemRef(a.slot)
		l := &loan{argument: i, memref: m, packing: packingOf(m, described), isWritten: mayWrite(k, described.Place)}
		l.memory, l.giveBack = f.Lend(m, l.isWritten)
		c.loans = append(c.loans, l)
	}
	c.separate()
	for i, l := range c.loans {
		data := l.memory
		if l.packing.differs() {
			l.packed = c.packedFor(f, l, c.loans[:i])
			data = l.packed
		}
		c.arguments[l.argument] = vulkan.View{
			Data:   typed(data, scalarOf(k.Arguments[l.argument].Elem)),
			Offset: int(l.memref.Offset), Sizes: ints(l.memref.Sizes), Strides: ints(l.memref.Strides),
		}
	}
	c.refuseCrossedCopies(f)
	return c
}

func mayWrite(k reflection.Kernel, p reflection.Place) bool {
	return p.Kind != reflection.InBinding || slices.ContainsFunc(k.Bindings, func(b reflection.Binding) bool {
		return b.Set == p.Set && b.Binding == p.Binding && !b.ReadOnly
	})
}

func start(memory []byte) uintptr { return uintptr(unsafe.Pointer(unsafe.SliceData(memory))) }

func (l *loan) overlaps(other *loan) bool {
	a, b := start(l.memory), start(other.memory)
	return max(a, b) < min(a+uintptr(len(l.memory)), b+uintptr(len(other.memory)))
}

// separate ends a loan with its last element, if another starts inside it. Each otherwise runs to the end of its
// allocation, so that the memrefs which memref.view cuts from one would all overlap, wherever they start.
func (c *call) separate() {
	for _, l := range c.loans {
		startsInside := func(other *loan) bool { return l.overlaps(other) && start(other.memory) > start(l.memory) }
		if slices.ContainsFunc(c.loans, startsInside) {
			_, end := l.memref.Span()
			l.memory = l.memory[:end*l.memref.ElemSize()]
		}
	}
}

// packedFor returns a packed copy of a loan, which it shares with any earlier one of the same memory.
func (c *call) packedFor(f *interp.Frame, l *loan, earlier []*loan) []byte {
	for _, other := range earlier {
		if start(other.memory) == start(l.memory) && len(other.memory) == len(l.memory) && other.packing == l.packing {
			return other.packed
		}
	}
	f.Spend(int64(len(l.memory)))
	return l.packing.pack(l.memory)
}

// refuseCrossedCopies fails if the kernel would miss through one memref what it writes through another.
func (c *call) refuseCrossedCopies(f *interp.Frame) {
	for _, l := range c.loans {
		for _, other := range c.loans {
			if l.isWritten && l.overlaps(other) && start(l.packed) != start(other.packed) {
				f.Fail(interp.Unsupported, "cannot run on Vulkan, where its arguments %d and %d cannot share their memory",
					l.argument, other.argument)
			}
		}
	}
}

// finish takes back what the kernel may have written.
func (c *call) finish() {
	for _, l := range c.loans {
		if l.isWritten && l.packed != nil {
			l.packing.unpack(l.memory, l.packed)
		}
		l.giveBack()
	}
}

func ints(numbers []int64) []int {
	all := make([]int, len(numbers))
	for i, n := range numbers {
		all[i] = int(n)
	}
	return all
}

// number returns a value as Go holds it. For poison any number will do, so it gives 0.
func number(v interp.Value, t ir.Type) any {
	switch t := t.(type) {
	case *ir.VectorType:
		lanes := make([]any, ir.NumElements(t))
		shaped, isDefined := v.Object().(*interp.Shaped)
		for i := range lanes {
			if isDefined {
				v = shaped.Elements()[i]
			}
			lanes[i] = number(v, t.Elem())
		}
		return lanes
	case *ir.ComplexType:
		re, im := v.Parts()
		return []any{number(re, t.Elem()), number(im, t.Elem())}
	}
	if _, isFloat := t.(*ir.FloatType); isFloat && !v.IsPoison() {
		return v.Float(t)
	}
	if t == ir.Index {
		return int64(v.Bits())
	}
	return v.Bits()
}

func scalarOf(t reflection.Type) reflection.Type {
	if t.Elem != nil {
		return *t.Elem
	}
	return t
}

// typed returns memory as a slice of the Go type that stands for a scalar.
func typed(memory []byte, scalar reflection.Type) any {
	switch isFloat := scalar.Kind == reflection.Float; {
	case isFloat && scalar.Size == 8:
		return as[float64](memory)
	case isFloat && scalar.Size == 4:
		return as[float32](memory)
	case scalar.Size > 4:
		return as[uint64](memory)
	case scalar.Size > 2:
		return as[uint32](memory)
	case scalar.Size == 2:
		return as[uint16](memory)
	}
	return memory
}

func as[T any](memory []byte) []T {
	var element T
	return unsafe.Slice((*T)(unsafe.Pointer(unsafe.SliceData(memory))), len(memory)/int(unsafe.Sizeof(element)))
}
