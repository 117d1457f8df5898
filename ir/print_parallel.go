package ir

import (
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
)

// batchSize is how many neighbouring isolated ops one goroutine prints at a time.
const batchSize = 16

// splice is text that another goroutine wrote, which belongs at an offset in Printer.out.
type splice struct {
	at   int
	text []byte
}

// batch is a run of ops, and what printing them gave.
type batch struct {
	ops      []*Op
	text     []byte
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
		p.splices = append(p.splices, splice{len(p.out), b.text})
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
			w := &Printer{options: p.options, indent: p.indent, knownTypes: map[Type]string{}}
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
	p.out, p.mentions, p.found = p.out[:0], nil, 0
	for _, op := range b.ops {
		p.Newline()
		p.op(op)
	}
	b.text, b.mentions, b.found = slices.Clone(p.out), p.mentions, p.found
}

// pieces returns all that has been printed, in order.
func (p *Printer) pieces() (pieces [][]byte) {
	done := 0
	for _, s := range p.splices {
		pieces, done = append(pieces, p.out[done:s.at], s.text), s.at
	}
	return append(pieces, p.out[done:])
}
