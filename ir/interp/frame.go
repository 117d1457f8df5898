package interp

import (
	"context"
	"io"

	"github.com/odsgen/odsgen/ir"
)

// Frame is one call of a function. Its methods do not return if they fail: the run ends with an [Error] at the op that
// is running.
type Frame struct {
	slots []Value
	// at is the running op's position in code.ops.
	at        int32
	successor int32
	code      *code
	caller    *Frame
	thread    *thread
	machine   *Machine
}

// thread is a stack of calls.
type thread struct {
	top *Frame
	// depth counts the calls, and nesting the regions that they may have entered.
	depth, nesting int
	// stack holds the memory that is freed at the end of a scope.
	stack   []*buffer
	scratch []Value
	// worker is nil unless the thread is one of a team, and watcher is the same while its accesses are checked.
	worker, watcher *worker
	// fork is nil unless the thread waits for others that it has started.
	fork *fork
}

// Get returns what a slot holds.
func (f *Frame) Get(s Slot) Value { return f.slots[s] }

// Set puts v in a slot.
func (f *Frame) Set(s Slot, v Value) { f.slots[s] = v }

// GetAll returns what each slot holds.
func (f *Frame) GetAll(slots []Slot) []Value {
	values := make([]Value, len(slots))
	for i, s := range slots {
		values[i] = f.slots[s]
	}
	return values
}

// SetAll puts a value in each slot.
func (f *Frame) SetAll(slots []Slot, values []Value) {
	for i, s := range slots {
		f.slots[s] = values[i]
	}
}

// Move copies slots all at once, so the two lists may overlap.
func (f *Frame) Move(to, from []Slot) {
	switch len(to) {
	case 0:
	case 1:
		f.slots[to[0]] = f.slots[from[0]]
	default:
		values := f.thread.scratch[:0]
		for _, s := range from {
			values = append(values, f.slots[s])
		}
		f.thread.scratch = values
		f.SetAll(to, values)
	}
}

// Require fails if v is poison. use says what the op does with v, as in "branches on a condition".
func (f *Frame) Require(v Value, use string) {
	if p, ok := v.object.(*poison); ok {
		f.failOn(p, use)
	}
}

// Index returns the index in a slot, which must not be poison.
func (f *Frame) Index(s Slot) int64 {
	v := &f.slots[s]
	if v.object != nil {
		f.Require(*v, "depends on an index")
	}
	return int64(v.bits)
}

// Indices returns the index in each slot.
func (f *Frame) Indices(slots []Slot) []int64 {
	indices := make([]int64, len(slots))
	for i, s := range slots {
		indices[i] = f.Index(s)
	}
	return indices
}

// Mixed returns static, with the next of the dynamic indices in place of each [ir.Dynamic].
func (f *Frame) Mixed(static []int64, dynamic []Slot) []int64 {
	numbers := make([]int64, len(static))
	for i, n := range static {
		if n == ir.Dynamic {
			n = f.Index(dynamic[0])
			dynamic = dynamic[1:]
		}
		numbers[i] = n
	}
	return numbers
}

// Condition returns the i1 in a slot, which must not be poison.
func (f *Frame) Condition(s Slot) bool {
	v := &f.slots[s]
	if v.object != nil {
		f.Require(*v, "branches on a condition")
	}
	return v.bits != 0
}

// Op returns the op that is running.
func (f *Frame) Op() *ir.Op { return f.code.ops[f.at] }

// Context returns the context of the run, for a meaning that waits for something outside it.
func (f *Frame) Context() context.Context { return f.machine.context }

// Stdout returns where the program prints.
func (f *Frame) Stdout() io.Writer { return f.machine.printer }

// Stderr returns where the program writes what is not its output.
func (f *Frame) Stderr() io.Writer { return printer{f.machine, f.machine.Stderr} }
