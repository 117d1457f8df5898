// Ops that index through affine maps. odsgen accepts the names, and generates nothing for them.

#ifndef ODSGEN_MLIR_INTERFACES_INDEXINGMAPOPINTERFACE_TD
#define ODSGEN_MLIR_INTERFACES_INDEXINGMAPOPINTERFACE_TD

include "mlir/IR/OpBase.td"

def IndexingMapOpInterface : OpInterface<"IndexingMapOpInterface"> { let cppNamespace = "::mlir"; }

#endif
