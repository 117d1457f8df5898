// Package semantics says what the ops of the vector dialect do, for package interp.
// A scalable dimension is [interp.VScale] times as long as its type says.
package semantics
