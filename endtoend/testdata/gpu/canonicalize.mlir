// odsopt: --canonicalize=test-convergence

func.func @only_a_cast_of_shape_goes(%a: memref<5xi8>, %b: memref<5xsi8>, %x: i8) {
  %shape = memref.cast %a : memref<5xi8> to memref<?xi8>
  %sign = memref.cast %b : memref<5xsi8> to memref<?xi8>
  gpu.memset %shape, %x : memref<?xi8>, i8
  gpu.memset %sign, %x : memref<?xi8>, i8
  gpu.memcpy %shape, %sign : memref<?xi8>, memref<?xi8>
  return
}

// Without the casts the copy would not verify.
func.func @shapes_that_disagree(%a: memref<5xi8>, %b: memref<6xi8>) {
  %0 = memref.cast %a : memref<5xi8> to memref<?xi8>
  %1 = memref.cast %b : memref<6xi8> to memref<?xi8>
  gpu.memcpy %0, %1 : memref<?xi8>, memref<?xi8>
  return
}

func.func @a_copy_that_nothing_reads(%from: memref<?xi8>, %n: index, %t: !gpu.async.token) -> index {
  %c0 = arith.constant 0 : index
  %m, %0 = gpu.alloc async [%t] (%n) : memref<?xi8>
  %size = memref.dim %m, %c0 : memref<?xi8>
  %1 = gpu.memcpy async [%0] %m, %from : memref<?xi8>, memref<?xi8>
  gpu.dealloc [%1] %m : memref<?xi8>
  return %size : index
}

func.func @waits(%t: !gpu.async.token) {
  %nothing = gpu.wait async
  %same = gpu.wait async [%t]
  gpu.wait [%nothing]
  gpu.wait [%nothing, %same]
  gpu.barrier
  gpu.barrier
  return
}

func.func @what_must_stay(%m: memref<4xf32>, %n: index) -> (index, !gpu.async.token) {
  %source = memref.cast %m : memref<4xf32> to memref<?xf32>
  %unread = memref.alloc(%n) : memref<?xf32>
  %t = gpu.wait async
  %filled = gpu.memcpy async [%t] %source, %source : memref<?xf32>, memref<?xf32>
  %both = gpu.wait async [%filled, %filled]
  gpu.wait [%both]
  // The copy is never read, but its token has nothing to stand in for it.
  %copied = gpu.memcpy async %unread, %source : memref<?xf32>, memref<?xf32>
  %device = gpu.alloc(%n) : memref<?xf32>
  %size = memref.dim %device, %n : memref<?xf32>
  return %size, %copied : index, !gpu.async.token
}

func.func @a_token_for_no_work() -> !gpu.async.token {
  %t = gpu.wait async
  return %t : !gpu.async.token
}

// In a graph region, the value that would replace an op may be its own result.
module {
  %waited = gpu.wait async [%waited]
  %from = memref.alloc() : memref<4xi8>
  %to = memref.alloc() : memref<4xi8>
  %copied = gpu.memcpy async [%copied] %to, %from : memref<4xi8>, memref<4xi8>
  %sum = gpu.subgroup_reduce add %sum cluster(size = 1) : (i32) -> i32
  %first = gpu.subgroup_broadcast %first, first_active_lane : i32
  %kept = builtin.unrealized_conversion_cast %waited, %sum, %first : !gpu.async.token, i32, i32 to i1
  cf.assert %kept, "kept"
}
