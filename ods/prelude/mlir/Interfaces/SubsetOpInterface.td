// Ops on a part of a tensor or vector. odsgen accepts the names, and generates nothing for them.

#ifndef ODSGEN_MLIR_INTERFACES_SUBSETOPINTERFACE_TD
#define ODSGEN_MLIR_INTERFACES_SUBSETOPINTERFACE_TD

include "mlir/IR/OpBase.td"

let cppNamespace = "::mlir" in
foreach name = ["SubsetOpInterface", "SubsetExtractionOpInterface", "SubsetInsertionOpInterface"] in
  def name : OpInterface<name>;

#endif
