package ods

import (
	"slices"
	"strings"

	"github.com/odsgen/odsgen/internal/generator/handwritten"
	"github.com/odsgen/odsgen/internal/generator/tree"
)

// The interfaces that only general passes ask for get no stubs. Hundreds of ops name them, each works without them,
// and no answer that a stub could give is both safe and useful. So an op has such an interface only if each method is
// written, or follows from its definition. Otherwise `odsgen check` says what is missing.

// impliedMethods gives, for each method that a definition may imply, the function that returns its body or nil.
var impliedMethods = map[string]func(op *Op) *tree.Node{
	"SlotHolds":    ifPlainAllocation("return true"),
	"InitialValue": ifPlainAllocation("return nil"),
	"SlotOperands": plainAccess,
	"CanDiscard":   func(*Op) *tree.Node { return tree.Text("return false") },
}

// effectOn returns the one operand or result that the op has effects on, if those are of just this kind.
func (op *Op) effectOn(kind string) *Value {
	if !op.has(knownEffects) || len(op.Effects) == 0 || len(op.Regions)+len(op.Successors) > 0 {
		return nil
	}
	on := op.Effects[0].On
	if slices.ContainsFunc(op.Effects, func(e Effect) bool { return e.On != on || e.Kind != kind }) {
		return nil
	}
	return on
}

// ifPlainAllocation gives a body to an op that only allocates its one result, and has no attribute that could say more.
func ifPlainAllocation(body string) func(op *Op) *tree.Node {
	return func(op *Op) *tree.Node {
		pointer := op.effectOn("Allocates")
		saysMore := slices.ContainsFunc(op.Attrs, func(a *Attr) bool { return !a.storage.Is(goTypeAttr) })
		if pointer == nil || !pointer.IsResult || pointer.Arity != Single || len(op.Results) != 1 || saysMore {
			return nil
		}
		return tree.Text(body)
	}
}

// plainAccess serves an op that has only a pointer and a value, and only reads or only writes through the pointer.
func plainAccess(op *Op) *tree.Node {
	values := op.values()
	if len(values) != 2 || len(op.Attrs) > 0 || values[0].Arity != Single || values[1].Arity != Single {
		return nil
	}
	if pointer := op.effectOn("Reads"); pointer != nil && !pointer.IsResult && len(op.Results) == 1 {
		return tree.Text("return op.Op.Operand(0), nil")
	}
	if pointer := op.effectOn("Writes"); pointer != nil && len(op.Results) == 0 {
		return tree.Text("return op.Op.Operand($0), op.Op.Operand($1)", tree.Int(pointer.Index), tree.Int(1-pointer.Index))
	}
	return nil
}

// optionalMethods returns the methods of the interface that the op has, and the signatures of those that it lacks.
func (l *loader) optionalMethods(op *Op, i sharedInterface) (present []*Hook, missing []string) {
	for _, spec := range i.methods {
		m := &Hook{Name: spec.name, Params: l.vars(spec.params), Results: l.vars(spec.results), Doc: spec.doc}
		written, isWritten := l.handWritten().Funcs[handwritten.Name{Receiver: op.GoName, Name: m.Name}]
		if imply := impliedMethods[m.Name]; imply != nil && !isWritten && !op.names.has(m.Name) {
			if body := imply(op); body != nil {
				m.Body = []Code{l.publish(body)}
			}
		}
		if m.Body != nil || isWritten && written.Signature == signatureOf(m) {
			present = append(present, m)
			continue
		}
		results := spec.results
		if strings.Contains(results, ",") {
			results = "(" + results + ")"
		}
		wanted := m.Name + "(" + spec.params + ") " + results
		if isWritten {
			wanted += ", with just that signature"
		}
		missing = append(missing, wanted)
	}
	return present, missing
}

// implementIfAble adds an optional interface to the op, unless it lacks a method.
func (l *loader) implementIfAble(op *Op, impl *implementation, i sharedInterface) {
	methods, missing := l.optionalMethods(op, i)
	if missing != nil || slices.ContainsFunc(impl.implements, i.goType().Is) {
		return
	}
	impl.implements = append(impl.implements, i.goType())
	for _, m := range methods {
		if m.Body != nil {
			m.Origin = l.origin(l.subject)
			impl.methods = append(impl.methods, m)
		}
	}
}

// omitOptional lists an optional interface whose methods the op lacks. That is unknown if its Go is not at hand.
func (a *auditor) omitOptional(op *Op, r record) {
	i := sharedInterfaces()[traitName(r)]
	if !i.isOptional || op == nil || a.Root == "" {
		return
	}
	if _, missing := a.optionalMethods(op, i); missing != nil {
		a.tally(r.at, "passes cannot use the interface %s until the op has the method %s",
			traitName(r), strings.Join(missing, ", and the method "))
	}
}
