package numeric_test

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/internal/numeric"
	"github.com/odsgen/odsgen/internal/testkit/refine"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

// Package ir encodes floats in its own way, with math/big.
func TestEachNarrowValueAndMidpointIsEncodedAsInAConstant(t *testing.T) {
	for _, typ := range refine.Floats() {
		if ir.BitWidth(typ) > 16 {
			continue
		}
		f := numeric.FloatOf(typ)
		for bits := range uint64(1) << ir.BitWidth(typ) {
			x, want := f.Decode(interp.Bits(bits)), interp.Bits(bits).Float(typ)
			if math.Float64bits(x) != math.Float64bits(want) && (!math.IsNaN(x) || !math.IsNaN(want)) {
				require.Failf(t, "a wrong value", "%#x as %s is %g, not %g", bits, typ, x, want)
			}
			// The step up is as large as the step down, except from a power of two.
			half := (x - f.Decode(interp.Bits(max(bits, 1)-1))) / 2
			for _, y := range []float64{x, x - half, x + half, math.Nextafter(x+half, 0), math.Nextafter(x+half, 2*x)} {
				if got, want := f.Encode(y), interp.Float(typ, y); got != want {
					require.Failf(t, "a wrong encoding", "%g as %s is %#x, not %#x", y, typ, got.Bits(), want.Bits())
				}
			}
		}
	}
}

func TestFMARoundsOnce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, typ := range []*ir.FloatType{ir.F32, ir.BF16, ir.F16, ir.FloatNamed("f8E5M2")} {
		f := numeric.FloatOf(typ)
		// Factors of about half the precision often have a product at a midpoint, which a tiny addend must tip.
		factor := func() interp.Value { return f.Encode(float64(1 + random.IntN(2<<(typ.Precision()/2)))) }
		for range 2000 {
			a, b, c := factor(), factor(), f.Encode(math.Ldexp(random.NormFloat64(), -random.IntN(100)))
			exact := new(big.Float).SetPrec(400).Mul(f.Big(a), f.Big(b))
			require.Equal(t, f.FromBig(exact.Add(exact, f.Big(c))), f.FMA(a, b, c),
				"%g * %g + %g in %s", f.Decode(a), f.Decode(b), f.Decode(c), typ)
		}
	}
}
