// Loops, conditions and accesses whose indices are affine expressions.

#ifndef ODSGEN_AFFINE_OPS_TD
#define ODSGEN_AFFINE_OPS_TD

include "odsgen/affine/Access.td"
include "odsgen/affine/Control.td"
include "odsgen/affine/Index.td"

#endif
