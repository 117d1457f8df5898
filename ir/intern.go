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
	ref  interface{ alive() bool }
}

type weakRef[T any] struct{ weak.Pointer[T] }

func (r weakRef[T]) alive() bool { return r.Value() != nil }

func internWith[T any](hash uint64, same func(*T) bool, create func() *T) *T {
	s := &internShards[hash>>58]
	s.Lock()
	defer s.Unlock()
	if s.used*4 >= len(s.entries)*3 {
		s.rebuild()
	}
	mask := uint64(len(s.entries) - 1)
	i := hash & mask
	for ; s.entries[i].ref != nil; i = (i + 1) & mask {
		if e := &s.entries[i]; e.hash == hash {
			if ref, ok := e.ref.(weakRef[T]); ok {
				if p := ref.Value(); p != nil && same(p) {
					return p
				}
			}
		}
	}
	p := create()
	s.entries[i] = internEntry{hash, weakRef[T]{weak.Make(p)}}
	s.used++
	return p
}

// rebuild drops the entries that were collected, and leaves room for as many again as remain.
func (s *internShard) rebuild() {
	live := slices.DeleteFunc(s.entries, func(e internEntry) bool { return e.ref == nil || !e.ref.alive() })
	size := 16
	for size*3 < len(live)*8 {
		size *= 2
	}
	s.entries, s.used = make([]internEntry, size), len(live)
	for _, e := range live {
		i := e.hash & uint64(size-1)
		for s.entries[i].ref != nil {
			i = (i + 1) & uint64(size-1)
		}
		s.entries[i] = e
	}
}

// roomy is new with padding. Making a weak pointer takes time in proportion to the weak pointers
// in the same page of memory, so tiny objects are several times slower to intern.
func roomy[T any](v T) *T {
	return &(&struct {
		value T
		_     [64]byte
	}{value: v}).value
}

// Intern returns the one pointer to a value equal to v, so that types and attributes compare with ==.
// Generated constructors call it. The value must never be changed.
func Intern[T comparable](v T) *T {
	return internWith(maphash.Comparable(internSeed, v), func(p *T) bool { return *p == v }, func() *T { return roomy(v) })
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
	same := func(p *[]T) bool { return slices.Equal(*p, items) }
	return List[T]{internWith(hash, same, func() *[]T { return roomy(slices.Clip(slices.Clone(items))) })}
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
