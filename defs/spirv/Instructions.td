// The plain instructions: those that are one definition each, with no regions, successors or symbols of their own.

#ifndef ODSGEN_SPIRV_INSTRUCTIONS_TD
#define ODSGEN_SPIRV_INSTRUCTIONS_TD

include "odsgen/spirv/ArithmeticOps.td"
include "odsgen/spirv/AtomicOps.td"
include "odsgen/spirv/BitOps.td"
include "odsgen/spirv/CLOps.td"
include "odsgen/spirv/CastOps.td"
include "odsgen/spirv/CompositeOps.td"
include "odsgen/spirv/GLOps.td"
include "odsgen/spirv/GroupOps.td"
include "odsgen/spirv/ImageOps.td"
include "odsgen/spirv/KernelOps.td"
include "odsgen/spirv/LogicalOps.td"
include "odsgen/spirv/MatrixOps.td"
include "odsgen/spirv/PointerOps.td"
include "odsgen/spirv/RayOps.td"
include "odsgen/spirv/StageOps.td"

#endif
