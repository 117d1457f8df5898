// Casts between memory spaces. odsgen accepts the names, and generates nothing for them.

#ifndef ODSGEN_MLIR_INTERFACES_MEMOPINTERFACES_TD
#define ODSGEN_MLIR_INTERFACES_MEMOPINTERFACES_TD

include "mlir/IR/OpBase.td"

let cppNamespace = "::mlir" in
foreach name = ["MemorySpaceCastConsumerOpInterface", "MemorySpaceCastOpInterface"] in
  def name : OpInterface<name>;

#endif
