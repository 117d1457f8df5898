package draw

import (
	"fmt"
	"math/rand/v2"
)

// AffineExpr returns the text of a random expression over the named dimensions and symbols. Its parts often repeat, and
// are often divided by the same numbers, so that there is something to simplify. A divisor may be negative or zero.
func AffineExpr(r *rand.Rand, dims, symbols []string, depth int) string {
	return (&exprs{program: &program{Rand: r}, dims: dims, symbols: symbols}).draw(depth, true)
}

type exprs struct {
	*program
	dims, symbols []string
	earlier       []string
}

func (x *exprs) draw(depth int, mayHaveDims bool) string {
	if mayHaveDims && len(x.earlier) > 0 && x.oneIn(4) {
		return pick(x.program, x.earlier...)
	}
	if depth == 0 {
		return x.leaf(mayHaveDims)
	}
	e := x.operator(depth, mayHaveDims)
	x.earlier = append(x.earlier, e)
	return e
}

func (x *exprs) leaf(mayHaveDims bool) string {
	switch {
	case mayHaveDims && len(x.dims) > 0 && !x.oneIn(3):
		return pick(x.program, x.dims...)
	case len(x.symbols) > 0 && !x.oneIn(3):
		return pick(x.program, x.symbols...)
	}
	return fmt.Sprint(x.IntN(19) - 9)
}

func (x *exprs) factor() string {
	if len(x.symbols) > 0 && x.oneIn(6) {
		return x.draw(x.IntN(4)/3, false)
	}
	return pick(x.program, "2", "2", "3", "4", "4", "4", "6", "8", "8", "12", "1", "-1", "-2", "-4")
}

func (x *exprs) operator(depth int, mayHaveDims bool) string {
	left, by := x.draw(x.IntN(depth), mayHaveDims), x.factor()
	switch x.IntN(12) {
	case 0, 1, 2:
		return fmt.Sprintf("(%s + %s)", left, x.draw(depth-1, mayHaveDims))
	case 3:
		return fmt.Sprintf("(%s - %s)", x.draw(depth-1, mayHaveDims), left)
	case 4:
		return fmt.Sprintf("(%s * %s)", left, by)
	case 5: // The two halves of a number, sometimes with a flaw.
		rounding := pick(x.program, "floordiv", "floordiv", "ceildiv")
		return fmt.Sprintf("((%s %s %s) * %s + %[1]s mod %[3]s)", left, rounding, by, pick(x.program, by, by, x.factor()))
	case 6:
		rounding := pick(x.program, "floordiv", "ceildiv", "mod")
		return fmt.Sprintf("((%s * %s + %s) %s %s)", left, by, x.leaf(mayHaveDims), rounding, pick(x.program, by, x.factor()))
	}
	dividend := x.draw(depth-1, mayHaveDims)
	return fmt.Sprintf("(%s %s %s)", dividend, pick(x.program, "floordiv", "ceildiv", "mod", "mod"), by)
}
