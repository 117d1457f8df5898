// Package semantics says what the ops of the gpu dialect do, for package interp.
//
// A launch runs at once, even if it is async, and its threads take turns in the same order each time. A data race is
// an error, and so is a barrier that not all threads of a block reach together.
package semantics
