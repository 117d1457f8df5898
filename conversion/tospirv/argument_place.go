package tospirv

import (
	"cmp"
	"slices"

	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/internal/spirvargs"
	"github.com/odsgen/odsgen/ir"
)

// pushConstantRoom is the bytes of push constants that each Vulkan device has.
const pushConstantRoom = 128

// numberBlock is a struct of numbers that a shader takes: its push constants, or the buffer for those that do not fit.
type numberBlock struct {
	class   spirv.StorageClass
	members []spirv.Member
	args    []*ir.Value
	size    uint32
}

// heldType returns the member that holds an argument. Each scalar takes at least 32 bits, so that the device needs no
// feature for narrow storage.
func heldType(t ir.Type) ir.Type {
	if array, ok := t.(*spirv.ArrayType); ok {
		elem := heldType(array.Elem())
		return spirv.ArrayOf(elem, array.Count(), uint32(bitsOf(elem)/8))
	}
	if !isPointer(t) && elemWidth(t) < 32 {
		return ir.WithElem(t, ir.I32)
	}
	return t
}

// footprint returns the bytes that a number or an address takes, and its alignment by std430.
func footprint(t ir.Type) (size, alignment uint32) {
	if isPointer(t) {
		return 8, 8
	}
	if array, ok := t.(*spirv.ArrayType); ok {
		return array.Count() * array.Stride(), array.Stride()
	}
	alignment = uint32(bitsOf(t) / 8)
	if vector, ok := t.(*ir.VectorType); ok {
		return uint32(ir.NumElements(vector)) * uint32(elemWidth(t)/8), alignment
	}
	return alignment, alignment
}

// add gives an argument the next place in the block, unless it would end beyond limit.
func (n *numberBlock) add(arg *ir.Value, limit uint32) (p spirvargs.Place, fits bool) {
	t := heldType(arg.Type())
	size, alignment := footprint(t)
	offset := (n.size + alignment - 1) / alignment * alignment
	if offset+size > limit {
		return p, false
	}
	n.members = append(n.members, spirv.Member{Type: t, Offset: ir.Some(offset)})
	n.args = append(n.args, arg)
	n.size = offset + size
	return spirvargs.Place{Offset: offset, Size: size}, true
}

// bindNumbers passes the arguments that are marked for the push constants, in the order of the source's, and fills in
// their places. Those that do not fit share a buffer, after the kernel's other bindings in set 0.
func (b *binder) bindNumbers(l *lowering, function spirv.FuncOp, s *signature, places []spirvargs.Place) {
	var numbers []*ir.Value
	var spare uint32
	for i, arg := range function.Body().Entry().Args() {
		if argAttr(function, i, pushedName) != nil {
			numbers = append(numbers, arg)
		} else if binding := bindingOf(function, i); binding.DescriptorSet() == 0 {
			spare = max(spare, binding.Binding()+1)
		}
	}
	slices.SortStableFunc(numbers, func(x, y *ir.Value) int {
		return cmp.Compare(s.origins[x.Index()].note, s.origins[y.Index()].note)
	})
	pushed := numberBlock{class: spirv.StorageClassPushConstant}
	spilled := numberBlock{class: spirv.StorageClassStorageBuffer}
	for _, arg := range numbers {
		p, fits := pushed.add(arg, pushConstantRoom)
		p.Storage = spirvargs.Push
		if !fits {
			p, _ = spilled.add(arg, 1<<32-1)
			p.Storage, p.Binding = spirvargs.Field, spare
		}
		places[arg.Index()] = p
	}
	b.declareNumbers(l, function, "_constants", pushed)
	if global := b.declareNumbers(l, function, "_numbers", spilled); global != nil {
		bindAt(global, 0, spare)
		global.SetAttr(nonWritableName, ir.Unit)
	}
}

// declareNumbers returns the block's variable, or nil if it is empty.
func (b *binder) declareNumbers(l *lowering, function spirv.FuncOp, suffix string, block numberBlock) *ir.Op {
	if len(block.args) == 0 {
		return nil
	}
	name := b.names.fresh(function.SymName() + suffix)
	t := spirv.PointerTo(spirv.StructOf("", block.members), block.class)
	global := newGlobal(ir.Before(function.Op), name, t)
	var address *ir.Value
	for i, arg := range block.args {
		if !arg.IsUsed() {
			continue
		}
		if address == nil {
			address = addressOf(l.Builder, name, t)
		}
		member := spirv.PointerTo(block.members[i].Type, block.class)
		arg.ReplaceUses(l.fromHeld(l.read(l.accessChain(member, address, l.integer(ir.I32, int64(i)))), arg.Type()))
	}
	return global
}

// fromHeld returns the argument of type t whose scalars lie in the low bits of those of v.
func (l *lowering) fromHeld(v *ir.Value, t ir.Type) *ir.Value {
	count, isComposite := spirv.NumComponents(t)
	switch {
	case v.Type() == t:
		return v
	case isArray(t) || isComposite && isFloat(t):
		lanes := make([]*ir.Value, count)
		for i := range lanes {
			lanes[i] = l.fromHeld(l.extract(spirv.TypeAt(v.Type(), 0), v, int64(i)), spirv.TypeAt(t, 0))
		}
		return spirv.NewCompositeConstructOp(l.Builder, t, lanes...).Result()
	case isBool(t):
		return l.test(spirv.INotEqualOp{}, v, l.integer(v.Type(), 0))
	case !isFloat(t):
		return l.emit(spirv.SConvertOp{}, t, v)
	}
	return l.extract(t, l.bitcast(v, ir.VectorOf([]int64{int64(32 / elemWidth(t))}, t)), 0)
}

// boundPlace is that of an argument that has a variable of type t to itself.
func boundPlace(binding *spirv.InterfaceVarABIAttr, t *spirv.PointerType, direct bool) spirvargs.Place {
	p := spirvargs.Place{Storage: spirvargs.Binding, Set: binding.DescriptorSet(), Binding: binding.Binding()}
	if !direct {
		p.Storage = spirvargs.Field
		p.Size, _ = footprint(spirv.TypeAt(t.Pointee(), 0))
	}
	return p
}

// parameterPlaces are those of an OpenCL kernel's arguments.
func parameterPlaces(function spirv.FuncOp) (places []spirvargs.Place) {
	for i, t := range function.Signature().Inputs() {
		p := spirvargs.Place{Storage: spirvargs.Parameter, Index: uint32(i)}
		if !isPointer(t) {
			p.Size, _ = footprint(t)
		}
		places = append(places, p)
	}
	return places
}

// record leaves the notes on the entry point, given the place of each of its arguments.
func (s *signature) record(function spirv.FuncOp, places []spirvargs.Place) {
	if s == nil || s.notes == nil || len(places) != len(s.origins) {
		return
	}
	for i, o := range s.origins {
		s.notes[o.note].Parts[o.part].Place = places[i]
	}
	notes := make([]ir.Attribute, len(s.notes))
	for i, note := range s.notes {
		notes[i] = ir.NewString(note.String())
	}
	function.Op.SetAttr(spirvargs.AttrName, ir.NewArray(notes...))
}
