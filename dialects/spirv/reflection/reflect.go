package reflection

import (
	"cmp"
	"maps"
	"slices"
	"sync"

	"github.com/odsgen/odsgen/dialects/builtin"
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/dialects/spirv/binary"
	"github.com/odsgen/odsgen/internal/spirvneeds"
	"github.com/odsgen/odsgen/ir"
)

// A module names a type once, and a description spells it out at each use, for each kernel.
// These limits keep a small module from standing for a vast description.
const (
	// maxParts counts the types, fields, variables and constants of all kernels.
	maxParts = 1 << 20
	// maxDepth is for types inside types, and for constants that are computed from constants.
	maxDepth = 256
	// maxSize is for the bytes of one type.
	maxSize = 1 << 48
	// bytesPerPart weighs a name or a note.
	bytesPerPart = 64
)

var context = sync.OnceValue(func() *ir.Context { return ir.NewContext(builtin.Dialect(), spirv.Dialect()) })

// Read is [Of] for a binary. An error in the module is a *binary.Error, which has the offset of its instruction.
func Read(data []byte, values ...Specialization) ([]Kernel, error) {
	module, err := binary.Read(context(), data)
	if err != nil {
		return nil, err
	}
	kernels, err := Of(module, values...)
	if err != nil {
		first := ir.Errors(err)[0]
		_, offset, _, _ := first.Loc.Position()
		return nil, &binary.Error{Offset: offset, Message: first.Message}
	}
	return kernels, nil
}

// Of describes each compute entry point of a module, in order. It is an error if there is none. The module must
// verify, and is only read. Sizes that depend on specialization constants follow the values, or else the defaults.
// The kernels may share their slices and types.
func Of(module spirv.ModuleOp, values ...Specialization) (kernels []Kernel, err error) {
	defer func() {
		switch failure := recover().(type) {
		case nil:
		case *ir.Error:
			kernels, err = nil, failure
		default:
			panic(failure)
		}
	}()
	r := newReflector(module, values)
	for _, entry := range r.entries {
		if model := entry.ExecutionModel(); model == spirv.ExecutionModelGLCompute || model == spirv.ExecutionModelKernel {
			kernels = append(kernels, r.kernel(entry))
		}
	}
	if len(r.entries) > 0 && kernels == nil {
		first := r.entries[0]
		return nil, first.Op.Errorf("is for the stage %v, and the module has no compute kernel", first.ExecutionModel())
	}
	if kernels == nil {
		return nil, module.Op.Errorf("has no entry point")
	}
	needs := r.needs(kernels[0].OpenCL)
	for i := range kernels {
		r.spend(len(needs.Capabilities) + len(needs.Extensions) + len(needs.Unknown) + len(needs.Matrices))
		kernels[i].Needs = needs
	}
	return kernels, nil
}

// reflector reads one module. A mistake ends it with a panic that Of recovers.
type reflector struct {
	module  spirv.ModuleOp
	symbols ir.Symbols
	// at is the op that an error is about.
	at        *ir.Op
	partsLeft int

	entries []spirv.EntryPointOp
	// modes holds the ops that set the execution modes of each function.
	modes     map[string][]*ir.Op
	globals   []spirv.GlobalVariableOp
	variables *spirvneeds.Variables
	// written holds the variables to which the module may do more than read.
	written map[string]bool
	// workgroupSize is the constant that is the built-in WorkgroupSize, if there is one.
	workgroupSize *ir.Op

	specConstants []spirv.SpecConstantOp
	specialized   map[uint32]uint64
	constants     map[*ir.Op]constant
}

