// Ops that make views of memory. See ir.ViewLike and ir.Sliced.

#ifndef ODSGEN_MLIR_INTERFACES_VIEWLIKEINTERFACE_TD
#define ODSGEN_MLIR_INTERFACES_VIEWLIKEINTERFACE_TD

include "mlir/IR/OpBase.td"

let cppNamespace = "::mlir" in
foreach name = ["ViewLikeOpInterface", "OffsetSizeAndStrideOpInterface"] in
  def name : OpInterface<name>;

def DistinctObjectsTrait : NativeOpTrait<"DistinctObjectsTrait">;

#endif
