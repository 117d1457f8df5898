package tospirv

// A host passes a kernel's arguments in one of two layouts. In the plain one, a shader's argument N is the buffer at
// binding N, and a memref is only its memory. In the packed one, a memref also has its dynamic offset, sizes and
// strides passed, and a shader takes all numbers in push constants. This file rewrites a packed kernel before it is
// lowered, so that what was implied becomes arguments of its own, after the others:
//
//	gpu.func @f(%m: memref<?x?xf32>)  ->  gpu.func @f(%all: memref<?xf32>, %rows: index, %columns: index) {
//	                                        %m = memref.reinterpret_cast %all to offset: [0],
//	                                               sizes: [%rows, %columns], strides: [%columns, 1]
//
// Functions that take a memref are inlined, so they see the same view. File argument_place.go then gives each
// argument its place.

import (
	"errors"
	"slices"
	"sync"

	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/dialects/memref"
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/internal/spirvargs"
	"github.com/odsgen/odsgen/ir"
)

// layoutChoice holds the names of the kernels for which the plain layout has proved not to serve. Only the lowering
// can tell, since a kernel may never need a size that is dynamic. Rules that run in parallel share it.
type layoutChoice struct {
	mutex  sync.Mutex
	packed map[string]bool
}

// noteFailure takes the reason for which a rule declined op.
func (c *layoutChoice) noteFailure(op *ir.Op, reason error) {
	isLost := errors.Is(reason, errLostSize) || errors.Is(reason, errLostStride) || errors.Is(reason, errLostOffset)
	if c == nil || !isLost {
		return
	}
	function, ok := ir.Enclosing[ir.Function](op)
	if !ok {
		return
	}
	name, _ := function.Operation().SymbolName()
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.packed[name] = true
}

// signature relates the arguments of a kernel's source to those of its entry point.
type signature struct {
	// notes lack their places, and are nil if an argument is of a type that a note cannot describe.
	notes []spirvargs.Note
	// origins has, for each argument of the entry point, the note and the part of it that the argument is.
	origins  []origin
	isPacked bool
}

type origin struct{ note, part int }

// layOutArguments rewrites the kernels that are to be packed, and returns the signature of each kernel by its name.
func layOutArguments(module *ir.Op, types *typeConverter, packsAll bool) (map[string]*signature, error) {
	signatures := map[string]*signature{}
	for kernel := range ir.All[gpu.GPUFuncOp](module) {
		if !kernel.IsKernel() {
			continue
		}
		s := describeArguments(kernel, types)
		signatures[kernel.SymName()] = s
		isPacked := packsAll || types.layouts.packed[kernel.SymName()]
		for i, t := range kernel.Signature().Inputs() {
			if types.target.isKernel() && isLongVector(t, types) {
				return nil, kernel.Op.Errorf(
					"cannot be lowered: OpenCL has no parameter for its argument %d, of type %s; pass it in a memref", i, t)
			}
			isPacked = isPacked || isLongVector(t, types) || types.target.isKernel() && !isMemRef(t) && isBool(t)
		}
		s.isPacked = isPacked && s.notes != nil
		if !s.isPacked {
			continue
		}
		if err := s.pack(kernel, types.target.isKernel()); err != nil {
			return nil, kernel.Op.Errorf("cannot be lowered: %v", err)
		}
	}
	return signatures, nil
}

// isLongVector reports whether t is a vector that the target lacks, and holds in an array.
func isLongVector(t ir.Type, types *typeConverter) bool {
	converted, _ := types.ConvertType(t) // A type that does not convert is refused later.
	return isVector(t) && isArray(converted)
}

func describeArguments(kernel gpu.GPUFuncOp, types *typeConverter) *signature {
	s := &signature{}
	for i, t := range kernel.Signature().Inputs() {
		role, elem := spirvargs.Value, t
		if buffer, ok := t.(*ir.MemRefType); ok {
			if _, _, isStrided := buffer.Strides(); !isStrided {
				return &signature{}
			}
			role, elem, t = spirvargs.Data, buffer.Elem(), buffer.WithSpace(nil)
			if types.target.isKernel() {
				role = spirvargs.First
			}
		}
		if !isNumber(elem) {
			return &signature{}
		}
		bits := bitsOf(types.inMemory(elem))
		s.notes = append(s.notes, spirvargs.Note{Parts: []spirvargs.Part{{Role: role}}, Bits: int(bits), Type: t})
		s.origins = append(s.origins, origin{note: i})
	}
	return s
}

// isNumber reports whether t is a scalar, a vector of a fixed size or a complex number.
func isNumber(t ir.Type) bool {
	switch t := t.(type) {
	case *ir.VectorType:
		return t.Scalable() == nil && isNumber(t.Elem())
	case *ir.IntegerType:
		return t.Width() > 0
	case *ir.IndexType, *ir.FloatType, *ir.ComplexType:
		return true
	}
	return false
}

