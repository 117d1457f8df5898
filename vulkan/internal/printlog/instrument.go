// Package printlog lets a shader print on any device. A driver ignores the instructions of NonSemantic.DebugPrintf, so
// each becomes stores to a buffer, from which the host makes the text. Khronos's validation layer can do the same, but
// few systems have it, it keeps 1 KB of a launch's output, and old versions misread signed 64-bit integers.
//
// The buffer's first word counts the words that threads have claimed, with an atomic addition. Records follow: the
// number of an instruction, and then its values. A record that starts past the end is written at the end, where there
// is room to spare, so the shader needs no branch.
package printlog

import (
	"slices"
	"strings"

	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/ir"
)

// Set is the name of the instruction set that prints.
const Set = "NonSemantic.DebugPrintf"

// capacity is how many words of records one launch may write.
const capacity = 1 << 18

// Log knows what a shader prints.
type Log struct {
	sites []site
	// spare is the length of the longest record.
	spare int
}

// site is one instruction that prints.
type site struct {
	format string
	types  []ir.Type
	// words is the length of its record.
	words int
}

// Words is the length of the buffer, whose first word must be 0 at each launch.
func (l *Log) Words() int { return 1 + capacity + l.spare }

var (
	wordPointer = spirv.PointerTo(ir.I32, spirv.StorageClassStorageBuffer)
	logPointer  = spirv.PointerTo(spirv.StructOf("", []spirv.Member{
		{Type: spirv.RuntimeArrayOf(ir.I32, 4), Offset: ir.Some[uint32](0)},
	}), spirv.StorageClassStorageBuffer)
)

// Instrument makes a module print to a new storage buffer, at a binding of set 0.
func Instrument(module spirv.ModuleOp, binding uint32) (*Log, error) {
	name := "printed"
	for symbols := new(ir.Symbols); symbols.In(module.Op, name) != nil; {
		name += "_"
	}
	scope := spirv.ScopeDevice
	if module.MemoryModel() == spirv.MemoryModelVulkan { // There, the device's scope is an optional feature.
		scope = spirv.ScopeQueueFamily
	}
	l := &Log{}
	for _, op := range slices.Collect(ir.All[spirv.NonSemanticOp](module.Op)) {
		if op.Set() == Set {
			if err := l.replace(op, name, scope); err != nil {
				return nil, err
			}
		}
	}
	return l, declare(module, name, binding)
}

func declare(module spirv.ModuleOp, name string, binding uint32) error {
	b := ir.Before(module.Body().Entry().First())
	spirv.GlobalVariableOpArgs{
		Type: logPointer, SymName: name, DescriptorSet: ir.NewInt(ir.I32, 0), Binding: ir.NewInt(ir.I32, int64(binding)),
	}.Build(b)
	old := module.VceTriple()
	version := max(old.Version(), spirv.VersionV1_3) // It has the class StorageBuffer.
	extensions := old.Extensions()
	if !slices.ContainsFunc(slices.Collect(module.Op.Walk()), isNonSemantic) {
		extensions = slices.DeleteFunc(slices.Clone(extensions), func(e spirv.Extension) bool {
			return e == spirv.ExtensionSPVKHRNonSemanticInfo
		})
	}
	module.SetVceTriple(spirv.NewVerCapExtAttr(version, old.Capabilities(), extensions, old.NewerExtensions()))
	if version >= spirv.VersionV1_4 { // An entry point then lists all that it uses.
		for entry := range ir.All[spirv.EntryPointOp](module.Op) {
			entry.SetInterface(ir.NewArray(append(slices.Clone(entry.Interface().Items()), ir.NewSymbolRef(name))...))
		}
	}
	return b.Err()
}

func isNonSemantic(op *ir.Op) bool { return strings.Contains(op.Name(), "NonSemantic") }

