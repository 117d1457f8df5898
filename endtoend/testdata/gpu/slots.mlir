// odsopt: --allow-unregistered-dialect --mem2reg --sccp --symbol-dce

gpu.module @named attributes {sym_visibility = "private"} {}
gpu.module @unused attributes {sym_visibility = "private"} {}

// All threads of a launch share the host's slot, and only one lane writes to its own in the warp's body.
func.func @slots(%n: index, %x: f32, %y: f32) -> (f32, f32) {
  %shared = memref.alloca() : memref<f32>
  memref.store %x, %shared[] : memref<f32>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) module(@named) {
    %own = memref.alloca() : memref<f32>
    memref.store %y, %own[] : memref<f32>
    %0 = memref.load %own[] : memref<f32>
    memref.store %0, %shared[] : memref<f32>
    gpu.terminator
  }
  %1 = memref.load %shared[] : memref<f32>
  %lanes = memref.alloca() : memref<f32>
  memref.store %x, %lanes[] : memref<f32>
  gpu.warp_execute_on_lane_0(%n)[32] {
    memref.store %y, %lanes[] : memref<f32>
  }
  %2 = memref.load %lanes[] : memref<f32>
  return %1, %2 : f32, f32
}

// Each lane gets a part of the constant.
func.func @parts(%n: index) -> vector<1xi8> {
  %0 = gpu.warp_execute_on_lane_0(%n)[2] -> (vector<1xi8>) {
    %whole = arith.constant dense<[1, 2]> : vector<2xi8>
    gpu.yield %whole : vector<2xi8>
  }
  return %0 : vector<1xi8>
}
