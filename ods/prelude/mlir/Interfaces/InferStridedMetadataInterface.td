// Ops that know the strides of their results. odsgen accepts the names, and generates nothing for them.

#ifndef ODSGEN_MLIR_INTERFACES_INFERSTRIDEDMETADATAINTERFACE_TD
#define ODSGEN_MLIR_INTERFACES_INFERSTRIDEDMETADATAINTERFACE_TD

include "mlir/IR/OpBase.td"

def InferStridedMetadataOpInterface : OpInterface<"InferStridedMetadataOpInterface"> { let cppNamespace = "::mlir"; }

#endif
