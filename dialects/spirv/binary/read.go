package binary

// The reader.
//
// A binary refers to everything by id, often before it is defined, and its names and decorations come before what they
// describe. So it is read in two passes. The first, index, builds nothing: it gives each id outside a function an
// entity, which holds the defining instruction unread, with the id's name and decorations. The second goes through
// those definitions in order and makes ops for the variables, the specialization constants and the functions.
//
// Types and plain constants have no op at module level. One is decoded when something first asks for it, is kept in
// its entity, and is written out at each use: `%5 = OpConstant %int 1` becomes a spirv.Constant in front of each op
// that takes %5. A constant gets a symbol only where no value can stand, as in an initializer. reader.open is the
// stack of what is being decoded, which shows cycles and lets limits.go weigh each type and constant.
//
// A function is first read into plain blocks, with an argument for each OpPhi. Then structure.go gathers them into
// selections and loops. Any mistake panics with an *Error that holds the instruction's offset, and Read recovers it.

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/dialects/spirv/grammar"
	"github.com/odsgen/odsgen/ir"
)

// Read returns the verified module that a binary of either byte order holds. Instructions become the ops of the
// context's spirv dialect. An op's location has its instruction's word offset for a line. Any error is an *Error.
func Read(context *ir.Context, data []byte) (module spirv.ModuleOp, err error) {
	defer func() {
		switch failure := recover().(type) {
		case nil:
		case *Error:
			module, err = spirv.ModuleOp{}, failure
		default:
			panic(failure)
		}
	}()
	header, instructions := split(data)
	r := &reader{
		context: context, bound: header[3], partsLeft: maxParts + partsPerWord*int64(len(data)/4),
		ops: map[opKey]*ir.OpInfo{}, types: typeTable{}, symbolNames: map[string]int{}, structNames: map[string]int{},
		structs: map[ir.Type]bool{}, body: ir.NewBlock(),
	}
	r.learn()
	module = r.module(header[1], instructions)
	r.check(r.builder.Err())
	r.check(context.Verify(module.Op))
	return module, nil
}

// opKey is an opcode, in the core if set is empty.
type opKey struct {
	set    string
	number uint32
}

// learn notes the instructions that the context has ops and types for.
func (r *reader) learn() {
	dialect := r.context.Dialect("spirv")
	if dialect == nil {
		failAt(0, "the context does not have the spirv dialect")
	}
	for _, info := range dialect.Ops {
		if encoding := encodingOf(info.View(nil)); encoding != nil {
			if key := (opKey{encoding.Set, uint32(encoding.Opcode)}); r.ops[key] == nil {
				r.ops[key] = info
			}
		}
	}
	// The modules that extend the dialect are among those that it requires.
	for _, part := range append([]*ir.Dialect{dialect}, dialect.Requires...) {
		if table, ok := part.Hooks.(interface{ DeclaredTypes() typeTable }); ok {
			maps.Copy(r.types, table.DeclaredTypes())
		}
	}
}

// typeTable gives the constructors of types by their opcodes.
type typeTable = map[int]func(arguments []ir.Attribute) ir.Type

type reader struct {
	context   *ir.Context
	bound     uint32
	partsLeft int64
	types     typeTable
	ops       map[opKey]*ir.OpInfo
	entityTable
	// builder makes detached ops.
	builder ir.Builder
	// body is the module's, and firstFunction the op before which a constant that needs a name is put.
	body          *ir.Block
	firstFunction *ir.Op

	symbolNames, structNames map[string]int
	structs                  map[ir.Type]bool
	// open holds the types and constants that are being read, outermost first.
	open []*entity
	// unfolded counts the types that were read again because they are part of a recursive struct.
	unfolded int

	capabilities []spirv.Capability
	extensions   []string
	memoryModel  *instruction
	entryPoints  []instruction
}

func location(offset int) ir.Location { return ir.FileLocation("spirv", offset, 0) }

// check turns a mistake in the ops that were read into one in the binary.
func (r *reader) check(err error) {
	if err != nil {
		first := ir.Errors(err)[0]
		_, offset, _, _ := first.Loc.Position()
		failAt(offset, "%s", first.Message)
	}
}

