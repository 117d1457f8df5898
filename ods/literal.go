package ods

import (
	"math"
	"math/big"
	"strconv"
	"strings"
)

// literal makes a Go value from the C++ of a default.
type literal func(x *cpp) (Code, bool)

// withoutCasts looks through T(x), static_cast<T>(x) and APInt(width, x).
func withoutCasts(x *cpp) *cpp {
	for x.kind == cppCall && x.args[0].namesType() && !x.isEmptyValue() {
		if lastName(x.args[0].text) == "APInt" && len(x.args) > 2 {
			x = x.args[2]
		} else if len(x.args) == 2 {
			x = x.args[1]
		} else {
			break
		}
	}
	if x.kind == cppList && len(x.args) == 1 {
		return x.args[0]
	}
	return x
}

// integerOf evaluates a constant, or returns nil.
func integerOf(x *cpp) *big.Int {
	switch x = withoutCasts(x); {
	case x.isEmptyValue() || x.kind == cppIdent && x.text == "false":
		return new(big.Int)
	case x.kind == cppIdent && x.text == "true":
		return big.NewInt(1)
	case x.kind == cppIdent && lastName(x.text) == "kDynamic":
		return big.NewInt(math.MinInt64)
	case x.kind == cppNumber && len(x.text) < 30:
		n, _ := new(big.Int).SetString(x.text, 0)
		return n
	case x.kind == cppUnary && (x.text == "-" || x.text == "~"):
		if n := integerOf(x.args[0]); n != nil && x.text == "-" {
			return n.Neg(n)
		} else if n != nil {
			return n.Not(n)
		}
	case x.kind == cppCall && len(x.args) == 1 && strings.Contains(x.args[0].text, "numeric_limits"):
		return limitOf(cppName(x.args[0].template), lastName(x.args[0].text))
	}
	return nil
}

func limitOf(cppType, which string) *big.Int {
	t, ok := integers[cppType]
	if !ok || which != "min" && which != "max" {
		return nil
	}
	low, high := new(big.Int), new(big.Int).Lsh(big.NewInt(1), uint(t.bits))
	if t.signed {
		low.Neg(high.Rsh(high, 1))
	}
	if which == "min" {
		return low
	}
	return high.Sub(high, big.NewInt(1))
}

// integerLiteral is for a Go integer of that many bits. As in C++, it takes a number of either signedness.
func integerLiteral(bits int, signed bool) literal {
	return func(x *cpp) (Code, bool) {
		n := integerOf(x)
		if n == nil || n.Sign() >= 0 && n.BitLen() > bits || n.Sign() < 0 && new(big.Int).Not(n).BitLen() >= bits {
			return "", false
		}
		word := new(big.Int).And(n, new(big.Int).SetUint64(math.MaxUint64)).Uint64() << (64 - bits)
		switch {
		case !signed:
			return number(word >> (64 - bits)), true
		case bits == 64 && int64(word) == math.MinInt64:
			return Go("ir.Dynamic"), true
		}
		return number(int64(word) >> (64 - bits)), true
	}
}

// attrLiteral is for the int64 from which an integer attribute of that width is made.
func attrLiteral(width int64) literal {
	return func(x *cpp) (Code, bool) {
		if width == 0 { // An index.
			width = 64
		}
		_, fits := integerLiteral(int(width), true)(x)
		value, _ := integerLiteral(64, true)(x)
		return value, fits
	}
}

func floatLiteral(x *cpp) (Code, bool) {
	sign := ""
	if x = withoutCasts(x); x.kind == cppUnary && x.text == "-" {
		sign, x = "-", x.args[0]
	}
	if value, err := strconv.ParseFloat(x.text, 64); x.kind == cppNumber && err == nil {
		return Code(sign + strconv.FormatFloat(value, 'g', -1, 64)), true
	}
	return "0", x.isEmptyValue()
}

func boolLiteral(x *cpp) (Code, bool) {
	switch {
	case x.text == "true" || x.text == "1":
		return "true", true
	case x.text == "false" || x.text == "0" || x.isEmptyValue():
		return "false", true
	}
	return "", false
}

func stringLiteral(x *cpp) (Code, bool) {
	if x = withoutCasts(x); x.kind == cppString {
		return Code(strings.ReplaceAll(x.text, "$", `\x24`)), true
	}
	return `""`, x.isEmptyValue()
}

func listLiteral(elem Code, item literal) literal {
	return func(x *cpp) (Code, bool) {
		if x.kind == cppCall && len(x.args) == 2 {
			x = x.args[1]
		}
		if x.isEmptyValue() || x.kind != cppList || item == nil {
			return "[]" + elem + "(nil)", x.isEmptyValue()
		}
		var codes []Code
		for _, arg := range x.args {
			code, ok := item(arg)
			if !ok {
				return "", false
			}
			codes = append(codes, code)
		}
		return "[]" + elem + "{" + joinCode(codes, ", ") + "}", true
	}
}
