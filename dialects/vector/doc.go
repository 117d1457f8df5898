// A vector is a value with a fixed shape, whose elements are called lanes. A scalable dimension, written
// [4], has that many lanes times the machine's vscale. A vector of rank 0 has one lane. A mask is a
// vector of i1.
//
// [Extract] and [Insert] build those ops from a position whose indices are attributes or values.
// The folds follow each lane back through the ops that only move it, so a chain of them often becomes one op.
package vector
