package opt

import (
	"errors"
	"fmt"
	"strings"

	"github.com/odsgen/odsgen/ir"
)

// checkRoundTrip prints root in each form and reads it back. Results are compared by their generic form, which shows
// everything. The custom form has no place for the location of an implicit terminator, so it may lose locations.
func (s *session) checkRoundTrip(root *ir.Op) error {
	for _, form := range []string{"generic", "custom"} {
		generic := ir.PrintOptions{Generic: true, DebugInfo: form == "generic"}
		want := textOf(root, generic)
		text := textOf(root, ir.PrintOptions{Generic: form == "generic", DebugInfo: true, Verified: true})
		again, err := s.parse(s.command.Context, "<"+form+" form>", text)
		if err != nil {
			return errors.Join(fmt.Errorf("the %s form of the input cannot be read back", form), err)
		}
		if got := textOf(again, generic); got != want {
			before, after := firstDifference(want, got)
			return ir.Errorf(ir.Location{}, "the %s form of the input reads back as something else", form).
				Notef(ir.Location{}, "it was:  %s", before).
				Notef(ir.Location{}, "and it is: %s", after)
		}
	}
	return nil
}

// firstDifference returns the first line of a that differs from b's, and that line of b.
func firstDifference(a, b string) (lineA, lineB string) {
	for lineA == lineB && (a != "" || b != "") {
		lineA, a, _ = strings.Cut(a, "\n")
		lineB, b, _ = strings.Cut(b, "\n")
	}
	return strings.TrimSpace(lineA), strings.TrimSpace(lineB)
}
