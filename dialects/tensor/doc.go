// A tensor is a value: no op changes one, and an insertion gives a new tensor. Its type may leave sizes dynamic, and
// --canonicalize makes them static where it can, by moving each tensor.cast that forgets a size towards the users.
// A cast that changes the encoding is not moved.
//
// [Window] holds the lists of a slice, each entry an attribute or a value. The canonicalizations of scf.for and
// scf.forall on tensors are in this package too.
//
// A rewrite may build ops of arith, affine and complex, so a context that reads the result needs those dialects.
package tensor
