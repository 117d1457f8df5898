package ods

import (
	"maps"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	gomodule "golang.org/x/mod/module"

	"github.com/odsgen/odsgen/internal/generator/records"
	"github.com/odsgen/odsgen/internal/source"
)

var dialectName = regexp.MustCompile(`^[a-zA-Z_][a-zA-Z0-9_$]*$`)

// ownerOf returns the record of the dialect that an op, type or attribute is defined in.
func ownerOf(r record) record {
	if r.isA("Op") {
		return r.def("opDialect")
	}
	if r.isA("AttrOrTypeDef") {
		return r.def("dialect")
	}
	return record{}
}

// chooseDialects decides which dialects are generated, and where the Go of each other one is.
func (l *loader) chooseDialects(all []record) {
	declared := map[string]record{}
	for _, r := range all {
		if r.isA("Dialect") {
			l.declareDialect(r, declared)
		}
	}
	chosen := map[string]bool{}
	for _, name := range l.Dialects {
		chosen[name] = true
		if l.dialects[name] == nil && !l.diagnostics.Failed() {
			l.errorf(source.Pos{}, "these files define no dialect '%s'%s",
				name, source.Suggest(name, maps.Keys(l.dialects)))
		}
	}
	for _, r := range all {
		if len(l.Dialects) == 0 && (r.isA("Dialect") || ownerOf(r).exists()) && l.isUnderPaths(r) {
			chosen[r.text("name")+ownerOf(r).text("name")] = true
		}
	}
	if len(chosen) == 0 {
		chosen = l.dialectsOfRules(declared)
	}
	folders := map[string]*Dialect{}
	for _, name := range slices.Sorted(maps.Keys(l.dialects)) {
		d, r := l.dialects[name], declared[name]
		if !chosen[name] {
			if d.Module == "" && (len(l.Dialects) == 0 && l.isInModule(r) || l.wasGenerated(d)) {
				d.Module = l.Module
			}
			continue
		}
		if first := folders[d.Folder]; first != nil {
			l.errorf(d.Pos, "the dialects '%s' and '%s' would both be the package %s in Go; rename one",
				name, first.Name, d.Folder).Notef(first.Pos, "the other is here")
		}
		folders[d.Folder] = d
		l.within(d, r, func() { l.prepareDialect(d, r) })
	}
}

func (l *loader) isInModule(r record) bool {
	return !l.reader.IsBuiltin(r.Pos.File) && filepath.IsLocal(relativeTo(l.Root, r.Pos.File.Name))
}

func (l *loader) declareDialect(r record, declared map[string]record) {
	name := r.text("name")
	if first := l.dialects[name]; first != nil {
		if l.isUnderPaths(r) && l.isUnderPaths(declared[name]) {
			l.errorf(r.Pos, "the dialect '%s' is already defined", name).Notef(first.Pos, "first defined here")
		}
		return
	}
	if !dialectName.MatchString(name) || len(name) > records.MaxDialectName {
		l.within(nil, r, func() {
			l.errorf(r.posOf("name"), "%s needs a name made of letters, digits and underscores, at most %d, "+
				`as in: let name = "demo";`, r.label(), records.MaxDialectName)
		})
		return
	}
	d := &Dialect{
		Origin:    l.origin(r),
		Name:      name,
		Package:   folderName(name),
		Folder:    folderName(name),
		GivesWay:  r.flag("givesWay"),
		namespace: cppName(r.text("cppNamespace")),
	}
	l.startEmpty(d)
	if goPackage := r.text("goPackage"); goPackage != "" {
		if spelled := spelledFolderName(name); path.Base(goPackage) == spelled {
			d.Package, d.Folder = spelled, spelled
		}
		module, ok := strings.CutSuffix(goPackage, "/dialects/"+d.Folder)
		if !ok || gomodule.CheckImportPath(goPackage) != nil {
			l.errorf(r.posOf("goPackage"), "the goPackage of '%s' must be an import path that ends in /dialects/%s",
				name, d.Folder)
		}
		d.Module = module
	}
	l.dialects[name] = d
	declared[name] = r
}

// startEmpty gives a dialect the tables in which its definitions are entered.
func (l *loader) startEmpty(d *Dialect) {
	d.names = newScope("Dialect", "Hooks", "hooks", "dialect")
	d.spellings = map[textKey]claim{}
	d.constraints = map[constraintKey]*Constraint{}
	d.formats = map[string]*Format{}
	d.treeIndex = l.trees
}

// prepareDialect marks a dialect as generated. If another module declares it, this module extends it.
func (l *loader) prepareDialect(d *Dialect, r record) {
	if d.Module != "" && d.Module != l.Module && !l.isUnderPaths(r) {
		base := *d
		l.startEmpty(&base)
		d.Extends = &base
	}
	d.generated = true
	d.Module = l.Module
	if d.Extends == nil {
		l.addDialectHooks(d, r)
	}
}

// homeOf is home for an op, a type or an attribute.
func (l *loader) homeOf(r record) *Dialect { return l.home(l.dialects[ownerOf(r).text("name")], r) }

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
		hasOwnNamespace := d.namespace != "mlir"
		if hasOwnNamespace && (namespace == d.namespace || strings.HasPrefix(namespace, d.namespace+"::")) {
			score += 4
		}
		if d.Pos.File == r.Pos.File {
			score += 2
		} else if hasOwnNamespace && filepath.Dir(d.Pos.File.Name) == filepath.Dir(r.Pos.File.Name) {
			score++
		}
		if score > nearness {
			best, nearness = d, score
		}
	}
	return l.home(best, r)
}

func (l *loader) addDefinition(r record) {
	d := l.homeOf(r)
	if !ownerOf(r).exists() && !r.isA("Dialect") {
		d = l.dialectFor(r)
	}
	if d == nil || !d.generated {
		return
	}
	l.within(d, r, func() {
		size := len(r.Name) + len(r.textOf("summary")) + len(r.textOf("description")) + len(r.textOf("assemblyFormat"))
		if !l.spend(2 * size) {
			return
		}
		switch {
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
	leadsToOther := func(next *Dialect) bool { return next == other || next.imports(other, seen) }
	return slices.ContainsFunc(d.Requires, leadsToOther)
}

// require notes that the dialect being built uses the Go of d.
func (l *loader) require(d *Dialect) {
	if d != l.dialect && d != l.dialect.Extends && !slices.Contains(l.dialect.Requires, d) {
		l.dialect.Requires = append(l.dialect.Requires, d)
	}
}
