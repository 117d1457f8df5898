package ir

import (
	"encoding/binary"
	"strconv"
)

// resourceKeys gives each printed resource a key of its own, since two may come from different files.
type resourceKeys struct {
	keys    map[*Resource]string
	taken   map[string]bool
	entries []resourceEntry
}

func (k *resourceKeys) keyOf(r *Resource) string {
	if key, ok := k.keys[r]; ok {
		return key
	} else if k.keys == nil {
		k.keys, k.taken = map[*Resource]string{}, map[string]bool{}
	}
	key := r.Key
	for n := len(k.keys); k.taken[key]; n++ {
		key = r.Key + "_" + strconv.Itoa(n)
	}
	if k.keys[r], k.taken[key] = key, true; r.Align != 0 {
		k.entries = append(k.entries, resourceEntry{key: key, blob: r})
	}
	return key
}

// PrintAttr implements Attribute.
func (a *ResourceAttr) PrintAttr(p *Printer) {
	p.Print("dense_resource<")
	p.KeywordOrString(p.resources.keyOf(a.resource))
	p.Print(">")
}

// metadata writes the resources that the ops have used, and the external ones, which may be nil.
func (p *Printer) metadata(external *externalResources) {
	before := "\n{-#\n"
	section := func(name string, groups []resourceGroup) {
		p.Print(before + "  " + name + ": {")
		for i, group := range groups {
			p.Print(","[:min(i, 1)] + "\n    " + group.owner + ": {")
			for j, entry := range group.entries {
				p.Print(","[:min(j, 1)] + "\n      ")
				p.resourceEntry(entry)
			}
			p.Print("\n    }")
		}
		p.Print("\n  }")
		before = ",\n"
	}
	if len(p.resources.entries) > 0 {
		section("dialect_resources", []resourceGroup{{"builtin", p.resources.entries}})
	}
	if external != nil {
		section("external_resources", external.groups)
	}
	if before == ",\n" {
		p.Print("\n#-}\n")
	}
}

func (p *Printer) resourceEntry(entry resourceEntry) {
	p.KeywordOrString(entry.key)
	if p.Print(": "); entry.blob == nil {
		entry.value.PrintAttr(p)
		return
	}
	p.Print(`"0x`)
	p.hex(string(binary.LittleEndian.AppendUint32(nil, entry.blob.Align)))
	p.hex(string(entry.blob.Data))
	p.Print(`"`)
}
