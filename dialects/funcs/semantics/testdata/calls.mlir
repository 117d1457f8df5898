func.func private @swap(%a: i32, %b: i32) -> (i32, i32) {
  return %b, %a : i32, i32
}

func.func @through_a_value() -> (i32, i32) {
  %a = arith.constant 1 : i32
  %b = arith.constant 2 : i32
  %f = constant @swap : (i32, i32) -> (i32, i32)
  %r:2 = call_indirect %f(%a, %b) : (i32, i32) -> (i32, i32)
  return %r#0, %r#1 : i32, i32 // gives: 2, 1
}

func.func @through_poison() {
  %f = ub.poison : () -> ()
  call_indirect %f() : () -> () // fails: calls a function that is poison
  return
}

func.func private @fibonacci(%n: i32) -> i32 {
  %c1 = arith.constant 1 : i32
  %c2 = arith.constant 2 : i32
  %small = arith.cmpi slt, %n, %c2 : i32
  %r = scf.if %small -> i32 {
    scf.yield %n : i32
  } else {
    %n1 = arith.subi %n, %c1 : i32
    %n2 = arith.subi %n, %c2 : i32
    %a = func.call @fibonacci(%n1) : (i32) -> i32
    %b = func.call @fibonacci(%n2) : (i32) -> i32
    %sum = arith.addi %a, %b : i32
    scf.yield %sum : i32
  }
  return %r : i32
}

func.func @each_call_has_its_own_frame() -> i32 {
  %n = arith.constant 15 : i32
  %r = call @fibonacci(%n) : (i32) -> i32
  return %r : i32 // gives: 610
}

func.func private @local() -> memref<i32> {
  %m = memref.alloca() : memref<i32>
  return %m : memref<i32>
}

func.func @stack_memory_ends_with_its_call() {
  %m = call @local() : () -> memref<i32>
  %x = memref.load %m[] : memref<i32> // fails: freed at the end of this 'func.func'
  return
}
