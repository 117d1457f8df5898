// Ops that know bounds of their results. odsgen accepts the names, and generates nothing for them.

#ifndef ODSGEN_MLIR_INTERFACES_VALUEBOUNDSOPINTERFACE_TD
#define ODSGEN_MLIR_INTERFACES_VALUEBOUNDSOPINTERFACE_TD

include "mlir/IR/OpBase.td"

def ValueBoundsOpInterface : OpInterface<"ValueBoundsOpInterface"> { let cppNamespace = "::mlir"; }

#endif
