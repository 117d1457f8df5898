// Package semantics says what the ops of the complex dialect do, for package interp.
package semantics
