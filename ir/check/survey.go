package check

import (
	"math"
	"slices"
	"strings"

	"github.com/odsgen/odsgen/ir"
)

// survey is what the text of some functions says of how to check them.
type survey struct {
	// The constants, each once, and the first few only.
	integers []int64
	floats   []float64
	// solutions are integers on which a comparison may turn.
	solutions []int64
	// shapes are the ranked types that the ops give.
	shapes []ir.ShapedType
	// symbols are those that are named.
	symbols []*ir.Op
	// externals has the type of each function that is only declared, and nil for the name of each unregistered op.
	externals map[string]*ir.FunctionType
	// precision is that of the narrowest float of an op with inexact flags, or 0 if there is no such op.
	precision int
	// nszPrecision is the same for the flag nsz. zerosAreAlike is set if that or anything else leaves the sign of a zero
	// open, and tellsZeros if an op may make more of that sign.
	nszPrecision              int
	zerosAreAlike, tellsZeros bool
	// decides is set if an op makes something else of a float.
	decides bool
	// divides is set if an affine expression has a quotient or a remainder. Those are simplified as if no index could
	// overflow, so they are not given indices that might.
	divides bool
}

const (
	// maxConstants is how many constants of a kind a survey keeps, and maxPerAttribute how many from one attribute.
	maxConstants, maxPerAttribute = 24, 8
	// maxReach is how many symbols are followed from one function. One that names more is taken to name all.
	maxReach = 256
	// maxTermDepth is how far an affine expression is looked into.
	maxTermDepth = 16
)

// surveyOf looks at one op, and not at what it names.
func (w *world) surveyOf(root *ir.Op) *survey {
	if known, ok := w.surveys[root]; ok {
		return known
	}
	s := &survey{externals: map[string]*ir.FunctionType{}}
	uses := ir.FindSymbolUses(root)
	for op := range root.Walk() {
		s.addOp(op)
		for use := range uses.By(op) {
			if symbol := w.table.Lookup(op, use.Ref); symbol != nil {
				s.symbols = append(s.symbols, symbol)
			}
		}
	}
	w.surveys[root] = s
	return s
}

// reach returns a function and the symbols that it names, however indirectly, or some of them.
func (w *world) reach(function *ir.Op) (reached []*ir.Op, isAll bool) {
	reached = []*ir.Op{function}
	isReached := map[*ir.Op]bool{function: true}
	for i := 0; i < len(reached); i++ {
		for _, symbol := range w.surveyOf(reached[i]).symbols {
			if isReached[symbol] {
				continue
			}
			if len(reached) == maxReach {
				return reached, false
			}
			reached, isReached[symbol] = append(reached, symbol), true
		}
	}
	return reached, true
}

// surveyFrom looks at all that a function may run.
func (w *world) surveyFrom(function *ir.Op) *survey {
	reached, isAll := w.reach(function)
	if !isAll {
		reached = append(reached, w.module)
	}
	all := &survey{externals: map[string]*ir.FunctionType{}}
	for _, symbol := range reached {
		s := w.surveyOf(symbol)
		all.integers = addNew(all.integers, s.integers...)
		all.solutions = addNew(all.solutions, s.solutions...)
		all.floats = addNew(all.floats, s.floats...)
		all.shapes = addNew(all.shapes, s.shapes...)
		for name, t := range s.externals {
			all.externals[name] = t
		}
		all.precision = narrower(all.precision, s.precision)
		all.nszPrecision = narrower(all.nszPrecision, s.nszPrecision)
		all.zerosAreAlike = all.zerosAreAlike || s.zerosAreAlike
		all.tellsZeros = all.tellsZeros || s.tellsZeros
		all.decides = all.decides || s.decides
		all.divides = all.divides || s.divides
	}
	if all.tellsZeros {
		all.precision = narrower(all.precision, all.nszPrecision)
	}
	return all
}

func addNew[T comparable](list []T, items ...T) []T {
	for _, item := range items {
		if len(list) < maxConstants && !slices.Contains(list, item) {
			list = append(list, item)
		}
	}
	return list
}

func (s *survey) addOp(op *ir.Op) {
	if op.Has(ir.Unregistered) {
		s.externals[titleOfOp(op)] = nil
	} else if isDeclaration(op) {
		name, _ := op.SymbolName()
		s.externals[titleOfFunction(name)] = signatureOf(op)
	}
	for _, attr := range op.Attrs() {
		s.addConstants(attr.Value)
		if attr.Name == "fastmath" {
			s.addFlags(op, attr.Value)
		}
	}
	for _, t := range op.ResultTypes() {
		if shaped, ok := t.(ir.ShapedType); ok && shaped.HasRank() {
			s.shapes = addNew(s.shapes, shaped)
		}
	}
	s.addSolutions(op)
	s.decides = s.decides || decides(op)
	s.zerosAreAlike = s.zerosAreAlike || picksEitherZero(op)
	s.tellsZeros = s.tellsZeros || mayTellZerosApart(op)
}

func isDeclaration(op *ir.Op) bool {
	body, _ := ir.CallableRegion(op)
	return body == nil && ir.Is[ir.Function](op)
}

