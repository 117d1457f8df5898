package ods

import (
	"slices"
	"strings"
)

// outermost calls visit with the offset of each byte of code that is inside no bracket, string or import path.
func outermost(code Code, visit func(i int)) {
	for i, depth := 0, 0; i < len(code); i++ {
		switch c := code[i]; c {
		case '(', '[', '{':
			depth++
		case ')', ']', '}':
			if depth--; depth == 0 {
				visit(i)
			}
		case pathStart[0]:
			i += max(strings.Index(string(code[i:]), pathEnd), 0)
		case '"':
			for i++; i < len(code) && code[i] != '"'; i++ {
				if code[i] == '\\' {
					i++
				}
			}
		default:
			if depth == 0 {
				visit(i)
			}
		}
	}
}

// parenthesized makes code safe to use as an operand.
func parenthesized(code Code) Code {
	loose := false
	outermost(code, func(i int) { loose = loose || strings.IndexByte(" +-*/%<>=&|^", code[i]) >= 0 })
	if loose {
		return "(" + code + ")"
	}
	return code
}

// operandsOf returns the operands of `(a && b && ...)`, or of the same with ||, and otherwise code itself.
func operandsOf(operator string, code Code) (operands []Code) {
	end := -1
	if strings.HasPrefix(string(code), "(") && strings.Contains(string(code), operator) {
		outermost(code, func(i int) {
			if end < 0 {
				end = i
			}
		})
	}
	if end != len(code)-1 {
		return []Code{code}
	}
	inner, start, mixed := code[1:end], 0, false
	outermost(inner, func(i int) {
		if strings.HasPrefix(string(inner[i:]), " "+operator+" ") {
			operands, start = append(operands, parenthesized(inner[start:i])), i+len(" && ")
		}
		mixed = mixed || operator == "&&" && inner[i] == '|'
	})
	if mixed || operands == nil {
		return []Code{code}
	}
	return append(operands, parenthesized(inner[start:]))
}

// combine joins truth values with && or ||. It drops those that change nothing, which `go vet` would refuse.
func combine(operator string, parts ...Code) Code {
	neutral, decisive := Code("true"), Code("false")
	if operator == "||" {
		neutral, decisive = decisive, neutral
	}
	if slices.Contains(parts, decisive) {
		return decisive
	} else if len(parts) == 1 {
		return parts[0]
	}
	var kept []Code
	seen := map[Code]bool{neutral: true}
	for _, part := range parts {
		for _, operand := range operandsOf(operator, part) {
			if !seen[operand] {
				kept, seen[operand] = append(kept, operand), true
			}
		}
	}
	switch len(kept) {
	case 0:
		return neutral
	case 1:
		return kept[0]
	}
	return "(" + joinCode(kept, " "+operator+" ") + ")"
}

func negate(truth Code) Code {
	switch truth {
	case "true":
		return "false"
	case "false":
		return "true"
	}
	return "!" + truth
}
