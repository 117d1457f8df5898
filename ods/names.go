package ods

import (
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/odsgen/odsgen/internal/source"
)

// Every Go name that is generated is chosen in this file.

func isWordRune(r rune) bool {
	return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9'
}

func identifierLength(text string) int {
	if i := strings.IndexFunc(text, func(r rune) bool { return !isWordRune(r) && r != '_' }); i >= 0 {
		return i
	}
	return len(text)
}

// camel joins the words of a name, each with a capital: source_type gives SourceType.
// An underscore between two digits stays, so that v1_10 and v11_0 differ.
func camel(name string) string {
	var out strings.Builder
	for word := range strings.FieldsFuncSeq(name, func(r rune) bool { return !isWordRune(r) }) {
		if text := out.String(); text != "" && unicode.IsDigit(rune(text[len(text)-1])) && unicode.IsDigit(rune(word[0])) {
			out.WriteByte('_')
		}
		out.WriteString(strings.ToUpper(word[:1]) + word[1:])
	}
	return out.String()
}

func exportedName(name string) string {
	name = camel(name)
	if name == "" || unicode.IsDigit(rune(name[0])) {
		return "X" + name
	}
	return name
}

// Unexported returns the name with its first word in lower case: GLAbsOp gives glAbsOp.
func Unexported(name string) string {
	capitals := strings.IndexFunc(name, func(r rune) bool { return !unicode.IsUpper(r) })
	switch {
	case capitals < 0:
		capitals = len(name)
	case capitals > 1 && unicode.IsLower(rune(name[capitals])):
		capitals--
	}
	return strings.ToLower(name[:capitals]) + name[capitals:]
}

// generatedLocals are the variables and packages that generated functions use beside a definition's names.
var generatedLocals = []string{
	"a", "b", "d", "h", "p", "r", "s", "t", "v", "x", "op", "ok", "pos", "key", "first", "hooks", "selfType",
	"ir", "pred", "directive", "gen", "slices", "strings",
}

func isReserved(name string) bool {
	return token.IsKeyword(name) || types.Universe.Lookup(name) != nil || name == "init" || name == "main"
}

func localName(goName string) string {
	name := Unexported(goName)
	if isReserved(name) || slices.Contains(generatedLocals, name) {
		return name + "Value"
	}
	return name
}

// folderName is also the package's name, unless Go has taken that.
func folderName(dialect string) string {
	name := strings.ToLower(camel(dialect))
	switch {
	case name == "" || unicode.IsDigit(rune(name[0])):
		return "x" + name
	case isReserved(name) || name == "internal" || name == "vendor" || name == "testdata":
		return name + "s"
	}
	return name
}

// opName drops the dialect's prefix from a record's name, and keeps the suffix Op.
func opName(record string, keepPrefix bool) string {
	if _, rest, found := strings.Cut(record, "_"); found && !keepPrefix && camel(rest) != "" {
		record = rest
	}
	return strings.TrimSuffix(exportedName(record), "Op") + "Op"
}

// accessorName turns a C++ getter into a Go one.
func accessorName(cpp string) string {
	if rest, ok := strings.CutPrefix(cpp, "get"); ok && rest != "" && unicode.IsUpper(rune(rest[0])) {
		return exportedName(rest)
	}
	return exportedName(cpp)
}

// scope is the Go names taken in a package or on a type.
type scope map[string]claim

type claim struct {
	owner string
	pos   source.Pos
}

func newScope(reserved ...string) scope {
	s := scope{}
	for _, name := range reserved {
		s[name] = claim{}
	}
	return s
}

func (s scope) has(name string) bool {
	_, taken := s[name]
	return taken
}

// free takes name, or failing that name with the first suffix or number that is free.
func (s scope) free(name string, suffixes ...string) string {
	chosen := name
	for i := 0; s.has(chosen); i++ {
		if chosen = name + strconv.Itoa(i-len(suffixes)+2); i < len(suffixes) {
			chosen = name + suffixes[i]
		}
	}
	s[chosen] = claim{}
	return chosen
}

// spare takes name if it is free, and otherwise returns "".
func (s scope) spare(name string) string {
	if s.has(name) {
		return ""
	}
	return s.free(name)
}

// claimName takes the Go name of a user's definition. Two of them that get one name are a mistake;
// a name that generated code needs for itself gets a suffix.
func (l *loader) claimName(s scope, name, suffix, owner string, pos source.Pos) string {
	if first := s[name]; first.owner != "" && first.owner != owner {
		l.errorf(pos, "'%s' and '%s' would both be %s in Go; rename one", owner, first.owner, name).Notef(first.pos, "the other is here")
	}
	name = s.free(name, suffix)
	s[name] = claim{owner, pos}
	return name
}

// nameMembers gives each part of an op its accessors. The plain getters choose first.
func (l *loader) nameMembers(op *Op) {
	op.names = newScope("Op", "Operation", "OpName", "Build", op.GoName+"Base")
	locals := newScope()
	name := func(m *Member, unnamed, suffix string) {
		if m.Name == "" {
			m.GoName = op.names.free(unnamed)
		} else {
			m.GoName = l.claimName(op.names, exportedName(m.Name), suffix, m.Name, m.pos)
		}
		m.Local = locals.free(localName(m.GoName))
	}
	for _, named := range []bool{true, false} {
		op.eachMember(func(m *Member, what string) {
			if (m.Name != "") == named {
				name(m, what, what)
			}
		})
	}
	op.eachMember(func(m *Member, _ string) { m.Setter = op.names.spare("Set" + m.GoName) })
	for _, a := range op.Attrs {
		if a.Storage != a.Type && !a.IsFlag {
			a.AttrGetter = op.names.spare(a.GoName + "Attr")
		}
	}
	for _, v := range slices.Concat(op.Operands, op.Results) {
		if v.GoType != "" && v.Arity == Single {
			v.TypeGetter = op.names.spare(v.GoName + "Type")
		}
	}
}

func (op *Op) eachMember(f func(m *Member, what string)) {
	for _, v := range op.Operands {
		f(&v.Member, "Operand")
	}
	for _, a := range op.Attrs {
		f(&a.Member, "Attribute")
	}
	for _, v := range op.Results {
		f(&v.Member, "Result")
	}
	for _, r := range op.Regions {
		f(r, "Region")
	}
	for _, s := range op.Successors {
		f(s, "Successor")
	}
}