func (s *signature) pack(kernel gpu.GPUFuncOp, openCL bool) error {
	entry := kernel.Body().Entry()
	b := ir.Before(entry.First())
	b.Loc = kernel.Op.Loc()
	for _, arg := range slices.Clone(entry.Args()) {
		if t, ok := arg.Type().(*ir.MemRefType); ok {
			s.expand(b, arg, t)
		} else if openCL && isBool(arg.Type()) {
			retype(arg, ir.WithElem(arg.Type(), ir.I8), func() *ir.Value {
				return arith.NewTruncIOp(b, ir.WithElem(arg.Type(), ir.I1), arg).Operation().Result(0)
			})
		}
	}
	var inputs []ir.Type
	for _, arg := range entry.Args() {
		inputs = append(inputs, arg.Type())
	}
	attrs := slices.Clone(kernel.ArgAttrs().Items())
	if !openCL {
		var err error
		attrs, err = packedBindings(kernel, inputs)
		if err != nil {
			return err
		}
	}
	for len(attrs) < len(inputs) {
		attrs = append(attrs, ir.NewDict())
	}
	kernel.SetFunctionType(ir.FunctionOf(inputs, kernel.Signature().Results()))
	kernel.SetArgAttrs(ir.NewArray(attrs...))
	return b.Err()
}

// retype gives an argument another type, and its users the value that rebuild makes from it.
func retype(arg *ir.Value, t ir.Type, rebuild func() *ir.Value) {
	type use struct {
		op    *ir.Op
		index int
	}
	var users []use
	for u := range arg.Uses() {
		users = append(users, use{u.Op(), u.Index()})
	}
	arg.SetType(t)
	rebuilt := rebuild()
	for _, u := range users {
		u.op.SetOperand(u.index, rebuilt)
	}
}

// expand adds an argument for each dynamic number of a memref, and makes the memref a view of its whole allocation.
func (s *signature) expand(b *ir.Builder, arg *ir.Value, t *ir.MemRefType) {
	note := &s.notes[arg.Index()]
	note.Parts[0].Role = spirvargs.Data
	strides, offset, _ := t.Strides()
	if offset == 0 && !slices.Contains(t.Shape(), ir.Dynamic) && !slices.Contains(strides, ir.Dynamic) {
		return
	}
	pass := func(role spirvargs.Role, numbers ...int64) (values []*ir.Value) {
		for d, n := range numbers {
			if n == ir.Dynamic {
				s.origins = append(s.origins, origin{arg.Index(), len(note.Parts)})
				note.Parts = append(note.Parts, spirvargs.Part{Role: role, Dimension: d})
				values = append(values, arg.Block().AddArg(ir.Index, arg.Loc()))
			}
		}
		return values
	}
	view := memref.ReinterpretCastOpArgs{
		Result: t, Source: arg, StaticOffsets: []int64{offset}, StaticSizes: t.Shape(), StaticStrides: strides,
	}
	view.Offsets = pass(spirvargs.Offset, offset)
	view.Sizes = pass(spirvargs.Size, t.Shape()...)
	if t.Layout() == nil {
		view.Strides = rowMajorStrides(b, t.Shape(), strides, view.Sizes)
	} else {
		view.Strides = pass(spirvargs.Stride, strides...)
	}
	whole := ir.MemRefOf([]int64{ir.Dynamic}, t.Elem()).WithSpace(t.Space())
	retype(arg, whole, func() *ir.Value { return view.Build(b).Operation().Result(0) })
}

// rowMajorStrides computes those strides that are dynamic, given the sizes that are.
func rowMajorStrides(b *ir.Builder, shape, strides []int64, sizes []*ir.Value) (values []*ir.Value) {
	constant := func(n int64) *ir.Value {
		return arith.NewConstantOp(b, ir.NewInt(ir.Index, n)).Operation().Result(0)
	}
	product := constant(1)
	for d, size := range slices.Backward(shape) {
		if strides[d] == ir.Dynamic {
			values = append(values, product)
		}
		var factor *ir.Value
		if size == ir.Dynamic {
			factor, sizes = sizes[len(sizes)-1], sizes[:len(sizes)-1]
		} else {
			factor = constant(size)
		}
		if d > 0 {
			product = arith.NewMulIOp(b, product, factor).Result()
		}
	}
	slices.Reverse(values)
	return values
}

// pushedName marks an argument of a shader that goes in the push constants, if there is room.
const pushedName = "tospirv.pushed"

// packedBindings returns the attributes of a shader's arguments, whose types are now inputs. Bindings that the source
// states are kept. Otherwise the buffers are numbered in order.
func packedBindings(kernel gpu.GPUFuncOp, inputs []ir.Type) ([]ir.Attribute, error) {
	if _, err := withBindings(kernel.ArgAttrs(), kernel.Signature().Inputs()); err != nil {
		return nil, err
	}
	given := kernel.ArgAttrs().Items()
	spaces := spaceMapper{classes: vulkanSpaces}
	all := make([]ir.Attribute, len(inputs))
	var next uint32
	for i, t := range inputs {
		var attrs *ir.DictAttr
		if i < len(given) {
			attrs, _ = given[i].(*ir.DictAttr)
		}
		entries := slices.Clone(attrs.Entries())
		if attrs.Get(spirv.InterfaceVarABIName) == nil {
			binding := spirv.NewInterfaceVarABIAttr(0, next, ir.Option[spirv.StorageClass]{})
			entries = append(entries, ir.NamedAttr{Name: spirv.InterfaceVarABIName, Value: binding})
			if isMemRef(t) && !isIn(spaces.mapType(t), spirv.StorageClassPhysicalStorageBuffer) {
				next++
			} else {
				entries = append(entries, ir.NamedAttr{Name: pushedName, Value: ir.Unit})
			}
		}
		all[i] = ir.NewDict(entries...)
	}
	return all, nil
}
