// odsopt:

module attributes {
  t.half = #complex.number<:f16 -1.5, 0x7C00>,
  t.typed = #complex.number<:f64 1.0, 0.1> : complex<f64>
} {
  %0 = complex.constant [1 : i8, -2 : i8] : complex<i8>
}

// -----

// expected-error @below {{the parts of a complex number need a float type}}
module attributes {t.n = #complex.number<:i32 1, 2>} {}

// -----

// expected-error @below {{expected a float}}
module attributes {t.n = #complex.number<:f32 "1", 2.0>} {}

// -----

// expected-error @below {{this attribute has type 'complex<f32>', not 'complex<f64>'}}
module attributes {t.n = #complex.number<:f32 1.0, 2.0> : complex<f64>} {}

// -----

// expected-error @below {{needs two values, the real part and the imaginary one, but has 1}}
%0 = complex.constant [1.0 : f32] : complex<f32>

// -----

// expected-error @below {{needs parts of type f32, but has 2.000000e+00 : f64}}
%0 = complex.constant [1.0 : f32, 2.0] : complex<f32>

// -----

func.func @f(%z: complex<f32>) {
  // expected-error @below {{cannot keep the bits: complex<f32> has 64, and i32 has 32}}
  %0 = complex.bitcast %z : complex<f32> to i32
  return
}

// -----

func.func @f(%x: f64) {
  // expected-error @below {{needs a complex type on one side, and an integer or a float on the other}}
  %0 = complex.bitcast %x : f64 to i64
  return
}
