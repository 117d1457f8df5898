// Package scaffold writes the files that a new downstream dialect starts from.
package scaffold

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"text/template"

	"golang.org/x/mod/module"

	"github.com/odsgen/odsgen/codegen"
	"github.com/odsgen/odsgen/defs"
	"github.com/odsgen/odsgen/internal/generator/passdef"
	"github.com/odsgen/odsgen/internal/generator/records"
	"github.com/odsgen/odsgen/internal/generator/workspace"
	"github.com/odsgen/odsgen/ods"
)

//go:embed templates
var templates embed.FS

// place is where a template goes.
type place struct {
	template, path string
	// isOptional is set for a file that the others do without, so one that is already there is no reason to refuse.
	isOptional bool
}

// placesFor lists the files of a dialect. The definitions come first.
func placesFor(name string) []place {
	return []place{
		{template: "dialect.td", path: "defs/" + name + ".td"},
		{template: "opt.go", path: "cmd/" + name + "-opt/main.go"},
		{template: "opt_test.go", path: "cmd/" + name + "-opt/main_test.go"},
		{template: "run.go", path: "cmd/" + name + "-run/main.go", isOptional: true},
		{template: "translate.go", path: "cmd/" + name + "-translate/main.go"},
	}
}

// meaningsFolder returns the package of meanings that all the dialects of a module share, and whether it exists.
// Its folder is meanings, with a number after it if the module uses that name for something else.
func meaningsFolder(w workspace.Workspace) (folder string, exists bool) {
	folder = "meanings"
	for n := 2; ; n++ {
		if _, err := os.Lstat(filepath.Join(w.Root, folder)); err != nil {
			return folder, false
		}
		files := os.DirFS(filepath.Join(w.Root, folder))
		names, _ := fs.Glob(files, "*.go") // The pattern is well formed.
		for _, name := range names {
			text, _ := fs.ReadFile(files, name) // A file that cannot be read lists no meanings.
			if bytes.Contains(text, []byte("func All() []interp.Meaning")) {
				return folder, true
			}
		}
		folder = "meanings" + strconv.Itoa(n)
	}
}

// Create writes the files for the dialect name into dir, with the Go that is generated for it, and
// returns what to tell the user. It works all of them out first, so a refusal changes nothing.
func Create(dir, name string, runtime Runtime) (report []string, err error) {
	root, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	if err := checkName(name); err != nil {
		return nil, err
	}
	goMod, err := moduleFile(root, name, runtime)
	if err != nil {
		return nil, err
	}
	w := workspace.Workspace{Root: root, ImportPath: goMod.Module.Mod.Path}
	// With no definitions to read, the packages are just the lists of the passes that the module has already.
	packages := ods.Read(ods.Config{Module: w.ImportPath, Root: w.Root}).Packages
	files, report, err := render(w, name, packages[len(packages)-1])
	if err != nil {
		return nil, err
	}
	change, err := generate(w, files[0], packages)
	if err != nil {
		return nil, err
	}
	content, err := goMod.Format()
	if err != nil {
		return nil, err
	}
	files = append(files, codegen.File{Path: "go.mod", Content: content})
	for _, f := range files {
		report = append(report, "wrote "+f.Path)
	}
	if outer, err := workspace.Find(root); err == nil && absent(w, "go.mod") == nil {
		report = append(report, fmt.Sprintf("this folder was %s, and is now a module of its own", outer.ImportPath))
	}
	change.Write = slices.Concat(change.Write, files)
	return report, w.Apply(change)
}

var dialectName = regexp.MustCompile(`^[a-z][a-z0-9_]*$`)

// coreDialects are those of the library that a new dialect cannot replace. The names of the others, such as tensor,
// were free before the library had them, and stay so: a module's own dialect wins in its tools.
var coreDialects = []string{"arith", "builtin", "cf", "func", "gpu", "index", "math", "memref", "scf", "spirv", "ub"}

