package interp

import (
	"slices"
	"unsafe"
)

// A loop that inserts into a tensor makes a new version of it on each trip, and seldom reads an older one again. So the
// versions share one array, which holds the newest, and a history of what each change overwrote. An older version knows
// how long the history was in its time. When it is read, it takes a copy of the array, and undoes the rest there.
//
// A history that has grown to half the array's length is left behind, and the next version starts from a copy. That
// bounds its memory, and costs each change two more elements. Only an array that Revise has made is ever overwritten.

// history is what the versions that share an array have overwritten in it.
type history struct {
	machine *Machine
	// isShared is false while the array has had only one version, which then has nothing to record.
	isShared bool
	undo     []patch
}

type patch struct {
	position int64
	element  Value
}

const patchSize = int64(unsafe.Sizeof(patch{}))

// Revise returns a tensor like s, of which the caller then changes n elements with [Shaped.Set]. In a chain of
// revisions, each costs about n steps, whatever the tensor's size.
func (f *Frame) Revise(s *Shaped, n int64) *Shaped {
	f.Spend(n)
	h := s.history
	if h != nil && h.machine == f.machine && !s.isOld() && n <= int64(len(s.elements)/2-len(h.undo)) {
		f.Reserve(n, patchSize)
		return s.Reshape(s.sizes)
	}
	revised := f.NewShaped(s.sizes)
	s.copyTo(revised.elements)
	revised.history = &history{machine: f.machine}
	return revised
}

// Set changes the element at a position, in row-major order, of what [Frame.Revise] has just returned.
func (s *Shaped) Set(position int64, v Value) {
	if h := s.history; h != nil && h.isShared {
		h.undo = append(h.undo, patch{position, s.elements[position]})
		s.age++
	}
	s.elements[position] = v
}

// Reshape returns the same elements with other sizes, whose product must be the same. It keeps sizes.
func (s *Shaped) Reshape(sizes []int64) *Shaped {
	if s.history != nil {
		s.history.isShared = true
	}
	reshaped := *s
	reshaped.sizes = sizes
	return &reshaped
}

func (s *Shaped) isOld() bool { return s.history != nil && s.age < len(s.history.undo) }

func (s *Shaped) copyTo(elements []Value) {
	copy(elements, s.elements)
	if s.history != nil {
		for _, p := range slices.Backward(s.history.undo[s.age:]) {
			elements[p.position] = p.element
		}
	}
}

// restore gives an old version an array of its own. If a program is running, the op that reads it pays for that.
func (s *Shaped) restore() {
	if t := s.history.machine.running; t != nil {
		t.top.Reserve(int64(len(s.elements)), valueSize)
		t.top.Spend(int64(len(s.elements)))
	}
	elements := make([]Value, len(s.elements))
	s.copyTo(elements)
	*s = Shaped{sizes: s.sizes, elements: elements}
}

// addShaped counts an array and its history once, however many versions and shapes it has.
func (c *census) addShaped(s *Shaped) {
	if len(s.elements) == 0 || c.seen[&s.elements[0]] {
		return
	}
	c.seen[&s.elements[0]] = true
	c.bytes += int64(len(s.elements)) * valueSize
	c.add(s.elements...)
	if s.history != nil {
		c.bytes += int64(len(s.history.undo)) * patchSize
		for _, p := range s.history.undo {
			c.add(p.element)
		}
	}
}
