// odsopt: --allow-unregistered-dialect --gpu-kernel-outlining=data-layout-str=#t.layout

memref.global "private" constant @table : memref<2xi8> = dense<[1, 2]>
memref.global "private" @counter : memref<i8> = dense<0>
func.func private @unused()
func.func private @f_kernel() {
  %0 = memref.get_global @table : memref<2xi8>
  %1 = memref.get_global @counter : memref<i8>
  call @f_kernel() : () -> ()
  return
}

func.func @f(%n: index, %x: f32, %bytes: i32, %t: !gpu.async.token) -> !gpu.async.token {
  %two = arith.constant 2 : index
  %huge = arith.constant 4294967298 : index
  // expected-warning @+1 {{the kernel gets its own copy of @counter}}
  %done = gpu.launch async [%t] clusters(%cx, %cy, %cz) in (%nx = %two, %ny = %n, %nz = %n)
      blocks(%bx, %by, %bz) in (%gx = %huge, %gy = %two, %gz = %two) threads(%tx, %ty, %tz) in (%sx = %two, %sy = %two, %sz = %two)
      dynamic_shared_memory_size %bytes workgroup(%w: memref<f32, 3>) private(%p: memref<f32, 5>) {
    "t.use"(%p, %x, %w, %cy, %nz) {undefined = @nowhere} : (memref<f32, 5>, f32, memref<f32, 3>, index, index) -> ()
    func.call @f_kernel() : () -> ()
    "t.branch"(%bz, %ty, %gy, %sx)[^a, ^b] : (index, index, index, index) -> ()
  ^a:
    gpu.terminator {t.a}
  ^b:
    gpu.terminator
  } {t.b}
  gpu.launch [%done] blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    gpu.terminator
  }
  return %done : !gpu.async.token
}

// -----

// The module has the body of one function, and an equal copy of the other.
gpu.module @m {
  func.func private @declared() { return }
  func.func private @equal() { return }
  gpu.func @k() { gpu.return }
}
func.func private @declared()
func.func private @equal() { return }
func.func private @new() { return }

func.func @named(%n: index) {
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) module(@m) function(@k) {
    func.call @declared() : () -> ()
    func.call @equal() : () -> ()
    func.call @new() : () -> ()
    gpu.terminator
  }
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) module(@m) function(@k) {
    func.call @new() : () -> ()
    gpu.terminator
  }
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) function(@m) {
    gpu.terminator
  }
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) module(@new) {
    gpu.terminator
  }
  return
}

// -----

// A launch in a launch, and in a function that a kernel calls.
module @inner {
  func.func @outer(%n: index) {
    gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
      func.call @callee(%tx) : (index) -> ()
      gpu.launch blocks(%bx2, %by2, %bz2) in (%gx2 = %n, %gy2 = %n, %gz2 = %n) threads(%tx2, %ty2, %tz2) in (%sx2 = %n, %sy2 = %n, %sz2 = %n) {
        "t.use"(%tx, %tx2) : (index, index) -> ()
        gpu.terminator
      }
      gpu.terminator
    }
    return
  }
  func.func @callee(%n: index) {
    gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
      gpu.terminator
    }
    return
  }
}

// -----

gpu.module @m {
  // expected-note @+1 {{defined here}}
  func.func @g() { return }
}
func.func @g() {
  "t.op"() : () -> ()
  return
}
func.func @f(%n: index) {
  // expected-error @+1 {{the kernel uses @g, but its module @m has another symbol of that name}}
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) module(@m) {
    func.call @g() : () -> ()
    gpu.terminator
  }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{has the attribute 'kernel', which means something else}}
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    gpu.terminator
  } {kernel = 1}
  return
}
