// Ops that only change types. See ir.Cast.

#ifndef ODSGEN_MLIR_INTERFACES_CASTINTERFACES_TD
#define ODSGEN_MLIR_INTERFACES_CASTINTERFACES_TD

include "mlir/IR/OpBase.td"

let cppNamespace = "::mlir" in
foreach name = ["CastOpInterface"] in
  def name : OpInterface<name>;

#endif
