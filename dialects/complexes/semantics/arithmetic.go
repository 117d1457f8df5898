package semantics

import (
	"math"

	"github.com/odsgen/odsgen/internal/numeric"
)

// number is a complex number.
type number struct{ re, im scalar }

func (z number) constant(re, im float64) number { return number{z.re.constant(re), z.re.constant(im)} }

func (z number) isZero() bool   { return z.re.isZero() && z.im.isZero() }
func (z number) isInf() bool    { return z.re.isInf() || z.im.isInf() }
func (z number) isFinite() bool { return z.re.isFinite() && z.im.isFinite() }

func (z number) equals(w number) bool {
	f := z.re.float
	return f.Compare(z.re.value, w.re.value) == numeric.Equal && f.Compare(z.im.value, w.im.value) == numeric.Equal
}

func (z number) neg() number  { return number{z.re.neg(), z.im.neg()} }
func (z number) conj() number { return number{z.re, z.im.neg()} }

// timesI and overI turn z by a quarter.
func (z number) timesI() number { return number{z.im.neg(), z.re} }
func (z number) overI() number  { return number{z.im, z.re.neg()} }

func (z number) times(c float64) number { return number{z.re.times(c), z.im.times(c)} }
func (z number) over(x scalar) number   { return number{z.re.div(x), z.im.div(x)} }

func (z number) add(w number) number { return number{z.re.add(w.re), z.im.add(w.im)} }
func (z number) sub(w number) number { return number{z.re.sub(w.re), z.im.sub(w.im)} }

func (z number) mul(w number) number {
	return number{z.re.mul(w.re).sub(z.im.mul(w.im)), z.im.mul(w.re).add(z.re.mul(w.im))}
}

// div is Smith's division, which squares nothing and so seldom overflows. Where that gives no number, zeros and
// infinities give what C's Annex G says.
func (z number) div(w number) number {
	var q number
	if w.re.abs().isLess(w.im.abs()) {
		ratio := w.re.div(w.im)
		q = number{z.re.mul(ratio).add(z.im), z.im.mul(ratio).sub(z.re)}.over(w.im.add(ratio.mul(w.re)))
	} else {
		ratio := w.im.div(w.re)
		q = number{z.re.add(z.im.mul(ratio)), z.im.sub(z.re.mul(ratio))}.over(w.re.add(ratio.mul(w.im)))
	}
	switch {
	case !q.re.isNaN() || !q.im.isNaN():
	case w.isZero():
		return z.times(math.Copysign(math.Inf(1), w.re.float.Sketch(w.re.value)))
	case z.isInf() && w.isFinite():
		return z.direction().mul(w.conj()).times(math.Inf(1))
	case z.isFinite() && w.isInf():
		return z.mul(w.direction().conj()).times(0)
	}
	return q
}

// direction returns z with ±1 for each part that is infinite, and ±0 for any other.
func (z number) direction() number {
	unit := z.constant(0, 0)
	if z.re.isInf() {
		unit.re = z.re.constant(1)
	}
	if z.im.isInf() {
		unit.im = z.re.constant(1)
	}
	return number{unit.re.signedAs(z.re), unit.im.signedAs(z.im)}
}