func (s *survey) addConstants(a ir.Attribute) {
	switch a := a.(type) {
	case *ir.IntegerAttr:
		s.integers = addNew(s.integers, a.Int())
	case *ir.FloatAttr:
		if x := a.Float(); !math.IsNaN(x) && !math.IsInf(x, 0) {
			s.floats = addNew(s.floats, x)
		}
	case *ir.DenseAttr:
		for i := range min(a.Len(), maxPerAttribute) {
			s.addConstants(a.At(i))
		}
	case *ir.ArrayAttr:
		for _, item := range a.Items()[:min(len(a.Items()), maxPerAttribute)] {
			s.addConstants(item)
		}
	case *ir.DenseArrayAttr:
		if a.Elem() == ir.I64 {
			s.integers = addNew(s.integers, slices.DeleteFunc(slices.Clone(a.Ints()), isDynamic)...)
		}
	case *ir.AffineMapAttr:
		for _, result := range a.Results() {
			s.addTerms(result, maxTermDepth)
		}
	case *ir.IntegerSetAttr:
		for _, constraint := range a.Constraints() {
			s.addTerms(constraint.Expr, maxTermDepth)
		}
	}
}

func isDynamic(n int64) bool { return n == ir.Dynamic }

// addTerms adds the constants of an expression, down to a depth. A term is met by its opposite, as 10 meets d0 - 10.
func (s *survey) addTerms(e *ir.AffineExpr, depth int) {
	if e.Kind() == ir.AffineConstant {
		s.integers = addNew(s.integers, e.Value(), -e.Value())
	} else if left, right := e.Operands(); left != nil && depth > 0 {
		s.divides = s.divides || e.Kind() != ir.AffineAdd && e.Kind() != ir.AffineMul
		s.addTerms(left, depth-1)
		s.addTerms(right, depth-1)
	}
}

// addFlags notes what an op's fastmath flags allow. They may be those of any dialect.
func (s *survey) addFlags(op *ir.Op, flags ir.Attribute) {
	text := ir.AttrText(flags)
	if _, inside, ok := strings.Cut(text, "<"); ok {
		text = inside
	}
	precision := 0
	for _, t := range slices.Concat(op.OperandTypes(), op.ResultTypes()) {
		precision = narrower(precision, precisionOf(t))
	}
	for flag := range strings.FieldsFuncSeq(text, func(r rune) bool { return r < 'a' || r > 'z' }) {
		switch flag {
		case "none", "nnan", "ninf":
		case "nsz":
			s.nszPrecision, s.zerosAreAlike = narrower(s.nszPrecision, precision), true
		default:
			s.precision = narrower(s.precision, precision)
		}
	}
}

// narrower returns the lesser of two precisions, where 0 is none.
func narrower(a, b int) int {
	if a == 0 || b == 0 {
		return a + b
	}
	return min(a, b)
}

// precisionOf returns that of the floats that a type is made of, or 0.
func precisionOf(t ir.Type) int {
	switch t := t.(type) {
	case *ir.FloatType:
		return t.Precision()
	case *ir.ComplexType:
		return precisionOf(t.Elem())
	case ir.ShapedType:
		return precisionOf(t.Elem())
	}
	return 0
}

// decides reports whether op computes something that is not a float from floats, so that the least error in those may
// change the result altogether. An op that asks a tensor or a memref for its sizes is not one.
func decides(op *ir.Op) bool {
	isNotFloat := func(t ir.Type) bool { return precisionOf(t) == 0 }
	return computesWithFloats(op) && slices.ContainsFunc(op.ResultTypes(), isNotFloat)
}

// computesWithFloats reports whether op itself looks at the value of a float.
func computesWithFloats(op *ir.Op) bool {
	if len(op.Regions()) > 0 || op.Has(ir.Unregistered) || ir.Is[ir.Call](op) {
		return false
	}
	return slices.ContainsFunc(op.OperandTypes(), func(t ir.Type) bool {
		return precisionOf(t) != 0 && (!isArray(t) || op.Has(ir.Elementwise))
	})
}

// isArray reports whether t is a tensor or a memref.
func isArray(t ir.Type) bool {
	switch t.(type) {
	case *ir.TensorType, *ir.UnrankedTensorType:
		return true
	}
	return isMemRef(t)
}

func isMemRef(t ir.Type) bool {
	_, is := t.(ir.BaseMemRefType)
	return is
}

// isConvertible reports whether the inputs of one type of function can be given to another, and their results compared.
func isConvertible(before, after *ir.FunctionType) bool {
	return slices.EqualFunc(before.Inputs(), after.Inputs(), holdsTheSame) &&
		slices.EqualFunc(before.Results(), after.Results(), holdsTheSame)
}

// holdsTheSame allows for a tensor that has become a memref or a vector, and for an integer with another name.
func holdsTheSame(before, after ir.Type) bool {
	a, isShaped := before.(ir.ShapedType)
	b, isStillShaped := after.(ir.ShapedType)
	switch {
	case before == after:
		return true
	case isShaped && isStillShaped:
		return (isMemRef(b) || !isMemRef(a)) && ir.CompatibleShapes(a, b) && holdsTheSame(a.Elem(), b.Elem())
	}
	return isInteger(before) && isInteger(after) && ir.BitWidth(before) == ir.BitWidth(after)
}

func isInteger(t ir.Type) bool {
	_, is := t.(*ir.IntegerType)
	return is || t == ir.Index
}
