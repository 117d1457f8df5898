// Memory and views of it.

#ifndef ODSGEN_MEMREF_OPS_TD
#define ODSGEN_MEMREF_OPS_TD

include "odsgen/memref/Access.td"
include "odsgen/memref/Allocation.td"
include "odsgen/memref/Metadata.td"
include "odsgen/memref/View.td"

#endif
