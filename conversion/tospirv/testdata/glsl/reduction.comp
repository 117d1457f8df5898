#version 450
#extension GL_KHR_shader_subgroup_arithmetic : require
// Each workgroup sums 256 numbers: first in each subgroup, and then over the subgroups.
layout(local_size_x = 256) in;
layout(binding = 0) readonly buffer In { float x[]; };
layout(binding = 1) writeonly buffer Out { float sums[]; };
layout(push_constant) uniform Sizes { uint count; };
shared float partials[256];

void main() {
  uint i = gl_GlobalInvocationID.x;
  float partial = subgroupAdd(i < count ? x[i] : 0);
  if (gl_SubgroupInvocationID == 0)
    partials[gl_SubgroupID] = partial;
  barrier();
  if (gl_SubgroupID == 0) {
    float own = 0;
    for (uint k = gl_SubgroupInvocationID; k < gl_NumSubgroups; k += gl_SubgroupSize)
      own += partials[k];
    float sum = subgroupAdd(own);
    if (gl_SubgroupInvocationID == 0)
      sums[gl_WorkGroupID.x] = sum;
  }
}
