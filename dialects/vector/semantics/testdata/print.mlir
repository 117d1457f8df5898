func.func @floats() {
  %edges = arith.constant dense<[0x7FC00000, 0xFFC00000, 0x7F800000, 0xFF800000, -0.0]> : vector<5xf32>
  vector.print %edges : vector<5xf32> // prints: ( nan, -nan, inf, -inf, -0 )
  %digits = arith.constant dense<[1.0e6, 100000.0, 123456.5, 999999.5, 0.0001, 0.00001234567]> : vector<6xf32>
  vector.print %digits : vector<6xf32> // prints: ( 1e+06, 100000, 123456, 1e+06, 0.0001, 1.23457e-05 )
  %double = arith.constant dense<[0xFFF8000000000000, 1.0e300]> : vector<2xf64>
  vector.print %double : vector<2xf64> // prints: ( -nan, 1e+300 )
  %half = arith.constant dense<[0x7E00, 0xFE00, 0.1]> : vector<3xf16>
  vector.print %half : vector<3xf16> // prints: ( nan, -nan, 0.0999756 )
  %brain = arith.constant 0.1 : bf16
  vector.print %brain : bf16 // prints: 0.100098
  %small = arith.constant 1.5 : f8E4M3FN
  vector.print %small : f8E4M3FN // prints: 1.5
  %signless = arith.constant 0xFF : f8E8M0FNU
  vector.print %signless : f8E8M0FNU // prints: nan
  %quad = arith.constant dense<[0x7FFE0000000000000000000000000000, 0xFFFF0000000000000000000000000000, 2.5]> : vector<3xf128>
  vector.print %quad : vector<3xf128> // prints: ( 5.94866e+4931, -inf, 2.5 )
  return
}

func.func @integers() {
  %index = arith.constant -1 : index
  vector.print %index : index // prints: 18446744073709551615
  %true = arith.constant true
  vector.print %true : i1 // prints: 1
  %narrow = arith.constant -3 : i4
  vector.print %narrow : i4 // prints: -3
  %wide = arith.constant -18446744073709551617 : i66
  vector.print %wide : i66 // prints: -18446744073709551617
  return
}

func.func @ranks() {
  %none = arith.constant dense<7> : vector<i32>
  vector.print %none : vector<i32> // prints: ( 7 )
  %three = arith.constant dense<[[[1, 2]], [[3, 4]]]> : vector<2x1x2xi32>
  vector.print %three : vector<2x1x2xi32> // prints: ( ( ( 1, 2 ) ), ( ( 3, 4 ) ) )
  %scalable = arith.constant dense<1> : vector<[2]xi8>
  vector.print %scalable : vector<[2]xi8> // prints: ( 1, 1, 1, 1 )
  return
}

func.func @punctuation_and_strings() {
  %x = arith.constant 5 : i32
  vector.print str "a\00b"
  vector.print punctuation <open>
  vector.print %x : i32 punctuation <comma>
  vector.print %x : i32 punctuation <no_punctuation>
  vector.print %x : i32 punctuation <close>
  vector.print // prints: a( 5, 55 )
  return
}

func.func @what_was_never_written() {
  %m = memref.alloca() : memref<vector<2xf32>>
  %v = memref.load %m[] : memref<vector<2xf32>>
  vector.print %v : vector<2xf32> // prints: ( poison, poison )
  return
}
