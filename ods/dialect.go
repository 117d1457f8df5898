package ods

import (
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	gomodule "golang.org/x/mod/module"

	"github.com/odsgen/odsgen/internal/source"
)

// maxDialectName keeps a folder's name within what file systems allow.
const maxDialectName = 100

var dialectName = regexp.MustCompile(`^[a-zA-Z_][a-zA-Z0-9_$]*$`)

// ownerOf returns the record of the dialect that an op, type or attribute is defined in.
func ownerOf(r record) record {
	if r.isA("Op") {
		return r.def("opDialect")
	} else if r.isA("AttrOrTypeDef") {
		return r.def("dialect")
	}
	return record{}
}

// chooseDialects decides which dialects are generated, and where the Go of each other one is.
func (l *loader) chooseDialects(records []record) {
	declared := map[string]record{}
	for _, r := range records {
		if r.isA("Dialect") {
			l.declareDialect(r, declared)
		}
	}
	chosen := map[string]bool{}
	for _, name := range l.Dialects {
		if chosen[name] = true; l.dialects[name] == nil && !l.diagnostics.Failed() {
			l.errorf(source.Pos{}, "these files define no dialect '%s'%s", name, source.Suggest(name, maps.Keys(l.dialects)))
		}
	}
	for _, r := range records {
		if len(l.Dialects) == 0 && (r.isA("Dialect") || ownerOf(r).exists()) && l.isUnderPaths(r) {
			chosen[r.text("name")+ownerOf(r).text("name")] = true
		}
	}
	folders := map[string]*Dialect{}
	for _, name := range slices.Sorted(maps.Keys(l.dialects)) {
		d, r := l.dialects[name], declared[name]
		if d.generated = chosen[name]; d.generated {
			if first := folders[d.Folder]; first != nil {
				l.errorf(d.Pos, "the dialects '%s' and '%s' would both be the package %s in Go; rename one", name, first.Name, d.Folder).Notef(first.Pos, "the other is here")
			}
			folders[d.Folder] = d
			l.within(d, r, func() { l.prepareDialect(d, r) })
		} else if d.Module == "" && (len(l.Dialects) == 0 && l.isInModule(r) || l.wasGenerated(d)) {
			d.Module = l.Module
		}
	}
}

func (l *loader) isInModule(r record) bool {
	return !l.reader.IsBuiltin(r.Pos.File) && filepath.IsLocal(relativeTo(l.Root, r.Pos.File.Name))
}

// wasGenerated reports whether an earlier run put the dialect into the module.
func (l *loader) wasGenerated(d *Dialect) bool {
	_, err := os.Stat(filepath.Join(l.Root, "generated", d.Folder, "dialect_gen.go"))
	return err == nil && l.Root != "" && l.Module != library
}

func (l *loader) declareDialect(r record, records map[string]record) {
	name := r.text("name")
	if first := l.dialects[name]; first != nil {
		if l.isUnderPaths(r) && l.isUnderPaths(records[name]) {
			l.errorf(r.Pos, "the dialect '%s' is already defined", name).Notef(first.Pos, "first defined here")
		}
		return
	}
	if !dialectName.MatchString(name) || len(name) > maxDialectName {
		l.within(nil, r, func() {
			l.errorf(r.posOf("name"), "%s needs a name made of letters, digits and underscores, at most %d, as in: let name = \"demo\";", r.label(), maxDialectName)
		})
		return
	}
	d := &Dialect{Origin: l.origin(r), Name: name, Folder: folderName(name), namespace: cppName(r.text("cppNamespace"))}
	d.Package, d.formats, d.hooks = d.Folder, map[string]*Format{}, map[string]*Hook{}
	d.names, d.byKey = newScope("Dialect", "Hooks", "hooks", "dialect"), map[string]*Constraint{}
	if goPackage := r.text("goPackage"); goPackage != "" {
		module, ok := strings.CutSuffix(goPackage, "/dialects/"+d.Folder)
		if d.Module = module; !ok || gomodule.CheckImportPath(goPackage) != nil {
			l.errorf(r.posOf("goPackage"), "the goPackage of '%s' must be an import path that ends in /dialects/%s", name, d.Folder)
		}
	}
	l.dialects[name], records[name] = d, r
}