// at returns the builder, set to give its ops the location of in.
func (r *reader) at(in *instruction) *ir.Builder {
	r.builder.Loc = location(in.offset)
	return &r.builder
}

func (r *reader) enum(in *instruction, enum *grammar.Enum) uint32 { return valid(in, enum, in.word()) }

func valid(in *instruction, enum *grammar.Enum, value uint32) uint32 {
	if !enum.IsValid(uint64(value)) {
		in.failf("%d is not a known %s", value, enum.Name)
	}
	return value
}

// info returns the op for a core instruction, or for one of an extended set.
func (r *reader) info(in *instruction, key opKey) *ir.OpInfo {
	info := r.ops[key]
	if info == nil && key.set != "" {
		in.failf("no op is defined for instruction %d of the set %q; `odsgen spirv add` can define one", key.number, key.set)
	}
	if info == nil {
		in.failf("no op is defined for opcode %d here; `odsgen spirv add OpNAME` defines one from the Khronos grammar",
			key.number)
	}
	return info
}

// unique returns name, with a suffix if taken has had it before or it could be mistaken for having one.
func unique(taken map[string]int, name string) string {
	taken[name]++
	if taken[name] > 1 || name == "" || uniqueSuffix.MatchString(name) {
		return fmt.Sprint(name, "#", taken[name])
	}
	return name
}

// unnamed gives a word for each kind of definition that is always a symbol, from which a missing name is made.
var unnamed = map[opcode]string{
	opFunction: "fn", opVariable: "var", opUntypedVariable: "var",
	opExtInst: "note", opExtInstWithForwardRefs: "note", opGraph: "graph",
}

func (r *reader) symbol(e *entity) string {
	if e.symbol != "" {
		return e.symbol
	}
	name := e.name
	switch kind, isSymbol := unnamed[e.def.opcode]; {
	case name != "":
	case isSymbol:
		name = fmt.Sprint("spirv_", kind, "_", e.id)
	case isSpecConstant(e.def.opcode):
		name = fmt.Sprint("spirv_spec_const_", e.id)
	default:
		name = fmt.Sprint("spirv_const_", e.id)
	}
	e.symbol = unique(r.symbolNames, name)
	return e.symbol
}

func (r *reader) module(version uint32, instructions []instruction) spirv.ModuleOp {
	minor := version >> 8 & 0xff
	if version>>16 != 1 || !spirv.VersionGrammar.IsValid(uint64(minor)) {
		failAt(1, "SPIR-V %s is not a known version", grammar.Version(version))
	}
	items := r.index(instructions)
	if r.memoryModel == nil {
		failAt(headerWords, "the module has no OpMemoryModel")
	}
	r.nameEntryPoints()
	for _, item := range items {
		r.moduleLevel(item)
	}
	for i := range r.entryPoints {
		r.body.Insert(r.entryPoint(&r.entryPoints[i]), nil)
	}
	r.restoreNotes(items)
	for _, item := range slices.Backward(items) {
		r.keepUnusedStruct(item.entity)
	}
	in := r.memoryModel
	known, newer := spirv.SplitExtensions(r.extensions)
	isNewer := func(c spirv.Capability) bool { return !spirv.CapabilityGrammar.IsValid(uint64(c)) }
	if r.context.Strict && (newer != nil || slices.ContainsFunc(r.capabilities, isNewer)) {
		failAt(headerWords, "MLIR does not accept a capability or extension that it has no name for")
	}
	return spirv.ModuleOpArgs{
		AddressingModel: spirv.AddressingModel(r.enum(in, &spirv.AddressingModelGrammar)),
		MemoryModel:     spirv.MemoryModel(r.enum(in, &spirv.MemoryModelGrammar)),
		VceTriple:       spirv.NewVerCapExtAttr(spirv.Version(minor), r.capabilities, known, newer),
		Body:            ir.NewRegion(r.body),
	}.Build(r.at(in))
}

// item is a definition outside any function, with its body if it has one.
type item struct {
	*entity
	body []instruction
}

