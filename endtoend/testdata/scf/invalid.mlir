// odsopt: --allow-unregistered-dialect

func.func @f(%c: i1, %i: index, %x: f32) {
  // expected-error @+1 {{needs an else region}}
  %0 = scf.if %c -> f32 { scf.yield %x : f32 }
  return
}

// -----

func.func @f(%c: i1, %i: index, %x: f32) {
  // expected-error @+1 {{passes (index) from region #1 to its results, where (f32) is expected}}
  %0 = scf.if %c -> f32 { scf.yield %x : f32 } else { scf.yield %i : index }
  return
}

// -----

func.func @f(%c: i1, %i: index, %x: f32) {
  // expected-error @+1 {{needs at least one block}}
  scf.execute_region {}
  return
}

// -----

func.func @f(%c: i1, %i: index, %x: f32) {
  // expected-error @+1 {{cannot have arguments}}
  scf.execute_region { ^bb0(%a: f32): scf.yield }
  return
}

// -----

func.func @f(%c: i1, %i: index, %x: f32) {
  // expected-error @+1 {{has the case 1 twice}}
  scf.index_switch %i case 1 { scf.yield } case 1 { scf.yield } default { scf.yield }
  return
}

// -----

func.func @f(%c: i1, %i: index, %x: f32) {
  // expected-error @+1 {{1 case value(s), but 0}}
  "scf.index_switch"(%i) <{cases = array<i64: 1>}> ({ scf.yield }) : (index) -> ()
  return
}

// -----

func.func @f(%c: i1, %i: index, %x: f32) {
  // expected-error @+1 {{first argument is a counter}}
  "scf.for"(%i, %i, %i) ({ scf.yield }) : (index, index, index) -> ()
  return
}

// -----

func.func @f(%c: i1, %i: index, %x: f32) {
  // expected-error @+1 {{carries 1 value(s), but names 2}}
  %0:2 = scf.for %j = %i to %i step %i iter_args(%a = %x) -> (f32, f32) {}
  return
}

// -----

func.func @f(%c: i1, %i: index, %x: f32) {
  // expected-error @+1 {{passes () from region #0 to region #0, where (f32) is expected}}
  %0 = scf.for %j = %i to %i step %i iter_args(%a = %x) -> f32 {}
  return
}

// -----

func.func @f(%c: i1, %i: index, %x: f32) {
  // expected-error @+1 {{to end with 'scf.condition'}}
  scf.while : () -> () { scf.yield } do { scf.yield }
  return
}

// -----

func.func @f(%c: i1, %i: index, %x: f32) {
  // expected-error @+1 {{from region #0 to region #1, where () is expected}}
  %0 = scf.while : () -> f32 { scf.condition(%c) %x : f32 } do { scf.yield }
  return
}

// -----

func.func @f(%c: i1, %i: index, %x: f32) {
  // expected-error @+1 {{a bound for each of the 2}}
  scf.parallel (%j, %k) = (%i) to (%i) step (%i) {}
  return
}

// -----

func.func @f(%c: i1, %i: index, %x: f32) {
  %z = arith.constant 0 : index
  // expected-error @+1 {{is not positive}}
  scf.parallel (%j) = (%i) to (%i) step (%z) {}
  return
}

// -----

func.func @f(%c: i1, %i: index, %x: f32) {
  // expected-error @+1 {{has 1 result(s), but 0 reduction(s)}}
  %0 = scf.parallel (%j) = (%i) to (%i) step (%i) init (%x) -> f32 {}
  return
}

// -----

func.func @f(%c: i1, %i: index, %x: f32) {
  %0 = scf.parallel (%j) = (%i) to (%i) step (%i) init (%x) -> f32 {
  // expected-error @+1 {{needs two arguments of type 'f32'}}
  scf.reduce(%x : f32) { scf.reduce.return %x : f32 }
  }
  return
}

// -----

func.func @f(%c: i1, %i: index, %x: f32) {
  %0 = scf.parallel (%j) = (%i) to (%i) step (%i) init (%x) -> f32 {
  scf.reduce(%x : f32) { ^bb0(%a: f32, %b: f32):
  // expected-error @+1 {{the values to combine are 'f32'}}
  scf.reduce.return %i : index }
  }
  return
}

// -----

func.func @f(%c: i1, %i: index, %x: f32) {
  // expected-error @+1 {{names no processor}}
  scf.forall (%j) in (2) {} {mapping = [1]}
  return
}

// -----

