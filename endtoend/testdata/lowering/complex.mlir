// odsopt: --convert-complex-to-spirv

func.func @parts(%z: complex<f32>, %x: f32) -> (complex<f32>, complex<f32>, f32) {
  %re = complex.re %z : complex<f32>
  %im = complex.im %z : complex<f32>
  %made = complex.create %im, %x : complex<f32>
  %i = complex.constant [0.0 : f32, 1.0 : f32] : complex<f32>
  return %made, %i, %re : complex<f32>, complex<f32>, f32
}

// The ops of arith that were there before stay.
func.func @arithmetic(%z: complex<f32>, %w: complex<f32>) -> (f32, i1) {
  %product = complex.mul %z, %w : complex<f32>
  %length = complex.abs %product fastmath<fast> : complex<f32>
  %twice = arith.addf %length, %length : f32
  %same = complex.eq %z, %w : complex<f32>
  return %twice, %same : f32, i1
}

// The target has no f64.
func.func @stays(%z: complex<f64>) -> f64 {
  %length = complex.abs %z : complex<f64>
  return %length : f64
}