// index notes what each id outside a function is, so that the rest may refer to it in any order.
func (r *reader) index(instructions []instruction) (items []item) {
	for i := 0; i < len(instructions); i++ {
		in := &instructions[i]
		if r.note(in) {
			continue
		}
		var typeID id
		if !r.isType(in.opcode) && in.opcode != opString && in.opcode != opExtInstImport {
			r.requireModuleLevel(in)
			typeID = in.word()
		}
		next := item{entity: r.fresh(in)}
		next.def, next.typeID = *in, typeID
		if end, hasBody := bodyEnds[in.opcode]; hasBody {
			start := i + 1
			length := slices.IndexFunc(instructions[start:], func(in instruction) bool { return in.opcode == end })
			if length < 0 {
				in.failf("the binary ends inside this function")
			}
			i = start + length
			next.body = instructions[start:i]
		}
		items = append(items, next)
	}
	return items
}

var bodyEnds = map[opcode]opcode{opFunction: opFunctionEnd, opGraph: opGraphEnd}

func (r *reader) requireModuleLevel(in *instruction) {
	if _, isSymbol := unnamed[in.opcode]; isSymbol || isConstant(in.opcode) || isSpecConstant(in.opcode) {
		return
	}
	if info := r.info(in, opKey{number: uint32(in.opcode)}); !isGlobal(info) {
		in.failf("%s (opcode %d) cannot be read outside a function", info.Name, in.opcode)
	}
}

// note takes in an instruction that defines no type, value or function, and reports whether it was one.
func (r *reader) note(in *instruction) bool {
	switch in.opcode {
	case opCapability:
		r.capabilities = append(r.capabilities, spirv.Capability(in.word()))
	case opExtension:
		r.extensions = append(r.extensions, in.string())
	case opMemoryModel:
		r.memoryModel = in
	case opEntryPoint, opExecutionMode, opExecutionModeID, opGraphEntryPoint:
		r.entryPoints = append(r.entryPoints, *in)
	case opName:
		target := r.entity(in)
		target.name = in.string()
	case opMemberName:
		member := r.entity(in).member(in)
		// Slang gives all of a struct's names to its first member.
		member.names = append(member.names, in.string())
	case opDecorate, opDecorateID, opDecorateString:
		target := r.entity(in)
		target.decorations = append(target.decorations, r.decoration(in))
	case opMemberDecorate, opMemberDecorateID, opMemberDecorateString:
		member := r.entity(in).member(in)
		member.decorations = append(member.decorations, r.decoration(in))
	case opGroupDecorate, opGroupMemberDecorate:
		r.applyGroup(in)
	case opDecorationGroup, opTypeForwardPointer:
	default:
		return false
	}
	return true
}

func (r *reader) applyGroup(in *instruction) {
	group := r.entity(in).decorations
	for in.more() {
		target := r.entity(in)
		to := &target.decorations
		if in.opcode == opGroupMemberDecorate {
			to = &target.member(in).decorations
		}
		// Groups that decorate groups would grow exponentially.
		*to = append(*to, group...)
		if len(*to) > maxDecorations {
			in.failf("%%%d has more than %d decorations", target.id, maxDecorations)
		}
		for _, d := range group {
			r.count(in, extent{size: operandParts + len(d.parameters.rest)})
		}
	}
}

// nameEntryPoints names a function after its entry point, if it has no name of its own.
func (r *reader) nameEntryPoints() {
	for _, in := range r.entryPoints {
		if in.opcode != opEntryPoint && in.opcode != opGraphEntryPoint {
			continue
		}
		if in.opcode == opEntryPoint {
			in.word() // The execution model.
		}
		function := r.entity(&in)
		if name := in.string(); function.name == "" || in.opcode == opGraphEntryPoint {
			function.name = name
		}
		function.isEntryPoint = true
		// An entry point gets its name before any other symbol can.
		r.symbol(function)
	}
}

