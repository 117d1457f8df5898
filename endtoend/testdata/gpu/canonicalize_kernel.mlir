// odsopt: --allow-unregistered-dialect --canonicalize=test-convergence

func.func @an_axis_of_one(%n: index) {
  %one = arith.constant 1 : index
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %one, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %one, %sz = %n) {
    "t.use"(%bx, %by, %tx, %ty) : (index, index, index, index) -> ()
    gpu.terminator
  }
  return
}

// Only the last launch does something: it waits.
func.func @idle_launches(%n: index, %t: !gpu.async.token) {
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    gpu.terminator
  }
  %0 = gpu.launch async [%t] blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    gpu.terminator
  }
  gpu.launch [%t] blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    gpu.terminator
  }
  return
}

func.func @only_the_first_block_is_uniform(%n: index, %x: f32, %c: i1) {
  %outside = gpu.all_reduce add %x {} : (f32) -> f32
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    %0 = gpu.all_reduce add %x {} : (f32) -> f32
    %1 = gpu.subgroup_reduce add %x : (f32) -> f32
    %2 = gpu.subgroup_reduce add %x cluster(size = 1) : (f32) -> f32
    "t.use"(%2) : (f32) -> ()
    scf.if %c {
      %3 = gpu.subgroup_reduce add %x : (f32) -> f32
    }
    cf.cond_br %c, ^some, ^end
  ^some:
    %4 = gpu.all_reduce add %x {} : (f32) -> f32
    cf.br ^end
  ^end:
    gpu.terminator
  }
  return
}

func.func @broadcasts(%x: f32, %lane: i32) -> (f32, f32) {
  %0 = gpu.subgroup_broadcast %x, first_active_lane : f32
  %unused:2 = gpu.shuffle xor %x, %lane, %lane : f32
  cf.br ^loop
^loop:
  %again, %y = "t.op"() : () -> (i1, f32)
  %1 = gpu.subgroup_broadcast %y, first_active_lane : f32
  %2 = gpu.subgroup_broadcast %1, specific_lane %lane : f32
  cf.cond_br %again, ^loop, ^end
^end:
  %3 = gpu.subgroup_broadcast %0, specific_lane %lane : f32
  %4 = gpu.subgroup_broadcast %2, first_active_lane : f32
  return %3, %4 : f32, f32
}
