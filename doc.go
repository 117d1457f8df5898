// Package odsgen is MLIR's way of building compilers, for Go. This package has no code: see
// cmd/odsgen for the generator, ir for the runtime, dialects for the library of ops, and ir/interp and vulkan for
// running programs.
package odsgen

//go:generate go test ./internal/generator/goname -run TestTheListIsFresh -update
//go:generate go run ./cmd/odsgen ./defs
//go:generate go run ./cmd/odsgen doc -o docs/dialects ./defs
//go:generate go generate ./examples/...
