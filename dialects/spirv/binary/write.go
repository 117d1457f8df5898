package binary

import (
	"encoding/binary"
	"slices"
	"strings"

	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/ir"
)

// Write returns the little-endian binary of a module, which must verify and have a version, capabilities and
// extensions. It does not check that those are enough for the ops; --spirv-update-vce does.
func Write(module spirv.ModuleOp) (data []byte, err error) {
	defer func() {
		switch failure := recover().(type) {
		case nil:
		case *ir.Error:
			data, err = nil, failure
		default:
			panic(failure)
		}
	}()
	w := &writer{
		module: module.Op, at: module.Op, cycles: newCycles(),
		symbolIDs: map[*ir.Op]id{}, written: map[*ir.Op]bool{}, sets: map[string]id{}, stringIDs: map[string]id{},
		types: map[ir.Type]id{}, constants: map[typedAttr]id{}, encodings: map[string]id{}, blocks: map[id]bool{},
		isMember: map[id]bool{},
	}
	words := w.all(module)
	data = make([]byte, 0, 4*len(words))
	for _, word := range words {
		data = binary.LittleEndian.AppendUint32(data, word)
	}
	return data, nil
}

// section is a run of instructions.
type section []uint32

// writer fills the sections of a module side by side. A mistake ends it with a panic that Write recovers.
type writer struct {
	module  *ir.Op
	version spirv.Version
	// at is the op that an error is about.
	at     *ir.Op
	lastID id

	imports, entryPoints, modes, strings, names, decorations, globals, declarations, definitions section
	graphEntryPoints, graphs                                                                     section

	symbols   ir.Symbols
	symbolIDs map[*ir.Op]id
	// written is false for a global that is being written, and true once it is.
	written         map[*ir.Op]bool
	sets, stringIDs map[string]id
	types           map[ir.Type]id
	constants       map[typedAttr]id
	// encodings finds a type or constant by its words, so that two that differ only in the IR share an id.
	encodings map[string]id
	key       []byte

	cycles
	// blocks holds the structs that were given the decoration Block.
	blocks map[id]bool
	// unsized holds the structs that end in a runtime array and that a pointer into a buffer points to.
	unsized []ir.Type
	// isMember holds the types that some struct has as a member.
	isMember map[id]bool
}

func (w *writer) failf(format string, args ...any) { panic(w.at.Errorf(format, args...)) }

// blame makes errors name op, until the function that it returns is called.
func (w *writer) blame(op *ir.Op) (restore func()) {
	before := w.at
	w.at = op
	return func() { w.at = before }
}

func (w *writer) newID() id {
	w.lastID++
	return w.lastID
}

func (w *writer) emit(to *section, code opcode, operands ...uint32) {
	if len(operands) >= maxWords {
		w.failf("needs an instruction of %d words, but SPIR-V allows %d", len(operands)+1, maxWords)
	}
	*to = append(append(*to, uint32(len(operands)+1)<<16|uint32(code)), operands...)
}

func (w *writer) appendString(words []uint32, text string) []uint32 {
	if strings.Contains(text, "\x00") {
		w.failf("has the string %q, but a zero byte would end it in SPIR-V", text)
	}
	// At least one zero byte ends the string, and more fill its last word.
	padded := text + strings.Repeat("\x00", 4-len(text)%4)
	for chunk := range slices.Chunk([]byte(padded), 4) {
		words = append(words, binary.LittleEndian.Uint32(chunk))
	}
	return words
}

func (w *writer) appendLiterals(words []uint32, array *ir.ArrayAttr) []uint32 {
	for _, item := range array.Items() {
		n, ok := item.(*ir.IntegerAttr)
		if !ok {
			w.failf("has %s where SPIR-V takes an integer", item)
		}
		words = append(words, uint32(n.Uint()))
	}
	return words
}

func (w *writer) all(module spirv.ModuleOp) []uint32 {
	vce := module.VceTriple()
	if vce == nil {
		w.failf("needs a version, capabilities and extensions to be written; " +
			"add `requires #spirv.vce<...>` or run --spirv-update-vce")
	}
	w.version = vce.Version()
	for op := range module.Op.Region(0).Entry().Ops() {
		w.at = op
		w.moduleLevel(op)
	}
	w.markUnsizedBlocks()
	head := section{magic, 1<<16 | uint32(vce.Version())<<8, 0, w.lastID + 1, 0}
	for _, capability := range vce.Capabilities() {
		w.emit(&head, opCapability, uint32(capability))
	}
	for _, extension := range spirv.ExtensionNames(vce) {
		w.emit(&head, opExtension, w.appendString(nil, extension)...)
	}
	head = append(head, w.imports...)
	w.emit(&head, opMemoryModel, uint32(module.AddressingModel()), uint32(module.MemoryModel()))
	return slices.Concat(head, w.entryPoints, w.modes, w.strings, w.names, w.decorations, w.globals,
		w.declarations, w.definitions, w.graphEntryPoints, w.graphs)
}

