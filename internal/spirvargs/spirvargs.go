// Package spirvargs holds the notes by which a compiled kernel remembers the arguments of its source. The lowering
// writes them, package binary carries them in strings, and package reflection reads them.
//
// A note lists where each part of an argument is passed, and ends in the argument's type:
//
//	value=push(8,4) bits=32 : f32
//	data=binding(0,1) size0=push(0,4) size1=push(4,4) bits=32 : memref<?x?xf32>
//
// A note states places, and not the rule that chose them, so a stored binary does not depend on that rule.
package spirvargs

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/odsgen/odsgen/ir"
)

// AttrName is the attribute of a spirv.func that holds a note for each argument, in an array of strings.
const AttrName = "odsgen.arguments"

// SubgroupSizeName is the attribute of a spirv.func that holds the least size of subgroup that it needs, as an i32.
const SubgroupSizeName = "odsgen.min_subgroup_size"

// Storage is a way to pass something.
type Storage string

// The storages, as a note spells them.
const (
	Binding   Storage = "binding"   // A whole buffer.
	Field     Storage = "field"     // Some bytes of a buffer.
	Push      Storage = "push"      // Some bytes of the push constants.
	Parameter Storage = "parameter" // A parameter of an OpenCL kernel.
)

// Place is where a host puts something.
type Place struct {
	Storage                           Storage
	Set, Binding, Index, Offset, Size uint32
}

// numbers returns the fields that the place's storage uses, or nil if there is no such storage.
func (p *Place) numbers() []*uint32 {
	switch p.Storage {
	case Binding:
		return []*uint32{&p.Set, &p.Binding}
	case Field:
		return []*uint32{&p.Set, &p.Binding, &p.Offset, &p.Size}
	case Push:
		return []*uint32{&p.Offset, &p.Size}
	case Parameter:
		return []*uint32{&p.Index, &p.Size}
	}
	return nil
}

// Role says what a part of an argument is.
type Role string

// The roles. Those of a size and a stride are followed by the dimension.
const (
	Value  Role = "value"  // A number.
	Data   Role = "data"   // A memref's memory, from the start of its allocation.
	First  Role = "first"  // A memref's memory, from its first element.
	Offset Role = "offset" // A memref's dynamic offset.
	Size   Role = "size"
	Stride Role = "stride"
)

// Part is one thing that a host passes for an argument.
type Part struct {
	Role      Role
	Dimension int
	Place     Place
}

// Note describes one argument.
type Note struct {
	Parts []Part
	// Bits is the room that the number, or one element of the memref, takes in an array.
	Bits int
	// Type is the argument's, without a memory space.
	Type ir.Type
}

func (n Note) String() string {
	var b strings.Builder
	for _, part := range n.Parts {
		b.WriteString(string(part.Role))
		if part.Role == Size || part.Role == Stride {
			b.WriteString(strconv.Itoa(part.Dimension))
		}
		var numbers []string
		for _, number := range part.Place.numbers() {
			numbers = append(numbers, fmt.Sprint(*number))
		}
		fmt.Fprintf(&b, "=%s(%s) ", part.Place.Storage, strings.Join(numbers, ","))
	}
	fmt.Fprintf(&b, "bits=%d : %s", n.Bits, n.Type)
	return b.String()
}

// Parse reads what [Note.String] wrote. The context reads the type.
func Parse(context *ir.Context, text string) (Note, error) {
	words, typeText, found := strings.Cut(text, " : ")
	if !found {
		return Note{}, errors.New("it has no type")
	}
	t, err := context.ParseType(typeText)
	if err != nil {
		return Note{}, fmt.Errorf("its type cannot be read: %s", ir.Errors(err)[0].Message)
	}
	note := Note{Type: t}
	for word := range strings.FieldsSeq(words) {
		key, value, _ := strings.Cut(word, "=")
		if key == "bits" {
			bits, err := strconv.ParseUint(value, 10, 24)
			if err != nil {
				return Note{}, fmt.Errorf("%.40q is not a number of bits", value)
			}
			note.Bits = int(bits)
			continue
		}
		part, ok := parsePart(key, value)
		if !ok {
			return Note{}, fmt.Errorf("%.40q is not the place of a part", word)
		}
		note.Parts = append(note.Parts, part)
	}
	return note, nil
}

func parsePart(key, value string) (part Part, ok bool) {
	part.Role = Role(strings.TrimRight(key, "0123456789"))
	digits := key[len(part.Role):]
	if part.Role == Size || part.Role == Stride {
		dimension, err := strconv.ParseUint(digits, 10, 24)
		if err != nil {
			return part, false
		}
		part.Dimension = int(dimension)
	} else if digits != "" || !slices.Contains([]Role{Value, Data, First, Offset}, part.Role) {
		return part, false
	}
	storage, list, _ := strings.Cut(value, "(")
	list, closed := strings.CutSuffix(list, ")")
	part.Place.Storage = Storage(storage)
	texts, numbers := strings.Split(list, ","), part.Place.numbers()
	if !closed || len(texts) != len(numbers) {
		return part, false
	}
	for i, text := range texts {
		n, err := strconv.ParseUint(text, 10, 32)
		if err != nil {
			return part, false
		}
		*numbers[i] = uint32(n)
	}
	return part, true
}
