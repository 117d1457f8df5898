func.func @by_zero_in_one_lane() {
  %a = arith.constant dense<[6, 7]> : vector<2xi8>
  %b = arith.constant dense<[2, 0]> : vector<2xi8>
  %q = arith.remui %a, %b : vector<2xi8> // fails: divides by zero
  return
}

func.func @by_poison() {
  %most = arith.constant 127 : i8
  %b = arith.addi %most, %most overflow<nsw> : i8
  %q = arith.divui %most, %b : i8 // fails: 'arith.addi', which is marked nsw, but overflows as a signed integer
  return
}

func.func @by_a_poison_tensor() {
  %b = ub.poison : tensor<?xi8>
  %q = arith.divui %b, %b : tensor<?xi8> // fails: divides by a number that is poison
  return
}

func.func @least_by_minus_one() {
  %least = arith.constant -18446744073709551616 : i65
  %b = arith.constant -1 : i65
  %q = arith.floordivsi %least, %b : i65 // fails: overflows: it divides the least 'i65' by -1
  return
}

func.func @wide_by_zero() {
  %zero = arith.constant 0 : i200
  %q = arith.ceildivui %zero, %zero : i200 // fails: divides by zero
  return
}

func.func @sizes_differ() {
  %a = arith.constant dense<1> : tensor<2xi8>
  %b = arith.constant dense<0> : tensor<3xi8>
  %x = tensor.cast %a : tensor<2xi8> to tensor<?xi8>
  %y = tensor.cast %b : tensor<3xi8> to tensor<?xi8>
  %q = arith.divui %x, %y : tensor<?xi8> // fails: has operands whose sizes differ
  return
}
