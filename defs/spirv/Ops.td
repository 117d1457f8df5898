// The whole SPIR-V dialect.

#ifndef ODSGEN_SPIRV_OPS_TD
#define ODSGEN_SPIRV_OPS_TD

include "odsgen/spirv/BinaryOps.td"
include "odsgen/spirv/ConstantOps.td"
include "odsgen/spirv/ControlFlowOps.td"
include "odsgen/spirv/GraphOps.td"
include "odsgen/spirv/MemoryOps.td"
include "odsgen/spirv/StructureOps.td"
include "odsgen/spirv/Instructions.td"

#endif
