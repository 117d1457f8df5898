package ir

import "bytes"

// NotBefore marks a place in an ambiguous format. The function that it returns is called when the op
// is printed, and gives the op the generic form if one of the tokens came next. Generated printers use it.
func (p *Printer) NotBefore(op *Op, tokens ...string) func() {
	mark := len(p.out)
	return func() {
		next := bytes.TrimLeft(p.out[min(mark, len(p.out)):], " \n")
		if len(next) == 0 && op.next != nil && len(op.next.results) > 0 {
			next = []byte("%")
		}
		for _, token := range tokens {
			rest, found := bytes.CutPrefix(next, []byte(token))
			if found && (!isKeyword(token) || len(rest) == 0 || charClass[rest[0]]&classWord == 0) {
				p.UseGenericForm()
			}
		}
	}
}

// HasOtherAttrs reports whether Printer.AttrDict would write anything.
func (op *Op) HasOtherAttrs(elided ...string) bool { return len(restOf(op, true, true, elided)) > 0 }

// Apart writes a space if the text ends in a word, which the next would run into. Generated printers use it.
func (p *Printer) Apart() {
	if n := len(p.out); n > 0 && charClass[p.out[n-1]]&classWord != 0 {
		p.Print(" ")
	}
}
