package ir

import (
	"strings"
	"sync/atomic"
)

// SupportsGeneratedCodeV1 is named by generated code, so that code too new for this runtime does not compile.
const SupportsGeneratedCodeV1 = true

// Trait is a set of plain facts about a kind of op.
type Trait uint64

// The traits that the runtime knows. Each is the ODS trait of the same name unless it says otherwise.
const (
	Commutative Trait = 1 << iota
	Idempotent
	Involution
	ConstantLike
	Terminator
	ReturnLike
	NoTerminator
	SingleBlock
	NoRegionArguments
	GraphRegions // HasOnlyGraphRegion
	IsolatedFromAbove
	AutomaticAllocationScope
	AffineScope
	Symbol
	OptionalSymbol // A Symbol whose name may be absent.
	SymbolTable
	SizedOperands // AttrSizedOperandSegments
	SizedResults  // AttrSizedResultSegments
	Elementwise
	SameTypeOperands
	SameOperandsShape
	SameOperandsElementType
	SameOperandsAndResultType
	SameOperandsAndResultShape
	SameOperandsAndResultRank
	SameOperandsAndResultElementType
	KnownEffects     // OpDef.Effects lists all that the op itself does to memory.
	RecursiveEffects // RecursiveMemoryEffects
	AlwaysSpeculatable
	RecursivelySpeculatable
	FixedBlocks     // The op's blocks have roles by their position, so rewrites neither erase nor merge them.
	FixedBody       // Rewrites do not enter the op's regions.
	BeyondMLIR      // MLIR has no such op, so a strict context refuses it.
	Unregistered    // The op's dialect is not loaded, so nothing is known of it.
	KeepsBlockApart // Rewrites do not merge the op's block with another that does the same.
	ResultsBroadcastableShape
	OperandsAreFloatLike
	OperandsAreSignlessIntegerLike
	ResultsAreBoolLike
	ResultsAreFloatLike
	ResultsAreSignlessIntegerLike
	LoopLike         // LoopLikeOpInterface: each of the op's regions may run many times.
	ParallelRegion   // HasParallelRegion
	RegionTerminator // RegionBranchTerminatorOpInterface, on an op that is not ReturnLike.
	Promotable       // PromotableOpInterface: the op may be erased with a memory slot that it uses.
	Callable         // CallableOpInterface, on an op that is not a function. See CallableRegion.
	StackAllocation  // The op allocates an AutomaticAllocationScopeResource.
	OnOtherThreads   // The op's regions do not run on the thread that runs the op.
)

// Arity is how many values, regions or successors a declared group holds.
type Arity uint8

// The arities.
const (
	Single Arity = iota
	Optional
	Variadic
	VariadicOfVariadic
)

// Constraint is a test on a type, an attribute, a region or an op.
type Constraint[T any] struct {
	Summary string
	Test    func(v *Verifier, x T) bool
	Asks    Asking
}

// ValueDef declares a group of operands or results.
type ValueDef struct {
	Name  string
	Arity Arity
	// Type is nil if any type will do.
	Type *Constraint[Type]
	// SizesSlot is the attribute that splits a VariadicOfVariadic.
	SizesSlot int
}

// AttrDef declares an attribute of an op.
type AttrDef struct {
	Name     string
	Optional bool
	Value    *Constraint[Attribute]
	// Default, if set, gives the value of an absent attribute. A new op gets it, unless it is Optional.
	Default func() Attribute
	// ShowsDefault is set if text tells an Optional attribute that is given its default from one that is absent.
	ShowsDefault bool
	// Convert is set for a property that holds less than the attribute for it can say. It returns the one attribute
	// for the same value, such as 65 : i8 for 65 : i64, or else a itself.
	Convert func(a Attribute) Attribute

	knownDefault atomic.Value // Saves interning it for each op.
}

func (def *AttrDef) defaultValue() Attribute {
	if def.Default == nil {
		return nil
	}
	if known, ok := def.knownDefault.Load().(Attribute); ok {
		return known
	}
	made := def.Default()
	if made != nil {
		def.knownDefault.Store(made)
	}
	return made
}

// RegionDef declares a region, or a trailing list of them.
type RegionDef struct {
	Name  string
	Arity Arity
	Shape *Constraint[*Region]
}

// EffectKind is what an op does to memory.
type EffectKind uint8

