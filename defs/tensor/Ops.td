// Arrays that are values.

#ifndef ODSGEN_TENSOR_OPS_TD
#define ODSGEN_TENSOR_OPS_TD

include "odsgen/tensor/Creation.td"
include "odsgen/tensor/Element.td"
include "odsgen/tensor/Shape.td"
include "odsgen/tensor/Slice.td"

#endif
