package ods

import (
	"cmp"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/odsgen/odsgen/internal/generator/passdef"
	"github.com/odsgen/odsgen/internal/generator/tree"
	"github.com/odsgen/odsgen/internal/source"
)

// A file of passes seldom includes the ops and dialects that it names, because to mlir-tblgen those names are only
// text. So they are looked for among all the files of the run, and then in the library.

// anchorOf returns what a pass runs on.
func (l *loader) anchorOf(r record) passdef.Anchor {
	_, name, _ := strings.Cut(r.text("baseClass"), "<")
	name = cppName(strings.TrimSuffix(name, ">"))
	switch {
	case name == "" || name == "void":
		return passdef.Anchor{}
	case r.isA("InterfacePass"):
		return l.interfaceAnchor(r, name)
	}
	op, others := l.anchorOp(name)
	if !op.exists() {
		return l.unknownOp(r, name, source.Suggest(name, slices.Values(others)))
	}
	isIsolation := func(trait record) bool { return lastName(trait.text("trait")) == "IsIsolatedFromAbove" }
	if !slices.ContainsFunc(flatten(op.defs("traits")), isIsolation) {
		l.passMistake(r, r.Pos, "it fails on each one", "a pass cannot run on '%s', which is not IsolatedFromAbove",
			fullName(op))
	}
	return passdef.Anchor{Op: fullName(op), GoType: l.viewOf(op)}
}

// anchorOp finds an op by its name in C++ or in IR text. If there is none, it returns the names that were not it.
func (l *loader) anchorOp(name string) (_ record, others []string) {
	if name == "ModuleOp" { // Other dialects have a class of this name too.
		name = "builtin::ModuleOp"
	}
	if op := l.byEndOfName(l.opsByCpp, name, opClass); op.exists() {
		return op, nil
	}
	dialect, _, isText := strings.Cut(name, ".")
	if !isText {
		dialect = cmp.Or(namespaceOf(name), "func") // func::FuncOp is often named from inside its namespace.
	}
	prefix := strings.TrimSuffix(name, lastName(name))
	isInNamespace := func(op record) bool { return isEndOf(prefix+lastName(opClass(op)), opClass(op)) }
	var ops []record
	for _, class := range slices.Sorted(maps.Keys(l.opsByCpp)) {
		for _, op := range l.opsByCpp[class] {
			if isText || isInNamespace(op) {
				ops = append(ops, op)
			}
		}
	}
	for _, op := range append(ops, l.opsOfLibrary(dialect)...) {
		spelt := prefix + lastName(opClass(op))
		if isText {
			spelt = fullName(op)
		}
		if spelt == name {
			return op, nil
		}
		others = append(others, spelt)
	}
	return record{}, others
}

// isEndOf reports whether name is the full one, as seen from any namespace around it.
func isEndOf(name, full string) bool { return strings.HasSuffix("::"+full, "::"+name) }

// unknownOp warns of an anchor that is not to be found. A name as in IR text still serves, if the tool knows the op.
func (l *loader) unknownOp(r record, name, hint string) passdef.Anchor {
	if !strings.Contains(name, ".") {
		l.unknownAnchor(r, "op", name, hint)
		return passdef.Anchor{}
	}
	if l.evaluated {
		l.warnf(r.Pos, "there is no op '%s' in these files or in the library, so '%s' may never run%s",
			name, r.text("argument"), hint)
	}
	return passdef.Anchor{Op: name}
}

func (l *loader) unknownAnchor(r record, kind, name, hint string) {
	if l.evaluated { // Otherwise its definition may have had a mistake.
		l.warnf(r.Pos, "there is no %s '%s' in these files or in the library, so '%s' runs on any op that it is given%s",
			kind, name, r.text("argument"), hint)
	}
}

func namespaceOf(cpp string) string {
	return strings.TrimSuffix(strings.TrimSuffix(cpp, lastName(cpp)), "::")
}

// opClass returns an op's name in C++.
func opClass(op record) string {
	name := op.Name
	if _, short, _ := strings.Cut(name, "_"); short != "" {
		name = short
	}
	return cppName(op.text("cppNamespace") + "::" + name)
}

// byEndOfName finds a record by its C++ name, as seen from any namespace around it.
func (l *loader) byEndOfName(table map[string][]record, name string, cppNameOf func(record) string) record {
	found := slices.DeleteFunc(slices.Clone(table[lastName(name)]), func(r record) bool {
		return !isEndOf(name, cppNameOf(r))
	})
	if len(found) == 0 {
		return record{}
	}
	return l.nearest(found)
}

