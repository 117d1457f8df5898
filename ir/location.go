package ir

import (
	"fmt"
	"strings"

	"github.com/odsgen/odsgen/internal/source"
)

// Location says where an op came from. The zero Location is unknown. Equal locations are ==.
type Location struct {
	isBuiltin
	// The line and column stand outside data, so that an op's location costs no allocation.
	data      *locationData
	line, col uint32
}

type locationKind uint8

const (
	fileLocation locationKind = iota
	nameLocation
	callSiteLocation
	fusedLocation
	laterLocation // An alias that the text has not defined yet.
)

type locationData struct {
	kind            locationKind
	name            string
	children        List[Location]
	metadata        Attribute
	endLine, endCol uint32 // Of a range.
	isRange         bool
	first           Location // For any kind but a file: the first place in a file among the children.
}

// FileLocation returns the location file:line:col.
func FileLocation(file string, line, col int) Location {
	return Location{data: Intern(locationData{name: file}), line: uint32(line), col: uint32(col)}
}

// NameLocation returns "name"(child). The child may be unknown.
func NameLocation(name string, child Location) Location {
	return compound(locationData{kind: nameLocation, name: name}, child)
}

// CallSiteLocation returns callsite(callee at caller).
func CallSiteLocation(callee, caller Location) Location {
	return compound(locationData{kind: callSiteLocation}, callee, caller)
}

// FuseLocations returns one location that stands for all of these. The metadata may be nil.
func FuseLocations(metadata Attribute, locations ...Location) Location {
	var members []Location
	seen := map[Location]bool{}
	for _, l := range locations {
		parts := []Location{l}
		if l.data == nil {
			continue
		} else if l.data.kind == fusedLocation && l.data.metadata == metadata {
			parts = l.data.children.Items()
		}
		for _, part := range parts {
			if !seen[part] {
				members, seen[part] = append(members, part), true
			}
		}
	}
	if len(members) == 0 {
		members = []Location{{}}
	}
	if len(members) == 1 && metadata == nil {
		return members[0]
	}
	return compound(locationData{kind: fusedLocation, metadata: metadata}, members...)
}

func compound(data locationData, children ...Location) Location {
	data.children = ListOf(children)
	for _, child := range children {
		if data.first = child.inFile(); data.first.data != nil {
			break
		}
	}
	return Location{data: Intern(data)}
}

func (l Location) inFile() Location {
	if l.data == nil || l.data.kind == fileLocation {
		return l
	}
	return l.data.first
}

// Position returns the first place in a file that the location names.
func (l Location) Position() (file string, line, col int, ok bool) {
	if l = l.inFile(); l.data == nil {
		return "", 0, 0, false
	}
	return l.data.name, int(l.line), int(l.col), true
}

// Error is a mistake in IR, with its place.
type Error struct {
	Loc     Location
	Message string
	Notes   []*Error
}

// Errorf returns an error at a location.
func Errorf(loc Location, format string, args ...any) *Error {
	return &Error{Loc: loc, Message: fmt.Sprintf(format, args...)}
}

// Notef adds a second place to the error, and returns the error.
func (e *Error) Notef(loc Location, format string, args ...any) *Error {
	e.Notes = append(e.Notes, Errorf(loc, format, args...))
	return e
}

// Error returns `file:line:col: error: message`, and a line for each note.
func (e *Error) Error() string {
	var out strings.Builder
	source.Diagnostics{e.diagnostic(nil, source.Error)}.Print(&out)
	return strings.TrimSuffix(out.String(), "\n")
}

func (e *Error) diagnostic(file *source.File, severity source.Severity) *source.Diagnostic {
	d := &source.Diagnostic{Severity: severity, Message: e.Message}
	if name, line, col, ok := e.Loc.Position(); ok {
		if file != nil && file.Name == name {
			d.Pos, _ = file.AtLine(line, col)
		}
		if !d.Pos.IsValid() {
			d.Where = fmt.Sprintf("%s:%d:%d", name, line, col)
		}
	}
	for _, note := range e.Notes {
		d.Notes = append(d.Notes, *note.diagnostic(file, source.Note))
	}
	return d
}
