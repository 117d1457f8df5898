package binary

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
		in.failf("%d is no %s that is known", value, enum.Name)
	}
	return value
}

// info returns the op for a core instruction, or for one of an extended set.
func (r *reader) info(in *instruction, key opKey) *ir.OpInfo {
	info := r.ops[key]
	if info == nil && key.set != "" {
		in.failf("no op is defined for instruction %d of the set %q; `odsgen spirv add` can define one", key.number, key.set)
	} else if info == nil {
		in.failf("no op is defined for opcode %d here; `odsgen spirv add OpNAME` defines one from the Khronos grammar", key.number)
	}
	return info
}

// unique returns name, with a suffix if taken has had it before or it could be mistaken for having one.
func unique(taken map[string]int, name string) string {
	if taken[name]++; taken[name] > 1 || name == "" || uniqueSuffix.MatchString(name) {
		return fmt.Sprint(name, "#", taken[name])
	}
	return name
}

var unnamed = map[opcode]string{opFunction: "fn", opVariable: "var", opUntypedVariable: "var", opExtInst: "note", opExtInstWithForwardRefs: "note", opGraph: "graph"}

func (r *reader) symbol(e *entity) string {
	if e.symbol != "" {
		return e.symbol
	}
	name := e.name
	if kind, ok := unnamed[e.def.opcode]; name == "" && ok {
		name = fmt.Sprint("spirv_", kind, "_", e.id)
	} else if name == "" && isSpecConstant(e.def.opcode) {
		name = fmt.Sprint("spirv_spec_const_", e.id)
	} else if name == "" {
		name = fmt.Sprint("spirv_const_", e.id)
	}
	e.symbol = unique(r.symbolNames, name)
	return e.symbol
}

func (r *reader) module(version uint32, instructions []instruction) spirv.ModuleOp {
	minor := version >> 8 & 0xff
	if version>>16 != 1 || !spirv.VersionGrammar.IsValid(uint64(minor)) {
		failAt(1, "SPIR-V %s is no version that is known", grammar.Version(version))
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
	for _, item := range slices.Backward(items) {
		r.keepUnusedStruct(item.entity)
	}
	in := r.memoryModel
	known, newer := spirv.SplitExtensions(r.extensions)
	if r.context.Strict && (newer != nil || slices.ContainsFunc(r.capabilities, func(c spirv.Capability) bool { return !spirv.CapabilityGrammar.IsValid(uint64(c)) })) {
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
			for i++; i < len(instructions) && instructions[i].opcode != end; i++ {
			}
			if i == len(instructions) {
				in.failf("the binary ends inside this function")
			}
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
		if *to = append(*to, group...); len(*to) > maxDecorations {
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
		if in.opcode == opEntryPoint {
			in.word()
		} else if in.opcode != opGraphEntryPoint {
			continue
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
	case code == opSpecConstantOp && item.name == "" && item.decorations == nil:
	case isVariable(code) || isSpecConstant(code) || r.isGlobalValue(code) && item.decorations != nil || isConstant(code) && code != opUndef && item.name != "":
		r.global(item.entity)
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
	if r.body.Insert(op, nil); r.firstFunction == nil {
		r.firstFunction = op
	}
}

// defined consumes the id of something that an instruction with this opcode defines.
func (r *reader) defined(in *instruction, code opcode, what string) *entity {
	e := r.entity(in)
	if e.def.opcode != code {
		in.failf("%%%d is no %s", e.id, what)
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
