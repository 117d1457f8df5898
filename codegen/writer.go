package codegen

import (
	"github.com/odsgen/odsgen/codegen/internal/emit"
	"github.com/odsgen/odsgen/internal/generator/passdef"
	"github.com/odsgen/odsgen/internal/generator/tree"
	"github.com/odsgen/odsgen/ods"
)

// writer writes one Go file of a dialect.
type writer struct {
	*emit.File
	dialect *ods.Dialect
}

// side is one of a dialect's two packages, by the folder that it is in.
type side string

const (
	generatedSide side = "generated"
	publicSide    side = "dialects"
)

func (s side) folder(d *ods.Dialect) string {
	if p := passdef.Of(d); p != nil {
		return p.Dir
	}
	return string(s) + "/" + d.Folder
}

func newWriter(d *ods.Dialect, s side) writer {
	w := writer{emit.NewFile(d.Module+"/"+s.folder(d), d.Package), d}
	w.ImportName(ods.Runtime, "ir")
	w.ImportName(ods.Runtime+"/pred", "pred")
	w.ImportName(ods.Runtime+"/directive", "directive")
	for _, other := range d.Requires {
		w.ImportAlias(other.GeneratedPath(), other.Package+"gen")
		w.ImportAlias(other.PublicPath(), other.Package+"dialect")
	}
	if d.Extends != nil {
		w.ImportAlias(d.Extends.GeneratedPath(), "basegen")
		w.ImportAlias(d.Extends.PublicPath(), "base")
	}
	if p := passdef.Of(d); p != nil {
		w.nameImports(p)
	} else if s == publicSide {
		w.ImportAlias(d.GeneratedPath(), "gen")
	}
	return w
}

// declare adds a declaration under a doc comment of these paragraphs.
func (w writer) declare(declaration *tree.Node, paragraphs ...string) {
	w.Declare(docComment(paragraphs...), declaration)
}

// tree returns the tree behind a field of the model, or nil if the field is empty.
func (w writer) tree(c ods.Code) *tree.Node {
	found := tree.Find(w.dialect, string(c))
	if len(w.frozenHooks()) > 0 {
		return found.WithEachHook(w.hook)
	}
	return found
}

func (w writer) variables(vars []ods.Var) *tree.Node {
	return tree.Commas(mapped(vars, func(v ods.Var) *tree.Node {
		if v.Name == "" {
			return w.tree(v.Type)
		}
		return variable(v.Name, w.tree(v.Type))
	})...)
}

// signature returns a hook's parameters and results.
func (w writer) signature(h *ods.Hook) *tree.Node {
	template := "($0) ($1)"
	if len(h.Results) == 0 {
		template = "($0)"
	} else if len(h.Results) == 1 && h.Results[0].Name == "" {
		template = "($0) $1"
	}
	return tree.Text(template, w.variables(h.Params), w.variables(h.Results))
}
