package tree

import "slices"

// Kind tells nodes apart.
type Kind uint8

// Each kind shows how it is spelt from the fields of its Node.
const (
	KindIdent     Kind = iota // Text
	KindQualified             // Text, from the package at Path
	KindBool                  // Text
	KindNumber                // Text
	KindString                // Text, with its quotes
	KindInput                 // $Text: a hole in a template
	KindHooks                 // The dialect's Hooks, which each kind of function reaches in its own way
	KindHook                  // Args[0].Text, where Args[0] gives the Hooks
	KindMember                // Args[0].Text(Args[1]), where Args[0] is an op and Text is a Part
	KindSelect                // Args[0].Text
	KindCall                  // Args[0](Args[1:])
	KindIndex                 // Args[0][Args[1:]]
	KindComposite             // Args[0]{Args[1:]}
	KindSpread                // Args[0]...
	KindPrefix                // Text Args[0], where Text is one of - ^ & * []
	KindNot                   // !Args[0]
	KindBinary                // Args[0] Text Args[1]
	KindAnd                   // Args, with && between them
	KindOr                    // Args, with || between them
	KindParen                 // (Args[0])
	KindFragment              // Text, which need not be whole
	KindSequence              // Args, one after another, spaced as gofmt would space them
	KindOpaque                // Args, one after another, spaced in any way
	KindInvalid               // Go that does not parse; Text says why

	// The remaining kinds can span lines. Only codegen makes them.
	KindBlock     // Args[0] { Args[1:] }, with one statement a line
	KindFunc      // The declaration Args[0] { Args[1:] }, on one line if it fits
	KindClosure   // The same for a function literal
	KindInterface // interface{ Text Args[0] }, on one line if it fits
	KindRows      // Args[0]{Args[1:]}, with one item a line
	KindKeyed     // The same, where each item is a field
	KindStruct    // Args[0] { Args[1:] }, where each item is a field
	KindConstants // const ( Args ), where each item is a field
	KindField     // Text Args[0], in columns with its neighbours
)

// Node is a Go expression, type, statement or declaration. A nil *Node stands for "there is none".
type Node struct {
	Kind Kind
	// holds notes what occurs anywhere in the tree, so that most questions and substitutions need no walk.
	holds contents
	size  int32

	Text, Path string
	Args       []*Node
}

type contents uint8

const (
	holdsInput contents = 1 << iota
	holdsHooks
	holdsInvalid
)

// maxSize keeps the size of a tree that shares its parts from overflowing.
const maxSize = 1 << 29

// build takes a nil argument for Nothing.
func build(kind Kind, text string, args ...*Node) *Node {
	n := &Node{Kind: kind, Text: text, Args: args, size: int32(min(len(text)+len(args), maxSize))}
	switch kind {
	case KindInput:
		n.holds = holdsInput
	case KindHooks:
		n.holds = holdsHooks
	case KindInvalid:
		n.holds = holdsInvalid
	}
	for i, arg := range args {
		if arg == nil {
			args[i] = Nothing
			continue
		}
		n.holds |= arg.holds
		n.size = min(n.size+arg.size, maxSize)
	}
	return n
}

// Size is about the number of bytes that the tree prints as.
func (n *Node) Size() int {
	if n == nil {
		return 0
	}
	return int(n.size)
}

// Is reports whether two trees are the same.
func (n *Node) Is(other *Node) bool {
	if n == other || n == nil || other == nil {
		return n == other
	}
	sameRoot := n.Kind == other.Kind && n.size == other.size && n.Text == other.Text && n.Path == other.Path
	return sameRoot && slices.EqualFunc(n.Args, other.Args, (*Node).Is)
}

// UsesHooks reports whether the tree calls a hand-written function, or passes the Hooks on.
func (n *Node) UsesHooks() bool { return n != nil && n.holds&holdsHooks != 0 }

// Invalid returns the first part of the tree that is of KindInvalid, or nil.
func (n *Node) Invalid() *Node {
	if n == nil || n.holds&holdsInvalid == 0 {
		return nil
	}
	for _, arg := range n.Args {
		if found := arg.Invalid(); found != nil {
			return found
		}
	}
	return n
}

// With returns the template with args for $0, $1 and so on. Any other input stays.
func (n *Node) With(args ...*Node) *Node {
	return n.Bind(func(input *Node) *Node {
		if i := int(input.Text[0] - '0'); i < min(len(args), 10) {
			return args[i]
		}
		return input
	})
}

// Bind returns the template with what value gives for each input.
func (n *Node) Bind(value func(input *Node) *Node) *Node { return n.replace(holdsInput, value) }

// WithHooks returns the tree with the given expression for the dialect's Hooks.
func (n *Node) WithHooks(hooks *Node) *Node {
	return n.replace(holdsHooks, func(*Node) *Node { return hooks })
}

// WithEachHook returns the tree with the given expression for each method of the dialect's Hooks.
func (n *Node) WithEachHook(by func(hooks *Node, name string) *Node) *Node {
	switch {
	case n == nil || n.holds&holdsHooks == 0 || len(n.Args) == 0:
		return n
	case n.Kind == KindHook:
		return by(n.Args[0], n.Text)
	}
	args := make([]*Node, len(n.Args))
	for i, arg := range n.Args {
		args[i] = arg.WithEachHook(by)
	}
	return build(n.Kind, n.Text, args...)
}

// replace copies only the nodes above the leaves that it replaces.
func (n *Node) replace(leaves contents, by func(leaf *Node) *Node) *Node {
	switch {
	case n == nil || n.holds&leaves == 0:
		return n
	case len(n.Args) == 0:
		return by(n)
	}
	args := make([]*Node, len(n.Args))
	for i, arg := range n.Args {
		args[i] = arg.replace(leaves, by)
	}
	return build(n.Kind, n.Text, args...)
}
