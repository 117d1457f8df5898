package interp_test

import (
	"slices"
	"sync"
	"testing"

	"github.com/odsgen/odsgen/ir"
)

// watchRewrites returns a function that lists the folds and patterns of some dialects that have not applied.
func watchRewrites(t *testing.T, dialects ...string) (idle func() []string) {
	var all []string
	var fired sync.Map
	note := func(name string, applied bool) bool {
		if applied {
			fired.Store(name, true)
		}
		return applied
	}
	for dialect := range context.Dialects() {
		if !slices.Contains(dialects, dialect.Name) {
			continue
		}
		for _, info := range dialect.Ops {
			all = append(all, watchOp(t, info, note)...)
		}
	}
	return func() []string {
		return slices.DeleteFunc(all, func(name string) bool {
			_, ok := fired.Load(name)
			return ok
		})
	}
}

// watchOp makes an op's fold and patterns tell note whether they applied, until the test ends. It returns their names.
func watchOp(t *testing.T, info *ir.OpInfo, note func(name string, applied bool) bool) (names []string) {
	fold, foldAll, patterns := info.Fold, info.FoldAll, info.Patterns
	t.Cleanup(func() { info.Fold, info.FoldAll, info.Patterns = fold, foldAll, patterns })
	foldName := info.Name + ": fold"
	if fold != nil {
		names = append(names, foldName)
		info.Fold = func(op *ir.Op) ir.Mixed {
			result := fold(op)
			note(foldName, !result.IsNone())
			return result
		}
	}
	if foldAll != nil {
		names = append(names, foldName)
		info.FoldAll = func(op *ir.Op) ([]ir.Mixed, bool) {
			results, ok := foldAll(op)
			return results, note(foldName, ok)
		}
	}
	if patterns != nil {
		watched := patterns()
		for i, p := range watched {
			name := info.Name + ": " + p.Name
			names = append(names, name)
			watched[i].Apply = func(b *ir.Builder, op *ir.Op) bool {
				witness := &witness{Listener: b.Listener}
				b.Listener = witness
				applied := p.Apply(b, op)
				b.Listener = witness.Listener
				if applied != witness.sawChange {
					t.Errorf("%s returned %t, but told its builder otherwise", name, applied)
				}
				return note(name, applied)
			}
		}
		info.Patterns = func() []ir.Pattern { return watched }
	}
	return names
}

// witness hears whether a pattern changes anything through its builder.
type witness struct {
	ir.Listener
	sawChange bool
}

func (w *witness) Inserted(op *ir.Op) {
	w.sawChange = true
	w.Listener.Inserted(op)
}

func (w *witness) Changed(op *ir.Op) {
	w.sawChange = true
	w.Listener.Changed(op)
}

func (w *witness) Erasing(op *ir.Op) {
	w.sawChange = true
	w.Listener.Erasing(op)
}
