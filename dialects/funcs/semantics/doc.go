// Package semantics says what the ops of the func dialect do, for package interp.
package semantics
