package codegen

import (
	"maps"
	"slices"

	"github.com/odsgen/odsgen/internal/generator/tree"
	"github.com/odsgen/odsgen/ods"
)

// methodsOf returns the op's hooks and the methods of its interfaces, whether they are generated or not.
func methodsOf(op *ods.Op) (methods []*ods.Hook) {
	for _, kind := range slices.Sorted(maps.Keys(op.Hooks)) {
		methods = append(methods, op.Hooks[kind])
	}
	return append(methods, op.Methods...)
}

// givenMethods writes each method of an op that its definition gives a body.
func (w writer) givenMethods(op *ods.Op) {
	for _, m := range methodsOf(op) {
		if m.Body == nil {
			continue
		}
		head := tree.Text("func (op $0) $1$2", tree.Ident(op.GoName), tree.Ident(m.Name), w.signature(m))
		w.declare(function(head, mapped(m.Body, w.tree)...), m.Name+" "+oneLine(m.Doc))
	}
}

// interfaceMethod writes a method of a type or attribute. Unless it has a body, it is forwarded to a hook.
func (w defWriter) interfaceMethod(m *ods.Hook) {
	head, doc := w.head(m.Name, w.signature(m)), m.Name+" implements an interface."
	if m.Body != nil {
		w.declare(function(head, mapped(m.Body, w.tree)...), doc)
		return
	}
	w.declare(tree.Func(head, forward(m, w.hook(instanceHooks, m.Exported), theX)), doc)
}
