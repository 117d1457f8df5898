// The instructions that compute.

#ifndef ODSGEN_SPIRV_INSTRUCTIONS_TD
#define ODSGEN_SPIRV_INSTRUCTIONS_TD


#endif
