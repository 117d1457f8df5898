func.func @a_sum_goes_from_first_to_last() {
  %v = arith.constant dense<[1.0, 16777216.0, -16777216.0]> : vector<3xf32>
  %plain = vector.reduction <add>, %v : vector<3xf32> into f32
  vector.print %plain : f32 // prints: 0
  %one = arith.constant 1.0 : f32
  %started = vector.reduction <add>, %v, %one : vector<3xf32> into f32
  vector.print %started : f32 // prints: 2
  return
}

func.func @extremes_of_floats() {
  %v = arith.constant dense<[2.0, 0x7FC00000, -3.0]> : vector<3xf32>
  %0 = vector.reduction <minnumf>, %v : vector<3xf32> into f32
  vector.print %0 : f32 // prints: -3
  %1 = vector.reduction <maxnumf>, %v : vector<3xf32> into f32
  vector.print %1 : f32 // prints: 2
  %2 = vector.reduction <minimumf>, %v : vector<3xf32> into f32
  vector.print %2 : f32 // prints: nan
  %3 = vector.reduction <maximumf>, %v : vector<3xf32> into f32
  vector.print %3 : f32 // prints: nan
  return
}

func.func @no_lane_gives_the_neutral_value() -> (f32, f32, f32, f32, f32, f8E4M3FN, f4E2M1FN, i70) {
  %off = vector.constant_mask [0] : vector<2xi1>
  %v = arith.constant dense<3.0> : vector<2xf32>
  %0 = vector.mask %off { vector.reduction <add>, %v : vector<2xf32> into f32 } : vector<2xi1> -> f32
  %1 = vector.mask %off { vector.reduction <mul>, %v : vector<2xf32> into f32 } : vector<2xi1> -> f32
  %2 = vector.mask %off { vector.reduction <minimumf>, %v : vector<2xf32> into f32 } : vector<2xi1> -> f32
  %3 = vector.mask %off { vector.reduction <maximumf>, %v : vector<2xf32> into f32 } : vector<2xi1> -> f32
  %4 = vector.mask %off { vector.reduction <maxnumf>, %v : vector<2xf32> into f32 } : vector<2xi1> -> f32
  %finite = arith.constant dense<1.0> : vector<2xf8E4M3FN>
  %5 = vector.mask %off { vector.reduction <maximumf>, %finite : vector<2xf8E4M3FN> into f8E4M3FN } : vector<2xi1> -> f8E4M3FN
  %tiny = arith.constant dense<1.0> : vector<2xf4E2M1FN>
  %6 = vector.mask %off { vector.reduction <minnumf>, %tiny : vector<2xf4E2M1FN> into f4E2M1FN } : vector<2xi1> -> f4E2M1FN
  %wide = arith.constant dense<1> : vector<2xi70>
  %7 = vector.mask %off { vector.reduction <maxsi>, %wide : vector<2xi70> into i70 } : vector<2xi1> -> i70
  return %0, %1, %2, %3, %4, %5, %6, %7 : f32, f32, f32, f32, f32, f8E4M3FN, f4E2M1FN, i70
  // gives: 0, 1, +Inf, -Inf, NaN, -448, 6, -590295810358705651712
}

func.func @poison_in_a_mask_spoils_only_its_total() -> vector<2xi8> {
  %on = arith.constant dense<true> : vector<2xi1>
  %flat = vector.shuffle %on, %on [0, 0, -1, 0] : vector<2xi1>, vector<2xi1>
  %mask = vector.shape_cast %flat : vector<4xi1> to vector<2x2xi1>
  %v = arith.constant dense<[[1, 2], [3, 4]]> : vector<2x2xi8>
  %acc = arith.constant dense<10> : vector<2xi8>
  %0 = vector.mask %mask {
    vector.multi_reduction <add>, %v, %acc [1] : vector<2x2xi8> to vector<2xi8>
  } : vector<2x2xi1> -> vector<2xi8>
  return %0 : vector<2xi8> // gives: [13, poison]
}

func.func @a_kind_for_other_numbers() {
  %v = arith.constant dense<1.0> : vector<2xf32>
  %acc = arith.constant 0.0 : f32
  %0 = vector.multi_reduction <xor>, %v, %acc [0] : vector<2xf32> to f32 // fails: cannot apply xor to 'f32'
  return
}

func.func @scans() -> (vector<2x3xi32>, vector<2xi32>, vector<2x3xi32>, vector<3xi32>) {
  %v = arith.constant dense<[[2, 3, 4], [5, 6, 7]]> : vector<2x3xi32>
  %rows = arith.constant dense<[100, 200]> : vector<2xi32>
  %columns = arith.constant dense<[10, 20, 30]> : vector<3xi32>
  %0:2 = vector.scan <mul>, %v, %rows {inclusive = true, reduction_dim = 1} : vector<2x3xi32>, vector<2xi32>
  %1:2 = vector.scan <add>, %v, %columns {inclusive = false, reduction_dim = 0} : vector<2x3xi32>, vector<3xi32>
  return %0#0, %0#1, %1#0, %1#1 : vector<2x3xi32>, vector<2xi32>, vector<2x3xi32>, vector<3xi32>
  // gives: [[2, 6, 24], [5, 30, 210]], [24, 210], [[10, 20, 30], [12, 23, 34]], [12, 23, 34]
}

func.func @scan_of_one_row() {
  %v = arith.constant dense<[3, 1, 4]> : vector<3xi32>
  %start = arith.constant dense<2> : vector<i32>
  %0:2 = vector.scan <maxsi>, %v, %start {inclusive = false, reduction_dim = 0} : vector<3xi32>, vector<i32>
  vector.print %0#0 : vector<3xi32> // prints: ( 2, 3, 3 )
  vector.print %0#1 : vector<i32> // prints: ( 3 )
  return
}

