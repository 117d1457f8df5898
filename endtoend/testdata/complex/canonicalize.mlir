// odsopt: --canonicalize

func.func @undo(%z: complex<f32>, %w: complex<f32>) -> (complex<f32>, complex<f32>) {
  %0 = complex.neg %z : complex<f32>
  %1 = complex.neg %0 : complex<f32>
  %2 = complex.conj %w : complex<f32>
  %3 = complex.conj %2 : complex<f32>
  return %1, %3 : complex<f32>, complex<f32>
}

func.func @undo_approximately(%z: complex<f32>, %w: complex<f32>) -> (complex<f32>, complex<f32>, complex<f32>) {
  %0 = complex.sub %z, %w fastmath<reassoc,nnan,nsz> : complex<f32>
  %1 = complex.add %w, %0 fastmath<reassoc,nnan,nsz> : complex<f32>
  %2 = complex.add %w, %z fastmath<reassoc,nnan,nsz> : complex<f32>
  %3 = complex.sub %2, %w fastmath<reassoc,nnan,nsz> : complex<f32>
  %4 = complex.log %z fastmath<reassoc,nnan,nsz> : complex<f32>
  %5 = complex.exp %4 fastmath<reassoc,nnan,nsz> : complex<f32>
  return %1, %3, %5 : complex<f32>, complex<f32>, complex<f32>
}

// With z = 1 and w = 1e30, each is 0.
func.func @both_ops_must_allow_it(%z: complex<f32>, %w: complex<f32>) -> (complex<f32>, complex<f32>) {
  %0 = complex.sub %z, %w : complex<f32>
  %1 = complex.add %0, %w fastmath<reassoc,nnan,nsz> : complex<f32>
  %2 = complex.add %z, %w fastmath<reassoc,nnan,nsz> : complex<f32>
  %3 = complex.sub %2, %w fastmath<reassoc> : complex<f32>
  return %1, %3 : complex<f32>, complex<f32>
}

// With z = 7i, it is 0.72i.
func.func @log_of_exp_stays(%z: complex<f32>, %w: complex<f32>) -> (complex<f32>) {
  %0 = complex.exp %z fastmath<fast> : complex<f32>
  %1 = complex.log %0 fastmath<fast> : complex<f32>
  return %1 : complex<f32>
}

func.func @zeros_go(%z: complex<f32>, %w: complex<f32>) -> (complex<f32>, complex<f32>, complex<f32>) {
  %plus = complex.constant [0.0 : f32, 0.0 : f32] : complex<f32>
  %minus = complex.constant [-0.0 : f32, -0.0 : f32] : complex<f32>
  %0 = complex.add %minus, %z : complex<f32>
  %1 = complex.sub %z, %plus : complex<f32>
  %2 = complex.add %z, %plus fastmath<nsz> : complex<f32>
  return %0, %1, %2 : complex<f32>, complex<f32>, complex<f32>
}

// -0 + 0 is 0.
func.func @zeros_stay(%z: complex<f32>, %w: complex<f32>) -> (complex<f32>) {
  %first = complex.constant [0.0 : f32, -0.0 : f32] : complex<f32>
  %second = complex.constant [-0.0 : f32, 0.0 : f32] : complex<f32>
  %i = complex.constant [-0.0 : f32, -1.0 : f32] : complex<f32>
  %nan = complex.constant [0x7FC00000 : f32, -0.0 : f32] : complex<f32>
  %0 = complex.add %z, %first : complex<f32>
  %1 = complex.add %0, %second : complex<f32>
  %2 = complex.sub %1, %second : complex<f32>
  %3 = complex.add %2, %i fastmath<nsz> : complex<f32>
  %4 = complex.add %3, %nan fastmath<nsz> : complex<f32>
  return %4 : complex<f32>
}

func.func @ones_go(%z: complex<f32>, %w: complex<f32>) -> (complex<f32>) {
  %one = complex.constant [1.0 : f32, 0.0 : f32] : complex<f32>
  %0 = complex.mul %one, %z fastmath<nnan,nsz> : complex<f32>
  %1 = complex.div %0, %one fastmath<nnan,nsz> : complex<f32>
  return %1 : complex<f32>
}

// An infinite part of z, times the imaginary part of 1, is a NaN.
func.func @ones_stay(%z: complex<f32>, %w: complex<f32>) -> (complex<f32>) {
  %one = complex.constant [1.0 : f32, 0.0 : f32] : complex<f32>
  %two = complex.constant [2.0 : f32, 0.0 : f32] : complex<f32>
  %diagonal = complex.constant [1.0 : f32, 1.0 : f32] : complex<f32>
  %0 = complex.mul %z, %one fastmath<nsz> : complex<f32>
  %1 = complex.div %one, %0 fastmath<fast> : complex<f32>
  %2 = complex.mul %1, %two fastmath<fast> : complex<f32>
  %3 = complex.mul %2, %diagonal fastmath<fast> : complex<f32>
  return %3 : complex<f32>
}

func.func @rejoin(%z: complex<f32>, %w: complex<f32>) -> (complex<f32>, complex<f32>) {
  %x = complex.re %z : complex<f32>
  %y = complex.im %z : complex<f32>
  %v = complex.im %w : complex<f32>
  %0 = complex.create %x, %y : complex<f32>
  %1 = complex.create %x, %v : complex<f32>
  return %0, %1 : complex<f32>, complex<f32>
}

func.func @parts(%x: f32, %y: f32) -> (f32, f32, f32, f32) {
  %z = complex.create %x, %y : complex<f32>
  %n = complex.neg %z : complex<f32>
  %0 = complex.re %z : complex<f32>
  %1 = complex.im %z : complex<f32>
  %2 = complex.re %n : complex<f32>
  %3 = complex.im %n : complex<f32>
  return %0, %1, %2, %3 : f32, f32, f32, f32
}

func.func @swap_constant() -> (complex<f32>) {
  %z = complex.constant [1.0 : f32, 2.0 : f32] : complex<f32>
  %x = complex.re %z : complex<f32>
  %y = complex.im %z : complex<f32>
  %0 = complex.create %y, %x : complex<f32>
  return %0 : complex<f32>
}

func.func @bitcasts(%z: complex<f32>, %x: f64) -> (complex<f32>, f64, i64, complex<f32>) {
  %a = complex.bitcast %z : complex<f32> to i64
  %0 = complex.bitcast %a : i64 to complex<f32>
  %1 = arith.bitcast %a : i64 to f64
  %b = complex.bitcast %x : f64 to complex<f32>
  %2 = complex.bitcast %b : complex<f32> to i64
  %c = arith.bitcast %x : f64 to i64
  %3 = complex.bitcast %c : i64 to complex<f32>
  return %0, %1, %2, %3 : complex<f32>, f64, i64, complex<f32>
}

// No one op joins these types.
func.func @bitcasts_stay(%z: complex<f32>, %n: ui64) -> (complex<i32>, f64) {
  %a = complex.bitcast %z : complex<f32> to si64
  %0 = complex.bitcast %a : si64 to complex<i32>
  %b = complex.bitcast %n : ui64 to complex<f32>
  %1 = complex.bitcast %b : complex<f32> to f64
  return %0, %1 : complex<i32>, f64
}
