// A vector is a value with a fixed shape, whose elements are called lanes. A scalable dimension, written
// [4], has that many lanes times the machine's vscale. A vector of rank 0 has one lane. A mask is a
// vector of i1.
package vector
