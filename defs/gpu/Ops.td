// Kernels, and the host code that runs them.

#ifndef ODSGEN_GPU_OPS_TD
#define ODSGEN_GPU_OPS_TD

include "odsgen/gpu/Device.td"
include "odsgen/gpu/Host.td"
include "odsgen/gpu/Group.td"
include "odsgen/gpu/Matrix.td"
include "odsgen/gpu/Binary.td"
include "odsgen/gpu/Sparse.td"

#endif
