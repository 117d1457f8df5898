package transform

import (
	"github.com/odsgen/odsgen/internal/crash"
	"github.com/odsgen/odsgen/internal/parallel"
	"github.com/odsgen/odsgen/ir"
)

// inEachIsolated calls work on root, then in parallel on the isolated ops that work has left out, and so on.
func inEachIsolated(root *ir.Op, work func(root *ir.Op) (isolated []*ir.Op)) error {
	// The stack of a panic in an op's hook would otherwise end with this goroutine.
	guarded := func() []*ir.Op {
		defer func() {
			if value := recover(); value != nil {
				crash.New(value, "", root).Raise(root)
			}
		}()
		return work(root)
	}
	return parallel.Each(guarded(), func(op *ir.Op) error { return inEachIsolated(op, work) })
}
