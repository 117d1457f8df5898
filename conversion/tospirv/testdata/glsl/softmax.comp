#version 450
#extension GL_KHR_shader_subgroup_arithmetic : require
// Each workgroup takes the softmax of one row.
layout(local_size_x = 128) in;
layout(binding = 0) readonly buffer In { float x[]; };
layout(binding = 1) writeonly buffer Out { float y[]; };
layout(push_constant) uniform Sizes { int columns; };
shared float partials[128], total;

#define REDUCE(value, reduce, combine, start)                                                                          \
  value = reduce(value);                                                                                               \
  if (subgroupElect())                                                                                                 \
    partials[gl_SubgroupID] = value;                                                                                   \
  barrier();                                                                                                           \
  if (gl_SubgroupID == 0) {                                                                                            \
    float own = start;                                                                                                 \
    for (uint k = gl_SubgroupInvocationID; k < gl_NumSubgroups; k += gl_SubgroupSize)                                  \
      own = combine(own, partials[k]);                                                                                 \
    own = reduce(own);                                                                                                 \
    if (subgroupElect())                                                                                               \
      total = own;                                                                                                     \
  }                                                                                                                    \
  barrier();                                                                                                           \
  value = total;

float add(float a, float b) { return a + b; }

void main() {
  int first = int(gl_LocalInvocationID.x), row = int(gl_WorkGroupID.x) * columns;
  float top = -3e38;
  for (int j = first; j < columns; j += 128)
    top = max(top, x[row + j]);
  REDUCE(top, subgroupMax, max, -3e38)
  float sum = 0;
  for (int j = first; j < columns; j += 128)
    sum += exp(x[row + j] - top);
  REDUCE(sum, subgroupAdd, add, 0)
  for (int j = first; j < columns; j += 128)
    y[row + j] = exp(x[row + j] - top) / sum;
}
