package ods

import (
	"go/token"
	"go/types"
	"regexp"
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
	"a", "b", "d", "h", "p", "r", "s", "t", "v", "x", "op", "ok", "pos", "key", "first", "hooks", "selfType", "present",
	"ir", "pred", "directive", "gen", "slices", "strings",
}

func isReserved(name string) bool {
	return token.IsKeyword(name) || types.Universe.Lookup(name) != nil || name == "init" || name == "main"
}

// numberedLocal matches the variables that hold what a custom directive gives.
var numberedLocal = regexp.MustCompile(`^x\d+$`)

func localName(goName string) string {
	name := Unexported(goName)
	if isReserved(name) || slices.Contains(generatedLocals, name) || name[0] == 'x' && numberedLocal.MatchString(name) {
		return name + "Value"
	}
	return name
}

// vettedMethods are the names whose signatures `go vet` prescribes.
var vettedMethods = strings.Fields("GobDecode GobEncode MarshalJSON MarshalXML UnmarshalJSON UnmarshalXML ReadByte ReadRune UnreadByte UnreadRune WriteByte")

// methodScope is the names that a generated type keeps for itself.
func methodScope(reserved ...string) scope { return newScope(append(reserved, vettedMethods...)...) }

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
	// next is the first number that free has not tried after this name.
	next int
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

// free takes name, or failing that name with the suffix, if one is given, or the first number that is free.
func (s scope) free(name string, suffix ...string) string { return s.freeFamily(name, nil, suffix...) }

// family gives the other Go names that are made from a definition's.
type family func(name string) []string

func opFamily(name string) []string {
	return []string{"New" + name, name + "Args", name + "Def", Unexported(name) + "Info", Unexported(name) + "Instruction"}
}

func defFamily(name string) []string  { return []string{"New" + name, "Parse" + name} }
func enumFamily(name string) []string { return []string{name + "Enum", name + "Grammar"} }

// freeFamily is free for a name that takes others with it.
func (s scope) freeFamily(name string, others family, suffix ...string) string {
	take := func(name string) bool {
		names := []string{name}
		if others != nil {
			names = append(names, others(name)...)
		}
		if slices.ContainsFunc(names, s.has) {
			return false
		}
		for _, each := range names {
			s[each] = claim{}
		}
		return true
	}
	if take(name) {
		return name
	} else if len(suffix) > 0 && take(name+suffix[0]) {
		return name + suffix[0]
	}
	first := s[name]
	for first.next = max(first.next, 2); !take(name + strconv.Itoa(first.next)); {
		first.next++
	}
	s[name] = first
	return name + strconv.Itoa(first.next)
}

// spare takes name if it is free, and otherwise returns "".
func (s scope) spare(name string) string {
	if s.has(name) {
		return ""
	}
	return s.free(name)
}

// snakeJoint is an underscore that MLIR drops when it makes a C++ name.
var snakeJoint = regexp.MustCompile(`_[a-z]`)

// sameInCpp reports whether MLIR would give both one C++ name.
func sameInCpp(a, b string) bool {
	joined := func(name string) string {
		return snakeJoint.ReplaceAllStringFunc(strings.ToUpper(name[:1])+name[1:], func(joint string) string { return strings.ToUpper(joint[1:]) })
	}
	return joined(a) == joined(b)
}

// claimName takes the Go name of a user's definition, which is written as owner. Two of them that get
// one name are a mistake, unless C++ tells them apart. A name that generated code needs for itself gets the suffix.
func (l *loader) claimName(s scope, name, suffix string, others family, owner string, pos source.Pos) string {
	first, chosen := s[name], s.freeFamily(name, others, suffix)
	switch {
	case first.owner == "" || first.owner == owner || owner == "":
	case sameInCpp(owner, first.owner):
		l.errorf(pos, "'%s' and '%s' would both be %s in Go; rename one", owner, first.owner, name).Notef(l.blame(first.pos), "the other is here")
	default:
		l.warnf(pos, "'%s' and '%s' would both be %s in Go, so this one is %s", owner, first.owner, name, chosen).Notef(l.blame(first.pos), "the other is here")
	}
	s[chosen] = claim{owner: owner, pos: pos}
	return chosen
}

// nameOp keeps the prefix of a record's name only where that is all that tells two ops apart.
func (l *loader) nameOp(r record) string {
	name, names := opName(r.Name, false), l.dialect.names
	prefix := func(record string) string { return record[:max(strings.IndexByte(record, '_'), 0)] }
	if r.Anonymous {
		name = opName(r.text("opName"), true)
	} else if names.has(name) && prefix(names[name].owner) != prefix(r.Name) {
		name = opName(r.Name, true)
	}
	return l.claimName(names, name, "Op", opFamily, r.Name, r.Pos)
}

// nameMembers gives each part of an op its accessors. The plain getters choose first.
func (l *loader) nameMembers(op *Op) {
	op.names = methodScope("Op", "Operation", "OpName", "Build")
	locals := newScope()
	name := func(m *Member, unnamed, suffix string) {
		if m.Name == "" {
			m.GoName = op.names.free(unnamed)
		} else {
			m.GoName = l.claimName(op.names, exportedName(m.Name), suffix, nil, m.Name, m.pos)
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
