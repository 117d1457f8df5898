// Package semantics says what the ops of the scf dialect do, for package interp.
package semantics
