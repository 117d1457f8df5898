package codegen

import (
	"bytes"
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/odsgen/odsgen/ods"
)

// Running gofmt on a dialect costs more than all the rest of its generation. So the declarations that
// there are many of, those of ops, enums and stubs, are laid out here just as gofmt would leave them.
// Anything irregular still goes through gofmt: a whole file, or one declaration by way of formatted.

// The sizes up to which gofmt keeps something on one line.
const (
	maxShortFunc      = 100
	maxShortInterface = 30
)

// file is a Go file being written.
type file struct {
	*jen.File
	// qualifiers has what jennifer writes before a name of each package, such as "ir.".
	qualifiers map[string]string
	// laidOut has the declarations of a file that needs no gofmt. Jennifer would copy them four times.
	laidOut []string
	err     error
}

// qualifier imports a package. Asking jennifer once, rather than for each name, halves the cost of a file.
func (f *file) qualifier(importPath string) string {
	qualifier, known := f.qualifiers[importPath]
	if !known && importPath != "" {
		var out strings.Builder
		f.err = cmp.Or(f.err, jen.Qual(importPath, "x").RenderWithFile(&out, f.File))
		qualifier = strings.TrimSuffix(out.String(), "x")
		f.qualifiers[importPath] = qualifier
	}
	return qualifier
}

// width returns the number of bytes that c takes in this file.
func (f *file) width(c ods.Code) (n int) {
	for importPath, text := range c.Parts() {
		n += len(f.qualifier(importPath)) + len(text)
	}
	return n
}

// declare adds a declaration that is laid out already, under its doc comment.
func (f *file) declare(declaration ods.Code, paragraphs ...string) {
	comment := docComment(paragraphs...)
	var text strings.Builder
	text.Grow(1 + len(comment) + len(declaration))
	text.WriteString("\n")
	text.WriteString(comment)
	for importPath, part := range declaration.Parts() {
		text.WriteString(f.qualifier(importPath))
		text.WriteString(part)
	}
	f.laidOut = append(f.laidOut, text.String())
}

// formatted adds the declarations that write makes, and runs gofmt on them.
func (f *file) formatted(write func(*jen.File)) {
	inner := *f.File
	var out strings.Builder
	declarations := jen.CustomFunc(jen.Options{Multi: true}, func(g *jen.Group) {
		inner.Group = g
		write(&inner)
	})
	f.err = cmp.Or(f.err, declarations.RenderWithFile(&out, f.File))
	f.laidOut = append(f.laidOut, "\n"+strings.TrimSpace(out.String()))
}

// afterHead returns the whole file, given the package clause and the imports as jennifer writes them.
func (f *file) afterHead(head []byte) []byte {
	head = bytes.TrimSpace(head)
	if before, imports, ok := bytes.Cut(head, []byte("import (")); ok {
		imports = bytes.ReplaceAll(bytes.TrimSuffix(imports, []byte("\n)")), []byte("\n"), []byte("\n\t"))
		head = slices.Concat(before, []byte("import ("), imports, []byte("\n)"))
	}
	size := len(head) + 1
	for _, declaration := range f.laidOut {
		size += len(declaration) + 1
	}
	text := append(make([]byte, 0, size), head...)
	for _, declaration := range f.laidOut {
		text = append(append(text, '\n'), declaration...)
	}
	return append(text, '\n')
}

var regularCode = regexp.MustCompile(`^(?:[\w.$\[\])]|, |\((?:[\w$)]))*$`)

// isRegular reports whether gofmt is sure to leave an expression as it is.
func isRegular(c ods.Code) bool { return regularCode.MatchString(c.Plain()) }

// enclose puts each line one step in, between open and end.
func enclose(open ods.Code, lines []ods.Code, after, end string) ods.Code {
	var out strings.Builder
	size := len(open) + len(end) + 1
	for _, l := range lines {
		size += len(l) + len(after) + len("\n\t")
	}
	out.Grow(size)
	out.WriteString(string(open))
	for _, l := range lines {
		out.WriteString("\n\t")
		out.WriteString(strings.ReplaceAll(string(l), "\n", "\n\t"))
		out.WriteString(after)
	}
	out.WriteString("\n" + end)
	return ods.Code(out.String())
}

func block(head ods.Code, statements ...ods.Code) ods.Code {
	return enclose(head+" {", statements, "", "}")
}

// shortFunc is a function of one statement, on one line if it fits.
func (f *file) shortFunc(head, statement ods.Code) ods.Code {
	size := f.width(head) + f.width(statement)
	if strings.HasPrefix(string(head), "func ") {
		size++ // gofmt counts one more for a declaration than for a literal.
	}
	if size > maxShortFunc {
		return block(head, statement)
	}
	return head + " { " + statement + " }"
}

// pair is a field of a struct, a constant, or an item of a keyed literal.
type pair struct {
	name  string
	value ods.Code
}

// align lines the values up in each run of pairs that take one line.
func align(pairs []pair, mark string) []ods.Code {
	lines := make([]ods.Code, 0, len(pairs))
	isLong := func(p pair) bool { return strings.Contains(string(p.value), "\n") }
	for len(pairs) > 0 {
		n, widest := 1, len(pairs[0].name)
		for ; n < len(pairs) && !isLong(pairs[0]) && !isLong(pairs[n]); n++ {
			widest = max(widest, len(pairs[n].name))
		}
		for _, p := range pairs[:n] {
			lines = append(lines, ods.Code(p.name+mark+strings.Repeat(" ", widest-len(p.name)+1))+p.value)
		}
		pairs = pairs[n:]
	}
	return lines
}

// keyed is a struct literal with one field a line.
func keyed(goType ods.Code, fields []pair) ods.Code {
	return enclose(goType+"{", align(fields, ":"), ",", "}")
}

// withList appends a field whose value is a list, unless that is empty.
func withList(fields []pair, name, goType string, items []ods.Code) []pair {
	switch len(items) {
	case 0:
		return fields
	case 1:
		return append(fields, pair{name, ods.Go(goType) + "{" + items[0] + "}"})
	}
	return append(fields, pair{name, enclose(ods.Go(goType)+"{", items, ",", "}")})
}

func structType(name string, fields ...pair) ods.Code {
	return block(ods.Code("type "+name+" struct"), align(fields, "")...)
}

func constants(specs []pair) ods.Code {
	if len(specs) == 0 {
		return "const ()"
	}
	return enclose("const (", align(specs, ""), "", ")")
}

func variables(vars []ods.Var) ods.Code {
	list := make([]ods.Code, len(vars))
	for i, v := range vars {
		if list[i] = v.Type; v.Name != "" {
			list[i] = ods.Code(v.Name) + " " + v.Type
		}
	}
	return "(" + join(list, ", ") + ")"
}

// signature returns a hook's parameters and results.
func signature(h *ods.Hook) ods.Code {
	switch {
	case len(h.Results) == 0:
		return variables(h.Params)
	case len(h.Results) == 1 && h.Results[0].Name == "":
		return variables(h.Params) + " " + h.Results[0].Type
	}
	return variables(h.Params) + " " + variables(h.Results)
}
