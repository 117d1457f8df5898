// Package semantics says what the ops of the math dialect do, for package interp.
package semantics