// The square of 4097 needs 25 bits.
func.func @fma_and_outer_products_round_once() -> (vector<1xf32>, vector<1x1xf32>) {
  %x = arith.constant dense<4097.0> : vector<1xf32>
  %less = arith.constant dense<-16785408.0> : vector<1xf32>
  %0 = vector.fma %x, %x, %less : vector<1xf32>
  %acc = vector.shape_cast %less : vector<1xf32> to vector<1x1xf32>
  %1 = vector.outerproduct %x, %x, %acc : vector<1xf32>, vector<1xf32>
  return %0, %1 : vector<1xf32>, vector<1x1xf32> // gives: [1], [[1]]
}

func.func @outer_products() {
  %a = arith.constant dense<[1, 2]> : vector<2xi32>
  %b = arith.constant dense<[3, 4, 5]> : vector<3xi32>
  %acc = arith.constant dense<7> : vector<2x3xi32>
  %0 = vector.outerproduct %a, %b : vector<2xi32>, vector<3xi32>
  vector.print %0 : vector<2x3xi32> // prints: ( ( 3, 4, 5 ), ( 6, 8, 10 ) )
  %1 = vector.outerproduct %a, %b, %acc {kind = #vector.kind<minsi>} : vector<2xi32>, vector<3xi32>
  vector.print %1 : vector<2x3xi32> // prints: ( ( 3, 4, 5 ), ( 6, 7, 7 ) )
  %mask = vector.constant_mask [1, 2] : vector<2x3xi1>
  %2 = vector.mask %mask { vector.outerproduct %a, %b, %acc : vector<2xi32>, vector<3xi32> } : vector<2x3xi1> -> vector<2x3xi32>
  vector.print %2 : vector<2x3xi32> // prints: ( ( 10, 11, 7 ), ( 7, 7, 7 ) )
  %x = arith.constant 10 : i32
  %3 = vector.outerproduct %b, %x, %b : vector<3xi32>, i32
  vector.print %3 : vector<3xi32> // prints: ( 33, 44, 55 )
  return
}

#dot = {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>], iterator_types = ["reduction"]}
#rows = {
  indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>],
  iterator_types = ["parallel", "reduction"]
}

func.func @a_contraction_adds_its_accumulator_last() {
  %m = arith.constant dense<[[1.0, 1.0]]> : vector<1x2xf32>
  %ones = arith.constant dense<1.0> : vector<2xf32>
  %acc = arith.constant dense<16777216.0> : vector<1xf32>
  %0 = vector.contract #rows %m, %ones, %acc : vector<1x2xf32>, vector<2xf32> into vector<1xf32>
  %gained = arith.subf %0, %acc : vector<1xf32>
  vector.print %gained : vector<1xf32> // prints: ( 2 )
  return
}

func.func @a_sum_of_products_is_never_minus_zero() -> (f32, f32) {
  %v = arith.constant dense<-0.0> : vector<1xf32>
  %one = arith.constant dense<1.0> : vector<1xf32>
  %acc = arith.constant -0.0 : f32
  %0 = vector.contract #dot %v, %one, %acc : vector<1xf32>, vector<1xf32> into f32
  %off = vector.constant_mask [0] : vector<1xi1>
  %1 = vector.mask %off { vector.contract #dot %v, %one, %acc : vector<1xf32>, vector<1xf32> into f32 } : vector<1xi1> -> f32
  return %0, %1 : f32, f32 // gives: 0, -0
}

func.func @a_contraction_widens_first() {
  %bytes = arith.constant dense<[[-128, 100]]> : vector<1x2xi8>
  %factors = arith.constant dense<[100, 100]> : vector<2xi8>
  %zero = arith.constant dense<0> : vector<1xi32>
  %0 = vector.contract #rows %bytes, %factors, %zero : vector<1x2xi8>, vector<2xi8> into vector<1xi32>
  vector.print %0 : vector<1xi32> // prints: ( -2800 )
  %halves = arith.constant dense<[[300.0, 1.0]]> : vector<1x2xf16>
  %more = arith.constant dense<[300.0, 1.0]> : vector<2xf16>
  %none = arith.constant dense<0.0> : vector<1xf32>
  %1 = vector.contract #rows %halves, %more, %none : vector<1x2xf16>, vector<2xf16> into vector<1xf32>
  vector.print %1 : vector<1xf32> // prints: ( 90001 )
  return
}

func.func @a_contraction_that_would_narrow() {
  %v = arith.constant dense<1> : vector<2xi32>
  %acc = arith.constant 0 : i8
  %0 = vector.contract #dot %v, %v, %acc : vector<2xi32>, vector<2xi32> into i8 // fails: 'i32' cannot be widened to 'i8'
  return
}

func.func @a_contraction_of_integers_into_a_float() {
  %v = arith.constant dense<1> : vector<2xi8>
  %acc = arith.constant 0.0 : f32
  %0 = vector.contract #dot %v, %v, %acc : vector<2xi8>, vector<2xi8> into f32 // fails: cannot be widened
  return
}

func.func @a_contraction_with_one_scalable_factor() {
  %v = arith.constant dense<1> : vector<2xi8>
  %w = arith.constant dense<1> : vector<[2]xi8>
  %acc = arith.constant 0 : i8
  %0 = vector.contract #dot %v, %w, %acc : vector<2xi8>, vector<[2]xi8> into i8 // fails: which dimensions are scalable
  return
}
