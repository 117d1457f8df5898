// The tensor dialect, and what its ops share.

#ifndef ODSGEN_TENSOR_BASE_TD
#define ODSGEN_TENSOR_BASE_TD

include "mlir/Interfaces/CastInterfaces.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
include "mlir/Interfaces/ViewLikeInterface.td"
include "odsgen/Traits.td"

def Tensor_Dialect : Dialect {
  let name = "tensor";
  let summary = "arrays that are values";
  let hasConstantMaterializer = 1;
  bit givesWay = 1;
  string goPackage = "github.com/odsgen/odsgen/dialects/tensor";
}

class Tensor_Op<string mnemonic, list<Trait> traits = []> : Op<Tensor_Dialect, mnemonic, traits>;

// An op with no effect, whose result prints under the name given.
class Tensor_NamedOp<string mnemonic, string resultName, list<Trait> traits = []>
    : Tensor_Op<mnemonic, traits # [Pure, ResultNames<[resultName]>]>;

// The same, for an op that is undefined if it reaches out of bounds, and so may not run where it need not.
class Tensor_AccessOp<string mnemonic, string resultName, list<Trait> traits = []>
    : Tensor_Op<mnemonic, traits # [NoMemoryEffect, ConditionallySpeculatable, ResultNames<[resultName]>]>;

class Tensor_IsElement<string name, string tensor>
    : TypeFollows<"'" # name # "' has the element type of '" # tensor # "'", tensor, name, "ir.ElemOrSelf($_self)">;

#endif
