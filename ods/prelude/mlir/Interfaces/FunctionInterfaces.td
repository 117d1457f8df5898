// Ops that are functions. See ir.Function.

#ifndef ODSGEN_MLIR_INTERFACES_FUNCTIONINTERFACES_TD
#define ODSGEN_MLIR_INTERFACES_FUNCTIONINTERFACES_TD

include "mlir/IR/SymbolInterfaces.td"
include "mlir/Interfaces/CallInterfaces.td"

def FunctionOpInterface : OpInterface<"FunctionOpInterface", [Symbol, CallableOpInterface]> { let cppNamespace = "::mlir"; }

#endif
