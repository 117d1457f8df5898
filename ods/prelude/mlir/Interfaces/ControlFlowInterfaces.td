// Ops that pass control and values to blocks and regions. See ir.Branch and ir.RegionBranch.

#ifndef ODSGEN_MLIR_INTERFACES_CONTROLFLOWINTERFACES_TD
#define ODSGEN_MLIR_INTERFACES_CONTROLFLOWINTERFACES_TD

include "mlir/IR/OpBase.td"

let cppNamespace = "::mlir" in
foreach name = ["BranchOpInterface", "RegionBranchOpInterface", "RegionBranchTerminatorOpInterface", "SelectLikeOpInterface",
                "WeightedBranchOpInterface", "WeightedRegionBranchOpInterface"] in
  def name : OpInterface<name>;

def ReturnLike : TraitList<[NativeOpTrait<"ReturnLike">, RegionBranchTerminatorOpInterface]>;

#endif
