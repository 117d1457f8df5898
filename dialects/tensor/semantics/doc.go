// Package semantics says what the ops of the tensor dialect do, for package interp.
package semantics
