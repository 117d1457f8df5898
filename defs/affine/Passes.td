// The pass that lowers the affine dialect.

include "odsgen/Passes.td"

def : GoPackage<"dialects/affine/transform">;

def Lower : Pass<"lower-affine"> {
  let summary = "turns affine ops into ops of arith, scf, memref and vector";
  let description = [{
    Loops, conditionals and accesses keep their discardable attributes. A division by a value is guarded so that it cannot
    trap, since an affine op may run where its result is not needed.

    The pass fails, and changes nothing, on a step that is not positive, a reduction that is `assign` or whose integers
    have a sign, and a transfer whose subscripts do not match the rank of their memref.
  }];
  let dependentDialects = ["arith::ArithDialect", "memref::MemRefDialect", "scf::SCFDialect", "vector::VectorDialect"];
  bit givesWay = 1;
}
