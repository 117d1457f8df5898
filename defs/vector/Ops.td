// Values of many lanes.

#ifndef ODSGEN_VECTOR_OPS_TD
#define ODSGEN_VECTOR_OPS_TD

include "odsgen/vector/Compute.td"
include "odsgen/vector/Masks.td"
include "odsgen/vector/Memory.td"
include "odsgen/vector/Parts.td"
include "odsgen/vector/Shapes.td"

#endif
