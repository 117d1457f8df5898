package workspace

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"strings"

	"github.com/odsgen/odsgen/codegen"
	"github.com/odsgen/odsgen/ods"
)

// Unwritten returns the dialect's hooks that its package does not declare, and those that are still stubs.
func (w Workspace) Unwritten(d *ods.Dialect) (missing, stubs []codegen.Need, err error) {
	isStub, err := w.functions("dialects/" + d.Folder)
	if err != nil {
		return nil, nil, err
	}
	for _, need := range codegen.Needs(d) {
		if stub, declared := isStub[need.Key()]; !declared {
			missing = append(missing, need)
		} else if stub {
			stubs = append(stubs, need)
		}
	}
	return missing, stubs, nil
}

func (w Workspace) stubs(d *ods.Dialect) (files []codegen.File, unwritten int, err error) {
	missing, stubs, err := w.Unwritten(d)
	if err == nil {
		files, err = codegen.Stubs(d, missing, w.exists)
	}
	return files, len(missing) + len(stubs), err
}

// functions says, for each function and method in a folder's hand-written files, whether it is a stub.
func (w Workspace) functions(folder string) (map[string]bool, error) {
	isStub := map[string]bool{}
	names, _ := fs.Glob(os.DirFS(w.Root), folder+"/*.go") // A folder's name has only letters and digits.
	for _, name := range names {
		if strings.HasSuffix(name, "_gen.go") || strings.HasSuffix(name, "_test.go") {
			continue
		}
		text, err := os.ReadFile(w.abs(name))
		if err != nil {
			return nil, err
		}
		file, err := parser.ParseFile(token.NewFileSet(), w.abs(name), text, parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		for _, decl := range file.Decls {
			if f, ok := decl.(*ast.FuncDecl); ok {
				isStub[receiverPrefix(f)+f.Name.Name] = strings.Contains(string(text[f.Pos()-file.FileStart:f.End()-file.FileStart]), codegen.StubMark)
			}
		}
	}
	return isStub, nil
}

func receiverPrefix(f *ast.FuncDecl) string {
	if f.Recv == nil || len(f.Recv.List) == 0 {
		return ""
	}
	receiver := f.Recv.List[0].Type
	if pointer, ok := receiver.(*ast.StarExpr); ok {
		receiver = pointer.X
	}
	if name, ok := receiver.(*ast.Ident); ok {
		return name.Name + "."
	}
	return "."
}
