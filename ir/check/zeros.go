package check

// The flag nsz lets a zero have either sign, and so does an op such as maxnumf when it is given both. Nothing else is
// loosened, so such a function still gets every float, and must give the same but for the sign of a zero. That is
// enough unless an op goes on to make more of the sign, as a division does. Then nsz counts as an inexact flag.

import (
	"slices"
	"strings"

	"github.com/odsgen/odsgen/ir"
)

// blindToZeros has the last part of the names of ops whose result, if it is not zero, is the same for either zero.
var blindToZeros = []string{
	"addf", "subf", "mulf", "negf", "fma", "absf", "cmpf", "select", "extf", "truncf",
	"maximumf", "minimumf", "maxnumf", "minnumf",
}

func mnemonicOf(op *ir.Op) string { return op.Name()[strings.LastIndex(op.Name(), ".")+1:] }

// mayTellZerosApart reports whether op computes with floats, and is not known to be blind to the sign of a zero.
func mayTellZerosApart(op *ir.Op) bool {
	return op.NumResults() > 0 && computesWithFloats(op) && !slices.Contains(blindToZeros, mnemonicOf(op))
}

// picksEitherZero reports whether op is a maxnumf or a minnumf, or a reduction of that kind.
func picksEitherZero(op *ir.Op) bool {
	name := mnemonicOf(op)
	if kind := op.Attr("kind"); kind != nil {
		name = ir.AttrText(kind)
	}
	return strings.Contains(name, "maxnumf") || strings.Contains(name, "minnumf")
}