func (w *writer) moduleLevel(op *ir.Op) {
	switch view := op.View().(type) {
	case spirv.FuncOp:
		w.function(view)
	case spirv.GraphARMOp:
		w.graph(view)
	case spirv.GraphEntryPointARMOp:
		w.graphEntryPoint(view)
	case spirv.EntryPointOp:
		operands := w.appendString([]uint32{uint32(view.ExecutionModel()), w.symbol(view.Fn())}, view.Name())
		w.emit(&w.entryPoints, opEntryPoint, w.appendArguments(operands, view.Interface())...)
		w.notes(view)
	case spirv.ExecutionModeOp:
		operands := []uint32{w.symbol(view.Fn()), uint32(view.ExecutionMode())}
		w.emit(&w.modes, opExecutionMode, w.appendLiterals(operands, view.Values())...)
	case spirv.ExecutionModeIdOp:
		operands := []uint32{w.symbol(view.Fn()), uint32(view.ExecutionMode())}
		w.emit(&w.modes, opExecutionModeID, w.appendArguments(operands, view.Arguments())...)
	case spirv.DeclareTypeOp:
		w.typeID(view.Type())
	case spirv.GlobalNonSemanticOp:
		w.globalNonSemantic(view)
	default:
		if _, isSymbol := op.SymbolName(); isSymbol {
			w.global(op)
		} else if op.NumResults() != 1 || w.moduleLevelValue(op, nil) == 0 {
			w.failf("cannot stand outside a function in a binary")
		}
	}
}

func (w *writer) name(target id, name string) {
	name = uniqueSuffix.ReplaceAllString(name, "")
	if name != "" {
		w.emit(&w.names, opName, w.appendString([]uint32{target}, name)...)
	}
}

func (w *writer) symbolID(op *ir.Op) id {
	if w.symbolIDs[op] == 0 {
		w.symbolIDs[op] = w.newID()
	}
	return w.symbolIDs[op]
}

// symbol returns the id of a symbol, after writing it if it may not be used before its definition.
func (w *writer) symbol(name string) id {
	op := w.symbols.In(w.module, name)
	switch op.View().(type) {
	case nil:
		w.failf("refers to @%s, which the module does not define", name)
	case spirv.FuncOp, spirv.GraphARMOp, spirv.GlobalNonSemanticOp:
	default:
		w.global(op)
	}
	return w.symbolID(op)
}

// global writes a variable or a named constant, once, after all that it refers to.
func (w *writer) global(op *ir.Op) {
	done, started := w.written[op]
	if done {
		return
	}
	if started {
		w.failf("is defined in terms of itself")
	}
	defer w.blame(op)()
	w.written[op] = false
	t, code, operands := w.globalInstruction(op)
	result := w.symbolID(op)
	w.decorateSymbol(result, op) // First, because an id that a decoration takes must precede its target.
	w.emit(&w.globals, code, append([]uint32{w.typeID(t), result}, operands...)...)
	w.written[op] = true
	name, _ := op.SymbolName()
	w.name(result, name)
}

func (w *writer) globalInstruction(op *ir.Op) (t ir.Type, code opcode, operands []uint32) {
	switch view := op.View().(type) {
	case spirv.GlobalVariableOp:
		code, operands = w.globalVariable(view)
		return view.Type(), code, operands
	case spirv.SpecConstantOp:
		value, ok := op.Attr("default_value").(ir.TypedAttr)
		if !ok {
			w.failf("must have a scalar as its default")
		}
		code, operands = w.scalar(value, value.Type())
		return value.Type(), code + opSpecConstant - opConstant, operands
	case spirv.SpecConstantCompositeOp:
		return view.Type(), opSpecConstantComposite, w.appendArguments(nil, view.Constituents())
	case spirv.EXTSpecConstantCompositeReplicateOp:
		return view.Type(), opSpecConstantCompositeReplicate, []uint32{w.argument(view.Constituent())}
	case spirv.GlobalValueOp:
		inner := view.Body().Entry().Last().Operand(0).Def()
		encoding := w.encoding(inner)
		return view.Type(), opcode(encoding.Opcode), w.appendOperands(nil, inner, encoding, nil)
	case spirv.GlobalConstantOp:
		code, operands = w.constantInstruction(op.Attr("value"), view.Type())
		return view.Type(), code, operands
	case spirv.GlobalSpecConstantOp:
		operands = w.appendArguments([]uint32{w.opcodeNamed(view.Computes())}, view.Arguments())
		return view.Type(), opSpecConstantOp, w.appendLiterals(operands, view.Literals())
	}
	w.failf("has no binary form")
	return nil, 0, nil
}

