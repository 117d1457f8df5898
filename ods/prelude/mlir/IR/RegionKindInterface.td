// Regions in which the order of ops means nothing.

#ifndef ODSGEN_MLIR_IR_REGIONKINDINTERFACE_TD
#define ODSGEN_MLIR_IR_REGIONKINDINTERFACE_TD

include "mlir/IR/OpBase.td"

def RegionKindInterface : OpInterface<"RegionKindInterface"> { let cppNamespace = "::mlir"; }
def HasOnlyGraphRegion : NativeOpTrait<"HasOnlyGraphRegion">;
def GraphRegionNoTerminator : TraitList<[HasOnlyGraphRegion, RegionKindInterface, SingleBlock, NoTerminator]>;

#endif