func.func @f(%c: i1, %i: index, %x: f32) {
  scf.forall (%j) in (2) {
  // expected-error @+1 {{update a shared output}}
  scf.forall.in_parallel { "t.op"() : () -> () }
  }
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @+1 {{needs its regions to end with 'scf.yield'}}
  "scf.index_switch"(%i) <{cases = array<i64>}> ({ "t.end"() : () -> () }) : (index) -> ()
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @+1 {{first argument is a counter of type 'index'}}
  "scf.for"(%i, %i, %i) ({ ^bb0(%j: i32): scf.yield }) : (index, index, index) -> ()
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{needs as many lower bounds as upper bounds and steps}}
  "scf.parallel"() <{operandSegmentSizes = array<i32: 0, 0, 0, 0>}> ({ scf.reduce }) : () -> ()
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @+1 {{needs as many lower bounds as upper bounds and steps}}
  "scf.parallel"(%i, %i) <{operandSegmentSizes = array<i32: 0, 1, 1, 0>}> ({ ^bb0(%j: index): scf.reduce }) : (index, index) -> ()
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @+1 {{needs as many lower bounds as upper bounds and steps}}
  "scf.parallel"(%i, %i) <{operandSegmentSizes = array<i32: 1, 0, 1, 0>}> ({ ^bb0(%j: index): scf.reduce }) : (index, index) -> ()
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @+1 {{but counters of types [i32]}}
  "scf.parallel"(%i, %i, %i) <{operandSegmentSizes = array<i32: 1, 1, 1, 0>}> ({
  ^bb0(%j: i32):
    scf.reduce
  }) : (index, index, index) -> ()
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @+1 {{to end with 'scf.reduce'}}
  "scf.parallel"(%i, %i, %i) <{operandSegmentSizes = array<i32: 1, 1, 1, 0>}> ({
  ^bb0(%j: index):
    "t.end"() : () -> ()
  }) : (index, index, index) -> ()
  return
}

// -----

func.func @f(%i: index, %x: f32) {
  // expected-error @+1 {{has 0 result(s), but 1 initial value(s)}}
  "scf.parallel"(%i, %i, %i, %x) <{operandSegmentSizes = array<i32: 1, 1, 1, 1>}> ({
  ^bb0(%j: index):
    scf.reduce
  }) : (index, index, index, f32) -> ()
  return
}

// -----

func.func @f(%i: index, %x: f32) {
  // expected-error @+1 {{the loop has 1 initial value(s), but 0 result(s)}}
  scf.parallel (%j) = (%i) to (%i) step (%i) init (%x) {
  }
  return
}

// -----

func.func @f(%i: index, %x: f32, %n: i32) {
  %0 = scf.parallel (%j) = (%i) to (%i) step (%i) init (%x) -> f32 {
    // expected-error @+1 {{has reduced values of types [i32], but loop results of types [f32]}}
    scf.reduce(%n : i32) {
    ^bb0(%p: i32, %q: i32):
      scf.reduce.return %p : i32
    }
  }
  return
}

// -----

func.func @f(%i: index, %x: f32) {
  %0 = scf.parallel (%j) = (%i) to (%i) step (%i) init (%x) -> f32 {
    // expected-error @+1 {{to end with 'scf.reduce.return'}}
    scf.reduce(%x : f32) {
    ^bb0(%p: f32, %q: f32):
      "t.end"() : () -> ()
    }
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{needs a lower bound, an upper bound and a step for each counter}}
  "scf.forall"() <{
    operandSegmentSizes = array<i32: 0, 0, 0, 0>, staticLowerBound = array<i64>, staticUpperBound = array<i64: 4>, staticStep = array<i64: 1>
  }> ({ ^bb0(%j: index): scf.forall.in_parallel {} }) : () -> ()
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @+1 {{needs a lower bound, an upper bound and a step for each counter}}
  "scf.forall"(%i) <{
    operandSegmentSizes = array<i32: 0, 1, 0, 0>, staticLowerBound = array<i64: 0>, staticUpperBound = array<i64: 4>, staticStep = array<i64: 1>
  }> ({ ^bb0(%j: index): scf.forall.in_parallel {} }) : (index) -> ()
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @+1 {{needs a lower bound, an upper bound and a step for each counter}}
  "scf.forall"(%i) <{
    operandSegmentSizes = array<i32: 0, 0, 1, 0>, staticLowerBound = array<i64: 0>, staticUpperBound = array<i64: 4>, staticStep = array<i64: 1>
  }> ({ ^bb0(%j: index): scf.forall.in_parallel {} }) : (index) -> ()
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{first 1 argument(s) are of type 'index'}}
  "scf.forall"() <{
    operandSegmentSizes = array<i32: 0, 0, 0, 0>, staticLowerBound = array<i64: 0>, staticUpperBound = array<i64: 4>, staticStep = array<i64: 1>
  }> ({ scf.forall.in_parallel {} }) : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{first 1 argument(s) are of type 'index'}}
  "scf.forall"() <{
    operandSegmentSizes = array<i32: 0, 0, 0, 0>, staticLowerBound = array<i64: 0>, staticUpperBound = array<i64: 4>, staticStep = array<i64: 1>
  }> ({ ^bb0(%j: i32): scf.forall.in_parallel {} }) : () -> ()
  return
}

// -----

func.func @f(%i: index, %t: tensor<4xf32>) {
  %0 = scf.forall (%j) in (4) shared_outs(%out = %t) -> tensor<4xf32> {
    %made:2 = "t.make"(%i) : (index) -> (index, tensor<4xf32>)
    // expected-error @+1 {{update a shared output}}
    scf.forall.in_parallel {
      "t.update"(%j, %made#1, %t) : (index, tensor<4xf32>, tensor<4xf32>) -> ()
    }
  }
  return
}
