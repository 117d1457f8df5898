// Package semantics says what the ops of the ub dialect do, for package interp.
package semantics
