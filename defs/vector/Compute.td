// Arithmetic across lanes.

#ifndef ODSGEN_VECTOR_COMPUTE_TD
#define ODSGEN_VECTOR_COMPUTE_TD

include "odsgen/vector/Base.td"

#endif
