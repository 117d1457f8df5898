package numeric

import (
	"math"

	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

// Cost is the price of arithmetic on one type of element, for an op that is not [Elementwise].
type Cost struct {
	// words is the size of a number, or 0 if it fits in a word.
	words int64
	// steps is the price of a product of such numbers.
	steps int64
}

// CostOf returns the Cost of t's elements.
func CostOf(t ir.Type) Cost {
	words := wordsIn(ir.ElemOrSelf(t))
	return Cost{words, productSteps(words)}
}

// Pay counts the steps of some operations, which may be products, and the memory of the results that are kept.
func (c Cost) Pay(f *interp.Frame, operations, kept int64) {
	if c.words == 0 {
		f.Spend(operations)
		return
	}
	f.Reserve(kept, c.words*wordWidth/8)
	for range operations {
		f.Spend(c.steps)
	}
}

// wordsIn returns the size of a number of type t, or 0 if it fits in a word.
func wordsIn(t ir.Type) int64 {
	if width := ir.BitWidth(t); width > wordWidth {
		return int64(width/wordWidth + 1)
	}
	return 0
}

// productSteps is about how many steps it takes to multiply or divide numbers of so many words.
func productSteps(words int64) int64 {
	const karatsuba = 1.585
	return int64(math.Pow(float64(words), karatsuba))
}
