// odsopt: --sccp --loop-invariant-code-motion --allow-unregistered-dialect --mlir-print-local-scope

// The first loop may not run, the second runs once, and the third twice.
func.func @loops(%n: index) -> (i8, i8, i8) {
  %one = arith.constant 1 : i8
  %two = arith.constant 2 : i8
  %0 = affine.for %i = 0 to %n iter_args(%a = %one) -> i8 { affine.yield %two : i8 }
  %1 = affine.for %i = 0 to 1 iter_args(%a = %one) -> i8 {
    %next = arith.addi %a, %two : i8
    affine.yield %next : i8
  }
  %2 = affine.for %i = 0 to 2 iter_args(%a = %one) -> i8 {
    %next = arith.addi %a, %two : i8
    affine.yield %next : i8
  }
  return %0, %1, %2 : i8, i8, i8
}

func.func @conditions(%n: index) -> (i8, i8, i8) {
  %one = arith.constant 1 : i8
  %two = arith.constant 2 : i8
  %c5 = arith.constant 5 : index
  %0 = affine.if affine_set<(d0) : (d0 == 5)>(%c5) -> i8 { affine.yield %one : i8 } else { affine.yield %two : i8 }
  %1 = affine.if affine_set<(d0) : (d0 == 4)>(%c5) -> i8 { affine.yield %one : i8 } else { affine.yield %two : i8 }
  %2 = affine.if affine_set<(d0) : (d0 == 4)>(%n) -> i8 { affine.yield %one : i8 } else { affine.yield %two : i8 }
  affine.if affine_set<(d0) : (d0 == 6)>(%c5) { "t.never"() : () -> () }
  return %0, %1, %2 : i8, i8, i8
}

// A loop that may not end must not run where it did not.
func.func @endless(%n: index, %x: f32) {
  affine.for %i = 0 to %n {
    %0 = affine.parallel (%j) = (0) to (4) step (0) reduce ("addf") -> f32 { affine.yield %x : f32 }
    "t.use"(%0) : (f32) -> ()
  }
  return
}
