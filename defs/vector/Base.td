// The vector dialect, and what its ops share.

#ifndef ODSGEN_VECTOR_BASE_TD
#define ODSGEN_VECTOR_BASE_TD

include "mlir/IR/OpBase.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
include "odsgen/Traits.td"

def Vector_Dialect : Dialect {
  let name = "vector";
  let summary = "values of many lanes";
  let hasConstantMaterializer = 1;
  bit givesWay = 1;
  string goPackage = "github.com/odsgen/odsgen/dialects/vector";
}

class Vector_Op<string mnemonic, list<Trait> traits = []> : Op<Vector_Dialect, mnemonic, traits>;

#endif