func (l *loader) prepareDialect(d *Dialect, r record) {
	if d.Module != "" && d.Module != l.Module && !l.isUnderPaths(r) {
		base := *d
		base.generated, base.names, base.byKey, base.hooks = false, maps.Clone(d.names), map[string]*Constraint{}, map[string]*Hook{}
		d.Extends = &base
	}
	if d.Module = l.Module; d.Extends == nil {
		l.addDialectHooks(d, r)
	}
}

// home returns the dialect whose packages hold the Go for r, a definition in d.
func (l *loader) home(d *Dialect, r record) *Dialect {
	if d != nil && d.Extends != nil && !l.isUnderPaths(r) {
		return d.Extends
	}
	return d
}

// dialectFor returns the dialect that an enum or interface belongs to: the one in its C++ namespace,
// or failing that the one defined beside it. It may be nil.
func (l *loader) dialectFor(r record) (best *Dialect) {
	namespace, nearness := cppName(r.text("cppNamespace")), 0
	for _, name := range slices.Sorted(maps.Keys(l.dialects)) {
		d, score := l.dialects[name], 0
		if d.namespace != "mlir" && (namespace == d.namespace || strings.HasPrefix(namespace, d.namespace+"::")) {
			score += 4
		}
		if d.Pos.File == r.Pos.File {
			score += 2
		} else if filepath.Dir(d.Pos.File.Name) == filepath.Dir(r.Pos.File.Name) && (d.namespace != "mlir" || score > 0) {
			score++
		}
		if score > nearness {
			best, nearness = d, score
		}
	}
	return l.home(best, r)
}

func (l *loader) addDefinition(r record) {
	d := l.home(l.dialects[ownerOf(r).text("name")], r)
	if !ownerOf(r).exists() && !r.isA("Dialect") {
		d = l.dialectFor(r)
	}
	if d == nil || !d.generated {
		return
	}
	l.within(d, r, func() {
		switch {
		case !l.spend(2 * (len(r.textOf("description")) + len(r.textOf("summary")) + len(r.textOf("assemblyFormat")) + len(r.Name))):
		case r.isA("Op"):
			l.addOp(r)
		case r.isA("AttrOrTypeDef"):
			l.definition(r)
		case r.isA("EnumInfo"):
			l.enum(r)
		default:
			l.ownInterface(r)
		}
	})
}

// canImport reports whether the dialect being built can use the Go of d. Go has no import cycles,
// so of two dialects that refer to each other, the second knows the first only by name.
func (l *loader) canImport(d *Dialect) bool {
	return d != nil && d.Module != "" && (d == l.dialect || !d.imports(l.dialect, map[*Dialect]bool{}))
}

func (d *Dialect) imports(other *Dialect, seen map[*Dialect]bool) bool {
	if seen[d] {
		return false
	}
	seen[d] = true
	return slices.ContainsFunc(d.Requires, func(next *Dialect) bool { return next == other || next.imports(other, seen) })
}

// require notes that the dialect being built uses the Go of d.
func (l *loader) require(d *Dialect) {
	if d != l.dialect && d != l.dialect.Extends && !slices.Contains(l.dialect.Requires, d) {
		l.dialect.Requires = append(l.dialect.Requires, d)
	}
}

// fromLibrary returns odsgen's own dialect of that name, or nil. It stands in for one of LLVM's
// that a definition refers to and that is not being generated.
func (l *loader) fromLibrary(name string) *Dialect {
	d, loaded := l.libraries[name]
	if loaded || l.Library == nil {
		return d
	}
	inner := newLoader(Config{Dialects: []string{name}, Module: library, Library: l.Library})
	inner.reader.Mounts = nil
	root := path.Join(folderName(name), "Ops.td")
	if _, err := fs.Stat(l.Library, root); err == nil {
		evaluated, _ := inner.reader.LoadBuiltin("odsgen/" + root) // The library's own tests keep it free of mistakes.
		records := slices.DeleteFunc(mentions(evaluated), func(r record) bool { return r.isA("Op") })
		d = inner.build(records)[0]
	}
	l.libraries[name] = d
	return d
}
