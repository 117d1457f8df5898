// Control over the text form. In Go an op opts in by having the methods of ir.ResultNamer or ir.ArgNamer.

#ifndef ODSGEN_MLIR_IR_OPASMINTERFACE_TD
#define ODSGEN_MLIR_IR_OPASMINTERFACE_TD

include "mlir/IR/OpBase.td"

let cppNamespace = "::mlir" in {
  def OpAsmOpInterface : OpInterface<"OpAsmOpInterface">;
  def OpAsmTypeInterface : TypeInterface<"OpAsmTypeInterface">;
  def OpAsmAttrInterface : AttrInterface<"OpAsmAttrInterface">;
}

class ResourceHandleParameter<string handleType, string desc = ""> : AttrOrTypeParameter<handleType, desc>;

#endif
