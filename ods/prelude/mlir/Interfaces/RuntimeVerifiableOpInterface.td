// Ops that can be checked as they run. odsgen accepts the names, and generates nothing for them.

#ifndef ODSGEN_MLIR_INTERFACES_RUNTIMEVERIFIABLEOPINTERFACE_TD
#define ODSGEN_MLIR_INTERFACES_RUNTIMEVERIFIABLEOPINTERFACE_TD

include "mlir/IR/OpBase.td"

def RuntimeVerifiableOpInterface : OpInterface<"RuntimeVerifiableOpInterface"> { let cppNamespace = "::mlir"; }

#endif
