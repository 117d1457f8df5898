package ir

import (
	"bufio"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
)

// batchSize is how many neighbouring isolated ops one goroutine prints at a time.
const batchSize = 16

// splice is text from elsewhere, such as another goroutine, that belongs at an offset in Printer.out.
type splice struct {
	at   int
	text []byte
}

// batch is a run of ops, and what printing them gave.
type batch struct {
	ops      []*Op
	text     []byte
	splices  []splice
	mentions []mention
	found    int
}

// isolatedRun prints the isolated ops from first on, such as a module's functions, on all cores.
// It stops before the block's last op, and returns the first op that it has not printed.
func (p *Printer) isolatedRun(first *Op) *Op {
	if p.serial || first == nil || !isIsolated(first) {
		return first
	}
	var run []*Op
	for op := first; op.next != nil && isIsolated(op); op = op.next {
		run = append(run, op)
	}
	if len(run) <= batchSize {
		return first
	}
	var batches []batch
	for ops := range slices.Chunk(run, batchSize) {
		batches = append(batches, batch{ops: ops})
	}
	if !p.printBatches(batches) {
		p.serial = true
		return first
	}
	for _, b := range batches {
		done := 0
		for _, s := range b.splices {
			p.splices, done = append(p.splices, splice{len(p.out), b.text[done:s.at]}, splice{len(p.out), s.text}), s.at
		}
		p.splices = append(p.splices, splice{len(p.out), b.text[done:]})
		p.mentions, p.found = append(p.mentions, b.mentions...), p.found+b.found
	}
	return run[len(run)-1].next
}

// printBatches fails if the ops hold something that is numbered in the order of printing.
func (p *Printer) printBatches(batches []batch) bool {
	var next atomic.Int64
	var numbered atomic.Bool
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			w := &Printer{options: p.options, indent: p.indent, spellings: newSpellings()}
			w.surveying, w.aliases = p.surveying, p.aliases
			w.namer, w.defaultDialect, w.serial = p.namer, p.defaultDialect, true
			for i := int(next.Add(1)) - 1; i < len(batches) && !numbered.Load(); i = int(next.Add(1)) - 1 {
				w.printBatch(&batches[i])
				if w.distinct != nil || w.resources.keys != nil {
					numbered.Store(true)
				}
			}
		})
	}
	workers.Wait()
	return !numbered.Load()
}

func (p *Printer) printBatch(b *batch) {
	p.out, p.splices, p.mentions, p.found = p.out[:0], nil, nil, 0
	for _, op := range b.ops {
		p.Newline()
		p.op(op)
	}
	b.text, b.splices, b.mentions, b.found = slices.Clone(p.out), p.splices, p.mentions, p.found
}

// writeTo writes all that has been printed. A mistake stays with w until it is flushed.
func (p *Printer) writeTo(w *bufio.Writer) {
	done := 0
	for _, s := range p.splices {
		_, _ = w.Write(p.out[done:s.at])
		_, _ = w.Write(s.text)
		done = s.at
	}
	_, _ = w.Write(p.out[done:])
}
