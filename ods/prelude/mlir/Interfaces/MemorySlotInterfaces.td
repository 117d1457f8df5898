// Memory that can become values. See ir.SlotAllocation, ir.SlotAccess and the trait ir.Promotable.
// The interfaces for splitting a slot generate nothing.

#ifndef ODSGEN_MLIR_INTERFACES_MEMORYSLOTINTERFACES_TD
#define ODSGEN_MLIR_INTERFACES_MEMORYSLOTINTERFACES_TD

include "mlir/IR/OpBase.td"

let cppNamespace = "::mlir" in
foreach name = ["PromotableAllocationOpInterface", "PromotableMemOpInterface", "PromotableOpInterface",
                "DestructurableAllocationOpInterface", "DestructurableAccessorOpInterface", "SafeMemorySlotAccessOpInterface"] in
  def name : OpInterface<name>;
def DestructurableTypeInterface : TypeInterface<"DestructurableTypeInterface"> { let cppNamespace = "::mlir"; }

#endif
