package ods

import (
	"embed"
	"sync"

	"github.com/odsgen/odsgen/internal/generator/tree"
	"github.com/odsgen/odsgen/tdparse"
)

//go:embed shared_interfaces.td
var sharedInterfaceFile embed.FS

// sharedInterface is an interface that belongs to no dialect.
type sharedInterface struct {
	goName  string // In package ir.
	methods []hookSpec
	// misleads is set if its stubs can make a sound op fail verification.
	misleads bool
	// isOptional is set if an op that lacks its methods goes without it, and gets no stubs.
	isOptional bool
}

// sharedInterfaces returns them by their C++ names.
var sharedInterfaces = sync.OnceValue(func() map[string]sharedInterface {
	reader := &tdparse.Loader{Builtin: sharedInterfaceFile}
	evaluated, _ := reader.LoadBuiltin("shared_interfaces.td") // A test checks it against package ir.
	table := map[string]sharedInterface{}
	for _, r := range mentions(evaluated) {
		if !r.isA("SharedInterface") {
			continue
		}
		i := sharedInterface{goName: r.text("goType"), misleads: r.isA("StubsMislead"), isOptional: r.isA("NoStubs")}
		for _, m := range r.defs("methods") {
			i.methods = append(i.methods, hookSpec{
				name:    m.text("name"),
				params:  m.text("params"),
				results: m.text("results"),
				doc:     "implements ir." + i.goName + ".",
				stub:    []string{m.text("stub")},
			})
		}
		table[r.Name] = i
	}
	return table
})

func (i sharedInterface) goType() *tree.Node { return tree.Runtime(i.goName) }

func (l *loader) methodsOf(i sharedInterface, impl *implementation) (methods []*Hook) {
	for _, m := range i.methods {
		stub := m.stub
		if i.misleads {
			stub = append([]string{noteStub(impl.irName)}, stub...)
		}
		methods = append(methods, &Hook{
			Name:    m.name,
			Params:  l.vars(m.params),
			Results: l.vars(m.results),
			Doc:     m.doc,
			Stub:    l.stub(impl.hookLabel(m.name), stub),
		})
	}
	return methods
}
