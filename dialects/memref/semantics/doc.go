// Package semantics says what the ops of the memref dialect do, for package interp.
package semantics
