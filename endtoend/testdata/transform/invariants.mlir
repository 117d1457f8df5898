// odsopt: --loop-invariant-code-motion --allow-unregistered-dialect

// An op leaves as many loops as its operands allow, and no conditional.
func.func @levels(%n: index, %c: i1) {
  scf.for %i = %n to %n step %n {
    scf.parallel (%j) = (%n) to (%n) step (%n) {
      %0 = arith.muli %n, %n : index
      %1 = arith.addi %0, %i : index
      %2 = arith.addi %1, %j : index
      scf.if %c {
        %3 = arith.subi %n, %n : index
        "t.use"(%2, %3) : (index, index) -> ()
      }
    }
  }
  return
}

// In each pair, only the first op is defined wherever it runs.
func.func @guards(%n: index, %x: i32, %v: vector<2xi32>, %m: memref<?xf32>, %p: !spirv.ptr<vector<2xi32>, Function>) {
  %one = arith.constant 1 : index
  %wide = arith.constant 4294967296 : index
  %minus = arith.constant -1 : i32
  %two = arith.constant 2 : i32
  %lanes = arith.constant dense<[1, 2]> : vector<2xi32>
  %holes = arith.constant dense<[1, 0]> : vector<2xi32>
  %zero = arith.constant 0 : index
  %first = spirv.Constant 0 : i32
  %wraps = arith.addi %n, %n overflow<nsw> : index
  scf.for %i = %n to %n step %n {
    arith.remui %x, %minus : i32
    arith.remsi %x, %minus : i32
    arith.divui %v, %lanes : vector<2xi32>
    arith.divui %v, %holes : vector<2xi32>
    index.divu %n, %one
    index.divu %n, %wide
    math.ipowi %x, %two : i32
    math.ipowi %x, %minus : i32
    memref.dim %m, %zero : memref<?xf32>
    memref.dim %m, %one : memref<?xf32>
    spirv.SDiv %x, %two : i32
    spirv.SDiv %x, %x : i32
    spirv.VectorExtractDynamic %v[%first] : vector<2xi32>, i32
    spirv.VectorExtractDynamic %v[%two] : vector<2xi32>, i32
    spirv.AccessChain %p[%first] : !spirv.ptr<vector<2xi32>, Function>, i32 -> !spirv.ptr<i32, Function>
    spirv.AccessChain %p[%x] : !spirv.ptr<vector<2xi32>, Function>, i32 -> !spirv.ptr<i32, Function>
    scf.for %j = %zero to %n step %one {}
    scf.for %j = %zero to %n step %n {}
    scf.for %j = %one to %n step %one {}
    scf.for %j = %one to %wraps step %one {}
  }
  return
}

// A block that is never reached may use what the loop comes before.
spirv.func @unreached(%c: i1, %x: i32) "None" {
  spirv.mlir.loop {
    spirv.Branch ^header
  ^header:
    %0 = spirv.IAdd %x, %x : i32
    spirv.BranchConditional %c, ^continue, ^merge
  ^never:
    %1 = spirv.IAdd %later, %x : i32
    spirv.Branch ^continue
  ^continue:
    spirv.Branch ^header
  ^merge:
    spirv.mlir.merge
  }
  %later = spirv.IMul %x, %x : i32
  spirv.Return
}
