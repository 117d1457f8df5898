// Package semantics says what the ops of the arith dialect do, for package interp.
package semantics
