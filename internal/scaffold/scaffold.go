// Package scaffold writes the files that a new downstream dialect starts from.
package scaffold

import (
	"bytes"
	"cmp"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"text/template"

	"golang.org/x/mod/modfile"

	"github.com/odsgen/odsgen/codegen"
	"github.com/odsgen/odsgen/internal/workspace"
)

const library = "github.com/odsgen/odsgen"

//go:embed templates
var templates embed.FS

// places gives where each template goes. %s is the dialect's name.
var places = [...]struct{ template, path string }{
	{"dialect.td", "defs/%s.td"},
	{"opt.go", "cmd/%s-opt/main.go"},
	{"opt_test.go", "cmd/%s-opt/main_test.go"},
	{"translate.go", "cmd/%s-translate/main.go"},
}

// Runtime is the odsgen that the new module uses: a local checkout, or else a released version.
type Runtime struct{ Version, Checkout string }

var validName = regexp.MustCompile(`^[a-z][a-z0-9_]*$`)

// Create writes the files for the dialect name into dir. It changes nothing if any of them is there.
func Create(dir, name string, runtime Runtime) (workspace.Workspace, error) {
	root, err := filepath.Abs(dir)
	if err != nil {
		return workspace.Workspace{}, err
	} else if !validName.MatchString(name) {
		return workspace.Workspace{}, fmt.Errorf("'%s' cannot name a dialect; use lower-case letters, digits and underscores", name)
	}
	goMod, module, err := moduleFile(root, name, runtime)
	if err != nil {
		return workspace.Workspace{}, err
	}
	files := []codegen.File{{Path: "go.mod", Content: goMod}}
	for _, place := range places {
		file := codegen.File{Path: fmt.Sprintf(place.path, name)}
		if _, err := os.Lstat(filepath.Join(root, file.Path)); err == nil {
			return workspace.Workspace{}, fmt.Errorf("%s is already there, and will not be replaced", file.Path)
		}
		var out bytes.Buffer
		data := struct{ Name, Prefix, Module string }{name, strings.ToUpper(name[:1]) + strings.ReplaceAll(name[1:], "_", ""), module}
		if err := template.Must(template.ParseFS(templates, "templates/"+place.template+".tmpl")).Execute(&out, data); err != nil {
			return workspace.Workspace{}, err
		}
		file.Content = out.Bytes()
		files = append(files, file)
	}
	w := workspace.Workspace{Root: root, ImportPath: module}
	return w, w.Apply(workspace.Change{Write: files})
}

// moduleFile returns go.mod, new or as it is, with odsgen required and named as a tool.
func moduleFile(root, name string, runtime Runtime) (content []byte, module string, err error) {
	path := filepath.Join(root, "go.mod")
	content, err = os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		content, err = fmt.Appendf(nil, "module example.com/%s\n\ngo 1.26.0\n", name), nil
	}
	if err != nil {
		return nil, "", err
	}
	file, err := modfile.Parse(path, content, nil)
	if err != nil {
		return nil, "", err
	} else if file.Module == nil {
		return nil, "", fmt.Errorf("%s names no module", path)
	}
	if err := useRuntime(file, runtime); err != nil {
		return nil, "", err
	}
	content, err = file.Format()
	return content, file.Module.Mod.Path, err
}

func useRuntime(file *modfile.File, runtime Runtime) error {
	for _, required := range file.Require {
		if required.Mod.Path == library && runtime.Checkout == "" {
			return file.AddTool(library + "/cmd/odsgen")
		}
	}
	if runtime.Checkout != "" {
		checkout, err := filepath.Abs(runtime.Checkout)
		if data, _ := os.ReadFile(filepath.Join(checkout, "go.mod")); err != nil || modfile.ModulePath(data) != library {
			return fmt.Errorf("%s is no checkout of %s", runtime.Checkout, library)
		}
		if err := file.AddReplace(library, "", checkout, ""); err != nil {
			return err
		}
	} else if runtime.Version == "" {
		return errors.New("this odsgen was built from a checkout and has no version to pin; give that checkout with --runtime DIR")
	}
	return errors.Join(file.AddRequire(library, cmp.Or(runtime.Version, "v0.0.0")), file.AddTool(library+"/cmd/odsgen"))
}
