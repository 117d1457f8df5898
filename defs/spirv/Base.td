// All that a definition of a SPIR-V op needs.

#ifndef ODSGEN_SPIRV_BASE_TD
#define ODSGEN_SPIRV_BASE_TD

include "odsgen/spirv/Dialect.td"

#endif
