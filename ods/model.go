package ods

import (
	"github.com/odsgen/odsgen/internal/generator/handwritten"
	"github.com/odsgen/odsgen/internal/generator/native"
	"github.com/odsgen/odsgen/internal/generator/tree"
	"github.com/odsgen/odsgen/internal/source"
	"github.com/odsgen/odsgen/tdparse"
)

// Source names a .td file.
type Source struct {
	// Path has slashes. It is relative to the module, or if Included to the folder that the file was found in.
	Path     string
	Included bool
}

// Origin is where a definition stands, and what it says of itself.
type Origin struct {
	Pos                  tdparse.Pos
	Source               Source
	Summary, Description string
}

// Dialect is a dialect with all that is generated for it. One with no Name is one of a Module's Packages.
type Dialect struct {
	Origin
	Name string
	// Package is the Go name of both of its packages, and Folder their folder's name.
	Package, Folder string
	// Module is the Go module that has its packages, or "" if none is known.
	Module string
	// Extends is the dialect of the same name, in another module, to which this one adds ops.
	Extends *Dialect
	// GivesWay is set if another dialect of the same name wins over this one.
	GivesWay bool
	// Requires lists the other dialects whose Go it uses.
	Requires []*Dialect

	Ops         []*Op
	Defs        []*Def
	Enums       []*Enum
	Interfaces  []*Interface
	Constraints []*Constraint
	Formats     []*Format
	// Hooks lists the hand-written functions. Methods are listed on their ops.
	Hooks []*Hook
	// RuleHooks are those that only rules call, which is directly and not through the Hooks interface.
	RuleHooks []*Hook

	// NamedTraits lists the traits that odsgen knows only by name, and TraitUses the checks that ops share.
	NamedTraits []*native.Trait
	TraitUses   []*native.Use

	Materialize, VerifyOpAttr, VerifyArgAttr, VerifyResultAttr *Hook

	namespace string
	generated bool
	written   *handwritten.Package
	earlier   *earlierRun
	names     scope
	// spellings has the names that definitions have in IR text and in C++, where no two may be the same.
	spellings map[textKey]claim
	// These find what can be shared.
	constraints map[constraintKey]*Constraint
	formats     map[string]*Format
	hooks       *roster
	*treeIndex
	dialectSyntax
	hookBook
	packageHolder
	ruleHolder
}

// GeneratedPath is the import path of the wholly generated package.
func (d *Dialect) GeneratedPath() string {
	if d.IsPackage() {
		return d.PublicPath()
	}
	return d.Module + "/generated/" + d.Folder
}

// Generated returns the code for a name in the wholly generated package.
func (d *Dialect) Generated(name string) Code { return printed(d.generatedName(name)) }

func (d *Dialect) generatedName(name string) *tree.Node {
	return tree.Qualified(d.GeneratedPath(), name)
}

// PublicPath is the import path of the package that users import and extend.
func (d *Dialect) PublicPath() string { return d.Module + "/" + d.folder() }

// Arity is how many values a group holds. Its String is the name of the constant in package ir.
type Arity uint8

// The arities.
const (
	Single Arity = iota
	Optional
	Variadic
	VariadicOfVariadic
)

// String returns the name of the constant.
func (a Arity) String() string {
	return [...]string{"Single", "Optional", "Variadic", "VariadicOfVariadic"}[a]
}

// Member is a named part of an op.
type Member struct {
	Name string
	// GoName is the accessor, Setter its counterpart, and Local the builder's parameter.
	GoName, Setter, Local string
	Summary               string
	// Index is the position among the op's members of the same kind.
	Index int
	Arity Arity
	// Constraint is nil if anything will do.
	Constraint *Constraint

	pos source.Pos
}

// HolderOf returns the Go type that holds one item for each member of the group.
func (m *Member) HolderOf(item string) Code { return printed(m.holderOf(Go(item).fragment())) }

func (m *Member) holderOf(item *tree.Node) *tree.Node {
	switch m.Arity {
	case Variadic:
		return tree.Slice(item)
	case VariadicOfVariadic:
		return tree.Slice(tree.Slice(item))
	}
	return item
}

// Value is a group of operands or results.
type Value struct {
	Member
	IsResult bool
	// Fixed is set if the group's one value is always at position Index.
	Fixed bool
	// GoType is the Go type of the value's type, and TypeGetter its accessor. They may be empty.
	GoType     Code
	TypeGetter string
	// Sizes is the attribute that splits a VariadicOfVariadic.
	Sizes *Attr

	def    *Def       // The TypeDef that is its only possible type.
	build  *tree.Node // Its only possible type.
	goType *tree.Node
}

