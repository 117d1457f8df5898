package cli

import "github.com/odsgen/odsgen/ir"

// Tolerated returns a warning for each mistake that [ir.Context.Tolerated] heard of.
func Tolerated(mistakes error) (warnings []error) {
	for _, e := range ir.Errors(mistakes) {
		warnings = append(warnings, e.Notef(ir.Location{}, "so this dialect's ops, types and attributes are read as "+
			"unregistered; --strict-mlir makes this an error"))
	}
	return warnings
}