func checkName(name string) error {
	if !dialectName.MatchString(name) {
		return fmt.Errorf("%q cannot name a dialect: it must be a lower-case letter, "+
			"and then lower-case letters, digits or '_'", name)
	}
	if len(name) > records.MaxDialectName {
		return fmt.Errorf("a dialect's name becomes part of file names, so it may have at most %d characters",
			records.MaxDialectName)
	}
	if slices.Contains(coreDialects, name) {
		return fmt.Errorf("%q cannot name a new dialect: odsgen's library has one of that name, "+
			"which it would replace", name)
	}
	if err := module.CheckFilePath(strings.ReplaceAll(name, "_", "")); err != nil {
		return fmt.Errorf("%q cannot name a dialect: the go command allows no folder of that name", name)
	}
	if _, _, ok := module.SplitPathVersion("example.com/" + name); !ok {
		return fmt.Errorf("%q cannot name a dialect: the go command would take it for a version", name)
	}
	return nil
}

// absent returns an error unless a file or folder could be made at each path.
func absent(w workspace.Workspace, paths ...string) error {
	for _, path := range paths {
		_, err := os.Lstat(filepath.Join(w.Root, path))
		if err == nil {
			return fmt.Errorf("%s is already there, and will not be replaced", path)
		}
		if !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

func render(w workspace.Workspace, name string, passes *ods.Dialect) (files []codegen.File, notes []string, err error) {
	meanings, isShared := meaningsFolder(w)
	prefix := strings.ToUpper(name[:1]) + strings.ReplaceAll(name[1:], "_", "")
	data := struct{ Name, Prefix, Module, PassesImport, PassList, Meanings string }{
		name, prefix, w.ImportPath, strconv.Quote(passes.PublicPath()), passdef.Of(passes).List, meanings,
	}
	if passes.Package != "passes" {
		data.PassesImport = "passes " + data.PassesImport
	}
	places := placesFor(name)
	if !isShared {
		places = append(places, place{template: "meanings.go", path: meanings + "/meanings.go"})
	}
	for _, place := range places {
		if folder := path.Dir(place.path); place.isOptional && absent(w, folder) != nil {
			notes = append(notes, fmt.Sprintf("did not write %s, because %s is already there", place.path, folder))
			continue
		}
		if err := absent(w, place.path); err != nil {
			return nil, nil, err
		}
		var out bytes.Buffer
		parsed := template.Must(template.ParseFS(templates, "templates/"+place.template+".tmpl"))
		if err := parsed.Execute(&out, data); err != nil {
			return nil, nil, err
		}
		files = append(files, codegen.File{Path: place.path, Content: out.Bytes()})
	}
	return files, notes, nil
}

// generate plans the Go for definitions that are not written yet, by reading them from a scratch folder.
func generate(w workspace.Workspace, definitions codegen.File, packages []*ods.Dialect) (workspace.Change, error) {
	scratch, err := os.MkdirTemp("", "odsgen")
	if err != nil {
		return workspace.Change{}, err
	}
	defer os.RemoveAll(scratch) //nolint:errcheck // It lies among the temporary files.
	path := filepath.Join(scratch, definitions.Path)
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return workspace.Change{}, err
	}
	if err := os.WriteFile(path, definitions.Content, 0o666); err != nil {
		return workspace.Change{}, err
	}
	config := ods.Config{Paths: []string{path}, Module: w.ImportPath, Root: scratch, Library: defs.Files}
	dialects, diagnostics := ods.Load(config)
	if diagnostics.Failed() {
		return workspace.Change{}, fmt.Errorf("%s could not be generated: %s", definitions.Path, diagnostics[0].Message)
	}
	if err := absent(w, "generated/"+dialects[0].Folder, "dialects/"+dialects[0].Folder); err != nil {
		return workspace.Change{}, err
	}
	return w.Plan(append(dialects, packages...), func(ods.Source) bool { return false })
}
