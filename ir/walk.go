package ir

import "iter"

// OpLike is an *Op or a View of one.
type OpLike interface {
	// Operation returns the op itself.
	Operation() *Op
}

// Operation returns op, so that it is an OpLike.
func (op *Op) Operation() *Op { return op }

// View is an op seen through its generated type, such as memref.CastOp.
type View interface {
	OpLike
	// OpName returns the name of the ops of this type. It may be called on the zero view.
	OpName() string
}

// View returns the op as its generated type, for a type switch. It is nil for an unregistered or nil op.
func (op *Op) View() View {
	if op == nil || op.info.View == nil {
		return nil
	}
	return op.info.View(op)
}

// As returns op as a T, which is a generated op type or an interface. op may be nil. It does not allocate.
func As[T View](op *Op) (T, bool) {
	view, ok := op.View().(T)
	return view, ok
}

// Is reports whether op is a T.
func Is[T View](op *Op) bool {
	_, ok := As[T](op)
	return ok
}

// Enclosing returns the nearest op around op that is a T.
func Enclosing[T View](op *Op) (view T, ok bool) {
	for op = op.Parent(); op != nil && !ok; op = op.Parent() {
		view, ok = As[T](op)
	}
	return view, ok
}

// All yields each T in root, root included, in the order of Walk.
func All[T View](root *Op) iter.Seq[T] {
	return func(yield func(T) bool) {
		for op := range root.Walk() {
			if view, ok := As[T](op); ok && !yield(view) {
				return
			}
		}
	}
}

// Walk yields op and all ops inside it, each after those that it holds.
// The loop may erase or replace the op that it is given.
func (op *Op) Walk() iter.Seq[*Op] {
	return func(yield func(*Op) bool) { op.walk(yield) }
}

func (op *Op) walk(yield func(*Op) bool) bool {
	for _, r := range op.Regions() {
		for b := r.first; b != nil; b = b.next {
			for inner := b.first; inner != nil; {
				next := inner.next
				if !inner.walk(yield) {
					return false
				}
				inner = next
			}
		}
	}
	return yield(op)
}
