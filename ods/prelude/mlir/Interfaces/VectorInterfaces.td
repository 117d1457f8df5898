// Ops on vectors. odsgen accepts the names, and generates nothing for them.

#ifndef ODSGEN_MLIR_INTERFACES_VECTORINTERFACES_TD
#define ODSGEN_MLIR_INTERFACES_VECTORINTERFACES_TD

include "mlir/IR/OpBase.td"

let cppNamespace = "::mlir" in
foreach name = ["VectorUnrollOpInterface", "VectorTransferOpInterface"] in
  def name : OpInterface<name>;

#endif
