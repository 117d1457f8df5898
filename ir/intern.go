package ir

import (
	"hash/maphash"
	"slices"
	"sync"
	"weak"
)

// The interning table. Package unique would serve, but it cannot hold lists or hand out typed pointers.
// Entries are weak, so a long-lived program does not keep every constant that it has ever read.
var (
	internSeed   = maphash.MakeSeed()
	internShards [64]internShard
)

type internShard struct {
	sync.Mutex
	entries []internEntry // Open addressing; the length is a power of two.
	used    int
	_       [24]byte // Keeps shards on separate cache lines.
}

type internEntry struct {
	hash uint64
	ref  weak.Pointer[interned]
}

func (e internEntry) isEmpty() bool { return e.ref == weak.Pointer[interned]{} }

// interned heads the allocation of an interned value, and so lives as long. It keeps the table free of
// type parameters, which Go would compile anew for each type and attribute of each dialect.
type interned struct {
	_     Keyed // Saves an equality function for each type.
	value any   // A pointer to what follows.
	// Making a weak pointer takes time in proportion to the weak pointers in the same page of memory,
	// so tiny objects are several times slower to intern.
	_ [48]byte
}

func newInterned[T any](v T) *interned {
	whole := &struct {
		head  interned
		value T
	}{value: v}
	whole.head.value = &whole.value
	return &whole.head
}

func internWith(hash uint64, same func(any) bool, create func() *interned) any {
	s := &internShards[hash>>58]
	s.Lock()
	defer s.Unlock()
	if s.used*4 >= len(s.entries)*3 {
		s.rebuild()
	}
	mask := uint64(len(s.entries) - 1)
	i := hash & mask
	for ; !s.entries[i].isEmpty(); i = (i + 1) & mask {
		if e := &s.entries[i]; e.hash == hash {
			if p := e.ref.Value(); p != nil && same(p.value) {
				return p.value
			}
		}
	}
	p := create()
	s.entries[i] = internEntry{hash, weak.Make(p)}
	s.used++
	return p.value
}

// rebuild drops the entries that were collected, and leaves room for as many again as remain.
func (s *internShard) rebuild() {
	live := slices.DeleteFunc(s.entries, func(e internEntry) bool { return e.ref.Value() == nil })
	size := 16
	for size*3 < len(live)*8 {
		size *= 2
	}
	s.entries, s.used = make([]internEntry, size), len(live)
	for _, e := range live {
		i := e.hash & uint64(size-1)
		for !s.entries[i].isEmpty() {
			i = (i + 1) & uint64(size-1)
		}
		s.entries[i] = e
	}
}

// Intern returns the one pointer to a value equal to v, so that types and attributes compare with ==.
// Generated constructors call it. The value must never be changed.
func Intern[T comparable](v T) *T {
	same := func(old any) bool { p, ok := old.(*T); return ok && *p == v }
	return internWith(maphash.Comparable(internSeed, v), same, func() *interned { return newInterned(v) }).(*T)
}

// List is an immutable list that compares with ==. The zero List is empty.
type List[T comparable] struct{ items *[]T }

// ListOf returns the list of items.
func ListOf[T comparable](items []T) List[T] {
	if len(items) == 0 {
		return List[T]{}
	}
	var hash uint64
	for _, item := range items {
		hash = hash*0x9e3779b97f4a7c15 + maphash.Comparable(internSeed, item)
	}
	same := func(old any) bool { p, ok := old.(*[]T); return ok && slices.Equal(*p, items) }
	return List[T]{internWith(hash, same, func() *interned { return newInterned(slices.Clip(slices.Clone(items))) }).(*[]T)}
}

// Items returns the items, which the caller must not change.
func (l List[T]) Items() []T {
	if l.items == nil {
		return nil
	}
	return *l.items
}

// Option is a parameter of a type or attribute that may be absent.
type Option[T comparable] struct {
	Value   T
	Present bool
}

// Some returns the Option that holds value.
func Some[T comparable](value T) Option[T] { return Option[T]{value, true} }
