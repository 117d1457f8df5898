package ods

import (
	"embed"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/odsgen/odsgen/internal/generator/goname"
	"github.com/odsgen/odsgen/internal/generator/tree"
	"github.com/odsgen/odsgen/internal/source"
	"github.com/odsgen/odsgen/tdparse"
)

//go:embed prelude
var prelude embed.FS

// Diagnostics is a list of errors and warnings. Its Print method shows each with its source line.
type Diagnostics = tdparse.Diagnostics

// Config says what to read, and for which Go module.
type Config struct {
	// Paths are .td files, or folders of them.
	Paths, IncludeDirs, Macros []string
	// Dialects names those to generate. If it is empty, all with definitions under Paths are.
	Dialects []string
	// Module and Root are the import path and folder of the Go module that gets the code.
	Module, Root string
	// Library holds odsgen's own definitions, which are included as odsgen/<dialect>/<file>.
	Library fs.FS
	// Strict makes an error of a rule that can never match or never stop, which is otherwise left out with a warning.
	Strict bool
	// Audit goes through the definitions of dialects once more, to complete the Module's Omissions.
	Audit bool
}

// builtinFS is the prelude, with the library under odsgen/.
type builtinFS struct{ library fs.FS }

func (b builtinFS) Open(name string) (fs.File, error) {
	file, err := prelude.Open(path.Join("prelude", name))
	if rest, ours := strings.CutPrefix(name, "odsgen/"); err != nil && ours && b.library != nil {
		return b.library.Open(rest)
	}
	return file, err
}

// Reader returns a TableGen loader that falls back on the prelude and the library.
func (c Config) Reader() *tdparse.Loader {
	reader := &tdparse.Loader{IncludeDirs: c.IncludeDirs, Macros: c.Macros, Builtin: builtinFS{c.Library}}
	reader.Replaceable = replaceable
	if c.Module == library {
		// In odsgen's own checkout the files on disk are newer than those embedded in the command.
		reader.Mounts = map[string]string{"odsgen": relativeTo(".", filepath.Join(c.Root, "defs"))}
	}
	return reader
}

// identity tells whether two records, perhaps from the evaluation of different files, are one definition.
type identity struct {
	name string
	pos  source.Pos
}

func (r record) identity() identity {
	if r.Anonymous {
		return identity{r.text("className") + r.text("cppInterfaceName"), r.Pos}
	}
	return identity{r.Name, r.Pos}
}

// loader builds the model. It lives for one call of Read.
type loader struct {
	Config
	reader      *tdparse.Loader
	backEnds    []backEnd
	diagnostics source.Diagnostics
	omissions   source.Diagnostics
	inPaths     map[string]bool // Absolute paths of the files that were asked for.

	dialects map[string]*Dialect
	// byCpp finds TypeDefs, AttrDefs, enums and interfaces by their C++ name, in full and by its last part.
	byCpp      map[string][]record
	opsByCpp   map[string][]record
	enums      map[enumKey]*Enum
	defs       map[identity]*Def
	interfaces map[identity]*Interface
	tests      map[testKey]*tree.Node
	parsedCpp  map[placedText]*cpp
	libraries  map[string]*Dialect
	// implemented has the C++ name of each interface that some TypeDef or AttrDef implements.
	implemented map[string]bool
	files       map[*source.File]fileFacts

	packages packages
	rules    ruleIndex
	// excused has the rules whose mistakes an earlier build has reported, and which are left out.
	excused map[*tdparse.Record]bool
	// evaluations has the records of each file that no other includes.
	evaluations [][]record

	// plans has what an earlier build has decided about the hooks of each package, by its import path.
	plans map[string]hookPlan
	// firstEdition is set while the loader only works out which hooks the first release asked for.
	firstEdition bool
	// evaluated is set if no record was lost to a mistake in the TableGen.
	evaluated bool
	// errors counts mistakes, also those that are reported once for many definitions.
	errors int
	// work is what has been spent of maxWork.
	work int

	// trees has the tree of each Code in the model, and parsedGo that of each piece of Go in a definition.
	trees    *tree.Index
	parsedGo map[string]*tree.Node
	goNames  goNames

	// The dialect and definition being built.
	dialect *Dialect
	subject record
}

