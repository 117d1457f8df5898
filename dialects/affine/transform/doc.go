// Package transform holds the pass that lowers the affine dialect to arith, scf, memref and vector.
package transform
