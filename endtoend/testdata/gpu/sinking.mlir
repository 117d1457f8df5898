// odsopt: --allow-unregistered-dialect --gpu-launch-sink-index-computations

func.func @f(%n: index, %used: memref<?xf32>, %unused: memref<?xf32>) {
  %zero = arith.constant 0 : index
  %size = memref.dim %used, %zero : memref<?xf32>
  %other = memref.dim %unused, %zero : memref<?xf32>
  %less = arith.cmpi slt, %size, %other : index
  %least = arith.select %less, %size, %other : index
  %sum = arith.addi %zero, %zero : index
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    "t.use"(%least, %other, %sum, %used, %zero) : (index, index, index, memref<?xf32>, index) -> ()
    gpu.terminator
  }
  return
}

// In a graph region, an op may use its own result.
%n = arith.select %c, %n, %n : index
%c = arith.constant true
gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
  "t.use"(%n) : (index) -> ()
  gpu.terminator
}
