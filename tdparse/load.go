package tdparse

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/odsgen/odsgen/internal/source"
	"github.com/odsgen/odsgen/tdparse/internal/syntax"
)

// Pos is a place in a file. Its String is file:line:column.
type Pos = source.Pos

// Diagnostics is a list of errors and warnings. Failed reports whether any is an error,
// and Print shows each with its source line.
type Diagnostics = source.Diagnostics

// Loader reads files and their includes. Each file is read once, however often it is included.
// A Loader is for one goroutine.
type Loader struct {
	// IncludeDirs are searched after the working directory and before the includer's own folder.
	IncludeDirs []string
	// Builtin holds the files to use when no folder has them.
	Builtin fs.FS
	// Mounts says which folder a leading folder of an included name stands for, before any search.
	Mounts map[string]string
	// Macros are defined before the first line is read.
	Macros []string

	files        map[string]*source.File // By absolute path, or by name for a builtin one.
	builtinNames map[string]string
}

// Records is what a file evaluates to.
type Records struct {
	// Defs are in the order of their definition.
	Defs []*Record

	classes []string
}

// Load evaluates the file at path. After a mistake it still returns the records that were sound.
func (l *Loader) Load(path string) (*Records, Diagnostics) { return l.evaluate(l.read(path)) }

// LoadBuiltin is Load for a file of Builtin.
func (l *Loader) LoadBuiltin(name string) (*Records, Diagnostics) {
	return l.evaluate(l.builtin(name))
}

// IsBuiltin reports whether the file came from Builtin.
func (l *Loader) IsBuiltin(file *source.File) bool {
	return !filepath.IsAbs(file.Name) && l.files[file.Name] == file
}

func (l *Loader) builtin(name string) (*source.File, error) {
	return l.cached(name, name, func(name string) ([]byte, error) { return fs.ReadFile(l.Builtin, name) })
}

func (l *Loader) newEvaluator() *evaluator {
	return &evaluator{
		classes: map[string]*Record{}, multiclasses: map[string]*Record{}, defs: map[string]*Record{},
		globals: map[string]Value{}, typeAliases: map[string]*valueType{}, broken: map[string]bool{},
		instances: map[string]*Record{}, whereIs: l.whereIs,
	}
}

func (l *Loader) evaluate(file *source.File, err error) (*Records, Diagnostics) {
	e := l.newEvaluator()
	for _, name := range l.Macros {
		if !syntax.IsMacroName(name) {
			err = fmt.Errorf("'%s' is not a macro name", name)
		}
	}
	if err != nil {
		e.diagnostics.Addf(source.Error, source.Pos{}, "%v", err)
		return &Records{}, e.diagnostics
	}
	e.statements(syntax.Parse(file, l.Macros, l.open))
	records := &Records{Defs: slices.DeleteFunc(e.order, func(r *Record) bool { return r.broken })}
	for name := range e.classes {
		records.classes = append(records.classes, name)
	}
	return records, e.diagnostics
}

// whereIs returns the file of Builtin that defines a class or def, or "".
func (l *Loader) whereIs(name string) string {
	if l.Builtin == nil {
		return ""
	}
	if l.builtinNames == nil {
		l.builtinNames = map[string]string{}
		for _, file := range l.builtinFiles() {
			data, _ := fs.ReadFile(l.Builtin, file) // It was just listed.
			for _, found := range definedName.FindAllSubmatch(data, -1) {
				l.builtinNames[string(found[1])+string(found[2])] = file
			}
		}
	}
	return l.builtinNames[name]
}

// definedName matches `def Name`, `class Name`, and a name in the list of a foreach that defines each.
var definedName = regexp.MustCompile(`(?m)^\s*(?:def|class) ([A-Z]\w+)[ <;]|"([A-Z]\w+(?:Interface|Adaptor))"[,\]]`)

func (l *Loader) builtinFiles() []string {
	deep, _ := fs.Glob(l.Builtin, "*/*/*.td") // The patterns are well formed.
	shallow, _ := fs.Glob(l.Builtin, "*/*.td")
	return append(deep, shallow...)
}

// Includes returns the paths of the files that the file at path itself includes.
// Mistakes are left for Load to report.
func (l *Loader) Includes(path string) (paths []string) {
	file, err := l.read(path)
	if err != nil {
		return nil
	}
	for _, name := range syntax.Includes(file, l.Macros) {
		if included, err := l.open(name, file); err == nil {
			paths = append(paths, included.Name)
		}
	}
	return paths
}

func (l *Loader) read(path string) (*source.File, error) {
	key, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	return l.cached(key, path, readLimited)
}

// maxFileSize also ends the reading of a device that never does.
const maxFileSize = 256 << 20

func readLimited(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close() //nolint:errcheck // It was only read.
	var data bytes.Buffer
	if info, err := file.Stat(); err == nil {
		data.Grow(int(min(info.Size(), maxFileSize)) + bytes.MinRead)
	}
	if _, err = data.ReadFrom(io.LimitReader(file, maxFileSize+1)); data.Len() > maxFileSize {
		err = fmt.Errorf("%s is larger than the limit of %d bytes", path, maxFileSize)
	}
	return data.Bytes(), err
}

func (l *Loader) cached(key, name string, read func(string) ([]byte, error)) (*source.File, error) {
	if file := l.files[key]; file != nil {
		return file, nil
	}
	data, err := read(name)
	if err != nil {
		return nil, err
	}
	file, err := source.NewFile(name, data)
	if l.files == nil {
		l.files = map[string]*source.File{}
	}
	l.files[key] = file
	return file, err
}

func (l *Loader) open(name string, from *source.File) (*source.File, error) {
	if top, rest, _ := strings.Cut(name, "/"); l.Mounts[top] != "" {
		if file, err := l.read(filepath.Join(l.Mounts[top], rest)); !errors.Is(err, fs.ErrNotExist) {
			return file, err
		}
	}
	dirs := slices.Concat([]string{""}, l.IncludeDirs, []string{filepath.Dir(from.Name)})
	if filepath.IsAbs(name) {
		dirs = dirs[:1]
	}
	for _, dir := range dirs {
		if file, err := l.read(filepath.Join(dir, name)); !errors.Is(err, fs.ErrNotExist) {
			return file, err
		}
	}
	hint := "; add its folder with -I"
	if l.Builtin != nil {
		if file, err := l.builtin(name); err == nil {
			return file, nil
		}
		if suggestion := source.Suggest(name, slices.Values(l.builtinFiles())); suggestion != "" {
			hint = suggestion
		}
	}
	return nil, fmt.Errorf("cannot find '%s'%s", name, hint)
}