// The kinds of effect.
const (
	Allocates EffectKind = 1 << iota
	Frees
	Reads
	Writes
)

// EffectDef declares an effect. Operand and Result count declared groups from 1.
// With neither, the effect is not on any one value.
type EffectDef struct {
	Kind            EffectKind
	Operand, Result int
}

// OpDef is all that a .td definition says about an op. The generator writes it.
type OpDef struct {
	Name              string
	Traits            Trait
	Operands, Results []ValueDef
	Attrs             []AttrDef
	Regions           []RegionDef
	Successors        []Arity
	Effects           []EffectDef
	// Parents names the ops that may hold this one, if only some may.
	Parents []string
	// ImplicitTerminator names the op that ends each of the op's blocks and may be left out of the text.
	ImplicitTerminator string
	// DefaultDialect is the dialect whose prefix may be left out inside the op's regions.
	DefaultDialect string
	// ResultNames suggests a name for the first value of each result group.
	ResultNames []string
	Checks      []*Constraint[*Op]
	// NamedTraits has the traits that the dialect defines for itself, and the rules of its interfaces.
	NamedTraits []*TraitDef
	// Infer sets the result types from the operands and attributes, where the traits determine them.
	Infer func(op *Op)
	// Parse and Print follow the assemblyFormat.
	Parse func(p *Parser, s *Syntax)
	Print func(p *Printer, op *Op)
}

func (def *OpDef) slot(name string) int {
	for i := range def.Attrs {
		if def.Attrs[i].Name == name {
			return i
		}
	}
	return -1
}

// DialectName returns the part of the name before the first dot.
func (def *OpDef) DialectName() string {
	dialect, _, _ := strings.Cut(def.Name, ".")
	return dialect
}

// OpInfo is a definition together with its hand-written hooks. The generator writes it.
type OpInfo struct {
	*OpDef
	View  func(op *Op) View
	Hooks Hooks

	Verify, VerifyRegions, VerifySymbolUses func(op *Op, v *Verifier) error
	InferResults                            func(op *Op) ([]Type, error)
	ParseCustom                             func(p *Parser, d *Draft)
	PrintCustom                             func(p *Printer, op *Op)
	// Fold serves an op with exactly one result, and FoldAll any other.
	Fold     func(op *Op) Mixed
	FoldAll  func(op *Op) ([]Mixed, bool)
	Patterns func() []Pattern
}

// Hooks is a dialect's hand-written functions that belong to no single op.
// Each generated package declares the interface that its own dialect needs.
type Hooks interface {
	DialectName() string
}

// ConstantMaterializer is the Hooks of a dialect with hasConstantMaterializer.
type ConstantMaterializer interface {
	// MaterializeConstant builds the op that gives value as a t, or returns nil if the dialect has none.
	MaterializeConstant(b *Builder, value Attribute, t Type) *Op
}

// Dialect is a named set of ops, types and attributes. The generator writes it.
type Dialect struct {
	Name  string
	Hooks Hooks
	Ops   []*OpInfo
	// Types and Attrs parse what follows each mnemonic.
	Types map[string]func(p *Parser) Type
	Attrs map[string]func(p *Parser, t Type) Attribute
	// ParseType and ParseAttr are set if the dialect parses its own. They read what follows any other mnemonic, which
	// is empty if the text starts with none, and return nil if they do not know it.
	ParseType func(p *Parser, mnemonic string) Type
	ParseAttr func(p *Parser, mnemonic string, t Type) Attribute
	// Extends adds these definitions to a dialect of the same name, rather than replacing it.
	Extends bool
	// GivesWay is for a dialect whose name others may have used before it existed. Another of that name wins, wherever
	// it is listed. Unless a context is Strict, AllowUnregistered also accepts what this dialect does not define.
	GivesWay bool
	// Requires lists the dialects whose types and attributes this one's ops use.
	Requires []*Dialect
	// Patterns, if set, returns canonicalization patterns for the ops of other dialects.
	Patterns func() []Pattern

	// These check an attribute whose name starts with the dialect's, on any op or function.
	VerifyOpAttr                    func(v *Verifier, op *Op, a NamedAttr) error
	VerifyArgAttr, VerifyResultAttr func(v *Verifier, op *Op, index int, a NamedAttr) error
}
