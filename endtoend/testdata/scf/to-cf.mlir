// odsopt: --convert-scf-to-cf --allow-unregistered-dialect

func.func @sum(%n: index, %zero: index) -> index {
  %one = arith.constant 1 : index
  %0 = scf.for %i = %zero to %n step %one iter_args(%sum = %zero) -> index {
    %1 = arith.addi %sum, %i : index
    scf.yield %1 : index
  } {loop_annotation = #llvm.loop_annotation<mustProgress = true>}
  return %0 : index
}

// 100 + 100 overflows, and must not start another iteration.
func.func @last_step_overflows() {
  %zero = arith.constant 0 : i8
  %end = arith.constant 120 : i8
  %step = arith.constant 100 : i8
  scf.for %i = %zero to %end step %step : i8 {
    "t.use"(%i) : (i8) -> ()
  }
  return
}

// Only the first alloca can be shared: the size of the second varies, and the third may live beside its like.
func.func @stack(%zero: index, %n: index, %c: i1) {
  %one = arith.constant 1 : index
  scf.for unsigned %i = %zero to %n step %one {
    scf.if %c {
      %0 = memref.alloca() : memref<4xf32>
    }
    %1 = memref.alloca(%i) : memref<?xf32>
    scf.while : () -> () {
      %2 = memref.alloca() : memref<5xf32>
      scf.condition(%c)
    } do {
      scf.yield
    }
  }
  return
}

func.func @wide_case(%n: index) {
  scf.index_switch %n
  case 4294967297 {
    "t.wide"() : () -> ()
    scf.yield
  }
  default {
  }
  return
}

// -----

func.func @stays(%c: i1, %t: tensor<4xf32>) {
  memref.alloca_scope {
    // expected-warning @below {{stays, because 'memref.alloca_scope' cannot take more blocks}}
    scf.if %c {
      scf.if %c {
      }
    }
  }
  // expected-warning @below {{stays, because its threads share tensors}}
  %0 = scf.forall (%i) in (4) shared_outs(%o = %t) -> tensor<4xf32> {
  }
  return
}
