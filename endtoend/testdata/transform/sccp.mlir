// odsopt: --sccp --allow-unregistered-dialect

// Only the edges that constants allow count, and a loop is first assumed to change nothing.
func.func @optimistic(%x: i32, %c: i1) -> i32 {
  %three = arith.constant 3 : i32
  cf.br ^head(%three : i32)
^head(%v: i32):
  cf.switch %v : i32, [default: ^never, 3: ^again]
^never:
  %changed = arith.addi %v, %x : i32
  cf.br ^head(%changed : i32)
^again:
  %same = arith.ori %v, %three : i32
  cf.cond_br %c, ^head(%same : i32), ^exit
^exit:
  return %v : i32
}

// A fold needs only some of its operands, and may look at their definitions.
func.func @folds(%x: i32, %c: i1) -> (i32, index, i32) {
  %zero = arith.constant 0 : i32
  %first = arith.constant 0 : index
  %either:2 = scf.if %c -> (i32, index) {
    %size = arith.constant 8 : index
    scf.yield %zero, %size : i32, index
  } else {
    %size = index.constant 8
    scf.yield %zero, %size : i32, index
  }
  %product = arith.muli %either#0, %x : i32
  %m = memref.alloc(%either#1) : memref<?xf32>
  %size = memref.dim %m, %first : memref<?xf32>
  %undefined = arith.divsi %zero, %product : i32
  return %product, %size, %undefined : i32, index, i32
}

// An op with an effect stays, and so does a loop of branches. A constant is built inside what may be isolated.
func.func @effects(%c: i1) -> (i32, i32) {
  %one = arith.constant 1 : i32
  %0 = scf.execute_region -> i32 {
    "t.op"() ({
      %two = arith.addi %one, %one : i32
      "t.use"(%two) : (i32) -> ()
    }) : () -> ()
    scf.yield %one : i32
  }
  %1 = scf.execute_region -> i32 {
    cf.br ^spin
  ^spin:
    cf.cond_br %c, ^spin, ^done
  ^done:
    scf.yield %one : i32
  }
  return %0, %1 : i32, i32
}

// -----

func.func private @recursive(%n: i32, %step: i32) -> i32 {
  %done = arith.cmpi slt, %n, %step : i32
  %r = scf.if %done -> i32 {
    scf.yield %step : i32
  } else {
    %less = arith.subi %n, %step : i32
    %r = func.call @recursive(%less, %step) : (i32, i32) -> i32
    scf.yield %r : i32
  }
  return %r : i32
}

func.func @public(%x: i32) -> i32 {
  return %x : i32
}

func.func private @taken(%x: i32) -> i32 {
  return %x : i32
}

func.func @main(%n: i32) -> (i32, i32, i32, (i32) -> i32) {
  %two = arith.constant 2 : i32
  %0 = call @recursive(%n, %two) : (i32, i32) -> i32
  %1 = call @public(%two) : (i32) -> i32
  %2 = call @taken(%two) : (i32) -> i32
  %f = func.constant @taken : (i32) -> i32
  return %0, %1, %2, %f : i32, i32, i32, (i32) -> i32
}

// -----

// The constant is built by the dialect that first gave it. A return from inside a selection counts.
spirv.module Logical GLSL450 {
  spirv.func @early(%c: i1) -> i32 "None" {
    %one = spirv.Constant 1 : i32
    spirv.mlir.selection {
      spirv.BranchConditional %c, ^leave, ^merge
    ^leave:
      %two = spirv.IAdd %one, %one : i32
      spirv.ReturnValue %two : i32
    ^merge:
      spirv.mlir.merge
    }
    spirv.ReturnValue %one : i32
  }
  spirv.func @main(%c: i1) -> i32 "None" {
    %r = spirv.FunctionCall @early(%c) : (i1) -> i32
    spirv.ReturnValue %r : i32
  }
}
