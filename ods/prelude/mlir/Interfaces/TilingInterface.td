// Ops that can be tiled. odsgen accepts the names, and generates nothing for them.

#ifndef ODSGEN_MLIR_INTERFACES_TILINGINTERFACE_TD
#define ODSGEN_MLIR_INTERFACES_TILINGINTERFACE_TD

include "mlir/IR/OpBase.td"

let cppNamespace = "::mlir" in
foreach name = ["TilingInterface", "PartialReductionOpInterface"] in
  def name : OpInterface<name>;

#endif
