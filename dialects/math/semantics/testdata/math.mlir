func.func @clamp() -> vector<4xf32> {
  %x = arith.constant dense<[-5.0, 0.5, 5.0, 0x7FC00000]> : vector<4xf32>
  %low = arith.constant dense<0.0> : vector<4xf32>
  %high = arith.constant dense<1.0> : vector<4xf32>
  %y = math.clampf %x to [%low, %high] : vector<4xf32>
  return %y : vector<4xf32> // gives: [0, 0.5, 1, NaN]
}

func.func @sincos() -> (vector<2xf64>, vector<2xf64>) {
  %x = arith.constant dense<[0.0, 3.141592653589793]> : vector<2xf64>
  %sin, %cos = math.sincos %x : vector<2xf64>
  return %sin, %cos : vector<2xf64>, vector<2xf64> // gives: [0, 1.2246467991473532e-16], [1, -1]
}

func.func @whole_powers_of_floats() -> (vector<5xf32>, f128) {
  %x = arith.constant dense<[-2.0, -1.0, -0.0, 0x7FC00000, 10.0]> : vector<5xf32>
  %n = arith.constant dense<[-3, 9223372036854775807, -1, 0, 10]> : vector<5xi64>
  %y = math.fpowi %x, %n : vector<5xf32>, vector<5xi64>
  %three = arith.constant -3.0 : f128
  %m = arith.constant 41 : i100
  %z = math.fpowi %three, %m : f128, i100
  return %y, %z : vector<5xf32>, f128 // gives: [-0.125, -1, -Inf, 1, 1e+10], -3.6472996377170786403e+19
}

func.func @wide_powers() -> vector<4xi128> {
  %x = arith.constant dense<[-3, -1, 2, 2]> : vector<4xi128>
  %n = arith.constant dense<[41, -5, -1, 128]> : vector<4xi128>
  %y = math.ipowi %x, %n : vector<4xi128>
  return %y : vector<4xi128> // gives: [-36472996377170786403, -1, 0, 0]
}

func.func @negative_power_of_zero() {
  %zero = arith.constant 0 : i32
  %n = arith.constant -2 : i32
  %y = math.ipowi %zero, %n : i32 // fails: divides by zero
  return
}

func.func @a_power_that_would_take_days() {
  %zero = arith.constant 0 : i16777215
  %one = arith.constant 1 : i16777215
  %ones = arith.subi %zero, %one : i16777215
  %most = arith.shrui %ones, %one : i16777215
  %y = math.ipowi %most, %most : i16777215 // fails: goes past the limit
  return
}

func.func @fastmath() -> (vector<3xf32>, vector<3xf32>) {
  %x = arith.constant dense<[-1.0, 0.0, 1.0]> : vector<3xf32>
  %a = math.log %x fastmath<nnan> : vector<3xf32>
  %b = math.log %x fastmath<ninf> : vector<3xf32>
  return %a, %b : vector<3xf32>, vector<3xf32> // gives: [poison, -Inf, 0], [NaN, poison, 0]
}

func.func @classes_of_wide_floats() -> (vector<4xi1>, vector<4xi1>) {
  // The greatest subnormal number, the least normal one, infinity and NaN.
  %x = arith.constant dense<[0x00007FFFFFFFFFFFFFFF, 0x00018000000000000000, 0xFFFF8000000000000000,
                             0x7FFFC000000000000000]> : vector<4xf80>
  %normal = math.isnormal %x : vector<4xf80>
  %inf = math.isinf %x : vector<4xf80>
  return %normal, %inf : vector<4xi1>, vector<4xi1> // gives: [false, true, false, false], [false, false, true, false]
}
