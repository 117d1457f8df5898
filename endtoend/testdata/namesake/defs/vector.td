// A dialect that was named before the library had one of its name. Its ops mean other things than the library's.

include "mlir/IR/OpBase.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
include "odsgen/scf/Ops.td"

def Vector_Dialect : Dialect {
  let name = "vector";
  let cppNamespace = "::mlir::vector";
}

// The library's scf has since come to include a definition of this name.
def HasParallelRegion : TypeConstraint<I32.predicate, "a lane">;

def Vector_BroadcastOp : Op<Vector_Dialect, "broadcast", [Pure]> {
  let arguments = (ins HasParallelRegion:$lane);
  let results = (outs I32:$result);
  let assemblyFormat = "`of` $lane attr-dict `:` type($lane)";
  let hasFolder = 1;
}

def Vector_LoadOp : Op<Vector_Dialect, "load"> {
  let arguments = (ins I32:$weight);
  let assemblyFormat = "`with` $weight attr-dict";
}
