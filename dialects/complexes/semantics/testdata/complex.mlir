func.func @bits() -> (i32, complex<f16>, f32, complex<i8>) {
  %z = complex.constant [1.0 : f16, -2.0 : f16] : complex<f16>
  %bits = complex.bitcast %z : complex<f16> to i32
  %back = complex.bitcast %bits : i32 to complex<f16>
  %float = complex.bitcast %z : complex<f16> to f32
  %n = arith.constant 0x02FF : i16
  %pair = complex.bitcast %n : i16 to complex<i8>
  // gives: -1073726464, (1, -2), -2.003662, (-1, 2)
  return %bits, %back, %float, %pair : i32, complex<f16>, f32, complex<i8>
}

func.func @poison() -> (complex<f32>, complex<f32>, f32) {
  %x = ub.poison : f32
  %made = complex.create %x, %x : complex<f32>
  %zero = complex.constant [0.0 : f32, 0.0 : f32] : complex<f32>
  %log = complex.log %zero fastmath<ninf> : complex<f32>
  %re = complex.re %log : complex<f32>
  return %made, %log, %re : complex<f32>, complex<f32>, f32 // gives: poison, poison, poison
}

func.func @equality() -> (i1, i1, i1) {
  %nan = complex.constant [1.0, 0x7FF8000000000000 : f64] : complex<f64>
  %z = complex.constant [1.0, 0.0] : complex<f64>
  %w = complex.conj %z : complex<f64>
  %a = complex.eq %z, %w : complex<f64>
  %b = complex.eq %nan, %nan : complex<f64>
  %c = complex.neq %nan, %nan : complex<f64>
  return %a, %b, %c : i1, i1, i1 // gives: true, false, true
}

func.func @powers_of_zero() -> (complex<f32>, complex<f32>, complex<f32>, complex<f32>) {
  %zero = complex.constant [0.0 : f32, 0.0 : f32] : complex<f32>
  %two = complex.constant [2.0 : f32, 0.0 : f32] : complex<f32>
  %minus = complex.neg %two : complex<f32>
  %a = complex.pow %zero, %zero : complex<f32>
  %b = complex.pow %zero, %two : complex<f32>
  %c = complex.pow %zero, %minus : complex<f32>
  %d = complex.rsqrt %zero : complex<f32>
  // gives: (1, 0), (0, 0), (NaN, NaN), (+Inf, NaN)
  return %a, %b, %c, %d : complex<f32>, complex<f32>, complex<f32>, complex<f32>
}

func.func @whole_powers() -> (complex<f64>, complex<f64>, complex<f64>) {
  %z = complex.constant [1.0, 1.0] : complex<f64>
  %five = arith.constant 5 : i8
  %minus = arith.constant -3 : i100
  %none = arith.constant 0 : i32
  %a = complex.powi %z, %five : complex<f64>, i8
  %b = complex.powi %z, %minus : complex<f64>, i100
  %c = complex.powi %z, %none : complex<f64>, i32
  return %a, %b, %c : complex<f64>, complex<f64>, complex<f64> // gives: (-4, -4), (-0.25, -0.25), (1, 0)
}

func.func @atan2_in_a_real_ratio() -> complex<f32> {
  %z = complex.constant [1.0 : f32, 1.0 : f32] : complex<f32>
  %a = complex.atan2 %z, %z : complex<f32>
  return %a : complex<f32> // gives: (0.7853982, 0)
}

func.func @wide() -> (f128, complex<f80>) {
  %z = complex.constant [1.0 : f128, 1.0 : f128] : complex<f128>
  %w = complex.constant [-3.0 : f80, -4.0 : f80] : complex<f80>
  %size = complex.abs %z : complex<f128>
  %root = complex.sqrt %w : complex<f80>
  return %size, %root : f128, complex<f80> // gives: 1.414213562373095048801688724209698, (1, -2)
}
