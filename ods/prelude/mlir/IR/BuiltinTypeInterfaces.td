// The interfaces of builtin types.

#ifndef ODSGEN_MLIR_IR_BUILTINTYPEINTERFACES_TD
#define ODSGEN_MLIR_IR_BUILTINTYPEINTERFACES_TD

include "mlir/IR/OpBase.td"

let cppNamespace = "::mlir" in {
  def ShapedTypeInterface : TypeInterface<"ShapedType">;
  def FloatTypeInterface : TypeInterface<"FloatType">;
  foreach name = ["MemRefElementTypeInterface", "VectorElementTypeInterface", "PtrLikeTypeInterface"] in
    def name : TypeInterface<name>;
}

#endif
