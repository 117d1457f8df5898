// Ops that know the ranges of their results. odsgen accepts the names, and generates nothing for them.

#ifndef ODSGEN_MLIR_INTERFACES_INFERINTRANGEINTERFACE_TD
#define ODSGEN_MLIR_INTERFACES_INFERINTRANGEINTERFACE_TD

include "mlir/IR/OpBase.td"

def InferIntRangeInterface : OpInterface<"InferIntRangeInterface"> { let cppNamespace = "::mlir"; }

#endif