func (r *reader) moduleLevel(item item) {
	switch code := item.def.opcode; {
	case code == opFunction:
		r.addFunction(r.function(item))
	case code == opGraph:
		r.addFunction(r.graph(item))
	case code == opExtInst || code == opExtInstWithForwardRefs:
		r.body.Insert(r.globalNonSemantic(item.entity), nil)
	case r.needsSymbol(item.entity):
		r.global(item.entity)
	}
}

// needsSymbol reports whether a definition becomes a symbol even if nothing refers to it, so that the client can
// still set it, or so that its name or decorations are kept.
func (r *reader) needsSymbol(e *entity) bool {
	isNamed, isDecorated := e.name != "", e.decorations != nil
	switch code := e.def.opcode; {
	case code == opSpecConstantOp:
		return isNamed || isDecorated
	case isVariable(code) || isSpecConstant(code):
		return true
	case isConstant(code) && code != opUndef:
		return isNamed || isDecorated
	default:
		return isDecorated && r.isGlobalValue(code)
	}
}

// keepUnusedStruct declares a struct that nothing has needed, so that its names and decorations are not lost.
func (r *reader) keepUnusedStruct(e *entity) {
	if e.def.opcode == opTypeStruct && e.size == 0 && (e.name != "" || e.members != nil || e.decorations != nil) {
		t := r.resolveType(e)
		r.body.Insert(spirv.NewDeclareTypeOp(r.at(&e.def), t).Op, r.body.First())
	}
}

func (r *reader) addFunction(op *ir.Op) {
	r.body.Insert(op, nil)
	if r.firstFunction == nil {
		r.firstFunction = op
	}
}

// defined consumes the id of something that an instruction with this opcode defines.
func (r *reader) defined(in *instruction, code opcode, what string) *entity {
	e := r.entity(in)
	if e.def.opcode != code {
		in.failf("%%%d is not the id of any %s", e.id, what)
	}
	return e
}

func (r *reader) entryPoint(in *instruction) *ir.Op {
	switch in.opcode {
	case opGraphEntryPoint:
		return r.graphEntryPoint(in)
	case opEntryPoint:
		args := spirv.EntryPointOpArgs{ExecutionModel: spirv.ExecutionModel(r.enum(in, &spirv.ExecutionModelGrammar))}
		args.Fn = r.reference(in, r.defined(in, opFunction, "function")).Root()
		if name := in.string(); name != args.Fn {
			args.EntryName = ir.NewString(name)
		}
		args.Interface = r.arguments(in)
		return args.Build(r.at(in)).Op
	}
	function := r.reference(in, r.defined(in, opFunction, "function")).Root()
	mode := spirv.ExecutionMode(r.enum(in, &spirv.ExecutionModeGrammar))
	if in.opcode == opExecutionModeID {
		arguments := r.arguments(in)
		return spirv.NewExecutionModeIdOp(r.at(in), function, mode, arguments).Op
	}
	return spirv.NewExecutionModeOp(r.at(in), function, mode, wordArray(in.words())).Op
}

func (r *reader) set(in *instruction) string {
	return r.text(in, r.defined(in, opExtInstImport, "extended instruction set"))
}

// text returns the string that an OpString or OpExtInstImport holds, for its use by in.
func (r *reader) text(in *instruction, e *entity) string {
	if def := e.def; e.constant == nil {
		e.constant = ir.NewString(def.string())
	}
	text := e.constant.(*ir.StringAttr).Value()
	r.count(in, textExtent(text))
	return text
}

func isNonSemantic(set string) bool { return strings.HasPrefix(set, "NonSemantic.") }

func (r *reader) globalNonSemantic(e *entity) *ir.Op {
	in := e.def
	args := spirv.GlobalNonSemanticOpArgs{SymName: r.symbol(e), Set: r.set(&in), Number: int64(in.word())}
	if !isNonSemantic(args.Set) {
		in.failf("instruction %d of the set %q cannot be read outside a function", args.Number, args.Set)
	}
	if t := r.typeOf(e); t != ir.None {
		args.Type = ir.NewTypeAttr(t)
	}
	args.Arguments = r.arguments(&in)
	return args.Build(r.at(&in)).Op
}
