// Package scaffold writes the files that a new downstream dialect starts from.
package scaffold

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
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

// places gives where each template goes. %s is the dialect's name. The definitions come first.
var places = [...]struct{ template, path string }{
	{"dialect.td", "defs/%s.td"},
	{"opt.go", "cmd/%s-opt/main.go"},
	{"opt_test.go", "cmd/%s-opt/main_test.go"},
	{"run.go", "cmd/%s-run/main.go"},
	{"translate.go", "cmd/%s-translate/main.go"},
	{"meanings.go", meaningsPath},
}

// meaningsPath is the one file that all the dialects of a module share.
const meaningsPath = "meanings/meanings.go"

// hasMeanings reports whether the module has that file already. It fails if the folder holds something else.
func hasMeanings(w workspace.Workspace) (bool, error) {
	text, err := os.ReadFile(filepath.Join(w.Root, meaningsPath))
	if err == nil && bytes.Contains(text, []byte("func All() []interp.Meaning")) {
		return true, nil
	}
	return false, absent(w, filepath.Dir(meaningsPath))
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
	files, err := render(w, name, packages[len(packages)-1])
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

func render(w workspace.Workspace, name string, passes *ods.Dialect) (files []codegen.File, err error) {
	prefix := strings.ToUpper(name[:1]) + strings.ReplaceAll(name[1:], "_", "")
	data := struct{ Name, Prefix, Module, PassesImport, PassList string }{
		name, prefix, w.ImportPath, strconv.Quote(passes.PublicPath()), passdef.Of(passes).List,
	}
	if passes.Package != "passes" {
		data.PassesImport = "passes " + data.PassesImport
	}
	isShared, err := hasMeanings(w)
	if err != nil {
		return nil, err
	}
	for _, place := range places {
		path := strings.ReplaceAll(place.path, "%s", name)
		if path == meaningsPath && isShared {
			continue
		}
		if err := absent(w, path); err != nil {
			return nil, err
		}
		var out bytes.Buffer
		parsed := template.Must(template.ParseFS(templates, "templates/"+place.template+".tmpl"))
		if err := parsed.Execute(&out, data); err != nil {
			return nil, err
		}
		files = append(files, codegen.File{Path: path, Content: out.Bytes()})
	}
	return files, nil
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
