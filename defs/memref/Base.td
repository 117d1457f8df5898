// The memref dialect, and what its ops share.

#ifndef ODSGEN_MEMREF_BASE_TD
#define ODSGEN_MEMREF_BASE_TD

include "mlir/IR/SymbolInterfaces.td"
include "mlir/Interfaces/CastInterfaces.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/MemorySlotInterfaces.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
include "mlir/Interfaces/ViewLikeInterface.td"
include "odsgen/Traits.td"

def MemRef_Dialect : Dialect {
  let name = "memref";
  let summary = "memory and views of it";
  let hasConstantMaterializer = 1;
  string goPackage = "github.com/odsgen/odsgen/dialects/memref";
}

class MemRef_Op<string mnemonic, list<Trait> traits = []> : Op<MemRef_Dialect, mnemonic, traits>;

// The op's result prints under the op's own name.
class MemRef_NamedOp<string mnemonic, list<Trait> traits = []> : MemRef_Op<mnemonic, traits # [ResultNames<[mnemonic]>]>;

class MemRef_IsElement<string name>
    : TypeFollows<"'" # name # "' has the element type of 'memref'", "memref", name, "ir.ElemOrSelf($_self)">;

// A number of bytes.
defvar MemRef_Alignment = OptionalAttr<IntValidAlignment<I64Attr>>;

#endif
