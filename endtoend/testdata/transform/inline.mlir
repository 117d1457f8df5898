// odsopt: --inline=default-pipeline= --allow-unregistered-dialect

// Several blocks go between the halves of a function's block, and into an scf.execute_region anywhere else.
func.func private @abs(%x: i32, %negative: i1) -> i32 {
  cf.cond_br %negative, ^flip, ^keep
^flip:
  %0 = arith.subi %x, %x : i32
  return %0 : i32
^keep:
  return %x : i32
}
func.func private @stop() -> i32 {
  ub.unreachable
}
func.func @blocks(%x: i32, %c: i1) -> i32 {
  %0 = call @abs(%x, %c) : (i32, i1) -> i32
  %1 = scf.if %c -> i32 {
    %2 = func.call @abs(%0, %c) : (i32, i1) -> i32
    scf.yield %2 : i32
  } else {
    %2 = func.call @stop() : () -> i32
    scf.yield %2 : i32
  }
  return %1 : i32
}

// -----

// An allocation of fixed size leaves the loops around the call. One that cannot leave keeps the call there.
func.func private @use(memref<?xi8>)
func.func private @fixed() {
  %0 = memref.alloca() : memref<8xi8>
  %1 = memref.cast %0 : memref<8xi8> to memref<?xi8>
  call @use(%1) : (memref<?xi8>) -> ()
  return
}
func.func private @sized(%n: index) {
  %0 = memref.alloca(%n) : memref<?xi8>
  call @use(%0) : (memref<?xi8>) -> ()
  return
}
func.func @stack(%n: index, %c: i1) {
  call @sized(%n) : (index) -> ()
  scf.for %i = %n to %n step %n {
    func.call @fixed() : () -> ()
    func.call @sized(%n) : (index) -> ()
    memref.alloca_scope {
      func.call @sized(%i) : (index) -> ()
    }
  }
  scf.forall (%i) in (%n) {
    func.call @fixed() : () -> ()
  }
  cf.br ^again
^again:
  call @fixed() : () -> ()
  call @sized(%n) : (index) -> ()
  cf.cond_br %c, ^again, ^done
^done:
  return
}

// -----

// A function of a cycle goes only into its one call. What is marked stays, and so does what something else mentions.
func.func private @ping() {
  call @pong() : () -> ()
  return
}
func.func private @pong() {
  call @ping() : () -> ()
  return
}
func.func private @marked() attributes {no_inline} {
  return
}
func.func private @mentioned() {
  return
}
func.func private @unused() {
  call @only_for_unused() : () -> ()
  return
}
func.func private @only_for_unused() attributes {no_inline} {
  return
}
func.func @main() {
  call @ping() : () -> ()
  call @marked() : () -> ()
  call @mentioned() {no_inline} : () -> ()
  call @mentioned() : () -> ()
  return
}

// -----

// A loop's counter may be a dimension of an affine op, and not a symbol. What a loop loads may be neither.
func.func private @as_dimension(%m: memref<?xindex>, %i: index) {
  affine.store %i, %m[%i] : memref<?xindex>
  return
}
func.func private @as_symbol(%m: memref<?xindex>, %i: index) {
  affine.store %i, %m[symbol(%i)] : memref<?xindex>
  return
}
func.func @affine(%m: memref<?xindex>, %n: index) {
  affine.for %i = 0 to 8 {
    %loaded = affine.load %m[%i] : memref<?xindex>
    func.call @as_dimension(%m, %i) : (memref<?xindex>, index) -> ()
    func.call @as_dimension(%m, %loaded) : (memref<?xindex>, index) -> ()
    func.call @as_symbol(%m, %n) : (memref<?xindex>, index) -> ()
    func.call @as_symbol(%m, %i) : (memref<?xindex>, index) -> ()
  }
  return
}

// -----

// This return would come to leave the caller.
func.func private @leaves_early(%c: i1) {
  spirv.mlir.selection {
    spirv.BranchConditional %c, ^leave, ^merge
  ^leave:
    spirv.Return
  ^merge:
    spirv.mlir.merge
  }
  return
}
func.func @mixed(%c: i1) {
  call @leaves_early(%c) : (i1) -> ()
  return
}

// -----

spirv.module Logical GLSL450 {
  spirv.func @early(%c: i1, %x: i32) -> i32 "None" attributes {sym_visibility = "private"} {
    spirv.mlir.selection {
      spirv.BranchConditional %c, ^leave, ^merge
    ^leave:
      spirv.ReturnValue %x : i32
    ^merge:
      spirv.mlir.merge
    }
    %0 = spirv.IAdd %x, %x : i32
    spirv.ReturnValue %0 : i32
  }
  spirv.func @marked() "DontInline" {
    spirv.Return
  }
  spirv.func @kills() "None" {
    spirv.Kill
  }
  spirv.func @is_decorated(%p: !spirv.ptr<i32, Function> {spirv.decoration = #spirv.decoration<Volatile>}) "None" {
    spirv.Return
  }
  // No branch may leave a loop of plain blocks for a construct around it.
  spirv.func @returns_from_plain_loop(%c: i1) "None" {
    spirv.Branch ^header
  ^header:
    spirv.LoopMerge 1 continue 2 <None>
    spirv.BranchConditional %c, ^leave, ^back
  ^leave:
    spirv.Return
  ^back:
    spirv.mlir.label 2
    spirv.BranchConditional %c, ^header, ^merge
  ^merge:
    spirv.mlir.label 1
    spirv.Return
  }
  spirv.func @returns_after_plain_loop(%c: i1) "None" attributes {sym_visibility = "private"} {
    spirv.Branch ^header
  ^header:
    spirv.LoopMerge 1 continue 2 <None>
    spirv.Branch ^back
  ^back:
    spirv.mlir.label 2
    spirv.BranchConditional %c, ^header, ^merge
  ^merge:
    spirv.mlir.label 1
    spirv.Return
  }
  spirv.func @main(%c: i1, %x: i32, %p: !spirv.ptr<i32, Function>) -> i32 "None" {
    spirv.FunctionCall @marked() : () -> ()
    spirv.FunctionCall @kills() : () -> ()
    spirv.FunctionCall @is_decorated(%p) : (!spirv.ptr<i32, Function>) -> ()
    spirv.FunctionCall @returns_from_plain_loop(%c) : (i1) -> ()
    spirv.FunctionCall @returns_after_plain_loop(%c) : (i1) -> ()
    spirv.FunctionCall @returns_after_plain_loop(%c) : (i1) -> ()
    %0 = spirv.FunctionCall @early(%c, %x) : (i1, i32) -> i32
    spirv.ReturnValue %0 : i32
  }
}
