// Ops that give the size of a dimension. odsgen accepts the names, and generates nothing for them.

#ifndef ODSGEN_MLIR_INTERFACES_SHAPEDOPINTERFACES_TD
#define ODSGEN_MLIR_INTERFACES_SHAPEDOPINTERFACES_TD

include "mlir/IR/OpBase.td"

def ShapedDimOpInterface : OpInterface<"ShapedDimOpInterface"> { let cppNamespace = "::mlir"; }

#endif