// Holder returns the Go type that holds the group's values.
func (v *Value) Holder() Code { return printed(v.holderOf(goValue)) }

// Access returns the Go that reads the group from an *ir.Op: one value or nil, or else a slice.
func (v *Value) Access(op Code) Code { return printed(v.access(op.fragment())) }

func (v *Value) access(op *tree.Node) *tree.Node {
	group := tree.Group{IsResult: v.IsResult, IsList: v.isList(), IsFixed: v.Fixed}
	return tree.Member(op, group.Part(), v.Index)
}

// Attr is an attribute or property of an op.
type Attr struct {
	Member
	AttrCodec
	Optional bool
	// Default makes the attribute's default value. It may be empty.
	Default Code
	// AttrGetter is the accessor that gives the attribute rather than its value. It may be empty.
	AttrGetter string
	// Derived is set for an attribute that the runtime keeps up: segment sizes.
	Derived bool
}

// ReportsPresence reports whether the attribute's getter also returns whether it is there.
func (a *Attr) ReportsPresence() bool {
	return a.Optional && a.Default == "" && !a.IsFlag && a.Type != a.Storage
}

// Required reports whether a builder must be given the attribute.
func (a *Attr) Required() bool { return !a.Optional && a.Default == "" && !a.Derived }

// AttrCodec is how Go holds, reads and writes one kind of attribute. Templates have $0 for their input.
type AttrCodec struct {
	// Storage is the attribute's Go type, and Type that of its value.
	Storage, Type Code
	// Get turns an ir.Attribute into the value, and Make a value into the attribute.
	Get, Make Code
	// Parse reads the attribute with the parser p, At says whether it comes next, and Print writes $0.
	Parse, At, Print Code
	IsFlag           bool

	attrCodec
}

// Effect is a declared memory effect. On is nil for no value in particular.
type Effect struct {
	Kind string // The name of the constant in package ir.
	On   *Value
}

// Inference gives the type of Target from that of From or FromAttr, or from nothing.
type Inference struct {
	Target, From *Value
	FromAttr     *Attr
	// Type is a template for the type, with $0 for the source's first. If ReadsList, $0 is all the types
	// of the source, and if IsList, it gives all those of the target.
	Type              Code
	ReadsList, IsList bool
}

// Argument is an operand or an attribute.
type Argument struct {
	Operand *Value
	Attr    *Attr
}

// Op is an op definition.
type Op struct {
	Origin
	Dialect *Dialect
	// Name is the full name, such as "memref.cast", and GoName the type, such as CastOp.
	Name, GoName        string
	Operands, Results   []*Value
	Attrs               []*Attr
	Regions, Successors []*Member
	// Arguments are the operands and attributes, as declared.
	Arguments []Argument
	// Traits holds names of constants in package ir.
	Traits                             []string
	Parents, ResultNames               []string
	ImplicitTerminator, DefaultDialect string
	Effects                            []Effect
	Checks                             []*Constraint
	TraitUses                          []*native.Use
	// TakesResultTypes is set if the builder takes them although hooks can infer them.
	TakesResultTypes bool
	// Infer gives every result type, if the traits determine them all.
	Infer  []Inference
	Format *Format
	// Syntax is the assemblyFormat as written, and TraitNames are the traits, for documentation.
	Syntax     string
	TraitNames []string

	// Hooks are the op's unexported methods, and Methods those that its interfaces need.
	Hooks   map[HookKind]*Hook
	Methods []*Hook
	// Implements lists Go interfaces. Markers are those that a dialect declares, which may ask for an empty method.
	Implements []Code
	Markers    []*Interface
	// Signature is the attribute that holds a function's type, for ir.Function.
	Signature *Attr
	// Instruction is set for a SPIR-V op.
	Instruction *Instruction

	rules []typeRule
	names scope
	// inferrers are what the user writes to infer the result types: hooks of the op or of its traits.
	inferrers []handwritten.Name
	// namesakes are those of MLIR's traits whose names the op's own traits have.
	namesakes []trait
	// flawed is set after a mistake in the members or traits, which is probably what the format seems to lack.
	flawed bool
	// dropped names the members that had a mistake.
	dropped []string
}

// InfersResults reports whether a builder can work the result types out.
func (op *Op) InfersResults() bool { return op.Infer != nil || op.Hooks[InferHook] != nil }

// Subject is what a constraint tests.
type Subject uint8

