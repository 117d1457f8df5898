package ir

import (
	"maps"
	"runtime"
	"strings"
	"sync/atomic"
)

// minShare is the least text that is worth another goroutine.
const minShare = 256 << 10

// share is ops that another goroutine reads ahead, from a guess at where a function starts.
// The main parser takes them only if it arrives at that very place, in the block that it expected,
// and if they depend on nothing before them. Otherwise it reads the text itself, so the result,
// errors included, is the same on any number of cores.
type share struct {
	start   int
	block   *Block
	done    chan struct{}
	dropped atomic.Bool
	// These are set once done is closed. ops is nil if the reading failed.
	ops      *Block
	end      lexer
	expanded int
}

// blockOp parses the next op of b, or takes all of a share that starts here.
func (p *Parser) blockOp(b *Block) {
	if len(p.shares) > 0 && p.tok.pos.offset >= p.shares[0].start && p.takeShare(b) {
		return
	}
	start := p.Pos()
	if p.operation(b); !p.shared && p.depth <= 2 && isIsolated(b.last) {
		p.shared = true
		p.shareOut(b, start)
	}
}

// shareOut cuts the rest of the text at lines that begin as the op at model does.
func (p *Parser) shareOut(b *Block, model Pos) {
	indent := int(model.col) - 1
	opening := "\n" + p.text[model.offset-indent:span(p.text, model.offset+1, classWord)]
	rest := len(p.text) - p.at
	parts, limit := min(runtime.GOMAXPROCS(0), rest/minShare), len(p.text)
	for i := parts - 1; i > 0; i-- {
		from := p.at + rest/parts*i
		found := strings.Index(p.text[from:limit], opening)
		if found < 0 {
			continue
		}
		lineStart := from + found + 1
		s := &share{start: lineStart + indent, block: b, done: make(chan struct{})}
		reader := newParser(p.context, p.file, p.text)
		reader.at, reader.lineStart, reader.depth, reader.shared = lineStart, lineStart, p.depth, true
		reader.typeAliases, reader.attrAliases, reader.defaultDialect = maps.Clone(p.typeAliases), maps.Clone(p.attrAliases), p.defaultDialect
		go reader.readShare(s, limit)
		p.shares, limit = append([]*share{s}, p.shares...), lineStart
	}
}

func (p *Parser) readShare(s *share, limit int) {
	defer close(s.done)
	region := &Region{}
	ops := region.AddBlock()
	p.line += uint32(strings.Count(p.text[:p.at], "\n"))
	err := p.run(func() {
		for p.next(); p.tok.pos.offset < limit && (p.AtKeyword() || p.AtString()) && p.standsAlone() && !s.dropped.Load(); {
			p.operation(ops)
		}
	})
	if err == nil && ops.first != nil && p.standsAlone() {
		s.ops, s.end, s.expanded = ops, p.lexer, p.expanded
	}
}

// standsAlone reports whether the ops read so far use no name that the rest of the text shares.
func (p *Parser) standsAlone() bool {
	return len(p.forward)+len(p.labels)+len(p.later)+len(p.distinct)+len(p.resources) == 0
}

func (p *Parser) takeShare(b *Block) bool {
	s := p.shares[0]
	p.shares = p.shares[1:]
	s.dropped.Store(s.start != p.tok.pos.offset || s.block != b || len(p.values)+len(p.forward) > 0)
	if <-s.done; s.dropped.Load() || s.ops == nil || p.expanded+s.expanded > p.allowance() {
		return false
	}
	for s.ops.first != nil {
		b.Insert(s.ops.first, nil)
	}
	p.lexer, p.expanded = s.end, p.expanded+s.expanded
	return true
}

// dropShares waits for the goroutines whose ops were not taken.
func (p *Parser) dropShares() {
	for _, s := range p.shares {
		s.dropped.Store(true)
		<-s.done
	}
}
