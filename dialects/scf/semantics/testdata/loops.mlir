func.func private @trips(%from: i8, %to: i8, %step: i8) -> (i8, i8) {
  %c0 = arith.constant 0 : i8
  %c1 = arith.constant 1 : i8
  %signed = scf.for %i = %from to %to step %step iter_args(%n = %c0) -> i8 : i8 {
    %next = arith.addi %n, %c1 : i8
    scf.yield %next : i8
  }
  %unsigned = scf.for unsigned %i = %from to %to step %step iter_args(%n = %c0) -> i8 : i8 {
    %next = arith.addi %n, %c1 : i8
    scf.yield %next : i8
  }
  return %signed, %unsigned : i8, i8
}

func.func @the_counter_does_not_wrap() -> (i8, i8) {
  %from = arith.constant 0 : i8
  %to = arith.constant 127 : i8
  %step = arith.constant 100 : i8
  %r:2 = call @trips(%from, %to, %step) : (i8, i8, i8) -> (i8, i8)
  return %r#0, %r#1 : i8, i8 // gives: 2, 2
}

func.func @bounds_are_signed_or_unsigned() -> (i8, i8, i8, i8) {
  %minus = arith.constant -6 : i8
  %plus = arith.constant 10 : i8
  %step = arith.constant 4 : i8
  %a:2 = call @trips(%minus, %plus, %step) : (i8, i8, i8) -> (i8, i8)
  %b:2 = call @trips(%plus, %minus, %step) : (i8, i8, i8) -> (i8, i8)
  return %a#0, %a#1, %b#0, %b#1 : i8, i8, i8, i8 // gives: 4, 0, 0, 60
}

func.func @negative_step() {
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %step = arith.subi %c1, %c3 : index
  scf.for %i = %c1 to %c3 step %step { // fails: has the step -2
  }
  return
}

func.func @poison_bound() {
  %c1 = arith.constant 1 : index
  %p = ub.poison : index
  scf.for %i = %c1 to %p step %c1 { // fails: has a bound or a step that is poison
  }
  return
}

func.func @wide_counter() -> i128 {
  %from = arith.constant -0x10000000000000000 : i128
  %to = arith.constant 0x20000000000000001 : i128
  %step = arith.constant 0x10000000000000000 : i128
  %last = scf.for %i = %from to %to step %step iter_args(%x = %from) -> i128 : i128 {
    scf.yield %i : i128
  }
  return %last : i128 // gives: 36893488147419103232
}

func.func @carried_values_swap() -> (index, index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %r:2 = scf.for %i = %c0 to %c3 step %c1 iter_args(%a = %c0, %b = %c1) -> (index, index) {
    scf.yield %b, %a : index, index
  }
  return %r#0, %r#1 : index, index // gives: 1, 0
}

func.func @while_passes_values_both_ways() -> i32 {
  %c1 = arith.constant 1 : i32
  %limit = arith.constant 100 : i32
  %r = scf.while (%x = %c1) : (i32) -> i32 {
    %twice = arith.addi %x, %x : i32
    %more = arith.cmpi slt, %twice, %limit : i32
    scf.condition(%more) %twice : i32
  } do {
  ^bb0(%y: i32):
    %next = arith.addi %y, %c1 : i32
    scf.yield %next : i32
  }
  return %r : i32 // gives: 126
}

func.func private @digits(%rows: index) -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c5 = arith.constant 5 : index
  %c10 = arith.constant 10 : index
  %r = scf.parallel (%i, %j) = (%c0, %c1) to (%rows, %c5) step (%c1, %c2) init (%c5) -> index {
    %digit = arith.addi %i, %j : index
    scf.reduce(%digit : index) {
    ^bb0(%a: index, %b: index):
      %shifted = arith.muli %a, %c10 : index
      %sum = arith.addi %shifted, %b : index
      scf.reduce.return %sum : index
    }
  }
  return %r : index
}

func.func @parallel_reduces_in_order() -> (index, index) {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %all = call @digits(%c2) : (index) -> index
  %none = call @digits(%c0) : (index) -> index
  return %all, %none : index, index // gives: 51324, 5
}

func.func @forall_visits_each_point() -> index {
  %c0 = arith.constant 0 : index
  %c7 = arith.constant 7 : index
  %m = memref.alloca() : memref<index>
  memref.store %c0, %m[] : memref<index>
  scf.forall (%i, %j) = (1, 2) to (%c7, 4) step (3, 1) {
    %product = arith.muli %i, %j : index
    %old = memref.load %m[] : memref<index>
    %sum = arith.addi %old, %product : index
    memref.store %sum, %m[] : memref<index>
  }
  %r = memref.load %m[] : memref<index>
  return %r : index // gives: 25
}