func (l *Log) replace(op spirv.NonSemanticOp, variable string, scope spirv.Scope) error {
	arguments, values := op.Arguments().Items(), op.Values()
	format, hasFormat := ir.First(arguments).(*ir.StringAttr)
	if !hasFormat || op.Result() != nil {
		return op.Op.Errorf("must have a format, and no result")
	}
	b := ir.Before(op.Op)
	s, record := site{format: format.Value()}, []*ir.Value{word(b, len(l.sites))}
	for _, argument := range arguments[1:] {
		var v *ir.Value
		if constant, isConstant := argument.(ir.TypedAttr); isConstant {
			v = spirv.NewConstantOp(b, constant.Type(), constant).Op.Result(0)
		} else if symbol, isSymbol := argument.(*ir.SymbolRefAttr); isSymbol {
			v = referenceTo(b, op.Op, symbol)
		} else if argument == ir.Attribute(ir.Unit) {
			v, values = values[0], values[1:]
		}
		if v == nil || !isPrintable(ir.ElemOrSelf(v.Type())) {
			return op.Op.Errorf("can print only numbers and vectors")
		}
		s.types, record = append(s.types, v.Type()), append(record, wordsOf(b, v)...)
	}
	s.words = len(record)
	l.sites, l.spare = append(l.sites, s), max(l.spare, s.words)

	buffer := spirv.NewAddressOfOp(b, logPointer, variable).Pointer()
	at := func(index *ir.Value) *ir.Value {
		return spirv.NewAccessChainOp(b, wordPointer, buffer, word(b, 0), index).ComponentPtr()
	}
	claimed := spirv.NewAtomicIAddOp(b, at(word(b, 0)), scope, spirv.MemorySemanticsNone, word(b, s.words)).Result()
	start := spirv.NewGLUMinOp(b, claimed, word(b, capacity)).Result()
	for i, v := range record {
		spirv.NewStoreOp(b, at(spirv.NewIAddOp(b, start, word(b, 1+i)).Result()), v)
	}
	op.Op.Erase()
	return b.Err()
}

// referenceTo returns nil unless the symbol is a scalar specialization constant.
func referenceTo(b *ir.Builder, from *ir.Op, symbol *ir.SymbolRefAttr) *ir.Value {
	constant, ok := ir.As[spirv.SpecConstantOp](new(ir.Symbols).Lookup(from, symbol))
	if !ok {
		return nil
	}
	return spirv.NewReferenceOfOp(b, constant.DefaultValue().Type(), symbol.Root()).Op.Result(0)
}

func isPrintable(scalar ir.Type) bool {
	switch scalar.(type) {
	case *ir.IntegerType, *ir.FloatType:
		return true
	}
	return false
}

func word(b *ir.Builder, n int) *ir.Value {
	return spirv.NewConstantOp(b, ir.I32, ir.NewInt(ir.I32, int64(n))).Op.Result(0)
}

// wordsOf gives each scalar of v two words if it has 64 bits, and otherwise one, to which it is widened.
func wordsOf(b *ir.Builder, v *ir.Value) (words []*ir.Value) {
	_, isFloat := v.Type().(*ir.FloatType)
	if vector, isVector := v.Type().(*ir.VectorType); isVector {
		for i := range ir.NumElements(vector) {
			lane := spirv.NewCompositeExtractOp(b, v, ir.NewArray(ir.NewInt(ir.I32, i))).Op.Result(0)
			words = append(words, wordsOf(b, lane)...)
		}
		return words
	}
	switch width := ir.BitWidth(v.Type()); {
	case v.Type() == ir.Type(ir.I32):
		return []*ir.Value{v}
	case width == 1:
		v = spirv.NewSelectOp(b, v, word(b, 1), word(b, 0)).Result()
	case width == 64:
		v = spirv.NewBitcastOp(b, ir.VectorOf([]int64{2}, ir.I32), v).Result()
	case width == 32:
		v = spirv.NewBitcastOp(b, ir.I32, v).Result()
	case isFloat:
		v = spirv.NewFConvertOp(b, ir.F32, v).Result()
	case isSigned(v.Type()):
		v = spirv.NewSConvertOp(b, ir.I32, v).Result()
	default:
		v = spirv.NewUConvertOp(b, ir.I32, v).Result()
	}
	return wordsOf(b, v)
}

func isSigned(t ir.Type) bool {
	integer, isInteger := t.(*ir.IntegerType)
	return isInteger && integer.Signedness() == ir.Signed
}
