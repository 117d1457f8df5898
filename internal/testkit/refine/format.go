package refine

import (
	"maps"
	"math"
	"slices"

	"github.com/odsgen/odsgen/ir"
)

// format describes a float type by its numbers, and not by its encoding as package ir does.
type format struct {
	precision            int
	leastNormal, largest float64
	lacks                lack
}

// lack is a set of the things that IEEE 754 has and a format does not.
type lack uint8

const (
	noInfinity lack = 1 << iota
	noNaN
	noMinusZero
	noSignOrZero
)

var formats = map[string]format{
	"f4E2M1FN":      {2, 1, 6, noInfinity | noNaN},
	"f6E2M3FN":      {4, 1, 7.5, noInfinity | noNaN},
	"f6E3M2FN":      {3, 0x1p-2, 28, noInfinity | noNaN},
	"f8E3M4":        {5, 0x1p-2, 15.5, 0},
	"f8E4M3":        {4, 0x1p-6, 240, 0},
	"f8E5M2":        {3, 0x1p-14, 57344, 0},
	"f8E4M3FN":      {4, 0x1p-6, 448, noInfinity},
	"f8E4M3FNUZ":    {4, 0x1p-7, 240, noInfinity | noMinusZero},
	"f8E4M3B11FNUZ": {4, 0x1p-10, 30, noInfinity | noMinusZero},
	"f8E5M2FNUZ":    {3, 0x1p-15, 57344, noInfinity | noMinusZero},
	"f8E8M0FNU":     {1, 0x1p-127, 0x1p127, noInfinity | noSignOrZero},
	"f16":           {11, 0x1p-14, 65504, 0},
	"bf16":          {8, 0x1p-126, 0x1.FEp127, 0},
	"tf32":          {11, 0x1p-126, 0x1.FFCp127, 0},
	"f32":           {24, 0x1p-126, math.MaxFloat32, 0},
	"f64":           {53, 0x1p-1022, math.MaxFloat64, 0},
}

// Floats returns every float type of up to 64 bits.
func Floats() (types []ir.Type) {
	for _, name := range slices.Sorted(maps.Keys(formats)) {
		types = append(types, ir.FloatNamed(name))
	}
	return types
}

func formatOf(t ir.Type) format { return formats[ir.ElemOrSelf(t).String()] }

// step returns the distance from the finite |x| to the next number up.
func (f format) step(x float64) float64 {
	_, exponent := math.Frexp(max(math.Abs(x), f.leastNormal))
	return math.Ldexp(1, exponent-f.precision)
}

// magnitudes returns zero and the positive finite numbers, in order.
func (f format) magnitudes() (all []float64) {
	for x := 0.0; x <= f.largest; x += f.step(x) {
		all = append(all, x)
	}
	return all
}

// round gives the number of the format that toWhole picks among the multiples of the step.
func (f format) round(x float64, toWhole func(float64) float64) value {
	if !math.IsInf(x, 0) && !math.IsNaN(x) {
		x = toWhole(x/f.step(x)) * f.step(x)
		// What is rounded toward zero does not overflow.
		if toWhole(math.Copysign(0.75, x)) == 0 {
			x = max(-f.largest, min(x, f.largest))
		}
	}
	overflows := math.Abs(x) > f.largest
	switch {
	case math.IsNaN(x):
		return floatValue(x).poisonIf(f.lacks&noNaN != 0)
	case f.lacks&noSignOrZero != 0 && math.Signbit(x):
		x = math.NaN()
	case f.lacks&noSignOrZero != 0 && x == 0:
		x = f.leastNormal
	case f.lacks&noMinusZero != 0 && x == 0:
		x = 0
	case overflows && f.lacks&noInfinity == 0:
		x = math.Copysign(math.Inf(1), x)
	case overflows && f.lacks&noNaN == 0:
		x = math.NaN()
	case overflows:
		x = math.Copysign(f.largest, x)
	}
	return floatValue(x)
}

// fromInteger gives the number nearest to ±magnitude.
func (f format) fromInteger(magnitude uint64, negative bool) value {
	x := float64(magnitude)
	if f.precision < 53 && magnitude >= 1<<53 {
		// So as not to round twice, keep only whether the low bits are all zero.
		x = float64(magnitude>>11|min(magnitude%(1<<11), 1)) * (1 << 11)
	}
	if negative {
		x = -x
	}
	return f.round(x, math.RoundToEven)
}
