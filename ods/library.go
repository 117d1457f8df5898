package ods

// A definition may refer to a type, an attribute or an enum of one of LLVM's dialects that is not being generated.
// The library's counterpart then stands in for it. Only what the first release had does so: a module that got its own
// copy of an enum, or a hook for an attribute, would otherwise find other types in its API after regenerating.

import (
	"io/fs"
	"path"
	"slices"
)

// gpuStandIns has the mnemonics of the types and attributes, and the Go names of the enums, that gpu had then.
var gpuStandIns = []string{
	"async.token", "dim", "address_space", "block", "warpgroup", "warp", "thread", "lane", "mask", "memory_space",
	"loop_dim_map", "select_object", "Dimension", "AddressSpace", "MappingId", "Processor",
}

// standInsOf returns the library's dialect of that name if its definition of this name may stand in, and else nil.
func (l *loader) standInsOf(dialect, name string) *Dialect {
	if dialect == "gpu" && !slices.Contains(gpuStandIns, name) {
		return nil
	}
	d, loaded := l.libraries[dialect]
	if !loaded && l.Library != nil {
		d = l.loadFromLibrary(dialect)
		l.libraries[dialect] = d
	}
	if d == nil || d.GivesWay {
		return nil
	}
	return d
}

// loadFromLibrary builds one of the library's dialects without its ops. It returns nil if there is none of that name.
func (l *loader) loadFromLibrary(name string) *Dialect {
	root := path.Join(folderName(name), "Ops.td")
	if _, err := fs.Stat(l.Library, root); err != nil {
		return nil
	}
	inner := newLoader(Config{Dialects: []string{name}, Module: library, Library: l.Library})
	inner.reader.Mounts = nil
	inner.trees = l.trees
	evaluated, _ := inner.reader.LoadBuiltin("odsgen/" + root) // The library's own tests keep it free of mistakes.
	return inner.build(slices.DeleteFunc(mentions(evaluated), func(r record) bool { return r.isA("Op") }))[0]
}
