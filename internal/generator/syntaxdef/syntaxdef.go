// Package syntaxdef is the part of the model that lets IR text be read whole and read back: what a constraint asks of
// a value that is kept as text, how a property is converted, and the hooks of a dialect that parses its own types.
// Package ods fills it in, and package codegen prints it.
package syntaxdef

import "github.com/odsgen/odsgen/internal/generator/tree"

// Attr is what is known of an op's attribute or property.
type Attr struct {
	// Convert turns the attribute $0 into the only one that stands for the same value of a property. It may be nil.
	Convert *tree.Node
	// HidesDefault is set if text leaves the default out even where the attribute could be absent instead.
	HidesDefault bool
}

// Dialect names the functions that read the types and attributes which no generated parser knows. They may be empty.
type Dialect struct {
	ParseType, ParseAttr string
	// FrozenHooks, unless it is empty, has the only methods of the exported interface Hooks.
	FrozenHooks []string
}

// Holder takes a value from package ods to package codegen. Embedding it under a private name exports nothing.
type Holder[T any] struct{ value T }

// Hold returns a Holder of value.
func Hold[T any](value T) Holder[T] { return Holder[T]{value} }

func (h Holder[T]) held() T { return h.value }

// Of returns the value in a struct that embeds a Holder.
func Of[T any](holder interface{ held() T }) T { return holder.held() }
