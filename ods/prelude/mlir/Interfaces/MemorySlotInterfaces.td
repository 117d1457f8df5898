// Memory that can become values. odsgen accepts the names, and generates nothing for them.

#ifndef ODSGEN_MLIR_INTERFACES_MEMORYSLOTINTERFACES_TD
#define ODSGEN_MLIR_INTERFACES_MEMORYSLOTINTERFACES_TD

include "mlir/IR/OpBase.td"

let cppNamespace = "::mlir" in
foreach name = ["PromotableAllocationOpInterface", "PromotableMemOpInterface", "PromotableOpInterface",
                "DestructurableAllocationOpInterface", "DestructurableAccessorOpInterface", "SafeMemorySlotAccessOpInterface"] in
  def name : OpInterface<name>;
def DestructurableTypeInterface : TypeInterface<"DestructurableTypeInterface"> { let cppNamespace = "::mlir"; }

#endif
