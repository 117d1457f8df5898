// Package semantics says what the ops of the index dialect do, for package interp.
package semantics
