package uses

import "github.com/odsgen/odsgen/ir"

// IsDisplaced reports whether a module's own dialect has taken the name of one of the library's that gives way.
// The library's ops of that name must then not be built: the tool would read them back as other ops, or not at all.
func IsDisplaced(context *ir.Context, dialect string) bool {
	if context == nil {
		return false
	}
	loaded := context.Dialect(dialect)
	return loaded != nil && !loaded.GivesWay
}
