package ir

// CallableBody is the method of an op with CallableOpInterface that has more regions than one, and is not a function.
// An op has it by defining it. Without it, what a call of that op runs is not known.
type CallableBody interface {
	// CallableRegion returns the region that a call runs.
	CallableRegion() *Region
}

// CallableRegion reports whether op can be called, as each function can, and returns the region that a call runs.
// That is nil for a declaration, and where it is not known.
func CallableRegion(op *Op) (body *Region, isCallable bool) {
	if op == nil || len(op.Regions()) == 0 && !op.Has(Callable|Symbol) {
		return nil, false
	}
	isFunction := Is[Function](op)
	if !isFunction && !op.Has(Callable) {
		return nil, false
	}
	if own, ok := op.View().(CallableBody); ok {
		body = own.CallableRegion()
	} else if isFunction || len(op.Regions()) == 1 {
		body = First(op.Regions())
	}
	if body == nil || body.first == nil {
		return nil, true
	}
	return body, true
}
