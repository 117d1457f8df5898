package binary

// A compiled kernel has a note for each argument of its source. A binary holds each in an OpString, which needs no
// extension of a device, and which optimizers keep:
//
//	odsgen.arguments "fill" 1 value=push(0,4) bits=32 : f32
//
// One more says how many lanes it needs in a subgroup, if it needs several:
//
//	odsgen.min_subgroup_size "sum" 32

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/internal/spirvargs"
	"github.com/odsgen/odsgen/ir"
)

func (w *writer) notes(entry spirv.EntryPointOp) {
	function := w.symbols.In(w.module, entry.Fn())
	if lanes, ok := function.Attr(spirvargs.SubgroupSizeName).(*ir.IntegerAttr); ok {
		text := fmt.Sprintf("%s %q %d", spirvargs.SubgroupSizeName, entry.Name(), lanes.Int())
		w.named(w.stringIDs, &w.strings, opString, text)
	}
	notes, _ := function.Attr(spirvargs.AttrName).(*ir.ArrayAttr)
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
	notes, lanes := map[string][]ir.Attribute{}, map[string]ir.Attribute{}
	for _, item := range items {
		if item.def.opcode != opString {
			continue
		}
		if name, text, ok := cutNote(item.def.rest, spirvargs.AttrName); ok {
			text = strings.TrimPrefix(text, fmt.Sprintf(" %d ", len(notes[name])))
			notes[name] = append(notes[name], ir.NewString(text))
		} else if name, text, ok := cutNote(item.def.rest, spirvargs.SubgroupSizeName); ok {
			lanes[name] = ir.NewString(text)
			if n, err := strconv.ParseInt(strings.TrimSpace(text), 10, 32); err == nil {
				lanes[name] = ir.NewInt(ir.I32, n)
			}
		}
	}
	if len(notes) == 0 && len(lanes) == 0 {
		return
	}
	functions := map[string]*ir.Op{}
	for op := range r.body.Ops() {
		if function, ok := ir.As[spirv.FuncOp](op); ok {
			functions[function.SymName()] = op
		}
	}
	for op := range r.body.Ops() {
		entry, ok := ir.As[spirv.EntryPointOp](op)
		if ok && lanes[entry.Name()] != nil {
			functions[entry.Fn()].SetAttr(spirvargs.SubgroupSizeName, lanes[entry.Name()])
		}
		if ok && notes[entry.Name()] != nil {
			functions[entry.Fn()].SetAttr(spirvargs.AttrName, ir.NewArray(notes[entry.Name()]...))
			delete(notes, entry.Name())
		}
	}
}

// cutNote splits the words of a string that is a note of some kind into the entry point's name and the rest.
func cutNote(words []uint32, kind string) (name, rest string, ok bool) {
	var bytes []byte
	for _, word := range words {
		bytes = append(bytes, byte(word), byte(word>>8), byte(word>>16), byte(word>>24))
	}
	text, _, _ := strings.Cut(string(bytes), "\x00")
	text, isNote := strings.CutPrefix(text, kind+" ")
	quoted, err := strconv.QuotedPrefix(text)
	if !isNote || err != nil {
		return "", "", false
	}
	name, err = strconv.Unquote(quoted)
	return name, text[len(quoted):], err == nil
}
