// Package semantics says what the ops of the cf dialect do, for package interp.
package semantics
