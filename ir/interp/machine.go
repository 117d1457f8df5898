package interp

import (
	"context"
	"io"
	"os"

	"github.com/odsgen/odsgen/ir"
)

// Machine runs the functions of a module. It compiles each when it is first called, and keeps globals from one call to
// the next. The module must be valid, and must not change while the machine is in use.
//
// A machine serves one goroutine at a time. It only reads its module, so several machines may share one.
type Machine struct {
	// Limits are read when a run starts.
	Limits Limits
	// Stdout takes what the program prints, and Stderr its complaints. New sets them to the process's.
	Stdout, Stderr io.Writer
	// NewGlobal, if set, is given each value that [Frame.Global] creates, before the program sees it.
	NewGlobal func(f *Frame, symbol *ir.Op, v Value)

	module    *ir.Op
	symbols   ir.Symbols
	ops       map[string][]Meaning
	externals map[string]Meaning
	entries   []Meaning
	functions map[*ir.Op]*code
	encodings map[ir.Type]*encoding
	constants []*Value
	globals   map[*ir.Op]Value
	// lastAddress is where the last buffer that was given an address ends.
	lastAddress uint64

	run
}

// run is the state of one use of a machine.
type run struct {
	context context.Context
	limits  Limits
	printer io.Writer
	threads map[*thread]bool
	// running is the thread that has control.
	running *thread
	// The steps that remain are fuel, which each block takes from, and stepsLeft, which refills it.
	fuel, stepsLeft int64
	// held is how many bytes were reachable when that was last counted, and allocated is what has been since.
	held, allocated int64
}

// New returns a machine for a module, in which ops have these meanings and then those of more.
func New(module ir.OpLike, semantics []Meaning, more ...Meaning) *Machine {
	m := &Machine{
		Stdout:    os.Stdout,
		Stderr:    os.Stderr,
		module:    module.Operation(),
		ops:       map[string][]Meaning{},
		externals: map[string]Meaning{},
		functions: map[*ir.Op]*code{},
		encodings: map[ir.Type]*encoding{},
		globals:   map[*ir.Op]Value{},
	}
	for _, meanings := range [][]Meaning{semantics, more} {
		for _, meaning := range meanings {
			if meaning.call != nil {
				m.externals[meaning.function] = meaning
			} else if meaning.start != nil {
				m.entries = append(m.entries, meaning)
			} else if meaning.compile != nil {
				m.ops[meaning.op] = append(m.ops[meaning.op], meaning)
			}
		}
	}
	return m
}

// Do calls body with a frame, through which it can make values and call functions. It is [Machine.Call] for a caller
// that works with a [Value] and not with Go's types. The error is an *[Error].
func (m *Machine) Do(ctx context.Context, body func(f *Frame)) error {
	return m.do(ctx, m.module, body)
}

// do is Do, with a failure outside any function placed at op.
func (m *Machine) do(ctx context.Context, op *ir.Op, body func(f *Frame)) (err error) {
	if m.running != nil {
		return &Error{Kind: Unsupported, diagnostic: op.Errorf("cannot be run, because its machine is running already")}
	}
	main := new(thread)
	main.top = &Frame{code: newCode(op), thread: main, machine: m}
	limits := m.Limits.withDefaults()
	m.run = run{
		context:   ctx,
		limits:    limits,
		printer:   printer{m, m.Stdout},
		threads:   map[*thread]bool{main: true},
		running:   main,
		stepsLeft: limits.Steps,
		held:      m.held,
		allocated: m.allocated,
	}
	defer func() {
		if cause := recover(); cause != nil {
			err = m.running.top.recovered(cause)
		}
		m.running = nil
	}()
	body(main.top)
	return nil
}

// printer ends the run if what the program prints cannot be written.
type printer struct {
	machine *Machine
	to      io.Writer
}

func (p printer) Write(text []byte) (int, error) {
	f := p.machine.running.top
	f.Spend(int64(len(text)))
	n, err := p.to.Write(text)
	if err != nil {
		f.FailWith(err)
	}
	return n, nil
}

// Global returns the value that belongs to a symbol. The first use on a machine creates it.
func (f *Frame) Global(symbol *ir.Op, create func() Value) Value {
	v, ok := f.machine.globals[symbol]
	if !ok {
		v = f.unwatched(create)
		f.machine.globals[symbol] = v
		if f.machine.NewGlobal != nil {
			f.unwatched(func() Value {
				f.machine.NewGlobal(f, symbol, v)
				return v
			})
		}
	}
	return v
}

// Steps returns how many steps the last run took, as [Limits] counts them.
func (m *Machine) Steps() int64 { return m.limits.Steps - m.stepsLeft - m.fuel }

// Reset forgets the globals, so that the next call starts as the first did. What has been compiled is kept.
func (m *Machine) Reset() {
	clear(m.globals)
	m.lastAddress = 0
}
