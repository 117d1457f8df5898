// The dialect of the builtin types and attributes, which are part of package ir.

#ifndef ODSGEN_MLIR_IR_BUILTINDIALECT_TD
#define ODSGEN_MLIR_IR_BUILTINDIALECT_TD

include "mlir/IR/OpBase.td"

def Builtin_Dialect : Dialect {
  let name = "builtin";
  let cppNamespace = "::mlir";
}

#endif
