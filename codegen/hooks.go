package codegen

import (
	"slices"

	"github.com/odsgen/odsgen/internal/generator/syntaxdef"
	"github.com/odsgen/odsgen/internal/generator/tree"
)

// A new method in an exported interface breaks whoever implements it. So a dialect may freeze its Hooks,
// and the generated package then finds the rest through an interface that it does not export.

func (w writer) frozenHooks() []string {
	if w.dialect == nil {
		return nil
	}
	return syntaxdef.Of[syntaxdef.Dialect](w.dialect).FrozenHooks
}

func (w writer) isLaterHook(name string) bool {
	frozen := w.frozenHooks()
	return len(frozen) > 0 && !slices.Contains(frozen, name)
}

// hook returns the method of that name, given an expression for the dialect's Hooks.
func (w writer) hook(hooks *tree.Node, name string) *tree.Node {
	if w.isLaterHook(name) {
		hooks = tree.Text("$0.(laterHooks)", hooks)
	}
	return tree.Select(hooks, name)
}

func (w writer) hookInterfaces() {
	methods := []*tree.Node{tree.Runtime("Hooks")}
	var later []*tree.Node
	for _, h := range w.dialect.Hooks {
		method := tree.Sequence(tree.Ident(h.Exported), w.signature(h))
		if w.isLaterHook(h.Exported) {
			later = append(later, method)
		} else {
			methods = append(methods, method)
		}
	}
	w.declare(tree.Block(tree.Text("type Hooks interface"), methods...), "Hooks is the dialect's hand-written functions.")
	if later != nil {
		w.declare(tree.Block(tree.Text("type laterHooks interface"), later...),
			"laterHooks is those that the dialect gained after it froze Hooks.")
	}
}
