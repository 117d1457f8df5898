package interp

import (
	"reflect"
	"slices"

	"github.com/odsgen/odsgen/ir"
)

// An op that takes several types may be defined once for each. The function whose types fit an op best is its meaning.

// fit says how well a Go function's types suit those of an op. That of a function is the worst of its types'.
type fit uint8

const (
	// noFit is also that of a function for another op.
	noFit fit = iota
	// looseFit is a Go type that can hold some of the values, or others too.
	looseFit
	exactFit
)

// class is a kind of number, of any width.
type class uint8

const (
	notNumbers class = iota
	integers
	floats
	complexes
)

func classOf(t ir.Type) class {
	switch t.(type) {
	case *ir.IntegerType, *ir.IndexType:
		return integers
	case *ir.FloatType:
		return floats
	case *ir.ComplexType:
		return complexes
	}
	return notNumbers
}

func goClassOf(t reflect.Type) class {
	switch zero := reflect.Zero(t); {
	case zero.CanFloat():
		return floats
	case zero.CanComplex():
		return complexes
	case isNumber(t):
		return integers
	}
	return notNumbers
}

func (g goFunc) fitFor(op *ir.Op) fit {
	if !g.fits(op.NumOperands(), op.NumResults()) {
		return noFit
	}
	worst := exactFit
	for i, t := range op.OperandTypes() {
		worst = min(worst, fitOf(g.param(i), t))
	}
	for i, t := range op.ResultTypes() {
		worst = min(worst, fitOf(g.results[i], t))
	}
	return worst
}

func fitOf(held reflect.Type, t ir.Type) fit {
	shaped, isShaped := t.(ir.ShapedType)
	switch {
	case held == valueType, held == memRefType && isShaped && !holdsElements(t), held.Kind() == reflect.Interface:
		return looseFit
	case isShaped && sliceIn(held) != nil:
		return fitOf(sliceIn(held).Elem(), shaped.Elem())
	case holdsElements(t):
		return fitOf(held, shaped.Elem())
	case isShaped:
		return noFit
	case classOf(t) == notNumbers && isNumber(held):
		return looseFit
	case classOf(t) != goClassOf(held):
		return noFit
	case classOf(t) == notNumbers || scalarGoType(t).Kind() == held.Kind():
		return exactFit
	}
	return looseFit
}

// isOutdone reports whether m was made by [Define], and so was one of the earlier meanings that fits op better.
func (m Meaning) isOutdone(earlier []Meaning, op *ir.Op) bool {
	return m.fit != nil && slices.ContainsFunc(earlier, func(other Meaning) bool {
		return other.fit != nil && other.fit(op) > m.fit(op)
	})
}
