package check

import (
	"slices"

	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

// shrinker makes the arguments of a difference simpler, as long as some difference remains.
type shrinker struct {
	*trial
	after    *version
	function *ir.Op
	best     *difference
	// attempts and budget are how many more inputs may be tried, and how many steps they may take.
	attempts int
	budget   int64
}

func (t *trial) shrink(found *difference, after *version, function *ir.Op) *difference {
	s := &shrinker{trial: t, after: after, function: function, best: found, attempts: 2000, budget: t.steps}
	for range 2 { // One argument may have to shrink before another can.
		for i := range found.before.args {
			if s.arg(i).array == nil {
				s.shrinkNumber(i)
			} else {
				s.shrinkArray(i)
			}
		}
	}
	return s.best
}

func (s *shrinker) arg(i int) argument { return s.best.before.args[i] }

func (s *shrinker) isSpent() bool { return s.attempts <= 0 || s.budget <= 0 }

// keeps tries the best input with some arguments changed, and keeps that if it differs too.
func (s *shrinker) keeps(change func(args []argument)) bool {
	if s.isSpent() {
		return false
	}
	in := s.best.before.input
	in.args = slices.Clone(in.args)
	change(in.args)
	before := s.sample(in, s.best.before.limits)
	found, _ := s.compare(before, s.after, s.function)
	s.attempts--
	s.budget -= before.cost
	if found != nil {
		s.best = found
		s.budget -= found.after.cost
	}
	return found != nil
}

// simpler returns the numbers that are simpler than v, the simplest first.
func (s *shrinker) simpler(t ir.Type, v interp.Value) (all []interp.Value) {
	_, isFloat := t.(*ir.FloatType)
	switch {
	case isFloat && s.survey.precision != 0:
		all = []interp.Value{interp.Float(t, 1), interp.Float(t, 2), interp.Float(t, -1)}
	case isFloat:
		all = []interp.Value{interp.Float(t, 0), interp.Float(t, 1), interp.Float(t, -1), interp.Float(t, 2)}
	case isInteger(t):
		all = []interp.Value{interp.Int(t, 0), interp.Int(t, 1), interp.Int(t, -1), interp.Int(t, 2)}
		n := v.Int(t)
		for away := n / 2; away != 0 && v.HasBits(); away /= 2 {
			all = append(all, interp.Int(t, n-away))
		}
	}
	if at := slices.IndexFunc(all, func(x interp.Value) bool { return x.BigBits().Cmp(v.BigBits()) == 0 }); at >= 0 {
		return all[:at]
	}
	return all
}

func (s *shrinker) shrinkNumber(i int) {
	for {
		shrank := slices.ContainsFunc(s.simpler(s.arg(i).typ, s.arg(i).value), func(v interp.Value) bool {
			return s.keeps(func(args []argument) { args[i].value = v })
		})
		if !shrank {
			return
		}
	}
}

// shrinkArray parts an array from those that it aliases, makes it short, and makes most of its elements alike.
func (s *shrinker) shrinkArray(i int) {
	s.keeps(func(args []argument) {
		own := *args[i].array
		own.store = &store{own.store.elements}
		args[i].array = &own
	})
	t := s.arg(i).typ.(ir.ShapedType)
	for d := range s.arg(i).array.Sizes {
		if t.HasRank() && t.Shape()[d] != ir.Dynamic {
			continue
		}
		for size := int64(1); size < s.arg(i).array.Sizes[d]; size *= 2 {
			s.keeps(func(args []argument) { args[i].array = args[i].array.resized(t, d, size) })
		}
	}
	if simplest := s.simpler(t.Elem(), interp.Bits(3)); len(simplest) > 0 {
		s.fill(i, 0, len(s.arg(i).array.store.elements), simplest)
	}
}

func (a *array) resized(t ir.ShapedType, d int, size int64) *array {
	smaller := *a
	smaller.Sizes = slices.Clone(a.Sizes)
	smaller.Sizes[d] = size
	smaller.Strides, _ = layoutOf(t, smaller.Sizes)
	for i, stride := range smaller.Strides {
		if stride == ir.Dynamic {
			smaller.Strides[i] = a.Strides[i]
		}
	}
	_, end := smaller.Span()
	smaller.store = &store{a.store.elements[:end]}
	return &smaller
}

// fill puts the first of some values in as many as it can of the elements from start to end of an argument's store, and
// tries the others on the rest.
func (s *shrinker) fill(i, start, end int, values []interp.Value) {
	if start == end || len(values) == 0 || s.isSpent() {
		return
	}
	old := s.arg(i).array.store
	filled := &store{slices.Clone(old.elements)}
	for n := start; n < end; n++ {
		filled.elements[n] = values[0]
	}
	isKept := s.keeps(func(args []argument) {
		for n, arg := range args {
			if arg.array != nil && arg.array.store == old {
				args[n].array = &array{arg.array.MemRef, filled}
			}
		}
	})
	switch middle := (start + end) / 2; {
	case isKept:
	case middle == start:
		s.fill(i, start, end, values[1:])
	default:
		s.fill(i, start, middle, values)
		s.fill(i, middle, end, values)
	}
}