func (w *writer) globalVariable(op spirv.GlobalVariableOp) (code opcode, operands []uint32) {
	class, _ := spirv.StorageClassOf(op.Type())
	code = opUntypedVariable
	operands = []uint32{uint32(class)}
	if pointer, typed := op.Type().(*spirv.PointerType); typed {
		code = opVariable
		switch class {
		case spirv.StorageClassStorageBuffer, spirv.StorageClassUniform, spirv.StorageClassPushConstant:
			w.markBlock(pointer.Pointee())
		}
	} else if held := op.DataTypeAttr(); held != nil {
		operands = append(operands, w.argument(held))
	}
	initializer := op.InitializerAttr()
	if initializer != nil && !isUndefined(w.symbols.In(w.module, initializer.Root())) {
		operands = append(operands, w.argument(initializer))
	}
	return code, operands
}

// isUndefined reports whether op, which may be nil, gives or names an undefined value. As an initializer that says
// nothing, and SPIR-V does not allow it.
func isUndefined(op *ir.Op) bool {
	if named, ok := ir.As[spirv.GlobalValueOp](op); ok {
		op = named.Body().Entry().Last().Operand(0).Def()
	}
	return ir.Is[spirv.UndefOp](op) || ir.Is[spirv.KHRPoisonOp](op)
}

func (w *writer) opcodeNamed(name string) uint32 {
	for _, info := range spirv.Dialect().Ops {
		if info.Name != name {
			continue
		}
		if encoding := encodingOf(info.View(nil)); encoding != nil && encoding.Set == "" {
			return uint32(encoding.Opcode)
		}
	}
	w.failf("computes '%s', which is not a core instruction", name)
	return 0
}

// argument returns the id that an attribute stands for: a symbol, a string, a type or a constant.
func (w *writer) argument(a ir.Attribute) id {
	switch a := a.(type) {
	case *ir.SymbolRefAttr:
		return w.symbol(a.Root())
	case *ir.TypeAttr:
		return w.typeID(a.Value())
	case *ir.StringAttr:
		return w.named(w.stringIDs, &w.strings, opString, a.Value())
	case ir.TypedAttr:
		return w.constant(a, a.Type())
	}
	w.failf("has the argument %s, which is not a symbol, string, type or typed constant", a)
	return 0
}

func (w *writer) appendArguments(words []uint32, arguments *ir.ArrayAttr) []uint32 {
	for _, a := range arguments.Items() {
		words = append(words, w.argument(a))
	}
	return words
}

// named returns the id of an instruction whose one operand is text, and writes it the first time.
func (w *writer) named(ids map[string]id, to *section, code opcode, text string) id {
	if ids[text] == 0 {
		ids[text] = w.newID()
		w.emit(to, code, w.appendString([]uint32{ids[text]}, text)...)
	}
	return ids[text]
}

func (w *writer) set(name string) id { return w.named(w.sets, &w.imports, opExtInstImport, name) }

// globalNonSemantic writes op after the functions if it follows one, and so may refer to it.
func (w *writer) globalNonSemantic(op spirv.GlobalNonSemanticOp) {
	t, code, to := ir.Type(ir.None), opExtInst, &w.globals
	if given, ok := op.Op.Attr("type").(*ir.TypeAttr); ok {
		t = given.Value()
	}
	if len(w.definitions) > 0 {
		to = &w.definitions
	}
	for _, a := range op.Arguments().Items() {
		if ref, ok := a.(*ir.SymbolRefAttr); ok {
			if target := w.symbols.In(w.module, ref.Root()); ir.Is[spirv.GlobalNonSemanticOp](target) && !w.written[target] {
				code = opExtInstWithForwardRefs
			}
		}
	}
	operands := []uint32{w.typeID(t), w.symbolID(op.Op), w.set(op.Set()), uint32(op.Number())}
	w.emit(to, code, w.appendArguments(operands, op.Arguments())...)
	w.written[op.Op] = true
	if !strings.HasPrefix(op.SymName(), "spirv_"+unnamed[opExtInst]+"_") {
		w.name(w.symbolID(op.Op), op.SymName())
	}
}
