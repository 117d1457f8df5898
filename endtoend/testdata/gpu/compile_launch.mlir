// odsopt: --compile-to-spirv

func.func @f(%n: index) {
  // expected-warning @+1 {{is not compiled; --gpu-kernel-outlining makes a kernel of its body}}
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    gpu.terminator
  }
  return
}

// -----

gpu.module @m {
  gpu.func @k() kernel {
    // expected-error @+1 {{'gpu.printf' op cannot be lowered}}
    gpu.printf "never dropped"
    gpu.return
  }
}
