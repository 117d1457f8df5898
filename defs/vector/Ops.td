// Values of many lanes.

#ifndef ODSGEN_VECTOR_OPS_TD
#define ODSGEN_VECTOR_OPS_TD

include "odsgen/vector/Compute.td"
include "odsgen/vector/Masks.td"
include "odsgen/vector/Memory.td"

#endif
