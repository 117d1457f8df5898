// A memref is an allocation seen through an offset, sizes and strides: element [i, j] is at
// offset + i*strides[0] + j*strides[1], counted in elements from the start of the allocation.
// The view ops make new memrefs of the same allocation. A subview counts from its source's indices,
// but a reinterpret_cast counts from the allocation, so it ignores how its source was made.
//
// [Window] holds the lists of either op, each entry an attribute or a value, and [Groups] is the
// reassociation of an expand_shape or a collapse_shape. The passes are in package transform.
package memref
