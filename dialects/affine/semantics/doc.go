// Package semantics says what the ops of the affine dialect do, for package interp.
package semantics
