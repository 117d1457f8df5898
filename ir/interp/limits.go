package interp

import (
	"cmp"
	"context"
	"math/big"
	"unsafe"

	"github.com/odsgen/odsgen/internal/strided"
)

// Limits bound one run. A field that is 0 has its default.
type Limits struct {
	// Depth is how many calls may be nested. The default is 10,000.
	Depth int
	// Memory is how many bytes the program may hold at once. The default is 2 GiB.
	Memory int64
	// Steps is how many ops may run. An op counts once for each element that it makes or copies.
	// The default is 10 billion.
	Steps int64
}

func (l Limits) withDefaults() Limits {
	return Limits{Depth: cmp.Or(l.Depth, 10_000), Memory: cmp.Or(l.Memory, 2<<30), Steps: cmp.Or(l.Steps, 1e10)}
}

const (
	// maxNesting keeps a thread's Go stack below the size at which Go ends the process, whatever the Limits.
	maxNesting = 1 << 18
	// regionSize is about how much of Go's stack a call or a region takes.
	regionSize = 512
	valueSize  = int64(unsafe.Sizeof(Value{}))
	// slotsPerStep is how many slots of a new frame cost as much as an op.
	slotsPerStep = 16
	// stepsPerCheck is how often a run looks at its context.
	stepsPerCheck = 1 << 14
)

func (c *code) frameSize() int64 { return int64(len(c.slots))*valueSize + int64(c.nesting)*regionSize }

// Spend counts n steps. A meaning calls it before work that the size of its op does not bound.
func (f *Frame) Spend(n int64) {
	f.machine.fuel -= n
	if f.machine.fuel < 0 {
		f.refuel()
	}
}

// refuel pays for the steps that were taken, and for some more.
func (f *Frame) refuel() {
	m := f.machine
	if -m.fuel > m.stepsLeft {
		f.Fail(PastLimit, "goes past the limit of %d steps", m.limits.Steps)
	}
	if m.context.Err() != nil {
		f.FailWith(context.Cause(m.context))
	}
	m.stepsLeft += m.fuel
	m.fuel = min(m.stepsLeft, stepsPerCheck)
	m.stepsLeft -= m.fuel
}

// Reserve counts the memory for n items of a size in bytes, which a meaning is about to allocate.
//
// Nothing is given back. When the count passes the limit, what the program can still reach is counted afresh. That is
// done only after a sixteenth of the limit has been allocated, so a program may hold that much more.
func (f *Frame) Reserve(n, size int64) {
	m, wanted := f.machine, strided.Times(n, size)
	limit := m.limits.Memory
	if wanted > limit-m.held-m.allocated && wanted > limit/16-m.allocated {
		m.held, m.allocated = m.reachable(), 0
		if wanted > limit-m.held {
			f.Fail(PastLimit, "goes past the limit of %d bytes of memory: it needs %d, and %d are in use",
				limit, wanted, m.held)
		}
	}
	m.allocated += wanted
}

// reachable returns how many bytes the program holds.
func (m *Machine) reachable() int64 {
	c := census{seen: map[any]bool{}}
	for t := range m.threads {
		for f := t.top; f != nil; f = f.caller {
			c.bytes += f.code.frameSize()
			c.add(f.slots...)
		}
		for _, b := range t.stack {
			c.add(Object(b))
		}
		if t.fork != nil {
			t.fork.count(&c)
		}
	}
	for _, v := range m.globals {
		c.add(v)
	}
	for _, v := range m.constants {
		c.add(*v)
	}
	return c.total()
}

// holder is an object of a dialect's own that keeps other values. See [Object].
type holder interface{ Holds() []Value }

// census adds up the sizes of objects, each once.
type census struct {
	bytes   int64
	seen    map[any]bool
	waiting []any
}

func (c *census) add(values ...Value) {
	for _, v := range values {
		switch object := v.object.(type) {
		case *big.Int:
			c.bytes += int64(object.BitLen() / 8)
		case *parts:
			c.bytes += 2 * valueSize
		case *MemRef:
			c.add(Object(object.buffer))
		case *Shaped, *buffer, holder:
			if !c.seen[object] {
				c.seen[object] = true
				c.waiting = append(c.waiting, object)
			}
		}
	}
}

func (c *census) total() int64 {
	for len(c.waiting) > 0 {
		next := c.waiting[len(c.waiting)-1]
		c.waiting = c.waiting[:len(c.waiting)-1]
		switch object := next.(type) {
		case *Shaped:
			c.addShaped(object)
		case holder:
			c.bytes += boxSize
			c.add(object.Holds()...)
		case *buffer:
			c.bytes += object.size()
			for _, v := range object.boxed {
				c.add(v)
			}
		}
	}
	return c.bytes
}
