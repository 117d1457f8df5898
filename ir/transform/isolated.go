package transform

import (
	"github.com/odsgen/odsgen/internal/crash"
	"github.com/odsgen/odsgen/internal/parallel"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/pass"
)

// inEachIsolated calls work on root, then in parallel on the isolated ops that work has left out, and so on.
// If the pass is to explain itself, they are taken one at a time.
func inEachIsolated(root *ir.Op, env *pass.Env, work func(root *ir.Op) (isolated []*ir.Op)) error {
	if env.Declined != nil {
		for pending := []*ir.Op{root}; len(pending) > 0; pending = pending[1:] {
			pending = append(pending, work(pending[0])...)
		}
		return nil
	}
	// The stack of a panic in an op's hook would otherwise end with this goroutine.
	guarded := func() []*ir.Op {
		defer func() {
			if value := recover(); value != nil {
				crash.New(value, "", root).Raise(root)
			}
		}()
		return work(root)
	}
	return parallel.Each(guarded(), func(op *ir.Op) error { return inEachIsolated(op, env, work) })
}
