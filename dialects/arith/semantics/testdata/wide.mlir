func.func @flags() -> (i65, i65, i65, i65, i65, i65, i64) {
  %half = arith.constant 0x8000000000000000 : i65
  %one = arith.constant 1 : i65
  %two = arith.constant 2 : i65
  %a = arith.addi %half, %half overflow<nsw> : i65
  %b = arith.muli %half, %two overflow<nuw> : i65
  %c = arith.subi %one, %two overflow<nuw> : i65
  %d = arith.shli %half, %two overflow<nuw> : i65
  %e = arith.shrui %one, %one exact : i65
  %f = arith.shli %one, %b : i65
  %g = arith.trunci %half overflow<nsw> : i65 to i64
  // gives: poison, -18446744073709551616, poison, poison, poison, poison, poison
  return %a, %b, %c, %d, %e, %f, %g : i65, i65, i65, i65, i65, i65, i64
}

func.func @the_widest() -> (i64, f32) {
  %one = arith.constant 1 : i16777215
  %by = arith.constant 16777213 : i16777215
  %large = arith.shli %one, %by : i16777215
  %less = arith.subi %large, %one : i16777215
  %low = arith.trunci %less : i16777215 to i64
  %float = arith.sitofp %less : i16777215 to f32
  return %low, %float : i64, f32 // gives: -1, +Inf
}

func.func @rounding_modes() -> (f64, f64, f64, f64, f64, f80) {
  // -(1 + 2^-53), halfway between two f64.
  %x = arith.constant 0xBFFF0000000000000800000000000000 : f128
  %largest = arith.constant 0x7FFEFFFFFFFFFFFFFFFFFFFFFFFFFFFF : f128
  %a = arith.truncf %x to_nearest_even : f128 to f64
  %b = arith.truncf %x to_nearest_away : f128 to f64
  %c = arith.truncf %x downward : f128 to f64
  %d = arith.truncf %x upward : f128 to f64
  %e = arith.truncf %largest toward_zero : f128 to f64
  %f = arith.truncf %largest downward : f128 to f80
  // gives: -1, -1.0000000000000002, -1.0000000000000002, -1, 1.7976931348623157e+308, 1.189731495357231765e+4932
  return %a, %b, %c, %d, %e, %f : f64, f64, f64, f64, f64, f80
}

func.func @floor_division() -> vector<4xi128> {
  %a = arith.constant dense<[7, -7, -7, -8]> : vector<4xi128>
  %b = arith.constant dense<[2, 2, -2, 2]> : vector<4xi128>
  %q = arith.floordivsi %a, %b : vector<4xi128>
  return %q : vector<4xi128> // gives: [3, -4, 3, -4]
}
