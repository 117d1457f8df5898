// Ops that define, hold and use symbols.

#ifndef ODSGEN_MLIR_IR_SYMBOLINTERFACES_TD
#define ODSGEN_MLIR_IR_SYMBOLINTERFACES_TD

include "mlir/IR/OpBase.td"

def SymbolTable : NativeOpTrait<"SymbolTable">;

let cppNamespace = "::mlir" in {
  // The op's attribute sym_name is a symbol.
  def Symbol : OpInterface<"SymbolOpInterface">;
  // Asks for the hook verifySymbolUses.
  def SymbolUserOpInterface : OpInterface<"SymbolUserOpInterface">;
}

def SymbolUserAttrInterface : AttrInterface<"SymbolUserAttrInterface"> { let cppNamespace = "::mlir"; }

#endif
