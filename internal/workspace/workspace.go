// Package workspace is the Go module that odsgen writes into. It works out a whole change before
// it touches a file, and it replaces or removes only files that carry odsgen's header.
package workspace

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"

	"github.com/odsgen/odsgen/codegen"
	"github.com/odsgen/odsgen/ods"
)

// Workspace is a folder inside a Go module.
type Workspace struct {
	Root       string
	ImportPath string
}

// Find returns the folder out, or if that is empty the root of the module around the working directory.
func Find(out string) (Workspace, error) {
	start, err := filepath.Abs(out)
	if err != nil {
		return Workspace{}, err
	}
	for dir := start; ; dir = filepath.Dir(dir) {
		if data, err := os.ReadFile(filepath.Join(dir, "go.mod")); err == nil {
			module := modfile.ModulePath(data)
			if module == "" {
				return Workspace{}, fmt.Errorf("%s names no module", filepath.Join(dir, "go.mod"))
			} else if out == "" {
				return Workspace{dir, module}, nil
			}
			return Workspace{start, path.Join(module, filepath.ToSlash(strings.TrimPrefix(start, dir)))}, nil
		}
		if dir == filepath.Dir(dir) {
			return Workspace{}, fmt.Errorf("%s is in no Go module; run `go mod init` or `odsgen init` first", start)
		}
	}
}

func (w Workspace) abs(name string) string { return filepath.Join(w.Root, filepath.FromSlash(name)) }

func (w Workspace) exists(name string) bool {
	_, err := os.Lstat(w.abs(name))
	return err == nil
}

// Change is what a run will do.
type Change struct {
	Write  []codegen.File
	Remove []string
	// Orphans are hand-written files, which are kept, in the folder of a dialect that is gone.
	Orphans []string
	// Stubs counts the hooks that are still to be written.
	Stubs int
}

// sourceOf returns the source that a generated file's header names.
func sourceOf(content []byte) (source string, generated bool) {
	header, _, _ := bytes.Cut(content, []byte("\n"))
	source, generated = strings.CutPrefix(strings.TrimSpace(string(header)), codegen.HeaderPrefix)
	return strings.TrimSuffix(source, codegen.HeaderSuffix), generated
}

// Plan works out the change for the dialects. covers reports whether a source, named as in a header,
// lay under the run's paths, so that what was generated from it and is not now has gone stale.
func (w Workspace) Plan(dialects []*ods.Dialect, covers func(source string) bool) (Change, error) {
	files, err := codegen.Go(dialects)
	if err != nil {
		return Change{}, err
	}
	var change Change
	fresh, regenerated := map[string]bool{}, map[string]bool{}
	for _, f := range files {
		fresh[f.Path], regenerated[path.Dir(f.Path)] = true, true
	}
	old, err := w.generatedFiles()
	if err != nil {
		return Change{}, err
	}
	for _, f := range old {
		source, _ := sourceOf(f.Content)
		if !fresh[f.Path] && (regenerated[path.Dir(f.Path)] || covers(source)) {
			change.Remove = append(change.Remove, f.Path)
		} else {
			fresh[f.Path] = true
		}
	}
	change.Orphans = w.orphans(change.Remove)
	all, err := codegen.All(w.ImportPath, dialectFolders(fresh))
	if err != nil {
		return Change{}, err
	}
	files = append(files, all)
	for _, d := range dialects {
		stubs, unwritten, err := w.stubs(d)
		if err != nil {
			return Change{}, err
		}
		files, change.Stubs = append(files, stubs...), change.Stubs+unwritten
	}
	change.Write, err = w.differing(files)
	return change, err
}

func (w Workspace) orphans(removed []string) (orphans []string) {
	for _, name := range removed {
		if path.Base(name) == "bind_gen.go" {
			all, _ := fs.Glob(os.DirFS(w.Root), path.Dir(name)+"/*") // A folder's name has only letters and digits.
			orphans = append(orphans, slices.DeleteFunc(all, func(name string) bool { return slices.Contains(removed, name) })...)
		}
	}
	return orphans
}

func dialectFolders(files map[string]bool) (folders []string) {
	for name := range files {
		if strings.HasPrefix(name, "dialects/") && path.Base(name) == "bind_gen.go" {
			folders = append(folders, path.Base(path.Dir(name)))
		}
	}
	slices.Sort(folders)
	return folders
}

func (w Workspace) generatedFiles() (files []codegen.File, err error) {
	for _, pattern := range []string{"generated/*/*_gen.go", "dialects/*/*_gen.go"} {
		names, _ := fs.Glob(os.DirFS(w.Root), pattern) // The pattern is well formed.
		for _, name := range names {
			content, err := os.ReadFile(w.abs(name))
			if err != nil {
				return nil, err
			} else if _, generated := sourceOf(content); generated {
				files = append(files, codegen.File{Path: name, Content: content})
			}
		}
	}
	return files, nil
}

// differing drops the files that are up to date, and refuses to replace one that a person wrote.
func (w Workspace) differing(files []codegen.File) (changed []codegen.File, err error) {
	for _, f := range files {
		old, err := os.ReadFile(w.abs(f.Path))
		if _, generated := sourceOf(old); err == nil && !generated && !bytes.HasPrefix(old, []byte(codegen.MarkdownHeader)) {
			return nil, fmt.Errorf("%s was not written by odsgen, so it will not be replaced; move it away", w.abs(f.Path))
		} else if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		} else if !bytes.Equal(old, f.Content) {
			changed = append(changed, f)
		}
	}
	return changed, nil
}

// Replace writes generated files, unless a person wrote one of the files that are there.
func (w Workspace) Replace(files []codegen.File) error {
	changed, err := w.differing(files)
	if err != nil {
		return err
	}
	return w.Apply(Change{Write: changed})
}

// Apply writes every file beside its place first, and only then moves them all in.
func (w Workspace) Apply(change Change) error {
	const suffix = ".odsgen-tmp"
	for _, f := range change.Write {
		name := w.abs(f.Path)
		defer os.Remove(name + suffix) //nolint:errcheck // After a rename there is nothing to remove.
		if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
			return err
		}
		if err := os.WriteFile(name+suffix, f.Content, 0o666); err != nil {
			return err
		}
	}
	for _, f := range change.Write {
		if err := os.Rename(w.abs(f.Path)+suffix, w.abs(f.Path)); err != nil {
			return err
		}
	}
	for _, name := range change.Remove {
		if err := os.Remove(w.abs(name)); err != nil {
			return err
		}
		_ = os.Remove(filepath.Dir(w.abs(name))) // Succeeds only once the folder is empty.
	}
	return nil
}