// opsOfLibrary returns the definitions of the ops of one of the library's dialects, or nil if it has no such dialect.
func (l *loader) opsOfLibrary(dialect string) []record {
	ops, loaded := l.packages.libraryOps[dialect]
	if !loaded && l.isInLibrary(dialect) {
		reader := Config{Library: l.Library}.Reader()
		evaluated, _ := reader.LoadBuiltin("odsgen/" + libraryRoot(dialect)) // It has no mistakes.
		ops = slices.DeleteFunc(mentions(evaluated), func(r record) bool {
			return !r.isA("Op") || ownerOf(r).text("name") != dialect
		})
		l.packages.libraryOps[dialect] = ops
	}
	return ops
}

func libraryRoot(dialect string) string { return dialect + "/Ops.td" }

func (l *loader) isInLibrary(dialect string) bool {
	if l.Library == nil {
		return false
	}
	_, err := fs.Stat(l.Library, libraryRoot(dialect))
	return err == nil
}

// goDialect imports the dialect of that name whose Go a package can use: the module's, or else the library's.
// It returns nil if there is none.
func (l *loader) goDialect(name string) *Dialect {
	d := l.dialects[name]
	if d == nil || d.Module == "" {
		if !l.isInLibrary(name) {
			return nil
		}
		folder := spelledFolderName(name)
		d = &Dialect{Name: name, Package: folder, Folder: folder, Module: library}
	}
	isSame := func(other *Dialect) bool { return other.PublicPath() == d.PublicPath() }
	if !slices.ContainsFunc(l.dialect.Requires, isSame) {
		l.require(d)
	}
	return d
}

// viewOf returns an op's generated type, or nil if its dialect has no Go.
func (l *loader) viewOf(op record) *tree.Node {
	name, dialect := fullName(op), ownerOf(op).text("name")
	d := l.goDialect(dialect)
	if d == nil {
		return nil
	}
	if i := slices.IndexFunc(d.Ops, func(op *Op) bool { return op.Name == name }); i >= 0 {
		return tree.Qualified(d.PublicPath(), d.Ops[i].GoName)
	}
	if d.Extends != nil {
		d = d.Extends
	}
	if d.Module == library { // op may be LLVM's record for it.
		ops := l.opsOfLibrary(dialect)
		at := slices.IndexFunc(ops, func(other record) bool { return fullName(other) == name })
		if at < 0 {
			return nil
		}
		op = ops[at]
	}
	return tree.Qualified(d.PublicPath(), opName(op.Name, false))
}

func (l *loader) interfaceAnchor(r record, name string) passdef.Anchor {
	if shared, ok := sharedInterfaces()[name]; ok {
		return passdef.Anchor{Interface: name, GoType: shared.goType()}
	}
	if declared := l.byEndOfName(l.byCpp, name, interfaceName); declared.isA("OpInterface") {
		if i := l.ownInterface(declared); i != nil {
			return passdef.Anchor{Interface: name, GoType: tree.Qualified(i.Dialect.PublicPath(), i.GoName)}
		}
	}
	l.unknownAnchor(r, "Go for the interface", name, source.Suggest(name, maps.Keys(sharedInterfaces())))
	return passdef.Anchor{}
}

// dependentDialects returns the dialects that a pass names and that have Go, and lists the others.
func (l *loader) dependentDialects(r record) (found []passdef.Dialect) {
	isComma := func(c rune) bool { return c == ',' } // C++ takes several in one string.
	for class := range strings.FieldsFuncSeq(strings.Join(r.texts("dependentDialects"), ","), isComma) {
		d := l.goDialect(l.dialectOfClass(cppName(class)))
		if d == nil {
			l.omitf(r.posOf("dependentDialects"), "'%s' does not load %s, which is neither in these files nor in the library",
				r.text("argument"), oneLine(class))
		} else if dialect := (passdef.Dialect{Name: d.Name, ImportPath: d.PublicPath()}); !slices.Contains(found, dialect) {
			found = append(found, dialect)
		}
	}
	return found
}

// dialectOfClass returns the name of the dialect that a C++ class, such as arith::ArithDialect, is likely to be.
func (l *loader) dialectOfClass(class string) string {
	namespace := namespaceOf(class)
	stem := strings.TrimSuffix(lastName(class), "Dialect")
	var inNamespace []string
	for _, name := range slices.Sorted(maps.Keys(l.dialects)) {
		isInside := strings.HasSuffix("::"+l.dialects[name].namespace, "::"+namespace)
		if folderName(name) == folderName(stem) && (isInside || namespace == "") {
			return name
		}
		if isInside && namespace != "" {
			inNamespace = append(inNamespace, name)
		}
	}
	switch {
	case len(inNamespace) == 1:
		return inNamespace[0]
	case namespace == "":
		return strings.ToLower(stem)
	}
	return namespace
}
