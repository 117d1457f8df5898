package arith

import (
	"math"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/internal/constfold"
	"github.com/odsgen/odsgen/ir"
)

// f8E5M2 holds few of the 64 integers exactly, so many of them convert to one float.
func TestComparingAsIntegersKeepsEveryAnswer(t *testing.T) {
	i6, format, rewritten := ir.IntegerOf(6, ir.Signless), ir.FloatNamed("f8E5M2"), 0
	for predicate, accepts := range floatTests {
		for _, x := range []float64{math.Inf(-1), -32, -10, -1.5, minusZero, 3, 8, 28, 32, 64, 80} {
			for _, reading := range []constfold.Reading{signed, unsigned} {
				block := ir.NewBlock(i6)
				b := ir.AtEnd(block)
				converted := NewSIToFPOp(b, format, block.Arg(0)).Out()
				if reading == unsigned {
					converted = NewUIToFPOp(b, format, block.Arg(0)).Out()
				}
				comparison := NewCmpFOp(b, CmpFPredicate(predicate), converted, NewFloatConstant(b, format, x))
				user := NewExtUIOp(b, ir.I8, comparison.Result())
				if !compareAsIntegers(ir.Before(comparison.Op), comparison) {
					continue
				}
				rewritten++
				for n := range int64(64) {
					arg, got := ir.NewInt(i6, n), user.In().Constant()
					if test, ok := ir.As[CmpIOp](user.In().Def()); ok {
						got = test.test().Apply(arg, constfold.Splat[constfold.Int](test.Rhs()))
					}
					want := accepts&constfold.Relate(reading.ToFloat(arg, format), ir.NewFloat(format, x)) != 0
					require.Same(t, ir.NewBool(want), got, "%v of %v and %v, signed: %v", CmpFPredicate(predicate), arg, x, reading)
				}
			}
		}
	}
	require.Greater(t, rewritten, 300)
}
