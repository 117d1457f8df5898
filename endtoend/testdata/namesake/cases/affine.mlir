func.func @f(%m: memref<8xf32>) -> vector<4xf32> {
  %v = affine.vector_load %m[0] : memref<8xf32>, vector<4xf32>
  return %v : vector<4xf32>
}