func newReflector(module spirv.ModuleOp, values []Specialization) *reflector {
	r := &reflector{
		module: module, at: module.Op, partsLeft: maxParts, modes: map[string][]*ir.Op{}, written: map[string]bool{},
		variables: spirvneeds.NewVariables(module, nil), specialized: map[uint32]uint64{}, constants: map[*ir.Op]constant{},
	}
	if module.VceTriple() == nil {
		r.failf("does not state its version, capabilities and extensions; --spirv-update-vce finds them")
	}
	unmatched := map[uint32]bool{}
	for _, v := range values {
		r.specialized[v.ID], unmatched[v.ID] = v.Value, true
	}
	for op := range module.Op.Walk() {
		switch view := op.View().(type) {
		case spirv.EntryPointOp:
			r.entries = append(r.entries, view)
		case spirv.ExecutionModeOp:
			r.modes[view.Fn()] = append(r.modes[view.Fn()], op)
		case spirv.ExecutionModeIdOp:
			r.modes[view.Fn()] = append(r.modes[view.Fn()], op)
		case spirv.GlobalVariableOp:
			r.globals = append(r.globals, view)
		case spirv.AddressOfOp:
			r.written[view.Variable()] = r.written[view.Variable()] || !spirvneeds.IsOnlyRead(view.Pointer())
		case spirv.SpecConstantOp:
			if id, ok := specID(op); ok {
				r.specConstants = append(r.specConstants, view)
				delete(unmatched, id)
			}
		case spirv.GlobalConstantOp, spirv.SpecConstantCompositeOp, spirv.EXTSpecConstantCompositeReplicateOp:
			if op.Attr("built_in") == ir.NewString(spirv.BuiltInWorkgroupSize.String()) {
				r.workgroupSize = op
			}
		}
	}
	if len(unmatched) > 0 {
		r.failf("has no specialization constant with the ID %d", slices.Min(slices.Collect(maps.Keys(unmatched))))
	}
	return r
}

func (r *reflector) failf(format string, args ...any) { panic(r.at.Errorf(format, args...)) }

// blame makes errors name op, until the function that it returns is called.
func (r *reflector) blame(op *ir.Op) (restore func()) {
	before := r.at
	r.at = op
	return func() { r.at = before }
}

func (r *reflector) spend(parts int) {
	r.partsLeft -= parts
	if r.partsLeft < 0 {
		r.failf("would give the module's description more than %d parts", maxParts)
	}
}

// text counts a name that the description will hold.
func (r *reflector) text(s string) string {
	r.spend(len(s) / bytesPerPart)
	return s
}

func (r *reflector) symbol(name string) *ir.Op {
	op := r.symbols.In(r.module.Op, name)
	if op == nil {
		r.failf("refers to @%s, which the module does not define", name)
	}
	return op
}

func (r *reflector) kernel(entry spirv.EntryPointOp) Kernel {
	defer r.blame(entry.Op)()
	function, ok := ir.As[spirv.FuncOp](r.symbol(entry.Fn()))
	if !ok {
		r.failf("names @%s, which is not a function", entry.Fn())
	}
	k := Kernel{Name: r.text(entry.Name()), OpenCL: entry.ExecutionModel() == spirv.ExecutionModelKernel}
	r.readWorkgroupSize(&k, entry)
	for _, t := range function.Signature().Inputs() {
		k.Parameters = append(k.Parameters, r.parameter(t))
	}
	for _, op := range r.specConstants {
		k.SpecConstants = append(k.SpecConstants, r.specConstant(op))
	}
	slices.SortStableFunc(k.SpecConstants, func(a, b SpecConstant) int { return cmp.Compare(a.ID, b.ID) })
	k.Arguments, k.MinSubgroupSize = r.arguments(function), r.minSubgroupSize(function)
	r.readVariables(&k, entry)
	r.checkPlaces(&k)
	return k
}

// readWorkgroupSize follows SPIR-V: a constant that is the built-in WorkgroupSize overrides the execution modes.
func (r *reflector) readWorkgroupSize(k *Kernel, entry spirv.EntryPointOp) {
	var sizes []constant
	r.spend(len(r.modes[entry.Fn()]))
	for _, op := range r.modes[entry.Fn()] {
		if mode, operands := modeOf(op); mode == spirv.ExecutionModeLocalSize || mode == spirv.ExecutionModeLocalSizeId {
			sizes = r.evaluate(operands, 0).parts
		}
	}
	if r.workgroupSize != nil {
		sizes = r.constant(r.workgroupSize, 0).parts
	}
	if sizes == nil && k.OpenCL {
		return
	}
	if len(sizes) != len(k.WorkgroupSize) {
		r.failf("has no workgroup size of three numbers")
	}
	for d, size := range sizes {
		k.WorkgroupSize[d], k.WorkgroupSizeIDs[d] = r.count(size, "a workgroup size"), size.id
	}
}

// modeOf takes either op that sets an execution mode.
func modeOf(op *ir.Op) (spirv.ExecutionMode, *ir.ArrayAttr) {
	if byID, ok := ir.As[spirv.ExecutionModeIdOp](op); ok {
		return byID.ExecutionMode(), byID.Arguments()
	}
	plain, _ := ir.As[spirv.ExecutionModeOp](op)
	return plain.ExecutionMode(), plain.Values()
}
