// The random programs of package semantics cover the usual moves of integer lanes. These are the edges.

func.func @bitcast_joins_and_splits() -> (vector<1xi16>, vector<4xi4>, vector<1xf32>, vector<2xsi8>) {
  %bytes = arith.constant dense<[0x21, 0x83]> : vector<2xi8>
  %joined = vector.bitcast %bytes : vector<2xi8> to vector<1xi16>
  %split = vector.bitcast %bytes : vector<2xi8> to vector<4xi4>
  %halves = arith.constant dense<[0, 0x3FC0]> : vector<2xi16>
  %float = vector.bitcast %halves : vector<2xi16> to vector<1xf32>
  %signed = vector.bitcast %bytes : vector<2xi8> to vector<2xsi8>
  return %joined, %split, %float, %signed : vector<1xi16>, vector<4xi4>, vector<1xf32>, vector<2xsi8>
  // gives: [-31967], [1, 2, 3, -8], [1.5], [33, -125]
}

func.func @bitcast_of_wide_lanes() -> (vector<1xi128>, vector<4xi32>) {
  %words = arith.constant dense<[5, 1]> : vector<2xi64>
  %wide = vector.bitcast %words : vector<2xi64> to vector<1xi128>
  %back = vector.bitcast %wide : vector<1xi128> to vector<4xi32>
  return %wide, %back : vector<1xi128>, vector<4xi32> // gives: [18446744073709551621], [5, 0, 1, 0]
}

func.func @bitcast_spreads_poison() -> vector<2xi16> {
  %v = arith.constant dense<[1, 2]> : vector<2xi8>
  %holed = vector.shuffle %v, %v [0, 1, -1, 1] : vector<2xi8>, vector<2xi8>
  %joined = vector.bitcast %holed : vector<4xi8> to vector<2xi16>
  return %joined : vector<2xi16> // gives: [513, poison]
}

func.func @unsigned_lanes_print_without_a_sign() {
  %bytes = arith.constant dense<-56> : vector<1xi8>
  %unsigned = vector.bitcast %bytes : vector<1xi8> to vector<1xui8>
  vector.print %unsigned : vector<1xui8> // prints: ( 200 )
  return
}

func.func @rank_0() {
  %x = arith.constant 4 : i32
  %y = arith.constant 5 : i32
  %a = vector.broadcast %x : i32 to vector<i32>
  %b = vector.insert %y, %a [] : i32 into vector<i32>
  %same = vector.transpose %b, [] : vector<i32> to vector<i32>
  %both = vector.shuffle %a, %same [1, 0, 1] : vector<i32>, vector<i32>
  vector.print %both : vector<3xi32> // prints: ( 5, 4, 5 )
  %pair = vector.interleave %a, %b : vector<i32> -> vector<2xi32>
  vector.print %pair : vector<2xi32> // prints: ( 4, 5 )
  %sum = vector.reduction <add>, %b, %x : vector<i32> into i32
  vector.print %sum : i32 // prints: 9
  %on = vector.constant_mask [1] : vector<i1>
  vector.print %on : vector<i1> // prints: ( 1 )
  return
}

func.func @extract_gives_one_lane_in_either_form() -> (i8, vector<1xi8>) {
  %v = arith.constant dense<[[1], [2]]> : vector<2x1xi8>
  %scalar = vector.extract %v[1] : i8 from vector<2x1xi8>
  %wrapped = vector.extract %v[0, 0] : vector<1xi8> from vector<2x1xi8>
  return %scalar, %wrapped : i8, vector<1xi8> // gives: 2, [1]
}

func.func @an_index_out_of_range_gives_poison() {
  %v = arith.constant dense<true> : vector<2xi1>
  %i = arith.constant 2 : index
  %x = vector.extract %v[%i] : i1 from vector<2xi1>
  scf.if %x { // fails: which has the index 2 in a dimension of size 2
  }
  return
}

func.func @scalable_runs() -> (index, vector<2xindex>, vector<[1]xindex>, vector<[2]xindex>, vector<2xindex>) {
  %scale = vector.vscale
  %steps = vector.step : vector<[2]xindex>
  %fixed = vector.scalable.extract %steps[2] : vector<2xindex> from vector<[2]xindex>
  %half = vector.scalable.extract %steps[1] : vector<[1]xindex> from vector<[2]xindex>
  %put = vector.scalable.insert %fixed, %steps[0] : vector<2xindex> into vector<[2]xindex>
  %past = vector.scalable.extract %steps[4] : vector<2xindex> from vector<[2]xindex>
  return %scale, %fixed, %half, %put, %past : index, vector<2xindex>, vector<[1]xindex>, vector<[2]xindex>, vector<2xindex>
  // gives: 2, [2, 3], [2, 3], [2, 3, 2, 3], [poison, poison]
}

func.func @scalable_insert_past_the_end() -> vector<[1]xindex> {
  %steps = vector.step : vector<[1]xindex>
  %past = vector.scalable.insert %steps, %steps[1] : vector<[1]xindex> into vector<[1]xindex>
  return %past : vector<[1]xindex> // gives: [poison, poison]
}

func.func @insert_of_the_wrong_sizes() {
  %row = arith.constant dense<1> : vector<3xi8>
  %v = arith.constant dense<0> : vector<2x2xi8>
  %0 = vector.insert %row, %v [0] : vector<3xi8> into vector<2x2xi8> // fails: does not fit at its position
  return
}

func.func @transpose_that_moves_scalability() {
  %v = arith.constant dense<0> : vector<[2]x3xi8>
  %0 = vector.transpose %v, [1, 0] : vector<[2]x3xi8> to vector<[3]x2xi8> // fails: which dimensions are scalable
  return
}

func.func @bitcast_that_drops_scalability() {
  %v = arith.constant dense<0> : vector<[2]xi8>
  %0 = vector.bitcast %v : vector<[2]xi8> to vector<1xi16> // fails: which dimensions are scalable
  return
}

func.func @elements_of_a_scalable_vector() {
  %v = arith.constant dense<0> : vector<[1]xi8>
  %0 = vector.to_elements %v : vector<[1]xi8> // fails: no fixed number of lanes
  return
}

func.func @too_many_lanes() {
  %x = arith.constant 0 : i8
  %0 = vector.broadcast %x : i8 to vector<4294967296x4294967296x4xi8> // fails: bytes of memory
  return
}

func.func @a_mask_with_no_op_chooses_lanes() -> vector<3xi8> {
  %both = arith.constant dense<[true, false]> : vector<2xi1>
  %on = vector.shuffle %both, %both [0, 1, -1] : vector<2xi1>, vector<2xi1>
  %v = arith.constant dense<1> : vector<3xi8>
  %other = arith.constant dense<2> : vector<3xi8>
  %0 = vector.mask %on, %other { vector.yield %v : vector<3xi8> } : vector<3xi1> -> vector<3xi8>
  return %0 : vector<3xi8> // gives: [1, 2, poison]
}

func.func @a_mask_of_another_shape() {
  %on = vector.constant_mask [1] : vector<4xi1>
  %v = arith.constant dense<1> : vector<3xi8>
  %0 = vector.mask %on, %v { vector.yield %v : vector<3xi8> } : vector<4xi1> -> vector<3xi8> // fails: does not have the shape
  return
}
