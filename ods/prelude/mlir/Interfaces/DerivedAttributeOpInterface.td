// Ops with attributes that are worked out. odsgen accepts the names, and generates nothing for them.

#ifndef ODSGEN_MLIR_INTERFACES_DERIVEDATTRIBUTEOPINTERFACE_TD
#define ODSGEN_MLIR_INTERFACES_DERIVEDATTRIBUTEOPINTERFACE_TD

include "mlir/IR/OpBase.td"

def DerivedAttributeOpInterface : OpInterface<"DerivedAttributeOpInterface"> { let cppNamespace = "::mlir"; }

#endif