// The subjects.
const (
	OfType Subject = iota
	OfAttr
	OfRegion
	OfOp
)

// GoType returns the subject's Go type.
func (s Subject) GoType() Code {
	return Go([...]string{"ir.Type", "ir.Attribute", "*ir.Region", "*ir.Op"}[s])
}

// Var returns the name by which a Test refers to the subject.
func (s Subject) Var() string { return [...]string{"t", "a", "r", "op"}[s] }

// Constraint is a test with its description. Test may use the subject and the verifier v.
type Constraint struct {
	GoName, Summary string
	Subject         Subject
	Test            Code

	origin *constraintOrigin
}

// Enum is an integer or bit enum.
type Enum struct {
	Origin
	Dialect              *Dialect
	GoName               string
	Width                int64
	Cases                []EnumCase
	Separator            string // Empty unless it is a bit enum.
	PreferGroups, Quoted bool

	className string
}

// EnumCase is one named value of an enum.
type EnumCase struct {
	GoName, Text string
	Value        uint64
	BeyondMLIR   bool

	// Availability is set for a SPIR-V enumerant.
	Availability *Availability

	symbol string
}

// Def is a TypeDef or an AttrDef.
type Def struct {
	Origin
	Dialect *Dialect
	IsType  bool
	// Mnemonic is empty for one that has no text form.
	GoName, Mnemonic string
	Params           []*Param
	// Format is nil if there is nothing after the mnemonic, or hooks read and write it.
	Format               []*Element
	Syntax               string
	Parse, Print, Verify *Hook
	// Declaration is nil unless this is an SPIRV_DeclaredType.
	Declaration *Instruction
	// Checks test the parameters of x.
	Checks      []*Constraint
	Methods     []*Hook
	Implements  []Code
	Markers     []*Interface
	NamedTraits []*native.Trait
	TraitUses   []*native.Use
	// SelfType is the parameter that holds an attribute's type, if it has one.
	SelfType *Param
	// HasHooks is set if each instance carries the dialect's Hooks.
	HasHooks bool

	enum           *Enum // Of an EnumAttr.
	hasBody        bool
	checksUseHooks bool
}

// Name returns the full name, such as "spirv.ptr".
func (d *Def) Name() string {
	if d.Mnemonic == "" {
		return d.Dialect.Name + "." + d.GoName
	}
	return d.Dialect.Name + "." + d.Mnemonic
}

// Param is a parameter of a type or attribute.
type Param struct {
	Name, GoName, Local, Summary string
	Codec
	// Default is the value that may be left out of the text. It is empty for a required parameter.
	Default Code

	byDefault *tree.Node
	pos       source.Pos
}

// Codec is how Go holds, reads and writes a value of one C++ type.
type Codec struct {
	Type Code
	// Elem is the member type if Type is a slice, which is stored as an ir.List.
	Elem Code
	// Parse reads the value with the parser p, At says whether it comes next, and Print writes $0.
	Parse, At, Print Code
	// QualifiedPrint writes $0 with its dialect and mnemonic.
	QualifiedPrint Code

	codec
}

// Interface is an op, type or attribute interface that a dialect declares.
type Interface struct {
	Origin
	Dialect *Dialect
	GoName  string
	// Embeds lists the Go interfaces that it builds on, and Marker is the empty method that sets it apart.
	Embeds  []Code
	Marker  string
	Methods []*Hook

	ofOps bool
	// facts has what the definition says of each method, beyond its signature.
	facts map[*Hook]methodFacts
}

// HookKind names the hooks that an op may have.
type HookKind uint8

// The hooks of an op.
const (
	VerifyHook HookKind = iota
	VerifyRegionsHook
	VerifySymbolUsesHook
	InferHook
	ParseHook
	PrintHook
	FoldHook
	FoldAllHook
	PatternsHook
	CanonicalizeHook
)

// Hook is a hand-written function or method, with the stub that stands in until it is written.
type Hook struct {
	// Receiver is set for a method that is listed among a package's Hooks, as that of a pass is.
	Receiver string
	// Name is the function or method that the user writes. Exported is its name in the dialect's Hooks.
	Name, Exported  string
	Params, Results []Var
	Doc             string
	// Cpp is the C++ that the hook stands for, if there is any.
	Cpp    string
	Stub   []Code
	Origin Origin
	// Body is set for a method that is generated, and so is not written by hand.
	Body []Code
}

// Var is a parameter or result of a hook.
type Var struct {
	Name string
	Type Code
}
