!a = !gpu.mma_matrix<2x3xsi8, "AOp">
!b = !gpu.mma_matrix<3x2xui8, "BOp">
!c = !gpu.mma_matrix<2x2xi32, "COp">
!half = !gpu.mma_matrix<8x8xf16, "COp">
!single = !gpu.mma_matrix<8x8xf32, "COp">

memref.global "private" constant @bytes : memref<2x4xi8> = dense<[[9, 1, 2, 3], [9, 4, 5, -1]]>

// A is [[1, 2, 3], [4, 5, -1]], and B is its transpose with 255 for -1.
func.func @product() -> vector<2x2xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c32 = arith.constant 32 : index
  %hundred = arith.constant 100 : i32
  %in = memref.get_global @bytes : memref<2x4xi8>
  %out = memref.alloca() : memref<2x2xi32>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1) threads(%tx, %ty, %tz) in (%sx = %c32, %sy = %c1, %sz = %c1) {
    %a = gpu.subgroup_mma_load_matrix %in[%c0, %c1] {leadDimension = 4 : index} : memref<2x4xi8> -> !a
    %b = gpu.subgroup_mma_load_matrix %in[%c0, %c1] {leadDimension = 4 : index, transpose} : memref<2x4xi8> -> !b
    %c = gpu.subgroup_mma_constant_matrix %hundred : !c
    %d = gpu.subgroup_mma_compute %a, %b, %c {b_transpose} : !a, !b -> !c
    %e = gpu.subgroup_mma_elementwise subi %d, %c : (!c, !c) -> !c
    %f = gpu.subgroup_mma_elementwise muli %e, %c : (!c, !c) -> !c
    %g = gpu.subgroup_mma_elementwise negates %f : (!c) -> !c
    %h = gpu.subgroup_mma_elementwise divs %g, %c : (!c, !c) -> !c
    gpu.subgroup_mma_store_matrix %h, %out[%c0, %c0] {leadDimension = 2 : index, transpose} : !c, memref<2x2xi32>
    gpu.terminator
  }
  %v = vector.transfer_read %out[%c0, %c0], %hundred : memref<2x2xi32>, vector<2x2xi32>
  return %v : vector<2x2xi32> // gives: [[-14, -11], [-779, 214]]
}

// Each lane adds its number to the second of its two elements. The memory holds vectors.
func.func @shares() -> vector<4xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c32 = arith.constant 32 : index
  %two = arith.constant 2.0 : f16
  %out = memref.alloca() : memref<8x2xvector<4xf32>>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1) threads(%tx, %ty, %tz) in (%sx = %c32, %sy = %c1, %sz = %c1) {
    %twos = gpu.subgroup_mma_constant_matrix %two : !half
    %i = arith.index_cast %tx : index to i32
    %lane = arith.sitofp %i : i32 to f16
    %old = gpu.subgroup_mma_extract_thread_local %twos[%c1] : !half -> f16
    %new = arith.addf %old, %lane : f16
    %a = gpu.subgroup_mma_insert_thread_local %new, %twos[%c1] : f16, !half -> !half
    %b = gpu.subgroup_mma_elementwise divf %a, %twos : (!half, !half) -> !half
    %c = gpu.subgroup_mma_elementwise negatef %b : (!half) -> !half
    %d = gpu.subgroup_mma_elementwise extf %c : (!half) -> !single
    gpu.subgroup_mma_store_matrix %d, %out[%c0, %c0] {leadDimension = 2 : index} : !single, memref<8x2xvector<4xf32>>
    gpu.terminator
  }
  %v = memref.load %out[%c1, %c1] : memref<8x2xvector<4xf32>>
  return %v : vector<4xf32> // gives: [-1, -4, -1, -4.5]
}

func.func @past_the_end() {
  %c1 = arith.constant 1 : index
  %in = memref.get_global @bytes : memref<2x4xi8>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1) threads(%tx, %ty, %tz) in (%sx = %c1, %sy = %c1, %sz = %c1) {
    %a = gpu.subgroup_mma_load_matrix %in[%c1, %c1] {leadDimension = 4 : index} : memref<2x4xi8> -> !a // fails: out of bounds
    gpu.terminator
  }
  return
}

func.func @different_places() {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %in = memref.get_global @bytes : memref<2x4xi8>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1) threads(%tx, %ty, %tz) in (%sx = %c2, %sy = %c1, %sz = %c1) {
    %a = gpu.subgroup_mma_load_matrix %in[%ty, %tx] {leadDimension = 4 : index} : memref<2x4xi8> -> !a // fails: differs between the lanes
    gpu.terminator
  }
  return
}
