// Package transform holds the passes that turn accesses through a view into accesses of the memref
// behind it, and views into arithmetic.
// They compute the new indices with arith, and build loops with scf.
package transform
