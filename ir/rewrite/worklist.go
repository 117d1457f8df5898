package rewrite

import "github.com/odsgen/odsgen/ir"

// worklist holds the ops that a change may have affected. It is a stack that holds each op at most once.
//
// The ops around a change wait in a queue until the stack is empty. Their patterns may look at all
// that they hold, so to try them after each change inside would cost the square of their size.
type worklist struct {
	stack, around   []*ir.Op
	stacked, queued map[*ir.Op]struct{}
}

func newWorklist() worklist {
	return worklist{stacked: map[*ir.Op]struct{}{}, queued: map[*ir.Op]struct{}{}}
}

func (w *worklist) clear() {
	clear(w.stacked)
	clear(w.queued)
	w.stack, w.around = w.stack[:0], w.around[:0]
}

func (w *worklist) push(op *ir.Op) {
	before := len(w.stacked)
	if w.stacked[op] = struct{}{}; len(w.stacked) > before {
		w.stack = append(w.stack, op)
	}
}

// pushInside adds op and the ops around it, unless it lies outside root.
func (w *worklist) pushInside(root, op *ir.Op) {
	start := len(w.around)
	for parent := op.Parent(); parent != root; parent = parent.Parent() {
		if parent == nil {
			w.around = w.around[:start]
			return
		} else if _, queued := w.queued[parent]; queued {
			break
		}
		w.around = append(w.around, parent)
	}
	for _, parent := range w.around[start:] {
		w.queued[parent] = struct{}{}
	}
	w.push(op)
}

// pop returns nil when no op is left.
func (w *worklist) pop() *ir.Op {
	for {
		var op *ir.Op
		switch last := len(w.stack) - 1; {
		case last >= 0:
			op, w.stack = w.stack[last], w.stack[:last]
			delete(w.stacked, op)
		case len(w.around) > 0:
			op, w.around = w.around[0], w.around[1:]
			delete(w.queued, op)
		default:
			return nil
		}
		if !op.IsErased() && op.Block() != nil {
			return op
		}
	}
}
