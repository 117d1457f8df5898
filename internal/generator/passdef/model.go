// Package passdef is the model of passes, and of the Go packages without a dialect that hold them.
// Package ods fills it in, and package codegen prints it.
package passdef

import (
	"github.com/odsgen/odsgen/internal/generator/header"
	"github.com/odsgen/odsgen/internal/generator/tree"
)

// RuntimePath is the import path of the package that passes are written against.
const RuntimePath = tree.RuntimePath + "/pass"

// Imports are the packages, besides dialects, that generated passes and rules may use.
var Imports = []string{
	tree.RuntimePath, RuntimePath, tree.RuntimePath + "/pred", tree.RuntimePath + "/rule",
	"slices", "strings", "sync/atomic",
}

// ListFile is the file of a package that lists its passes. Each of its other generated files comes from one source.
const ListFile = "all_gen.go"

// Package is a generated package that has no dialect.
type Package struct {
	// Name is its name in Go, and Dir its folder in the module, with slashes.
	Name, Dir string
	// IsDefault marks the package that takes the files which name no other. It lists every pass of the module.
	IsDefault bool
	// IsRead is set if this run read a definition for the package, and KeepsFiles if it leaves an earlier run's there.
	IsRead, KeepsFiles bool
	// List names the function that returns the passes. It is empty if nothing is left of the package.
	List string
	// Passes are those that this run read, and Kept the constructors in each file whose source it did not read.
	Passes []*Pass
	Kept   map[string][]string
	// Others are the packages whose passes the default one lists too.
	Others []*Package
	// Stale names the generated files in the folder that go, unless this run writes them again.
	Stale []string
	// Taken has the names that the package declares, which neither a new declaration nor an import may take.
	Taken map[string]bool
}

// IsEmpty reports whether nothing but the list would be in the package.
func (p *Package) IsEmpty() bool { return !p.IsRead && !p.KeepsFiles }

// Source is a .td file, as the header of a generated file names it.
type Source = header.Source

// Holder takes a Package from package ods to package codegen. Embedding it exports nothing.
type Holder struct{ held *Package }

// Hold returns a Holder of p.
func Hold(p *Package) Holder { return Holder{p} }

func (h Holder) pkg() *Package { return h.held }

// Of returns the Package in a struct that embeds a Holder, or nil.
func Of(holder interface{ pkg() *Package }) *Package { return holder.pkg() }

// Pass is a Pass, InterfacePass or PatternPass record.
type Pass struct {
	Flag, Summary, Description string
	Source                     Source
	// Constructor takes no options. Receiver is the type whose method is the hook, and is empty for a PatternPass.
	Constructor, Receiver string
	// These are empty if there are no options. With is the constructor that takes them.
	With, OptionsType, Defaults string

	GivesWay   bool
	Anchor     Anchor
	Options    []*Option
	Statistics []Statistic
	Dialects   []Dialect
	// Rules each give a list of a PatternPass's patterns. Enabled and Disabled, if it has them, choose by name.
	Rules             []*tree.Node
	Enabled, Disabled *Option
}

// Hook is the method that does a pass's work.
const Hook = "run"

// Anchor says which ops a pass runs on. The zero Anchor stands for any.
type Anchor struct {
	// Op is an op's name in IR text, and Interface an interface's in C++. At most one is set.
	Op, Interface string
	// GoType is the hook's view of the op, or nil if it gets an *ir.Op.
	GoType *tree.Node
}

// Dialect is one that a pass makes ops of.
type Dialect struct{ Name, ImportPath string }

// Statistic is something that a pass counts.
type Statistic struct{ Name, Summary, Field string }

// Kind is a kind of value that an option, or each item of a list, holds.
type Kind uint8

// The kinds.
const (
	Text Kind = iota
	Bool
	Number
	Enum
)

// Option is a setting of a pass.
type Option struct {
	Name, Summary string
	// Field is its name in the options struct, and Local the constructor's variable for it.
	Field, Local string
	Kind         Kind
	IsList       bool
	// Item is the Go type of the value, or of each in a list.
	Item *tree.Node
	// Default is nil for the zero value. DefaultText is how a pipeline would spell it.
	Default     *tree.Node
	DefaultText string
	// Cases are the only values allowed, if there are any.
	Cases []Case
	// EnumType names the type to declare for the cases, unless they have one.
	EnumType string
	// Cpp is the C++ type of an option that is kept as text.
	Cpp string
}

// GoType returns the type of the option's field.
func (o *Option) GoType() *tree.Node {
	if o.IsList {
		return tree.Slice(o.Item)
	}
	return o.Item
}

// IsPlain reports whether a pass.Option can hold it. Any other needs a pass.Typed.
func (o *Option) IsPlain() bool {
	return !o.IsList && (o.Kind == Text || o.Kind == Bool || o.Item.Is(tree.Ident("int")))
}

// Case is a value that an option allows.
type Case struct {
	// Text is how a pipeline spells it, and Symbol how C++ does.
	Text, Symbol, Summary string
	Value                 *tree.Node
}
