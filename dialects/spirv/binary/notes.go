package binary

// A compiled kernel has a note for each argument of its source. A binary holds each in an OpString, which needs no
// extension of a device, and which optimizers keep:
//
//	odsgen.arguments "fill" 1 value=push(0,4) bits=32 : f32

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/internal/spirvargs"
	"github.com/odsgen/odsgen/ir"
)

func (w *writer) notes(entry spirv.EntryPointOp) {
	notes, _ := w.symbols.In(w.module, entry.Fn()).Attr(spirvargs.AttrName).(*ir.ArrayAttr)
	for i, item := range notes.Items() {
		note, ok := item.(*ir.StringAttr)
		if !ok {
			w.failf("names a function whose %s holds %s, which is not a string", spirvargs.AttrName, item)
		}
		text := fmt.Sprintf("%s %q %d %s", spirvargs.AttrName, entry.Name(), i, note.Value())
		w.named(w.stringIDs, &w.strings, opString, text)
	}
}

// restoreNotes gives the function of each entry point its notes. A note that is out of its order is kept whole,
// for reflection to refuse, since the binary is as valid as it would be without it.
func (r *reader) restoreNotes(items []item) {
	notes := map[string][]ir.Attribute{}
	for _, item := range items {
		if item.def.opcode != opString {
			continue
		}
		if name, text, ok := cutNote(item.def.rest); ok {
			text = strings.TrimPrefix(text, fmt.Sprintf(" %d ", len(notes[name])))
			notes[name] = append(notes[name], ir.NewString(text))
		}
	}
	if len(notes) == 0 {
		return
	}
	functions := map[string]*ir.Op{}
	for op := range r.body.Ops() {
		if function, ok := ir.As[spirv.FuncOp](op); ok {
			functions[function.SymName()] = op
		}
	}
	for op := range r.body.Ops() {
		if entry, ok := ir.As[spirv.EntryPointOp](op); ok && notes[entry.Name()] != nil {
			functions[entry.Fn()].SetAttr(spirvargs.AttrName, ir.NewArray(notes[entry.Name()]...))
			delete(notes, entry.Name())
		}
	}
}

// cutNote splits the words of a string that is a note into the entry point's name and the rest.
func cutNote(words []uint32) (name, rest string, ok bool) {
	var bytes []byte
	for _, word := range words {
		bytes = append(bytes, byte(word), byte(word>>8), byte(word>>16), byte(word>>24))
	}
	text, _, _ := strings.Cut(string(bytes), "\x00")
	text, isNote := strings.CutPrefix(text, spirvargs.AttrName+" ")
	quoted, err := strconv.QuotedPrefix(text)
	if !isNote || err != nil {
		return "", "", false
	}
	name, err = strconv.Unquote(quoted)
	return name, text[len(quoted):], err == nil
}
