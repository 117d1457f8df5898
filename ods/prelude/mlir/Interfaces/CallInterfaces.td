// Ops that call, and ops that can be called. See ir.Call and ir.CallableRegion.

#ifndef ODSGEN_MLIR_INTERFACES_CALLINTERFACES_TD
#define ODSGEN_MLIR_INTERFACES_CALLINTERFACES_TD

include "mlir/IR/OpBase.td"

let cppNamespace = "::mlir" in
foreach name = ["ArgAndResultAttrsOpInterface", "CallOpInterface", "CallableOpInterface"] in
  def name : OpInterface<name>;

#endif
