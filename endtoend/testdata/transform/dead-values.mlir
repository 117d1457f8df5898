// odsopt: --remove-dead-values --allow-unregistered-dialect

// The second argument only feeds itself and the second result. Attributes stay with their values.
func.func private @recursive(%a: i32 {t.a}, %b: i32 {t.b}, %c: i1 {t.c}) -> (i32, i32 {t.second}) {
  cf.cond_br %c, ^again, ^done(%a, %b : i32, i32)
^again:
  %twice = arith.addi %b, %b : i32
  %r:2 = call @recursive(%a, %twice, %c) : (i32, i32, i1) -> (i32, i32)
  cf.br ^done(%r#0, %r#1 : i32, i32)
^done(%x: i32, %y: i32):
  return %x, %y : i32, i32
}

func.func @main(%x: i32, %c: i1) -> i32 {
  %unused = arith.muli %x, %x : i32
  %r:2 = call @recursive(%x, %unused, %c) {arg_attrs = [{}, {t.b}, {t.c}]} : (i32, i32, i1) -> (i32, i32)
  return %r#0 : i32
}

// -----

// None of these signatures may change, so each call still gets its operands.
func.func @public(%x: i32) -> i32 {
  return %x : i32
}
func.func private @declared(i32) -> i32
func.func private @taken(%x: i32) -> i32 {
  return %x : i32
}
func.func private @mentioned(%x: i32) -> i32 {
  return %x : i32
}

// This one's address is taken only by a dead op, and the next keeps a result that an unknown op gives.
func.func private @released(%x: i32) -> i32 {
  return %x : i32
}
func.func private @odd_return(%x: i32) -> i32 {
  "t.return"() : () -> ()
}

func.func @main(%x: i32) -> ((i32) -> i32) {
  %y = arith.addi %x, %x : i32
  %0 = call @public(%y) : (i32) -> i32
  %1 = call @declared(%y) : (i32) -> i32
  %2 = call @taken(%y) : (i32) -> i32
  %3 = call @mentioned(%y) {t.also = @mentioned} : (i32) -> i32
  %4 = call @released(%y) : (i32) -> i32
  %5 = call @odd_return(%y) : (i32) -> i32
  %f = func.constant @taken : (i32) -> i32
  %g = func.constant @released : (i32) -> i32
  return %f : (i32) -> i32
}

// -----

// Two values that only feed each other go, and so does a loop that only computes, with its bounds.
func.func @loops(%from: index, %n: index, %x: i32, %m: memref<i32>) {
  %r:3 = scf.for %i = %from to %n step %n iter_args(%a = %x, %b = %x, %c = %x) -> (i32, i32, i32) {
    memref.store %c, %m[] : memref<i32>
    %sum = arith.addi %a, %c : i32
    %next = arith.muli %c, %c : i32
    scf.yield %b, %sum, %next : i32, i32, i32
  }
  %bound = arith.addi %n, %n : index
  %s = scf.for %i = %n to %bound step %n iter_args(%a = %r#0) -> i32 {
    %next = arith.addi %a, %a : i32
    scf.yield %next : i32
  }
  return
}

func.func @may_not_end(%c: i1, %x: i32) {
  %r = scf.execute_region -> i32 {
    cf.br ^spin(%x : i32)
  ^spin(%v: i32):
    cf.cond_br %c, ^spin(%v : i32), ^done
  ^done:
    scf.yield %v : i32
  }
  return
}

// What an unknown op passes or holds may matter to it.
func.func @unknown(%x: i32) {
  %y = arith.addi %x, %x : i32
  %r = "t.op"() ({
  ^entry(%unused: i32):
    %dead = arith.muli %y, %y : i32
    "t.yield"(%y) : (i32) -> ()
  }) : () -> i32
  "t.br"()[^a, ^b] : () -> ()
^a:
  cf.br ^b(%y : i32)
^b(%unused: i32):
  return
}

// -----

// In code that never runs, an op with an effect goes if it uses a value that goes.
func.func @never(%x: i32, %m: memref<i32>) {
  %false = arith.constant false
  %y = arith.addi %x, %x : i32
  memref.store %x, %m[] : memref<i32>
  cf.cond_br %false, ^never, ^done
^never:
  memref.store %y, %m[] : memref<i32>
  memref.store %x, %m[] : memref<i32>
  cf.br ^done
^done:
  return
}

func.func private @never_called(%c: i1, %x: i32) -> i32 {
  "t.print"(%x) : (i32) -> ()
  cf.cond_br %c, ^a, ^b
^a:
  return %x : i32
^b:
  return %x : i32
}
