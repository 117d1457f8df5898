// odsopt: --allow-unregistered-dialect --cse --loop-invariant-code-motion

!a = !gpu.mma_matrix<4x4xf32, "AOp">
!b = !gpu.mma_matrix<4x4xf32, "BOp">
!c = !gpu.mma_matrix<4x4xf32, "COp">

// Fewer lanes may run the loop, so only its last two values are those from outside.
func.func @collectives(%x: f32, %i: i32, %n: index, %ma: !a, %mb: !b, %mc: !c) {
  %s:2 = gpu.shuffle xor %x, %i, %i : f32
  %r:2 = gpu.rotate %x, 1, 4 : f32
  %b = gpu.subgroup_broadcast %x, specific_lane %i : f32
  %p = gpu.subgroup_mma_compute %ma, %mb, %mc : !a, !b -> !c
  %w = gpu.warp_execute_on_lane_0(%n)[32] -> (f32) {
    gpu.yield %x : f32
  }
  %e = gpu.subgroup_mma_elementwise negatef %mc : (!c) -> !c
  %l = gpu.lane_id
  "t.use"(%s#0, %r#0, %b, %p, %w, %e, %l) : (f32, f32, f32, !c, f32, !c, index) -> ()
  scf.for %trip = %n to %n step %n {
    %s2:2 = gpu.shuffle xor %x, %i, %i : f32
    %r2:2 = gpu.rotate %x, 1, 4 : f32
    %b2 = gpu.subgroup_broadcast %x, specific_lane %i : f32
    %p2 = gpu.subgroup_mma_compute %ma, %mb, %mc : !a, !b -> !c
    %w2 = gpu.warp_execute_on_lane_0(%n)[32] -> (f32) {
      gpu.yield %x : f32
    }
    %e2 = gpu.subgroup_mma_elementwise negatef %mc : (!c) -> !c
    %l2 = gpu.lane_id
    "t.use"(%s2#0, %r2#0, %b2, %p2, %w2, %e2, %l2) : (f32, f32, f32, !c, f32, !c, index) -> ()
  }
  return
}

// The threads of a launch have their own positions, and each has its own run of the body.
func.func @other_threads(%n: index, %c: i1) {
  %id = gpu.thread_id x
  %two = arith.constant 2 : index
  %sum = arith.addi %n, %two : index
  %chosen = scf.if %c -> index {
    %lane = gpu.lane_id
    scf.yield %lane : index
  } else {
    scf.yield %n : index
  }
  "t.use"(%id, %sum, %chosen) : (index, index, index) -> ()
  scf.for %trip = %n to %n step %n {
    gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
      %id2 = gpu.thread_id x
      %id3 = gpu.thread_id x
      %two2 = arith.constant 2 : index
      %sum2 = arith.addi %n, %two2 : index
      %chosen2 = scf.if %c -> index {
        %lane = gpu.lane_id
        scf.yield %lane : index
      } else {
        scf.yield %n : index
      }
      "t.use"(%id2, %id3, %sum2, %chosen2) : (index, index, index, index) -> ()
      gpu.terminator
    }
  }
  return
}
