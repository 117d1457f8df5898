package semantics

import "github.com/odsgen/odsgen/ir/interp"

// All returns the meanings of the dialect's ops.
func All() []interp.Meaning {
	return []interp.Meaning{
		interp.Compile(printValue),
	}
}
