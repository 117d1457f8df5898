// Vectors in memory.

#ifndef ODSGEN_VECTOR_MEMORY_TD
#define ODSGEN_VECTOR_MEMORY_TD

include "odsgen/vector/Base.td"

#endif
