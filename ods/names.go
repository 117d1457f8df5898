package ods

import (
	gotoken "go/token"
	"go/types"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	gomodule "golang.org/x/mod/module"

	"github.com/odsgen/odsgen/internal/source"
)

// This file chooses the Go names of definitions and of their members.

func isWordRune(r rune) bool {
	return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9'
}

// camel joins the words of a name, each with a capital: source_type gives SourceType.
// An underscore between two digits stays, so that v1_10 and v11_0 differ.
func camel(name string) string {
	var out strings.Builder
	for word := range strings.FieldsFuncSeq(name, func(r rune) bool { return !isWordRune(r) }) {
		text := out.String()
		afterDigit := text != "" && unicode.IsDigit(rune(text[len(text)-1]))
		if afterDigit && unicode.IsDigit(rune(word[0])) {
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
	return gotoken.IsKeyword(name) || types.Universe.Lookup(name) != nil || name == "init" || name == "main"
}

// numberedLocal matches the variables that hold what a custom directive gives.
var numberedLocal = regexp.MustCompile(`^x\d+$`)

func localName(goName string) string {
	name := Unexported(goName)
	isNumbered := name[0] == 'x' && numberedLocal.MatchString(name)
	if isReserved(name) || slices.Contains(generatedLocals, name) || isNumbered {
		return name + "Value"
	}
	return name
}

// vettedMethods are the names whose signatures `go vet` prescribes.
var vettedMethods = []string{
	"GobDecode", "GobEncode", "MarshalJSON", "MarshalXML", "UnmarshalJSON", "UnmarshalXML",
	"ReadByte", "ReadRune", "UnreadByte", "UnreadRune", "WriteByte",
}

// hookName keeps a hand-written function clear of the names that Go and the generated code of its package use.
func hookName(name string) string {
	mayBeImport := name == "base" || strings.HasSuffix(name, "gen") || strings.HasSuffix(name, "dialect")
	isMethod := name == "dialectName" || slices.Contains(vettedMethods, exportedName(name))
	if isReserved(name) || slices.Contains(generatedLocals, name) || mayBeImport || isMethod {
		return name + "Hook"
	}
	return name
}

// methodScope is the names that a generated type keeps for itself.
func methodScope(reserved ...string) scope { return newScope(append(reserved, vettedMethods...)...) }

// folderName is also the package's name, unless Go has taken that.
func folderName(dialect string) string {
	name := strings.ToLower(camel(dialect))
	switch {
	case name == "" || unicode.IsDigit(rune(name[0])):
		return "x" + name
	case isReserved(name) || isSpecialFolder(name):
		return name + "s"
	}
	return name
}

// spelledFolderName is folderName, but gives "complex" its English plural. The default cannot change, as modules
// import it, so a dialect asks for this one with its goPackage. Those of the library do.
func spelledFolderName(dialect string) string {
	if dialect == "complex" {
		return "complexes"
	}
	return folderName(dialect)
}

// isSpecialFolder reports whether the go command refuses a package of that name, or gives the name a meaning.
func isSpecialFolder(name string) bool {
	special := []string{"documentation", "internal", "testdata", "vendor"}
	return slices.Contains(special, name) || gomodule.CheckImportPath("dialects/"+name) != nil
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

// textKey is a name that is not Go's.
type textKey struct {
	space namespace
	name  string
}

type namespace uint8

const (
	opMnemonic namespace = iota
	typeMnemonic
	attrMnemonic
	enumClass
	// backEndName is a name that only a back end gives meaning to.
	backEndName
)

// claim is the definition that has a name. Its owner is empty if generated code has the name for itself.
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
	private := Unexported(name)
	return []string{"New" + name, name + "Args", name + "Def", private + "Info", private + "Instruction"}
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
	}
	if len(suffix) > 0 && take(name+suffix[0]) {
		return name + suffix[0]
	}
	first := s[name]
	first.next = max(first.next, 2)
	for !take(name + strconv.Itoa(first.next)) {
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
		capitalized := strings.ToUpper(name[:1]) + name[1:]
		return snakeJoint.ReplaceAllStringFunc(capitalized, func(joint string) string { return strings.ToUpper(joint[1:]) })
	}
	return joined(a) == joined(b)
}

// claimName takes the Go name of a user's definition, which is written as owner. Two of them that get
// one name are a mistake, unless C++ tells them apart.
// A name that generated code needs for itself gets the suffix.
func (l *loader) claimName(s scope, name, suffix string, others family, owner string, pos source.Pos) string {
	first := s[name]
	chosen := s.freeFamily(name, others, suffix)
	switch {
	case first.owner == "" || first.owner == owner || owner == "":
	case sameInCpp(owner, first.owner):
		l.errorf(pos, "'%s' and '%s' would both be %s in Go; rename one", owner, first.owner, name).
			Notef(l.blame(first.pos), "the other is here")
	default:
		l.warnf(pos, "'%s' and '%s' would both be %s in Go, so this one is %s", owner, first.owner, name, chosen).
			Notef(l.blame(first.pos), "the other is here")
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

func (l *loader) nameDef(r record) string {
	class, names := r.text("cppClassName"), l.dialect.names
	if first := names[exportedName(class)]; first.owner != "" && first.owner == class {
		l.errorf(r.Pos, "there is already a class %s; give %s another name", first.owner, r.label()).
			Notef(first.pos, "the other is here")
	}
	return l.claimName(names, exportedName(class), "Def", defFamily, class, r.Pos)
}

// nameMembers gives each part of an op its accessors. The plain getters choose first.
func (l *loader) nameMembers(op *Op) {
	op.names = methodScope("Op", "Operation", "OpName", "Build")
	locals := newScope()
	op.eachMember(func(m *Member, what string) {
		if m.Name != "" {
			m.GoName = l.claimName(op.names, exportedName(m.Name), what, nil, m.Name, m.pos)
			m.Local = locals.free(localName(m.GoName))
		}
	})
	op.eachMember(func(m *Member, what string) {
		if m.Name == "" {
			m.GoName = op.names.free(what)
			m.Local = locals.free(localName(m.GoName))
		}
	})
	op.eachMember(func(m *Member, _ string) { m.Setter = op.names.spare("Set" + m.GoName) })
	for _, a := range op.Attrs {
		if !a.storage.Is(a.goType) && !a.isFlag {
			a.AttrGetter = op.names.spare(a.GoName + "Attr")
		}
	}
	for _, v := range op.values() {
		if v.goType != nil && v.Arity == Single {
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
