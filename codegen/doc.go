// Package codegen writes the Go and the Markdown for a checked model. It decides nothing, reports no
// user error, and touches no file.
//
// Each dialect gets two packages. generated/<d> has what needs no hand code: tables, constraints,
// parsers, printers, enums, types and attributes. dialects/<d> has the public op types, their
// accessors and builders, and the bindings to the hooks that stand beside them. [Go] writes both, and [Stubs]
// writes the hooks that a package lacks.
package codegen
