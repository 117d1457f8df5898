// The builtin ops are in the library. A trait can name them without this file.

#ifndef ODSGEN_MLIR_IR_BUILTINOPS_TD
#define ODSGEN_MLIR_IR_BUILTINOPS_TD

include "mlir/IR/BuiltinDialect.td"
include "mlir/IR/OpAsmInterface.td"
include "mlir/IR/RegionKindInterface.td"
include "mlir/IR/SymbolInterfaces.td"
include "mlir/Interfaces/CastInterfaces.td"
include "mlir/Interfaces/DataLayoutInterfaces.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

#endif
