// Ops with an alignment. odsgen accepts the names, and generates nothing for them.

#ifndef ODSGEN_MLIR_INTERFACES_ALIGNMENTATTRINTERFACE_TD
#define ODSGEN_MLIR_INTERFACES_ALIGNMENTATTRINTERFACE_TD

include "mlir/IR/OpBase.td"

def AlignmentAttrOpInterface : OpInterface<"AlignmentAttrOpInterface"> { let cppNamespace = "::mlir"; }

#endif
