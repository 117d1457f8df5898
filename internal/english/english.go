// Package english words the counts and the lists in messages.
package english

import (
	"fmt"
	"strings"
)

// Counted returns a number with its noun, such as "1 operand" or "2 operands".
func Counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

// List writes indices or sizes as the IR does: "[2, 3]".
func List(numbers []int64) string { return strings.ReplaceAll(fmt.Sprint(numbers), " ", ", ") }
