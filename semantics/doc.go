// Package semantics lists what the ops of the library's dialects do, for package interp. It has every dialect but
// spirv. A program that needs fewer can list the package of the same name below each, as in dialects/arith/semantics.
package semantics
