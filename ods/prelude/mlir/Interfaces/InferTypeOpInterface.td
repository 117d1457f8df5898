// Result types that follow from operands. Where no trait gives them, these ask for the hook inferResultTypes.

#ifndef ODSGEN_MLIR_INTERFACES_INFERTYPEOPINTERFACE_TD
#define ODSGEN_MLIR_INTERFACES_INFERTYPEOPINTERFACE_TD

include "mlir/IR/OpBase.td"

let cppNamespace = "::mlir" in
foreach name = ["InferTypeOpInterface", "InferShapedTypeOpInterface", "ReifyRankedShapedTypeOpInterface"] in
  def name : OpInterface<name>;

foreach name = ["InferTypeOpAdaptor", "InferTypeOpAdaptorWithIsCompatible", "InferTensorType", "InferTensorTypeAdaptor",
                "InferTensorTypeWithReify", "InferTensorTypeAdaptorWithReify"] in
  def name : TraitList<[InferTypeOpInterface]>;

def SameOperandsAndResultType : NativeOpTrait<"SameOperandsAndResultType">;
def SameOperandsAndResultRank : NativeOpTrait<"SameOperandsAndResultRank">;

#endif
