// odsopt: --mem2reg --allow-unregistered-dialect

// Only a join that leads to a load gets an argument. A read before any store gives poison.
func.func @blocks(%c: i1, %x: i32) -> i32 {
  %live = memref.alloca() : memref<i32>
  %dead = memref.alloca() : memref<i32>
  cf.cond_br %c, ^set, ^join
^set:
  memref.store %x, %live[] : memref<i32>
  memref.store %x, %dead[] : memref<i32>
  cf.br ^join
^never:
  cf.br ^join
^join:
  %0 = memref.load %live[] : memref<i32>
  return %0 : i32
}

// The else that an if lacks is added only if a value must pass through it.
func.func @no_load_after(%c: i1, %x: i32) {
  %slot = memref.alloca() : memref<i32>
  scf.if %c {
    memref.store %x, %slot[] : memref<i32>
    %0 = memref.load %slot[] : memref<i32>
    "t.use"(%0) : (i32) -> ()
  }
  return
}

// Threads may all read a slot, but one that they write stays.
func.func @threads(%x: index) -> index {
  %read = memref.alloca() : memref<index>
  %written = memref.alloca() : memref<index>
  memref.store %x, %read[] : memref<index>
  scf.forall (%i) in (4) {
    %0 = memref.load %read[] : memref<index>
    memref.store %0, %written[] : memref<index>
  }
  %1 = memref.load %written[] : memref<index>
  return %1 : index
}

// An unknown op may run its region later, and an unknown branch cannot pass a value.
func.func @unknown(%x: i32) -> i32 {
  %captured = memref.alloca() : memref<i32>
  %joined = memref.alloca() : memref<i32>
  %pair = memref.alloca() : memref<2xi32>
  %c0 = arith.constant 0 : index
  memref.store %x, %pair[%c0] : memref<2xi32>
  "t.later"() ({
    %0 = memref.load %captured[] : memref<i32>
  }) : () -> ()
  "t.branch"()[^set, ^join] : () -> ()
^set:
  memref.store %x, %joined[] : memref<i32>
  cf.br ^join
^join:
  %1 = memref.load %joined[] : memref<i32>
  return %1 : i32
}

// Where order is not checked, a value may be stored before it is loaded.
func.func @defined_as_itself() {
  "t.graph"() ({
    %slot = memref.alloca() : memref<i32>
    memref.store %0, %slot[] : memref<i32>
    %0 = memref.load %slot[] : memref<i32>
    "t.use"(%0) : (i32) -> ()
  }) : () -> ()
  return
}

spirv.module Logical GLSL450 {
  spirv.func @structured(%c: i1, %x: i32) -> i32 "None" {
    %zero = spirv.Constant 0 : i32
    %sum = spirv.Variable init(%zero) : !spirv.ptr<i32, Function>
    spirv.mlir.loop {
      spirv.Branch ^header
    ^header:
      spirv.BranchConditional %c, ^body, ^merge
    ^body:
      spirv.mlir.selection {
        spirv.BranchConditional %c, ^leave, ^add
      ^leave:
        %0 = spirv.Load "Function" %sum : i32
        spirv.ReturnValue %0 : i32
      ^add:
        %1 = spirv.Load "Function" %sum : i32
        %2 = spirv.IAdd %1, %x : i32
        spirv.Store "Function" %sum, %2 : i32
        spirv.Branch ^end
      ^end:
        spirv.mlir.merge
      }
      spirv.Branch ^continue
    ^continue:
      spirv.Branch ^header
    ^merge:
      spirv.mlir.merge
    }
    %3 = spirv.Load "Function" %sum : i32
    spirv.ReturnValue %3 : i32
  }

  spirv.func @kept(%x: i32) "None" {
    %volatile = spirv.Variable : !spirv.ptr<i32, Function>
    %varying = spirv.Variable : !spirv.ptr<i32, Function>
    %pointer = spirv.Variable : !spirv.ptr<!spirv.ptr<i32, StorageBuffer>, Function>
    spirv.Store "Function" %volatile, %x ["Volatile"] : i32
    %0 = spirv.Load "Function" %varying {non_uniform} : i32
    %1 = spirv.Load "Function" %pointer : !spirv.ptr<i32, StorageBuffer>
    spirv.Return
  }
}
