// Package odsgen is MLIR's way of building compilers, for Go. This package has no code: see
// cmd/odsgen for the generator, ir for the runtime, and dialects for the library of ops.
package odsgen
