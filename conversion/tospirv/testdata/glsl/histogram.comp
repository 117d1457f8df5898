#version 450
// Counts numbers between 0 and 1 into 256 bins: first for each workgroup, and then for all.
layout(local_size_x = 256) in;
layout(binding = 0) readonly buffer In { float x[]; };
layout(binding = 1) buffer Out { int bins[256]; };
layout(push_constant) uniform Sizes { int count; };
shared int own[256];

void main() {
  uint thread = gl_LocalInvocationID.x;
  own[thread] = 0;
  barrier();
  for (int i = int(gl_GlobalInvocationID.x); i < count; i += int(gl_NumWorkGroups.x) * 256)
    atomicAdd(own[min(max(int(x[i] * 256), 0), 255)], 1);
  barrier();
  atomicAdd(bins[thread], own[thread]);
}