// evaluate returns the records of all the files that were asked for.
func (l *loader) evaluate() (all []record) {
	for _, root := range l.roots() {
		evaluated, diagnostics := l.reader.Load(root)
		l.diagnostics.Add(diagnostics...)
		l.standForIncludes(root, evaluated)
		l.evaluations = append(l.evaluations, mentions(evaluated))
	}
	return slices.Concat(l.evaluations...)
}

func newLoader(config Config) *loader {
	l := &loader{
		Config:      config,
		reader:      config.Reader(),
		inPaths:     map[string]bool{},
		dialects:    map[string]*Dialect{},
		byCpp:       map[string][]record{},
		opsByCpp:    map[string][]record{},
		enums:       map[enumKey]*Enum{},
		defs:        map[identity]*Def{},
		interfaces:  map[identity]*Interface{},
		tests:       map[testKey]*tree.Node{},
		libraries:   map[string]*Dialect{},
		implemented: map[string]bool{},
		files:       map[*source.File]fileFacts{},
		trees:       tree.NewIndex(),
		parsedCpp:   map[placedText]*cpp{},
		parsedGo:    map[string]*tree.Node{},
		goNames:     goNames{checked: map[string][]goname.Unknown{}},
	}
	l.backEnds = newBackEnds(l)
	return l
}

func mentions(evaluated *tdparse.Records) (all []record) {
	for _, def := range evaluated.Defs {
		all = append(all, record{def, def.Pos})
	}
	return all
}

// within runs f while r is the definition being built, for dialect d.
func (l *loader) within(d *Dialect, r record, f func()) {
	dialect, subject := l.dialect, l.subject
	l.dialect, l.subject = d, r
	f()
	l.dialect, l.subject = dialect, subject
}

func (l *loader) build(all []record) (generated []*Dialect) {
	definitions := l.definitionsIn(all)
	if len(definitions) > maxDefinitions {
		l.errorf(definitions[maxDefinitions].Pos,
			"there are more than the limit of %d ops, types, attributes and enums", maxDefinitions)
		return nil
	}
	l.findRules()
	l.chooseDialects(definitions)
	l.findPackages(all)
	for _, r := range definitions {
		if l.work > maxWork {
			break
		}
		l.work -= workPerDefinition
		l.addDefinition(r)
	}
	l.buildRules()
	l.buildPasses(all)
	for _, name := range slices.Sorted(maps.Keys(l.dialects)) {
		d := l.dialects[name]
		if !d.generated {
			continue
		}
		if d.Source.Included && len(d.Ops) > 0 {
			d.Source = d.Ops[0].Source // It goes stale with the definitions that were asked for.
		}
		l.within(d, record{}, func() { l.addRuleMethods(d) })
		nameConstraints(d)
		generated = append(generated, d)
	}
	l.reportUnknownNames()
	return append(generated, l.rules.carriers...)
}

// definitionsIn indexes the records that generate anything, and returns each once, however many files define it.
func (l *loader) definitionsIn(all []record) (definitions []record) {
	// An enum that a class of the library makes belongs where its attribute is defined.
	for _, r := range all {
		enum := r.def("enum")
		if enum.exists() && enum.Anonymous && l.reader.IsBuiltin(enum.Pos.File) && r.isA("EnumAttr") {
			enum.Pos = r.Pos
		}
	}
	seen := map[identity]bool{}
	for _, r := range all {
		if !r.Anonymous && seen[r.identity()] || r.Anonymous && r.isA("Pred") {
			continue
		}
		seen[r.identity()] = true
		if l.index(r) {
			definitions = append(definitions, r)
		}
	}
	return definitions
}
