// Loops. See the traits ir.LoopLike and ir.ParallelRegion.

#ifndef ODSGEN_MLIR_INTERFACES_LOOPLIKEINTERFACE_TD
#define ODSGEN_MLIR_INTERFACES_LOOPLIKEINTERFACE_TD

include "mlir/IR/OpBase.td"

let cppNamespace = "::mlir" in
foreach name = ["LoopLikeOpInterface"] in
  def name : OpInterface<name>;

def HasParallelRegion : NativeOpTrait<"HasParallelRegion">;

#endif
