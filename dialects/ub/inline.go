package ub

// WhyNotInline implements inline.Guard. A block that never runs may stand in any function.
func (UnreachableOp) WhyNotInline() string { return "" }
