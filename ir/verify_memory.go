package ir

// Remembered returns the one T that the verifier keeps while it checks an isolated op, such as a function. It starts as
// the zero T. In it, hooks can share what would be slow to work out for each op.
func Remembered[T any](v *Verifier) *T {
	for _, kept := range v.remembered {
		if found, ok := kept.(*T); ok {
			return found
		}
	}
	made := new(T)
	v.remembered = append(v.remembered, made)
	return made
}
