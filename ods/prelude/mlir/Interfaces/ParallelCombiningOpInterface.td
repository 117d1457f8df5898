// Ops that gather what parallel iterations give. odsgen accepts the names, and generates nothing for them.

#ifndef ODSGEN_MLIR_INTERFACES_PARALLELCOMBININGOPINTERFACE_TD
#define ODSGEN_MLIR_INTERFACES_PARALLELCOMBININGOPINTERFACE_TD

include "mlir/IR/OpBase.td"

let cppNamespace = "::mlir" in
foreach name = ["InParallelOpInterface", "ParallelCombiningOpInterface"] in
  def name : OpInterface<name>;

#endif
