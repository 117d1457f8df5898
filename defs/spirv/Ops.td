// The whole SPIR-V dialect.

#ifndef ODSGEN_SPIRV_OPS_TD
#define ODSGEN_SPIRV_OPS_TD

include "odsgen/spirv/Base.td"
include "odsgen/spirv/Instructions.td"

#endif
