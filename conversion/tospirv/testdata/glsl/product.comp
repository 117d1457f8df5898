#version 450
// c = a * b, through tiles of 16 by 16. Each size is a multiple of 16.
layout(local_size_x = 16, local_size_y = 16) in;
layout(binding = 0) readonly buffer A { float a[]; };
layout(binding = 1) readonly buffer B { float b[]; };
layout(binding = 2) writeonly buffer C { float c[]; };
layout(push_constant) uniform Sizes { int depth, columns; };
shared float left[16][16], right[16][16];

void main() {
  uint x = gl_LocalInvocationID.x, y = gl_LocalInvocationID.y;
  uint column = gl_GlobalInvocationID.x, row = gl_GlobalInvocationID.y;
  float sum = 0;
  for (int start = 0; start < depth; start += 16) {
    left[y][x] = a[row * depth + start + x];
    right[y][x] = b[(start + y) * columns + column];
    barrier();
    for (int k = 0; k < 16; k++)
      sum += left[y][k] * right[k][x];
    barrier();
  }
  c[row * columns + column] = sum;
}
