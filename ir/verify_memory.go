package ir

// memory is a list with a pointer for each type that Remembered was asked for. A slice would keep verifiers from
// being compared.
type memory struct {
	kept any
	next *memory
}

// Remembered returns the one T that the verifier keeps while it checks an isolated op, such as a function. It starts as
// the zero T. In it, hooks can share what would be slow to work out for each op.
func Remembered[T any](v *Verifier) *T {
	for m := v.remembered; m != nil; m = m.next {
		if found, ok := m.kept.(*T); ok {
			return found
		}
	}
	made := new(T)
	v.remembered = &memory{made, v.remembered}
	return made
}
